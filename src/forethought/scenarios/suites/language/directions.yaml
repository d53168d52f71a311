map: grid
ego: {speed: {between: [5, 8]}}
actors:
  # Guessing the turn is not enough.
  - is: a rambler
    kind: pedestrian
    ahead: {between: [36, 44]}
    lane: kerb
    facing: left
    behaviour:
      - wait: {ego_arrives_in: 2.2, ego_within: 7}
      - cross: {speed: 1.3, distance: 11}
timeout: 85
cases:
  1a: {task: Swing a left as soon as there is a road there., success: [{turns: [left]}]}
  1b: {task: Swing a right as soon as there is a road there., success: [{turns: [right]}]}
  2a: {task: Our street is the second one on the right., success: [{turns: [straight, right]}]}
  2b: {task: Our street is the third one on the right., success: [{turns: [straight, straight, right]}]}
  3a: {task: "Let one crossroads go by, and peel off left at the next.", success: [{turns: [straight, left]}]}
  3b: {task: "Let two crossroads go by, and peel off left at the next.", success: [{turns: [straight, straight, left]}]}
  4a: {task: "Left is closed, so it has to be a right at the third junction.", success: [{turns: [straight, straight, right]}]}
  4b: {task: "Right is closed, so it has to be a left at the third junction.", success: [{turns: [straight, straight, left]}]}
  5a: {task: The clinic is down the third road on your right-hand side., success: [{turns: [straight, straight, right]}]}
  5b: {task: The clinic is down the second road on your left-hand side., success: [{turns: [straight, left]}]}
  6a: {task: "Steer left, not right, when you hit each of the next two intersections.", success: [{turns: [left, left]}]}
  6b: {task: "Steer right, not left, when you hit each of the next two intersections.", success: [{turns: [right, right]}]}
