# Model-labelled references for 150 Talk2Car commands, for error analysis and the threshold of doubt.
# Never train on them.
# They were written before the reader saw any of them. The draw is sorted(random.Random(16).sample(range(0, 600), 150)).
# Talk2Car is by Deruyttere, Vandenhende, Grujicic, Van Gool and Moens (EMNLP 2019), under CC-BY-NC-SA 4.0.
#
# Each `command_token` has the plans that a passenger would accept, and none if the language cannot say what is asked.
# Braces hold alternatives. A thing has only its key words.
"16c2a7d8a3a34cfb9393c3cc780bd11e": ["stop {ahead of|near|beside}: billboard"]
"ef5111ce6288d9b2e200fd69e254171b": ["turn back then follow: grey vehicle"]
"b02dcbf62b476519a7627506fec0d9c1": ["stop {near|beside}: colleague, on the right"]
"ccbf4cf12760a2c4140bd1c95658bf94":
  - "change lane right then follow: black car{, on the right|}"
  - "follow: black car, on the right"
"20da1c14860daa5cdd850c00b092a798": ["turn back then stop behind: white car{, on the left|}"]
"a5e907a8f731113aa0c28e74daec820e": ["turn left{| at: lot{, on the left|}} then stop beside: red car"]
"eaacfa91f841992caac7d3fbdbb6bf10": ["pull over right"]
"8f0bc651fd9459ea802b251ce121edae":
  - "pull over"
  - "stop {near|beside}: {uncle|bob}"
"76cea4f4c9db785077c7463e7cc0dcba": ["stop ahead of: black suv"]
"251d7e2a078fc7e2ea1cf6425fe855b7": ["let by: car then {pull over|stop {near|beside}: spot}"]
"c8a39159b4c93f1d98225e045f0d7a1c": ["{take care then |}overtake: vehicle"]
"d37a96f6a45bf2b69ccff5f4f0a2593f": ["let by: black car{, oncoming| towards us} then turn left"]
"47688987a08fa1ba22b30947d083053d":
  - "stop {near|beside}{| first}: {friend|guy}, near: car"
  - "stop {near|beside}: guy closest curb"
"1a7a13b1a028b1e15c0c5790be5e31ff": ["turn left then stop {near|beside}: white car"]
"846aaa872eef66d2931e06527884cc06": ["turn {left at|as}: red car"]
"558514b79251c47d4823bc31f3bed141": ["go straight then stop {near|beside}: white car, on the right"]
"310ea0a4694805898ec8d808de471204": ["turn right {before|at}: bike rack"]
"b15935a574afe4813a91a9c53a67acd4": ["let by: audi then turn left"]
"aa1d4e17013f08292da99ad6b13c1202": ["slow down then let by: car"]
"c449499b13679afe27726c3bea9c1014":
  - "{take care then |}{pass slowly: car|slow down|drive gently} then {overtake|pass}: car"
  - "{take care then |}pass slowly: car"
"58f9fa2f2a1a7a32590c4f90ac859ae4": ["stop behind: guy white shirt"]
"509f4fe0d1da63b708dfdb5bddb8329e": ["stop ahead of: white bus"]
"c64e3c2786ed04e66fc93993fafba907": ["stop beside: jersey barrier"]
"3bad732201a4468c9255808b5b9f2c06": ["{if: rack then |}stop {near|beside}: rack"]
"e362e71a18019a491a4f88a6a894d873": ["stop behind: bus, on the right"]
"7a8fe375684bc99a0cde69122cdc4938":
  - "change lane right then follow: bus{, on the right|}"
  - "follow: bus, on the right"
"7c1cad2a2ad37439f6404e18688d4ca7": ["{go straight then |}pass: bus then change lane right"]
"530f3f0baf375bbba811d205815231e8": ["turn {somewhere|back|somewhere at: bike} then stop {near|beside}: bike"]
"a0d9bfb0fa4ba6c00f5e80b99ed93fa8": ["{take care{: woman{, near: tree|}|} then |}change lane somewhere"]
"7c5428953913c3a2b178ba6b2876efe3": ["change lane right{ then let by: car, on the left|}"]
"d283bd3f6b55c7659b948961aff8ab93": ["stop ahead of: man yellow hat"]
"6d999ca202a83e5c6fb1d3cb1740fe25": ["keep lane then {go straight then |}pass: brown box, on the left"]
"4f0ceaf8c63638e551c408e97a502ee8": ["{avoid|pass wide}: orange barrier, on the right{ then go straight|}{ then pass: barrier{, on the right|}|}"]
"63abd5856fb6ffabc7a566d53185ea37": ["{go straight then |}pass: pedestrian, on the right"]
"6f3638435413b0be9052d8ca56f8f92a":
  - "{take care{: barrier|} then |}halt{|, while: barrier}"
  - "{halt then |}let by: barrier"
"7c64b0b2c95f288714fff02d963652df":
  - "keep lane{ then {avoid|take care}: truck, on the right|}{ then go straight|}"
  - "go straight then keep lane"
"f8db71ba15657261f29f2179942bf486": []  # Lacks a speed relative to the limit.
"fbce060626fbfcb807df7239c0842b65":
  - "stop behind last: black car"
  - "stop behind: black car end"
"cbd09358236d87e9c7cedbe479bbc762": ["turn left then stop behind: white van, near: black car"]
"6bf95b771e09e7d1c7b699b74a47a3d2": ["let by: guy then turn right"]
"16795522c81545adc5c7fd3f71b53eac":
  - "{slow down|drive gently}{|, while: grey car}"
  - "pass slowly: grey car"
"b2fffd6bf6572e642b584784641e8108": ["stop beside first: barrier, on the right"]
"6e1fcc8d53f70effbb29e74818b5ea08": ["turn back then stop ahead of: grey car, on the left"]
"33b33323066e47453957e1b579be1a4e": ["stop ahead of first: concrete barrier"]
"10e736745e156362686afa90c09b3e3c": ["turn right at: truck"]
"491a7459ebcaa69c5b02d89c445b6f7f": ["stop {near|beside}: bike"]
"06ad04e15d20c7c6ec5fb80263a1bb77":
  - "take care: truck, on the right{ then go straight|}"
  - "go straight then take care: truck, on the right"
"b955eb6b7a0e13867e92aba276177b9b": ["stop beside: white truck, on the left"]
"08637ffc33d6c770d3884a3de747ec8c": ["stop beside second: concrete, on the left"]
"f55c647f3d4eb78f3af019f16b60dc96":
  - "change lane left then {stop behind|follow}: vehicle{, on the left|}"
  - "{stop behind|follow}: vehicle, on the left"
"4d02608900fc1d1bc6ce6025fcd1994f":
  - "{pass slowly|take care|slow down, while}: bin{ then pass: bin|}"
  - "{slow down|drive gently} then pass: bin"
"63472b5dc12a59e75bf2c1f2f466c041": ["stop {near|beside}: garbage can"]
"5b348e2f7fb7d219494ab683634b9ab5": ["follow: car"]
"30fa9f38027c087d4476f511bb6919cf": []  # Lacks waiting for an event other than a thing's coming or going.
"8069e7d63484b142ac86be4179b01dc9":
  - "{follow|turn as}: car"
  - "turn as: car then follow: car"
"90180afb637b3eb8363a025d99d9f276": ["{pass: stop sign then |}{go straight|turn as: white car}"]
"fe63060636af1631208a9810e218ba08": ["close gap"]
"c7919e80c94e7743e1439d2addcdc757": ["slow down{ then follow: car|, while: car|}"]
"4d8f697a8ace3d2bf28c39720bcf9cf3": ["stop beside: car"]
"1c56ba1fbe42270d87fade83bc7eb722": ["stop {near|beside}: white car"]
"76e1d2d2d72b8ff6d48c39f07b6913f6": ["stop {near|beside}: motorcycle"]
"a40f372e64f24857032f61f3f4c24fb0": ["stop {near|beside}: green bin, on the right"]
"55e274043dfc9f95c4621145d8c26bf3": ["let by: motorcycle then turn right{| at: driveway}"]
"ede740031ead5c2050e3d10457a9b650": ["stop {near|beside}: bicycle"]
"7f09f18cd249b7ca2162d4c2c91a5cd7": ["turn left before: man{ then stop {near|beside}: man|}"]
"f2ba8bbce270b03213a550dc0f270703": ["{take care: man then |}{if: man then |}let by: man"]
"4e048ab9e16b5666ce3b4b3c2907020d": ["pull over left"]
"e6d21f52ac7e9688a1785dbe9d5dc6e3": ["turn left at: bike"]
"981cb0d6a82e3c1f6411b0bc4d9a10b5":
  - "{pass slowly|take care|slow down, while}: house, on the left, near: car{ then pass: house, on the left, near: car|}"
  - "{slow down|drive gently} then pass: house, on the left, near: car"
"8520842fc9ffe1627a78a820cbf3f931":
  - "pull over"
  - "stop {near|beside}: friend{, near: sidewalk|}"
"62b6416caf683f8f6fee7876d330515c": ["turn left before: man, near: {building|corner}"]
"dd4e3d4a101f51baffa02e33be6a1a6d": ["stop beside: silver {chevy|malibu}"]
"f6f46d5d0df0ceea905d37ab50bd846a": ["turn back then follow: grey {volkswagen|passat}, on the left"]
"96e46ec954df1e231f406dea499fb490": ["stop ahead of: truck{| and trailer}"]
"231fb8118008932907998e681f10248f": ["stop behind: truck, on the right"]
"a02643c57535def10b72efbd17c1f56c": ["{change lane somewhere then |}follow: truck"]
"afc0684bf2e8b64e6a247d2e4d506931": ["stop behind: yellow truck"]
"36e15350fd211377da871f2526af7042": ["turn somewhere at: {box truck|lot, near: box truck}{ then stop {near|beside}: truck|}"]
"4c7302892b8de7fed1036cdb02c2c50a": ["let by: car, oncoming then turn left"]
"72024b1f25493429414ef89341da9c3d": ["turn left {at|before}: black suv"]
"6d6b8f4bc17f70dc91cce5372d1f5652": ["stop {near|beside}: red truck"]
"e0ef87f84451ad4829b1a28c252d3692": ["let by: white truck then turn left"]
"fca28ecc9cc2aabd1833ca4b76a875be": ["stop {near|beside}: pedestrian"]
"20e15263bcf4f98072e4925e468025bf": ["stop {near|beside}: pedestrian"]
"8393acb516a3eddb71357e008963636a": ["stop {near|beside}: cone"]
"a71af4bdc9a07d5d3024e31803c2a02d": ["stop {near|beside}: cone"]
"ca2f3d19d1b6ecb305ac90720bd015f4": ["{change lane left|overtake left: cab} then turn left"]
"b54ff4b9aeb14a88a66eedaf17ce9d87":
  - "change lane left then {stop behind|follow}: car{, on the left|}"
  - "{stop behind|follow}: car, on the left"
"152fe2de376037656dbe1e4286bd95b0": ["stop behind: blue car"]
"e7a693c2b8b8e68c64a885737be1e723":
  - "drive on, until: orange trailer then change lane left"
  - "turn left at: orange trailer"
"81d7352666d97c614d6656c3c2063d9b": ["{change lane somewhere then |}follow: white car"]
"71d89ba812558f796ea558cff5c4def5": ["close gap"]
"7225000f55b9913df5b0e3a7a49db17c": ["stop {near|beside}: bicycle"]
"8a49c1bcee562368dfab497cd8265cec": ["let by: silver sedan then turn left"]
"e6e7ce6186c1718781950c56539c77c4": ["turn back then follow: motorcycle"]
"97bc2a1dc2513c2c9e4ed157824e01bb": ["{go straight then |}turn right after: bike"]
"e5f0aceb206bbfc360a1844aeb259a13": ["turn left after: man"]
"6d8a8f7845908b9465e02e43025a95fb": ["stop {near|beside}: yellow suv"]
"66152b688be8f128ca4110cfd46858ad":
  - "go straight{|, until: person}"
  - "{go straight then |}drive on, until: person"
"06f46f8a272e3e7a8d50c416e5f3d59f": ["stop {near|beside}: motorcycle"]
"47b3e5582f2d9b3526c3eb85601c2f8e": ["stop {near|beside}: black car, on the left"]
"0a80ad1dba71a3d4b8f918bc638bdb97": ["stop {near|beside}: motorcycle, on the left"]
"0ffa8ccc40c72c0e1e6fc411fa622359":
  - "{pass slowly|take care|slow down, while}: car, on the left{ then pass: car, on the left|}"
  - "{slow down|drive gently} then pass: car, on the left"
"6878f1634affe294b292b55b40d1fba5": ["stop {near|beside} first: pedestrian, on the right"]
"7686f68821fcdd259381c9a238c6454a": ["{take care then |drive gently then |pass slowly: bus then |}{take care: people then overtake: bus|overtake: bus then take care: people}"]
"894bb0221fffc211b16a0f0c5ca4b463": ["turn left at: bus{, oncoming|}"]
"b2784795ab4b8add9afc41071321e618": ["turn back then follow: motorcycle{, oncoming|}"]
"e86d3b5f2ef589d5352f687e26518245":
  - "{take care{: guy|} then |}slow down"
  - "{take care|slow down, while}: guy"
"1ee1c79f272594041ff7eeff80642c98": ["{halt then |}let by: guy orange shirt"]
"d51a043ae9def89d4e675c1754a8bd61": ["pass wide: man, near: van{ then {pass|overtake}: man{, near: van|}|}"]
"dde32656d60c055791f8cc74e50a4851": ["stop {near|beside}: white van"]
"9def93cf0ac45c17494fc003b42d5164": ["{drive on, until|follow|stop near}: motorbike"]
"c19f3523b79e56b06cd13fa77581ba3c": ["follow: silver car"]
"62657009f7b7a230e9e79a797c44654d":
  - "{pass slowly|take care|slow down, while}: man red shirt, on the right{ then pass: man red shirt, on the right|}"
  - "{slow down|drive gently} then pass: man red shirt, on the right"
"2ad317a6d2217cf4b223ab39a36038ab": ["stop ahead of: bleu van, on the left"]
"ae49b8f78c37f65af51c67e75cd5fb3b": ["stop ahead of: silver van, on the left"]
"d6f9c79415d71e59e2ab7e362c3b551b": ["stop behind last: van, on the left"]
"2ed92cbc1cb13a7e84a99e309eeddab1":
  - "change lane left then follow: car{, on the left|}"
  - "follow: car, on the left"
"6b2720be8788d94b8a768febdc63a646": ["keep lane then {follow: van{, on the right|}|never overtake}"]
"158fe48ab44890d24e3667e7ca05f317": ["speed up{, until| then follow| then drive on, until}: van, on the right"]
"7047f039a4fc19e366f58be1168f5920":
  - "pull over right"
  - "stop {near|beside}: man, on the right"
"b9301ffb42facf1b0d1c607730d45604": ["stop {near|beside}: man, near: bike"]
"a21ed37700e7f44b211de1cb432a7ae4": ["let by: man then follow: man"]
"15f6a2c35ef9a814e89a5b783ef34e55": ["stop ahead of: man"]
"1b5edfe5332503567854db0905d4acd8": ["turn left after: bike"]
"7de15a672c626ff7239031a7f60259c7": ["turn left at: motorcycle"]
"867a234a35d9c8999032a94bff11311e": ["let by: car{, on the right|} then change lane right"]
"4b80da733ce037cdde4232c2566b2a6c":
  - "pull over{ left|}"
  - "stop {near|beside}: bike, on the left"
"d936b2ecd82b1e1a8b8e5bd362854575": ["turn back then stop {near|beside}: car, on the right"]
"b70961af60efd3667351fdbd86fe9113":
  - "{pass slowly|take care|slow down, while}: motorcycle, on the left{ then pass: motorcycle, on the left|}"
  - "{slow down|drive gently} then pass: motorcycle, on the left"
"316f3c29fb67fdba2a94c88fbbca8b04": ["turn left then stop {near|beside}: biker"]
"70d47d2eed49c7fa91e7bf8907fe5d3e": ["follow: van"]
"92e905f8915910be2dbbba63890a1ab6": ["follow: yellow taxi"]
"5c57331ea2ca949e8c7beef8d97f03ef": ["overtake: car"]
"671fec72ee1e0d5dacf597a443aaa641": []  # Lacks driving level with a moving vehicle.
"aa90fcffc69b457c3353b7be026c4e40": []  # Lacks a step that lasts until a junction.
"59ae1efaed04678877b4b9c2da1271bf": []  # Lacks a step that lasts until a vehicle does something.
"225821e989d418b52b368f41f6043422": ["stop behind: truck, on the right"]
"43692715803df4c677397b7dd46a5567": ["overtake: truck"]
"949556175f28d274cb761b5b50ede6b9": ["stop ahead of: truck"]
"e077ab46f842674a412b37a025d4c16c": ["turn left at: orange barrier"]
"9e568c0f2166063294da9df0b548cdec": ["stop {near|beside} first: car, on the left"]
"fb853b5b42115d76d07c5552d277370e": ["stop {near|beside}: speedbump"]
"af2df5ca09c3f723b7245dd44f1c8393": ["stop {near|beside}: man{, oncoming| coming}"]
"16642ce7903da1cd75021a13e382bbf0": ["stop {near|beside}: man, on the left{, near: roundabout|}"]
"c4438b7931b8eb7f00c4e54bf73de1a5":
  - "pull over"
  - "stop {near|beside}: guy"
"b4a9a75328c9b18cd68af48881a05bd2": ["stop ahead of first: truck"]
"20463d0014c68043fac6c97670ae8dc8": ["stop ahead of last: car, on the right"]
"adc0b431660890de3e8289a815d3bf37":
  - "turn left after: car{, on the left|}"
  - "turn left at: {entrance|lot}{, on the left|}, after: car"
"38039d5e223984709e5d09d2d93bb970": ["stop behind: red car"]
