# The lane is closed ahead and a convoy is alongside: drop back or pull ahead to its gap, then move over.
map: highway
ego: {speed: 18, lane: -1}
route: {length: 260}
actors:
  - {is: a stalled truck, ahead: {between: [130, 160]}, size: [8, 2.5, 3.2]}
script:
  - flow: {at: [-200, -5.25], speed: {between: [13, 17]}, gaps: [13, 13, 13, 34], gap_spread: 2, length: 600}
success:
  - stay_on_road: true  # not by way of the shoulder
timeout: 30
