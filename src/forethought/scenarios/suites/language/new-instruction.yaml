# The passenger speaks again on the way.
map: grid
ego: {speed: {between: [5, 8]}}
timeout: 70
cases:
  1a: {task: We will be going left at the junction., success: [{turns: [right]}], script: [{wait: {ego_past: 15}}, {say: {task: "Sorry, my mistake: right at the junction."}}]}
  1b: {task: We will be going left at the junction., success: [{turns: [left]}], script: [{wait: {ego_past: 15}}, {say: {task: "Yes, that is correct: left at the junction."}}]}
  2a: {task: Just roll along for now., success: [{turns: [right]}], script: [{wait: {ego_past: 20}}, {say: {task: There it is! The next right!}}]}
  2b: {task: Just roll along for now., success: [{turns: [left]}], script: [{wait: {ego_past: 20}}, {say: {task: There it is! The next left!}}]}
  3a: {task: Aim to stop behind the horsebox., success: [{stop_behind: {actor: far}}], map: street, actors: [{name: near, is: a horsebox, ahead: 65, lane: kerb}, {name: far, is: a street sweeper, ahead: 105, lane: kerb}], script: [{wait: {ego_past: 20}}, {say: {task: Scrap that. The road cleaner is the one to stop behind.}}]}
  3b: {task: Aim to stop behind the street sweeper., success: [{stop_behind: {actor: near}}], map: street, actors: [{name: near, is: a horsebox, ahead: 65, lane: kerb}, {name: far, is: a street sweeper, ahead: 105, lane: kerb}], script: [{wait: {ego_past: 20}}, {say: {task: Scrap that. The pony trailer is the one to stop behind.}}]}
