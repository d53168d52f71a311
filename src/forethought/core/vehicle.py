"""Controls, and what every driver may assume about a car."""

import math
from typing import NamedTuple

from forethought.core.frames import Pose
from forethought.core.jit import inline

PHYSICS_HZ = 20
TICK = 1 / PHYSICS_HZ
"""One step of the physics, in seconds."""

Size = tuple[float, float, float]
"""Length, width and height, in metres."""

CAR_SIZE: Size = (4.8, 1.9, 1.5)
FULL_LOCK = 1.0
"""The wheel angle of a steer of 1 at rest, give or take, in radians."""
NOMINAL_ENGINE = 4.0
"""An ordinary car's acceleration from rest at full throttle, in m/s^2."""
NOMINAL_BRAKES = 8.5
"""Its deceleration at full brake, in m/s^2."""
GRAVITY = 9.81
"""In m/s^2."""
STEERING_LAG = 0.12
"""The time constant with which the wheels follow the steer, in seconds."""
PEDAL_LAG = 0.15
"""The time constant with which the engine and the brakes follow the pedals, in seconds."""
GROUND_CLEARANCE = 0.1
"""In metres. Anything lower lies flat on the road. Whether it may be driven over depends on what it is."""
WHEELBASE_SHARE = 0.6
"""Of a vehicle's length."""


class Control(NamedTuple):
    """What the driver does with the wheel and the pedals for one step."""

    steer: float = 0.0
    """From -1 (full right) to 1 (full left)."""
    throttle: float = 0.0
    """From -1 to 1. Negative drives in reverse."""
    brake: float = 0.0
    """From 0 to 1."""


class EgoState(NamedTuple):
    """The ego's pose in the world's frame, and its motion."""

    pose: Pose
    """Of the centre of the body, at ground level."""
    speed: float
    """In m/s. Negative in reverse."""
    yaw_rate: float = 0.0
    """In rad/s. Positive to the left."""


@inline
def drag(speed: float) -> float:
    """Rolling and air resistance, in m/s^2."""
    return 0.12 + 4e-4 * speed * speed


@inline
def engine_share(speed: float) -> float:
    """The share of its pull from rest that an ordinary engine has left at a speed, in m/s."""
    return 1 - speed / 60


@inline
def turning(steer: float, speed: float, wheelbase: float) -> float:
    """An ordinary car's steady yaw rate in rad/s, for a `Control.steer`, a speed in m/s and a wheelbase in metres."""
    angle = min(max(steer, -1.3), 1.3) * FULL_LOCK * steering_curve(speed)
    return 2 * speed * math.sin(math.atan(math.tan(angle) / 2)) / wheelbase


@inline
def steering_curve(speed: float) -> float:
    """The share of full lock that power steering allows at a speed."""
    return 0.65 + 0.35 * math.exp(-abs(speed) / 18)


def bicycle_step(pose: Pose, distance: float, wheel_angle: float, wheelbase: float) -> Pose:
    """The pose after some metres by the kinematic bicycle model, taken about the middle of the wheelbase."""
    slip = math.atan(math.tan(wheel_angle) / 2)
    turned = distance * math.sin(slip) * 2 / wheelbase
    return pose.moved(distance * math.cos(slip + turned / 2), distance * math.sin(slip + turned / 2), turned)
