scenarios: [bag, scenario.yaml]
seed: 1
seeds: 2
settings: {agent: physics, prompts: terse}
grid:
  depth: [1, 2]
  agent: {reflex: [true, false]}
also:
  blind: {agent: cruise}
baseline: {depth: 1, reflex: true}
