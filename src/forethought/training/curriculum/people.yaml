# Model-written. People. Kinds are drawn evenly, so the commonest have several entries.

classes:
  person:
    asides: ["$name {who waved|who called us|I'm meeting|waiting for us}", "$name {looking this way|I know from work}"]

things:
  person:
    man: {names: [guy, bloke, dude, fellow, chap], is: [man], maybe: [pedestrian, person, worker], pronouns: [him]}
    adult man: {names: [man, guy, gent], is: [man], maybe: [pedestrian, person, worker], pronouns: [him]}
    woman: {names: [lady, gal], is: [woman], maybe: [pedestrian, person, worker], pronouns: [her]}
    adult woman: {names: [woman, lady], is: [woman], maybe: [pedestrian, person, worker], pronouns: [her]}
    pedestrian: {names: [walker, passer-by], is: [pedestrian], uses: [person on foot], maybe: [person, man, woman, old man, old woman, worker]}
    walking person: {names: [pedestrian, person], is: [pedestrian], uses: [one walking along], maybe: [person, man, woman, old man, old woman, worker]}
    person: {names: [pedestrian, individual], maybe: [pedestrian, man, woman, old man, old woman, worker]}
    group of people: {names: [crowd, group, bunch of people], maybe: [pedestrian, person, man, woman, old man, old woman, worker, child], pronouns: [them]}
    old man: {names: [elderly man, grandpa, old gentleman], is: [man], maybe: [pedestrian, person], pronouns: [him]}
    old woman: {names: [elderly lady, granny, old lady], is: [woman], maybe: [pedestrian, person], pronouns: [her]}
    child: {names: [kid, youngster, little one], maybe: [boy, girl, toddler, schoolchild, teenager, pedestrian, person]}
    boy: {names: [lad, young boy], is: [child, kid], maybe: [toddler, schoolchild, teenager, pedestrian, person], pronouns: [him]}
    girl: {names: [lass, young girl], is: [child, kid], maybe: [toddler, schoolchild, teenager, woman, pedestrian, person], pronouns: [her]}
    toddler: {names: [tot, small child], is: [child, kid], uses: [one just learning to walk], maybe: [pedestrian, person]}
    schoolchild: {names: [pupil, schoolkid], is: [child, kid], uses: [kid on the way to class], maybe: [teenager, pedestrian, person]}
    teenager: {names: [teen, youth], maybe: [child, kid, pedestrian, person, man, woman]}
    cyclist: {names: [bike rider, bicyclist], is: [rider], uses: [person on a bicycle, one pedalling], maybe: [bicycle, bike, bike courier, pedestrian, person, man, woman, old man, old woman]}
    motorcyclist: {names: [biker, motorbike rider], is: [rider], uses: [person on a motorbike], maybe: [motorcycle, bike, pedestrian, person, man, woman, old man, old woman]}
    bike courier: {names: [cycle messenger], is: [rider, cyclist], uses: [one delivering by bicycle], maybe: [bicycle, bike, worker, delivery driver, pedestrian, person, man, woman, old man, old woman]}
    police officer: {names: [cop, copper, constable], uses: [person who makes arrests, one enforcing the law], maybe: [worker, traffic warden, pedestrian, person, man, woman, old man, old woman]}
    firefighter: {names: [fire fighter, firie], uses: [person who puts out blazes, one with the hose], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    paramedic: {names: [medic, EMT], uses: [person giving first aid, ambulance crew member], maybe: [worker, doctor, nurse, pedestrian, person, man, woman, old man, old woman]}
    doctor: {names: [physician, doc], uses: [person with a stethoscope, one who treats patients], maybe: [worker, nurse, pedestrian, person, man, woman, old man, old woman]}
    nurse: {names: [ward nurse], uses: [one who looks after patients], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    construction worker: {names: [builder, labourer, hard hat], is: [worker], uses: [person from the building site], maybe: [road worker, surveyor, pedestrian, person, man, woman, old man, old woman]}
    road worker: {names: [roadworker, highway worker], is: [worker], uses: [one mending the street, person filling potholes], maybe: [flagger, pedestrian, person, man, woman, old man, old woman]}
    flagger: {names: [traffic controller], is: [worker], uses: [one with the stop and go sign], maybe: [crossing guard, police officer, pedestrian, person, man, woman, old man, old woman]}
    crossing guard: {names: [school crossing patrol, lollipop person], uses: [one who helps pupils cross], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    traffic warden: {names: [parking attendant, parking officer], uses: [one who writes parking tickets], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    mail carrier: {names: [postie, letter carrier], is: [worker], uses: [person who brings the letters], maybe: [delivery driver, pedestrian, person, man, woman, old man, old woman]}
    delivery driver: {names: [courier, delivery person], is: [worker], uses: [one dropping off parcels], maybe: [pedestrian, person, man, woman, old man, old woman]}
    refuse collector: {names: [garbage collector, trash collector], is: [worker], uses: [person who empties the bins], maybe: [pedestrian, person, man, woman, old man, old woman]}
    window cleaner: {names: [window washer], is: [worker], uses: [one with the squeegee], maybe: [pedestrian, person, man, woman, old man, old woman]}
    mechanic: {names: [car repairer, grease monkey], is: [worker], uses: [person who fixes engines], maybe: [pedestrian, person, man, woman, old man, old woman]}
    surveyor: {names: [land surveyor], is: [worker], uses: [one measuring with a theodolite], maybe: [pedestrian, person, man, woman, old man, old woman]}
    chef: {names: [cook], uses: [person who works in a kitchen], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    waiter: {names: [server], uses: [one who serves the tables], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    security guard: {names: [watchman, bouncer], uses: [one guarding the door], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    soldier: {names: [trooper, squaddie], uses: [person in the army], maybe: [pedestrian, person, man, woman, old man, old woman]}
    farmer: {names: [rancher], uses: [one who grows crops], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    busker: {names: [street musician, street performer], uses: [one playing for coins], maybe: [pedestrian, person, man, woman, old man, old woman]}
    street vendor: {names: [hawker, street seller], uses: [person selling things on the pavement], maybe: [worker, pedestrian, person, man, woman, old man, old woman]}
    photographer: {names: [snapper], uses: [one taking pictures], maybe: [tourist, worker, pedestrian, person, man, woman, old man, old woman]}
    tourist: {names: [sightseer, holidaymaker], uses: [person visiting the sights], maybe: [pedestrian, person, man, woman, old man, old woman]}
    hitchhiker: {names: [hitcher], uses: [one thumbing a lift], maybe: [tourist, pedestrian, person, man, woman, old man, old woman]}
    dog walker: {names: [dog owner], uses: [person holding a leash], maybe: [dog, pedestrian, person, man, woman, old man, old woman]}
    skateboarder: {names: [skater], uses: [one riding a board], maybe: [teenager, child, boy, girl, rider, pedestrian, person, man, woman, old man, old woman]}
    wheelchair user: {names: [person in a wheelchair], maybe: [pedestrian, person, man, woman, old man, old woman]}
    priest: {names: [vicar, pastor], uses: [person who gives sermons], maybe: [pedestrian, person, man, woman, old man, old woman]}
    bride: {names: [newlywed], is: [woman], uses: [one in the wedding dress], maybe: [pedestrian, person], pronouns: [her]}
    jogger: {maybe: [pedestrian, person, man, woman, old man, old woman]}
