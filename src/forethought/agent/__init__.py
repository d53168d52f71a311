"""The one driving agent, its presets and the blind baselines, with the protocols that anyone's agent follows.

It puts the parts below it together, and owns only what joins them. It never imports `envs` or `scenarios`: an agent
knows its task and its observations, and nothing else.
"""
