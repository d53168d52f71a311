"""Ways to grow the tree. Each returns the last node of the plan that it chooses."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import Protocol

import numpy as np

from forethought.simulator.motion.scene import FORECAST_SAMPLES
from forethought.simulator.tree import Node, Tree

EXPLORATION = 15.0
"""In metres of progress."""


class Search(Protocol):
    """`width` is the number of branches to keep. `rng` is the episode's."""

    def __call__(self, tree: Tree, width: int, rng: np.random.Generator) -> Node: ...


def _best(nodes: Iterable[Node], count: int) -> list[Node]:
    """Maneuvers that lead to the same state count once, so that the few kept are really different."""
    distinct: dict[tuple[float, ...], Node] = {}
    for node in sorted(nodes, key=lambda node: -node.value):
        state = node.prediction.state
        if not node.prediction.ended:
            distinct.setdefault((round(state.station), round(state.speed), round(2 * state.offset)), node)
    return list(distinct.values())[:count]


def first_proposal(tree: Tree, width: int, rng: np.random.Generator) -> Node:
    """No search: the model's favourite."""
    return max(tree.expand([tree.root]), key=lambda node: node.assessment.prior)


def greedy(tree: Tree, width: int, rng: np.random.Generator) -> Node:
    """The best single maneuver."""
    return max(tree.expand([tree.root]), key=lambda node: node.value)


def chain_of_thought(tree: Tree, width: int, rng: np.random.Generator) -> Node:
    """One line, with no going back: at each step, the model's favourite among the maneuvers that do no harm."""
    node = tree.root
    while children := tree.expand([node]):
        node = max(
            children, key=lambda child: (not child.harmful, 0 if child.harmful else child.assessment.prior, child.value)
        )
    return node


def breadth_first(tree: Tree, width: int, rng: np.random.Generator) -> Node:
    """Level by level, keeping the best few."""
    level = [tree.root]
    while level:
        level = _best(tree.expand(level), width)
    return tree.root.best()


def depth_first(tree: Tree, width: int, rng: np.random.Generator) -> Node:
    """Down the best branch, backing up only where it ends in harm. It grows no more nodes than breadth-first does."""
    stack = [tree.root]
    for _ in range(1 + width * (tree.depth - 1)):
        children = _best(tree.expand([stack.pop()]), width)
        if children and children[0].depth == tree.depth and not children[0].harmful:
            break
        stack += [child for child in reversed(children) if child.depth < tree.depth]
        if not stack:
            break
    return tree.root.best()


def monte_carlo(tree: Tree, width: int, rng: np.random.Generator) -> Node:
    """Upper-confidence search in each of several sampled forecasts. The first maneuver is the best across them all."""
    samples = [tree, *(tree.with_sampled_forecast(rng) for _ in range(FORECAST_SAMPLES - 1))]
    for sample in samples:
        visits: Counter[Node] = Counter()
        for _ in range(1 + width * (tree.depth - 1)):
            node = sample.root
            while node.children:
                visits[node] += 1
                spread = EXPLORATION * math.sqrt(math.log(visits[node] + 1))
                node = max(
                    node.children,
                    key=lambda child: child.best().value + spread * (1 + child.assessment.prior) / (1 + visits[child]),
                )
            visits[node] += 1
            sample.expand([node])

    def across_samples(first: Node) -> float:
        total = 0.0
        for sample in samples:
            alike = [node for node in sample.root.children if str(node.maneuver) == str(first.maneuver)]
            same = [node for node in alike if node.maneuver.speed == first.maneuver.speed]
            total += max(node.best().value for node in ([first] if sample is tree else same or [first]))
        return total

    return max(tree.root.children, key=across_samples).best()


SEARCHES: dict[str, Search] = {
    "greedy": greedy,
    "cot": chain_of_thought,
    "bfs": breadth_first,
    "dfs": depth_first,
    "mcts": monte_carlo,
}
