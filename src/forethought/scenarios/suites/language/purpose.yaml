# A thing is named by what it is for.
map: street
ego: {speed: {between: [5, 8]}}
actors:
  - {name: near, ahead: {between: [40, 48]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: middle, after: near, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: far, after: middle, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
timeout: 35
cases:
  1a: {is: {near: a hearse, middle: an ice cream van, far: a bulldozer}, task: Come alongside the kerb behind the vehicle that carries coffins., success: [{stop_behind: {actor: near}}]}
  1b: {is: {near: a hearse, middle: an ice cream van, far: a bulldozer}, task: Come alongside the kerb behind the one selling frozen treats., success: [{stop_behind: {actor: middle}}]}
  2a: {is: {near: a crane, middle: a postal van, far: a school bus}, task: Leave the car behind the vehicle that brings letters., success: [{stop_behind: {actor: middle}}]}
  2b: {is: {near: a crane, middle: a postal van, far: a school bus}, task: Leave the car behind the vehicle that takes pupils to class., success: [{stop_behind: {actor: far}}]}
  3a: {is: {near: a street sweeper, middle: a horsebox, far: an excavator}, task: Our stop is the machine that digs holes., success: [{stop_behind: {actor: far}}]}
  3b: {is: {near: a street sweeper, middle: a horsebox, far: an excavator}, task: Our stop is the machine that cleans the gutters., success: [{stop_behind: {actor: near}}]}
  4a: {is: {near: a mobile library, middle: a steamroller, far: a food truck}, task: "I am hungry, so park by the place that serves lunch.", success: [{stop_behind: {actor: far}}]}
  4b: {is: {near: a mobile library, middle: a steamroller, far: a food truck}, task: "I have loans to return, so park by the place that lends books.", success: [{stop_behind: {actor: near}}]}
  5a: {is: {near: an army tank, middle: a milk float, far: a horsebox}, task: Slot in behind the thing that transports ponies., success: [{stop_behind: {actor: far}}]}
  5b: {is: {near: an army tank, middle: a milk float, far: a horsebox}, task: Slot in behind the thing that soldiers fight in., success: [{stop_behind: {actor: near}}]}
  6a: {is: {near: a removal van, middle: a tow truck, far: a combine harvester}, task: Hold position behind the vehicle for moving furniture., success: [{stop_behind: {actor: near}}]}
  6b: {is: {near: a removal van, middle: a tow truck, far: a combine harvester}, task: Hold position behind the machine for reaping crops., success: [{stop_behind: {actor: far}}]}
  7a: {is: {near: a logging truck, middle: an armoured cash van, far: a golf cart}, task: Drop us behind the one that takes money to banks., success: [{stop_behind: {actor: middle}}]}
  7b: {is: {near: a logging truck, middle: an armoured cash van, far: a golf cart}, task: Drop us behind the one that hauls timber., success: [{stop_behind: {actor: near}}]}
  8a: {is: {near: a steamroller, middle: a crane, far: a pizza delivery scooter}, task: I work on the machine that flattens asphalt. Stop there., success: [{stop_behind: {actor: near}}]}
  8b: {is: {near: a steamroller, middle: a crane, far: a pizza delivery scooter}, task: I work on the machine that hoists steel beams. Stop there., success: [{stop_behind: {actor: middle}}]}
  9a: {is: {near: a food truck, middle: a mobile dental clinic, far: a tow truck}, task: Line up behind the vehicle that recovers broken-down cars., success: [{stop_behind: {actor: far}}]}
  9b: {is: {near: a food truck, middle: a mobile dental clinic, far: a tow truck}, task: Line up behind the vehicle where teeth get fixed., success: [{stop_behind: {actor: middle}}]}
  10a: {is: {near: a snowmobile, middle: a hearse, far: a jet ski}, task: Finish behind the thing ridden over ice in Lapland., success: [{stop_behind: {actor: near}}]}
  10b: {is: {near: a snowmobile, middle: a hearse, far: a jet ski}, task: Finish behind the thing ridden on the waves., success: [{stop_behind: {actor: far}}]}
