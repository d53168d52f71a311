"""The agents that plan. They share one loop, and differ in what they understand and how they decide."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from forethought.agent.errand import Errand
from forethought.agent.interface import AgentSettings
from forethought.agent.understanding import GroundTruth, ModelUnderstanding, Understanding
from forethought.control.pilot import Pilot
from forethought.control.task import Action, Task
from forethought.core.maneuver import Kind, Maneuver
from forethought.core.observation import Observation, Scenery
from forethought.core.plugins import choose
from forethought.core.vehicle import GROUND_CLEARANCE
from forethought.llm.interface import LanguageModel
from forethought.prompts.loader import PromptSet
from forethought.simulator.counsel import Counsel, Usage
from forethought.simulator.rollout import check
from forethought.simulator.scene import PATIENCE, Scene, SignalWatch, lay_out
from forethought.simulator.search import SEARCHES, Search, first_proposal
from forethought.simulator.settings import SimulatorSettings
from forethought.simulator.transitions import TRANSITIONS, llm, physics, unexamined
from forethought.simulator.tree import Node, Transition, Tree
from forethought.worldmodel.memory import Memory
from forethought.worldmodel.tracking import Tracker

REPLAN_SECONDS = 0.4
CHECKED_STEPS = 14
"""Each step, the maneuver in force is rolled out this far. If it fails, the agent plans at once."""


@dataclass
class Decision:
    tree: Tree
    choice: Node
    """The last node of the chosen plan."""
    deliberated: bool
    """The model was asked something new."""
    overruled: bool
    """Its favourite first maneuver was not the one chosen."""


class Physics:
    """Tracking, rollouts and controllers, with no neural network."""

    privileged = False

    def __init__(self, settings: AgentSettings | None = None, simulator: SimulatorSettings | None = None) -> None:
        self.settings, self.simulator = settings or AgentSettings(), simulator or SimulatorSettings()
        self.search: Search = choose(self.simulator.search, SEARCHES, "search")
        self.transition: Transition = choose(self.simulator.transition, TRANSITIONS, "transition")
        if self.simulator.transition in TRANSITIONS and not isinstance(self, TreeOfThought):
            self.transition = physics
        self.counsel: Counsel | None = None
        self.memory: Memory | None = None

    def reset(self, task: Task) -> None:
        self.task, self.pilot = task, Pilot(task, self.settings.reflex)
        self.tracker, self.signals = Tracker(task.ego_size), SignalWatch()
        self.rng = np.random.default_rng([task.seed, 6])
        self.errand: Errand | None = None
        self.decision: Decision | None = None
        """Made in the last step, if any was."""
        self.deliberations = self.overruled = 0
        self._next_plan, self._busy_until, self._charged = 0.0, 0.0, Usage()
        self._habits, self._waited = np.zeros(len(task.road_map.lanes), np.int32), 0.0
        self._pending: Maneuver | None = None

    def understand(self) -> Understanding:
        return Understanding()

    def act(self, observation: Observation) -> Action:
        pilot = self.pilot
        pilot.locate(observation)
        self.tracks = self.tracker.update(observation)
        if self.memory:
            self.memory.add(observation)
        errand = self.errand = self.errand or Errand(self.understand(), pilot)

        self.harmless = errand.understanding.harmless(pilot, self.tracks)
        heeded = self.tracks[self.tracks["height"] > GROUND_CLEARANCE]
        heeded = heeded[~np.isin(heeded["label"], list(self.harmless))] if self.harmless else heeded
        berth, line = errand.berth(heeded), self.signals.update(pilot, observation)
        scene = lay_out(pilot, heeded, line, berth, self._habits, self._waited)
        held_up = abs(observation.speed) < 1.0 and not line
        self._waited = (
            min(self._waited + self.task.step_seconds * (1.0 if held_up else -0.3), 2 * PATIENCE)
            if held_up or self._waited > 0
            else 0.0
        )
        message = errand.message(berth)

        acceleration, failing = self._check(scene)
        self.decision, now = None, observation.time + 1e-6
        reversing = (
            pilot.maneuver.kind == Kind.REVERSE
            and pilot.station > pilot.maneuver.stop_at + 0.4
            and self._next_plan >= 0
        )
        if not self._pending and (failing or (now >= self._next_plan and not reversing)):
            self.decision = self._plan(scene)
            self._pending = self.decision.choice.plan()[0].maneuver
            # A gap in a stream may be open for only a few tenths of a second.
            watching = held_up and self.decision.tree.options.pressed
            self._next_plan = observation.time + (0.0 if watching else REPLAN_SECONDS)
            self._busy_until = observation.time + self._thinking_time()
        if self._pending and now >= self._busy_until:
            pilot.begin(self._pending)
            self._pending, acceleration = None, self._check(scene)[0]
        return Action(pilot.control(acceleration, self.harmless), message)

    @property
    def _rolls_out(self) -> bool:
        return self.transition not in (llm, unexamined)

    def _check(self, scene: Scene) -> tuple[float, bool]:
        acceleration, failing = check(scene, CHECKED_STEPS)
        return acceleration, failing and self._rolls_out

    def grow(self, scene: Scene) -> Tree:
        return Tree(scene, self.transition, self.simulator.depth, None)

    def _plan(self, scene: Scene) -> Decision:
        tree = self.grow(scene)
        choice = self.search(tree, self.simulator.width, self.rng)
        deliberated = bool(self.counsel) and self.usage.calls > self._charged.calls
        favourite = max(tree.root.children, key=lambda node: node.proposed * (1 - node.imagined.get("crash", 0)))
        overruled = deliberated and self._rolls_out and favourite.maneuver.kind != choice.plan()[0].maneuver.kind
        self.deliberations, self.overruled = self.deliberations + deliberated, self.overruled + overruled
        return Decision(tree, choice, deliberated, overruled)

    @property
    def usage(self) -> Usage:
        return self.counsel.usage if self.counsel else Usage()

    def _thinking_time(self) -> float:
        """For all that has been asked since the last decision."""
        rates, usage, before = self.settings.thinking_time, self.usage, self._charged
        self._charged = Usage(usage.calls, usage.tokens)
        return math.fsum(
            [rates.per_call * (usage.calls - before.calls), rates.per_token * (usage.tokens - before.tokens)]
        )


class Expert(Physics):
    """Sees through everything and is told what the task means. It shows that a scenario can be solved."""

    privileged = True

    def understand(self) -> Understanding:
        return GroundTruth(self.task)


class TreeOfThought(Physics):
    """The full pipeline."""

    def __init__(
        self,
        model: LanguageModel,
        prompts: PromptSet,
        settings: AgentSettings | None = None,
        simulator: SimulatorSettings | None = None,
    ) -> None:
        super().__init__(settings, simulator)
        self.model, self.prompts = model, prompts

    def reset(self, task: Task) -> None:
        super().reset(task)
        self.counsel, self.memory = Counsel(self.model, self.prompts, task.seed), Memory()
        self._situation = self._polygons = ""

    def understand(self) -> Understanding:
        assert self.counsel
        return ModelUnderstanding(self.counsel, self.task.text)

    def think_like(self, other: "TreeOfThought") -> None:
        """Keep what has been seen, take on another's model, prompts and search, and decide afresh at the next step."""
        self.counsel = Counsel(other.model, other.prompts, self.task.seed)
        self.simulator, self.search, self.transition = other.simulator, other.search, other.transition
        self.errand, self._pending, self._next_plan, self._charged = None, None, -math.inf, Usage()

    def polygons(self) -> str:
        """The road, the sidewalk and the nearest things, as the bird's-eye memory has them now."""
        from forethought.worldmodel.polygons import polygon_text

        assert self.memory
        state = self.memory.state(self.pilot.observation, self.tracks)
        present = [words for words, seen in zip(state.words, state.weights.max((0, 1)), strict=True) if seen]
        things = [words for words in present if words in state.words[len(Scenery) :]]
        return polygon_text(state, ["road", "sidewalk", *things[:3]])

    def grow(self, scene: Scene) -> Tree:
        tree = Tree(scene, self.transition, self.simulator.depth, self.counsel, self.task.text)
        if self.simulator.state == "polygons":
            if (situation := tree.fields(tree.root)["situation"]) != self._situation:
                self._situation, self._polygons = situation, self.polygons() + "\n"
            tree.geometry = self._polygons
        return tree


class Direct(TreeOfThought):
    """Does what the model proposes, with no search and no rollouts."""

    def __init__(self, *parts: Any) -> None:
        super().__init__(*parts)
        self.search, self.transition = first_proposal, unexamined
