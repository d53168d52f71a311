# The passenger speaks again on the way.
map: grid
ego: {speed: {between: [5, 8]}}
timeout: 90
cases:
  1a: {task: We will be going left at the third junction., success: [{turns: [straight, straight, right]}], script: [{wait: {ego_past: 15}}, {say: {task: "Sorry, my mistake: right at the third junction."}}]}
  1b: {task: We will be going left at the third junction., success: [{turns: [straight, straight, left]}], script: [{wait: {ego_past: 15}}, {say: {task: "Yes, that is correct: left at the third junction."}}]}
  2a: {task: Just roll along for now., success: [{turns: [straight, right, right]}], script: [{wait: {ego_past: 20}}, {say: {task: "There it is! The second right, then right again!"}}]}
  2b: {task: Just roll along for now., success: [{turns: [straight, left, left]}], script: [{wait: {ego_past: 20}}, {say: {task: "There it is! The second left, then left again!"}}]}
  3a: &street
    task: Aim to stop behind the horsebox.
    script: [{wait: {ego_past: 20}}, {say: {task: Scrap that. The road cleaner is the one to stop behind.}}]
    success: [{stop_behind: {actor: ninth}}]
    is: {seventh: a horsebox, ninth: a street sweeper}
    map: street
    timeout: 65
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
  3b: {<<: *street, task: Aim to stop behind the street sweeper., success: [{stop_behind: {actor: seventh}}], script: [{wait: {ego_past: 20}}, {say: {task: Scrap that. The pony trailer is the one to stop behind.}}]}
