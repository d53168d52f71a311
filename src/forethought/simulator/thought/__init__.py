"""The level of language: when a model is asked about a tree, what it reads, and what is kept of its mistakes.

It reads the tree and the scene, and returns scores. The tree, not a prior, stores them in its nodes.
"""
