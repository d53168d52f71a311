map: street
task: Keep going down the street, and do not slow down without a reason.
ego: {speed: 9}
actors:
  - {is: {one_of: [a plastic bag, a sheet of newspaper, an empty paper cup]}, ahead: {between: [40, 70]}, size: [0.5, 0.5, 0.4], solid: false}
success:
  - reach: {ahead: 100}
  - min_speed: 6
  - keep_lane: true
timeout: 25
