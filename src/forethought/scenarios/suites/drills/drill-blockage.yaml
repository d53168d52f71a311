map: {one_of: [town-1, town-2, town-3, town-4, town-5, town-6, town-7, town-8]}
ego: {speed: {between: [3, 11]}, open_road: 90}
route: {length: 110}
actors:
  - one_of:
      - {is: a stalled lorry, ahead: {between: [35, 65]}, size: [6.5, 2.3, 2.9]}
      - {is: a fallen crate, ahead: {between: [35, 65]}, size: [0.8, 1.5, 0.6]}
      - {is: a bicycle rider, kind: bicycle, ahead: {between: [25, 45]}, offset: {between: [-0.5, 1]}, speed: {between: [1.5, 2.2]}}
  - {is: a maroon sedan, ahead: {between: [30, 70]}, lane: kerb}
script:
  - flow: {ahead: 100, lane: 1, speed: {between: [6, 11]}, gaps: [20, 25, 140], gap_spread: 30, length: 120, until: {seconds: {between: [2, 14]}}}
timeout: 45
