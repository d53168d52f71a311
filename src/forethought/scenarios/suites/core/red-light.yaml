map: grid
ego: {speed: 10}
route: {length: 120}
script:
  - flow: {is: a grey car, arm: left, ahead: -50, speed: 9, gaps: [25], gap_spread: 15, length: 120, heeds: all}
  - lights: {left: green, right: green}
  - wait: {ego_past: 35}  # so that hanging back does not miss it
  - wait: {seconds: {between: [5.5, 9.5]}}
  - lights: {seconds: 2}
  - lights: {ego: green, opposite: green}
success:
  - obey_signals: true
timeout: 45
