# forethought run examples/weaving-cyclist.yaml --agent physics
map: street
ego: {speed: 6}
route: {length: 90}
actors:
  - name: cyclist
    is: a cyclist
    kind: bicycle
    ahead: 25
    speed: 6
    behaviour:
      - examples/weave.py:Weave: {metres: 0.8}
