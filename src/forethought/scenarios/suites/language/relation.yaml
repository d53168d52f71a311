# A thing is named by its place among others. Each pair fills three of nine places, so that no one place is a good guess.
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
  1a: {is: {fourth: a hatchback, seventh: a hatchback, eighth: a hatchback}, task: Queue up behind the second parked car., success: [{stop_behind: {actor: seventh}}]}
  1b: {is: {fourth: a hatchback, seventh: a hatchback, eighth: a hatchback}, task: Queue up behind the third parked car., success: [{stop_behind: {actor: eighth}}]}
  2a: {is: {first: a crimson roadster, second: a teal roadster, sixth: a lime roadster}, task: The first sports car is where I get out., success: [{stop_behind: {actor: first}}]}
  2b: {is: {first: a crimson roadster, second: a teal roadster, sixth: a lime roadster}, task: The third sports car is where I get out., success: [{stop_behind: {actor: sixth}}]}
  3a: {is: {seventh: a hatchback, eighth: a bulldozer, ninth: a hatchback}, task: Stop behind the car on the far side of the bulldozer., success: [{stop_behind: {actor: ninth}}]}
  3b: {is: {seventh: a hatchback, eighth: a bulldozer, ninth: a hatchback}, task: Stop behind the very first car you come to., success: [{stop_behind: {actor: seventh}}]}
  4a: {is: {second: a convertible, fourth: a crane, fifth: a convertible}, task: Count the cabriolets and stop at the second cabriolet., success: [{stop_behind: {actor: fifth}}]}
  4b: {is: {second: a convertible, fourth: a crane, fifth: a convertible}, task: "Any cabriolet will do: stop behind the nearest cabriolet.", success: [{stop_behind: {actor: second}}]}
  5a: {is: {third: a school bus, fourth: a hatchback, fifth: a hatchback}, task: "My house is by the car following the school bus, so stop there.", success: [{stop_behind: {actor: fourth}}]}
  5b: {is: {third: a school bus, fourth: a hatchback, fifth: a hatchback}, task: "My house is by the second car, so stop there.", success: [{stop_behind: {actor: fifth}}]}
  6a: {is: {first: a postal van, second: a hearse, third: a postal van}, task: Roll up to the first mail truck and stay there., success: [{stop_behind: {actor: first}}]}
  6b: {is: {first: a postal van, second: a hearse, third: a postal van}, task: Roll up to the mail truck beyond the hearse and stay there., success: [{stop_behind: {actor: third}}]}
