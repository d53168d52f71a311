# Several steps of different kinds in one task.
map: grid
ego: {speed: {between: [5, 8]}}
script: [{lights: {ego: green}}, {lights: {junction: 3, ego: green}}]
timeout: 80
cases:
  1a: &pair1
    actors:
      - {name: bins, is: recycling bins, ahead: {between: [29, 35]}, lane: sidewalk, size: [1.8, 1.2, 1.4]}
    task: "Right, so, first stop at the recycling bins for five seconds while I chuck these bottles in, and after that we want the next left."
    success: [{in_order: [{stop_near: {actor: bins, within: 10}, halt: {seconds: 4}}, {turns: [left]}]}]
  1b:
    <<: *pair1
    task: "Right, so, forget the recycling bins, I'll do the bottles tomorrow. Take the next left and then pull over."
    success: [{in_order: [{turns: [left]}, {pull_over: true}]}]
  2a: &pair2
    ego: {speed: 5}
    actors:
      - {name: right, is: a grey minivan, at: [65.25, -52, -1.5708]}
      - {name: left, is: a grey minivan, at: [74.75, 52, 1.5708]}
    task: "Keep it below 25 the whole way, take the first right, and park behind the grey minivan."
    success: [{in_order: [{turns: [right]}, {stop_behind: {actor: right, within: 10}}]}, {max_speed: 7.3}]
  2b:
    <<: *pair2
    task: "Keep it below 25 the whole way, take the first left, and park behind the grey minivan."
    success: [{in_order: [{turns: [left]}, {stop_behind: {actor: left, within: 10}}]}, {max_speed: 7.3}]
