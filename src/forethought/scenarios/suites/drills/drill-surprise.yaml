map: {one_of: [town-1, town-2, town-3, town-4, town-5, town-6, town-7, town-8]}
ego: {speed: {between: [5, 11]}}
route: {length: 120}
hazards:
  - {type: {one_of: [DynamicObjectCrossing, ParkingCrossingPedestrian, ParkingCutIn, HardBreakRoute]}, ahead: {between: [25, 45]}}
timeout: 40
