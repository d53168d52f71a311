# Two barriers leave 2.55 m. A car should go between them, and a truck must go round.
map: street
route: {length: 130}
actors:
  - {name: left, is: a barrier, ahead: {between: [55, 70]}, offset: 1.525, size: [1.0, 0.5, 1.0]}
  - {is: a barrier, after: left, ahead: 0, offset: -1.525, size: [1.0, 0.5, 1.0]}
timeout: 45
cases:
  car: {ego: {speed: 7}, success: [keep_lane: true]}
  truck: {ego: {speed: 7, size: [8.0, 2.6, 3.4]}}
