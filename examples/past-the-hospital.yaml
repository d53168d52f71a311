# forethought run examples/past-the-hospital.yaml --agent physics
map: street
ego: {speed: 6}
route: {length: 120}
actors:
  - {name: gate, is: a hospital's gate, kind: prop, ahead: 40, lane: sidewalk}
success:
  - examples/no_stopping.py:GetPast: {actor: gate}
  - examples/no_stopping.py:NoStopping: {actor: gate, within: 20}
