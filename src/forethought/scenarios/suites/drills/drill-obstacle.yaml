map: {one_of: [town-1, town-2, town-3, town-4, town-5, town-6, town-7, town-8]}
ego: {speed: {between: [3, 10]}, open_road: 90}
route: {length: 130}
traffic: {vehicles: {one_of: [0, 12]}}
actors:
  - {is: a maroon sedan, ahead: 105, speed: 0.6, behaviour: [wait: {ego_within: 16, seconds: 20}, wait: {seconds: 3}, drive: {speed: limit}]}
hazards:
  - one_of:
      - {type: AccidentTwoWays, ahead: 5, distance: {between: [40, 60]}, frequency: [25, 170]}
      - {type: ParkedObstacleTwoWays, ahead: 5, distance: {between: [40, 60]}, frequency: [25, 170]}
      - {type: VehicleOpensDoorTwoWays, ahead: 5, frequency: [25, 170]}
      - {type: HazardAtSideLaneTwoWays, ahead: 5, distance: 35, frequency: 120}
      - {type: ConstructionObstacleTwoWays, ahead: 5, distance: {between: [40, 60]}, frequency: [25, 170]}
timeout: 56
