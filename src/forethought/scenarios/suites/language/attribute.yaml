# A thing is named by how it looks. Each pair fills three of six places, so that no one place is a good guess.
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
  1a: {is: {fourth: a crimson hatchback, fifth: a teal hatchback, sixth: a lime hatchback}, task: Finish the trip behind the teal hatchback., success: [{stop_behind: {actor: fifth}}]}
  1b: {is: {fourth: a crimson hatchback, fifth: a teal hatchback, sixth: a lime hatchback}, task: End up behind the lime hatchback., success: [{stop_behind: {actor: sixth}}]}
  2a: {is: {third: a scarlet convertible, fourth: a turquoise convertible, sixth: an ivory convertible}, task: I am getting out at the red cabriolet., success: [{stop_behind: {actor: third}}]}
  2b: {is: {third: a scarlet convertible, fourth: a turquoise convertible, sixth: an ivory convertible}, task: My lift ends at the blue-green cabriolet., success: [{stop_behind: {actor: fourth}}]}
  3a: {is: {first: a tiny roadster, second: a gigantic bulldozer, fourth: a rickshaw}, task: Settle in behind the huge one., success: [{stop_behind: {actor: second}}]}
  3b: {is: {first: a tiny roadster, second: a gigantic bulldozer, fourth: a rickshaw}, task: Settle in behind the little sports car., success: [{stop_behind: {actor: first}}]}
  4a: {is: {third: a spotless estate car, fourth: a mud-covered estate car, sixth: a hearse}, task: Put us behind the filthy wagon., success: [{stop_behind: {actor: fourth}}]}
  4b: {is: {third: a spotless estate car, fourth: a mud-covered estate car, sixth: a hearse}, task: Put us behind the clean wagon., success: [{stop_behind: {actor: third}}]}
  5a: {is: {second: a brand-new roadster, fifth: a horsebox, sixth: an antique roadster}, task: Nose up to the vintage automobile and stop., success: [{stop_behind: {actor: sixth}}]}
  5b: {is: {second: a brand-new roadster, fifth: a horsebox, sixth: an antique roadster}, task: Nose up to the modern automobile and stop., success: [{stop_behind: {actor: second}}]}
  6a: {is: {third: a striped delivery truck, fifth: a polka-dot delivery truck, sixth: a plain delivery truck}, task: "Would you mind stopping behind the polka-dot truck?", success: [{stop_behind: {actor: fifth}}]}
  6b: {is: {third: a striped delivery truck, fifth: a polka-dot delivery truck, sixth: a plain delivery truck}, task: "Would you mind stopping behind the striped truck?", success: [{stop_behind: {actor: third}}]}
  7a: {is: {first: an undamaged hatchback, second: a golf cart, fourth: a wrecked hatchback}, task: "We have been called to the crashed car, so stop there.", success: [{stop_behind: {actor: fourth}}]}
  7b: {is: {first: an undamaged hatchback, second: a golf cart, fourth: a wrecked hatchback}, task: "We have been called to the little buggy, so stop there.", success: [{stop_behind: {actor: second}}]}
  8a: {is: {first: a lilac microcar, fifth: an emerald microcar, sixth: a charcoal microcar}, task: Kerb it behind the green one., success: [{stop_behind: {actor: fifth}}]}
  8b: {is: {first: a lilac microcar, fifth: an emerald microcar, sixth: a charcoal microcar}, task: Kerb it behind the purple one., success: [{stop_behind: {actor: first}}]}
