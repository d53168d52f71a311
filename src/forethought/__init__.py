"""A driving agent that thinks ahead with a language model."""

import gymnasium

gymnasium.register("forethought/Drive-v0", entry_point="forethought.envs.drive:DriveEnv")
