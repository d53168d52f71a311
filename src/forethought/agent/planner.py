"""The loop that every planning agent shares: observe, imagine, plan, act."""

import math
from dataclasses import dataclass

import numpy as np

from forethought.agent.interface import AgentSettings
from forethought.agent.mapless import MaplessRouter
from forethought.agent.self_model import SelfModel, as_perceived
from forethought.control.pilot import Pilot
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.core.observation import Observation
from forethought.core.task import Action, Message, Task
from forethought.io.plugins import choose
from forethought.llm.session import LLMSession, Usage
from forethought.perception.frontend import PerceptionFrontend
from forethought.perception.odometry import LidarOdometry
from forethought.simulator.motion.scene import LONGEST_WAIT, Scene, build_scene
from forethought.simulator.motion.stop_lines import StopLineTracker
from forethought.simulator.rollout import check
from forethought.simulator.search import SEARCHES, Search
from forethought.simulator.settings import SimulatorSettings
from forethought.simulator.transitions import TRANSITIONS, llm, no_transition, physics
from forethought.simulator.tree import Node, Transition, Tree
from forethought.tasks.executor import TaskExecutor
from forethought.tasks.interpreters import OracleInterpreter, TaskInterpreter
from forethought.worldmodel.sampling import NO_DRIVABLE_PROBABILITY, DrivableProbability, WorldSampler

REPLAN_SECONDS = 0.4
LOOK_SECONDS = 0.25
"""With no map, how often it checks whether the view has changed."""
WARY_SECONDS = 4.0
"""Sampled worlds are heeded this long. By then what they disagreed about has been seen or passed."""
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
    """Tracking, rollouts and controllers. It uses no neural network, unless it has no map or no labels."""

    privileged = imagines = False

    def __init__(self, settings: AgentSettings | None = None, simulator: SimulatorSettings | None = None) -> None:
        self.settings = settings or AgentSettings()
        self.simulator = simulator or SimulatorSettings()
        self.search: Search = choose(self.simulator.search, SEARCHES, "search")
        self.transition: Transition = choose(self.simulator.transition, TRANSITIONS, "transition")
        if self.simulator.transition in TRANSITIONS and not self.imagines:
            self.transition = physics
        self.session: LLMSession | None = None

    def reset(self, task: Task) -> None:
        task = self.task = as_perceived(task, self.settings)
        self.pilot = Pilot(task, self.settings.reflex, self.settings.controller)
        self.self_model = SelfModel(self.pilot, self.settings)
        self.observer = PerceptionFrontend(task.ego_size, self.settings.vision_weights)
        self.signals = StopLineTracker(self.self_model.role.crosses_on_red)
        self.rng = np.random.default_rng([task.seed, 6])
        self.errand: TaskExecutor | None = None
        self.decision: Decision | None = None
        """Made in the last step, if any was."""
        self.deliberations = self.overruled = 0
        self.wayfinder = None if task.road_map else MaplessRouter(self.pilot)
        self.sampler: WorldSampler | None = None
        if self.imagines or self.wayfinder:
            weights = self.settings.weights()
            self.sampler = WorldSampler(self.settings.worlds, task.seed, weights.get("world"), weights["lanes"])
        self._odometry = LidarOdometry() if self.settings.odometry == "lidar" else None
        self._next_plan = 0.0
        self._next_look = 0.0
        self._busy_until = 0.0
        self._charged = Usage()
        self._habits = np.zeros(len(task.road_map.lanes) if task.road_map else 0, np.int32)
        self._waited = 0.0
        self._ground = NO_DRIVABLE_PROBABILITY
        self._ground_until = 0.0
        self._pending: Maneuver | None = None

    def understand(self) -> TaskInterpreter:
        return TaskInterpreter()

    def act(self, observation: Observation) -> Action:
        self._observe(observation)
        if self.wayfinder and observation.time >= self._next_look:
            self.imagine()
        self.scene, message = self._make_sense()
        acceleration = self._plan(self.scene)
        return Action(self.pilot.control(acceleration, self.harmless), message)

    def _observe(self, observation: Observation) -> None:
        observation = self._odometry.correct(observation) if self._odometry else observation
        observation, self.tracks = self.observer.update(observation)
        self.pilot.locate(observation)
        self.self_model.observe()
        if self.sampler:
            self.sampler.memory.add(observation)

    def imagine(self) -> None:
        """Draw new worlds if the view has changed."""
        pilot = self.pilot
        sampler = self.sampler
        now = self.pilot.observation.time
        self._next_look = now + LOOK_SECONDS
        if sampler and sampler.refresh(pilot.observation.pose) and sampler.samples:
            if self.wayfinder:
                self.wayfinder.update_route(sampler.samples)
                self._habits = np.zeros(len(pilot.course.route.road_map.lanes), np.int32)
            self._ground = sampler.samples.ground(pilot.course.path, pilot.station)
            self._ground_until = now + WARY_SECONDS

    @property
    def ground(self) -> DrivableProbability:
        return self._ground if self.pilot.observation.time < self._ground_until else NO_DRIVABLE_PROBABILITY

    def _make_sense(self) -> tuple[Scene, Message | None]:
        pilot = self.pilot
        observation = self.pilot.observation
        errand = self.errand = self.errand or TaskExecutor(
            self.understand(), pilot, self.settings, self.self_model.role
        )
        heeded = self.tracks.copy()
        harmless, hazard_cue = errand.interpreter.judge(pilot, heeded)
        self.harmless = harmless - hazard_cue
        heeded = heeded[~np.isin(heeded["label"], list(self.harmless))] if self.harmless else heeded
        heeded["hazard_cue"] = np.isin(heeded["label"], list(hazard_cue)) if hazard_cue else False
        course = pilot.course
        stop_target, message = errand.update(heeded)
        pilot.adopt(self.self_model.adapt(errand.style))
        if pilot.course is not course:
            self._pending = None
            self._next_plan = -math.inf
        line = self.signals.update(pilot, observation)
        scene = build_scene(pilot, heeded, line, stop_target, self._habits, self._waited)
        scene.ground = self.ground
        # A signal further on than the traffic that it waits for is not what keeps it.
        chose_to_stop = (line and not scene.crossing) or (stop_target and stop_target.station < pilot.station + 3)
        self._held_up = abs(observation.speed) < 1.0 and not chose_to_stop
        change = 1.0 if self._held_up else -0.3 - self._waited / 20
        self._waited = min(max(self._waited + self.task.step_seconds * change, 0.0), LONGEST_WAIT)
        return scene, message

    def _plan(self, scene: Scene) -> float:
        """Decide afresh if it is time or the maneuver in force fails. Returns the acceleration that it asks for."""
        pilot = self.pilot
        now = self.pilot.observation.time
        acceleration, failing = check(scene, CHECKED_STEPS)
        reversing = (
            pilot.maneuver.kind == ManeuverType.REVERSE
            and pilot.station > pilot.maneuver.stop_at + 0.4
            and self._next_plan >= 0
        )
        self.decision = None
        if not self._pending and ((failing and self.rolls_out) or (now + 1e-6 >= self._next_plan and not reversing)):
            self.decision = self._decide(scene)
            self._pending = self.decision.choice.plan()[0].maneuver
            # A gap in a stream may be open for only a few tenths of a second.
            watching = self._held_up and self.decision.tree.options.needs_gap and self.rolls_out
            self._next_plan = now + (0.0 if watching else REPLAN_SECONDS)
            self._busy_until = now + self._thinking_time()
        if self._pending and now + 1e-6 >= self._busy_until:
            pilot.begin(self._pending)
            self._pending = None
            acceleration = check(scene, 0)[0]
        return acceleration

    @property
    def rolls_out(self) -> bool:
        return self.transition not in (llm, no_transition)

    def _decide(self, scene: Scene) -> Decision:
        return self._search(Tree(scene, self.transition, self.simulator.depth))

    def _search(self, tree: Tree) -> Decision:
        choice = self.search(tree, self.simulator.width, self.rng)
        choice = self.self_model.choose(tree, choice) if self.rolls_out else choice
        deliberated = self.usage.calls > self._charged.calls
        favourite = max(
            tree.root.children, key=lambda node: node.prior * (1 - node.outcome_probabilities.get("crash", 0))
        )
        overruled = deliberated and self.rolls_out and favourite.maneuver.kind != choice.plan()[0].maneuver.kind
        self.deliberations = self.deliberations + deliberated
        self.overruled = self.overruled + overruled
        return Decision(tree, choice, deliberated, overruled)

    @property
    def usage(self) -> Usage:
        return self.session.usage if self.session else Usage()

    def _thinking_time(self) -> float:
        """For all that has been asked since the last decision."""
        rates = self.settings.thinking_time
        usage = self.usage
        before = self._charged
        self._charged = Usage(usage.calls, usage.tokens)
        return rates.per_call * (usage.calls - before.calls) + rates.per_token * (usage.tokens - before.tokens)


class Expert(Physics):
    """Sees through everything and is told what the task means. It shows that a scenario can be solved."""

    privileged = True

    def understand(self) -> TaskInterpreter:
        return OracleInterpreter(self.task)
