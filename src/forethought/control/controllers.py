"""From the curvature and the acceleration that the pilot wants to steering and pedals."""

import math
from typing import Protocol

from forethought.core.observation import Observation
from forethought.core.task import Task
from forethought.core.vehicle import (
    FULL_LOCK,
    NOMINAL_BRAKES,
    NOMINAL_ENGINE,
    WHEELBASE_SHARE,
    Control,
    drag,
    engine_share,
    steering_curve,
)


class Controller(Protocol):
    """Each step, `observe` is called and then `control`.

    Curvature is in 1/m, positive to the left, and acceleration in m/s^2.
    """

    def observe(self, observation: Observation, last: Control) -> None:
        """What the last control led to."""

    def control(self, curvature: float, acceleration: float, aggressive: bool) -> tuple[float, float]:
        """The steer, and a pedal from -1 (full brake) to 1 (full throttle)."""


def nominal(curvature: float, acceleration: float, speed: float, wheelbase: float) -> tuple[float, float]:
    """The steer and the pedal for an ordinary car. Neither is limited to its range."""
    needed = acceleration + drag(speed)
    engine = NOMINAL_ENGINE * max(engine_share(abs(speed)), 0.2)
    steer = math.atan(curvature * wheelbase) / (FULL_LOCK * steering_curve(speed))
    return steer, needed / (engine if needed >= 0 else NOMINAL_BRAKES)


class NominalController:
    """Assumes an ordinary car, with slow trims for the steering's gain and for slopes."""

    def __init__(self, task: Task) -> None:
        self._wheelbase = WHEELBASE_SHARE * task.ego_size[0]
        self._step = task.step_seconds
        self._gain = 1.0
        self._trim = 0.0
        self._curvature = 0.0
        self._speed = 0.0
        self._asked: float | None = None

    def observe(self, observation: Observation, last: Control) -> None:
        speed = observation.speed
        if speed > 2 and abs(self._curvature) > 0.01:
            ratio = min(max(observation.yaw_rate / speed / self._curvature, 0.3), 3.0)
            self._gain = min(max(self._gain * ratio ** (0.3 * self._step), 0.5), 2.0)
        if speed > 0.5 and self._asked is not None and last.brake < 1:
            shortfall = self._asked - (speed - self._speed) / self._step
            self._trim = min(max(self._trim + shortfall * 0.5 * self._step, -2.0), 2.0)
        self._speed = speed
        self._asked = None

    def control(self, curvature: float, acceleration: float, aggressive: bool) -> tuple[float, float]:
        self._curvature += (curvature - self._curvature) * 0.5
        self._asked = acceleration if abs(acceleration) < 2.0 and not aggressive else None
        steer, pedal = nominal(curvature, acceleration + self._trim, self._speed, self._wheelbase)
        return steer / self._gain, pedal
