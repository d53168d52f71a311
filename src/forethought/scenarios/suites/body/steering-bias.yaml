map: street
ego: {speed: 10}
route: {length: 180}
actors:
  - {is: a red hatchback, ahead: {between: [110, 125]}, speed: 1, behaviour: [wait: {ego_within: 16}, wait: {seconds: 4}, drive: {speed: limit}]}
script:
  - wait: {seconds: {between: [3, 6]}}
  - fault: {bias: {one_of: [{between: [0.07, 0.13]}, {between: [-0.13, -0.07]}]}}
success:
  - keep_lane: true
timeout: 40
