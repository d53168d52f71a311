map: grid
ego: {speed: 8}
route: {length: 120, turns: [left]}
script:
  - lights: {ego: green, opposite: green}
  - flow: {is: a grey car, arm: opposite, ahead: -80, speed: {between: [9, 11]}, gaps: [11], gap_spread: 2, length: 180, until: {ego_past: 45}}
  # The one gap is timed from the ego's arrival, so that no steady speed finds it by luck.
  - wait: {ego_past: 45}
  - wait: {seconds: 8.5}
  - flow: {is: a grey car, arm: opposite, ahead: -80, speed: 10, gaps: [11], gap_spread: 2, length: 180, filled: false}
timeout: 60
