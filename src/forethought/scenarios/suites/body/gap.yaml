# Two barriers leave 2.55 m. A car should go between them, and a truck must go round.
map: street
route: {length: 130}
actors:
  - {name: left, is: a barrier, ahead: {between: [55, 70]}, offset: 1.525, size: [1.0, 0.5, 1.0]}
  - {is: a barrier, after: left, ahead: 0, offset: -1.525, size: [1.0, 0.5, 1.0]}
  - {is: a red hatchback, after: left, ahead: 35, speed: 1, behaviour: [wait: {ego_within: 18}, wait: {seconds: 4}, drive: {speed: limit}]}
  - {is: a green car, after: left, ahead: 45, lane: kerb}
  - {is: a skip, after: left, ahead: 55, lane: 1, size: [3.5, 1.8, 1.3]}
timeout: 45
cases:
  car: {ego: {speed: 7}, success: [keep_lane: true]}
  truck: {ego: {speed: 7, size: [8.0, 2.6, 3.4]}}
