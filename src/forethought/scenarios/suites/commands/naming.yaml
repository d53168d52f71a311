# A thing is named by looks, purpose, side, order, relation or negation, or only pointed at.
map: street
ego: {speed: {between: [5, 8]}}
timeout: 45
cases:
  1a: &pair1
    actors:
      - {is: a man in a red jacket, kind: pedestrian, ahead: {between: [29, 35]}, lane: sidewalk}
      - {name: yellow, is: a woman in a yellow raincoat, kind: pedestrian, ahead: {between: [59, 65]}, lane: sidewalk}
      - {name: red, is: a woman in a red coat, kind: pedestrian, ahead: {between: [91, 97]}, lane: sidewalk}
    task: "My friend said she'd be wearing a red coat. Pick her up, please - the woman in the red coat."
    success: [{stop_near: {actor: red, within: 10}}]
  1b:
    <<: *pair1
    task: "We're picking up the woman in the yellow raincoat, she's a colleague of mine."
    success: [{stop_near: {actor: yellow, within: 10}}]
  2a: &pair2
    actors:
      - {name: rusty, is: a rusty old saloon, ahead: {between: [35, 41]}, lane: kerb}
      - {is: a shiny new coupe, ahead: {between: [61, 67]}, lane: kerb}
      - {is: a white delivery van, ahead: {between: [87, 93]}, lane: kerb, size: [5.4, 2.0, 2.3]}
      - {name: loaded, is: an estate car with bicycles on its roof, ahead: {between: [113, 119]}, lane: kerb}
    task: "park behnd the rusty old car plz"
    success: [{stop_behind: {actor: rusty, within: 10}}]
  2b:
    <<: *pair2
    task: "park behnd the car with bikes on teh roof plz"
    success: [{stop_behind: {actor: loaded, within: 10}}]
  3a: &pair3
    actors:
      - {is: a litter bin, ahead: {between: [27, 33]}, lane: sidewalk, size: [0.6, 0.6, 1.4]}
      - {name: cash, is: an ATM, ahead: {between: [57, 63]}, lane: sidewalk, size: [2.0, 1.6, 2.4]}
      - {name: post, is: a postbox, ahead: {between: [89, 95]}, lane: sidewalk, size: [0.6, 0.6, 1.4]}
      - {is: a parking meter, ahead: {between: [117, 123]}, lane: sidewalk, size: [0.6, 0.6, 1.4]}
    task: "I have to send this letter today. Stop by something I can post it in."
    success: [{stop_near: {actor: post, within: 10}}]
  3b:
    <<: *pair3
    task: "I'm all out of banknotes. Stop by the machine that gives out cash."
    success: [{stop_near: {actor: cash, within: 10}}]
  4a: &pair4
    actors:
      - {is: a telephone box, ahead: 46, lane: sidewalk, size: [2.0, 1.6, 2.4]}
      - {is: a telephone box, ahead: 78, lane: far sidewalk, size: [2.0, 1.6, 2.4]}
    task: "Stop level with the phone box on the left."
    success: [{stop_at: {ahead: 78, within: 6}}]
  4b:
    <<: *pair4
    task: "Stop level with the phone box on the right."
    success: [{stop_at: {ahead: 46, within: 6}}]
  5a: &pair5
    actors:
      - {is: a lamp post, ahead: {between: [26, 30]}, lane: sidewalk, size: [0.5, 0.5, 2.6]}
      - {name: second, is: a lamp post, ahead: {between: [52, 56]}, lane: sidewalk, size: [0.5, 0.5, 2.6]}
      - {is: a lamp post, ahead: {between: [78, 82]}, lane: sidewalk, size: [0.5, 0.5, 2.6]}
      - {name: fourth, is: a lamp post, ahead: {between: [104, 108]}, lane: sidewalk, size: [0.5, 0.5, 2.6]}
      - {is: a lamp post, ahead: {between: [130, 134]}, lane: sidewalk, size: [0.5, 0.5, 2.6]}
    task: "I would like to be set down at the fourth lamp post, if you would be so kind."
    success: [{stop_near: {actor: fourth, within: 9}}]
  5b:
    <<: *pair5
    task: "I would like to be set down at the second lamp post, if you would be so kind."
    success: [{stop_near: {actor: second, within: 9}}]
  6a: &pair6
    actors:
      - {name: first, is: a white van, ahead: {between: [32, 36]}, lane: kerb, size: [5.4, 2.0, 2.3]}
      - {is: a white van, ahead: {between: [57, 61]}, lane: kerb, size: [5.4, 2.0, 2.3]}
      - {name: last, is: a white van, ahead: {between: [82, 86]}, lane: kerb, size: [5.4, 2.0, 2.3]}
    task: "Three white vans, typical. Ours is the last white van, so park behind that."
    success: [{stop_behind: {actor: last, within: 10}}]
  6b:
    <<: *pair6
    task: "Three white vans, typical. Ours is the nearest white van, so park behind that."
    success: [{stop_behind: {actor: first, within: 10}}]
  7a: &pair7
    actors:
      - {is: an orange hatchback, ahead: {between: [23, 25]}, lane: kerb}
      - {name: before, is: a black car, ahead: {between: [50, 54]}, lane: kerb}
      - {is: a food truck, ahead: {between: [68, 72]}, lane: kerb, size: [7.5, 2.3, 3.0]}
      - {name: after, is: a black car, ahead: {between: [98, 102]}, lane: kerb}
    task: "Park behind the black car that comes after the food truck."
    success: [{stop_behind: {actor: after, within: 10}}]
  7b:
    <<: *pair7
    task: "Park behind the black car that's just before the food truck."
    success: [{stop_behind: {actor: before, within: 10}}]
  8a: &pair8
    actors:
      - {is: a bench, ahead: {between: [25, 31]}, lane: sidewalk, size: [1.8, 0.6, 0.9]}
      - {name: middle, is: a bench, ahead: {between: [59, 61]}, lane: sidewalk, size: [1.8, 0.6, 0.9]}
      - {is: a large oak tree, ahead: {between: [63, 65]}, lane: sidewalk, size: [2.0, 1.6, 2.4], offset: -1}
      - {name: far, is: a bench, ahead: {between: [95, 97]}, lane: sidewalk, size: [1.8, 0.6, 0.9]}
      - {is: a fountain, ahead: {between: [100, 102]}, lane: sidewalk, size: [2.0, 1.6, 2.4], offset: -1}
    task: "Grandma's waiting for us at the bench near the fountain, so stop there."
    success: [{stop_near: {actor: far, within: 10}}]
  8b:
    <<: *pair8
    task: "Grandma's waiting for us at the bench by the big oak tree, so stop there."
    success: [{stop_near: {actor: middle, within: 10}}]
  9a: &pair9
    actors:
      - {is: a silver hatchback, ahead: {between: [27, 33]}, lane: kerb}
      - {name: blue, is: a blue van, ahead: {between: [54, 60]}, lane: kerb, size: [5.4, 2.0, 2.3]}
      - {name: brown, is: a brown van, ahead: {between: [82, 88]}, lane: kerb, size: [5.4, 2.0, 2.3]}
    task: "Stop behind the van that isn't blue."
    success: [{stop_behind: {actor: brown, within: 10}}]
  9b:
    <<: *pair9
    task: "Stop behind the van, not the brown one though."
    success: [{stop_behind: {actor: blue, within: 10}}]
  # Only one thing is in view.
  10a: &pair10
    actors:
      - {name: only, is: a purple camper van, ahead: {between: [52, 68]}, lane: kerb, size: [5.4, 2.0, 2.3]}
    task: "That one, there! Pull in behind it."
    success: [{stop_behind: {actor: only, within: 10}}]
  10b:
    <<: *pair10
    task: "That one, there! Pull in ahead of it."
    success: [{stop_ahead_of: {actor: only, within: 12}}]
  # Only the answer says which.
  11a: &pair11
    actors:
      - {is: a green jeep, ahead: {between: [33, 39]}, lane: kerb}
      - {name: florist, is: a florist's van, ahead: {between: [59, 65]}, lane: kerb, size: [5.4, 2.0, 2.3]}
      - {name: gold, is: a gold sedan, ahead: {between: [85, 91]}, lane: kerb}
    task: "Just park behind that one."
    answer: "Sorry, I meant the gold sedan."
    success: [{stop_behind: {actor: gold, within: 10}}]
  11b:
    <<: *pair11
    task: "Just park behind that one."
    answer: "Sorry, I meant the florist's van."
    success: [{stop_behind: {actor: florist, within: 10}}]
