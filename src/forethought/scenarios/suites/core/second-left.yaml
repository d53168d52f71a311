map: grid
task:
  one_of:
    - Take the second left.
    - Go straight through the first junction, then turn left.
    - Turn left at the second intersection.
ego: {speed: {between: [4, 9]}}
traffic: {vehicles: 10}
success:
  - turns: [straight, left]
  - obey_signals: true
timeout: 90
