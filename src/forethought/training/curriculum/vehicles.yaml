# Model-written. Vehicles and machines. Kinds are drawn evenly, so the commonest have several entries.

classes:
  vehicle:
    asides: ["$name that just {pulled out|went by|overtook us|cut in}", "$name I {told you about|pointed at|mentioned}", "$name my {sister|dad|boss} {drives|came in}"]

things:
  vehicle:
    car: {names: [auto, automobile, motor], is: [car]}
    passenger car: {names: [car, motor car], is: [car]}
    private car: {names: [car, auto], is: [car]}
    ordinary car: {names: [car, regular car], is: [car]}
    parked car: {names: [car, stationary car], is: [car]}
    moving car: {names: [car], is: [car]}
    everyday car: {names: [car, normal car], is: [car]}
    truck: {names: [lorry, truck], is: [truck, lorry]}
    goods truck: {names: [truck, lorry, goods vehicle], is: [truck, lorry]}
    parked truck: {names: [truck, lorry], is: [truck, lorry]}
    van: {names: [van], is: [van]}
    parked van: {names: [van], is: [van]}
    panel van: {names: [van, cargo van, transit van], is: [van]}
    bus: {names: [bus], is: [bus], uses: [one that carries lots of passengers]}
    city bus: {names: [bus, transit bus, local bus], is: [bus], uses: [one you pay a fare to board, public transport], maybe: [tram, trolleybus, double-decker, bendy bus]}
    SUV: {names: [suv, sport utility vehicle, "4x4"], is: [car, SUV], uses: [tall car with big wheels], maybe: [jeep]}
    crossover SUV: {names: [SUV, suv, crossover], is: [car, SUV], maybe: [jeep]}
    bike: {names: [bicycle, push bike], is: [bike], uses: [thing you pedal], maybe: [two-wheeler]}
    road cyclist: {names: [cyclist, bike rider, bicyclist], uses: [one pedalling along], maybe: [bike, bicycle, person, man, woman, two-wheeler]}
    sedan: {names: [saloon car, four-door], is: [car]}
    station wagon: {names: [wagon, estate], is: [car], uses: [long car with a big boot]}
    minivan: {names: [people carrier, MPV], is: [car], uses: [seven-seater for the kids, family car with sliding doors], maybe: [van]}
    sports car: {names: [supercar, sporty car], is: [car], uses: [low fast one, car built for speed], maybe: [coupe, racing car]}
    taxi: {names: [cab, taxicab, minicab], is: [car], uses: [car with a meter, one you hail for a ride, car for hire], maybe: [sedan, SUV, station wagon, minivan, coupe, electric car]}
    police car: {names: [cop car, patrol car, squad car, cruiser], is: [car, emergency vehicle], uses: [one that chases criminals, law enforcement vehicle, car that officers drive], maybe: [police van, sedan, SUV, station wagon, minivan, coupe, electric car]}
    electric car: {names: [EV, battery-powered car], is: [car], uses: [car that you plug in, one that needs no petrol], maybe: [sedan, SUV, station wagon, minivan, coupe]}
    vintage car: {names: [classic car, old-timer], is: [car], uses: [collector's car, car from a bygone age], maybe: [sedan, SUV, station wagon, minivan, coupe, electric car]}
    compact car: {names: [city car, runabout], is: [car], uses: [little car for town], maybe: [sedan, SUV, station wagon, minivan, coupe, electric car]}
    rental car: {names: [hire car], is: [car], uses: [car borrowed from an agency], maybe: [sedan, SUV, station wagon, minivan, coupe, electric car]}
    self-driving car: {names: [robotaxi, autonomous car], is: [car], uses: [one with no driver, car that steers itself], maybe: [taxi, sedan, SUV, station wagon, minivan, coupe, electric car]}
    rally car: {names: [rally racer], is: [car], uses: [car that races on dirt stages], maybe: [racing car, sports car]}
    dune buggy: {names: [beach buggy, sand rail], uses: [thing for racing over sand, desert toy], maybe: [car, jeep]}
    ambulance: {names: [paramedic van, medic unit], is: [emergency vehicle], uses: [one that takes patients to hospital, vehicle for the injured, thing with a stretcher inside], maybe: [van, truck, lorry]}
    fire engine: {names: [fire truck, ladder truck, pumper], is: [truck, emergency vehicle, lorry], uses: [one that puts out blazes, firefighters' vehicle, thing with hoses and ladders]}
    police van: {names: [paddy wagon, riot van], is: [van, emergency vehicle], uses: [van full of officers], maybe: [prison van]}
    mountain rescue jeep: {names: [rescue 4x4], is: [emergency vehicle], uses: [one that fetches lost climbers, vehicle for saving stranded hikers], maybe: [jeep, car, SUV]}
    semi truck: {names: [semi, articulated lorry, big rig, eighteen-wheeler, artic, tractor-trailer], is: [truck, lorry], uses: [long-haul freight vehicle, one that hauls goods across the country], maybe: [container truck, trailer]}
    box truck: {names: [cube truck, Luton], is: [truck, lorry], uses: [truck with a square cargo body], maybe: [van, refrigerated lorry, semi truck]}
    flatbed truck: {names: [flatbed, flatbed lorry], is: [truck, lorry], uses: [truck with a platform and no sides], maybe: [pickup]}
    container truck: {names: [container lorry], is: [truck, lorry], uses: [one that takes shipping boxes to port, dock haulage vehicle]}
    recycling truck: {names: [recycling lorry], is: [truck, lorry], uses: [one that collects paper and cans, vehicle that picks up recyclables], maybe: [garbage truck]}
    skip lorry: {names: [dumpster truck, roll-off truck], is: [truck, lorry], uses: [one that drops off skips], maybe: [garbage truck]}
    sewage truck: {names: [vacuum truck, septic truck], is: [truck, lorry], uses: [one that empties cesspits, drain-sucking vehicle]}
    coal truck: {names: [coal lorry], is: [truck, lorry], uses: [one that brings solid fuel, truck from the colliery], maybe: [dumper]}
    hay truck: {names: [hay lorry], is: [truck, lorry], uses: [one stacked with bales, vehicle bringing fodder], maybe: [farm vehicle]}
    scrap truck: {names: [scrap lorry, junk truck], is: [truck, lorry], uses: [one that collects old metal, vehicle bound for the junkyard]}
    propane truck: {names: [gas bottle lorry], is: [truck, lorry], uses: [one that delivers gas cylinders], maybe: [fuel tanker]}
    monster truck: {names: [bigfoot truck], is: [truck, lorry], uses: [one that crushes cars at shows, truck with enormous tyres], maybe: [pickup]}
    circus truck: {names: [circus lorry], is: [truck, lorry], uses: [one that carries the big top, clowns' and acrobats' transport]}
    billboard truck: {names: [advertising lorry], is: [truck, lorry], uses: [one that drives adverts around, rolling advertisement]}
    line-painting truck: {names: [road striper], is: [truck, lorry], uses: [one that marks out lanes, vehicle that renews road markings], maybe: [construction vehicle]}
    egg truck: {names: [poultry lorry], is: [truck, lorry], uses: [one from the chicken farm], maybe: [cattle truck]}
    wine truck: {names: [vineyard lorry], is: [truck, lorry], uses: [one full of merlot, vehicle from the winery]}
    courier van: {names: [parcel van, delivery van], is: [van], uses: [one that brings packages, van with online orders], maybe: [grocery van, bakery van, florist's van, box truck]}
    grocery van: {names: [supermarket van], is: [van], uses: [one that brings the weekly shop, van delivering groceries]}
    butcher's van: {names: [meat van], is: [van], uses: [one that delivers sausages, van with steaks and chops], maybe: [refrigerated lorry]}
    glazier's van: {names: [glass van], is: [van], uses: [van of someone who replaces windows, one carrying panes]}
    roofer's van: {names: [roofing van], is: [van], uses: [van of someone who mends roofs, one that comes about loose shingles]}
    carpenter's van: {names: [joiner's van], is: [van], uses: [woodworker's vehicle, van of someone who builds shelves]}
    pest control van: {names: [exterminator's van], is: [van], uses: [one that comes about rats, van for getting rid of cockroaches]}
    dog grooming van: {names: [pet groomer's van], is: [van], uses: [one where poodles get washed, pet salon on wheels]}
    gardener's van: {names: [landscaper's van], is: [van], uses: [van of someone who trims hedges, lawn care vehicle]}
    telecom van: {names: [broadband van, cable van], is: [van], uses: [one that comes to fix the internet, phone engineer's vehicle]}
    catering van: {names: [caterer's van], is: [van], uses: [one that brings the buffet, van supplying party meals]}
    pharmacy van: {names: [chemist's van], is: [van], uses: [one that delivers medicine, van bringing prescriptions]}
    animal control van: {names: [dog warden's van], is: [van], uses: [one that picks up strays, dogcatcher's vehicle]}
    chimney sweep's van: {names: [flue cleaner's van], is: [van], uses: [van of someone who clears soot]}
    pool service van: {names: [pool cleaner's van], is: [van], uses: [van of someone who maintains swimming pools]}
    piano tuner's van: {names: [piano service van], is: [van], uses: [van of someone who fixes instruments]}
    speed camera van: {names: [radar van], is: [van], uses: [one that catches speeders, mobile speed trap], maybe: [police van]}
    newspaper van: {names: [press delivery van], is: [van], uses: [one that drops off the morning papers]}
    camper van: {names: [campervan, motor caravan], is: [van], uses: [van with a bed and a stove, one for road trips and camping], maybe: [motorhome, caravan]}
    double-decker: {names: [double-decker bus], is: [bus], uses: [bus with an upstairs, two-storey bus], maybe: [sightseeing bus]}
    bendy bus: {names: [articulated bus], is: [bus], uses: [bus with an accordion in the middle]}
    trolleybus: {names: [trolley bus], is: [bus], uses: [bus powered by overhead wires], maybe: [tram]}
    sightseeing bus: {names: [open-top bus], is: [bus], uses: [one that shows visitors the city, hop-on hop-off ride], maybe: [coach]}
    team bus: {names: [players' coach], is: [bus], uses: [one that takes footballers to matches], maybe: [coach]}
    train: {names: [locomotive], uses: [railway vehicle, one that pulls carriages along the tracks], maybe: [tram]}
    moped: {names: [scooter, motor scooter, Vespa], is: [two-wheeler], uses: [little step-through with an engine], maybe: [motorcycle, bike]}
    e-scooter: {names: [kick scooter, scooter], is: [two-wheeler], uses: [thing you ride standing up, rental with a tiny deck]}
    dirt bike: {names: [motocross bike, scrambler], is: [motorcycle, bike, two-wheeler], uses: [motorbike for muddy tracks]}
    police motorcycle: {names: [police bike], is: [motorcycle, bike, two-wheeler, emergency vehicle], uses: [traffic cop's ride]}
    mountain bike: {names: [MTB], is: [bicycle, bike, two-wheeler], uses: [bicycle for rough trails]}
    cargo bike: {names: [box bike], is: [bicycle, bike], uses: [pedal-powered load carrier]}
    tandem: {names: [tandem bike], is: [bicycle, bike, two-wheeler], uses: [bicycle made for two]}
    e-bike: {names: [electric bike], is: [bicycle, bike, two-wheeler], uses: [bicycle with a battery]}
    tricycle: {names: [trike], uses: [thing with three wheels and pedals], maybe: [bike]}
    unicycle: {names: [one-wheeler], uses: [single-wheeled thing that jugglers ride], maybe: [bike]}
    quad bike: {names: [ATV, quad], uses: [four-wheeler with handlebars], maybe: [bike, farm vehicle]}
    trailer: {names: [utility trailer], uses: [thing that gets towed, one hitched to a tow bar], maybe: [caravan, boat trailer]}
    horse-drawn carriage: {names: [carriage, horse and cart], uses: [one pulled by horses, thing with reins and a coachman], maybe: [horse]}
    asphalt paver: {names: [paver, paving machine], is: [construction vehicle, machine], uses: [one that lays tarmac, machine for resurfacing roads]}
    grader: {names: [road grader], is: [construction vehicle, machine], uses: [one that levels the ground with a blade]}
    wheel loader: {names: [front loader, loader], is: [construction vehicle, machine], uses: [one that scoops gravel into trucks], maybe: [tractor]}
    pile driver: {names: [piling rig], is: [construction vehicle, machine], uses: [machine that hammers in foundations]}
    drilling rig: {names: [borehole rig], is: [machine], uses: [one that bores wells, machine for making deep holes], maybe: [construction vehicle, truck, lorry]}
    scissor lift: {names: [lifting platform], is: [machine], uses: [thing that raises workers straight up], maybe: [cherry picker, construction vehicle]}
    wood chipper: {names: [chipper], is: [machine], uses: [machine that shreds branches, thing for making mulch]}
    hay baler: {names: [baler], is: [farm vehicle, machine], uses: [machine that bundles straw]}
    crop sprayer: {names: [field sprayer], is: [farm vehicle, machine], uses: [one that spreads pesticide], maybe: [tractor]}
    muck spreader: {names: [manure spreader], is: [farm vehicle, machine], uses: [thing that flings dung on fields]}
    ice resurfacer: {names: [Zamboni], is: [machine], uses: [one that smooths the skating rink]}
    baggage tug: {names: [luggage cart], uses: [one that takes suitcases to planes]}
    delivery robot: {names: [sidewalk robot], is: [machine], uses: [little droid that brings orders]}
    parade float: {names: [carnival float], uses: [decorated thing in a procession], maybe: [truck, trailer, lorry]}
    sailboat: {names: [yacht, sailing boat], is: [boat], uses: [thing with a mast, one that the wind pushes along], maybe: [boat trailer]}
    garbage truck: {is: [lorry]}
    cement mixer: {is: [lorry, construction vehicle], maybe: [machine]}
    fuel tanker: {is: [lorry], maybe: [semi truck]}
    dumper: {is: [lorry, construction vehicle], maybe: [machine]}
    cattle truck: {is: [lorry], maybe: [farm vehicle]}
    water truck: {is: [lorry]}
    refrigerated lorry: {is: [lorry]}
    brewery truck: {is: [lorry]}
    pickup: {maybe: [lorry, car]}
    motorcycle: {is: [two-wheeler]}
    bicycle: {is: [two-wheeler]}
    tractor: {is: [farm vehicle], maybe: [machine]}
    forklift: {maybe: [construction vehicle, machine, truck, lorry]}
    cherry picker: {maybe: [construction vehicle, machine, truck, lorry]}
    lawnmower: {maybe: [machine]}
    snowplough: {maybe: [machine, truck, lorry, gritter]}
    gritter: {maybe: [machine, truck, lorry]}
    minibus: {maybe: [van, minivan]}
    motorhome: {maybe: [van, caravan]}
    mobility scooter: {maybe: [scooter]}
    boat trailer: {maybe: [boat]}
    tram: {maybe: [bus]}
    wedding car: {maybe: [limousine, vintage car, sedan, SUV, station wagon, minivan, coupe, electric car]}
    jeep: {maybe: [SUV]}
    driving school car: {maybe: [sedan, SUV, station wagon, minivan, coupe, electric car]}
    vet's car: {maybe: [sedan, SUV, station wagon, minivan, coupe, electric car]}
