map: grid
task: Find the yellow taxi and stop behind it.
ego: {speed: 7}
actors:
  - name: taxi
    is: a yellow taxi
    at: {one_of: [[195, 75.25, 0], [275, -84.75, 0], [115, 75.25, 0], [154.75, 45, 1.571]]}
  - {is: a blue van, at: [110, -4.75, 0]}
success:
  - stop_behind: {actor: taxi}
timeout: 360
