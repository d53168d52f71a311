# Cross traffic never stops, and its gaps suit only a car that arrives rolling: ease off first, then go.
map: grid
ego: {speed: 9}
route: {length: 120}
actors:
  # Whoever gets across by luck, and not by looking, runs into one of these.
  - {name: slow, is: a slow van, ahead: 100, speed: 0.6, behaviour: [wait: {ego_within: 16}, drive: {speed: 5}]}
  - {after: slow, ahead: 8, lane: kerb}
script:
  - lights: {ego: green}
  - flow: {arm: left, ahead: -100, speed: {between: [9, 12]}, gaps: [13, 13, 13, 26], length: 180}
success:
  - keep_to_own_side: true
timeout: 28
