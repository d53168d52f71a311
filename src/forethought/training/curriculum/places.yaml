# Model-written. Landmarks, shops and street furniture. Kinds are drawn evenly, so the commonest have several entries.

classes:
  landmark:
    asides: ["$name {we passed yesterday|I mentioned|I always use|you can see}"]

things:
  landmark:
    bin: {names: [trash can, litter bin, garbage can], is: [bin], uses: [thing for throwing rubbish in], maybe: [dumpster]}
    rubbish bin: {names: [bin, trash bin, waste bin], is: [bin], uses: [place to toss litter], maybe: [dumpster]}
    wheelie bin: {names: [bin, wheeled trash can], is: [bin], uses: [thing put out on collection day], maybe: [dumpster]}
    bus stop: {names: [bus shelter], uses: [place to catch the bus, spot where bus passengers wait], maybe: [bus station]}
    tram stop: {names: [streetcar stop], uses: [place to board the tram]}
    taxi rank: {names: [cab stand, taxi stand], uses: [place where cabs queue]}
    train station: {names: [railway station], is: [station, building], uses: [place to catch a train], maybe: [subway entrance]}
    bus station: {names: [bus terminal, coach station], is: [station], uses: [place where all the buses leave from], maybe: [building]}
    subway entrance: {names: [metro entrance, tube station], uses: [way down to the underground], maybe: [station]}
    gas station: {names: [petrol station, filling station, servo], uses: [place to fill the tank, one that sells fuel], maybe: [garage, station]}
    charging station: {names: [EV charger, charge point], uses: [place to plug in the car, thing for topping up batteries], maybe: [station]}
    car wash: {names: [auto wash], uses: [place that cleans cars]}
    repair shop: {names: [garage, auto shop], uses: [place that fixes cars, mechanic's place], maybe: [tyre shop, building, shop, store]}
    tyre shop: {names: [tire store], is: [shop, store], uses: [place to get a flat fixed], maybe: [building]}
    car dealership: {names: [car showroom, dealer], uses: [place that sells cars], maybe: [shop, building, store]}
    parking lot: {names: [car park, lot], uses: [place to leave the car], maybe: [parking garage]}
    parking garage: {names: [multi-storey, parking structure], is: [building], uses: [building full of parked cars], maybe: [garage]}
    parking meter: {names: [pay station, ticket machine], uses: [thing you pay for parking at], maybe: [machine]}
    toll booth: {names: [toll gate], uses: [place where you pay for the road]}
    supermarket: {names: [grocery store, grocer's], is: [shop, store], uses: [place for the weekly shop, one that sells groceries], maybe: [convenience store, market stall, building]}
    convenience store: {names: [corner shop, bodega, mini-mart], is: [shop, store], uses: [little shop that stays open late], maybe: [building]}
    bakery: {names: [baker's, bread shop], is: [shop, store], uses: [place that sells loaves, one with fresh croissants], maybe: [building]}
    butcher's shop: {names: [butcher's, meat market], is: [shop, store], uses: [place to buy sausages], maybe: [building]}
    pharmacy: {names: [chemist's, drugstore], is: [shop, store], uses: [place to get medicine, one that fills prescriptions], maybe: [building]}
    bookshop: {names: [bookstore], is: [shop, store], uses: [place to buy novels], maybe: [building]}
    flower shop: {names: [florist, florist's], is: [shop, store], uses: [place to buy roses, bouquet seller], maybe: [garden centre, building]}
    garden centre: {names: [garden center, plant nursery], is: [shop, store], uses: [place that sells seedlings and compost], maybe: [building]}
    hardware store: {names: [DIY shop, ironmonger's], is: [shop, store], uses: [place to buy nails, one that sells tools], maybe: [building]}
    shoe shop: {names: [shoe store], is: [shop, store], uses: [place to buy boots], maybe: [building]}
    clothes shop: {names: [clothing store, boutique], is: [shop, store], uses: [place to buy a dress], maybe: [building]}
    jeweller's: {names: [jewelry store], is: [shop, store], uses: [place to buy a ring], maybe: [building]}
    toy shop: {names: [toy store], is: [shop, store], uses: [place that sells dolls and puzzles], maybe: [building]}
    pet shop: {names: [pet store], is: [shop, store], uses: [place to buy hamster food], maybe: [building]}
    liquor store: {names: [off-licence, bottle shop], is: [shop, store], uses: [shop that sells booze], maybe: [building]}
    optician's: {names: [eyewear store], is: [shop, store], uses: [place to get glasses], maybe: [building]}
    phone shop: {names: [cell phone store], is: [shop, store], uses: [place to buy a SIM card], maybe: [building]}
    furniture store: {names: [furniture showroom], is: [shop, store], uses: [place to buy a sofa], maybe: [building]}
    newsstand: {names: [newspaper kiosk, kiosk], uses: [place to buy a magazine], maybe: [shop, store, convenience store]}
    shopping mall: {names: [mall, shopping centre], is: [building], uses: [place with lots of shops inside], maybe: [shop, store]}
    barbershop: {names: [barber's, hair salon, hairdresser's], uses: [place to get a haircut], maybe: [shop, building, store]}
    laundromat: {names: [launderette], uses: [place to wash clothes], maybe: [shop, building, store]}
    cafe: {names: [coffee shop, coffee house], is: [building], uses: [place to get a latte, espresso place], maybe: [restaurant, diner, bakery, shop, store]}
    restaurant: {names: [eatery, bistro], is: [building], uses: [place to have dinner], maybe: [pizzeria, diner, burger joint, sushi bar, pub]}
    pizzeria: {names: [pizza place], is: [restaurant, building], uses: [place to get a margherita]}
    diner: {names: [greasy spoon], is: [restaurant, building], uses: [place for a fry-up], maybe: [burger joint]}
    burger joint: {names: [burger bar, fast food place], is: [restaurant, building], uses: [place for fries and a cheeseburger]}
    sushi bar: {names: [Japanese restaurant], is: [restaurant, building], uses: [place that serves raw fish]}
    pub: {names: [bar, tavern, boozer], is: [building], uses: [place to get a pint, watering hole], maybe: [nightclub]}
    nightclub: {names: [disco, club], is: [building], uses: [place to dance all night]}
    hotel: {names: [inn, motel], is: [building], uses: [place to stay the night, one with rooms for guests]}
    bank: {names: [bank branch], is: [building], uses: [place to open an account, one that gives mortgages], maybe: [ATM]}
    ATM: {names: [cash machine, cashpoint, hole in the wall], uses: [thing that dispenses banknotes, place to withdraw money], maybe: [machine]}
    post office: {names: [mail office], is: [building], uses: [place to buy stamps, one where you send parcels], maybe: [mailbox]}
    mailbox: {names: [postbox, letterbox, pillar box], uses: [thing you drop letters in]}
    hospital: {names: [infirmary, medical centre], is: [building], uses: [place with an emergency room, one where surgeons operate]}
    dentist's office: {names: [dentist's, dental surgery], is: [building], uses: [place to get a filling]}
    veterinary clinic: {names: [vet's, animal hospital], is: [building], uses: [place to take a sick cat]}
    police station: {names: [precinct, cop shop], is: [building], uses: [place to report a crime], maybe: [station]}
    fire station: {names: [firehouse], is: [building], uses: [place where firefighters are based], maybe: [station]}
    school: {names: [primary school, elementary school], is: [building], uses: [place where children have lessons], maybe: [kindergarten]}
    kindergarten: {names: [nursery, daycare, preschool], is: [building], uses: [place that minds toddlers]}
    university: {names: [college, campus], uses: [place to study for a degree], maybe: [building, school]}
    library: {names: [public library], is: [building], uses: [place to borrow books]}
    museum: {names: [gallery], is: [building], uses: [place with exhibits]}
    cinema: {names: [movie theater, multiplex], is: [building], uses: [place to see a film], maybe: [theatre]}
    theatre: {names: [theater, playhouse], is: [building], uses: [place to see a play]}
    church: {names: [chapel], is: [building, place of worship], uses: [one with the steeple, place for Sunday mass]}
    mosque: {names: [masjid], is: [building, place of worship], uses: [one with the minaret]}
    town hall: {names: [city hall], is: [building], uses: [place where the mayor works], maybe: [office block]}
    courthouse: {names: [law court], is: [building], uses: [place where trials are held]}
    gym: {names: [fitness centre, health club], is: [building], uses: [place to work out, one for lifting weights]}
    swimming pool: {names: [pool, lido], uses: [place to do lengths], maybe: [building]}
    stadium: {names: [arena, football ground], uses: [place where the big matches are played], maybe: [building]}
    playground: {names: [play area], uses: [place with swings and slides], maybe: [park]}
    park: {names: [public garden], uses: [green space for a picnic]}
    cemetery: {names: [graveyard], uses: [place where people are buried]}
    house: {names: [home, residence], is: [building], uses: [place where a family lives], maybe: [apartment block]}
    apartment block: {names: [block of flats, apartment building], is: [building], uses: [building with many homes]}
    office block: {names: [office building], is: [building], uses: [place full of desks]}
    factory: {names: [plant, works], is: [building], uses: [place where goods are made], maybe: [warehouse]}
    warehouse: {names: [depot], is: [building], uses: [place where stock is stored]}
    barn: {names: [farm shed], is: [building], uses: [place where hay is kept]}
    bridge: {names: [overpass, flyover], uses: [thing that spans the road]}
    tunnel: {names: [underpass], uses: [passage through the hill], maybe: [bridge]}
    driveway: {names: [drive], uses: [private way up to a house], maybe: [entrance]}
    gate: {names: [gateway, entrance], uses: [way in through the fence], maybe: [driveway, barrier, subway entrance]}
    crosswalk: {names: [zebra crossing, pedestrian crossing], uses: [place for people to cross]}
    statue: {names: [sculpture, monument], uses: [figure on a plinth]}
    fountain: {names: [water feature], uses: [thing that spouts water]}
    clock tower: {names: [belfry], is: [tower], uses: [tall thing that tells the time], maybe: [building, church]}
    water tower: {names: [water tank], is: [tower], uses: [tall thing that stores water]}
    lamp post: {names: [street light, street lamp], is: [pole], uses: [thing that lights the road]}
    flagpole: {names: [flagstaff], is: [pole], uses: [thing that a banner flies from]}
    traffic light: {names: [stoplight, traffic signal], uses: [thing that goes red and green]}
    stop sign: {names: [octagonal sign], is: [sign], uses: [sign that tells you to halt], maybe: [road sign]}
    road sign: {names: [street sign, signpost], is: [sign], uses: [thing that gives directions]}
    billboard: {names: [hoarding, advertising board], uses: [big advert], maybe: [sign]}
    phone box: {names: [phone booth, payphone], uses: [place to make a call], maybe: [kiosk]}
    bike rack: {names: [cycle stand], uses: [thing to lock a bicycle to]}
    vending machine: {names: [snack machine], uses: [thing that dispenses cans and candy], maybe: [machine]}
    tree: {names: [tree], uses: [thing with a trunk and leaves], maybe: [oak tree, palm tree]}
    oak tree: {names: [oak], is: [tree], uses: [one that drops acorns]}
    palm tree: {names: [palm], is: [tree], uses: [one that coconuts grow on]}
    fence: {names: [railing], uses: [thing that encloses the yard], maybe: [barrier, gate]}
    dumpster: {maybe: [bin]}
    market stall: {maybe: [shop, store, newsstand]}
