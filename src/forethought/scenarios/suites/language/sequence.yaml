# The same steps in another order, or with another end. In 4b the light is green and the time is too short to reach
# another, so that no light gives the halt away.
map: grid
ego: {speed: {between: [5, 8]}}
actors:
  - {name: thing, is: a milk float, ahead: 38, lane: kerb}
timeout: 90
cases:
  1a: {task: "A left to start with, followed by a right.", success: [{turns: [left, right]}]}
  1b: {task: "A right to start with, followed by a left.", success: [{turns: [right, left]}]}
  2a: {task: "Hang a left, but not before you have made a right at the second junction.", success: [{turns: [straight, right, left]}]}
  2b: {task: "Hang a left at the second junction, and once that is done make a right.", success: [{turns: [straight, left, right]}]}
  3a: {task: Pause behind the milk float and then head off to the left at the second junction., success: [{in_order: [{stop_behind: {actor: thing}}, {turns: [straight, left]}]}]}
  3b: {task: Pause behind the milk float and then head off to the right at the second junction., success: [{in_order: [{stop_behind: {actor: thing}}, {turns: [straight, right]}]}]}
  4a: {task: "Round the next corner to the right, and then cut the engine and stop.", success: [{in_order: [{turns: [right]}, {halt: true}]}]}
  4b: {task: "Stop for a moment, and then round the next corner to the right.", success: [{in_order: [{halt: true}, {turns: [right]}]}], script: [{lights: {ego: green}}], timeout: 33}
  5a: {task: "Before turning left, call in behind the dairy vehicle.", success: [{in_order: [{stop_behind: {actor: thing}}, {turns: [left]}]}]}
  5b: {task: "Never mind the dairy vehicle, just turn left.", success: [{turns: [left]}]}
  6a: {task: Right at the lights. Then right again., success: [{turns: [right, right]}]}
  6b: {task: Right at the lights. Then a left., success: [{turns: [right, left]}]}
