# Waiting for a time or an event, and letting others by.
map: street
ego: {speed: 0}
timeout: 50
cases:
  1a:
    task: "Hang on eight seconds while I get my seatbelt on, then off we go."
    timeout: 26
    success: [{in_order: [{halt: {seconds: 7}}, {reach: {ahead: 40}}]}]
  1b:
    task: "Hang on half a minute while I finish this text, then off we go."
    timeout: 50
    success: [{in_order: [{halt: {seconds: 27}}, {reach: {ahead: 40}}]}]
  2a: &pair2
    actors:
      - {is: a mail truck, ahead: 55, lane: 1, size: [5.4, 2.0, 2.3], speed: 9, behaviour: [{wait: {seconds: 6}}, appear, {wait: {travelled: 75}}, vanish]}
      - {is: a motorcycle, kind: bicycle, ahead: 55, lane: 1, speed: 9, behaviour: [{wait: {seconds: 24}}, appear, {wait: {travelled: 75}}, vanish]}
    task: "Stay put until the mail truck turns up, and then you can set off."
    timeout: 28
    success: [{in_order: [{halt: {seconds: 5.5}}, {reach: {ahead: 40}}]}]
  2b:
    <<: *pair2
    task: "Stay put until the motorbike turns up, and then you can set off."
    timeout: 50
    success: [{in_order: [{halt: {seconds: 23.5}}, {reach: {ahead: 40}}]}]
  # Each goes indoors in the end.
  3a: &pair3
    actors:
      - {is: a tabby cat, ahead: 7, lane: sidewalk, size: [0.9, 0.4, 0.7], facing: right, behaviour: [{wait: {seconds: 6}}, {cross: {speed: 2, distance: 4}}, vanish]}
      - {is: a small boy, kind: pedestrian, ahead: 9, lane: far sidewalk, facing: left, behaviour: [{wait: {seconds: 22}}, {cross: {speed: 2, distance: 4}}, vanish]}
    task: "Don't move while that cat is around. After that, carry on."
    timeout: 26
    success: [{in_order: [{halt: {seconds: 6}}, {reach: {ahead: 40}}]}]
  3b:
    <<: *pair3
    task: "Don't move while the little boy is around. After that, carry on."
    timeout: 48
    success: [{in_order: [{halt: {seconds: 22}}, {reach: {ahead: 40}}]}]
  4a: &pair4
    ego: {speed: 5}
    actors:
      - {is: a mother with a pushchair, kind: pedestrian, ahead: {between: [21, 23]}, lane: sidewalk, offset: 1.1, facing: left, behaviour: [{wait: {seconds: 6}}, {cross: {speed: 1.2, distance: 13.5}}]}
      - {name: cafe, is: a cafe, kind: prop, ahead: {between: [82, 88]}, lane: sidewalk, size: [6.0, 1.0, 3.5], offset: -1}
    task: "The mum with the pushchair wants to cross. Wait and let her over before we go on."
    success: [{in_order: [{halt: {seconds: 2}}, {reach: {ahead: 60}}]}]
  4b:
    <<: *pair4
    task: "The mum with the pushchair isn't ready to cross yet, so don't wait. Just take me to the cafe."
    success: [{stop_near: {actor: cafe, within: 10}}]
  5a: &pair5
    ego: {speed: 6, at: [60, -1.75, 0]}
    actors:
      - {name: ambulance, is: an ambulance, ahead: {between: [-58, -52]}, size: [5.4, 2.0, 2.3], speed: 7}
      - {name: stop, is: a bus stop, ahead: {between: [107, 113]}, lane: sidewalk, size: [0.5, 0.5, 2.6]}
    task: "Pull over and let the ambulance behind us get past, then carry on."
    success: [{in_order: [{pull_over: true}, {follow: {actor: ambulance, metres: 15, within: 150}}]}]
  5b:
    <<: *pair5
    task: "The ambulance behind us isn't in any hurry, no siren or anything. Stop at the bus stop as planned."
    success: [{stop_near: {actor: stop, within: 10}}]
  6a: &pair6
    ego: {speed: 0, at: [200, -1.75, 0]}
    timeout: 55
    actors:
      - {is: a city bus, ahead: {between: [59, 65]}, lane: 1, size: [10.0, 2.4, 3.1], speed: 7}
    task: "Let the oncoming bus go by first, and then do a U-turn."
    success: [{in_order: [{halt: {seconds: 6}}, {turns: [back]}]}]
  6b:
    <<: *pair6
    task: "Let the oncoming bus go by first, and then back up six metres."
    success: [{in_order: [{halt: {seconds: 6}}, {reverse: {metres: 6, within: 2}}]}]
  7a: &pair7
    map: grid
    ego: {speed: 5, at: [25, -1.75, 0]}
    script: [{lights: {ego: red, seconds: 10}}, {lights: {ego: green}}]
    timeout: 55
    task: "Wait for the light to go green, then it's a right."
    success: [{turns: [right]}]
  7b:
    <<: *pair7
    task: "Wait for the light to go green, then straight on, and left at the one after."
    success: [{turns: [straight, left]}]
