"""Making the agent that the settings name."""

import hashlib
import math
from typing import Any

from forethought.agent.baselines import Cruise, Idle, Random
from forethought.agent.interface import Agent
from forethought.agent.planner import Expert, Physics
from forethought.agent.thinker import Direct, ModelBundle, TreeOfThought
from forethought.core.errors import InputError
from forethought.evaluation.settings import Settings
from forethought.io.files import content_digest
from forethought.io.plugins import choose, plugin_source
from forethought.io.weights import read_card
from forethought.llm.cache import CachedModel
from forethought.llm.loading import open_model, taught_weights
from forethought.perception.odometry import LidarOdometry
from forethought.perception.projection import projection_hash
from forethought.prompts.loader import load_prompts
from forethought.tasks.parser import check_plans
from forethought.tasks.skills.skill import load_skills

AGENTS = {
    "tot": TreeOfThought,
    "direct": Direct,
    "physics": Physics,
    "expert": Expert,
    "idle": Idle,
    "cruise": Cruise,
    "random": Random,
}


def agent_class(settings: Settings) -> Any:
    found = choose(settings.agent.name, AGENTS, "agent")
    if not (isinstance(found, type) and all(callable(getattr(found, method, None)) for method in ("reset", "act"))):
        raise InputError(f"the agent '{settings.agent.name}' should be a class with reset(task) and act(observation)")
    return found


def make_agent(settings: Settings, allowance: float = math.inf) -> Agent:
    """`allowance` is the number of new tokens that it may spend."""
    kind = agent_class(settings)
    if issubclass(kind, TreeOfThought):
        prompts = load_prompts(settings.prompts)
        weights = taught_weights(settings.model, "language")
        check_plans(prompts)
        if not weights and (settings.simulator.state or "").endswith("tokens"):
            raise InputError(f"'{settings.model.name}' has not been taught to read state tokens: run `train language`")
        model = CachedModel(open_model(settings.model), settings.model, allowance)
        reader = (settings.model.name.removeprefix("hf:"), weights) if weights else None
        return kind(ModelBundle(model, prompts, reader), settings.agent, settings.simulator)
    return kind(settings.agent, settings.simulator) if issubclass(kind, Physics) else kind()


def agent_plugins(settings: Settings) -> dict[str, str]:
    """The user's own parts of the agent, by role."""
    parts = {
        "agent": settings.agent.name,
        "search": settings.simulator.search,
        "transition": settings.simulator.transition,
    }
    if settings.model.name.startswith("chat:") and issubclass(agent_class(settings), TreeOfThought):
        parts["chat model"] = settings.model.name.removeprefix("chat:")
    return {role: name for role, name in parts.items() if ":" in name}


def agent_identity(settings: Settings) -> dict[str, str]:
    """What the agent's behaviour depends on beyond the settings' own text. Raises if any part of it is unusable."""
    identity = {
        f"{role} code": hashlib.sha256(plugin_source(name, role)).hexdigest()[:16]
        for role, name in agent_plugins(settings).items()
    }
    load_prompts(settings.prompts)
    if not issubclass(agent_class(settings), Physics):
        return identity
    agent = make_agent(settings)
    weights = settings.agent.weights() if isinstance(agent, TreeOfThought) or not settings.agent.map else {}
    if settings.agent.skills:
        identity["the skills"] = hashlib.sha256(repr(load_skills(settings.agent.skills)).encode()).hexdigest()[:16]
    if settings.agent.odometry == "lidar":
        LidarOdometry()
    if isinstance(agent, TreeOfThought):
        identity |= {"model identity": agent.mind.model.identity, "prompt text": agent.mind.prompts.fingerprint}
        weights |= {"language": agent.mind.reader[1]} if agent.mind.reader else {}
    if settings.perception == "camera":
        from forethought.perception.camera.model import load_vision

        identity["the vision weights"] = content_digest(load_vision(settings.agent.vision_weights).file)
    for part, file in weights.items():
        read_card(file, part, projection_hash())
        identity[f"the {part} weights"] = content_digest(file)
    return identity
