# Pass one obstacle, tuck in for oncoming traffic, and pass the next.
map: street
ego: {speed: 9}
route: {length: 150}
actors:
  - {name: a, ahead: 50}
  - {after: a, ahead: 0, lane: kerb}
  - {name: b, after: a, ahead: {between: [30, 42]}}
  - {after: b, ahead: 0, lane: kerb}
script:
  - flow: {ahead: 300, lane: 1, speed: {between: [8, 10]}, gaps: [85], gap_spread: 15, length: 325}
timeout: 45
