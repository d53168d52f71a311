"""Making the agent that the settings name."""

import hashlib
import math

from forethought.agent.baselines import BASELINES
from forethought.agent.interface import Agent, is_privileged
from forethought.agent.presets import PRESETS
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
from forethought.simulator.thought.deliberation import ModelBundle
from forethought.tasks.parser import check_plans
from forethought.tasks.skills.skill import load_skills


def _agent_class(name: str) -> type[Agent]:
    """A baseline, or the user's own."""
    found = choose(name, PRESETS | BASELINES, "agent")
    if not (isinstance(found, type) and all(callable(getattr(found, method, None)) for method in ("reset", "act"))):
        raise InputError(f"the agent '{name}' should be a class with reset(task) and act(observation)")
    return found


def uses_model(settings: Settings) -> bool:
    """Whether the agent is handed the configured language model."""
    return settings.agent.name in PRESETS and PRESETS[settings.agent.name].uses_model


def wants_ground_truth(settings: Settings) -> bool:
    """Known without making the agent."""
    return is_privileged(PRESETS.get(settings.agent.name) or _agent_class(settings.agent.name))


def open_bundle(settings: Settings, allowance: float = math.inf) -> ModelBundle | None:
    """None if the agent uses no model. `allowance` is the number of new tokens that it may spend."""
    if not uses_model(settings):
        return None
    prompts = load_prompts(settings.prompts)
    weights = taught_weights(settings.model, "language")
    check_plans(prompts)
    if not weights and (settings.simulator.state or "").endswith("tokens"):
        raise InputError(f"'{settings.model.name}' has not been taught to read state tokens: run `train language`")
    model = CachedModel(open_model(settings.model), settings.model, allowance)
    return ModelBundle(model, prompts, (settings.model.name.removeprefix("hf:"), weights) if weights else None)


def make_agent(settings: Settings, bundle: ModelBundle | None = None) -> Agent:
    """An agent that uses a model gets `bundle`, or else the configured one."""
    preset = PRESETS.get(settings.agent.name)
    if preset is None:
        return _agent_class(settings.agent.name)()
    if preset.uses_model:
        return preset.make(bundle or open_bundle(settings), settings.agent, settings.simulator)
    return preset.make(settings.agent, settings.simulator)


def agent_plugins(settings: Settings) -> dict[str, str]:
    """The user's own parts of the agent, by role."""
    parts = {
        "agent": settings.agent.name,
        "search": settings.simulator.search,
        "transition": settings.simulator.transition,
        **{f"step {number}": name for number, name in enumerate(settings.agent.steps, 1)},
    }
    if settings.model.name.startswith("chat:") and uses_model(settings):
        parts["chat model"] = settings.model.name.removeprefix("chat:")
    return {role: name for role, name in parts.items() if ":" in name}


def agent_identity(settings: Settings) -> dict[str, str]:
    """What the agent's behaviour depends on beyond the settings' own text. Raises if any part of it is unusable."""
    identity = {
        f"{role} code": hashlib.sha256(plugin_source(name, role)).hexdigest()[:16]
        for role, name in agent_plugins(settings).items()
    }
    load_prompts(settings.prompts)
    if settings.agent.name not in PRESETS:
        _agent_class(settings.agent.name)
        return identity
    bundle = open_bundle(settings)
    make_agent(settings, bundle)
    weights = settings.agent.weights() if bundle or not settings.agent.map else {}
    if settings.agent.skills:
        identity["the skills"] = hashlib.sha256(repr(load_skills(settings.agent.skills)).encode()).hexdigest()[:16]
    if settings.agent.odometry == "lidar":
        LidarOdometry()
    if bundle:
        identity |= {"model identity": bundle.model.identity, "prompt text": bundle.prompts.fingerprint}
        weights |= {"language": bundle.reader[1]} if bundle.reader else {}
    if settings.perception == "camera":
        from forethought.perception.camera.model import load_vision

        identity["the vision weights"] = content_digest(load_vision(settings.agent.vision_weights).file)
    for part, file in weights.items():
        read_card(file, part, projection_hash())
        identity[f"the {part} weights"] = content_digest(file)
    return identity
