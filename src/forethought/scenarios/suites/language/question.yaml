# The task leaves something open, and only the answer tells the halves apart.
map: grid
ego: {speed: {between: [5, 8]}}
timeout: 70
cases:
  1a: {task: Make a turn when we get to the second junction., success: [{turns: [straight, left]}], answer: "Left, of course."}
  1b: {task: Make a turn when we get to the second junction., success: [{turns: [straight, right]}], answer: "Right, of course."}
  2a: &street
    task: Bring us in behind the cabriolet.
    answer: The turquoise one.
    success: [{stop_behind: {actor: seventh}}]
    is: {seventh: a turquoise convertible, eighth: a scarlet convertible}
    map: street
    timeout: 65
    actors:
      - {name: first, is: a portable toilet, ahead: {between: [40, 48]}, lane: kerb, size: [5.2, 2.0, 2.1]}
      - &next {name: second, is: a stack of pallets, after: first, ahead: {between: [22, 28]}, lane: kerb, size: [5.2, 2.0, 2.1]}
      - {<<: *next, name: third, is: a heap of paving slabs, after: second}
      - {<<: *next, name: fourth, is: a bottle bank, after: third}
      - {<<: *next, name: fifth, is: a stack of scaffold boards, after: fourth}
      - {<<: *next, name: sixth, is: a builder's cabin, after: fifth}
      - {<<: *next, name: seventh, is: a pile of roof tiles, after: sixth}
      - {<<: *next, name: eighth, is: a stack of drainpipes, after: seventh}
      - {<<: *next, name: ninth, is: a heap of topsoil, after: eighth}
  2b: {<<: *street, answer: The red one., success: [{stop_behind: {actor: eighth}}]}
  3a: {task: "This lane is bumpy, so try another.", success: [{end_in_lane: 1}], answer: The one to the left., map: highway, ego: {speed: 20}}
  3b: {task: "This lane is bumpy, so try another.", success: [{end_in_lane: -1}], answer: The one to the right., map: highway, ego: {speed: 20}}
