# The gap to the vehicle in front, absolute and relative.
map: highway
ego: {speed: 16}
timeout: 50
cases:
  1a: &pair1
    actors:
      - {name: lead, is: a tipper truck, ahead: {between: [46, 50]}, size: [7.5, 2.3, 3.0], speed: 16}
    task: "That truck is dropping gravel everywhere. Stay 60 metres behind it."
    success: [{hold_gap: {actor: lead, metres: 60, within: 7, seconds: 5}}]
  1b:
    <<: *pair1
    task: "I want to read the phone number on that truck. Stay 25 metres behind it."
    success: [{hold_gap: {actor: lead, metres: 25, within: 4.5, seconds: 5}}]
  2a: &pair2
    actors:
      - {name: lead, is: a dark blue saloon, ahead: {between: [54, 58]}, speed: 16}
    task: "My driving instructor always said to leave a two-second gap to the car in front, so do that."
    success: [{hold_gap: {actor: lead, metres: 32, within: 5, seconds: 5}}]
  2b:
    <<: *pair2
    task: "Maintain a following distance of five seconds, please."
    success: [{hold_gap: {actor: lead, metres: 80, within: 10, seconds: 5}}]
  # The gap starts at 36 m.
  3a: &pair3
    actors:
      - {name: lead, is: a courier's van, ahead: 41, size: [5.4, 2.0, 2.3], speed: 16}
    task: "You're making me nervous, back off from that van a bit."
    success: [{hold_gap: {actor: lead, metres: 65, within: 24, seconds: 6}}, {keep_lane: true}]
  3b:
    <<: *pair3
    task: "People keep cutting in. Close up on that van a bit."
    success: [{hold_gap: {actor: lead, metres: 19, within: 12, seconds: 6}}, {keep_lane: true}]
  # The gap starts at 24 m.
  4a: &pair4
    map: street
    ego: {speed: 6}
    timeout: 45
    actors:
      - {name: lead, is: a learner driver's car, ahead: 28.7, speed: 6}
    task: "Leave three more car lengths between us and the learner, they might stall."
    success: [{hold_gap: {actor: lead, metres: 37.5, within: 4.5, seconds: 5}}]
  4b:
    <<: *pair4
    task: "Move up 30 feet closer to the learner, we're leaving a huge hole."
    success: [{hold_gap: {actor: lead, metres: 14.9, within: 3.5, seconds: 5}}]
