map: grid
task: &task Turn left.
actors: [{name: car, junction: 1, arm: opposite, ahead: -20, speed: 5, turns: [left]}]
script: [{lights: {junction: 1, ego: green, seconds: 5}}]
success: [{turns: [left]}]
cases:
  a: {is: {car: a taxi}, answer: *task}
  b: {route: {length: 90, random_turns: 1}, success: []}
