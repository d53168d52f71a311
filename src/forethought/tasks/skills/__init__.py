"""Ways of driving learned from words: the stored skill, what is safe in one, and how the model writes one.

It may touch the model and the task language, and nothing of an episode.
"""
