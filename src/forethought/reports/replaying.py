"""Driving a recorded episode again, to look into the agent at one moment."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from forethought.agent.interface import Agent, is_privileged
from forethought.core.errors import InputError
from forethought.core.observation import Observation
from forethought.envs.drive import DriveEnv
from forethought.evaluation.episode import drive
from forethought.evaluation.settings import build
from forethought.evaluation.store import PROMPTS, Run, read_json
from forethought.io.dotted import flatten
from forethought.scenarios.loading import Template

MAX_DEVIATION = 0.05
"""Metres between the replayed ego and the recorded one."""


class Recording:
    """A stored episode, with its trace and settings. Raises unless it can be driven again to `at` seconds."""

    def __init__(self, run: str | Path, episode: str | None, at: float) -> None:
        self.run = Run.read(Path(run))
        self.episode = self.run.pick(episode)
        self.trace: dict[str, Any] = read_json(self.run.trace_file(self.episode))
        if not 0 <= at <= (end := self.trace["frames"][-1]["t"]):
            raise InputError(f"{self.episode} lasts from 0 to {end:g} s, so nothing happened at {at:g} s")
        self.flat_settings = flatten(self.run.config["settings"])
        if self.flat_settings.get("agent.reflections"):
            raise InputError(
                f"{self.episode} cannot be driven again: the reflections that it recalled have grown since"
            )
        prompts = self.run.folder / PROMPTS
        self.settings = build(self.flat_settings | ({"prompts": str(prompts)} if prompts.is_dir() else {}))

    def replay(self, agent: Agent, until: float, before_acting: Callable[[Observation], None] = lambda _: None) -> None:
        """Ends once the agent has acted at `until` seconds. Raises if the ego leaves its recorded path."""
        record = self.run.records[self.episode]
        scenario = self.run.config["scenarios"][record["scenario"]]
        template = Template(record["scenario"], scenario["source"], scenario["document"])
        positions = {frame["t"]: frame["actors"][0][:2] for frame in self.trace["frames"]}

        def check_then_call(observation: Observation) -> None:
            if math.dist(positions.get(observation.time, observation.pose[:2]), observation.pose[:2]) > MAX_DEVIATION:
                raise InputError(
                    f"{self.episode} does not repeat from {observation.time:g} s on: its map, model or code has changed"
                )
            before_acting(observation)

        with DriveEnv(template, privileged=is_privileged(agent), **self.settings.of_env()) as env:
            for observation, _ in drive(env, agent, Observation(env.reset(seed=record["seed"])[0]), check_then_call):
                if observation.time >= until - 1e-6:
                    break
