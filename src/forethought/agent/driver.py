"""The agent: observe, imagine, plan, act. Every planning agent is this one, with different parts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from forethought.agent.interface import Diagnostics
from forethought.agent.reporting import DecisionReporter
from forethought.agent.self_model import SelfModel
from forethought.agent.world import WorldEstimator
from forethought.control.pilot import Pilot
from forethought.core.observation import Observation
from forethought.core.task import Action, Task
from forethought.llm.session import LLMSession, Usage
from forethought.perception.frontend import Percept, PerceptionFrontend
from forethought.simulator.motion.scene import Scene, SceneBuilder
from forethought.simulator.planner import Plan, Planner
from forethought.tasks.executor import Intent, TaskExecutor


@dataclass(frozen=True)
class Parts:
    """For one episode. Each keeps its own state, and knows none of the others."""

    perception: PerceptionFrontend
    pilot: Pilot
    world: WorldEstimator
    task_executor: TaskExecutor
    self_model: SelfModel
    scene_builder: SceneBuilder
    planner: Planner
    session: LLMSession | None = None


class Step(NamedTuple):
    """What the stages handed each other at one step."""

    percept: Percept
    intent: Intent
    scene: Scene
    plan: Plan


class Driver:
    """`assemble` makes its parts for each task. `forethought.agent.presets` has the bundled ones."""

    def __init__(self, assemble: Callable[[Task], Parts], privileged: bool = False) -> None:
        self.assemble = assemble
        self.privileged = privileged

    def reset(self, task: Task) -> None:
        self.task = task
        self.parts = self.assemble(task)
        self._reporter = DecisionReporter(self.parts.session, self.parts.self_model.diagnoses)

    def act(self, observation: Observation) -> Action:
        parts = self.parts
        percept = parts.perception.update(observation)
        ego = parts.pilot.locate(percept.observation)
        ego = parts.world.update(ego)
        intent = parts.task_executor.update(ego, percept.tracks)
        rerouted = intent.ego.course is not ego.course
        ego = parts.self_model.adapt(intent.ego, intent.style)
        drivable = parts.world.drivable(ego.time)
        scene = parts.scene_builder.build(ego, intent.relevant_tracks, intent.stop_target, drivable, intent.guidance)
        plan = parts.planner.plan(scene, partial(parts.world.imagine, percept, ego), rerouted)
        self.last_step = Step(percept, intent, scene, plan)
        return Action(parts.pilot.control(plan.ego, plan.acceleration, intent.harmless), intent.message)

    def diagnostics(self) -> Diagnostics:
        """Of the last step."""
        parts = self.parts
        percept, intent, scene, plan = self.last_step
        decision = plan.decision
        return Diagnostics(
            maneuver=str(plan.ego.maneuver),
            steps=parts.task_executor.steps,
            tracks=percept.tracks,
            harmless=intent.harmless,
            decision=self._reporter.report(decision, partial(parts.world.belief, percept)) if decision else None,
            usage=parts.session.usage if parts.session else Usage(),
            reflex_interventions=parts.pilot.reflex.interventions,
            fault=parts.self_model.vehicle.fault,
            failure_cause=partial(parts.self_model.failure_cause, scene),
            observation=percept.observation,
            rollouts=decision.tree if decision and decision.rolled_out else None,
            worlds=parts.world.sampler,
            camera=parts.perception.camera,
        )

    def replace_planner(self, other: "Driver") -> None:
        """Keep what has been seen, but read the task and decide afresh with another driver's model and search."""
        new = other.assemble(self.task)
        new.planner.rng = self.parts.planner.rng
        self.parts.scene_builder.settings = new.scene_builder.settings
        self.parts = replace(self.parts, task_executor=new.task_executor, planner=new.planner, session=new.session)
        self._reporter = DecisionReporter(new.session, new.self_model.diagnoses)
