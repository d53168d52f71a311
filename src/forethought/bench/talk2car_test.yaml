# Model-labelled references for 200 Talk2Car commands, for measuring only.
# Never train or tune on them, and never edit a reference to fit a reading.
# They were written before the reader saw any of them. The draw is sorted(random.Random(16).sample(range(600, 1163), 200)).
# Talk2Car is by Deruyttere, Vandenhende, Grujicic, Van Gool and Moens (EMNLP 2019), under CC-BY-NC-SA 4.0.
#
# Each `command_token` has the plans that a passenger would accept, and none if the language cannot say what is asked.
# Braces hold alternatives. A thing has only its key words.
"3ca0b4c9c273e7f7245a010fbb9cead7": ["turn somewhere at: dark vehicle"]
"6c403dabb6b6863e543b0e4b69a01620": ["{hurry|speed up} then stop behind: red sedan"]
"67b24205244383928d6953eed918e431": ["{never turn right then |}{follow|turn as}: black vehicle"]
"fa513f2a0d5462af84e5e779b11a0fda": ["stop beside: white truck, on the left{, near: corner|}"]
"1db1156947b379d9f0c806f0ac2b9743":
  - "stop {near|beside}: friend{, near: corner|}"
  - "stop at junction 1"
"90474ec002084abe9f241ca316fa65bf": ["follow: car"]
"8ef99ac0170d20480f28755dec5e5557": ["stop {near|beside}: {lady|woman}"]
"719e6036b4ba12698105029119befd6a": ["turn back then follow: truck"]
"087837a43cccc106e689f073e382fe6a": ["stop {near|beside}: {son, near: building|building}"]
"f42b2fdd65dca8eaabea806eda573d99": ["follow: car"]
"29e2d2497bc75d65138a1d612d55d29b": ["let by: car{ then go straight|}"]
"7e9524606ef56a93166167d230ccbba3": ["let by: pedestrian, on the left"]
"24a7363881b279ee236fc1a954122faf":
  - "{overtake|pass}: cyclist then pull over"
  - "stop ahead of: cyclist"
"b7da5350b795804e95c806073ca8d7f9": ["close gap"]
"2246562100e520a4f7b0b847adc56eb1": ["stop behind: yellow car"]
"4d351f90cd2d5db8c87e1fdd843e2132": ["stop behind: yellow vehicle"]
"49ab079aab715f510a3b2aad47245c62": ["slow down then let by: gold car"]
"1203e96bdd5ffc7b9b35c69fbbb9fcdb": ["stop ahead of: silver car"]
"dc485051d2ee0e3dd2713abee11fc14b": ["follow: car"]
"80b7700c8901ad39ea68119b97b45cf6": ["stop {near|beside}: bike"]
"3ba93852c2188aa14f62588a975c08dc": ["slow down then turn {left at|as}: car"]
"c9a776057a30b2839bf7e560f0fc4e7f": ["slow down then {follow|stop behind}: black"]
"67c724c06d3879cda38d67cc39267bae": ["stop {near|beside}: bicycle, on the left{, near: sidewalk|}"]
"72fbe8f0be4a075e6685e61d645fc95a": ["stop {near|beside}: {brother|george}, on the left{, near: sidewalk|}"]
"2b7d7c7bdc781c44e51ee03ac705f0d3": ["stop behind: black car, on the left"]
"7502c106e2c461a49e59ac5dab5d490e": ["{take care{: black car|} then |}change lane somewhere"]
"07615f584d7db98d5d54e5a1c36c50b3": ["overtake: parked car"]
"2ffd19cdffc8b089224c1ef7be1ead3b":
  - "{if: yellow bike then |}stop {near|beside}: yellow bike"
  - "if: yellow bike then {pull over|halt}"
"d8802cd894c271e529d20b491bd64e18": ["stop ahead of: red vehicle, on the right"]
"718d0ef70320d8331d19b59699ee951d":
  - "stop {near|beside}: {bicycle|friend, near: bicycle}"
  - "drive on, until: bicycle"
"733a32f7ef461fee9be2647cd4bd9655": ["stop {near|beside}: pedestrian"]
"e2bed7591d7285142d31d857d96ad94f": ["follow: bus"]
"b41903abb3013044fcd9de0fff67589e": ["turn right at: car"]
"9c06710d2d5cc6f4d72bcef0ad4a6c6b": ["stop {near|beside}: pedestrian, on the left"]
"24e3b614b2050e572856a7779d263157":
  - "change lane left then follow: car{, on the left|}"
  - "follow: car, on the left"
"1c7da7fa8ddf62342aa58c89fb1d3bfc": ["{follow: white car|never overtake} then turn right"]
"237175e781e1d65559bb4fe575881e1a": ["close gap"]
"eb36988b69801394d41bd41500233823": []
"50435b57528028c12df3c39d9ec92271": ["{take care{: congestion|} then |}follow: white car"]
"01266b99356a58d9d1a8bc0bdd165343": ["{never turn left then |}{follow|turn as|drive on, until}: grey car"]
"e4aac37ca83be10555b4672b4550ee4d":
  - "slow down, {while|until}: guy"
  - "{slow down then |}let by: guy"
  - "take care: guy"
"0eb8bbab7ba6570bfd6012dd938d6302": ["{pull over|keep somewhere} then overtake: bus"]
"6099f4d648973e8cee2f4f6687d449ec": ["turn as: bus, oncoming"]
"0e72c34ac1e23a4705890e00491bd751":
  - "{overtake|pass}: silver van, on the right"
  - "overtake right: silver van"
"fab99b5bce688360651606187a230528": ["{if: bus then |}overtake: bus"]
"cf8b3c513d3ee47c7e8bd12ff763115f": ["{pass|overtake}: bus then change lane left"]
"4f39c8f0bc55ac453a12419b1fb8b391":
  - "change lane somewhere then {overtake|pass}: car"
  - "overtake: car"
"bb892073ac040d12bd05efdeb89cec88": ["stop {near|beside}: bus"]
"d2dd54b66457fb2cdb47c5e18d351969":
  - "change lane right then {overtake|pass|overtake right}: silver car"
  - "overtake right: silver car"
"b76fd4f4e3478212b4917dfa12bdd81b": ["stop behind: cross walk then let by: pedestrian, on the left"]
"33c8638da146c68ceb228edd31f7b12c":
  - "follow: bus{|, while: roundabout}"
  - "turn as: bus"
"a5fc3ad8ad0e5297cba41df9adeff3c3": ["follow: bus"]
"8e44829decc7c4c7a1d0a914e638fac4":
  - "{take care{: bus, on the right|} then |}halt"
  - "{halt then |}let by: bus, on the right"
  - "halt then take care: bus, on the right"
"3903d0f93aa5d708600c0aba529a6c49": ["follow: bus"]
"8e7ba3897e8c791e8913fd35c03c0fdd":
  - "{halt then |}let by: black car"
  - "halt"
"09dcc64e3739a096d3109c29fe429161": ["stop {near|beside}: lady, on the left{, near: sidewalk|}"]
"7febdce142fda57c983054d31692eca1": ["{slow down|drive gently} then let by: bus"]
"f5879f6a9d818b9d7a99dca8bc614fcd": ["stop {near|beside}: jeep, on the right"]
"4b4b55005b69994096194a9dd3ca029a": ["stop {near|beside}: white trousers"]
"e57a2aedf53d102ec433d4917476e1cf": ["turn back then follow: audi"]
"6fb703c8fe25f6778d21d9ec1a7445ab": ["stop behind: red car"]
"1225733e20dbb62fd4283ba611e282bb": ["stop ahead of: cone, on the right"]
"4fdc6b6c2e55d0e26c806240024dfce0": ["stop {near|beside}: pedestrian"]
"a9d25038ec6356e912c3b3443d3c0cc9":
  - "change lane right then {stop behind|follow}: car{, on the right|}"
  - "{stop behind|follow}: car, on the right"
"980fba2fab6fd8b34c51b73908e81ff2": ["stop ahead of last: car, on the right"]
"b154a0113c3488a0db6e1b70832a5838":
  - "{speed up then |hurry then |}follow: car, on the right"
  - "{speed up|hurry}, until: car, on the right"
"dcb30f56de5c64270a4d0810304045d3": ["turn left after: stripped barrel"]
"ae8980bb0cf52017b76c40b93c3e42e0": ["stop {near|beside}: car"]
"60b3e89f18a334b001bd179fcf26e2b2": ["stop {near|beside}: {cone|space, near: cone}"]
"2bcd47c8fa3701d69505ee730159e2d6": ["let by: large truck"]
"5a849b2a5d232b135542773cc2c833e5": ["turn left then stop beside: orange truck"]
"6fa316b22b1c8a2a13488273765fa6dc": ["stop {near|beside}: cone"]
"313b45bae2af04e6ca4401325fe67d8d": ["stop {near|beside|behind}: cone"]
"c1a2302e954ea7f3f624c0771f38fa1b":
  - "halt"
  - "pull over"
  - "stop {near|beside}: man"
"d14b058ee83dbd1b168541b6a0f3b2f0": ["stop {near|beside}: man white shirt"]
"494e0476856b09a0787c3b2de7f9fede": ["stop ahead of: orange cones"]
"5cf5b3ebc6c388bc3d00622ed74506f3": ["stop {near|beside}: black top"]
"1e99ec1ae522631fe79864ad9c67ccd9": []
"78d259f9cfc2b379c108387fa7ce18b2": ["stop {near|beside}: cone, on the right"]
"4165a5a4d5e45eed245e735e0cc00943": ["let by: pedestrian then turn left"]
"c10512c155c7068616c1ab3eac1cd082": ["stop beside: car, on the left"]
"481551f3e47c45dec5f09215f961bdf6": ["stop beside: semi"]
"21d8a7ee1bcb3c811f95d68b1df0c4b9": ["stop {near|beside}: white car, near: wall"]
"d52461fd773067a89799cc3b9b5580bb": ["stop {near|beside}: truck"]
"798a27e716e4c4266cd4547f217d23a3": ["turn somewhere at: {truck|lot, near: truck}"]
"9ee79ad128426f7329ba21e6ec50481f": ["stop {near|beside}: car, on the left"]
"7f6a5fe6a15c20eda45455bd0ad4cfdb": ["turn left then stop {near|beside}: car"]
"0199db36a52101b75fa5b41ce434adc5": ["follow: truck"]
"3d92653967dd803760e0705bae0b079e": ["follow: white truck"]
"42a3d45ab4edc0322828402dd12342c4": ["let by: truck"]
"7d062b38f6eee0fd8090fa38f492861d":
  - "turn somewhere after: black car"
  - "pass: black car then turn somewhere at: lot"
"5d6daceaa304045a14bad2100748a2a1": ["turn back then follow: white truck{, oncoming|}"]
"4bb16b772f3f9250f62f1d845d391186": ["let by: truck then turn left"]
"cefb3e399a0e06eb3bb2cf4633e70f1a": ["stop behind: silver car, on the right{ then drive on|}"]
"479bc3d984d749efc5a9da9e97471439": ["follow: car"]
"9389e9ba35eb7be7f2533ae86b6f986a": ["stop behind: red car"]
"c54ae9c7f187ad1918ec47a3987f4b60": ["follow: truck, on the left"]
"891836998b15aef2dd28c37decab9b1c": ["stop behind: black car, on the left"]
"f224cfd948670a40300aa6c99d04cc92": ["stop behind: white van"]
"ad0bdc6ce73009581f10821a0ee7d85e": ["stop beside: silver car, on the left"]
"73e7b5b0a1e98cdc106a16b4d3af69be": ["stop {near|beside}: man, near: car"]
"e68106a4f04b4db24b8d2e1f1e1ac123":
  - "overtake left: yellow truck"
  - "{change lane|keep} left then {overtake|overtake left|pass}: yellow truck"
"c114882eec9b11cd65ee468c487d17a0":
  - "{take care{: truck|} then |}slow down"
  - "{take care|slow down, while}: truck"
"2d9abc0b51f9b57b0ed270e557ab674c": ["{overtake|pass}: {guy|idiot}"]
"f1500ff10c50f7e04489c1f1f6b1910a":
  - "stop ahead of: black car"
  - "pass: black car then pull over"
"740a7ea4393e21ee49478221059a8194": ["stop {near|beside}: truck, on the right"]
"7d993a886339553399768c2dd578c63a": ["stop beside first: white car"]
"0686fb55e001b8ebc3f223dc184faa08": ["stop {near|beside}: boyfriend"]
"44cdcae4f2d33fdcfc04a16bee5953c2": ["stop {near|beside}: man, on the right"]
"0a91f58569b70ccb7823aa11d4ad2211": ["turn somewhere at: woman"]
"0335d424eeb570680874be9136d772d7": ["{speed up|hurry} then overtake: van"]
"62eb416a2271b43584382b7cbdba55ed":
  - "{take care{: man|} then |}slow down"
  - "{take care|slow down, while}: man"
"2aa59a1631b8c6bc8a97126d43a4f6cf":
  - "pull over right"
  - "stop {near|beside}: man, on the right"
"28a16b6bc752a03e67428a8ea0ac4960": ["stop behind: truck"]
"79563d7237e89dd2edb956af56fad955":
  - "{halt then |}let by: person"
  - "halt"
"1f205bf316b6ab39dad48bc33330c312": ["stop beside: truck"]
"0dbf9b35c099dff936fdbc5bb68fb168": ["stop {near|beside}: silver car, on the left"]
"4be97dad4cc4614b264d3d0622192ab0": ["turn back then follow: gray car"]
"5d3c7997205a92bdcea040bd0c29c111": ["let by: pickup then turn right"]
"e58cfe5a7b0e611c7acf797cf23b2ebe": ["follow: {silver|grey} car"]
"6d3f7a5cd1cd87b165274bbaf4caad99":
  - "go straight then stop {near|beside}: cars, on the left{, after: junction|}"
  - "stop {near|beside}: cars, on the left, after: junction"
"15397552f441b4a92f98320dbc49e7c1": ["{slow down then |}stop {near|beside}: wife"]
"bf08153c6ba99e459174033062bead42": ["stop {near|beside}: man white shirt"]
"920897aafd9539f7eac5544a790cb340": ["{stop near|stop beside|drive on, until}: person white shirt"]
"a687b9409bd6aad33e453a72994fe1ce":
  - "{go straight|pass: intersection} then pull over"
  - "stop ahead of: intersection"
"5947056c56516f3f48a11d6abc384457": ["stop {near|beside}: colleague, on the right"]
"3218cc3877947585d6ddeee07efdcb6b": ["wait for green then follow: white vehicle"]
"263d41ee48284f1250630a2a14681a4e": ["let by: red car, on the left then go straight"]
"1feefc9f2072557add876cecff7a7f41": ["turn left at: vehicle"]
"b7ac6b1888dfb801fe2810df7b68933f": ["stop beside: white car, on the left"]
"4a33282d54620344df623f624cd36c02": ["stop {near|beside}: friend, on the left"]
"8af3043d0ad28dd9d3ee66aaba02cca1": ["stop {near|beside}: car"]
"0fa248260dbfb56d02c7c57c0500a2b8":
  - "turn {back|right|somewhere} then follow: car, on the right"
  - "turn right then follow: car"
  - "follow: car, on the right"
"6133aefe8fc7dcc6129e77e3110501ad": ["follow: vehicle"]
"988da15f2aba9e8d6b7c6112e73e0a09":
  - "turn left{| at: sedan}"
  - "turn as: sedan"
"b1bc366befb6f1555bf002d68873413c": ["take care: car"]
"96359eab6538c0928d96a1e2c1d5387e": ["stop {near|beside}: pedestrian, on the left, near: white car"]
"0392e4a52e9efab51e2204847fbd7d36": ["stop {near|beside}: man"]
"d03c6d85ef57d1fab8fdc08de7cd4f55": ["{overtake|pass}: car{, near: curb|}"]
"a16334f016fa5652f3892841f8b2b717": []
"d41896be52f46f3bc60e7c23d0476d74": []
"cf1fefd14349d0cadca87bdf9ff80722": ["stop beside: 4x4"]
"1ae24fb4b98bcebc3750669713e43369": ["stop {near|beside}: miranda"]
"7085b9d4d78d96e145b752c768995120": ["stop {near|beside}: man"]
"b9605d33ebe7302a0f484fdcac5c1e61": ["turn right after last: car, on the right"]
"96130fc323d408683e7c020f4c1d1916": ["stop behind: silver car{ then drive on|}"]
"404f8f5970906db12790a2f873908d4f": ["turn {back|somewhere} then stop {near|beside}: {friend|juan}"]
"abd22fd68abca8dbdad67b8d9b16f914": ["stop {near|beside}: man"]
"4497d79acc7140619cc04b7a41aa01ff": ["stop {near|beside}: nina{, near: stairs|}"]
"370f3fd2b8c57323aa7975454fd29d03": ["stop {ahead of|beside}: friend"]
"95b969d36eb0413e9629bfd90b47ae9c": ["stop behind first: parked car"]
"a7a49cc2b243140d39237fa1b922f1bb": ["stop at junction 1{|{, until| then let by| then halt, until}: friend blue shirt}"]
"8cc546d797500bde42b42933f24ae214": ["follow: sedan"]
"82b9eec19e123bef78ca32725a1651ce":
  - "stop at junction 1"
  - "stop {near|beside}: blue shirt{, near: corner|}"
"a69d5990ae60e0dc4982bf1c37698a41": ["let by last: pedestrian then turn right"]
"3fee70a1c10ff2ca78f322ed6b74ab9c": ["let by: black suv then turn right"]
"9f9dd82b26dd828add576c788f263c6c":
  - "turn right{| at: car}"
  - "turn as: car"
"14e90a8b2342065a5c71e788049f181d": ["{let by|pass|drive on, until}: silver car then turn back"]
"eb699be37ca9d7feba686a7ccc1c9dfe": []
"b8ce1c45016b11eb778099ae4fbfeb44":
  - "turn left before: car, on the right"
  - "turn left at: driveway, before: car right"
"c4ad2f8637888099765e67769b9adb24": ["turn back then follow: woman"]
"23191612e0c369ac587d358f401247dd": ["stop {near|beside}: person{, near: path|}"]
"472f6d308717ef01bbd61f071b3e0618":
  - "stop ahead of last: white car"
  - "stop ahead of: white car end"
"54ac82033ed4f90cef9d5647b2a69272": ["stop ahead of: van"]
"2d1993ce24b1a4a1b0054bb29e546da2": ["turn left before{| first}: car, on the right"]
"c700025cd74d5038b884adf093fd3fb7": ["{halt then |}let by: car"]
"31f190ca913e42ca945b0a1249dcc6d2": ["turn left at: taxi"]
"e18b1613ef333caa1e1e3133eed0fb07": ["let by: taxi then pull over right"]
"3f6e1b9868b0ebf1565bf26e2affa88c": ["turn left at: car"]
"bb2431440f28663a58d6b6ef55f00af2": ["{slow down then |}take care: van"]
"1e7559410b8dba88c58f61f5e4021f59": ["turn back then stop behind: silver sedan"]
"88fa3d0841a61fd79475c99f039da08f": ["stop behind: truck hazard lights"]
"a7ad9306d091b32390c0625f41af30d0": ["{slow down then |drive gently then |}take care: pedestrian{, near: median|}"]
"9cb50db9b23577f17a611a6631d5eef0": ["follow: car"]
"ace10a2604888e146df7b8660edca501": ["take care: silver vehicle"]
"54f6eeab5d75e29eb320389cd2776c80":
  - "keep lane"
  - "{keep lane then |}follow: car"
"cc23ec34b05a8fe202cec239126cf694": ["stop {near|beside}: man"]
"b94d663786c8f94f90524fb61742e369":
  - "{take care{: vehicle|} then |}slow down"
  - "{take care|slow down, while}: vehicle"
"bdc74893987d75447e9200fcf8d5676f": ["stop {near|beside}: woman{, near: curb|}"]
"00209d41650b54fb593a084def331426": ["let by: white car then turn left"]
"567d9cad70756bb9ee090d4f77340136":
  - "{take care{: car, on the right|} then |}halt"
  - "{halt then |}let by: car, on the right"
  - "halt then take care: car, on the right"
"fdd0124c9afb2325f93112fa7637c978": ["stop {near|beside}: husband{, near: corner|}"]
"8831d06d52bd1548fb1a1569ed8e4c00":
  - "{if: guy then |}{halt then |}let by: guy{ then go straight|}"
  - "if: guy then {halt then |}let by: guy then go straight then else then go straight"
"5e78a2a427d4d7b28cb64e57a5d8aca5": []
"d66a220f80d1a66838cf1ff541e85763": ["stop {near|beside}: friend luggage"]
"c9fa25089a63cb4daa462aef37262ed3": ["overtake: black car then change lane somewhere"]
"13c502f14f5d4036cbef2139fb6d770c":
  - "change lane left then follow: car{, on the left|}"
  - "follow: car, on the left"
  - "let by: car{, on the left|} then change lane left"
"c1774c4973bd7adbe5367dc97d8e5b88": ["follow: black car"]
"a29538376def2e052323da22d784609c": ["stop {near|beside}: white car, on the left"]
"2194a43082afb43aebf1304b8c0ce896": ["{take care{: van|} then |}change lane right"]
"8adefd0861b2dd61d8243c161d35a873":
  - "follow: van"
  - "let by: van{ then speed up|}"
"3462634e68fd8a594215971bdb869759":
  - "change lane right then follow: blue car{, on the right|}"
  - "follow: blue car, on the right"
  - "change lane somewhere then follow: blue car, on the right"
"8c9dc0acd16a0b2d84610dc743b27a75": ["follow: grey vehicle"]
"e25e00d91244fb1d71112b8c1edefcd5": ["change lane left"]
"63df09bb0706b4081b6760942bb46113": ["{change lane somewhere then |}follow: white car"]
"69260aa38f57036cfb897b1829ba9b75":
  - "{pass|overtake}: yellow car, on the left then change lane left"
  - "overtake: yellow car, on the left"
"2953459e9f5d9953de4e677e4b96c140": ["overtake: blue car then change lane right"]
"9b8bd95dcb1ad4270237010c3acdae4c": ["close gap"]
"3e5f50e3770e1b880d0ca1b01049cd05": ["follow: car"]
"c5d34e57314ed509c3e9f1a23ec6fb68": ["stop behind: gray car"]
