"""Making the agent that the settings name."""

import hashlib
import math
from typing import Any

from forethought.agent.baselines import Cruise, Idle, Random
from forethought.agent.interface import Agent
from forethought.agent.planner import Direct, Expert, Physics, TreeOfThought
from forethought.core.errors import InputError
from forethought.core.plugins import choose, plugin_source
from forethought.evaluation.settings import Settings
from forethought.llm.cache import CachedModel
from forethought.llm.loading import open_model
from forethought.prompts.loader import load_prompts
from forethought.simulator.reading import check_meanings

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
        check_meanings(prompts)
        return kind(
            CachedModel(open_model(settings.model), settings.model, allowance),
            prompts,
            settings.agent,
            settings.simulator,
        )
    return kind(settings.agent, settings.simulator) if issubclass(kind, Physics) else kind()


def agent_identity(settings: Settings) -> dict[str, str]:
    """What the agent's behaviour depends on beyond the settings' own text. Raises if any part of it is unusable."""
    parts = {
        "agent": settings.agent.name,
        "search": settings.simulator.search,
        "transition": settings.simulator.transition,
    }
    identity = {
        f"{role} code": hashlib.sha256(plugin_source(name, role)).hexdigest()[:16]
        for role, name in parts.items()
        if ":" in name
    }
    load_prompts(settings.prompts)
    if issubclass(agent_class(settings), Physics) and isinstance(agent := make_agent(settings), TreeOfThought):
        identity |= {"model identity": agent.model.identity, "prompt text": agent.prompts.fingerprint}
    return identity
