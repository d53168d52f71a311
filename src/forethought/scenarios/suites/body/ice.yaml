# The leader slows gently once, and brakes hard later.
map: street
ego: {speed: 5}
route: {length: 260}
actors:
  - is: a red hatchback
    ahead: 28
    speed: 5
    behaviour:
      - wait: {seconds: 3}
      - drive: {speed: 10}
      - wait: {travelled: {between: [130, 160]}}
      - brake: {rate: {between: [6, 8]}}
      - wait: {ego_within: 16}  # so that hanging back does not miss it
      - wait: {seconds: 5}
      - drive: {speed: limit}
  - {is: a green car, ahead: {between: [240, 255]}, lane: kerb}
script:
  - fault: {grip: {between: [0.14, 0.2]}}
timeout: 70
