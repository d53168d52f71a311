map: street
ego: {speed: 10}
route: {length: 170}
actors:
  - is: a red hatchback
    ahead: {between: [16, 22]}
    speed: 10
    behaviour:
      - wait: {seconds: {between: [3, 6]}}
      - brake: {rate: {between: [6.5, 8]}}
      - wait: {ego_within: 14}  # so that hanging back does not miss it
      - wait: {seconds: 4}
      - drive: {speed: limit}
  - {is: a green car, ahead: {between: [150, 165]}, lane: kerb}
timeout: 45
