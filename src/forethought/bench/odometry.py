"""How far lidar odometry drifts over 500 m of driving in traffic."""

import math
import time
from typing import Any, NamedTuple

import numpy as np

from forethought.agent.presets import physics
from forethought.core.observation import Observation
from forethought.envs.drive import DriveEnv
from forethought.evaluation.episode import drive
from forethought.evaluation.settings import Settings
from forethought.perception.odometry import LidarOdometry
from forethought.training.collecting import random_route_scenario

TOWNS = ("town-201", "town-202", "town-203", "town-204", "town-205")


class Drift(NamedTuple):
    """The end point's error in percent of the distance driven, and the mean wall time of a scan."""

    lidar_percent: float
    wheels_percent: float
    scan_seconds: float


def drift(town: str, metres: float = 500, noise: float = 0.02) -> Drift:
    """Of lidar odometry and of dead reckoning, on one random route. `noise` is the setting `sensors.noise`."""
    odometry = LidarOdometry()
    seconds = []
    with DriveEnv(random_route_scenario(town, 2, metres), sensors={"noise": noise}) as env:
        first = Observation(env.reset(seed=0)[0])
        wheels = first.pose
        step = env.task.step_seconds
        for observation, _ in drive(env, physics(), first):
            # The simulator's speedometer and gyro are exact, which real ones are not, so both get a bias.
            motion = observation.arrays["motion"] * 1.03 + (0.0, 0.002)
            began = time.perf_counter()
            estimate = odometry.correct(Observation(observation.arrays | {"motion": motion})).pose
            seconds.append(time.perf_counter() - began)
            wheels = wheels.moved(motion[0] * step, 0.0, motion[1] * step)
    end = observation.pose[:2]
    return Drift(
        lidar_percent=100 * math.dist(estimate[:2], end) / env.metres,
        wheels_percent=100 * math.dist(wheels[:2], end) / env.metres,
        scan_seconds=float(np.mean(seconds)),
    )


def odometry(settings: Settings) -> dict[str, Any]:
    """`bench odometry`: the drift over one route in each of `TOWNS`."""
    lidar, wheels, seconds = np.array([drift(town) for town in TOWNS]).T
    return {
        "drift_percent": round(lidar.mean(), 3),
        "worst_drift_percent": round(lidar.max(), 3),
        "wheels_alone_percent": round(wheels.mean(), 2),
        "scan_ms": round(1000 * seconds.mean(), 1),
    }
