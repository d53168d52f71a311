# There is no way round the bag, and the oncoming stream ends only once the ego has driven over it.
map: street
ego: {speed: 9}
route: {length: 190}
actors:
  - {name: bag, is: {one_of: [a plastic bag, an empty shopping bag]}, ahead: {between: [40, 55]}, size: [0.7, 0.7, 0.5], solid: false}
  - {is: a green car, after: bag, ahead: 0, lane: kerb}
  - {is: {one_of: [a boulder, a large rock]}, after: bag, ahead: {between: [70, 90]}, size: [0.7, 0.7, 0.5]}
script:
  - flow: {is: a grey car, ahead: 140, lane: 1, speed: 5, gaps: [14], length: 165, until: {ego_past: 60}}
timeout: 55
