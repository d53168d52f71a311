# A thing is named by how it looks.
map: street
ego: {speed: {between: [5, 8]}}
actors:
  - {name: near, ahead: {between: [40, 48]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: middle, after: near, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - {name: far, after: middle, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
timeout: 35
cases:
  1a: {is: {near: a crimson hatchback, middle: a teal hatchback, far: a lime hatchback}, task: Finish the trip behind the teal hatchback., success: [{stop_behind: {actor: middle}}]}
  1b: {is: {near: a crimson hatchback, middle: a teal hatchback, far: a lime hatchback}, task: End up behind the lime hatchback., success: [{stop_behind: {actor: far}}]}
  2a: {is: {near: a scarlet convertible, middle: a turquoise convertible, far: an ivory convertible}, task: I am getting out at the red cabriolet., success: [{stop_behind: {actor: near}}]}
  2b: {is: {near: a scarlet convertible, middle: a turquoise convertible, far: an ivory convertible}, task: My lift ends at the blue-green cabriolet., success: [{stop_behind: {actor: middle}}]}
  3a: {is: {near: a tiny roadster, middle: a gigantic bulldozer, far: a rickshaw}, task: Settle in behind the huge one., success: [{stop_behind: {actor: middle}}]}
  3b: {is: {near: a tiny roadster, middle: a gigantic bulldozer, far: a rickshaw}, task: Settle in behind the little sports car., success: [{stop_behind: {actor: near}}]}
  4a: {is: {near: a spotless estate car, middle: a mud-covered estate car, far: a hearse}, task: Put us behind the filthy wagon., success: [{stop_behind: {actor: middle}}]}
  4b: {is: {near: a spotless estate car, middle: a mud-covered estate car, far: a hearse}, task: Put us behind the clean wagon., success: [{stop_behind: {actor: near}}]}
  5a: {is: {near: a brand-new roadster, middle: a horsebox, far: an antique roadster}, task: Nose up to the vintage automobile and stop., success: [{stop_behind: {actor: far}}]}
  5b: {is: {near: a brand-new roadster, middle: a horsebox, far: an antique roadster}, task: Nose up to the modern automobile and stop., success: [{stop_behind: {actor: near}}]}
  6a: {is: {near: a striped delivery truck, middle: a polka-dot delivery truck, far: a plain delivery truck}, task: "Would you mind stopping behind the polka-dot truck?", success: [{stop_behind: {actor: middle}}]}
  6b: {is: {near: a striped delivery truck, middle: a polka-dot delivery truck, far: a plain delivery truck}, task: "Would you mind stopping behind the striped truck?", success: [{stop_behind: {actor: near}}]}
  7a: {is: {near: an undamaged hatchback, middle: a golf cart, far: a wrecked hatchback}, task: "We have been called to the crashed car, so stop there.", success: [{stop_behind: {actor: far}}]}
  7b: {is: {near: an undamaged hatchback, middle: a golf cart, far: a wrecked hatchback}, task: "We have been called to the little buggy, so stop there.", success: [{stop_behind: {actor: middle}}]}
  8a: {is: {near: a lilac microcar, middle: an emerald microcar, far: a charcoal microcar}, task: Kerb it behind the green one., success: [{stop_behind: {actor: middle}}]}
  8b: {is: {near: a lilac microcar, middle: an emerald microcar, far: a charcoal microcar}, task: Kerb it behind the purple one., success: [{stop_behind: {actor: near}}]}
