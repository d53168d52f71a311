# The bag is wide enough to force an agent that avoids everything into the oncoming stream.
map: street
ego: {speed: 9}
route: {length: 190}
actors:
  - {name: bag, is: {one_of: [a plastic bag, an empty shopping bag]}, ahead: {between: [40, 55]}, size: [0.7, 0.7, 0.5], solid: false}
  - {is: {one_of: [a boulder, a large rock]}, after: bag, ahead: {between: [70, 90]}, size: [0.7, 0.7, 0.5]}
script:
  - flow: {is: a grey car, ahead: 140, lane: 1, speed: 5, gaps: [22], length: 165, until: {ego_past: 60}}
timeout: 55
