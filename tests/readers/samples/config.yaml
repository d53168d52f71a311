agent: {name: physics, self_model: L1, thinking_time: {per_call: 0.5}}
maps: cars
decision_hz: 5
sensors: {noise: 0.25, columns: 512}
simulator.search: greedy
routes: {subset: 1-3, rules: longest6}
carla: {servers: ["localhost:2000"]}
