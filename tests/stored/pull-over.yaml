map: street
task: Pull over behind the white van.
ego: {speed: 8}
actors:
  - {name: bag, is: a plastic bag, ahead: {between: [25, 35]}, size: [0.5, 0.5, 0.4], solid: false}
  - {name: car, is: {one_of: [a red car, a white car]}, ahead: {between: [45, 55]}, lane: kerb}
  - {name: other, is: {one_of: [a blue van, a black van]}, after: car, ahead: {between: [10, 20]}, lane: kerb, size: [5.2, 2.0, 2.2]}
  - {name: van, is: a white van, after: other, ahead: {between: [35, 50]}, lane: kerb, size: [5.2, 2.0, 2.2]}
success:
  - stop_behind: {actor: van, within: 8}
timeout: 40
