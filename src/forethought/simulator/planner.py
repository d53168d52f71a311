"""When to search a tree of maneuvers, and when its choice takes effect."""

import math
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from forethought.control.ego import Ego
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.core.outcome import Outcome
from forethought.io.documents import Strict
from forethought.llm.session import Usage
from forethought.simulator.motion.risk import success_probabilities
from forethought.simulator.motion.scene import Scene
from forethought.simulator.rollout import acceleration_now, fails_within
from forethought.simulator.search import Search
from forethought.simulator.thought.deliberation import Deliberator, Imagine
from forethought.simulator.tree import Node, Transition, Tree

CHECKED_STEPS = 14
"""Each step, the maneuver in force is rolled out this far. If it fails, the planner decides at once."""


class ThinkingTime(Strict):
    """Simulated seconds that pass before a decision takes effect. By default the world waits."""

    per_call: Annotated[float, Field(ge=0)] = 0.0
    per_token: Annotated[float, Field(ge=0)] = 0.0


class Strategy(NamedTuple):
    """How a tree is grown."""

    search: Search
    transition: Transition
    rolls_out: bool = True
    """The transition checks geometry, so its verdicts can be watched and learned from."""


@dataclass(frozen=True)
class Decision:
    """A searched tree, and what was made of it."""

    tree: Tree
    choice: Node
    """The last node of the chosen plan."""
    deliberated: bool
    """The model was asked something new."""
    overruled: bool
    """Its favourite first maneuver was not the one chosen."""
    rolled_out: bool

    @property
    def maneuver(self) -> Maneuver:
        return self.choice.plan()[0].maneuver


class Plan(NamedTuple):
    """What the pilot is to do at this step."""

    ego: Ego
    """With the maneuver that is now in force."""
    acceleration: float
    decision: Decision | None
    """If one was made at this step."""


class Planner:
    """It decides at intervals, and at once when the maneuver in force fails or the course changes."""

    def __init__(
        self,
        strategy: Strategy,
        rng: np.random.Generator,
        deliberator: Deliberator | None,
        usage: Usage,
        thinking_time: ThinkingTime,
    ) -> None:
        """`usage` is the episode's running total, the task's questions included. All of them take thinking time."""
        self.strategy = strategy
        self.rng = rng
        self._deliberator = deliberator
        self._usage = usage
        self._charged = Usage()
        self._thinking_time = thinking_time
        self._pending: Maneuver | None = None
        self._pending_until = 0.0
        self._next_decision = -math.inf

    def plan(self, scene: Scene, imagine: Imagine, rerouted: bool = False) -> Plan:
        """Call once a step. `rerouted`: the task has changed the course, so whatever was planned is void."""
        ego = scene.ego
        if rerouted:
            self._pending = None
            self._next_decision = -math.inf
        decision = None
        if not self._pending and self._is_due(scene):
            decision = self.decide(scene, imagine)
            self._schedule(decision)
        if self._pending and ego.time + 1e-6 >= self._pending_until:
            ego = ego.beginning(self._pending)
            self._pending = None
        return Plan(ego, acceleration_now(scene, ego), decision)

    def decide(self, scene: Scene, imagine: Imagine) -> Decision:
        """Search a tree now."""
        search, transition, rolls_out = self.strategy
        tree = Tree(scene, transition, scene.settings.depth)
        if self._deliberator:
            tree = self._deliberator.advise(tree, imagine, self.rng)
        choice = search(tree, scene.settings.width, self.rng)
        if rolls_out and scene.ego.course.style.risk_averse and len(scene.forecast.modes):
            choice = _safest_of_the_best(tree)
        if self._deliberator:
            self._deliberator.review(tree)
        deliberated = self._usage.calls > self._charged.calls
        overruled = deliberated and rolls_out and _favourite(tree).maneuver.kind != choice.plan()[0].maneuver.kind
        return Decision(tree, choice, deliberated, overruled, rolls_out)

    def _is_due(self, scene: Scene) -> bool:
        ego = scene.ego
        reversing = ego.maneuver.kind == ManeuverType.REVERSE and ego.station > ego.maneuver.stop_at + 0.4
        if self._next_decision == -math.inf or (ego.time + 1e-6 >= self._next_decision and not reversing):
            return True
        return self.strategy.rolls_out and fails_within(scene, CHECKED_STEPS)

    def _schedule(self, decision: Decision) -> None:
        scene = decision.tree.scene
        now = scene.ego.time
        # A gap in a stream may be open for only a few tenths of a second.
        watching = self.strategy.rolls_out and scene.is_held_up and decision.tree.proposals.needs_gap
        self._next_decision = now + (0.0 if watching else scene.settings.selection.replan_seconds)
        calls = self._usage.calls - self._charged.calls
        tokens = self._usage.tokens - self._charged.tokens
        self._charged = replace(self._usage)
        self._pending = decision.maneuver
        self._pending_until = now + (self._thinking_time.per_call * calls + self._thinking_time.per_token * tokens)


def _safest_of_the_best(tree: Tree) -> Node:
    """A vehicle that cannot be trusted to recover weighs each maneuver's probability of success too."""
    weight = tree.scene.settings.selection.success_weight
    success = success_probabilities(tree)
    return max(success, key=lambda first: first.best().value + weight * success[first]).best()


def _favourite(tree: Tree) -> Node:
    """The first maneuver that the model would have chosen."""

    def appeal(node: Node) -> float:
        return node.assessment.prior * (1 - node.assessment.outcome_probabilities.get(Outcome.CRASH, 0))

    return max(tree.root.children, key=appeal)
