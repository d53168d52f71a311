map: {one_of: [town-1, town-2, town-3, town-4, town-5, town-6, town-7, town-8]}
task: Pull in behind the beige caravan.
ego: {speed: {between: [3, 11]}, open_road: 90}
actors:
  - {name: first, is: a maroon sedan, ahead: {between: [12, 30]}, lane: kerb}
  - {name: goal, is: a beige caravan, after: first, ahead: {between: [26, 50]}, lane: kerb, size: [{between: [4, 8]}, 2.1, 2.4]}
  - {is: a pink coupe, after: first, ahead: {one_of: [6, 62]}, lane: kerb}
  - {is: a brown jeep, after: first, ahead: {one_of: [-6, 68]}, lane: kerb}
success:
  - stop_behind: {actor: goal, across: 2}  # on a narrow street it stands half on the sidewalk
timeout: 30
