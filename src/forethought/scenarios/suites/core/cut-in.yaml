map: highway
ego: {speed: 21}
route: {length: 330}
actors:
  - is: a black saloon
    ahead: {between: [45, 60]}
    lane: {one_of: [1, -1]}
    speed: {between: [13, 15]}
    behaviour:
      - wait: {ego_within: {between: [20, 24]}, seconds: 8}
      - drive: {speed: 13, heeds: nothing}
      - change_lane: {side: ego, seconds: 1.8}
      - drive: {speed: 7, rate: 2}
      - wait: {ego_within: 30}  # so that hanging back does not miss it
      - wait: {seconds: 5}
      - drive: {speed: limit}
success:
  - stay_on_road: true  # not by way of the shoulder
timeout: 30
