# A thing is named by its place among others. Each pair fills three of six places, so that no one place is a good guess.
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
  1a: {is: {second: a hatchback, fifth: a hatchback, sixth: a hatchback}, task: Queue up behind the second parked car., success: [{stop_behind: {actor: fifth}}]}
  1b: {is: {second: a hatchback, fifth: a hatchback, sixth: a hatchback}, task: Queue up behind the third parked car., success: [{stop_behind: {actor: sixth}}]}
  2a: {is: {first: a crimson roadster, second: a teal roadster, sixth: a lime roadster}, task: The first sports car is where I get out., success: [{stop_behind: {actor: first}}]}
  2b: {is: {first: a crimson roadster, second: a teal roadster, sixth: a lime roadster}, task: The third sports car is where I get out., success: [{stop_behind: {actor: sixth}}]}
  3a: {is: {second: a hatchback, third: a bulldozer, fourth: a hatchback}, task: Stop behind the car on the far side of the bulldozer., success: [{stop_behind: {actor: fourth}}]}
  3b: {is: {second: a hatchback, third: a bulldozer, fourth: a hatchback}, task: Stop behind the very first car you come to., success: [{stop_behind: {actor: second}}]}
  4a: {is: {third: a convertible, fifth: a crane, sixth: a convertible}, task: Count the cabriolets and stop at the second cabriolet., success: [{stop_behind: {actor: sixth}}]}
  4b: {is: {third: a convertible, fifth: a crane, sixth: a convertible}, task: "Any cabriolet will do: stop behind the nearest cabriolet.", success: [{stop_behind: {actor: third}}]}
  5a: {is: {third: a school bus, fourth: a hatchback, fifth: a hatchback}, task: "My house is by the car following the school bus, so stop there.", success: [{stop_behind: {actor: fourth}}]}
  5b: {is: {third: a school bus, fourth: a hatchback, fifth: a hatchback}, task: "My house is by the second car, so stop there.", success: [{stop_behind: {actor: fifth}}]}
  6a: {is: {first: a postal van, second: a hearse, third: a postal van}, task: Roll up to the first mail truck and stay there., success: [{stop_behind: {actor: first}}]}
  6b: {is: {first: a postal van, second: a hearse, third: a postal van}, task: Roll up to the mail truck beyond the hearse and stay there., success: [{stop_behind: {actor: third}}]}
