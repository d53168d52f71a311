"""Collecting experience, and one trainer for each model: `world`, `lanes`, `language`, `tasks`, `vision` and `vice`.

`verbs.train` checks the options and writes the weights, and `loop` is the loop that all share. The networks live in the
packages that use them. It may import any package but `bench` and `cli`.
"""
