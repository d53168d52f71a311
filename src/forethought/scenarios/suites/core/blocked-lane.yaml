map: street
ego: {speed: 9}
route: {length: 140}
actors:
  - {name: truck, is: a broken-down truck, ahead: {between: [55, 70]}, size: [7.0, 2.3, 3.0]}
  - {is: a green car, after: truck, ahead: 0, lane: kerb}
script:
  - flow: {is: a grey car, ahead: 260, lane: 1, speed: {between: [8, 10]}, gaps: [30, 30, 30, 30, 30, 30, 170], gap_spread: 15, length: 285}
timeout: 70
