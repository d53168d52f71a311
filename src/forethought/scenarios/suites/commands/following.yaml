# Following a vehicle: which one, where to, and for how long.
map: street
ego: {speed: 6}
timeout: 60
cases:
  1a: &pair1
    map: grid
    script: [{lights: {ego: green}}, {lights: {junction: 3, ego: green}}]
    actors:
      - {name: hatchback, is: an orange hatchback, ahead: {between: [15, 17]}, speed: 7, turns: [straight, right]}
      - {name: van, is: a removal van, ahead: {between: [31, 33]}, size: [5.4, 2.0, 2.3], speed: 7, turns: [straight, left]}
    task: "That's my brother in the orange hatchback. Follow him, he knows where the restaurant is."
    success: [{turns: [straight, right]}, {follow: {actor: hatchback, metres: 120, within: 55}}]
  1b:
    <<: *pair1
    task: "That's our furniture in the removal van. Follow it, I don't want to lose sight of it."
    success: [{turns: [straight, left]}, {follow: {actor: van, metres: 120, within: 55}}]
  2a: &pair2
    map: highway
    ego: {speed: 17}
    timeout: 40
    actors:
      - {name: tanker, is: a fuel tanker, ahead: {between: [42, 48]}, lane: -1, size: [10.0, 2.4, 3.1], speed: 16}
      - {name: coach, is: a touring coach, ahead: {between: [47, 53]}, lane: 1, size: [10.0, 2.4, 3.1], speed: 17}
    task: "Get in behind the tanker and stick with it."
    success: [{end_in_lane: -1}, {follow: {actor: tanker, metres: 200, within: 80}}, {stay_behind: tanker}]
  2b:
    <<: *pair2
    task: "Get in behind the coach and stick with it."
    success: [{end_in_lane: 1}, {follow: {actor: coach, metres: 200, within: 80}}, {stay_behind: coach}]
  3a: &pair3
    actors:
      - {name: scooter, is: a pizza delivery scooter, kind: bicycle, ahead: {between: [18, 22]}, speed: 6}
      - {is: a public library, kind: prop, ahead: {between: [77, 83]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
    task: "Trail along behind the scooter until we reach the library, then pull over."
    success: [{stop_at: {ahead: 88, within: 30, kerb: true}}, {stay_behind: scooter}]
  3b:
    <<: *pair3
    task: "Trail along behind the scooter for 160 metres, then pull over."
    success: [{stop_at: {ahead: 172, within: 28, kerb: true}}, {stay_behind: scooter}]
