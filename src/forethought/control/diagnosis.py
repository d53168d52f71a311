"""What is wrong with the vehicle or the road, from how it answers its controls.

The controller's linear model cannot tell weak brakes from ice, as both slow the car less. Ice sets one limit for
braking, driving and turning, and weak brakes lose a share at every pedal. So physical hypotheses are weighed on a grid.
"""

import math
from typing import NamedTuple

import numpy as np

from forethought.core.jit import kernel
from forethought.core.observation import Observation
from forethought.core.task import Task
from forethought.core.vehicle import (
    GRAVITY,
    NOMINAL_BRAKES,
    NOMINAL_ENGINE,
    PEDAL_LAG,
    STEERING_LAG,
    WHEELBASE_SHARE,
    Control,
    drag,
    engine_share,
    turning,
)

SHARES = np.array([1.0, 0.2, 0.27, 0.35, 0.45, 0.58, 0.75, 1.3])
"""Hypotheses for the engine and for the brakes, as shares of an ordinary car's. The first is the ordinary one."""
GRIPS = np.array([0.95, 0.12, 0.16, 0.21, 0.27, 0.35, 0.45, 0.6])
"""For the friction coefficient, with the ordinary one first."""
GAINS = np.array([1.0, 0.35, 0.45, 0.58, 0.75, 0.88, 1.15, 1.4, 1.8])
"""For the steering's gain, with the ordinary one first."""
BIASES = np.array([0.0, *np.outer([-1, 1], np.arange(0.02, 0.21, 0.02)).ravel()])
"""For the steering's bias, in units of steer, with none first."""
FAULT_PENALTY = 5.0
"""In nats, against each thing's being out of the ordinary."""
MAX_SURPRISE = 20.0
"""In nats. No hypothesis falls further behind than this, so that a change is soon believed."""


class VehicleEstimate(NamedTuple):
    """Against an ordinary car, but `grip` is the friction coefficient and `bias` is in units of steer."""

    engine: float = 1.0
    brakes: float = 1.0
    grip: float = GRIPS[0]
    steering: float = 1.0
    bias: float = 0.0

    @property
    def fault(self) -> str | None:
        """The worst fault, as "own: ..." or "world: ...", or None if all is near enough to ordinary."""
        sizes = {
            "world: a slippery road": 0.5 / self.grip,
            "own: weak brakes": 0.6 / self.brakes,
            "own: a weak engine": 0.5 / self.engine,
            "own: slack steering": 0.6 / self.steering,
            "own: a steering bias": abs(self.bias) / 0.03,
        }
        return max(sizes, key=sizes.__getitem__) if max(sizes.values()) > 1 else None


class Diagnosis:
    """Keeps the surprise of every hypothesis so far. `body` is the likeliest."""

    def __init__(self, task: Task) -> None:
        self._wheelbase = WHEELBASE_SHARE * task.ego_size[0]
        self._step = task.step_seconds
        self._along = np.zeros((len(GRIPS), len(SHARES), len(SHARES)))
        self._across = np.zeros((len(GRIPS), len(GAINS), len(BIASES)))
        self._lagged_controls = np.zeros(3)
        self._speed = 0.0
        self._height = 0.0
        self.estimate = VehicleEstimate()

    def observe(self, observation: Observation, last: Control) -> None:
        """Weigh what the last control led to. A crawl or a collision is not counted."""
        speed = observation.speed
        step = self._step
        before = self._lagged_controls
        lags = np.array([STEERING_LAG, PEDAL_LAG, PEDAL_LAG])
        self._lagged_controls = before + (np.array(last) - before) * -np.expm1(-step / lags)
        acceleration = (speed - self._speed) / step
        if min(speed, self._speed) > 1.0 and abs(acceleration) < 11:
            traction = acceleration + drag(speed) + GRAVITY * (observation.pose.z - self._height) / (speed * step)
            _, throttle, brake = (0.25 * before + 0.75 * self._lagged_controls).tolist()
            lagged_controls = float(self._lagged_controls[0]), throttle, brake
            self.estimate = VehicleEstimate(
                *_weigh(
                    self._along, self._across, lagged_controls, speed, traction, observation.yaw_rate, self._wheelbase
                )
            )
        self._speed = speed
        self._height = observation.pose.z


@kernel
def _weigh(
    along: np.ndarray,
    across: np.ndarray,
    lagged_controls: tuple[float, float, float],
    speed: float,
    traction: float,
    yaw_rate: float,
    wheelbase: float,
) -> tuple[float, float, float, float, float]:
    """Add one step's surprise to every hypothesis, and return the fields of the likeliest `VehicleEstimate`.

    `traction` is the acceleration that the tyres gave, in m/s^2. Lags vary, so the errors' tails are heavy.
    """
    steer, throttle, brake = lagged_controls
    for gain in range(len(GAINS)):
        for bias in range(len(BIASES)):
            free = turning(GAINS[gain] * steer + BIASES[bias], speed, wheelbase)
            for grip in range(len(GRIPS)):
                most = GRIPS[grip] * GRAVITY / speed
                error = min(max(free, -most), most) - yaw_rate
                across[grip, gain, bias] += math.log1p((error / (0.02 + 0.12 * abs(yaw_rate))) ** 2)
    for grip, engine, brakes in np.ndindex(along.shape):
        most = GRIPS[grip] * GRAVITY
        expected = min(SHARES[engine] * NOMINAL_ENGINE * throttle * engine_share(speed), most)
        expected -= min(SHARES[brakes] * NOMINAL_BRAKES * brake, most)
        along[grip, engine, brakes] += math.log1p(((expected - traction) / (0.2 + 0.12 * abs(traction))) ** 2)
    best = (0, 0, 0, 0, 0)
    least = math.inf
    for grip in range(len(GRIPS)):
        first = _least(along[grip])
        second = _least(across[grip])
        total = first[0] + second[0] + FAULT_PENALTY * (grip > 0)
        if total < least:
            best = (first[1], first[2], grip, second[1], second[2])
            least = total
    along[:] = np.minimum(along - along.min(), MAX_SURPRISE)
    across[:] = np.minimum(across - across.min(), MAX_SURPRISE)
    return SHARES[best[0]], SHARES[best[1]], GRIPS[best[2]], GAINS[best[3]], BIASES[best[4]]


@kernel
def _least(surprise: np.ndarray) -> tuple[float, int, int]:
    best = math.inf, 0, 0
    for row, column in np.ndindex(surprise.shape):
        total = surprise[row, column] + FAULT_PENALTY * (int(row > 0) + int(column > 0))
        if total < best[0]:
            best = total, row, column
    return best
