# forethought ablate examples/searches-and-prompts.yaml
scenarios: core
seeds: 2
settings: {model.taught: false}  # so that every question is answered from the prompts
grid:
  search: [bfs, greedy, cot]
  prompts: [default, terse]
also:
  direct: {agent: direct}
  physics: {agent: physics}
  cruise: {agent: cruise}
  random: {agent: random}
  idle: {agent: idle}
baseline: {search: bfs, prompts: default}
