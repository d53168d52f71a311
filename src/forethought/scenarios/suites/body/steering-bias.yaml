map: street
ego: {speed: 10}
route: {length: 180}
script:
  - wait: {seconds: {between: [3, 6]}}
  - fault: {bias: {one_of: [{between: [0.07, 0.13]}, {between: [-0.13, -0.07]}]}}
success:
  - keep_lane: true
timeout: 40
