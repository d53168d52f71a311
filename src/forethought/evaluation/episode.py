"""Running one episode, and the record that it leaves."""

import math
import time
import traceback
import zlib
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from typing import Any, cast

from forethought.agent.interface import Agent, Diagnostics, diagnostics_of, is_privileged
from forethought.alignment.lessons import pack_lessons
from forethought.core.errors import InputError, RunStopped, redact
from forethought.core.observation import Observation
from forethought.core.task import Action
from forethought.core.warning import holding_warnings
from forethought.envs.carla.server import ServerLost
from forethought.envs.drive import DriveEnv
from forethought.envs.taxonomy import CLASSES
from forethought.evaluation.agents import make_agent, open_bundle
from forethought.evaluation.records import LLM_COUNTS, DoneClaim, EpisodeRecord
from forethought.evaluation.settings import Settings
from forethought.evaluation.trace import Recorder
from forethought.llm.cache import CachedModel
from forethought.perception.camera.datasets import ImageDatasetWriter
from forethought.scenarios.loading import Template
from forethought.scenarios.referee import RULES_VERSION, Referee
from forethought.simulator.thought.recording import LessonRecorder
from forethought.worldmodel.experience import Experience, pack

SETTLING_SECONDS = 1.0
"""The agent can see that it is done this long before a criterion that waits for it to settle."""


@dataclass(frozen=True)
class Job:
    """One episode to run: all that a worker needs."""

    template: Template
    seed: int
    settings: Settings
    allowance: float = math.inf
    """New tokens that the episode may spend."""

    @property
    def id(self) -> str:
        """Names the episode within its run, and its files."""
        return f"{slug(self.template.name)}-{self.seed}"


def slug(name: str) -> str:
    """Safe as a file name on any system, and different for different names."""
    safe = "".join(letter if letter.isascii() and (letter.isalnum() or letter in "-_") else "_" for letter in name)
    safe = safe.lower().strip("-")[:80]
    return safe if safe == name else f"{safe}.{zlib.crc32(name.encode()):08x}"


@dataclass
class Result:
    """All that a worker hands back for a job. The `bytes` are the contents of the episode's files, or empty."""

    record: EpisodeRecord | None
    """The same whenever the episode is run. None if the run must stop instead."""
    trace: bytes = b""
    timing: dict[str, float] = field(default_factory=dict)
    """Whatever depends on the clock or the cache."""
    stopped: str = ""
    """Why the run must stop, if it must."""
    bad_input: bool = False
    """The error or the stop is due to what the user gave."""
    server_lost: bool = False
    """CARLA went away, so the episode is worth another attempt."""
    samples: bytes = b""
    lessons: bytes = b""
    images: bytes = b""
    warnings: list[str] = field(default_factory=list)
    """About its input. The runner issues them, so that several workers do not each show the same one."""


def error_record(job: Job, reason: str) -> EpisodeRecord:
    """Of an episode that reached no verdict. It counts as a failure that scored nothing."""
    return {
        "id": job.id,
        "scenario": job.template.name,
        "seed": job.seed,
        "status": "error",
        "success": False,
        "driving_score": 0.0,
        "collisions": 0,
        "trajectory_hash": None,
        "reason": redact(reason),
        "task": None,
        "map": None,
        "completion": 0.0,
        "sim_seconds": 0.0,
        "metres": 0.0,
        "infractions": [],
        "claimed_done": None,
        "cause": None,
        "fault": None,
        "reflex": 0,
        "deliberations": 0,
        "overruled": 0,
        "llm": dict.fromkeys(LLM_COUNTS, 0),
        "rules_version": RULES_VERSION,
        "privileged": None,
        "seconds_over_limit": 0.0,
        "closest_approach": None,
        "comfort": None,
        "plan": [],
    }


def drive(
    env: DriveEnv, agent: Agent, observation: Observation, before_acting: Callable[[Observation], None] = lambda _: None
) -> Iterator[tuple[Observation, Action]]:
    """Yields each observation and the agent's answer to it, before the world moves on."""
    agent.reset(env.task)
    while True:
        before_acting(observation)
        answer = agent.act(observation)
        action = answer if isinstance(answer, Action) else Action(answer)
        yield observation, action
        if action.message:
            env.tell(action.message)
        arrays, _, terminated, truncated, _ = env.step(action.control)
        if terminated or truncated:
            return
        observation = Observation(arrays)


def run_episode(job: Job, on_step: Callable[[float], None] = lambda seconds: None) -> Result:
    """Never raises for a fault in the episode: that becomes its record."""
    began = time.perf_counter()
    bundle = None
    env = None
    recorder = None
    result = Result(None)
    try:
        bundle = open_bundle(job.settings, job.allowance)
        agent = make_agent(job.settings, bundle)
        env = DriveEnv(job.template, privileged=is_privileged(agent), **job.settings.of_env())
        with holding_warnings() as held:
            first = Observation(env.reset(seed=job.seed)[0])
        result.warnings = list(held)
        recorder = Recorder(env)
        lessons = LessonRecorder()
        experience = Experience(env.task.ego_size) if job.settings.samples else None
        image_writer = ImageDatasetWriter(CLASSES) if job.settings.images else None
        for observation, action in drive(env, agent, first):
            diagnostics = diagnostics_of(agent)
            recorder.step(observation, action, diagnostics)
            if image_writer:
                image_writer.add(observation)
            if experience:
                _collect(experience, lessons, observation, diagnostics or Diagnostics())
            on_step(observation.time)
        result.record = _record(job, env, diagnostics or Diagnostics(), recorder.decisions)
        result.samples = pack(experience.samples()) if experience else b""
        result.images = image_writer.packed() if image_writer else b""
        result.lessons = pack_lessons(lessons.lessons) if lessons.lessons else b""
    except RunStopped as stop:
        result.stopped = str(stop)
        result.bad_input = isinstance(stop, InputError)
        result.server_lost = isinstance(stop, ServerLost)
    except (Exception, SystemExit) as error:
        result.bad_input = isinstance(error, InputError)
        result.record = error_record(job, str(error) if result.bad_input else f"{type(error).__name__}: {error}")
        result.record["privileged"] = env.privileged if env else None
        if not result.bad_input:
            result.record["traceback"] = redact("".join(traceback.format_exception(error)[-8:]))
    if recorder and result.record:
        result.trace = recorder.finish(result.record)
    if env:
        env.close()
    model = bundle.model if bundle else None
    result.timing = {"wall_seconds": time.perf_counter() - began} | (
        asdict(model.spending) if isinstance(model, CachedModel) else {}
    )
    return result


def _collect(experience: Experience, lessons: LessonRecorder, observation: Observation, told: Diagnostics) -> None:
    """Samples are made of what the agent perceived, so that they hold nothing that it could not know."""
    observation = told.observation or observation
    experience.add(observation)
    if told.rollouts and lessons.wants(told.rollouts):
        lessons.add(told.rollouts, experience.memory.state(observation.pose))


def _done_claim(referee: Referee) -> DoneClaim | None:
    if referee.claimed_done_at is None:
        return None
    return "rightly" if referee.met_at <= referee.claimed_done_at + SETTLING_SECONDS else "wrongly"


def _record(job: Job, env: DriveEnv, last: Diagnostics, decisions: list[dict[str, Any]]) -> EpisodeRecord:
    """Of an episode that reached a verdict. The keys' order here is their order in episodes.jsonl."""
    referee = env.referee
    verdict = referee.verdict
    assert verdict
    collisions = sum(infraction.kind.startswith("collisions") for infraction in referee.infractions)
    record: EpisodeRecord = {
        "id": job.id,
        "scenario": job.template.name,
        "seed": job.seed,
        "status": "success" if verdict.success else "timeout" if verdict.timed_out else "failure",
        "success": verdict.success,
        "driving_score": round(referee.driving_score, 6),
        "collisions": collisions,
        "trajectory_hash": env.trajectory_hash,
        "reason": redact(verdict.reason),
        "task": env.task.text,
        "map": env.stage.road_map.name,
        "completion": round(referee.completion, 6),
        "sim_seconds": env.stage.time,
        "metres": round(env.metres, 1),
        "infractions": [infraction._asdict() for infraction in referee.infractions],
        "claimed_done": _done_claim(referee),
        "cause": None if verdict.success else last.failure_cause(collisions > 0),
        "fault": last.fault,
        "reflex": int(last.reflex_interventions),
        "deliberations": sum(decision["deliberated"] for decision in decisions),
        "overruled": sum(decision["overruled"] for decision in decisions),
        "llm": {name: int(getattr(last.usage, name)) for name in LLM_COUNTS},
        "rules_version": RULES_VERSION,
        "privileged": env.privileged,
        "seconds_over_limit": referee.ride.seconds_over_limit,
        "closest_approach": referee.ride.closest_approach,
        "comfort": referee.ride.comfort,
        "plan": [step._asdict() for step in last.steps],
    }
    return cast(EpisodeRecord, record | referee.details())
