# The gaps in oncoming traffic are too short from rest: hang back, and pass while still rolling.
map: street
ego: {speed: 10}
route: {length: 140}
actors:
  - {name: van, is: a stalled van, ahead: {between: [70, 90]}, size: [5.2, 2.2, 1.6]}
  - {after: van, ahead: 0, lane: kerb}
script:
  - flow: {ahead: 300, lane: 1, speed: {between: [8, 10]}, gaps: [25, 62], gap_spread: 6, length: 325}
timeout: 35
