"""The controllers on unusual vehicles, the diagnosis of injected faults, and skills from words."""

import math
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from forethought.agent.presets import physics
from forethought.agent.settings import AgentSettings
from forethought.control.active_inference import ActiveInferenceController
from forethought.control.pilot import ControllerName, Pilot
from forethought.core.errors import InputError
from forethought.core.observation import Observation
from forethought.envs.drive import DriveEnv
from forethought.evaluation.episode import drive
from forethought.evaluation.settings import Settings
from forethought.tasks.syntax import plan_text
from forethought.verbs.evaluating import run
from forethought.verbs.skills import learn_skill

TOWNS = ("town-201", "town-202", "town-203")
SETTLING_SECONDS = 5.0
"""Errors before this time do not count."""
VEHICLES: dict[str, dict[str, Any]] = {
    "normal": {},
    "truck": {
        "ego": {"speed": 5, "size": [8.0, 2.5, 3.2]},
        "script": [{"fault": {"engine": 0.7, "brakes": 0.5, "steering": 0.8}}],
    },
    "weak_brakes": {"script": [{"fault": {"brakes": 0.3}}]},
    "weak_engine": {"script": [{"fault": {"engine": 0.45}}]},
    "slack_steering": {"script": [{"fault": {"steering": 0.6}}]},
    "bias_from_3_s": {"script": [{"wait": {"seconds": 3}}, {"fault": {"bias": 0.08}}]},
}
FAULTS: dict[str | None, dict[str, Any]] = {
    None: {},
    "world: a slippery road": {"grip": {"between": [0.12, 0.25]}},
    "own: weak brakes": {"brakes": {"between": [0.2, 0.5]}},
    "own: a weak engine": {"engine": {"between": [0.2, 0.42]}},
    "own: slack steering": {"steering": {"between": [0.4, 0.55]}},
    "own: a steering bias": {"bias": {"one_of": [{"between": [0.04, 0.15]}, {"between": [-0.15, -0.04]}]}},
}
"""What is injected, by the diagnosis that it should get."""


class TrackingResult(NamedTuple):
    """How one controller followed one route."""

    error: float
    """Root mean square, in metres."""
    step_seconds: float
    """The median wall time of a control step."""
    covered: list[bool]
    """For each thing that the controller predicted, whether it fell in the 95% interval."""


def track(controller: ControllerName, town: str, seed: int, changes: dict[str, Any]) -> TrackingResult:
    """Follow a route at a speed that swells and falls. The error joins the offset and a second's worth of speed."""
    scenario = {"map": town, "ego": {"speed": 5}, "route": {"length": 200, "random_turns": 1}} | changes
    errors = []
    seconds = []
    covered = list[bool]()
    target_speed = 5.0
    with DriveEnv(scenario, sensors={"lidar": False}) as env:
        observation = Observation(env.reset(seed=seed)[0])
        pilot = Pilot(env.task, reflex=False, controller=controller)
        step = env.task.step_seconds
        while not env.referee.verdict:
            began = time.perf_counter()
            ego = pilot.locate(observation)
            goal = min(7 + 3 * math.sin(observation.time / 2), ego.course.at(ego.station + 2 * target_speed).max_speed)
            change = min(max(goal - target_speed, -1.5), 1.0)
            control = pilot.control(ego, change + target_speed - observation.speed)
            seconds.append(time.perf_counter() - began)
            if observation.time > SETTLING_SECONDS:
                errors.append(math.hypot(ego.offset, target_speed - observation.speed))
            if isinstance(pilot.controller, ActiveInferenceController) and pilot.controller.evidence:
                belief, x, y = pilot.controller.evidence
                mean, scale, freedom = belief.predict(x)
                covered += (abs(y - mean) < stats.t.ppf(0.975, freedom) * np.sqrt(np.diag(scale))).tolist()
            observation = Observation(env.step(control)[0])
            target_speed = target_speed + change * step
    error = float(np.sqrt(np.mean(np.square(errors))))
    return TrackingResult(error, step_seconds=float(np.median(seconds)), covered=covered)


def tracking(towns: tuple[str, ...] = TOWNS, seeds: range = range(2)) -> dict[str, Any]:
    """Each controller's error on each vehicle. A ratio above 1 means that the fixed controller's error is larger."""
    names: tuple[ControllerName, ...] = ("fixed", "active", "incurious")
    runs = {
        name: {
            vehicle: [track(name, town, seed, changes) for town in towns for seed in seeds]
            for vehicle, changes in VEHICLES.items()
        }
        for name in names
    }
    errors = {
        name: {vehicle: round(float(np.mean([one.error for one in drives])), 3) for vehicle, drives in row.items()}
        for name, row in runs.items()
    }
    unusual = {
        name: np.mean([error for vehicle, error in row.items() if vehicle != "normal"]) for name, row in errors.items()
    }
    active = [one for drives in runs["active"].values() for one in drives]
    return {
        "tracking_error_ratio": round(float(unusual["fixed"] / unusual["active"]), 2),
        "ratio_without_information": round(float(unusual["fixed"] / unusual["incurious"]), 2),
        "ratio_on_the_normal_car": round(errors["fixed"]["normal"] / errors["active"]["normal"], 2),
        "tracking_error": errors,
        "step_ms": round(1000 * float(np.median([one.step_seconds for one in active])), 2),
        "interval_coverage": round(float(np.mean([hit for one in active for hit in one.covered])), 3),
    }


def diagnosed(town: str, seed: int, fault: dict[str, Any]) -> str | None:
    """What the agent believes at the end of a drive in which a fault came after a few seconds."""
    script = [{"wait": {"seconds": {"between": [0, 4]}}}, {"fault": fault}]
    scenario = {"map": town, "ego": {"speed": 3}, "route": {"length": 200, "random_turns": 1}, "script": script}
    with DriveEnv(scenario, sensors={"lidar": False}) as env:
        for _ in drive(env, agent := physics(), Observation(env.reset(seed=seed)[0])):
            pass
    return agent.diagnostics().fault


def causes(towns: tuple[str, ...] = TOWNS, seeds: range = range(3)) -> dict[str, Any]:
    """How often an injected fault is named rightly, and how often one is named where there is none."""
    right = {
        cause: np.mean([diagnosed(town, seed, fault) == cause for town in towns for seed in seeds])
        for cause, fault in FAULTS.items()
    }
    return {
        "cause_accuracy": round(float(np.mean([share for cause, share in right.items() if cause])), 3),
        "cause_by_chance": round(1 / (len(FAULTS) - 1), 3),
        "false_faults": round(1 - float(right[None]), 3),
    }


class DriveMeasurements(NamedTuple):
    """Read from the stage: means over the last quarter of a drive, and the peak acceleration."""

    kmh: float
    offset: float
    """Metres to the left of the route."""
    headway: float
    """Seconds behind the leader."""
    acceleration: float
    """In m/s²."""


SKILLS: dict[str, tuple[bool, Callable[[DriveMeasurements], bool]]] = {
    "Hug the right edge at walking pace.": (False, lambda ride: ride.offset < -0.45 and 3 < ride.kmh < 7),
    "Stay four seconds behind.": (True, lambda ride: 3.5 < ride.headway < 4.8),
    "Hold a steady 20 km/h.": (False, lambda ride: 17.5 < ride.kmh < 22 and abs(ride.offset) < 0.2),
    "Keep well over to the left of your lane.": (False, lambda ride: ride.offset > 0.4 and ride.kmh > 25),
    "Accelerate gently, there is soup on the seat.": (False, lambda ride: ride.acceleration < 1.4 and ride.kmh > 20),
    "Follow three seconds back, over on the right.": (
        True,
        lambda ride: 2.6 < ride.headway < 3.7 and ride.offset < -0.4,
    ),
    "Creep along at 10 km/h.": (False, lambda ride: 8 < ride.kmh < 12),
    "Get away from a standstill briskly.": (False, lambda ride: ride.acceleration > 2.6),
    "Do no more than 25 and keep to the left edge.": (False, lambda ride: 15 < ride.kmh < 26 and ride.offset > 0.4),
    "Drive at jogging speed.": (False, lambda ride: 7 < ride.kmh < 14),
}
"""By their words: whether there is a leader, and a check that knows nothing of the plan."""


def demonstrate(words: str, leader: bool, folder: Path | None) -> DriveMeasurements:
    """Drive a straight street with the words as the task, and with the skills in `folder`, if one is given."""
    actors = [{"ahead": 25, "speed": 8}] * leader
    scenario = {"map": "street", "task": words, "route": {"length": 390}, "actors": actors, "timeout": 32}
    with DriveEnv(scenario, sensors={"lidar": False}) as env:
        steps = drive(env, physics(AgentSettings(skills=folder)), Observation(env.reset(seed=0)[0]))
        rows = [
            (
                env.stage.ego.speed,
                env.stage.offset,
                env.stage.cast.actors["x"][int(leader)] - env.stage.ego.pose.x - 4.8,
            )
            for _ in steps
        ]
    speed, offset, gap = np.mean(rows[-len(rows) // 4 :], axis=0)
    peak_acceleration = 10 * np.diff(np.array(rows)[:, 0]).max()
    return DriveMeasurements(kmh=3.6 * speed, offset=offset, headway=gap / speed, acceleration=peak_acceleration)


def skills(settings: Settings) -> dict[str, Any]:
    """How many of `SKILLS` pass their check once the model has written them, and how many pass with no skill."""
    written = {}
    passed = 0
    for words, (leader, check) in SKILLS.items():
        with tempfile.TemporaryDirectory() as folder:
            try:
                plan = plan_text(learn_skill(words, out=folder, model=settings.model.name).steps)
            except InputError as error:
                plan = str(error)
            passes = bool(check(demonstrate(words, leader, Path(folder))))
        written[words] = f"{'passes' if passes else 'fails'}: {plan}"
        passed += passes
    unskilled = sum(bool(check(demonstrate(words, leader, None))) for words, (leader, check) in SKILLS.items())
    return {"skills_passed": passed, "passed_with_no_skill": unskilled, "skills": written}


def searches(settings: Settings) -> dict[str, Any]:
    """Seconds that the default agent takes to find a thing in a town, and then again with the map that it kept."""
    seconds = []
    for seed in range(6):
        with tempfile.TemporaryDirectory() as folder:
            chosen = {"self_model": "L2", "atlas": f"{folder}/atlas", "model": settings.model.name}
            records = [run("search", seed=seed, out=f"{folder}/{n}", settings=chosen).episodes[0] for n in (1, 2)]
        seconds.append([(record["sim_seconds"], record["success"]) for record in records])
    (first, found_first), (second, found_second) = np.mean(seconds, 0).round(2).tolist()
    return {"first_seconds": first, "second_seconds": second, "found_first": found_first, "found_second": found_second}


def body(settings: Settings) -> dict[str, Any]:
    """`bench body`: the figures of `tracking`, `causes` and `skills`."""
    return tracking() | causes() | skills(settings)
