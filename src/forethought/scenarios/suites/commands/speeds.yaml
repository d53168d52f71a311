# Speeds, absolute and relative. The limit is 40 km/h on the street and 80 km/h on the highway.
map: street
ego: {speed: 7}
timeout: 35
cases:
  1a: &pair1
    ego: {speed: 5}
    task: "I'm trying to read the house numbers, so hold it at 12 km/h."
    success: [{hold_speed: {speed: 3.33, within: 0.55, seconds: 5}}]
  1b:
    <<: *pair1
    task: "I've found the house numbers now, so hold it at twenty-five km/h."
    success: [{hold_speed: {speed: 6.94, within: 0.6, seconds: 5}}]
  2a: &pair2
    map: highway
    ego: {speed: 21}
    task: "Set the cruise to 40 miles an hour, it's meant to be better on fuel."
    success: [{hold_speed: {speed: 17.88, within: 0.8, seconds: 5}}]
  2b:
    <<: *pair2
    task: "For this test run, maintain a constant 14 metres per second."
    success: [{hold_speed: {speed: 14, within: 0.8, seconds: 5}}]
  3a: &pair3
    map: highway
    ego: {speed: 12}
    task: "We're on the spare tyre, so whatever you do, don't go over 50 kph."
    timeout: 40
    success: [{reach: {ahead: 250}}, {max_speed: 14.3}]
  3b:
    <<: *pair3
    task: "The new tyre's on, so we can do 70 kph again. Hold that."
    timeout: 35
    success: [{hold_speed: {speed: 19.44, within: 0.8, seconds: 5}}]
  4a: &pair4
    map: highway
    ego: {speed: 16}
    task: "Bit slow, isn't it? Pick up the pace a little."
    success: [{hold_speed: {speed: 20.6, within: 3.4, seconds: 6}}]
  4b:
    <<: *pair4
    task: "Bit quick for my liking. Ease off a little."
    success: [{hold_speed: {speed: 11.4, within: 3.6, seconds: 6}}]
  5a: &pair5
    ego: {speed: 6.3}
    task: "Go 5 mph faster than this."
    success: [{hold_speed: {speed: 8.54, within: 0.6, seconds: 5}}]
  5b:
    <<: *pair5
    task: "Knock 5 km/h off our speed, would you."
    success: [{hold_speed: {speed: 4.91, within: 0.55, seconds: 5}}]
  6a: &pair6
    map: highway
    ego: {speed: 17.5}
    task: "Please reduce our speed by 25 percent."
    success: [{hold_speed: {speed: 13.13, within: 0.8, seconds: 5}}]
  6b:
    <<: *pair6
    task: "Please increase our speed by 10%."
    success: [{hold_speed: {speed: 19.25, within: 0.7, seconds: 5}}]
  7a: &pair7
    timeout: 55
    actors:
      - {name: playground, is: a children's playground, kind: prop, ahead: {between: [52, 58]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
      - {name: works, is: roadworks, kind: prop, ahead: {between: [167, 173]}, lane: far kerb, size: [3.6, 1.8, 1.4]}
    task: "Keep it under 15 km/h while we're near the playground. Normal speed is fine apart from that."
    success: [{slow_past: {actor: playground, below: 4.5}}, {in_order: [{reach: {ahead: 110}}, {hold_speed: {speed: 10, within: 2.2, seconds: 2}}]}]
  7b:
    <<: *pair7
    task: "Keep it under 15 km/h while we're near the roadworks. Normal speed is fine apart from that."
    success: [{slow_past: {actor: works, below: 4.5}}, {in_order: [{hold_speed: {speed: 10, within: 2.2, seconds: 2}}, {reach: {ahead: 190}}]}]
  8a: &pair8
    timeout: 40
    actors:
      - {is: a zebra crossing sign, ahead: {between: [92, 98]}, lane: sidewalk, size: [0.5, 0.5, 2.6]}
    task: "Do 20 km/h for the first ten seconds, the engine's cold, and then go up to 30."
    success: [{in_order: [{hold_speed: {speed: 5.56, within: 0.6, seconds: 5}}, {hold_speed: {speed: 8.33, within: 0.6, seconds: 4}}]}]
  8b:
    <<: *pair8
    task: "Do 30 km/h until the zebra crossing sign, and from there on 20."
    success: [{in_order: [{hold_speed: {speed: 8.33, within: 0.6, seconds: 4}}, {hold_speed: {speed: 5.56, within: 0.6, seconds: 4}}]}]
