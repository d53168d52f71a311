map: {one_of: [town-1, town-2, town-3, town-4, town-5, town-6, town-7, town-8]}
ego: {speed: {between: [3, 10]}, open_road: 50}
route: {length: 160, random_turns: 1}
actors:
  - {is: a maroon sedan, ahead: 28, speed: 1, behaviour: [wait: {ego_within: 16}, wait: {seconds: 4}, drive: {speed: limit}]}
traffic: {vehicles: {one_of: [4, 15, 30]}}
timeout: 75
