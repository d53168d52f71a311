# Both halves end at the same place in a row. Each b has too little time for the driving that its a asks for.
map: street
ego: {speed: 3}
actors:
  - &first {name: first, is: a portable toilet, ahead: {between: [156, 160]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - &second {name: second, is: a stack of pallets, after: first, ahead: {between: [23, 26]}, lane: kerb, size: [5.2, 2.0, 2.1]}
  - &third {<<: *second, name: third, is: a heap of paving slabs, after: second}
  - &fourth {<<: *second, name: fourth, is: a bottle bank, after: third}
  - {is: a stalled hatchback, ahead: 50}
timeout: 110
cases:
  1a: {task: "Travel up the street to stop behind the paving slabs, and on no account overtake the rickshaw.", success: [{stop_behind: {actor: third}}, {stay_behind: slow}], actors: &rickshaw [*first, *second, *third, *fourth, {name: slow, is: a rickshaw, kind: bicycle, ahead: 22, offset: -0.5, speed: 3}], ego: {speed: 4}}
  1b: {task: "Travel up the street to stop behind the paving slabs, and by all means overtake the rickshaw.", success: [{stop_behind: {actor: third}}], timeout: 48, actors: *rickshaw, ego: {speed: 4}}
  2a: {task: "Passing is banned along here, so follow whoever is in front. Stop behind the bottle bank.", success: [{stop_behind: {actor: fourth}}, {stay_behind: slow}], actors: *rickshaw, ego: {speed: 4}}
  2b: {task: "Passing is fine along here, so get round whoever is in front. Stop behind the bottle bank.", success: [{stop_behind: {actor: fourth}}], timeout: 54, actors: *rickshaw, ego: {speed: 4}}
  3a: {task: "I feel sick. Nothing above 15 km/h, please. Stop behind the pallets.", success: [{stop_behind: {actor: second}}, {max_speed: 4.2}]}
  3b: {task: "I am in a rush. Make good time, please. Stop behind the pallets.", success: [{stop_behind: {actor: second}}], timeout: 34}
  4a: {task: The vase in the boot means 20 km/h at the very most. Stop behind the portable toilet., success: [{stop_behind: {actor: first}}, {max_speed: 5.6}]}
  4b: {task: The vase in the boot means 50 km/h at the very most. Stop behind the portable toilet., success: [{stop_behind: {actor: first}}], timeout: 28}
