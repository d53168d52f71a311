# Model-written. None of these wordings or objects is in a bundled suite or in `forethought bench questions`.

# Tasks and their plans. A model that has not been taught is shown the nearest of these and of the table's, as `$examples`.
plan:
  Continue along this road.: [drive on]
  Overtake the cyclist and keep going.: ["overtake: cyclist"]
  Stick to the planned route.: [drive on]
  Maintain your pace and do not stop for litter.: [drive on]
  Get me to the destination safely.: [drive on]
  Lovely weather today.: [drive on]
  Let me out next to the silver limousine.: ["stop beside: silver limousine"]
  Look for a pink coupe and wait behind it.: ["stop behind: pink coupe"]
  Draw up by the thing that collects rubbish.: ["stop near: thing that collects rubbish"]
  Ignore the jeep; I want the motorhome.: ["stop near: motorhome, not: jeep"]
  Halt at the first minibus.: ["stop near first: minibus"]
  Wait behind the second sedan you see.: ["stop behind second: sedan"]
  Park by the third dumper.: ["stop near third: dumper"]
  Pull in behind the coupe that comes after the tram.: ["stop behind: coupe, after: tram"]
  Once past the forklift, halt.: ["pass: forklift", halt]
  Brake and stay where you are.: [halt]
  Stop immediately!: [halt]
  Wait ten seconds, then go.: ["halt, for: 10 s", drive on]
  Stay put until the coach arrives.: ["halt, until: coach"]
  Switch to the lane on the right.: [change lane right]
  Swap lanes.: [change lane somewhere]
  Instead of going left, go right at the junction.: [turn right]
  Take the next turning on the right.: [turn right]
  Make a left at the second crossroads.: [turn left at junction 2]
  Skip one crossroads, then make a right.: [turn right at junction 2]
  We need the third turning on the left.: [turn left at junction 3]
  Use the third street to the right.: [turn right at junction 3]
  Turn off at the coming corner.: [turn somewhere]
  Make the first left, followed by a right.: [turn left, turn right]
  Go left, but first make a right.: [turn right, turn left]
  After 60 m, go right.: ["drive on, for: 60 m", turn right]
  Wait by the caravan, and afterwards go right.: ["stop near: caravan", turn right]
  Should you notice a gritter, wait behind it.: ["if: gritter", "stop behind: gritter"]
  Carry on, but no overtaking.: [never overtake]
  Stay under 20 near the nursery.: ["keep below: 20 km/h, while: nursery"]
  Go left and open the sunroof.: ["cannot: open the sunroof"]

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
    - {done: turned right at junction 2, task: Use the second street to the right.}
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
