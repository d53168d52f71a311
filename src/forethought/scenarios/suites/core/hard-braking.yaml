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
      - wait: {seconds: 4}
      - drive: {speed: limit}
timeout: 45
