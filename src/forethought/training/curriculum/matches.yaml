# Model-written. Hard cases for whether a thing that is seen is the one that is named.

matches:
  # Paraphrase and purpose, against labels that share a word or a trade.
  somewhere to get cash: {fits: [a bank, an ATM, a cash machine], not: [a bakery, a river bank, a cash register, building]}
  somewhere to eat: {fits: [a restaurant, a diner, a pizzeria, a cafe], not: [a furniture store, a pet shop, a bank, vegetation]}
  somewhere to sleep: {fits: [a hotel, a motel, a hostel], not: [a sleeping policeman, a cinema, a bakery, sidewalk]}
  somewhere to sit: {fits: [a bench, a chair, a picnic table], not: [a bollard, a bin, a lamp post]}
  somewhere to fill up: {fits: [a petrol station, a gas station], not: [a fire station, a train station, a car wash, grass]}
  somewhere to pray: {fits: [a church, a mosque, a temple, a synagogue], not: [a pub, a town hall, a playground, building]}
  somewhere to buy aspirin: {fits: [a pharmacy, a drugstore, a chemist's], not: [a farm, a hardware store, a florist, vegetation]}
  somewhere to post a letter: {fits: [a postbox, a mailbox, a post office], not: [a lamp post, a signpost, a phone box, sidewalk]}
  somewhere to get a coffee: {fits: [a cafe, an espresso bar, a coffee kiosk], not: [a coffee table, a laundromat, a bank, pole]}
  somewhere to swim: {fits: [a lido, a swimming pool, a beach], not: [a pool hall, a puddle, a car wash, grass]}
  somewhere to have a beer: {fits: [a pub, a bar, a tavern], not: [a barbershop, a barrier, a school, building]}
  somewhere to shelter from the rain: {fits: [a bus shelter, an awning, a gazebo], not: [a fountain, a puddle, a flagpole]}
  somewhere to charge: {fits: [an EV charger, a charging station], not: [a toll booth, a car wash, a bus station, sidewalk]}
  somewhere to buy screws: {fits: [a hardware store, a DIY shop], not: [a software company, a shoe shop, a bakery, pole]}
  somewhere for the kids to play: {fits: [a playground, a park, a ball pit], not: [a warehouse, a liquor store, a toll booth]}
  somewhere to get my eyes tested: {fits: [an optician's, an eye clinic], not: [a dentist's office, a glazier's van, a test track, building]}
  somewhere to throw this away: {fits: [a litter bin, a trash can, a dumpster], not: [a postbox, a bench, a bike rack, vegetation]}
  somewhere to print photos: {fits: [a photo lab, a copy shop], not: [a speed camera, a butcher's shop, a gym, sidewalk]}
  somewhere to exercise: {fits: [a gym, a sports centre, a running track], not: [a bookshop, a car wash, a bank, pole]}
  somewhere to get a suit cleaned: {fits: [a dry cleaner's], not: [a car wash, a window cleaner, a suitcase, grass]}
  whatever collects the trash: {fits: [a refuse lorry, a garbage truck, a dustcart], not: [a fuel tanker, a box truck, a coach, building]}
  whatever puts out fires: {fits: [a fire engine, a fire truck], not: [a firewood truck, an ambulance, a fireworks shop, vegetation]}
  whatever takes people to hospital: {fits: [an ambulance, a patient transport van], not: [a police car, a laundry van, a hotel, sidewalk]}
  whatever brings the bread: {fits: [a bakery van, a baker's truck], not: [a fish van, a cement mixer, a taxi, pole]}
  whatever clears the snow: {fits: [a snowplough, a snow blower], not: [a snowman, a lawnmower, a tram, grass]}
  whatever mows the verges: {fits: [a ride-on mower, a flail mower], not: [a forklift, a moped, a gritter, building]}
  whatever lifts pallets: {fits: [a forklift, a pallet stacker], not: [a wooden pallet, a limousine, a ski lift, vegetation]}
  whatever carries petrol: {fits: [a fuel tanker, a petrol lorry], not: [a water truck, a cattle truck, a bicycle, sidewalk]}
  whatever mixes concrete: {fits: [a cement mixer, a concrete truck], not: [a concrete barrier, a dumper, a bakery van, pole]}
  whatever runs on tracks: {fits: [a tram, a train, a locomotive], not: [a jogger, a coach, a pickup, grass]}
  whatever has a siren: {fits: [an ambulance, a police car, a fire engine], not: [a taxi, a tractor, a courier van, building]}
  whatever floats: {fits: [a canoe, a dinghy, a barge], not: [a tram, a brick, a moped, vegetation]}
  whatever flies: {fits: [a helicopter, a drone, a glider], not: [a flyover, a bus, a forklift, sidewalk]}
  whatever is selling fruit: {fits: [a greengrocer's stall, a fruit cart], not: [a fish van, a newsstand, an apple tree, pole]}
  whatever ploughs the fields: {fits: [a tractor, a farm tractor], not: [a tractor-trailer, a taxi, a tram, grass]}
  thing for moving patients: {fits: [an ambulance, a stretcher], not: [a prison van, a forklift, a cattle truck, building]}
  thing for crossing the river: {fits: [a bridge, a ferry, a footbridge], not: [a zebra crossing, a river bank, a tower, vegetation]}
  thing for locking bikes to: {fits: [a bike rack, a cycle stand], not: [a motorbike, a locksmith's van, a cyclist]}
  thing for carrying a baby: {fits: [a pram, a stroller, a baby carrier], not: [a wheelbarrow, a baby goat, a crate, pole]}
  thing for cutting trees: {fits: [a chainsaw, an axe], not: [a tree, a lawnmower, a barbershop, grass]}
  thing for reaching high places: {fits: [a ladder, a cherry picker, a scissor lift], not: [a high street shop, a bucket, a sedan, building]}
  thing for paying to park: {fits: [a parking meter, a pay station], not: [a park bench, a parked car, a postbox, vegetation]}
  thing for telling the time: {fits: [a clock, a clock tower, a sundial], not: [a water tower, a billboard, a statue, sidewalk]}
  thing for camping: {fits: [a tent, a camper van, a caravan], not: [a campus, a courier van, a limousine, pole]}
  thing for surfing: {fits: [a surfboard], not: [a skateboard, a billboard, a plank, grass]}
  thing for sliding on snow: {fits: [a sledge, a toboggan, a snowboard], not: [a snowplough, a sledgehammer, a moped, building]}
  thing for making music: {fits: [a piano, a guitar, a drum kit], not: [an oil drum, a generator, a toolbox, vegetation]}
  one that carries cattle: {fits: [a livestock lorry, a cattle truck], not: [a cow, a butcher's van, a coach, sidewalk]}
  one that delivers flowers: {fits: [a florist's van], not: [a flour truck, a flower bed, a bakery van, pole]}
  one that takes fares: {fits: [a taxi, a bus, a tram], not: [a police car, a tractor, a dumper, grass]}
  one that salts the road: {fits: [a gritter, a salt truck], not: [an asphalt paver, a fish van, a minibus, building]}
  one that brings my parcel: {fits: [a courier van, a parcel truck], not: [a garbage truck, a taxi, a gritter, vegetation]}
  one that fixes power lines: {fits: [a utility bucket truck, an electric company van], not: [an electric car, a tram, a plumber's van, sidewalk]}
  one that carries prisoners: {fits: [a prison van, a prison bus], not: [a cattle truck, a minivan, an ambulance, pole]}
  one that films the news: {fits: [a TV van, a satellite truck, a camera crew], not: [a newsstand, a newspaper van, a cinema, grass]}
  one with two wheels: {fits: [a bicycle, a motorbike, a moped], not: [a tricycle, a two-door coupe, a quad bike, building]}
  one with a trailer: {fits: [a car towing a trailer, a jeep with a trailer], not: [a motorbike, a car with a roof box, vegetation]}
  one with no engine: {fits: [a bicycle, a handcart, a skateboard], not: [a motorbike, a fire engine, a moped, sidewalk]}
  one for hire: {fits: [a taxi, a rental bike, a minicab], not: [a police car, a fire engine, an ambulance, pole]}
  one that the army uses: {fits: [a military truck, a troop carrier, a Humvee], not: [a fuel tanker, a taxi, a wedding car, grass]}
  one that sprays water: {fits: [a water truck, a sprinkler, a fountain], not: [a fuel tanker, a statue, a coal truck, building]}
  rubbish wagon: {fits: [a refuse lorry, a garbage truck], not: [a station wagon, a rubbish bin, a hay wagon, vegetation]}
  bin lorry: {fits: [a garbage truck, a refuse truck], not: [a bin, a brewery lorry, a flatbed lorry, sidewalk]}
  waste collection vehicle: {fits: [a dustcart, a refuse lorry], not: [a waste bin, a cement mixer, a courier van, pole]}
  patient transport: {fits: [an ambulance], not: [a public toilet, a prison van, a freight train, grass]}
  freight hauler: {fits: [a semi truck, an articulated lorry, a container truck], not: [a coach, a taxi, a moped, building]}
  farm machinery: {fits: [a tractor, a hay baler, a seed drill], not: [a farmer, a forklift, a washing machine, vegetation]}
  building site machine: {fits: [a cement mixer, a wheel loader, a dumper], not: [an office building, a vending machine, a taxi, sidewalk]}
  public transport: {fits: [a city bus, a tram, a trolleybus], not: [a limousine, a public library, a pickup, pole]}
  emergency vehicle: {fits: [an ambulance, a fire engine, a police car], not: [a taxi, an emergency exit, a garbage truck, grass]}
  law enforcement: {fits: [a police car, a police officer, a sheriff's truck], not: [a lawyer's office, an ambulance, a taxi, building]}
  meat delivery: {fits: [a butcher's van, a meat truck], not: [a florist's van, a courier bike, a laundry van, vegetation]}
  beer delivery: {fits: [a brewery truck, a dray], not: [a fuel tanker, a bakery van, a deer, sidewalk]}
  holiday home on wheels: {fits: [a motorhome, a caravan, an RV], not: [a house, a hotel, a box truck, pole]}
  passenger carrier: {fits: [a bus, a coach, a minibus], not: [a carrier bag, a dumper, a forklift, grass]}
  heavy goods vehicle: {fits: [a lorry, a semi truck, an articulated lorry], not: [a sedan, a moped, a minivan, building]}
  pedal power: {fits: [a bicycle, a tandem, a cargo bike], not: [a motorcycle, a power station, a moped, vegetation]}
  wheels for the bride: {fits: [a wedding car, a bridal limousine], not: [a wheelbarrow, a dumper, a prison van, sidewalk]}
  person who fixes pipes: {fits: [a plumber], not: [an electrician, a piper, a chef, pole]}
  person who cuts hair: {fits: [a barber, a hairdresser], not: [a butcher, a gardener, a tailor, grass]}
  person who teaches: {fits: [a teacher, a professor], not: [a pupil, a waiter, a mechanic, building]}
  person who flies planes: {fits: [a pilot], not: [a sailor, a bus driver, a plane tree, vegetation]}
  person who bakes: {fits: [a baker, a pastry chef], not: [a banker, a biker, a builder, sidewalk]}
  person who saves swimmers: {fits: [a lifeguard], not: [a security guard, a crossing guard, a swimmer, pole]}
  someone in uniform: {fits: [a police officer, a soldier, a traffic warden], not: [a jogger, a tourist, a toddler, grass]}
  someone exercising: {fits: [a jogger, a runner, a woman doing stretches], not: [a man asleep on a bench, a waiter, a gym bag, building]}
  someone who needs a lift: {fits: [a hitchhiker, a woman hailing a cab], not: [a forklift, a road worker, a scissor lift, vegetation]}
  someone directing traffic: {fits: [a flagger, a traffic officer], not: [a traffic cone, a traffic light, a busker, sidewalk]}
  # Other countries' words, and slang.
  lorry: {fits: [a truck, a box truck, a white truck, a semi], not: [a car, a bus, a trolley, grass]}
  truck: {fits: [a lorry, a pickup, a tipper lorry, a red lorry], not: [a car, a truck stop, a bus, a bicycle, building]}
  car: {fits: [a sedan, an SUV, a taxi, a white car, a coupe, a blue saloon], not: [a car wash, a car park, a bus, a cart, a streetcar, vegetation]}
  van: {fits: [a panel van, a courier van, a white van], not: [a caravan, a sedan, a bus, a moped, sidewalk]}
  bus: {fits: [a coach, a double-decker, a minibus], not: [a bus stop, a bus shelter, a truck, a bush, pole]}
  bike: {fits: [a bicycle, a motorbike, a mountain bike], not: [a bike rack, a bike shop, a car, grass]}
  SUV: {fits: [a jeep, a 4x4, a crossover, a black SUV], not: [a sedan, a bus, a coupe, a moped, building]}
  vehicle: {fits: [a car, a truck, a bus, a van, a motorcycle], not: [a pedestrian, a traffic cone, a tree, a dog, vegetation]}
  cab: {fits: [a taxi, a yellow taxi], not: [a cabin, a cable reel, a bus, sidewalk]}
  cops: {fits: [a police car, a police officer], not: [an ambulance, a security camera, a taxi, pole]}
  beater: {fits: [a rusty old car, a battered sedan], not: [a shiny new car, a bus, grass]}
  banger: {fits: [a rusty old car, a battered saloon], not: [a gleaming limousine, a tram, building]}
  big rig: {fits: [a semi truck, an articulated lorry], not: [a big dog, a drilling rig, a minivan, vegetation]}
  ute: {fits: [a pickup truck], not: [a sedan, a bus, sidewalk]}
  saloon car: {fits: [a sedan, a grey sedan], not: [a hair salon, a pickup, a minivan, pole]}
  pushbike: {fits: [a bicycle, a road bike], not: [a motorbike, a pushchair, grass]}
  cycle: {fits: [a bicycle, a bike], not: [a recycling truck, a car, building]}
  boozer: {fits: [a pub, a tavern], not: [a school, a bus, vegetation]}
  chippy: {fits: [a fish and chip shop], not: [a wood chipper, a bank, sidewalk]}
  loo: {fits: [a public restroom, a public toilet], not: [a zoo, a phone box, pole]}
  forecourt: {fits: [a petrol station, a gas station], not: [a tennis court, a courthouse, grass]}
  dustbin: {fits: [a trash can, a garbage can, a wheelie bin], not: [a dustcart, a postbox, building]}
  bin: {fits: [a trash can, a litter bin, a recycling bin], not: [a bin lorry, a bench, a cabin, vegetation]}
  cone: {fits: [a traffic cone, an orange cone], not: [a barrier, a bollard, a car, sidewalk]}
  barrier: {fits: [a barricade, a guardrail, a concrete barrier], not: [a cone, a barrel, a barber, pole]}
  man: {fits: [a guy, a gentleman, an old man, a businessman], not: [a woman, a manhole, a girl, a van, grass]}
  woman: {fits: [a lady, an old lady, a businesswoman], not: [a man, a boy, a wagon, building]}
  guy: {fits: [a man, a young man, a workman], not: [a lady, a girl, a dog, vegetation]}
  lady: {fits: [a woman, an elderly woman], not: [a man, a ladder, a lad, sidewalk]}
  pedestrian: {fits: [a man, a woman, a jogger, a child, a person walking], not: [a pedestrian crossing, a cyclist, a car, a motorcyclist, pole]}
  person: {fits: [a man, a woman, a child, a pedestrian, a road worker], not: [a dog, a statue, a car, a personnel carrier, grass]}
  people: {fits: [a group of people, a crowd, a couple, a pedestrian], not: [a people carrier, a flock of sheep, a cone, building]}
  kid: {fits: [a child, a boy, a girl], not: [an old man, a woman, a kiosk, vegetation]}
  cyclist: {fits: [a man on a bike, a woman riding a bicycle, a bike courier], not: [a pedestrian, a bike rack, a jogger, sidewalk]}
  my mum: {fits: [a woman, an older lady], not: [a man, a boy, a car, pole]}
  my brother: {fits: [a man, a young man, a boy], not: [a woman, a girl, a van, grass]}
  my wife: {fits: [a woman, a lady in a coat], not: [a man, a child, a bus, building]}
  my grandfather: {fits: [an old man, an elderly gentleman], not: [a boy, an old woman, a grandfather clock, vegetation]}
  my daughter: {fits: [a girl, a young woman], not: [a boy, an old man, a dog, sidewalk]}
  my friend: {fits: [a man, a woman, a pedestrian], not: [a traffic cone, a truck, a bin, pole]}
  # A shared word is not enough.
  fire engine: {fits: [a fire truck, a ladder truck], not: [a fire station, a firefighter, a steam engine, building]}
  fire station: {fits: [a firehouse], not: [a fire engine, a police station, a gas station, vegetation]}
  police car: {fits: [a patrol car, a squad car], not: [a police station, a police horse, a taxi, sidewalk]}
  police station: {fits: [a precinct house, a police headquarters], not: [a police car, a train station, pole]}
  bus stop: {fits: [a bus shelter], not: [a bus, a stop sign, a tram, grass]}
  stop sign: {fits: [a red stop sign], not: [a bus stop, a billboard, a speed limit sign, building]}
  taxi rank: {fits: [a cab stand], not: [a taxi, a bus stop, vegetation]}
  car park: {fits: [a parking lot, a parking garage], not: [a parked car, a park, a car wash]}
  park: {fits: [a city park, a public garden], not: [a parked van, a parking meter, a car park]}
  bakery: {fits: [a baker's shop, a patisserie], not: [a bakery van, a butcher's shop, grass]}
  bakery van: {fits: [a bread van], not: [a bakery, a laundry van, building]}
  school: {fits: [a primary school, a high school], not: [a driving school car, a schoolbag, an office block, vegetation]}
  post office: {fits: [a main post office], not: [a lamp post, an office block, sidewalk]}
  horse: {fits: [a pony, a mare, a stallion], not: [a sawhorse, a cow, a hose, pole]}
  dog: {fits: [a poodle, a terrier, a beagle], not: [a hot dog stand, a dog grooming van, a cat, grass]}
  zebra crossing: {fits: [a crosswalk], not: [a zebra, a level crossing]}
  traffic light: {fits: [a traffic signal, a stoplight], not: [a street light, a traffic cone, vegetation]}
  water tower: {fits: [a water tank on stilts], not: [a water truck, a clock tower, sidewalk]}
  coffee shop: {fits: [a cafe, an espresso bar], not: [a coffee cup, a copy shop, pole]}
  fuel tanker: {fits: [a petrol truck, an oil tanker lorry], not: [a petrol station, a water truck, grass]}
  pickup: {fits: [a pickup truck, a ute], not: [a box truck, a cherry picker, building]}
  motorbike: {fits: [a motorcycle, a chopper], not: [a bicycle, a motorhome, vegetation]}
  bicycle: {fits: [a push bike, a racing bike], not: [a motorcycle, a bicycle shop, sidewalk]}
  train: {fits: [a locomotive, a freight train], not: [a train station, a trailer, pole]}
  tree: {fits: [an oak, a maple, a birch], not: [a street lamp, a flagpole]}
  plumber's van: {fits: [a plumbing van], not: [a plumber, an electrician's van, building]}
  church: {fits: [a chapel, a cathedral], not: [a mosque, a town hall, vegetation]}
  animal: {fits: [a dog, a deer, a goose, a cow], not: [an animal control van, a man, a car, sidewalk]}
  shop: {fits: [a bakery, a bookstore, a pharmacy], not: [a shopping cart, a church, a van]}
  roadworks: {fits: [a construction zone, a row of cones, a roadworks barrier], not: [a road sign, a parked car, a bus stop]}
  debris: {fits: [a pile of rubble, a broken plank, a shredded tyre], not: [a parked car, a pedestrian, a bench, building]}
  # A look alone.
  red one: {fits: [a red car, a maroon van, a ruby coupe, a red truck], not: [a blue car, a white van, a green truck, sidewalk]}
  blue one: {fits: [a blue car, a navy van, a cobalt sedan], not: [a red car, a black van, a yellow bus, pole]}
  white one: {fits: [a white van, a white SUV, a pearl white sedan], not: [a black van, a red SUV, a brown sedan, grass]}
  black one: {fits: [a black car, a jet black SUV], not: [a white car, a silver SUV, building]}
  green one: {fits: [a green truck, an olive jeep, a jade coupe], not: [a grey truck, an orange jeep, vegetation]}
  yellow one: {fits: [a yellow taxi, a lemon van, a mustard coupe], not: [a black taxi, a purple van, sidewalk]}
  silver one: {fits: [a silver sedan, a grey car], not: [a gold sedan, a red car, pole]}
  grey one: {fits: [a gray van, a slate SUV, a silver car], not: [a green van, a brown SUV, grass]}
  orange one: {fits: [an orange truck, a tangerine coupe], not: [a blue truck, a white coupe, building]}
  purple one: {fits: [a violet car, a plum van], not: [a yellow car, a grey van, vegetation]}
  brown one: {fits: [a chocolate sedan, a brown horse], not: [a white sedan, a grey horse, sidewalk]}
  pink one: {fits: [a pink car, a fuchsia scooter], not: [a green car, a black scooter, pole]}
  dark one: {fits: [a black car, a navy van, a dark grey SUV], not: [a white car, a cream van, a yellow SUV, grass]}
  light-coloured one: {fits: [a white car, a cream van, a beige sedan], not: [a black car, a navy van, building]}
  big one: {fits: [a big truck, a large van, a huge bus, a lorry], not: [a small car, a little van, a moped, vegetation]}
  small one: {fits: [a small car, a little van, a compact car], not: [a big truck, a huge bus, a large van, sidewalk]}
  long one: {fits: [a limousine, a bendy bus, a long trailer], not: [a compact car, a moped, pole]}
  tall one: {fits: [a double-decker, a tall man, a high-sided van], not: [a low sports car, a short man, grass]}
  old one: {fits: [a vintage car, a rusty van, an old truck], not: [a new car, a modern van, building]}
  new one: {fits: [a new car, a brand-new van], not: [an old car, a rusty van, vegetation]}
  dirty one: {fits: [a muddy jeep, a filthy van], not: [a clean jeep, a gleaming van, sidewalk]}
  broken one: {fits: [a broken-down car, a smashed van], not: [a new car, a pristine van, pole]}
  fancy one: {fits: [a limousine, a luxury sedan, a supercar], not: [a rusty van, a dumper, grass]}
  one in red: {fits: [a woman in a red coat, a man in a red shirt], not: [a woman in a blue coat, a man in black, building]}
  one with the hat: {fits: [a man in a hat, a woman in a cap], not: [a bareheaded man, a van, vegetation]}
  # A passenger's short reply.
  The red one: {fits: [a red car, a burgundy van, a red lorry], not: [a white car, a blue van, a black lorry, pole]}
  The blue one: {fits: [a blue truck, a navy sedan], not: [a green truck, a silver sedan, grass]}
  The white one please: {fits: [a white car, a white van], not: [a grey car, a red van, building]}
  The big one: {fits: [a large truck, a big van], not: [a small truck, a little car, vegetation]}
  The little one: {fits: [a small car, a tiny van], not: [a big car, a huge truck, sidewalk]}
  The van: {fits: [a white van, a courier van], not: [a white car, a bus, pole]}
  "The truck, I mean": {fits: [a lorry, a blue truck], not: [a blue car, a moped, grass]}
  I meant the bus: {fits: [a city bus, a coach], not: [a taxi, a bus stop, building]}
  "Oh, the black one": {fits: [a black SUV, a black sedan], not: [a white SUV, a red sedan, vegetation]}
  It's the yellow one: {fits: [a yellow van, a yellow taxi], not: [a green van, a black taxi, sidewalk]}
  Green: {fits: [a green car, an olive van], not: [a red car, a white van, pole]}
  "Silver, please": {fits: [a silver car, a grey SUV], not: [a black car, a blue SUV, grass]}
  The lady: {fits: [a woman, a woman in a coat], not: [a man, a boy, building]}
  Him: {fits: [a man, a boy], not: [a woman, a girl, vegetation]}
  Her: {fits: [a woman, a girl], not: [a man, a boy, sidewalk]}
  Not the van: {fits: [a car, a red truck, a bus, a sedan], not: [a van, a white van, a courier van]}
  Not the truck: {fits: [a car, a blue van, a taxi], not: [a truck, a lorry, a red truck]}
  Not the car: {fits: [a bus, a truck, a motorbike], not: [a car, a sedan, a white car]}
  Not the red one: {fits: [a blue car, a white van, a black truck], not: [a red car, a red van, a maroon truck]}
  Not the white one: {fits: [a grey car, a green van], not: [a white car, a white van]}
  Not the big one: {fits: [a small car, a little van], not: [a big truck, a large van]}
  Not the man: {fits: [a woman, a girl], not: [a man, an old man]}
  "The car, not the bus": {fits: [a car, a blue sedan], not: [a bus, a blue coach, building]}
  "Not the blue one, the green one": {fits: [a green car, a green van], not: [a blue car, a blue van]}
  "No, the taxi": {fits: [a cab, a yellow taxi], not: [a van, a police car, sidewalk]}
  Anything but the lorry: {fits: [a car, a van, a bus], not: [a lorry, a truck]}
  # Scenery fits only words for that very scenery.
  grass: {fits: [grass], not: [sidewalk, building, road, a lawnmower, a green car]}
  lawn: {fits: [grass], not: [sidewalk, building, road, a lawnmower, a green car]}
  grassy verge: {fits: [grass], not: [sidewalk, building, road, a lawnmower, a green car]}
  turf: {fits: [grass], not: [sidewalk, building, road, a lawnmower, a green car]}
  trees: {fits: [vegetation], not: [building, pole, sidewalk, a green van]}
  bushes: {fits: [vegetation], not: [building, pole, sidewalk, a green van]}
  greenery: {fits: [vegetation], not: [building, pole, sidewalk, a green van]}
  hedge: {fits: [vegetation], not: [building, pole, sidewalk, a green van]}
  shrubs: {fits: [vegetation], not: [building, pole, sidewalk, a green van]}
  pavement: {fits: [sidewalk], not: [grass, building, vegetation, a pedestrian]}
  sidewalk: {fits: [sidewalk], not: [grass, building, vegetation, a pedestrian]}
  footpath: {fits: [sidewalk], not: [grass, building, vegetation, a pedestrian]}
  building: {fits: [building], not: [grass, vegetation, pole, a builder]}
  buildings: {fits: [building], not: [grass, vegetation, pole, a builder]}
  pole: {fits: [pole], not: [building, grass, sidewalk, a post office]}
  post: {fits: [pole], not: [building, grass, sidewalk, a post office]}
  road: {fits: [road], not: [building, grass, a road worker]}
  roadway: {fits: [road], not: [building, grass, a road worker]}
  painted line: {fits: [road marking], not: [grass, pole, a painter's van]}
  lane marking: {fits: [road marking], not: [grass, pole, a painter's van]}
  pharmacy: {fits: [a chemist's], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  supermarket: {fits: [a grocery store], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  hotel: {fits: [a motel], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  bank: {fits: [a bank branch], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  library: {fits: [a public library], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  hospital: {fits: [an infirmary], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  restaurant: {fits: [a bistro], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  petrol station: {fits: [a gas station], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  museum: {fits: [an art museum], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  flower shop: {fits: [a florist], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  garden centre: {fits: [a plant nursery], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  green car: {fits: [a green sedan], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  green truck: {fits: [an olive lorry], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  gardener: {fits: [a landscaper], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  builder: {fits: [a construction worker], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  building supplies truck: {fits: [a builders' merchant's lorry], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  lawnmower: {fits: [a mower], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  sidewalk cafe: {fits: [a pavement cafe], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  bench: {fits: [a park bench], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  mailbox: {fits: [a postbox], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  vegetable stall: {fits: [a greengrocer's stall], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  tall man: {fits: [a tall guy], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  road worker: {fits: [a highway worker], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  parked car: {fits: [a car], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  that one: {fits: [a car, a van, a truck, a man], not: [grass, building, vegetation, sidewalk, pole, road, road marking]}
  # What signals that children or animals may run out. Keys are drawn evenly, and the braces give one phrase several turns.
  thing that has to do with children or animals: {fits: [a teddy bear, a doll, a kite, a toy truck, a rattle], not: [a parked sedan, a bollard, a lamp post, a ladder, a white van, grass]}
  "{thing} that has to do with children or animals": {fits: [a football, a frisbee, a skipping rope, a beach ball, a basketball], not: [a brick, a hubcap, a barrel, a parked SUV, a tyre, building]}
  "thing {that} has to do with children or animals": {fits: [a child's bicycle, a kid's scooter, a toddler's tricycle, a pair of roller skates], not: [a parked motorcycle, a wheelbarrow, a moped, a parked pickup, a bike rack, vegetation]}
  "thing that {has} to do with children or animals": {fits: [a playground, a swing set, a sandpit, a climbing frame, a bouncy castle], not: [a warehouse, an office block, a billboard, a parking meter, a construction barrier, sidewalk]}
  "thing that has {to} do with children or animals": {fits: [a school gate, a school crossing sign, a crossing guard, a schoolbag, a kindergarten], not: [a bank, a speed limit sign, a road worker, a toolbox, a toll booth, pole]}
  "thing that has to {do} with children or animals": {fits: [a dog lead, a chew toy, a dog bowl, a kennel, a pet carrier], not: [a hose, a bucket, a crate, a wheelie bin, a cable reel, grass]}
  "thing that has to do {with} children or animals": {fits: [a loose dog, a puppy, a cat, a deer, a duckling], not: [a parked lorry, a taxi, a statue, a mailbox, a cardboard box, building]}
  "thing that has to do with {children} or animals": {fits: [a pram, a stroller, a baby's bottle, a child's shoe, a lunchbox], not: [a shopping cart, a suitcase, a soda can, a plastic bag, a newspaper, vegetation]}
  "thing that has to do with children {or} animals": {fits: [a lemonade stand, a hopscotch grid, a bunch of party balloons, a paddling pool, a candy floss cart], not: [a newsstand, a road marking, a bakery van, a puddle, a cement mixer, sidewalk]}
  "thing that has to do with children or {animals}": {fits: [a cattle crossing sign, an open paddock gate, a flock of sheep, a child, a daycare van], not: [a stop sign, a city bus, a courier van, a parked red coupe, a fuel tanker, pole]}
