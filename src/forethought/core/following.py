"""How a driver chooses an acceleration. Traffic, the controllers and the rollouts all use these laws.

Each returns an upper bound in m/s^2, so a driver takes the least of those that apply. Speeds are in m/s and distances
in metres. `brake` is a comfortable deceleration, given as a positive number.
"""

import math

from forethought.core.jit import inline

HARD_BRAKE = 8.0
"""The deceleration of an emergency stop, in m/s^2."""


@inline
def cruising(speed: float, wanted: float, accelerate: float, brake: float) -> float:
    """The acceleration that closes in on a wanted speed in proportion, between `-brake` and `accelerate`."""
    return min(max((wanted - speed) * 2.0, -brake), accelerate)


@inline
def stopping(speed: float, distance: float, brake: float) -> float:
    """The most acceleration that still ends at rest after a distance, braking at about the given rate."""
    if distance < 0.05:
        return -min(HARD_BRAKE, 1.0 + 4.0 * speed)
    needed = speed * speed / (2 * distance)
    if needed > brake:
        return -min(needed, HARD_BRAKE)
    return (math.sqrt(2 * brake * distance) - speed) * 2.0 - brake


@inline
def following(speed: float, gap: float, lead_speed: float, standstill: float, headway: float, brake: float) -> float:
    """The most acceleration that keeps a gap of `standstill` plus `headway` seconds behind a leader."""
    lead_speed = max(lead_speed, 0.0)
    room = gap - standstill
    if lead_speed < 0.3:
        return stopping(speed, room, brake)
    closing = speed - lead_speed
    steady = max(0.5 * (room - headway * speed) - 1.1 * closing, -brake)
    if closing <= 0:
        return steady
    needed = closing * closing / (2 * max(room, 0.1))
    return min(steady, -min(needed * 1.2, HARD_BRAKE)) if needed > 0.6 * brake else steady
