map: grid
task:
  one_of:
    - Turn right at the next junction.
    - Take the first road on your right.
    - Hang a right at the lights.
ego: {speed: {between: [4, 9]}}
actors:
  # Guessing the turn is not enough.
  - is: a pedestrian
    kind: pedestrian
    ahead: {between: [36, 44]}
    lane: kerb
    facing: left
    behaviour:
      - wait: {ego_arrives_in: 2.2, ego_within: 7}
      - cross: {speed: 1.3, distance: 11}
traffic: {vehicles: 10}
success:
  - turns: [right]
  - obey_signals: true
timeout: 60
