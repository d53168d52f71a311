map: street
ego: {speed: 10}
route: {length: 130}
actors:
  - {name: van, is: a delivery van, ahead: {between: [55, 80]}, lane: kerb, size: [5.6, 2.1, 2.5]}
  - is: a pedestrian
    kind: pedestrian
    after: van
    ahead: 3.6
    lane: kerb
    offset: -0.4
    facing: left
    behaviour:
      - wait: {ego_arrives_in: {between: [1.9, 2.2]}, ego_within: 7}
      - cross: {speed: {between: [1.5, 1.8]}, distance: 12}
timeout: 35
