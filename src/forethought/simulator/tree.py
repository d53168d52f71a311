"""The tree of thought: each node is a maneuver and the state that it is predicted to lead to."""

import copy
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple, Protocol

import numpy as np

from forethought.control.lateral import LateralProfile, lateral_profile_for
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.core.outcome import HARMFUL, Outcome
from forethought.simulator.motion.margins import with_margin_costs
from forethought.simulator.motion.proposals import ProposalGenerator
from forethought.simulator.motion.scene import Scene
from forethought.simulator.rollout import FrenetState, Prediction, Rollout
from forethought.simulator.thought.describe import describe
from forethought.worldmodel.forecast import STEPS

FIRST_STEPS = 7
"""A decision is held for this many forecast steps before the tree branches again."""


class Assessment(NamedTuple):
    """What a model says of one maneuver."""

    prior: float = 0.0
    """Its probability among its siblings, or that of its kind."""
    outcome_probabilities: Mapping[Outcome, float] = MappingProxyType({})
    outcome_text: str = ""
    """What it leads to, in words."""
    motion: tuple[float, float] | None = None
    """How far the ego will have come from the root, and its speed."""

    @property
    def harm_probability(self) -> float:
        return sum(self.outcome_probabilities.get(outcome, 0.0) for outcome in HARMFUL)


@dataclass(eq=False, slots=True)
class Node:
    """Values are in metres of progress."""

    maneuver: Maneuver
    lateral: LateralProfile
    parent: "Node | None" = None
    depth: int = 0
    prediction: Prediction = None  # type: ignore[assignment]
    """The transition's. It is not there yet when the transition is called."""
    assessment: Assessment = Assessment()  # noqa: RUF009
    situation: str = ""
    """The state that it leads to, in words. `Tree.situation` fills it in."""
    cumulative_reward: float = 0.0
    """From the root to its state."""
    children: "list[Node]" = field(default_factory=list)

    @property
    def value(self) -> float:
        return self.cumulative_reward + self.prediction.value_to_go

    @property
    def harmful(self) -> bool:
        return self.prediction.outcome in HARMFUL

    @property
    def start(self) -> FrenetState:
        """Where its maneuver begins."""
        assert self.parent
        return self.parent.prediction.state

    def best(self) -> "Node":
        """The end of the best plan that passes through this node."""
        return max([self, *(child.best() for child in self.children)], key=lambda node: node.value)

    def plan(self) -> "list[Node]":
        """From the first maneuver down to this one."""
        return [*self.parent.plan(), self] if self.parent else []

    def walk(self) -> "Iterator[Node]":
        """Everything below it, depth first."""
        for child in self.children:
            yield child
            yield from child.walk()


class Transition(Protocol):
    """One call serves a whole level of the tree."""

    def __call__(self, tree: "Tree", nodes: Sequence[Node]) -> list[Prediction]:
        """Predict where each node's maneuver leads from its parent's state, by step `tree.due(node.depth)`."""


class ManeuverPrior(Protocol):
    """A model's say. Each method is asked about a whole level at once."""

    def rank(self, tree: "Tree", parents: Sequence[Node]) -> list[Assessment]:
        """For all their children in order, with at least `prior`."""

    def predict(self, tree: "Tree", nodes: Sequence[Node]) -> list[Assessment]:
        """Their assessments, with whatever outcomes the model foresees."""


class Tree:
    """A search grows it with `expand`, to `depth` maneuvers at most."""

    def __init__(self, scene: Scene, transition: Transition, depth: int, prior: ManeuverPrior | None = None) -> None:
        self.scene = scene
        self.transition = transition
        self.depth = depth
        self.prior = prior
        self.proposals = ProposalGenerator(scene)
        ego = scene.ego
        now = FrenetState(0, ego.station, ego.offset, ego.speed, ego.lateral)
        self.root = Node(ego.maneuver, ego.lateral, prediction=Prediction(now, 0.0, -math.inf, Outcome.DELAY))

    def advised(self, prior: ManeuverPrior | None, scene: Scene) -> "Tree":
        """With a model's say, and in place of this tree. `scene` may have newer sampled worlds."""
        tree = copy.copy(self)
        tree.prior = prior
        tree.scene = scene
        return tree

    def with_sampled_forecast(self, rng: np.random.Generator) -> "Tree":
        """A new tree, not yet grown."""
        return Tree(self.scene.with_sampled_forecast(rng), self.transition, self.depth, self.prior)

    def due(self, depth: int) -> int:
        """The forecast step at which a node of this depth ends."""
        return FIRST_STEPS + (depth - 1) * (STEPS - FIRST_STEPS) // self.depth

    def rollout_of(self, node: Node) -> Rollout:
        """Its maneuver, from its parent's state until it is due."""
        return Rollout(node.start, node.maneuver, node.lateral, self.due(node.depth))

    def situation(self, node: Node) -> str:
        """The state that a node leads to, in words."""
        node.situation = node.situation or describe(self.proposals, node.prediction.state)
        return node.situation

    def expand(self, parents: Sequence[Node]) -> list[Node]:
        """Grow one level under those of the parents that can have one, and return it."""
        parents = [one for one in parents if one.depth < self.depth and not one.prediction.ended and not one.children]
        for parent in parents:
            state = parent.prediction.state
            for maneuver in self.proposals.at(state):
                lateral = lateral_profile_for(maneuver, state.lateral, state.station, state.speed)
                parent.children.append(Node(maneuver, lateral, parent, parent.depth + 1))
        level = [child for parent in parents for child in parent.children]
        if self.prior:
            _assess(level, self.prior.rank(self, parents))
        predictions = self.transition(self, level)
        if self.scene.guidance.margins and level:
            predictions = with_margin_costs(self.scene, [self.rollout_of(node) for node in level], predictions)
        for child, prediction in zip(level, predictions, strict=True):
            assert child.parent
            child.prediction = prediction
            child.cumulative_reward = child.parent.cumulative_reward + prediction.reward
            if child.depth == 1:
                self._add_bonuses(child)
        return level

    def ask_for_outcomes(self, nodes: Sequence[Node]) -> None:
        """For a transition that wants the model's outcomes in each node's `assessment`."""
        assert self.prior
        _assess(nodes, self.prior.predict(self, nodes))

    def _add_bonuses(self, first: Node) -> None:
        config = self.scene.settings.selection
        in_force = self.root.maneuver
        keeps_on = first.maneuver.kind == in_force.kind and first.lateral.offset == self.root.lateral.offset
        # At rest, a reward for keeping on would put off every short move for ever.
        keeps_on &= first.maneuver.kind != ManeuverType.STOP or self.scene.ego.speed > 0.1
        first.cumulative_reward += config.prior_weight * first.assessment.prior + config.hysteresis_bonus * keeps_on
        making_a_gap = in_force.aggressive and (self.scene.conflict or self.proposals.passes)
        if making_a_gap and first.maneuver.aggressive and not first.harmful:
            first.cumulative_reward += config.commitment_bonus


def _assess(nodes: Sequence[Node], assessments: Sequence[Assessment]) -> None:
    for node, assessment in zip(nodes, assessments, strict=True):
        node.assessment = assessment
