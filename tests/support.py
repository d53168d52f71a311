"""What several test files share."""

import json
import socket
import subprocess
import sys
from pathlib import Path

import yaml

from forethought.agent.interface import is_privileged
from forethought.agent.presets import physics
from forethought.agent.settings import AgentSettings
from forethought.core.observation import Observation
from forethought.envs.drive import DriveEnv
from forethought.evaluation.episode import drive
from forethought.tasks.interpreters import TaskInterpreter
from forethought.tasks.parser import Reading
from forethought.tasks.syntax import language_with

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "forethought"]
SHORT = {
    "name": "short",
    "map": "street",
    "ego": {"speed": {"between": [8, 11]}},
    "route": {"length": 20},
    "timeout": 4,
}


def cli(*arguments, **options):
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=400, **options)


def write_yaml(name, document):
    Path(name).write_text(yaml.safe_dump(document, allow_unicode=True), encoding="utf-8")
    return Path(name)


def records(folder):
    return [json.loads(line) for line in (Path(folder) / "episodes.jsonl").read_text().splitlines()]


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def street(**more):
    return {"map": "street", "route": {"length": 150}, **more}


def steps(scenario, agent, seed=0, **settings):
    """Yields the env at each step of an episode."""
    with DriveEnv(scenario, privileged=is_privileged(agent), **settings) as env:
        for _ in drive(env, agent, Observation(env.reset(seed=seed)[0])):
            yield env


def told(plan, **settings):
    """Knows the task's plan, and knows a thing by the very words of its label, but must look for it."""
    interpreter = TaskInterpreter()
    interpreter.read = lambda task, in_view: Reading(interpreter.language.parse(plan), 1.0)
    interpreter.matches = lambda things, named: {thing: float(named in thing) for thing in things}
    interpreter.language = language_with(settings.get("steps", ()))
    return physics(AgentSettings(**settings), interpreter_for=lambda task: interpreter)


def played(scenario, agent, seed=0, **settings):
    *_, env = steps(scenario, agent, seed, **settings)
    return env


def held(scenario, control, seconds=1e9, seed=0, **settings):
    """The env after one control has been held for a time, or to the end."""
    env = DriveEnv(scenario, **settings)
    env.reset(seed=seed)
    while not env.referee.verdict and env.stage.time < seconds:
        env.step(control)
    return env


def kinds(env):
    return [infraction.kind for infraction in env.referee.infractions if infraction.kind != "min_speed_infractions"]
