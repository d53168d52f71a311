"""Asking one recorded decision again, with other prompts or another model."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forethought.agent.presets import PRESETS
from forethought.core.errors import InputError
from forethought.core.observation import Observation
from forethought.evaluation.agents import open_bundle, uses_model
from forethought.evaluation.settings import build, gather
from forethought.evaluation.trace import stored_decision
from forethought.evaluation.unused import Setup, warn_unused, why_unused
from forethought.reports.replaying import Recording

REPLACED = ("model.", "prompts", "simulator.", "agent.name")
"""How the settings begin that the rethinking agent takes on. All others stay as they were recorded."""


@dataclass(frozen=True)
class Rethought:
    """One decision, as it was recorded and as it is made now."""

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
    given = gather(None, settings, **options)
    chosen = build(recording.flat_settings | given)
    if not (uses_model(recording.settings) and uses_model(chosen)):
        raise InputError("only a bundled agent that asks a language model can rethink")
    agent, other = (
        PRESETS[one.agent.name].make(open_bundle(one), recording.settings.agent, one.simulator)
        for one in (recording.settings, chosen)
    )
    setup = Setup(chosen, usual_prompts=recording.settings.prompts)
    kept = "rethink changes only the model, the prompts and the simulator's settings"
    warn_unused({key: why_unused(key, setup) if key.startswith(REPLACED) else kept for key in given})

    def take_over(observation: Observation) -> None:
        if observation.time >= earlier[-1]["t"]:
            agent.replace_planner(other)

    recording.replay(agent, earlier[-1]["t"], take_over)
    decision = agent.diagnostics().decision
    assert decision
    after = stored_decision(earlier[-1]["t"], decision)
    known = {_key(asked): asked for decision in earlier for asked in decision["asked"]}
    return Rethought(
        recording.episode, earlier[-1], after, [(known.get(_key(asked)), asked) for asked in after["asked"]]
    )


def _key(asked: dict[str, Any]) -> tuple[Any, ...]:
    return asked["prompt"], *sorted(asked["fields"].items()), *asked["given"]
