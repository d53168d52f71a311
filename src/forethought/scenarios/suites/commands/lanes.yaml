# Lanes, now or later, and a place within the lane.
map: highway
ego: {speed: {between: [18, 21]}}
timeout: 35
cases:
  1a: &pair1
    actors:
      - {is: a silver saloon, ahead: {between: [57, 63]}, lane: 1, speed: 22}
      - {is: a removal van, ahead: {between: [-48, -42]}, lane: -1, size: [5.4, 2.0, 2.3], speed: 17}
    task: "Our exit's coming up soonish, so scoot over one lane to the right."
    success: [{end_in_lane: -1}]
  1b:
    <<: *pair1
    task: "We've got ages before our exit, so scoot over one lane to the left."
    success: [{end_in_lane: 1}]
  2a: &pair2
    timeout: 40
    task: "Stay where you are for another 0.2 miles, then move into the lane on the left."
    success: [{in_order: [{reach: {ahead: 270}, end_in_lane: 0}, {end_in_lane: 1}]}]
  2b:
    <<: *pair2
    task: "Give it ten seconds and then switch to the lane on our right."
    success: [{in_order: [{reach: {ahead: 150}, end_in_lane: 0}, {end_in_lane: -1}]}]
  3a: &pair3
    actors:
      - {name: camper, is: a broken-down camper van, ahead: {between: [92, 98]}, lane: -1, size: [5.4, 2.0, 2.3]}
    ego: {speed: 16}
    task: "Once we're past that broken-down camper, get into the right lane."
    success: [{in_order: [{reach: {ahead: 80}, end_in_lane: 0}, {end_in_lane: -1}]}]
  3b:
    <<: *pair3
    task: "I don't like how close that broken-down camper is. Get into the left lane now."
    success: [{end_in_lane: 1}, {keep_away: {actor: camper, metres: 3.5}}]
  # From the lane's centre, each row is about 1.5 m away.
  4a: &pair4
    map: street
    ego: {speed: {between: [5, 8]}}
    actors:
      - {name: cones, is: a row of traffic cones, kind: prop, ahead: 70, offset: 2.6, size: [24, 0.3, 0.7]}
      - {name: barriers, is: a row of crowd barriers, kind: prop, ahead: 70, offset: -2.6, size: [24, 0.3, 1.1]}
    task: "Stay in lane but keep well over to the right-hand side of it, those cones make me nervous."
    success: [{reach: {ahead: 100}}, {keep_lane: true}, {keep_away: {actor: cones, metres: 1.75}}]
  4b:
    <<: *pair4
    task: "Could you drive about a foot from the left edge of the lane? Those barriers look wobbly."
    success: [{reach: {ahead: 100}}, {keep_lane: true}, {keep_away: {actor: barriers, metres: 1.75}}]
