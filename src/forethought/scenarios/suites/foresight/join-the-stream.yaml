# Turn right into a stream: hang back for a run-up, then go.
map: grid
ego: {speed: 8}
route: {length: 120, turns: [right]}
script:
  - lights: {ego: green}
  - flow: {arm: left, ahead: -110, speed: {between: [9, 11]}, gaps: [15, 15, 32], gap_spread: 3, length: 200}
timeout: 30
