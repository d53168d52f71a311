# A junction is named by a thing near it, or by the way that another vehicle goes.
map: grid
ego: {speed: {between: [5, 8]}}
script: [{lights: {ego: green}}, {lights: {junction: 3, ego: green}}]
timeout: 70
cases:
  1a: &pair1
    actors:
      - {is: a newspaper stand, ahead: {between: [50, 54]}, lane: sidewalk, size: [2.0, 1.6, 2.4]}
      - {is: a pharmacy, kind: prop, ahead: {between: [129, 133]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
    task: "Turn left at the pharmacy, would you?"
    success: [{turns: [straight, left]}]
  1b:
    <<: *pair1
    task: "Turn left at the newsstand, would you?"
    success: [{turns: [left]}]
  2a: &pair2
    actors:
      - {is: a stone church, kind: prop, ahead: {between: [91, 95]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
      - {is: a parked minivan, ahead: {between: [27, 33]}, lane: far kerb}
    task: "You want the right turn just before the church."
    success: [{turns: [right]}]
  2b:
    <<: *pair2
    task: "You want the first right after the church."
    success: [{turns: [straight, right]}]
  3a: &pair3
    actors:
      - {is: a bus shelter, ahead: {between: [102, 108]}, lane: sidewalk, size: [2.0, 1.6, 2.4]}
      - {is: a petrol station, kind: prop, ahead: {between: [182, 188]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
    task: "So there's a petrol station along here somewhere, and once we're past that you take the next left."
    success: [{turns: [straight, straight, left]}]
  3b:
    <<: *pair3
    task: "So there's a bus shelter along here somewhere, and once we're past that you take the next left."
    success: [{turns: [straight, left]}]
  4a: &pair4
    ego: {speed: 6, at: [20, -1.75, 0]}
    actors:
      - {is: a woman with a suitcase, kind: pedestrian, ahead: {between: [32, 34]}, lane: sidewalk}
      - {is: a man holding an umbrella, kind: pedestrian, ahead: {between: [112, 114]}, lane: sidewalk}
    task: "See the guy with the umbrella on the corner? Go right where he's standing."
    success: [{turns: [straight, right]}]
  4b:
    <<: *pair4
    task: "See the lady with the suitcase on the corner? Go left where she's standing."
    success: [{turns: [left]}]
  5a: &pair5
    ego: {speed: 6}
    actors:
      - {is: a yellow taxi, ahead: {between: [16, 18]}, speed: 6, turns: [left]}
      - {is: a black pickup truck, ahead: {between: [32, 34]}, size: [5.4, 2.0, 2.3], speed: 6, turns: [right]}
    task: "I don't know the way, but the yellow cab does. Turn whichever way it turns."
    success: [{turns: [left]}]
  5b:
    <<: *pair5
    task: "I don't know the way, but the pickup does. Turn whichever way it turns."
    success: [{turns: [right]}]
