# Model-written. Things, and how they look.

things:
  vehicle:
    tractor: {names: [farm tractor], uses: [vehicle that pulls a plough, machine a farmer drives, thing that tills the fields]}
    limousine: {names: [limo, stretch limo], is: [car], uses: [long car that film stars ride in, luxury car with a chauffeur]}
    minibus: {names: [shuttle, small bus], is: [bus], uses: [vehicle that takes a dozen passengers, airport transfer]}
    motorhome: {names: [camper, RV], uses: [vehicle you can sleep in, holiday home on wheels, one people go camping in]}
    jeep: {names: [off-roader, four-wheel drive], is: [car], uses: [car made for rough terrain, vehicle for going on safari]}
    garbage truck: {names: [bin lorry, refuse truck, dustcart], is: [truck], uses: [vehicle that collects rubbish, one that empties the bins, waste collection vehicle]}
    motorcycle: {names: [motorbike, bike], uses: [thing with two wheels and an engine, machine a biker rides]}
    sedan: {names: [saloon], is: [car], uses: [ordinary four-door car]}
    coupe: {names: [two-door], is: [car], uses: [small car with two doors]}
    forklift: {names: [fork truck, lift truck], uses: [machine that lifts pallets, warehouse vehicle]}
    cement mixer: {names: [concrete truck, mixer], is: [truck], uses: [truck that delivers concrete, one with the rotating drum]}
    snowplough: {names: [snow plow, plough], uses: [vehicle that clears the road in winter, thing that pushes snow aside]}
    fuel tanker: {names: [tanker, petrol truck], is: [truck], uses: [truck that supplies gas stations, vehicle full of diesel]}
    coach: {names: [tour bus], is: [bus], uses: [vehicle that takes tourists on trips, long-distance passenger vehicle]}
    caravan: {names: [travel trailer], uses: [thing towed on holiday, trailer with beds inside]}
    dumper: {names: [dump truck, tipper], is: [truck], uses: [truck that tips out gravel, one that hauls sand]}
    lawnmower: {names: [mower], uses: [machine that cuts grass, thing a gardener pushes]}
    racing car: {names: [race car, racer], is: [car], uses: [car built for the Grand Prix, one that competes on a circuit]}
    bicycle: {names: [bike, cycle], uses: [thing with pedals and a chain, one a cyclist rides]}
    boat trailer: {names: [trailer], uses: [thing that carries a yacht, one used to launch boats]}
    prison van: {names: [prisoner transport], is: [van], uses: [vehicle that takes convicts to jail, one for moving inmates]}
    news van: {names: [broadcast van, TV van], is: [van], uses: [vehicle that reporters work from, television crew's vehicle]}
    bakery van: {names: [bread van], is: [van], uses: [vehicle that brings the loaves, one that delivers cakes]}
    florist's van: {names: [flower van], is: [van], uses: [vehicle that delivers roses, one that brings bouquets]}
    plumber's van: {names: [plumbing van], is: [van], uses: [vehicle of someone who fixes pipes, one that comes for a leaking tap]}
    electrician's van: {names: [electrical van], is: [van], uses: [vehicle of someone who does the wiring, one that comes about the fuses]}
    cattle truck: {names: [livestock lorry], is: [truck], uses: [vehicle that takes cows to market, one full of farm animals]}
    water truck: {names: [water bowser], is: [truck], uses: [vehicle that brings something to drink in a drought]}
    refrigerated lorry: {names: [reefer, fridge truck], is: [truck], uses: [truck that keeps meat cold, one for frozen goods]}
    brewery truck: {names: [beer truck], is: [truck], uses: [vehicle that supplies pubs, one that delivers kegs]}
    laundry van: {names: [dry cleaner's van], is: [van], uses: [vehicle that picks up dirty linen, one that returns washed clothes]}
    pickup: {names: [pickup truck, ute], is: [truck], uses: [truck with an open bed]}
    tram: {names: [streetcar, trolley], uses: [vehicle that runs on rails]}
    mobility scooter: {names: [electric wheelchair], uses: [thing that helps elderly people get around]}
    cherry picker: {names: [bucket truck], uses: [vehicle that lifts workers up to street lamps]}
    driving school car: {names: [learner's car], is: [car], uses: [car that people take lessons in]}
    wedding car: {names: [bridal car], is: [car], uses: [car that takes the bride to church]}
    fish van: {names: [fishmonger's van], is: [van], uses: [vehicle that sells seafood, one with cod and salmon]}
    blood donation bus: {names: [bloodmobile], is: [bus], uses: [vehicle where donors go]}
    painter's van: {names: [decorator's van], is: [van], uses: [vehicle of someone with brushes and rollers]}
    vet's car: {names: [veterinarian's car], is: [car], uses: [car of someone who treats sick animals]}
    gritter: {names: [salt spreader], uses: [vehicle that stops roads from icing]}
  landmark:
    dumpster: {names: [skip, waste container], uses: [thing that builders throw rubble in]}
    market stall: {names: [stand, stall], uses: [place that sells fruit and vegetables]}
    bench: {names: [park bench], is: [seat], uses: [thing to sit on]}
  person:
    man: {names: [guy, gentleman], pronouns: [him]}
    woman: {names: [lady], pronouns: [her]}
    jogger: {names: [runner], maybe: [man, woman], uses: [person out for a run]}
  animal:
    horse: {names: [pony], uses: [animal that people ride]}
    goat: {names: [billy goat]}
  obstacle:
    wooden pallet: {names: [pallet]}
    tree branch: {names: [branch, bough]}

looks:
  colour:
    of: [vehicle, landmark]
    weight: 5
    wordings: ["$look $name", "$name painted $look"]
    values:
      - [maroon, dark red, burgundy, red]
      - [beige, cream, tan]
      - [purple, violet]
      - [silver, grey, gray]
      - [golden, gold]
      - [brown]
      - [pink]
      - [orange]
      - [green, olive]
      - [navy, dark blue, blue]
      - [black]
      - [white]
      - [yellow]
  size: {of: [vehicle, animal, obstacle], wordings: ["$look $name"], values: [[big, large], [small, little]]}
  state: {of: [vehicle], wordings: ["$look $name"], values: [[dirty, muddy], [shiny, clean]]}
  age: {of: [vehicle], wordings: ["$look $name"], values: [[old, rusty], [new]]}
  clothes:
    of: [person]
    wordings: ["$name in a $look coat", "$name {wearing|with} {a|the} $look coat", "$name in $look"]
    values: [[green], [brown], [pink], [purple, violet]]

matches:
  thing that goes on rails: {fits: [a tram], not: [a coach, a railing]}
