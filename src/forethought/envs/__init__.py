"""The Gymnasium env, its wrappers and its two back ends. Importing it registers `forethought/Drive-v0`.

It steps a scenario, moves the ego and senses; what the other actors do, and the score, belong to `scenarios`.
It may import `scenarios`, `control`, `maps`, `io` and `core`, and nothing of the agent's side.
"""

import gymnasium

gymnasium.register("forethought/Drive-v0", entry_point="forethought.envs.drive:DriveEnv")
