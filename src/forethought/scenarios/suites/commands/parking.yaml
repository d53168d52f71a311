# A stop behind, ahead of, beside, near or between things.
map: street
ego: {speed: {between: [5, 8]}}
timeout: 45
cases:
  1a: &pair1
    actors:
      - {is: a blue hatchback, ahead: {between: [29, 35]}, lane: kerb}
      - {name: van, is: a plumber's van, ahead: {between: [65, 71]}, lane: kerb, size: [5.4, 2.0, 2.3]}
      - {is: a grey saloon, ahead: {between: [107, 113]}, lane: kerb}
    task: "Tuck in behind the plumber's van, I need a word with him."
    success: [{stop_behind: {actor: van, within: 10}}]
  1b:
    <<: *pair1
    task: "Tuck in just in front of the plumber's van, so he can still get his back doors open."
    success: [{stop_ahead_of: {actor: van, within: 12}}]
  2a: &pair2
    actors:
      - {is: a green estate car, ahead: {between: [25, 31]}, lane: kerb}
      - {name: police, is: a police car, ahead: 58, lane: kerb}
    task: "Pull up alongside the police car, I want to ask them for directions."
    success: [{stop_at: {ahead: 58, within: 4}}, {stop_near: {actor: police, within: 3}}]
  2b:
    <<: *pair2
    task: "Pull up behind the police car, I'll walk over and ask them for directions."
    success: [{stop_behind: {actor: police, within: 10}}]
  3a: &pair3
    actors:
      - {is: a jogger, kind: pedestrian, ahead: {between: [27, 33]}, lane: sidewalk}
      - {name: man, is: an elderly man with a cane, kind: pedestrian, ahead: {between: [52, 58]}, lane: sidewalk}
      - {name: girl, is: a girl carrying a violin case, kind: pedestrian, ahead: {between: [79, 85]}, lane: sidewalk}
    task: "That's my daughter, the girl with the violin case! Stop right next to her."
    success: [{stop_near: {actor: girl, within: 6.5}}]
  3b:
    <<: *pair3
    task: "That's my dad, the old man with the walking stick! Stop right next to him."
    success: [{stop_near: {actor: man, within: 6.5}}]
  4a: &pair4
    actors:
      - {is: a barber's shop, kind: prop, ahead: {between: [32, 38]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
      - {name: launderette, is: a launderette, kind: prop, ahead: {between: [69, 75]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
      - {name: bakery, is: a bakery, kind: prop, ahead: {between: [115, 121]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
    task: "Drop me by the bakery, I've been thinking about croissants all morning."
    success: [{stop_near: {actor: bakery, within: 10}}]
  4b:
    <<: *pair4
    task: "Drop me by the launderette, I've been putting off this washing all week."
    success: [{stop_near: {actor: launderette, within: 10}}]
  5a: &pair5
    actors:
      - {name: suv, is: a red SUV, ahead: {between: [37, 39]}, lane: kerb}
      - {name: minibus, is: a minibus, ahead: {between: [64, 66]}, lane: kerb, size: [5.4, 2.0, 2.3]}
      - {name: flatbed, is: a flatbed truck, ahead: {between: [92, 94]}, lane: kerb, size: [7.5, 2.3, 3.0]}
    task: "There's a space between the red SUV and the minibus, grab it before somebody else does."
    success: [{stop_ahead_of: {actor: suv, within: 20}}, {stop_behind: {actor: minibus, within: 20}}]
  5b:
    <<: *pair5
    task: "There's a space between the minibus and the flatbed, grab it before somebody else does."
    success: [{stop_ahead_of: {actor: minibus, within: 20}}, {stop_behind: {actor: flatbed, within: 20}}]
