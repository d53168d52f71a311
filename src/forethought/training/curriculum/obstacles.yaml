# Model-written. Obstacles. Kinds are drawn evenly, so the commonest have several entries.

classes:
  obstacle:
    asides: ["$name {someone left|I just spotted}"]

things:
  obstacle:
    cone: {names: [traffic cone], is: [cone]}
    traffic cone: {names: [cone, pylon, road cone], is: [cone], uses: [pointy thing that marks roadworks]}
    safety cone: {names: [cone, traffic cone], is: [cone], uses: [witch's hat thing]}
    barrier: {names: [barricade], is: [barrier], uses: [thing that closes off the road]}
    road barrier: {names: [barrier, roadblock], is: [barrier]}
    concrete barrier: {names: [jersey barrier, barrier], is: [barrier]}
    construction barrier: {names: [barrier, roadworks barricade], is: [barrier], uses: [thing fencing off the works]}
    bollard: {names: [traffic post], uses: [short post that keeps cars out], maybe: [pole, barrier]}
    barrel: {names: [drum, oil drum], uses: [round container for liquids]}
    warning triangle: {names: [hazard triangle], uses: [thing set out at a breakdown], maybe: [sign]}
    pothole: {names: [hole, crater], uses: [damaged bit of road], maybe: [open manhole]}
    open manhole: {names: [manhole], uses: [way down to the sewer], maybe: [hole]}
    speed bump: {names: [speed hump, sleeping policeman], uses: [thing that slows traffic]}
    puddle: {names: [pool of water], uses: [wet patch left by the rain]}
    oil slick: {names: [oil spill], uses: [greasy patch], maybe: [puddle]}
    patch of ice: {names: [icy patch], uses: [frozen bit of road]}
    snowdrift: {names: [snowbank, pile of snow], uses: [thing left by the blizzard]}
    pile of sand: {names: [sand heap], is: [pile]}
    pile of gravel: {names: [gravel heap], is: [pile]}
    pile of rubble: {names: [heap of debris], is: [pile], uses: [remains of a demolished wall], maybe: [brick, rock]}
    rock: {names: [boulder, stone]}
    brick: {names: [house brick], uses: [thing that walls are built of]}
    fallen tree: {names: [downed tree, tree trunk], uses: [thing that the storm blew down], maybe: [tree, tree branch]}
    plank: {names: [board, length of timber], maybe: [wooden pallet]}
    ladder: {names: [stepladder], uses: [thing for climbing up]}
    tyre: {names: [tire, spare wheel], uses: [rubber ring off a car]}
    hubcap: {names: [wheel trim], uses: [disc that covers a wheel]}
    bumper: {names: [fender], uses: [part knocked off a car's front]}
    muffler: {names: [exhaust pipe, silencer], uses: [part that quietens an engine]}
    mattress: {names: [bed mattress], uses: [thing to sleep on], maybe: [sofa]}
    sofa: {names: [couch, settee], is: [piece of furniture], uses: [living room seat], maybe: [seat, bench]}
    chair: {names: [dining chair], is: [piece of furniture], uses: [seat for one], maybe: [seat, bench]}
    table: {names: [desk], is: [piece of furniture], uses: [thing to eat dinner at]}
    fridge: {names: [refrigerator], is: [appliance], uses: [thing that keeps food cold]}
    washing machine: {names: [washer], is: [appliance], uses: [thing that does the laundry]}
    television: {names: [TV, telly], uses: [thing for watching shows], maybe: [appliance]}
    suitcase: {names: [piece of luggage, case], uses: [thing to pack for a holiday], maybe: [bag]}
    cardboard box: {names: [carton], is: [box], uses: [packaging for a parcel]}
    crate: {names: [wooden crate], is: [box]}
    toolbox: {names: [tool chest], is: [box], uses: [thing that holds spanners]}
    plastic bag: {names: [carrier bag, shopping bag], is: [bag], maybe: [garbage bag]}
    garbage bag: {names: [bin bag, trash bag], is: [bag], uses: [sack of rubbish]}
    sandbag: {names: [sack of sand], is: [bag], uses: [thing for holding back floods], maybe: [pile of sand]}
    shopping cart: {names: [shopping trolley, trolley, cart], uses: [thing you push round a supermarket]}
    stroller: {names: [pram, pushchair, buggy], uses: [thing a baby rides in]}
    wheelbarrow: {names: [barrow], uses: [one-wheeled thing for moving soil]}
    hand truck: {names: [dolly, sack barrow], uses: [thing for wheeling boxes], maybe: [trolley, cart]}
    bucket: {names: [pail], uses: [thing for carrying water]}
    shovel: {names: [spade], uses: [tool for digging]}
    hose: {names: [hosepipe], uses: [thing for watering the garden]}
    cable reel: {names: [cable drum], uses: [big spool of wire]}
    tarp: {names: [tarpaulin], uses: [waterproof cover]}
    umbrella: {names: [brolly], uses: [thing that keeps the rain off]}
    hay bale: {names: [bale of straw], uses: [block of fodder]}
    gas cylinder: {names: [propane tank], uses: [thing that fuels a barbecue]}
    generator: {names: [genset], uses: [thing that makes electricity], maybe: [machine]}
    broken bottle: {names: [smashed bottle], uses: [shattered glass]}
    soda can: {names: [drink can, tin can], uses: [thing that cola comes in]}
    newspaper: {names: [paper], uses: [thing with the headlines]}
