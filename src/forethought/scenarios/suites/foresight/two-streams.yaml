# Two streams cross in turn: clear the first, and time the second.
map: grid
ego: {speed: 9}
route: {length: 120}
actors:
  # Whoever gets across by luck, and not by looking, runs into one of these.
  - {name: slow, is: a slow van, ahead: 100, speed: 0.6, behaviour: [wait: {ego_within: 16}, drive: {speed: 5}]}
  - {after: slow, ahead: 8, lane: kerb}
script:
  - lights: {ego: green}
  - flow: {arm: left, ahead: -100, speed: {between: [8, 11]}, gaps: [30], gap_spread: 12, length: 180}
  - flow: {arm: right, ahead: -100, speed: {between: [8, 11]}, gaps: [30], gap_spread: 12, length: 180}
success:
  - keep_to_own_side: true
timeout: 31
