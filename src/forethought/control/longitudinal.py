"""A maneuver's movement along the course. The pilot and the rollouts use the same law."""

import math
from typing import NamedTuple

import numpy as np

from forethought.control.course import LongitudinalLimits
from forethought.control.lateral import LateralProfile, lateral_speed_limit
from forethought.core.following import cruising, stopping
from forethought.core.jit import inline
from forethought.core.maneuver import Maneuver
from forethought.core.path import row_at
from forethought.core.vehicle import drag, engine_share

REVERSE_SPEED = 1.5
"""In m/s."""
REVERSE_ACCELERATION = 1.5
"""In m/s^2."""
AGGRESSIVE_THROTTLE = 0.88
"""The share of the engine that an aggressive maneuver counts on. The controller corrects with the rest."""


class LongitudinalCommand(NamedTuple):
    """A maneuver's demands along the course, as compiled code reads them."""

    speed: float
    """At most this, in m/s. Negative in reverse."""
    stop_at: float
    """A station."""
    aggressive: bool


def longitudinal_command(maneuver: Maneuver, dead_end: float = math.inf) -> LongitudinalCommand:
    """`dead_end` is the station where the road runs out. Going forwards, the ego stops there at the latest."""
    stop_at = maneuver.stop_at if maneuver.speed < 0 else min(maneuver.stop_at, dead_end)
    return LongitudinalCommand(float(maneuver.speed), float(stop_at), maneuver.aggressive)


@inline
def free_road_acceleration(
    road: np.ndarray,
    limits: LongitudinalLimits,
    lateral: LateralProfile,
    command: LongitudinalCommand,
    station: float,
    speed: float,
) -> float:
    """What a maneuver asks for on an empty road, in m/s^2. `road` is the course's."""
    brake = limits.comfort_deceleration
    if command.speed < 0:
        backwards = cruising(-speed, -command.speed, REVERSE_ACCELERATION, brake)
        return -min(backwards, stopping(-speed, station - command.stop_at, brake))
    if speed < 0:
        return brake
    to_stop = stopping(speed, command.stop_at - station, brake)
    ramp_speed = lateral_speed_limit(lateral, station)
    # Speeds are read a moment ahead, since the pedals lag.
    if command.aggressive:
        wanted = min(command.speed, road[row_at(road, station + 0.3 * speed)].aggressive_max_speed, 1.25 * ramp_speed)
        most = AGGRESSIVE_THROTTLE * limits.max_acceleration * engine_share(speed) - drag(speed)
        return min(max(min(4 * (wanted - speed), most), -brake), to_stop)
    wanted = min(command.speed, road[row_at(road, station + 0.5 * speed)].max_speed, ramp_speed)
    return min(cruising(speed, wanted, limits.comfort_acceleration, brake) if wanted else -brake, to_stop)
