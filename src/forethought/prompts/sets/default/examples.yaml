# Model-written. None of these wordings or objects is in a bundled suite or in `forethought bench questions`.

# Instructions by meaning. The ones nearest to a task are shown to the model as `$examples`.
task:
  keep driving:
    - Continue along this road.
    - Overtake the cyclist and keep going.
    - Head straight across every crossing.
    - Proceed with care, and don't brake without need.
    - Hold your lane for a kilometre.
    - Just go on until the street ends.
    - Stick to the planned route.
    - Drive straight on past three intersections.
    - Go straight at both of the coming junctions.
    - Travel another 300 m, avoiding any obstacles.
    - Maintain your pace and do not stop for litter.
    - Go around whatever blocks the way and carry on.
    - Cruise down the avenue at a steady speed.
    - Merge with the traffic and drive on.
    - Get me to the destination safely.
    - Drive ahead, and wait whenever the light is red.
  pull over:
    - Pull in behind the green tractor.
    - Let me out next to the silver limousine.
    - Stop when you reach the orange minibus.
    - Park at the kerb behind the camper.
    - Halt just short of the brown jeep.
    - Look for a pink coupe and wait behind it.
    - Go past the pickup, then stop behind the trailer.
    - Draw up by the thing that collects rubbish.
    - Pull over to the right, near the purple wagon.
    - Bring the car to rest behind that motorhome.
    - Wait behind the dumper on your left.
  stop now:
    - Brake and stay where you are.
    - Stop immediately!
    - Bring the vehicle to a standstill.
    - Halt here, in this lane.
  left lane:
    - Use the left-hand lane.
    - Switch lanes to the left.
    - Move across by one lane, leftwards, and continue.
    - Get into the overtaking lane.
  right lane:
    - Switch to the lane on the right.
    - Change into the right-hand lane and keep going.
    - Move one lane over to the right.
    - Get into the slow lane.
  turn:
    - Bear left up ahead.
    - Use the first street to the left.
    - Don't go right; go left at the traffic light.
    - Turn right up ahead.
    - Take the next turning on the right.
    - Instead of going left, go right at the junction.
    - Make a left at the second crossroads.
    - Use the second street to the right.
    - Not the first turning; go left at the one after it.
    - Ignore the first side street and take the following left.
    - Straight on first, then a right.
    - Skip one crossroads, then make a right.
    - We need the third turning on the left.
    - Use the third street to the right.
    - After two crossroads, take the next left.
    - Straight over two intersections, and right at the third.
    - Make the first left, followed by a right.
    - First a right, then a left.
    - Take the next left, then left again.
    - Go right, then take another right.
    - Go left at the coming intersection.
    - Swing left when you get to the crossroads.
    - Make your first right.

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
match:
  positive:
    - {thing: a maroon sedan, target: maroon car}
    - {thing: a big beige caravan, target: caravan}
    - {thing: a beige lorry, target: beige truck}
    - {thing: a parked maroon coach, target: maroon coach}
  negative:
    - {thing: a beige sedan, target: maroon sedan}
    - {thing: a maroon coach, target: maroon car}
    - {thing: a forklift, target: caravan}
    - {thing: a beige lorry, target: cyan lorry}
goal:
  positive:
    - {done: "went straight, then turned right", task: Use the second street to the right.}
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
