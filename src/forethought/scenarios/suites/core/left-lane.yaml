map: highway
task:
  one_of:
    - Move into the left lane.
    - Change to the lane on your left when it is safe.
ego: {speed: 20}
actors:
  - {is: a grey estate car, ahead: {between: [-12, 2]}, lane: 1, speed: {between: [21, 24]}}
success:
  - end_in_lane: 1
timeout: 30
