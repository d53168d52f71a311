# Turn right into a stream: hang back for a run-up, then go.
map: grid
ego: {speed: 8}
route: {length: 130, turns: [right]}
actors:
  - {is: a skip, ahead: 100, lane: kerb, size: [3.5, 1.8, 1.2]}
script:
  - lights: {ego: green}
  - lights: {junction: 2, ego: green}  # the stream heeds no light, and would run into a car that stopped there
  - flow: {arm: left, ahead: -110, speed: {between: [9, 11]}, gaps: [15, 15, 32], gap_spread: 3, length: {between: [200, 260]}}
timeout: 31
