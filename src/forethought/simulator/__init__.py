"""The mental simulator: a tree of maneuvers, the searches that grow it, and the transitions that predict each branch.

`motion` lays out the scene, proposes maneuvers and prices them. `thought` is a language model's say in the tree.
It is handed values and returns a decision: it moves nothing, and knows neither the task's steps nor the env.
"""
