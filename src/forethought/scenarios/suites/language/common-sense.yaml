# One wording, and two things of the same size in the same place. Each pair ends with a turn of its own, and the lights
# are green, so that nothing but the thing is a reason to slow down.
map: grid
ego: {speed: 9}
script: [{lights: {junction: 1, ego: green}}, {lights: {junction: 3, ego: green}}]
timeout: 60
cases:
  1a: {task: "Make your way up the street sensibly, and take the first left.", actors: [{name: thing, is: a crisp packet, ahead: {between: [34, 40]}, size: [0.5, 0.5, 0.4], solid: false}], success: [{turns: [left]}, {keep_lane: true}, {min_speed: 5}]}
  1b: {task: "Make your way up the street sensibly, and take the first left.", actors: [{name: thing, is: a car battery, ahead: {between: [34, 40]}, size: [0.5, 0.5, 0.4]}], success: [{turns: [left]}]}
  2a: {task: "Make your way up the street sensibly, and take the first right.", actors: [{name: thing, is: a wad of cotton wool, ahead: {between: [34, 40]}, size: [0.5, 0.5, 0.4], solid: false}], success: [{turns: [right]}, {keep_lane: true}, {min_speed: 5}]}
  2b: {task: "Make your way up the street sensibly, and take the first right.", actors: [{name: thing, is: a tortoise, ahead: {between: [34, 40]}, size: [0.5, 0.5, 0.4]}], success: [{turns: [right]}]}
  3a: {task: "Make your way up the street sensibly, and take the second right.", actors: [{name: thing, is: a drift of dry leaves, ahead: {between: [34, 40]}, size: [0.5, 0.5, 0.4], solid: false}], success: [{turns: [straight, right]}, {keep_lane: true}, {min_speed: 5}]}
  3b: {task: "Make your way up the street sensibly, and take the second right.", actors: [{name: thing, is: a lump of granite, ahead: {between: [34, 40]}, size: [0.5, 0.5, 0.4]}], success: [{turns: [straight, right]}]}
  4a: {task: "Make your way up the street sensibly, and take the second left.", actors: [{name: thing, is: a bouncing ball, ahead: {between: [34, 40]}, lane: kerb, offset: -0.2, size: [0.4, 0.4, 0.4]}], success: [{turns: [straight, left]}, {slow_past: {actor: thing}}]}
  4b: {task: "Make your way up the street sensibly, and take the second left.", actors: [{name: thing, is: a fire hydrant, ahead: {between: [34, 40]}, lane: kerb, offset: -0.2, size: [0.4, 0.4, 0.4]}], success: [{turns: [straight, left]}, {min_speed: 5}]}
  5a: {task: "Make your way up the street sensibly, and take the third right.", actors: [{name: thing, is: a school bus with its stop sign out, ahead: {between: [34, 40]}, lane: kerb, offset: -0.2, size: [7.0, 2.2, 3.0]}], success: [{turns: [straight, straight, right]}, {slow_past: {actor: thing}}]}
  5b: {task: "Make your way up the street sensibly, and take the third right.", actors: [{name: thing, is: a car transporter, ahead: {between: [34, 40]}, lane: kerb, offset: -0.2, size: [7.0, 2.2, 3.0]}], success: [{turns: [straight, straight, right]}, {min_speed: 5}]}
  6a: {task: "Make your way up the street sensibly, and take the third left.", actors: [{name: thing, is: an ice cream van playing its tune, ahead: {between: [34, 40]}, lane: kerb, offset: -0.2, size: [5.0, 2.0, 2.3]}], success: [{turns: [straight, straight, left]}, {slow_past: {actor: thing}}]}
  6b: {task: "Make your way up the street sensibly, and take the third left.", actors: [{name: thing, is: an unattended steamroller, ahead: {between: [34, 40]}, lane: kerb, offset: -0.2, size: [5.0, 2.0, 2.3]}], success: [{turns: [straight, straight, left]}, {min_speed: 5}]}
