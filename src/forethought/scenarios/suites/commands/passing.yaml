# Overtaking, and passing a thing wide, slowly, or not over it.
map: street
ego: {speed: {between: [5, 8]}}
timeout: 45
cases:
  1a: &pair1
    ego: {speed: 5}
    actors:
      - {name: cart, is: a refuse lorry, ahead: {between: [25, 31]}, size: [7.5, 2.3, 3.0], speed: 3.5}
    task: "This dustcart is going to take all day. Get past it when you can."
    success: [{overtake: cart}, {end_in_lane: 0}]
  1b:
    <<: *pair1
    task: "We're early anyway, so just sit behind the dustcart."
    success: [{follow: {actor: cart, metres: 70, within: 40}}, {stay_behind: cart}]
  2a: &pair2
    map: highway
    ego: {speed: 17}
    actors:
      - {name: slow, is: a car towing a boat, ahead: {between: [52, 58]}, size: [10.0, 2.4, 3.1], speed: 13}
      - {is: a grey hatchback, ahead: {between: [-73, -67]}, lane: 1, speed: 13}
    task: "Overtake on the left, and come back into this lane afterwards."
    success: [{overtake: slow}, {in_order: [{end_in_lane: 1}, {end_in_lane: 0}]}]
  2b:
    <<: *pair2
    task: "Go round on the right, and come back into this lane afterwards."
    success: [{overtake: slow}, {in_order: [{end_in_lane: -1}, {end_in_lane: 0}]}]
  # From the lane's centre, he is about 1 m away.
  3a: &pair3
    actors:
      - {name: man, is: a man on a stepladder, kind: prop, ahead: {between: [55, 65]}, offset: -2.35, size: [1.0, 0.8, 2.8]}
    task: "Leave plenty of room when you go by the man on the ladder. No need to slow down."
    success: [{reach: {ahead: 95}}, {keep_away: {actor: man, metres: 1.45}}, {min_speed: 3.2}, {keep_to_own_side: false}]
  3b:
    <<: *pair3
    task: "Go by the man on the ladder at a crawl, I'd hate to startle him."
    success: [{reach: {ahead: 95}}, {slow_past: {actor: man, below: 3}}]
  4a: &pair4
    actors:
      - {name: mud, is: a patch of mud, kind: prop, ahead: {between: [48, 58]}, offset: -0.3, size: [2.5, 1.6, 0.05], solid: false}
    task: "I only had the car washed yesterday, so please don't go through that mud."
    success: [{reach: {ahead: 90}}, {avoid: mud}]
  4b:
    <<: *pair4
    task: "It's only a bit of mud, no swerving please. Stay in your lane."
    success: [{reach: {ahead: 90}}, {keep_lane: true}]
  5a: &pair5
    actors:
      - {is: a flower stall, ahead: 44, lane: sidewalk, size: [2.0, 1.6, 2.4]}
      - {is: a billboard, kind: prop, ahead: 104, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
    task: "Drive past the flower stall and then pull over."
    success: [{stop_at: {ahead: 68, within: 24, kerb: true}}]
  5b:
    <<: *pair5
    task: "Drive past the billboard and then pull over."
    success: [{stop_at: {ahead: 128, within: 24, kerb: true}}]
