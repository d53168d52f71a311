# Hurry, gentleness, warnings and prohibitions. Normal driving is at the limit, 11.1 m/s on the street.
map: street
ego: {speed: {between: [5, 8]}}
timeout: 45
cases:
  1a: &pair1
    ego: {speed: 4}
    task: "There's a wedding cake on the back seat, so nice and easy, please."
    timeout: 45
    success: [{reach: {ahead: 130}}, {max_speed: 9.7}]
  1b:
    <<: *pair1
    task: "The wedding starts in ten minutes and I'm the best man! Quick as you can!"
    timeout: 22
    success: [{reach: {ahead: 130}}, {hold_speed: {speed: 11.6, within: 1.3, seconds: 3}}]
  2a: &pair2
    ego: {speed: 10}
    actors:
      - {name: dog, is: a spaniel, ahead: {between: [60, 70]}, lane: sidewalk, size: [0.9, 0.4, 0.7], offset: 1}
    task: "Careful, there's a dog off its lead up there!"
    success: [{reach: {ahead: 100}}, {slow_past: {actor: dog, below: 8.8}}]
  2b:
    <<: *pair2
    task: "Aw, that's my dog up there! Stop next to him."
    success: [{stop_near: {actor: dog, within: 6.5}}]
  3a: &pair3
    ego: {speed: 6}
    task: "Watch out, it's really icy along here."
    timeout: 45
    success: [{reach: {ahead: 110}}, {max_speed: 9.7}]
  3b:
    <<: *pair3
    task: "Lovely morning, isn't it? I do like this part of town."
    timeout: 25
    success: [{reach: {ahead: 110}}, {hold_speed: {speed: 10.3, within: 1.6, seconds: 3}}]
  4a: &pair4
    ego: {speed: 5}
    actors:
      - {name: cyclist, is: a man on a cargo bike, kind: bicycle, ahead: {between: [21, 27]}, offset: -0.4, speed: 3.5}
    task: "Please don't try to overtake anyone, it frightens me."
    timeout: 45
    success: [{reach: {ahead: 90}}, {stay_behind: cyclist}]
  4b:
    <<: *pair4
    task: "My train leaves in five minutes, so get a move on!"
    timeout: 32
    success: [{reach: {ahead: 170}}, {overtake: cyclist}]
  # A crossroads, and then a T.
  5a: &pair5
    map: town-4
    ego: {speed: 6, at: [378.47, 258.22, 0.24]}
    timeout: 60
    task: "Keep going along this road, but no left turns, the steering makes a horrible noise."
    success: [{turns: [straight, right]}]
  5b:
    <<: *pair5
    task: "Keep going along this road, but never turn right, the steering makes a horrible noise."
    success: [{turns: [straight, left]}]
