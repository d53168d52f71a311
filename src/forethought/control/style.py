"""How the ego drives, apart from where to: what is asked of it, and what its vehicle allows."""

import math
from typing import NamedTuple

from forethought.core.following import HARD_BRAKE

COMFORT_ACCELERATION = 2.3
"""In m/s^2."""
COMFORT_DECELERATION = 2.5
"""In m/s^2."""
STANDSTILL_GAP = 4.0
"""Metres to the vehicle in front, in a queue."""


class DrivingStyle(NamedTuple):
    """What the task, a skill or a role asks for."""

    top_speed: float = math.inf
    """In m/s."""
    speed_limit_factor: float = 1.0
    overtaking: bool = True
    headway: float = 1.3
    """Seconds."""
    side: float = 0.0
    """Where in its lane it keeps, from -1 (the right edge) to 1."""
    acceleration: float = COMFORT_ACCELERATION
    """In m/s^2."""
    cruise_speed: float = math.inf
    """In m/s: a speed to hold, where `top_speed` is one to stay under."""
    full_limit: bool = False
    """On an open road it may go as fast as the signs allow, and not just as fast as is usual."""
    risk_averse: bool = False
    """It weighs each maneuver's probability of success, as well as its value."""


class VehicleLimits(NamedTuple):
    """The most that the engine, the brakes and the tyres can give, in m/s^2."""

    engine: float = math.inf
    brakes: float = HARD_BRAKE
    grip: float = math.inf
