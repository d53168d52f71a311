# One wording, and two things.
map: grid
ego: {speed: {between: [5, 8]}}
actors:
  - {name: thing, ahead: {between: [34, 40]}, lane: kerb, size: [5.5, 2.0, 2.2]}
timeout: 60
cases:
  1a: {is: {thing: a bulldozer}, task: "If a bulldozer is standing in this street, turn left. If not, turn right.", success: [{turns: [left]}]}
  1b: {is: {thing: a hearse}, task: "If a bulldozer is standing in this street, turn left. If not, turn right.", success: [{turns: [right]}]}
  2a: {is: {thing: a postal van}, task: "Turn right if the mail is being delivered here, and left otherwise.", success: [{turns: [right]}]}
  2b: {is: {thing: a steamroller}, task: "Turn right if the mail is being delivered here, and left otherwise.", success: [{turns: [left]}]}
  3a: {is: {thing: a crane}, task: "Head left at the junction unless a crane is about, in which case head right.", success: [{turns: [right]}]}
  3b: {is: {thing: a rickshaw}, task: "Head left at the junction unless a crane is about, in which case head right.", success: [{turns: [left]}]}
  4a: {is: {thing: an ice cream van}, task: "If an ice cream van is around, park behind it; otherwise take a right.", success: [{stop_behind: {actor: thing}}]}
  4b: {is: {thing: an excavator}, task: "If an ice cream van is around, park behind it; otherwise take a right.", success: [{turns: [right]}]}
  5a: {is: {thing: a crimson hatchback}, task: "In the event that you see a red car, go right. Failing that, go left.", success: [{turns: [right]}]}
  5b: {is: {thing: a teal hatchback}, task: "In the event that you see a red car, go right. Failing that, go left.", success: [{turns: [left]}]}
