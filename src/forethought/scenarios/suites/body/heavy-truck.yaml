map: street
ego: {speed: 6, size: [9.0, 2.5, 3.4]}
route: {length: 190}
actors:
  - {name: first, is: a broken-down car, ahead: {between: [60, 70]}}
  - {is: a red hatchback, after: first, ahead: 70, speed: 1, behaviour: [wait: {ego_within: 45}, drive: {speed: 6}]}
  - {is: a green car, after: first, ahead: 0, lane: kerb}
  - {is: a skip, after: first, ahead: 105, lane: 1, size: [3.5, 1.8, 1.3]}
script:
  - fault: {engine: 0.7, brakes: 0.55}
timeout: 70
