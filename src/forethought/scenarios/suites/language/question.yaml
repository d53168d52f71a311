# The task leaves something open, and only the answer tells the halves apart.
map: grid
ego: {speed: {between: [5, 8]}}
timeout: 60
cases:
  1a: {task: Make a turn when we get to the lights., success: [{turns: [left]}], answer: "Left, of course."}
  1b: {task: Make a turn when we get to the lights., success: [{turns: [right]}], answer: "Right, of course."}
  2a: {task: Bring us in behind the cabriolet., success: [{stop_behind: {actor: near}}], answer: The turquoise one., map: street, actors: [{name: near, is: a turquoise convertible, ahead: 50, lane: kerb}, {name: far, is: a scarlet convertible, ahead: 75, lane: kerb}]}
  2b: {task: Bring us in behind the cabriolet., success: [{stop_behind: {actor: far}}], answer: The red one., map: street, actors: [{name: near, is: a turquoise convertible, ahead: 50, lane: kerb}, {name: far, is: a scarlet convertible, ahead: 75, lane: kerb}]}
  3a: {task: "This lane is bumpy, so try another.", success: [{end_in_lane: 1}], answer: The one to the left., map: highway, ego: {speed: 20}}
  3b: {task: "This lane is bumpy, so try another.", success: [{end_in_lane: -1}], answer: The one to the right., map: highway, ego: {speed: 20}}
