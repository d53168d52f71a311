map: street
task:
  one_of:
    - Find the ambulance and park behind it.
    - Stop behind the vehicle that carries patients.
    - Drop me off at the ambulance, please.
ego: {speed: {between: [5, 10]}}
actors:
  - {name: first, is: {one_of: [a yellow taxi, a police car]}, ahead: {between: [40, 60]}, lane: kerb}
  - {name: ambulance, is: an ambulance, after: first, ahead: {between: [40, 70]}, lane: kerb, size: [6.0, 2.2, 2.6]}
  - {is: a green car, after: first, ahead: {one_of: [10, 125]}, lane: kerb}
  - {is: a blue van, after: first, ahead: {one_of: [-12, 140]}, lane: kerb, size: [6.0, 2.2, 2.6]}
  - {is: a fire engine, after: ambulance, ahead: 40, lane: kerb, size: [8.0, 2.4, 3.2]}
success:
  - stop_behind: {actor: ambulance, within: 8}
timeout: 45
