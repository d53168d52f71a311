map: street
ego: {speed: 9}
route: {length: 170}
actors:
  - {is: a cyclist, kind: bicycle, ahead: {between: [35, 50]}, offset: 0.1, speed: {between: [2.2, 3]}}
  - {is: a blue bus, kind: truck, ahead: {between: [110, 140]}, lane: 1, speed: 9}
  - {is: a green car, ahead: {between: [140, 155]}, lane: kerb}
timeout: 35
