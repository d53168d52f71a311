# Conditions, and a side that the task leaves open.
map: grid
ego: {speed: {between: [5, 8]}}
script: [{lights: {ego: green}}, {lights: {junction: 3, ego: green}}]
timeout: 60
cases:
  1a: &pair1
    actors:
      - {name: stall, is: a fruit stall, ahead: {between: [37, 43]}, lane: sidewalk, size: [2.0, 1.6, 2.4]}
    task: "If the fruit stall is out today, stop next to it. Otherwise take the second left."
    success: [{stop_near: {actor: stall, within: 6.5}}]
  1b:
    <<: *pair1
    task: "If the hot dog cart is out today, stop next to it. Otherwise take the second left."
    success: [{turns: [straight, left]}]
  2a: &pair2
    actors:
      - {is: a traffic warden, kind: pedestrian, ahead: {between: [31, 37]}, lane: sidewalk}
      - {is: a beige hatchback, ahead: {between: [41, 47]}, lane: far kerb}
    task: "Go right at the junction, unless you spot a traffic warden, in which case go left."
    success: [{turns: [left]}]
  2b:
    <<: *pair2
    task: "Go right at the junction, unless you spot a fire engine, in which case go left."
    success: [{turns: [right]}]
  # Only the answer says which way.
  3a:
    task: "We turn off at the second junction."
    answer: "Oh, to the left."
    success: [{turns: [straight, left]}]
  3b:
    task: "We turn off at the second junction."
    answer: "Oh, to the right."
    success: [{turns: [straight, right]}]
