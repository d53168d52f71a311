"""What the agent believes: the bird's-eye state, its accumulation and completion, lanes, forecasts and polygons.

It also turns a drive into the samples that its networks learn from. It knows the world only through observations, and
nothing of language models or planning. It may import `perception`, `prompts`, `control` and the layers below them.
"""
