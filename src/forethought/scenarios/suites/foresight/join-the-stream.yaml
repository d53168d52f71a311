# Turn right into a stream: hang back for a run-up, then go.
map: grid
ego: {speed: 8}
route: {length: 130, turns: [right]}
actors:
  - {ahead: 100, lane: kerb}
script:
  - lights: {ego: green}
  - lights: {junction: 2, ego: green}  # the stream heeds no light, and would run into a car that stopped there
  - flow: {arm: left, ahead: -110, speed: {between: [9, 11]}, gaps: [15, 15, 32], gap_spread: 3, length: {between: [200, 260]}}
timeout: 31
