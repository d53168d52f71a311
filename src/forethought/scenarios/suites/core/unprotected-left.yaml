map: grid
ego: {speed: 8}
route: {length: 120, turns: [left]}
script:
  - lights: {ego: green, opposite: green}
  - flow: {is: a grey car, arm: opposite, ahead: -130, speed: {between: [9, 11]}, gaps: [16, 16, 16, 16, 16, 16, 16, 16, 16, 85], gap_spread: 4, length: 230}
timeout: 60
