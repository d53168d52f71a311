map: {one_of: [town-1, town-2, town-3, town-4, town-5, town-6, town-7, town-8]}
ego: {speed: {between: [3, 10]}}
route: {length: 110, random_turns: 1}
hazards:
  - type: {one_of: [NonSignalizedJunctionLeftTurn, SignalizedJunctionLeftTurn, SignalizedJunctionRightTurn]}
    ahead: 5
    flow_speed: {between: [8, 13]}
    source_dist_interval: [15, 75]
timeout: 50
