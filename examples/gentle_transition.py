"""A transition of your own.

forethought run hard-braking --agent physics --set transition=examples/gentle_transition.py:gentle
"""

from collections.abc import Sequence

from forethought.simulator.rollout import Prediction
from forethought.simulator.transitions import physics
from forethought.simulator.tree import Node, Tree


def gentle(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """Rollouts, with a price on every state faster than 7 m/s."""
    return [one._replace(reward=one.reward - 30 * max(one.state.speed - 7, 0)) for one in physics(tree, nodes)]
