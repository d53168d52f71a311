# Two streams cross in turn: clear the first, and time the second.
map: grid
ego: {speed: 9}
route: {length: 110}
script:
  - lights: {ego: green}
  - flow: {arm: left, ahead: -100, speed: {between: [8, 11]}, gaps: [30], gap_spread: 12, length: 180}
  - flow: {arm: right, ahead: -100, speed: {between: [8, 11]}, gaps: [30], gap_spread: 12, length: 180}
timeout: 28
