"""The bundled planning agents. Each is a `Driver` with a choice of interpreter, search, transition and model."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from forethought.agent.driver import Driver, Parts
from forethought.agent.mapless import MaplessRouter
from forethought.agent.self_model import SelfModel
from forethought.agent.settings import AgentSettings
from forethought.agent.world import WorldEstimator
from forethought.control.pilot import Pilot
from forethought.core.task import Task
from forethought.core.vehicle import CAR_SIZE
from forethought.io.plugins import choose
from forethought.llm.session import LLMSession, Usage
from forethought.llm.shuffled import Shuffled
from forethought.perception.frontend import PerceptionFrontend
from forethought.simulator import transitions
from forethought.simulator.motion.scene import SceneBuilder
from forethought.simulator.planner import Planner, Strategy
from forethought.simulator.search import SEARCHES, first_proposal
from forethought.simulator.settings import SimulatorSettings
from forethought.simulator.thought.deliberation import Deliberator, ModelBundle
from forethought.simulator.thought.reflection import Reflections
from forethought.tasks.executor import TaskExecutor
from forethought.tasks.exploration import Explorer
from forethought.tasks.grounding import ReferenceResolver
from forethought.tasks.interpreters import EmbeddingInterpreter, LLMInterpreter, OracleInterpreter, TaskInterpreter
from forethought.tasks.roles import ROLES
from forethought.tasks.skills.skill import load_skills
from forethought.tasks.steps.base import Context
from forethought.tasks.syntax import language_with
from forethought.worldmodel.sampling import WorldSampler

DEFAULT_AGENT = AgentSettings()
DEFAULT_SIMULATOR = SimulatorSettings()


def physics(
    agent: AgentSettings = DEFAULT_AGENT,
    simulator: SimulatorSettings = DEFAULT_SIMULATOR,
    interpreter_for: Callable[[Task], TaskInterpreter] = lambda task: TaskInterpreter(),
    privileged: bool = False,
) -> Driver:
    """Tracking, rollouts and controllers. It uses no neural network, unless it has no map or no labels."""
    strategy = _strategy(simulator)
    if simulator.transition in transitions.TRANSITIONS:
        # The other bundled transitions need a model.
        strategy = Strategy(strategy.search, transitions.physics)
    return Driver(lambda task: assemble(task, agent, simulator, strategy, interpreter_for(task)), privileged)


def expert(agent: AgentSettings = DEFAULT_AGENT, simulator: SimulatorSettings = DEFAULT_SIMULATOR) -> Driver:
    """Sees through everything and is told what the task means. It shows that a scenario can be solved."""
    return physics(agent, simulator, OracleInterpreter, privileged=True)


def tree_of_thought(
    bundle: ModelBundle, agent: AgentSettings = DEFAULT_AGENT, simulator: SimulatorSettings = DEFAULT_SIMULATOR
) -> Driver:
    """The full pipeline."""
    return _with_model(bundle, agent, simulator, _strategy(simulator))


def direct(
    bundle: ModelBundle, agent: AgentSettings = DEFAULT_AGENT, simulator: SimulatorSettings = DEFAULT_SIMULATOR
) -> Driver:
    """Does what the model proposes, with no search and no rollouts."""
    # They go unused, but a misspelt name is still refused.
    _strategy(simulator)
    return _with_model(bundle, agent, simulator, Strategy(first_proposal, transitions.no_transition, rolls_out=False))


class Preset(NamedTuple):
    """What the bench must know of an agent before making one."""

    make: Callable[..., Driver]
    uses_model: bool = False
    """`make` takes a `ModelBundle` before the settings."""
    privileged: bool = False


PRESETS = {
    "tot": Preset(tree_of_thought, uses_model=True),
    "direct": Preset(direct, uses_model=True),
    "physics": Preset(physics),
    "expert": Preset(expert, privileged=True),
}


def assemble(
    task: Task,
    agent: AgentSettings,
    simulator: SimulatorSettings,
    strategy: Strategy,
    interpreter: TaskInterpreter,
    session: LLMSession | None = None,
    deliberator: Deliberator | None = None,
) -> Parts:
    """The parts for one episode. The last two are for an agent with a model."""
    if not agent.level("perception"):
        # With no perception of itself, it takes any vehicle for an ordinary car.
        task = replace(task, ego_size=CAR_SIZE)
    has_map = task.road_map is not None
    decides = agent.level("decision") > 0
    role = ROLES[agent.role if decides else None]
    sampler = None
    if deliberator or not has_map:
        weights = agent.weights()
        sampler = WorldSampler(agent.worlds, task.seed, weights.get("world"), weights["lanes"])
    explorer = Explorer(task, agent.level("memory"), agent.atlas)
    context = Context(ReferenceResolver(interpreter.matches), explorer, role, has_map, task.step_seconds)
    usage = session.usage if session else Usage()
    return Parts(
        perception=PerceptionFrontend(task.ego_size, agent.vision_weights, lidar_odometry=agent.odometry == "lidar"),
        pilot=Pilot(task, agent.reflex, agent.controller),
        world=WorldEstimator(sampler, None if has_map else MaplessRouter(task.route_points)),
        task_executor=TaskExecutor(interpreter, context, load_skills(agent.skills)),
        self_model=SelfModel(task, diagnoses=agent.level("prediction") > 0, decides=decides),
        scene_builder=SceneBuilder(simulator, task.step_seconds, role.crosses_on_red),
        planner=Planner(strategy, np.random.default_rng([task.seed, 6]), deliberator, usage, agent.thinking_time),
        session=session,
    )


def _strategy(simulator: SimulatorSettings) -> Strategy:
    search = choose(simulator.search, SEARCHES, "search")
    transition = choose(simulator.transition, transitions.TRANSITIONS, "transition")
    return Strategy(search, transition, rolls_out=simulator.transition != "llm")


def _with_model(bundle: ModelBundle, agent: AgentSettings, simulator: SimulatorSettings, strategy: Strategy) -> Driver:
    language = language_with(agent.steps)

    def parts_for(task: Task) -> Parts:
        shuffle = np.random.default_rng([task.seed, 8]) if agent.meaning == "shuffled" else None
        session = LLMSession(Shuffled(bundle.model, shuffle) if shuffle else bundle.model, bundle.prompts, task.seed)
        interpreter = (EmbeddingInterpreter if agent.meaning == "similarity" else LLMInterpreter)(session, language)
        reflections = Reflections(agent.reflections) if agent.reflections else None
        deliberator = Deliberator(bundle, session, simulator, strategy.rolls_out, reflections, shuffle)
        return assemble(task, agent, simulator, strategy, interpreter, session, deliberator)

    return Driver(parts_for)
