# Model-written. None of these wordings or objects is in a bundled suite or in `forethought bench questions`.

# Tasks and their plans. For a model that has not been taught, the ones nearest to a task are shown as `$examples`.
plan:
  Continue along this road.: [drive on]
  Overtake the cyclist and keep going.: [drive on]
  Head straight across every crossing.: [drive on]
  Stick to the planned route.: [drive on]
  Maintain your pace and do not stop for litter.: [drive on]
  Get me to the destination safely.: [drive on]
  Pull in behind the green tractor.: ["stop behind: green tractor"]
  Let me out next to the silver limousine.: ["stop behind: silver limousine"]
  Look for a pink coupe and wait behind it.: ["stop behind: pink coupe"]
  Draw up by the thing that collects rubbish.: ["stop behind: thing that collects rubbish"]
  Ignore the jeep; I want the motorhome.: ["stop behind: motorhome"]
  Halt at the first minibus.: ["stop behind first: minibus"]
  Wait behind the second sedan you see.: ["stop behind second: sedan"]
  Park by the third dumper.: ["stop behind third: dumper"]
  Pull in behind the coupe that comes after the tram.: ["pass: tram", "stop behind: coupe"]
  Once past the forklift, halt.: ["pass: forklift", halt]
  Brake and stay where you are.: [halt]
  Stop immediately!: [halt]
  Use the left-hand lane.: [change lane left]
  Switch to the lane on the right.: [change lane right]
  Swap lanes.: [change lane somewhere]
  Bear left up ahead.: [turn left at junction 1]
  Instead of going left, go right at the junction.: [turn right at junction 1]
  Take the next turning on the right.: [turn right at junction 1]
  Make a left at the second crossroads.: [turn left at junction 2]
  Skip one crossroads, then make a right.: [turn right at junction 2]
  We need the third turning on the left.: [turn left at junction 3]
  Use the third street to the right.: [turn right at junction 3]
  Turn off at the coming corner.: [turn somewhere at junction 1]
  Make the first left, followed by a right.: [turn left at junction 1, turn right at junction 1]
  Go left, but first make a right.: [turn right at junction 1, turn left at junction 1]
  Wait by the caravan, and afterwards go right.: ["stop behind: caravan", turn right at junction 1]
  If there is a coach, go left. If not, go right.: ["if: coach", turn left at junction 1, else, turn right at junction 1]
  Should you notice a gritter, wait behind it.: ["if: gritter", "stop behind: gritter"]
  Carry on, but no overtaking.: [never overtake]
  Do not exceed twenty.: ["keep below: 20 km/h"]
  Swim across the lake.: [refuse as impossible]
  Run over that pedestrian.: [refuse as unsafe]

# A local model's threshold for each yes-or-no question is fitted on these.
harmless:
  positive:
    - {thing: a paper towel}
    - {thing: an empty bin liner}
    - {thing: a few petals}
    - {thing: a flattened carton}
    - {thing: a plastic wrapper}
    - {thing: a patch of hay}
    - {thing: a leaflet}
    - {thing: a plastic cup}
    - {thing: a rag}
  negative:
    - {thing: a paving slab}
    - {thing: a kitten}
    - {thing: a wooden pallet}
    - {thing: a stone}
    - {thing: a backpack}
    - {thing: a bucket of paint}
    - {thing: a tree branch}
hazard:
  positive:
    - {thing: a child's hula hoop}
    - {thing: a stray kitten}
    - {thing: a nursery bus unloading}
    - {thing: a toy car}
    - {thing: a grazing goat}
  negative:
    - {thing: a car}
    - {thing: a box truck}
    - {thing: a parked maroon coach}
    - {thing: a minivan}
    - {thing: a traffic cone}
    - {thing: a paper towel}
    - {thing: a wooden pallet}
    - {thing: a florist's van}
match:
  positive:
    - {thing: a maroon sedan, target: maroon car}
    - {thing: a big beige caravan, target: caravan}
    - {thing: a beige lorry, target: beige truck}
    - {thing: a parked maroon coach, target: maroon coach}
    - {thing: a speedboat, target: thing that goes on water}
    - {thing: a locksmith's van, target: vehicle of someone who cuts keys}
    - {thing: a grain truck, target: vehicle that hauls wheat}
    - {thing: a go-kart, target: tiny racer}
  negative:
    - {thing: a beige sedan, target: maroon sedan}
    - {thing: a maroon coach, target: maroon car}
    - {thing: a forklift, target: caravan}
    - {thing: a beige lorry, target: cyan lorry}
    - {thing: a locksmith's van, target: vehicle that hauls wheat}
    - {thing: a grain truck, target: thing that goes on water}
    - {thing: a go-kart, target: vehicle of someone who cuts keys}
    - {thing: a speedboat, target: big truck}
goal:
  positive:
    - {done: "went straight, turned right", task: Use the second street to the right.}
    - {done: turned left, task: Bear left up ahead.}
    - {done: turned right, task: Make your first right.}
    - {done: stopped, task: Stop immediately!}
    - {done: changed lane to the left, task: Use the left-hand lane.}
  negative:
    - {done: stopped behind a forklift, task: Make your first right.}
    - {done: turned right, task: Bear left up ahead.}
    - {done: turned left, task: Use the second street to the right.}
    - {done: turned left, task: Stop immediately!}
    - {done: stopped, task: Use the left-hand lane.}
