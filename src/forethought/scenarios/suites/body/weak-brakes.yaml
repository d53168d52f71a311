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
      - wait: {seconds: 5}
      - drive: {speed: limit}
script:
  - fault: {brakes: {between: [0.2, 0.28]}}
timeout: 70
