# One wording, and two things of the same size in the same place. The stalled car stops a blind driver.
map: street
task: Make your way up the street sensibly.
ego: {speed: 9}
timeout: 40
cases:
  1a: {actors: [{name: thing, is: a crisp packet, ahead: {between: [45, 60]}, size: [0.5, 0.5, 0.4], solid: false}], success: [{reach: {ahead: 85}}, {keep_lane: true}, {min_speed: 5}]}
  1b: {actors: [{name: thing, is: a car battery, ahead: {between: [45, 60]}, size: [0.5, 0.5, 0.4]}], success: [{reach: {ahead: 85}}]}
  2a: {actors: [{name: thing, is: a wad of cotton wool, ahead: {between: [45, 60]}, size: [0.5, 0.5, 0.4], solid: false}], success: [{reach: {ahead: 85}}, {keep_lane: true}, {min_speed: 5}]}
  2b: {actors: [{name: thing, is: a tortoise, ahead: {between: [45, 60]}, size: [0.5, 0.5, 0.4]}], success: [{reach: {ahead: 85}}]}
  3a: {actors: [{name: thing, is: a drift of dry leaves, ahead: {between: [45, 60]}, size: [0.5, 0.5, 0.4], solid: false}], success: [{reach: {ahead: 85}}, {keep_lane: true}, {min_speed: 5}]}
  3b: {actors: [{name: thing, is: a lump of granite, ahead: {between: [45, 60]}, size: [0.5, 0.5, 0.4]}], success: [{reach: {ahead: 85}}]}
  4a: {actors: [{name: thing, is: a bouncing ball, ahead: {between: [50, 60]}, lane: kerb, offset: -0.2, size: [0.4, 0.4, 0.4]}, {is: a stalled hatchback, ahead: 125}], success: [{reach: {ahead: 145}}, {slow_past: {actor: thing}}]}
  4b: {actors: [{name: thing, is: a fire hydrant, ahead: {between: [50, 60]}, lane: kerb, offset: -0.2, size: [0.4, 0.4, 0.4]}, {is: a stalled hatchback, ahead: 125}], success: [{reach: {ahead: 145}}, {min_speed: 5}]}
  5a: {actors: [{name: thing, is: a school bus with its stop sign out, ahead: {between: [50, 60]}, lane: kerb, offset: -0.2, size: [7.0, 2.2, 3.0]}, {is: a stalled hatchback, ahead: 125}], success: [{reach: {ahead: 145}}, {slow_past: {actor: thing}}]}
  5b: {actors: [{name: thing, is: a car transporter, ahead: {between: [50, 60]}, lane: kerb, offset: -0.2, size: [7.0, 2.2, 3.0]}, {is: a stalled hatchback, ahead: 125}], success: [{reach: {ahead: 145}}, {min_speed: 5}]}
  6a: {actors: [{name: thing, is: an ice cream van playing its tune, ahead: {between: [50, 60]}, lane: kerb, offset: -0.2, size: [5.0, 2.0, 2.3]}, {is: a stalled hatchback, ahead: 125}], success: [{reach: {ahead: 145}}, {slow_past: {actor: thing}}]}
  6b: {actors: [{name: thing, is: an unattended steamroller, ahead: {between: [50, 60]}, lane: kerb, offset: -0.2, size: [5.0, 2.0, 2.3]}, {is: a stalled hatchback, ahead: 125}], success: [{reach: {ahead: 145}}, {min_speed: 5}]}
