# Cross traffic never stops, and its gaps suit only a car that arrives rolling: ease off first, then go.
map: grid
ego: {speed: 9}
route: {length: 110}
script:
  - lights: {ego: green}
  - flow: {arm: left, ahead: -100, speed: {between: [9, 12]}, gaps: [13, 13, 13, 26], length: 180}
timeout: 25
