map: street
task: Edge over to the left by 0.5 metres.
ego: {speed: 6}
success:
  - reach: {ahead: 80}
