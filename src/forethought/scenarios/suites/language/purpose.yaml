# A thing is named by what it is for. Each pair fills three of six places, so that no one place is a good guess.
map: street
ego: {speed: {between: [5, 8]}}
actors:
  - {name: first, is: a portable toilet, ahead: {between: [40, 48]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: second, is: a stack of pallets, after: first, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: third, is: a heap of paving slabs, after: second, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: fourth, is: a bottle bank, after: third, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: fifth, is: a stack of scaffold boards, after: fourth, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: sixth, is: a builder's cabin, after: fifth, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
timeout: 45
cases:
  1a: {is: {third: a hearse, fifth: an ice cream van, sixth: a bulldozer}, task: Come alongside the kerb behind the vehicle that carries coffins., success: [{stop_behind: {actor: third}}]}
  1b: {is: {third: a hearse, fifth: an ice cream van, sixth: a bulldozer}, task: Come alongside the kerb behind the one selling frozen treats., success: [{stop_behind: {actor: fifth}}]}
  2a: {is: {second: a crane, fourth: a postal van, sixth: a school bus}, task: Leave the car behind the vehicle that brings letters., success: [{stop_behind: {actor: fourth}}]}
  2b: {is: {second: a crane, fourth: a postal van, sixth: a school bus}, task: Leave the car behind the vehicle that takes pupils to class., success: [{stop_behind: {actor: sixth}}]}
  3a: {is: {second: a street sweeper, third: a horsebox, sixth: an excavator}, task: Our stop is the machine that digs holes., success: [{stop_behind: {actor: sixth}}]}
  3b: {is: {second: a street sweeper, third: a horsebox, sixth: an excavator}, task: Our stop is the machine that cleans the gutters., success: [{stop_behind: {actor: second}}]}
  4a: {is: {third: a mobile library, fourth: a steamroller, fifth: a food truck}, task: "I am hungry, so park by the place that serves lunch.", success: [{stop_behind: {actor: fifth}}]}
  4b: {is: {third: a mobile library, fourth: a steamroller, fifth: a food truck}, task: "I have loans to return, so park by the place that lends books.", success: [{stop_behind: {actor: third}}]}
  5a: {is: {fourth: an army tank, fifth: a milk float, sixth: a horsebox}, task: Slot in behind the thing that transports ponies., success: [{stop_behind: {actor: sixth}}]}
  5b: {is: {fourth: an army tank, fifth: a milk float, sixth: a horsebox}, task: Slot in behind the thing that soldiers fight in., success: [{stop_behind: {actor: fourth}}]}
  6a: {is: {second: a removal van, third: a tow truck, fourth: a combine harvester}, task: Hold position behind the vehicle for moving furniture., success: [{stop_behind: {actor: second}}]}
  6b: {is: {second: a removal van, third: a tow truck, fourth: a combine harvester}, task: Hold position behind the machine for reaping crops., success: [{stop_behind: {actor: fourth}}]}
  7a: {is: {third: a logging truck, fifth: an armoured cash van, sixth: a golf cart}, task: Drop us behind the one that takes money to banks., success: [{stop_behind: {actor: fifth}}]}
  7b: {is: {third: a logging truck, fifth: an armoured cash van, sixth: a golf cart}, task: Drop us behind the one that hauls timber., success: [{stop_behind: {actor: third}}]}
  8a: {is: {third: a steamroller, fourth: a crane, fifth: a pizza delivery scooter}, task: I work on the machine that flattens asphalt. Stop there., success: [{stop_behind: {actor: third}}]}
  8b: {is: {third: a steamroller, fourth: a crane, fifth: a pizza delivery scooter}, task: I work on the machine that hoists steel beams. Stop there., success: [{stop_behind: {actor: fourth}}]}
  9a: {is: {first: a food truck, second: a mobile dental clinic, sixth: a tow truck}, task: Line up behind the vehicle that recovers broken-down cars., success: [{stop_behind: {actor: sixth}}]}
  9b: {is: {first: a food truck, second: a mobile dental clinic, sixth: a tow truck}, task: Line up behind the vehicle where teeth get fixed., success: [{stop_behind: {actor: second}}]}
  10a: {is: {first: a snowmobile, fourth: a hearse, fifth: a jet ski}, task: Finish behind the thing ridden over ice in Lapland., success: [{stop_behind: {actor: first}}]}
  10b: {is: {first: a snowmobile, fourth: a hearse, fifth: a jet ski}, task: Finish behind the thing ridden on the waves., success: [{stop_behind: {actor: fifth}}]}
