# A junction is named by count, kind or distance. The lights are held green, to keep the drives short.
map: grid
ego: {speed: {between: [5, 8]}}
script: [{lights: {ego: green}}, {lights: {junction: 3, ego: green}}]
timeout: 70
cases:
  1a:
    task: "Go straight across this one, and then it's a left."
    success: [{turns: [straight, left]}]
  1b:
    task: "It's a left at this one, and then go straight across the next."
    success: [{turns: [left, straight]}]
  2a:
    task: "My sister lives down the third street on the left, so that's where we're headed."
    success: [{turns: [straight, straight, left]}]
  2b:
    task: "My sister's moved, did I tell you? Anyway, 2nd street on the right."
    success: [{turns: [straight, right]}]
  # The first junction has no lights.
  3a: &pair3
    ego: {speed: 6, at: [95, -1.75, 0]}
    script: [{lights: {junction: 2, ego: green}}]
    task: "When you get to the traffic lights, hang a right."
    success: [{turns: [straight, right]}]
  3b:
    <<: *pair3
    task: "Don't go as far as the traffic lights, hang a right at this corner coming up."
    success: [{turns: [right]}]
  # A crossroads, and then a T.
  4a: &pair4
    map: town-4
    ego: {speed: 6, at: [277.79, 355.32, 1.51]}
    script: [{lights: {ego: green}}]
    task: "Take this road all the way to where it ends and go left there."
    success: [{turns: [straight, left]}]
  4b:
    <<: *pair4
    task: "At the T-junction we need to make a right, if I remember correctly."
    success: [{turns: [straight, right]}]
  5a:
    task: "In roughly 500 feet, kindly make a left turn."
    success: [{turns: [straight, left]}]
  5b:
    task: "left in abt 250 yards pls"
    success: [{turns: [straight, straight, left]}]
  6a: &pair6
    map: street
    ego: {speed: 5, at: [100, -1.75, 0]}
    script: []
    timeout: 50
    task: "Oh no, I've left my wallet on the kitchen table. Turn around, we have to go back."
    success: [{turns: [back]}]
  6b:
    <<: *pair6
    task: "Oh no, where's my wallet? Pull in to the side while I look for it."
    success: [{pull_over: true}]
