"""Lets a language model read a bird's-eye state as tokens, write polygons from them and score maneuvers.

`encoder` makes the tokens, `reader` runs the model over them, and `lessons` keeps the decisions that it learns from. It
may import `worldmodel`, `llm` and the layers below them. The training itself is in `training`.
"""
