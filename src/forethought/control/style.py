"""How the pilot drives, apart from where to: what the task, a skill or a role asks, and what the body allows."""

import math
from typing import NamedTuple

from forethought.core.following import HARD_BRAKE

ACCELERATE = 2.3
BRAKE = 2.5
"""Comfortable rates, in m/s^2."""


class DrivingStyle(NamedTuple):
    top_speed: float = math.inf
    speed_limit_factor: float = 1.0
    """Times the speed limit."""
    overtaking: bool = True
    headway: float = 1.3
    """Seconds."""
    side: float = 0.0
    """Where in its lane it keeps, from -1 (the right edge) to 1."""
    acceleration: float = ACCELERATE
    engine: float = math.inf
    brakes: float = HARD_BRAKE
    grip: float = math.inf
    """The most that the engine, the brakes and the tyres can give, in m/s^2."""
