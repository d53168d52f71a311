map: street
ego: {speed: 11}
route: {length: 260}
actors:
  - is: a red hatchback
    ahead: 45
    speed: 5
    behaviour:
      - wait: {seconds: 8}
      - drive: {speed: 10}
      - wait: {travelled: {between: [90, 120]}}
      - brake: {rate: {between: [6, 8]}}
      - wait: {ego_within: 16}  # so that hanging back does not miss it
      - wait: {seconds: 5}
      - drive: {speed: limit}
  - {is: a green car, ahead: {between: [240, 255]}, lane: kerb}
script:
  - fault: {brakes: {between: [0.2, 0.28]}}
timeout: 70
