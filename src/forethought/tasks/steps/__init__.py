"""The steps of the task language: `table` lists them, and the other modules carry them out.

It may touch the ego, its course and what has been seen, and never the model or the planner.
"""
