"""How the ride went, whatever the verdict: speeding, close calls and comfort."""

import math
from array import array

import numpy as np

from forethought.core.frames import distance_between
from forethought.core.jit import kernel
from forethought.core.vehicle import PHYSICS_HZ, TICK
from forethought.maps.network import LEVEL_GAP
from forethought.scenarios.actors import EGO, box_of
from forethought.scenarios.criteria.comfort import comfort
from forethought.scenarios.stage import Stage

SPEEDING_TOLERANCE = 1 / 3.6
"""In m/s. A controller that holds the limit strays this far above it."""


class RideMetrics:
    """Figures for the episode's record, which fail nothing. Call `update` once a tick."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._speeding_ticks = 0
        self._closest = math.inf
        self._motion = array("d")
        self._last_speed = stage.ego.speed

    def update(self, touching: bool) -> None:
        """`touching`: the back end reports a contact, which it resolves by holding the two apart."""
        stage = self.stage
        _, speed, yaw_rate = stage.ego
        self._speeding_ticks += 0 < stage.lane_position.limit < abs(speed) - SPEEDING_TOLERANCE
        self._closest = 0.0 if touching else _closest_approach(stage.cast.actors, self._closest)
        self._motion.extend(((speed - self._last_speed) / TICK, speed * yaw_rate, yaw_rate))
        self._last_speed = speed

    @property
    def seconds_over_limit(self) -> float:
        return self._speeding_ticks / PHYSICS_HZ

    @property
    def closest_approach(self) -> float | None:
        """Metres between the outlines of the ego and any solid actor. None if there never was one."""
        return round(self._closest, 2) if self._closest < math.inf else None

    @property
    def comfort(self) -> float:
        """Bench2Drive's, from 0 to 1."""
        return round(comfort(np.array(self._motion).reshape(-1, 3)), 6)


@kernel
def _closest_approach(actors: np.ndarray, closest: float) -> float:
    ego = actors[EGO]
    for other in actors[EGO + 1 :]:
        if other.present and other.solid and abs(other.z - ego.z) < LEVEL_GAP:
            reach = closest + (ego.length + ego.width + other.length + other.width) / 2
            if abs(other.x - ego.x) < reach and abs(other.y - ego.y) < reach:
                closest = min(closest, distance_between(box_of(ego), box_of(other)))
    return closest
