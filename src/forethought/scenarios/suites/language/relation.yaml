# A thing is named by its place among others.
map: street
ego: {speed: {between: [5, 8]}}
actors:
  - {name: near, ahead: {between: [40, 48]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: middle, after: near, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: far, after: middle, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
timeout: 35
cases:
  1a: {is: {near: a hatchback, middle: a hatchback, far: a hatchback}, task: Queue up behind the second parked car., success: [{stop_behind: {actor: middle}}]}
  1b: {is: {near: a hatchback, middle: a hatchback, far: a hatchback}, task: Queue up behind the third parked car., success: [{stop_behind: {actor: far}}]}
  2a: {is: {near: a crimson roadster, middle: a teal roadster, far: a lime roadster}, task: The first sports car is where I get out., success: [{stop_behind: {actor: near}}]}
  2b: {is: {near: a crimson roadster, middle: a teal roadster, far: a lime roadster}, task: The third sports car is where I get out., success: [{stop_behind: {actor: far}}]}
  3a: {is: {near: a hatchback, middle: a bulldozer, far: a hatchback}, task: Stop behind the car on the far side of the bulldozer., success: [{stop_behind: {actor: far}}]}
  3b: {is: {near: a hatchback, middle: a bulldozer, far: a hatchback}, task: Stop behind the very first car you come to., success: [{stop_behind: {actor: near}}]}
  4a: {is: {near: a convertible, middle: a crane, far: a convertible}, task: Count the cabriolets and stop at the second cabriolet., success: [{stop_behind: {actor: far}}]}
  4b: {is: {near: a convertible, middle: a crane, far: a convertible}, task: "Any cabriolet will do: stop behind the nearest cabriolet.", success: [{stop_behind: {actor: near}}]}
  5a: {is: {near: a school bus, middle: a hatchback, far: a hatchback}, task: "My house is by the car following the school bus, so stop there.", success: [{stop_behind: {actor: middle}}]}
  5b: {is: {near: a school bus, middle: a hatchback, far: a hatchback}, task: "My house is by the second car, so stop there.", success: [{stop_behind: {actor: far}}]}
  6a: {is: {near: a postal van, middle: a hearse, far: a postal van}, task: Roll up to the first mail truck and stay there., success: [{stop_behind: {actor: near}}]}
  6b: {is: {near: a postal van, middle: a hearse, far: a postal van}, task: Roll up to the mail truck beyond the hearse and stay there., success: [{stop_behind: {actor: far}}]}
