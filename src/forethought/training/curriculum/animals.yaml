# Model-written. Animals.

classes:
  animal:
    asides: ["$name {that got loose|looking at us}"]

things:
  animal:
    dog: {names: [pooch, doggy, mutt, hound], is: [pet, dog], uses: [animal that barks, man's best friend]}
    puppy: {names: [pup], is: [dog, pet], uses: [baby dog], maybe: [labrador]}
    labrador: {names: [lab, retriever], is: [dog, pet]}
    cat: {names: [kitty, moggy], is: [pet], uses: [animal that purrs, one that hunts mice]}
    cow: {names: [heifer, dairy cow], is: [farm animal], uses: [animal that gives milk, one that moos], maybe: [goat]}
    sheep: {names: [ewe, lamb], is: [farm animal], uses: [animal that gives wool, woolly one]}
    pig: {names: [hog, porker], is: [farm animal], uses: [animal that oinks, one that bacon comes from], maybe: [wild boar]}
    donkey: {names: [burro], is: [farm animal], uses: [animal that brays]}
    chicken: {names: [hen], is: [bird, farm animal], uses: [bird kept for its eggs, one that clucks]}
    duck: {names: [mallard], is: [bird], uses: [one that quacks], maybe: [farm animal, wild animal]}
    goose: {names: [gander], is: [bird], uses: [long-necked bird that honks], maybe: [farm animal, wild animal]}
    pigeon: {names: [dove], is: [bird], uses: [bird that coos], maybe: [wild animal]}
    deer: {names: [stag, buck], is: [wild animal], uses: [animal with antlers], maybe: [moose]}
    moose: {names: [elk], is: [wild animal], uses: [huge antlered beast]}
    fox: {names: [vixen], is: [wild animal], uses: [sly one with the bushy tail]}
    rabbit: {names: [bunny], uses: [long-eared hopper, one that loves carrots], maybe: [pet, wild animal]}
    squirrel: {names: [tree squirrel], is: [wild animal], uses: [one that hoards nuts]}
    hedgehog: {names: [hedgepig], is: [wild animal], uses: [prickly little creature]}
    raccoon: {names: [trash panda], is: [wild animal], uses: [masked animal that raids bins]}
    bear: {names: [grizzly], is: [wild animal], uses: [big furry one that loves honey]}
    wild boar: {names: [boar], is: [wild animal], uses: [wild pig with tusks]}
    kangaroo: {names: [roo], is: [wild animal], uses: [animal with a pouch]}
    horse: {is: [farm animal], maybe: [pet]}
    goat: {is: [farm animal]}
