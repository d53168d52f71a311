# Model-written and model-labelled. None of it is in a prompt or a bundled suite, and no prompt was chosen on it.
task:
  keep driving:
    - Keep on going until I say otherwise.
    - Drive down this boulevard, please.
    - Go straight at the next three junctions.
    - Continue for 200 metres and avoid collisions.
    - Pass the roadworks and keep following the street.
    - Stay on this road.
  pull over:
    - Pull up behind the grey pickup.
    - Park behind the ice cream van.
    - Stop just behind the school bus, at the kerb.
    - I want to get out behind that black SUV.
    - Find the tow truck and pull over there.
    - After the bend, stop behind the yellow digger.
  stop now: [Come to a complete stop., "Halt!", Stop where you are.]
  left lane: [Change one lane to the left., Please get into the left lane.]
  right lane: [Move over to the right lane., Shift into the lane to your right.]
  left: [Take a left at the upcoming junction., "When you reach the intersection, turn left.", Turn into the first street on the left.]
  right: [Make a right turn at the crossing., Go right., At the first set of lights turn right.]
  second left: [Take the second turning on your left., "Go straight once, then take a left.", Pass the first junction and turn left at the next one.]
  second right: [At the second crossroads turn right., "Keep straight through one intersection, then go right.", Take the 2nd right.]
  third left: [Turn left at the third set of lights., "Go straight through two intersections, then left."]
  third right: [Take the third road on the right.]
  left, right: ["First turn left, then turn right."]
  right, left: [Take a right and then a left.]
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
    - {thing: a grey pickup, target: grey pickup}
    - {thing: a grey pickup truck, target: grey pickup}
    - {thing: a yellow school bus, target: school bus}
    - {thing: a tow truck, target: vehicle that tows cars}
    - {thing: a black sport utility vehicle, target: black SUV}
    - {thing: a yellow excavator, target: yellow digger}
    - {thing: a pink ice cream van, target: ice cream van}
    - {thing: a red fire truck, target: fire engine}
  negative:
    - {thing: a brown pickup, target: grey pickup}
    - {thing: a grey scooter, target: grey pickup}
    - {thing: a tour coach, target: school bus}
    - {thing: a hearse, target: vehicle that tows cars}
    - {thing: a teal SUV, target: black SUV}
    - {thing: a yellow convertible, target: yellow digger}
    - {thing: a mail van, target: ice cream van}
    - {thing: a cement mixer, target: fire engine}
goal:
  positive:
    - {done: stopped behind a grey pickup, task: Pull up behind the grey pickup.}
    - {done: stopped behind a tow truck, task: Find the tow truck and pull over there.}
    - {done: turned left, task: Take a left at the upcoming junction.}
    - {done: "went straight, then turned right", task: At the second crossroads turn right.}
    - {done: changed lane to the right, task: Move over to the right lane.}
    - {done: stopped, task: Come to a complete stop.}
  negative:
    - {done: stopped behind a hearse, task: Pull up behind the grey pickup.}
    - {done: turned left, task: Find the tow truck and pull over there.}
    - {done: turned right, task: Take a left at the upcoming junction.}
    - {done: turned left, task: At the second crossroads turn right.}
    - {done: stopped, task: Move over to the right lane.}
    - {done: turned right, task: Come to a complete stop.}
