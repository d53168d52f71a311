"""The tree of thought: each node is a maneuver and the state that it is predicted to lead to."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from forethought.control.lateral import LateralProfile, lateral_profile_for
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.simulator.motion.proposals import ProposalGenerator
from forethought.simulator.motion.scene import Scene
from forethought.simulator.rollout import FrenetState, Outcome, Prediction
from forethought.simulator.thought.describe import describe
from forethought.worldmodel.forecast import STEPS

FIRST_STEPS = 7
"""A decision is held for this many forecast steps before the tree branches again."""
PROPOSAL_WEIGHT = 1.5
"""Metres of progress that the model's full confidence in a maneuver is worth."""
STEADINESS = 0.6
"""Metres of progress that keeping the maneuver in force is worth."""
COMMITMENT = 12.0
"""More for staying brisk until a gap has been made. Easing off as soon as a rollout allows it leaves no margin."""


@dataclass(eq=False, slots=True)
class Node:
    maneuver: Maneuver
    lateral: LateralProfile
    parent: "Node | None" = None
    depth: int = 0
    prediction: Prediction = None  # type: ignore[assignment]
    """Set by the transition."""
    prior: float = 0.0
    """The model's probability for this maneuver, or for its kind."""
    outcome_probabilities: dict[str, float] = field(default_factory=dict)
    """The model's probability for each outcome."""
    outcome_text: str = ""
    """The model's own words for what it leads to."""
    motion: tuple[float, float] | None = None
    """The model's guess at how far the ego will have come from the root, and its speed."""
    situation: str = ""
    """The state that it leads to, in words."""
    cumulative_reward: float = 0.0
    """The reward from the root to its state."""
    children: "list[Node]" = field(default_factory=list)

    @property
    def value(self) -> float:
        return self.cumulative_reward + self.prediction.onward

    @property
    def harmful(self) -> bool:
        return self.prediction.outcome > Outcome.NEAR_MISS

    @property
    def harm_probability(self) -> float:
        return sum(self.outcome_probabilities.get(word, 0.0) for word in ("missed goal", "offence", "crash"))

    def best(self) -> "Node":
        """The end of the best plan that passes through this node."""
        return max([self, *(child.best() for child in self.children)], key=lambda node: node.value)

    def plan(self) -> "list[Node]":
        """From the first maneuver down to this one."""
        return [*self.parent.plan(), self] if self.parent else []

    def walk(self) -> "Iterator[Node]":
        for child in self.children:
            yield child
            yield from child.walk()


class Transition(Protocol):
    def __call__(self, tree: "Tree", nodes: Sequence[Node]) -> list[Prediction]:
        """Predict where each node's maneuver leads from its parent's state, by step `tree.due(node.depth)`."""


class ManeuverPrior(Protocol):
    def propose(self, tree: "Tree", parents: Sequence[Node]) -> None:
        """Fill in `prior` for all their children."""

    def imagine(self, tree: "Tree", nodes: Sequence[Node]) -> None:
        """Fill in `outcome_probabilities`, and whatever else the model foresees."""


class Tree:
    def __init__(self, scene: Scene, transition: Transition, depth: int, adviser: ManeuverPrior | None = None) -> None:
        self.scene = scene
        self.transition = transition
        self.depth = depth
        self.adviser = adviser
        self.options = ProposalGenerator(scene)
        pilot = scene.pilot
        state = FrenetState(0, pilot.station, pilot.offset, pilot.observation.speed, pilot.lateral)
        self.root = Node(pilot.maneuver, pilot.lateral, prediction=Prediction(state, 0.0, -math.inf, Outcome.FINE))

    @property
    def _is_making_a_gap(self) -> bool:
        return self.root.maneuver.aggressive and bool(self.options.crossing or self.options.passes)

    def due(self, depth: int) -> int:
        """The forecast step at which a node of this depth ends."""
        return FIRST_STEPS + (depth - 1) * (STEPS - FIRST_STEPS) // self.depth

    def in_sampled_world(self, rng: np.random.Generator) -> "Tree":
        return Tree(self.scene.sampled(rng), self.transition, self.depth, self.adviser)

    def situation(self, node: Node) -> str:
        """The state that a node leads to, in words."""
        node.situation = node.situation or describe(self.options, node.prediction.state)
        return node.situation

    def expand(self, parents: Sequence[Node]) -> list[Node]:
        """Grow one level under the parents. The model is asked about the whole level at once."""
        parents = [
            parent
            for parent in parents
            if parent.depth < self.depth and not parent.prediction.ended and not parent.children
        ]
        for parent in parents:
            state = parent.prediction.state
            parent.children = [
                Node(
                    maneuver,
                    lateral_profile_for(maneuver, state.lateral, state.station, state.speed),
                    parent,
                    parent.depth + 1,
                )
                for maneuver in self.options.at(state)
            ]
        if self.adviser:
            self.adviser.propose(self, parents)
        level = [child for parent in parents for child in parent.children]
        for child, prediction in zip(level, self.transition(self, level), strict=True):
            assert child.parent
            child.prediction = prediction
            child.cumulative_reward = child.parent.cumulative_reward + prediction.reward
            if child.depth == 1:
                steady = (
                    child.maneuver.kind == self.root.maneuver.kind and child.lateral.offset == self.root.lateral.offset
                )
                # At rest, a reward for keeping on would put off every short move for ever.
                steady &= child.maneuver.kind != ManeuverType.STOP or self.root.prediction.state.speed > 0.1
                child.cumulative_reward += PROPOSAL_WEIGHT * child.prior + STEADINESS * steady
                child.cumulative_reward += COMMITMENT * (
                    self._is_making_a_gap and child.maneuver.aggressive and not child.harmful
                )
        return level
