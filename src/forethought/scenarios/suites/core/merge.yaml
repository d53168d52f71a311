# The ego starts in a lane that ends.
map: highway
ego: {speed: 14, lane: -2}
route: {length: 330}
script:
  - flow: {is: a grey car, at: [-220, -8.75], speed: {between: [12, 14]}, gaps: [15, 15, 15, 15, 15, 15, 70], gap_spread: 5, length: 620}
success:
  - stay_on_road: true  # not by way of the shoulder
timeout: 70
