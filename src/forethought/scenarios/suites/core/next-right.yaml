map: grid
task:
  one_of:
    - Turn right at the next junction.
    - Take the first road on your right.
    - Hang a right at the lights.
ego: {speed: {between: [4, 9]}}
traffic: {vehicles: 10}
success:
  - turns: [right]
  - obey_signals: true
timeout: 60
