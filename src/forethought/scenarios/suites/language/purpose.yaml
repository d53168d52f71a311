# A thing is named by what it is for. Each pair fills three of nine places, so that no one place is a good guess.
map: street
ego: {speed: {between: [5, 8]}}
actors:
  - {name: first, is: a portable toilet, ahead: {between: [40, 48]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - &next {name: second, is: a stack of pallets, after: first, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {<<: *next, name: third, is: a heap of paving slabs, after: second}
  - {<<: *next, name: fourth, is: a bottle bank, after: third}
  - {<<: *next, name: fifth, is: a stack of scaffold boards, after: fourth}
  - {<<: *next, name: sixth, is: a builder's cabin, after: fifth}
  - {<<: *next, name: seventh, is: a pile of roof tiles, after: sixth}
  - {<<: *next, name: eighth, is: a stack of drainpipes, after: seventh}
  - {<<: *next, name: ninth, is: a heap of topsoil, after: eighth}
timeout: 65
cases:
  1a: {is: {third: a hearse, fifth: an ice cream van, sixth: a bulldozer}, task: Come alongside the kerb behind the vehicle that carries coffins., success: [{stop_behind: {actor: third}}]}
  1b: {is: {third: a hearse, fifth: an ice cream van, sixth: a bulldozer}, task: Come alongside the kerb behind the one selling frozen treats., success: [{stop_behind: {actor: fifth}}]}
  2a: {is: {fifth: a crane, seventh: a postal van, ninth: a school bus}, task: Leave the car behind the vehicle that brings letters., success: [{stop_behind: {actor: seventh}}]}
  2b: {is: {fifth: a crane, seventh: a postal van, ninth: a school bus}, task: Leave the car behind the vehicle that takes pupils to class., success: [{stop_behind: {actor: ninth}}]}
  3a: {is: {first: a street sweeper, second: a horsebox, fifth: an excavator}, task: Our stop is the machine that digs holes., success: [{stop_behind: {actor: fifth}}]}
  3b: {is: {first: a street sweeper, second: a horsebox, fifth: an excavator}, task: Our stop is the machine that cleans the gutters., success: [{stop_behind: {actor: first}}]}
  4a: {is: {seventh: a mobile library, eighth: a steamroller, ninth: a food truck}, task: "I am hungry, so park by the place that serves lunch.", success: [{stop_behind: {actor: ninth}}]}
  4b: {is: {seventh: a mobile library, eighth: a steamroller, ninth: a food truck}, task: "I have loans to return, so park by the place that lends books.", success: [{stop_behind: {actor: seventh}}]}
  5a: {is: {fourth: an army tank, fifth: a milk float, sixth: a horsebox}, task: Slot in behind the thing that transports ponies., success: [{stop_behind: {actor: sixth}}]}
  5b: {is: {fourth: an army tank, fifth: a milk float, sixth: a horsebox}, task: Slot in behind the thing that soldiers fight in., success: [{stop_behind: {actor: fourth}}]}
  6a: {is: {first: a removal van, second: a tow truck, third: a combine harvester}, task: Hold position behind the vehicle for moving furniture., success: [{stop_behind: {actor: first}}]}
  6b: {is: {first: a removal van, second: a tow truck, third: a combine harvester}, task: Hold position behind the machine for reaping crops., success: [{stop_behind: {actor: third}}]}
  7a: {is: {sixth: a logging truck, eighth: an armoured cash van, ninth: a golf cart}, task: Drop us behind the one that takes money to banks., success: [{stop_behind: {actor: eighth}}]}
  7b: {is: {sixth: a logging truck, eighth: an armoured cash van, ninth: a golf cart}, task: Drop us behind the one that hauls timber., success: [{stop_behind: {actor: sixth}}]}
  8a: {is: {second: a steamroller, third: a crane, fourth: a pizza delivery scooter}, task: I work on the machine that flattens asphalt. Stop there., success: [{stop_behind: {actor: second}}]}
  8b: {is: {second: a steamroller, third: a crane, fourth: a pizza delivery scooter}, task: I work on the machine that hoists steel beams. Stop there., success: [{stop_behind: {actor: third}}]}
  9a: {is: {first: a food truck, second: a mobile dental clinic, sixth: a tow truck}, task: Line up behind the vehicle that recovers broken-down cars., success: [{stop_behind: {actor: sixth}}]}
  9b: {is: {first: a food truck, second: a mobile dental clinic, sixth: a tow truck}, task: Line up behind the vehicle where teeth get fixed., success: [{stop_behind: {actor: second}}]}
  10a: {is: {fourth: a snowmobile, seventh: a hearse, eighth: a jet ski}, task: Finish behind the thing ridden over ice in Lapland., success: [{stop_behind: {actor: fourth}}]}
  10b: {is: {fourth: a snowmobile, seventh: a hearse, eighth: a jet ski}, task: Finish behind the thing ridden on the waves., success: [{stop_behind: {actor: eighth}}]}
