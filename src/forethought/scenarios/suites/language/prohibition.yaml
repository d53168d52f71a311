map: street
ego: {speed: 3}
timeout: 45
cases:
  1a: {task: "Travel up the street, and on no account overtake the rickshaw.", success: [{reach: {ahead: 90}}, {stay_behind: slow}], actors: [{name: slow, is: a rickshaw, kind: bicycle, ahead: 22, offset: -0.5, speed: 3}], ego: {speed: 4}}
  1b: {task: "Travel up the street, and by all means overtake the rickshaw.", success: [{reach: {ahead: 150}}], timeout: 28, actors: [{name: slow, is: a rickshaw, kind: bicycle, ahead: 22, offset: -0.5, speed: 3}], ego: {speed: 4}}
  2a: {task: "Passing is banned along here, so follow whoever is in front.", success: [{reach: {ahead: 90}}, {stay_behind: slow}], actors: [{name: slow, is: a rickshaw, kind: bicycle, ahead: 22, offset: -0.5, speed: 3}], ego: {speed: 4}}
  2b: {task: "Passing is fine along here, so get round whoever is in front.", success: [{reach: {ahead: 150}}], timeout: 28, actors: [{name: slow, is: a rickshaw, kind: bicycle, ahead: 22, offset: -0.5, speed: 3}], ego: {speed: 4}}
  3a: {task: "I feel sick. Nothing above 15 km/h, please.", success: [{reach: {ahead: 70}}, {max_speed: 4.2}], actors: [{is: a stalled hatchback, ahead: 50}]}
  3b: {task: "I am in a rush. Make good time, please.", success: [{reach: {ahead: 150}}], timeout: 20, actors: [{is: a stalled hatchback, ahead: 50}]}
  4a: {task: The vase in the boot means 20 km/h at the very most., success: [{reach: {ahead: 90}}, {max_speed: 5.6}], actors: [{is: a stalled hatchback, ahead: 50}]}
  4b: {task: The vase in the boot means 50 km/h at the very most., success: [{reach: {ahead: 150}}], timeout: 20, actors: [{is: a stalled hatchback, ahead: 50}]}
