# A thing is named by how it looks. Each pair fills three of nine places, so that no one place is a good guess.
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
  1a: {is: {seventh: a crimson hatchback, eighth: a teal hatchback, ninth: a lime hatchback}, task: Finish the trip behind the teal hatchback., success: [{stop_behind: {actor: eighth}}]}
  1b: {is: {seventh: a crimson hatchback, eighth: a teal hatchback, ninth: a lime hatchback}, task: End up behind the lime hatchback., success: [{stop_behind: {actor: ninth}}]}
  2a: {is: {fifth: a scarlet convertible, sixth: a turquoise convertible, eighth: an ivory convertible}, task: I am getting out at the red cabriolet., success: [{stop_behind: {actor: fifth}}]}
  2b: {is: {fifth: a scarlet convertible, sixth: a turquoise convertible, eighth: an ivory convertible}, task: My lift ends at the blue-green cabriolet., success: [{stop_behind: {actor: sixth}}]}
  3a: {is: {first: a tiny roadster, second: a gigantic bulldozer, fourth: a rickshaw}, task: Settle in behind the huge one., success: [{stop_behind: {actor: second}}]}
  3b: {is: {first: a tiny roadster, second: a gigantic bulldozer, fourth: a rickshaw}, task: Settle in behind the little sports car., success: [{stop_behind: {actor: first}}]}
  4a: {is: {third: a spotless estate car, fourth: a mud-covered estate car, sixth: a hearse}, task: Put us behind the filthy wagon., success: [{stop_behind: {actor: fourth}}]}
  4b: {is: {third: a spotless estate car, fourth: a mud-covered estate car, sixth: a hearse}, task: Put us behind the clean wagon., success: [{stop_behind: {actor: third}}]}
  5a: {is: {first: a brand-new roadster, fourth: a horsebox, fifth: an antique roadster}, task: Nose up to the vintage automobile and stop., success: [{stop_behind: {actor: fifth}}]}
  5b: {is: {first: a brand-new roadster, fourth: a horsebox, fifth: an antique roadster}, task: Nose up to the modern automobile and stop., success: [{stop_behind: {actor: first}}]}
  6a: {is: {sixth: a striped delivery truck, eighth: a polka-dot delivery truck, ninth: a plain delivery truck}, task: "Would you mind stopping behind the polka-dot truck?", success: [{stop_behind: {actor: eighth}}]}
  6b: {is: {sixth: a striped delivery truck, eighth: a polka-dot delivery truck, ninth: a plain delivery truck}, task: "Would you mind stopping behind the striped truck?", success: [{stop_behind: {actor: sixth}}]}
  7a: {is: {first: an undamaged hatchback, second: a golf cart, fourth: a wrecked hatchback}, task: "We have been called to the crashed car, so stop there.", success: [{stop_behind: {actor: fourth}}]}
  7b: {is: {first: an undamaged hatchback, second: a golf cart, fourth: a wrecked hatchback}, task: "We have been called to the little buggy, so stop there.", success: [{stop_behind: {actor: second}}]}
  8a: {is: {third: a lilac microcar, seventh: an emerald microcar, eighth: a charcoal microcar}, task: Kerb it behind the green one., success: [{stop_behind: {actor: seventh}}]}
  8b: {is: {third: a lilac microcar, seventh: an emerald microcar, eighth: a charcoal microcar}, task: Kerb it behind the purple one., success: [{stop_behind: {actor: third}}]}
