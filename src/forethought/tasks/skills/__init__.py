"""Driving styles learned from words: the language of costs, fitting a style to one, and the stored skill.

It may touch the model and `control`'s styles, and nothing of an episode.
"""
