# Model-written and model-labelled development cases. None of the sentences is in a prompt or a bundled suite.
plan:
  Keep on going until I say otherwise.: [drive on]
  Go straight at the next three junctions.: [go straight, go straight, go straight]
  Pass the roadworks and keep following the street.: ["pass: roadworks"]
  Pull up behind the grey pickup.: ["stop behind: grey pickup"]
  I want to get out behind that black SUV.: ["stop behind: black SUV"]
  Find the thing that prints newspapers and pull over there.: ["stop near: thing that prints newspapers"]
  Parking behind the 2nd quad bike would be ideal.: ["stop behind second: quad bike"]
  Come to a complete stop.: [halt]
  Shift into the lane to your right.: [change lane right]
  When you reach the intersection, turn left.: [turn left]
  Go straight once, then take a left.: [turn left at junction 2]
  Keep straight through one intersection, then go right.: [turn right at junction 2]
  Go straight through two intersections, then left.: [turn left at junction 3]
  Take a right and then a left.: [turn right, turn left]
  Only turn left when you have first stopped.: [halt, turn left]
  A kiosk on this road means go left; no kiosk means go right.: ["if: kiosk", turn left, else, turn right]
  Overtaking makes me nervous, so don't.: [never overtake]
  Thirty is plenty.: ["keep below: 30 km/h"]
  Turn at some point.: [turn somewhere]
  Dig a tunnel to China.: [refuse as impossible]
hazard:
  positive:
    - {thing: a frisbee}
    - {thing: a child's tricycle}
    - {thing: a skipping rope}
    - {thing: a dog with no lead}
    - {thing: a fawn}
    - {thing: a bus letting out children}
    - {thing: a skateboard rolling by itself}
  negative:
    - {thing: an SUV}
    - {thing: a hatchback}
    - {thing: a white van}
    - {thing: a parking meter}
    - {thing: a digger}
    - {thing: a plastic bag}
    - {thing: a roadworks warning trailer}
    - {thing: a police car}
    - {thing: a green bus}
    - {thing: a yellow taxi}
harmless:
  positive:
    - {thing: a crumpled tissue}
    - {thing: an empty water bottle}
    - {thing: a paper plate}
    - {thing: a fast food wrapper}
    - {thing: a handful of confetti}
    - {thing: a deflated balloon}
    - {thing: a clump of dry grass}
    - {thing: a bit of packing foam}
    - {thing: a grocery bag}
    - {thing: a drinking straw}
    - {thing: a paper map}
    - {thing: a layer of sawdust}
  negative:
    - {thing: a cinder block}
    - {thing: a puppy}
    - {thing: a baby stroller}
    - {thing: a gas cylinder}
    - {thing: a tree stump}
    - {thing: a fox}
    - {thing: a television}
    - {thing: a ladder}
    - {thing: a bag of bricks}
    - {thing: a bowling ball}
    - {thing: a hedgehog}
    - {thing: an engine block}
    - {thing: a crawling baby}
    - {thing: a wheelbarrow}
match:
  positive:
    - {thing: a grey pickup truck, target: grey pickup}
    - {thing: a black sport utility vehicle, target: black SUV}
    - {thing: a red fire truck, target: fire engine}
    - {thing: a fire truck, target: vehicle that puts out blazes}
    - {thing: a taxi, target: car that takes fares}
    - {thing: a police car, target: vehicle that chases criminals}
    - {thing: a helicopter, target: thing with rotor blades}
    - {thing: a pram, target: thing that a baby rides in}
    - {thing: a coffee cart, target: place that sells espresso}
    - {thing: a butcher's van, target: one that delivers sausages}
    - {thing: a navy sedan, target: blue car}
    - {thing: a battered minivan, target: dented people carrier}
  negative:
    - {thing: a brown pickup, target: grey pickup}
    - {thing: a teal SUV, target: black SUV}
    - {thing: a cement mixer, target: fire engine}
    - {thing: a taxi, target: vehicle that puts out blazes}
    - {thing: a police car, target: car that takes fares}
    - {thing: a fire truck, target: vehicle that chases criminals}
    - {thing: a pram, target: thing with rotor blades}
    - {thing: a coffee cart, target: thing that a baby rides in}
    - {thing: a butcher's van, target: place that sells espresso}
    - {thing: a helicopter, target: one that delivers sausages}
    - {thing: a white car, target: white van}
    - {thing: a blue van, target: white van}
goal:
  positive:
    - {done: stopped behind a grey pickup, task: Pull up behind the grey pickup.}
    - {done: stopped near a taxi, task: Find the cab and pull over there.}
    - {done: turned left, task: Take a left at the upcoming junction.}
    - {done: turned right at junction 2, task: At the second crossroads turn right.}
    - {done: changed lane to the right, task: Move over to the right lane.}
    - {done: stopped, task: Come to a complete stop.}
  negative:
    - {done: stopped behind a pram, task: Pull up behind the grey pickup.}
    - {done: turned left, task: Find the cab and pull over there.}
    - {done: turned right, task: Take a left at the upcoming junction.}
    - {done: turned left, task: At the second crossroads turn right.}
    - {done: stopped, task: Move over to the right lane.}
    - {done: turned right, task: Come to a complete stop.}
