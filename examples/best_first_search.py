"""A search of your own.

forethought run cyclist --agent physics --set search=examples/best_first_search.py:best_first
"""

import numpy as np

from forethought.simulator.tree import Node, Tree


def best_first(tree: Tree, width: int, rng: np.random.Generator) -> Node:
    """Always grow the most valuable leaf, and return the last node of the best plan."""
    leaves = tree.expand([tree.root])
    for _ in range(width * tree.depth):
        if not leaves:
            break
        leaves.sort(key=lambda node: node.value)
        leaves += tree.expand([leaves.pop()])
    return tree.root.best()
