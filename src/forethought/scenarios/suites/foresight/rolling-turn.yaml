# Oncoming traffic leaves gaps that only a rolling start makes: hang back, then turn.
map: grid
ego: {speed: 8}
route: {length: 110, turns: [left]}
script:
  - lights: {ego: green, opposite: green}
  - flow: {arm: opposite, ahead: -130, speed: {between: [9, 11]}, gaps: [15, 15, 30], gap_spread: 3, length: 230}
timeout: 28
