"""Asking one recorded decision again, with other prompts or another model."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forethought.agent.planner import TreeOfThought
from forethought.core.errors import InputError
from forethought.core.observation import Observation
from forethought.envs.drive import DriveEnv
from forethought.evaluation.agents import make_agent
from forethought.evaluation.episode import drive
from forethought.evaluation.settings import build, flatten, gather
from forethought.evaluation.store import PROMPTS, Run, read_json
from forethought.evaluation.trace import describe_decision
from forethought.scenarios.loading import Template

STRAYED = 0.05
"""Metres between the replayed ego and the recorded one."""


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
    stored = Run.read(Path(run))
    episode = stored.pick(episode)
    trace, record = read_json(stored.trace_file(episode)), stored.records[episode]
    if not any(decision["asked"] for decision in trace["decisions"]):
        raise InputError(f"{episode} has no decision that a language model took part in")
    if not 0 <= at <= trace["frames"][-1]["t"]:
        raise InputError(
            f"{episode} lasts from 0 to {trace['frames'][-1]['t']:g} s, so nothing was decided at {at:g} s"
        )
    earlier = [decision for decision in trace["decisions"] if decision["t"] <= at + 1e-6]
    recorded = flatten(stored.config["settings"])
    original = build(recorded | {"prompts": str(stored.folder / PROMPTS)})
    changed = build(recorded | gather(None, settings, **options))

    scenario = stored.config["scenarios"][record["scenario"]]
    env = DriveEnv(Template(record["scenario"], scenario["source"], scenario["document"]), **original.of_env())
    agent, other = make_agent(original), make_agent(changed)
    if not (isinstance(agent, TreeOfThought) and isinstance(other, TreeOfThought)):
        raise InputError("only an agent that asks a language model can rethink")
    places = {frame["t"]: frame["actors"][0][:2] for frame in trace["frames"]}

    def take_over(observation: Observation) -> None:
        if math.dist(places.get(observation.time, observation.pose[:2]), observation.pose[:2]) > STRAYED:
            raise InputError(
                f"{episode} does not repeat from {observation.time:g} s on: its map, model or code has changed"
            )
        if observation.time >= earlier[-1]["t"]:
            agent.think_like(other)

    with env:
        for observation, _ in drive(env, agent, Observation(env.reset(seed=record["seed"])[0]), take_over):
            if observation.time >= earlier[-1]["t"]:
                break
    assert agent.decision
    after = describe_decision(agent, agent.decision, {})
    known = {_key(asked): asked for decision in earlier for asked in decision["asked"]}
    return Rethought(episode, earlier[-1], after, [(known.get(_key(asked)), asked) for asked in after["asked"]])


def _key(asked: dict[str, Any]) -> tuple[Any, ...]:
    return asked["prompt"], *sorted(asked["fields"].items()), *asked["given"]
