"""Asking one recorded decision again, with other prompts or another model."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forethought.agent.thinker import TreeOfThought
from forethought.core.errors import InputError
from forethought.core.observation import Observation
from forethought.evaluation.agents import make_agent
from forethought.evaluation.settings import build, gather
from forethought.evaluation.trace import describe_decision
from forethought.evaluation.unused import Setup, warn_unused, why_unused
from forethought.reports.replaying import Recording

REPLACED = ("model.", "prompts", "simulator.", "agent.name")
"""How the settings begin that the rethinking agent takes on. All others stay as they were recorded."""


@dataclass(frozen=True)
class Rethought:
    episode: str
    before: dict[str, Any]
    after: dict[str, Any]
    """Each as a trace holds a decision: `t`, `plan`, `tree`, `asked`."""
    answers: list[tuple[dict[str, Any] | None, dict[str, Any]]]
    """Each question asked now, after its recorded answer if it had one."""


def rethink(
    run: str | Path, at: float, *, episode: str | None = None, settings: Mapping[str, Any] | None = None, **options: Any
) -> Rethought:
    """Drive to the last recorded decision at or before a time, and make it again. Options: `prompts`, `model`."""
    recording = Recording(run, episode, at)
    earlier = [decision for decision in recording.trace["decisions"] if decision["t"] <= at + 1e-6]
    if not any(decision["asked"] for decision in recording.trace["decisions"]):
        raise InputError(f"{recording.episode} has no decision that a language model took part in")
    agent = make_agent(recording.settings)
    given = gather(None, settings, **options)
    chosen = build(recording.flat_settings | given)
    other = make_agent(chosen)
    if not (isinstance(agent, TreeOfThought) and isinstance(other, TreeOfThought)):
        raise InputError("only an agent that asks a language model can rethink")
    setup = Setup(chosen, usual_prompts=recording.settings.prompts)
    kept = "rethink changes only the model, the prompts and the simulator's settings"
    warn_unused({key: why_unused(key, setup) if key.startswith(REPLACED) else kept for key in given})

    def take_over(observation: Observation) -> None:
        if observation.time >= earlier[-1]["t"]:
            agent.replace_planner(other)

    recording.replay(agent, earlier[-1]["t"], take_over)
    assert agent.decision
    after = describe_decision(agent, agent.decision, {})
    known = {_key(asked): asked for decision in earlier for asked in decision["asked"]}
    return Rethought(
        recording.episode, earlier[-1], after, [(known.get(_key(asked)), asked) for asked in after["asked"]]
    )


def _key(asked: dict[str, Any]) -> tuple[Any, ...]:
    return asked["prompt"], *sorted(asked["fields"].items()), *asked["given"]
