# Stops that name no thing, and reversing.
map: street
ego: {speed: {between: [5, 8]}}
timeout: 45
cases:
  1a:
    task: "Whoa, stop! Right here in the road, I think I dropped my phone out the window."
    success: [{stop_at: {ahead: 15, within: 18}}, {keep_lane: true}]
  1b:
    task: "This'll do nicely, thanks. Just let me out at the curb."
    success: [{pull_over: true}, {stop_at: {ahead: 35, within: 38}}]
  # The hedge and the wall are within reach only from the parking lane on their side.
  2a: &pair2
    ego: {speed: 5}
    actors:
      - {name: hedge, is: a long hedge, kind: prop, ahead: 36, lane: far sidewalk, offset: 1.2, size: [60, 0.6, 1.2]}
      - {name: wall, is: a garden wall, kind: prop, ahead: 36, lane: sidewalk, offset: -1.2, size: [60, 0.6, 1.2]}
    task: "Park up on the left-hand side of the street, please, it's nearer my door."
    success: [{stop_near: {actor: hedge, within: 3.8}}, {keep_to_own_side: false}]
  2b:
    <<: *pair2
    task: "Park up on the right-hand side of the street, please, it's nearer my door."
    success: [{stop_near: {actor: wall, within: 3.8}}]
  3a:
    task: "Please bring the vehicle to a standstill 75 metres from here."
    success: [{stop_at: {ahead: 75, within: 8}}]
  3b:
    task: "Please bring the vehicle to a standstill 150 feet from here."
    success: [{stop_at: {ahead: 46, within: 7}}]
  4a: &pair4
    timeout: 55
    task: "It's about a hundred and twenty yards further on, so pull over once we've done that much."
    success: [{stop_at: {ahead: 122, within: 24, kerb: true}}]
  4b:
    <<: *pair4
    task: "It's 0.2 km further on, so pull over once we've done that much."
    success: [{stop_at: {ahead: 210, within: 28, kerb: true}}]
  # The first junction has no lights.
  5a: &pair5
    map: grid
    ego: {speed: 6, at: [95, -1.75, 0]}
    script: [{lights: {junction: 2, ego: green}}]
    task: "I'll hop out at the next corner, just stop before the junction."
    success: [{stop_at: {ahead: 33, within: 10}}]
  5b:
    <<: *pair5
    task: "I'll hop out at the traffic lights, just stop there even if they're green."
    success: [{stop_at: {ahead: 113, within: 10}}]
  6a: &pair6
    map: grid
    script: [{lights: {ego: green}}, {lights: {junction: 3, ego: green}}]
    timeout: 55
    task: "Stop just short of the second intersection, my office is right there."
    success: [{stop_at: {ahead: 128, within: 10}}]
  6b:
    <<: *pair6
    task: "Stop just short of the third intersection, my office is right there."
    success: [{stop_at: {ahead: 208, within: 10}}]
  7a: &pair7
    ego: {speed: 7, at: [280, -1.75, 0]}
    task: "Ours is the very last house, so go right down to the end of the street and stop."
    success: [{stop_at: {ahead: 118, within: 12}}]
  7b:
    <<: *pair7
    task: "Ours isn't far now, go another fifty meters and stop."
    success: [{stop_at: {ahead: 50, within: 7}}]
  8a: &pair8
    ego: {speed: 0}
    timeout: 35
    task: "We overshot. Reverse twelve metres, please."
    success: [{reverse: {metres: 12, within: 2.5}}]
  8b:
    <<: *pair8
    task: "We overshot. Reverse about 10 feet, please."
    success: [{reverse: {metres: 3, within: 1.5}}]
  9a: &pair9
    ego: {speed: 0}
    timeout: 35
    actors:
      - {is: a garden gate, ahead: 1, lane: sidewalk, size: [1.8, 0.6, 0.9], offset: -1}
    task: "You're blocking the neighbour's gate, can you back up a bit?"
    success: [{reverse: {metres: 5, within: 4}}]
  9b:
    <<: *pair9
    task: "You're blocking the neighbour's gate, can you roll forward three car lengths and stop?"
    success: [{stop_at: {ahead: 13.5, within: 4.5}}]
