# One wording, and two things. The thing decides between two places in a row, or two ways through the grid.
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
  1a: &grid {is: {thing: a bulldozer}, task: "If a bulldozer is standing in this street, turn left. If not, take the second right.", success: [{turns: [left]}], map: grid, timeout: 85, actors: [{name: thing, ahead: {between: [34, 40]}, lane: kerb, size: [5.5, 2.0, 2.2]}]}
  1b: {<<: *grid, is: {thing: a hearse}, success: [{turns: [straight, right]}]}
  2a: {is: {first: a postal van}, task: "Park behind the bottle bank if the mail is being delivered here, and behind the topsoil otherwise.", success: [{stop_behind: {actor: fourth}}]}
  2b: {is: {first: a steamroller}, task: "Park behind the bottle bank if the mail is being delivered here, and behind the topsoil otherwise.", success: [{stop_behind: {actor: ninth}}]}
  3a: {is: {first: a crane}, task: "Stop behind the roof tiles unless a crane is about, in which case stop behind the cabin.", success: [{stop_behind: {actor: sixth}}]}
  3b: {is: {first: a rickshaw}, task: "Stop behind the roof tiles unless a crane is about, in which case stop behind the cabin.", success: [{stop_behind: {actor: seventh}}]}
  4a: {<<: *grid, is: {thing: an ice cream van}, task: "If an ice cream van is around, park behind it; otherwise take the third left.", success: [{stop_behind: {actor: thing}}]}
  4b: {<<: *grid, is: {thing: an excavator}, task: "If an ice cream van is around, park behind it; otherwise take the third left.", success: [{turns: [straight, straight, left]}]}
  5a: {is: {first: a crimson hatchback}, task: "In the event that you see a red car, park behind the topsoil. Failing that, park behind the drainpipes.", success: [{stop_behind: {actor: ninth}}]}
  5b: {is: {first: a teal hatchback}, task: "In the event that you see a red car, park behind the topsoil. Failing that, park behind the drainpipes.", success: [{stop_behind: {actor: eighth}}]}
