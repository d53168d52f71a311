"""Active inference: learn the vehicle as it drives, and choose the controls of least expected free energy."""

import math

import numpy as np

from forethought.control.marx import Belief
from forethought.core.jit import inline, kernel
from forethought.core.observation import Observation
from forethought.core.task import Task
from forethought.core.vehicle import (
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

ACCELERATION, THROTTLE, BRAKING, DRAG, SLOPE, YAW_RATE, STEER, PULL = range(8)
"""The regressors. The two outputs are the next acceleration and yaw rate."""
YAW_UNITS = 5.0
"""Yaw rates are multiplied by this, so that both outputs have a like size."""
GOAL_SPREAD = (0.15, 0.04)
"""The goal's standard deviations: of the acceleration in m/s^2, and of the yaw rate times `YAW_UNITS`."""
HORIZON_SECONDS = 0.4
"""How long the controls are taken to be held."""
MEMORY_SECONDS = 2.0
"""The time constant with which the belief's certainty returns to the prior's."""
CONTROL_PRECISION = 1.0
"""Of the prior over steer and pedal, which draws both towards zero."""
LEAST_SPEED = 0.8
"""In m/s. Below it the brakes hold the car, which is not linear, so nothing is learned."""


def prior_for(step: float) -> Belief:
    """The belief that the car is an ordinary one, for steps of this many seconds."""
    pedals = math.exp(-step / PEDAL_LAG)
    wheel = math.exp(-step / STEERING_LAG)
    mean = np.zeros((8, 2))
    precision = np.full(8, 0.1)
    mean[ACCELERATION, 0] = pedals
    mean[THROTTLE, 0] = 1 - pedals
    mean[[BRAKING, DRAG], 0] = pedals - 1
    mean[YAW_RATE, 1] = wheel
    mean[STEER, 1] = 1 - wheel
    # A step's output is nearly its last, so lags and gains are hard to tell apart. The gains should give way.
    precision[[ACCELERATION, YAW_RATE]] = 3.0
    precision[DRAG] = 10.0
    precision[SLOPE] = 1.0
    return Belief(mean, np.diag(precision), np.diag([0.012, 0.003]) ** 2 * 4, 5.0)


@inline
def _regressors(
    x: np.ndarray, last: tuple[float, float, float], steer: float, pedal: float, speed: float, wheelbase: float
) -> None:
    """`last` is the step before: its acceleration, its yaw rate and its pedal."""
    x[ACCELERATION] = last[0]
    x[YAW_RATE] = last[1]
    x[DRAG] = drag(speed)
    x[SLOPE] = 1.0
    x[THROTTLE] = (0.8 * max(pedal, 0.0) + 0.2 * max(last[2], 0.0)) * NOMINAL_ENGINE * engine_share(speed)
    x[BRAKING] = (0.8 * max(-pedal, 0.0) + 0.2 * max(-last[2], 0.0)) * NOMINAL_BRAKES
    x[STEER] = YAW_UNITS * turning(steer, speed, wheelbase)
    x[PULL] = YAW_UNITS * turning(0.1, speed, wheelbase)


class ActiveInferenceController:
    """A `Controller` that keeps learning a linear model of the car.

    With `information`, it also values controls for what they would teach it.
    """

    def __init__(self, task: Task, information: bool = True) -> None:
        self._wheelbase = WHEELBASE_SHARE * task.ego_size[0]
        self._step = task.step_seconds
        self._information = information
        self.belief = self._prior = prior_for(task.step_seconds)
        self._speed = math.nan
        self._last = (0.0, 0.0, 0.0)
        self.evidence: tuple[Belief, np.ndarray, np.ndarray] | None = None
        """The belief before the last update, and that update's regressors and outputs."""

    def observe(self, observation: Observation, last: Control) -> None:
        """Update the belief with what the last control led to."""
        speed = observation.speed
        pedal = last.throttle - last.brake
        self.evidence = None
        y = np.array([np.nan_to_num(speed - self._speed) / self._step, YAW_UNITS * observation.yaw_rate])
        # A collision says nothing about the brakes.
        if min(self._speed, speed) > LEAST_SPEED and abs(y[0]) < 11:
            x = np.empty(8)
            _regressors(x, self._last, last.steer, pedal, (speed + self._speed) / 2, self._wheelbase)
            before = self.belief.forgotten(self._prior, math.exp(-self._step / MEMORY_SECONDS))
            self.evidence = (before, x, y)
            self.belief = before.updated(x, y)
            # Skids and crashes can teach that a control does nothing, and then it would never be tried again.
            for cell in ((THROTTLE, 0), (BRAKING, 0), (STEER, 1)):
                gain = self.belief.mean[cell] / self._prior.mean[cell]
                self.belief.mean[cell] = self._prior.mean[cell] * max(gain, 0.15)
        self._speed = speed
        self._last = (min(max(y[0], -NOMINAL_BRAKES), NOMINAL_ENGINE), y[1], pedal)

    def control(self, curvature: float, acceleration: float, aggressive: bool) -> tuple[float, float]:
        """The steer and the pedal, each from -1 to 1, for a curvature in 1/m and an acceleration in m/s^2."""
        belief = self.belief
        speed = max(self._speed, 2.0)
        goal_yaw_rate = YAW_UNITS * curvature * speed
        last_acceleration, last_yaw_rate, last_pedal = self._last
        last = (last_acceleration, last_yaw_rate if self._speed > 2.0 else goal_yaw_rate, last_pedal)
        goal = (acceleration, goal_yaw_rate)
        noise = np.diag(belief.scatter) / (belief.freedom - 3)
        model = (
            belief.mean,
            np.linalg.inv(belief.precision),
            float(noise @ np.square(GOAL_SPREAD) ** -1),
            float(self._information),
        )
        return _minimise(model, goal, last, speed, self._wheelbase, max(round(HORIZON_SECONDS / self._step), 1))


Model = tuple[np.ndarray, np.ndarray, float, float]
"""The mean and the row covariance of the coefficients, the noise in goal spreads, and the information's weight."""


@inline
def _free_energy(
    model: Model,
    goal: tuple[float, float],
    last: tuple[float, float, float],
    controls: np.ndarray,
    speed: float,
    wheelbase: float,
    steps: int,
    x: np.ndarray,
) -> float:
    """Of holding some controls: the predictions' cross-entropy to the goal, less what they would teach."""
    mean, covariance, noise, information = model
    energy = CONTROL_PRECISION * (controls[0] ** 2 + controls[1] ** 2) / 2
    for step in range(steps):
        _regressors(x, last, controls[0], controls[1], speed, wheelbase)
        acceleration = yaw_rate = uncertainty = 0.0
        for row in range(len(x)):
            acceleration = acceleration + x[row] * mean[row, 0]
            yaw_rate = yaw_rate + x[row] * mean[row, 1]
            for column in range(len(x)):
                uncertainty += x[row] * covariance[row, column] * x[column]
        missed = ((acceleration - goal[0]) / GOAL_SPREAD[0]) ** 2 + ((yaw_rate - goal[1]) / GOAL_SPREAD[1]) ** 2
        # The goal is loose at first, as no vehicle answers at once.
        energy += (missed + noise * uncertainty) / 2 * (step + 1) / steps - information * math.log1p(
            uncertainty
        ) / steps
        last = acceleration, yaw_rate, controls[1]
    return energy


@kernel
def _minimise(
    model: Model,
    goal: tuple[float, float],
    last: tuple[float, float, float],
    speed: float,
    wheelbase: float,
    steps: int,
) -> tuple[float, float]:
    """A compass search, which needs no gradient where the pedal passes from throttle to brake."""
    best = np.zeros(2)
    trial = np.zeros(2)
    x = np.empty(8)
    size = 0.5
    least = _free_energy(model, goal, last, best, speed, wheelbase, steps, x)
    while size > 1e-4:
        before = least
        for move in range(4):
            trial[:] = best
            trial[move // 2] = min(max(best[move // 2] + size * (1 - 2 * (move % 2)), -1.0), 1.0)
            energy = _free_energy(model, goal, last, trial, speed, wheelbase, steps, x)
            if energy < least:
                least = energy
                best[move // 2] = trial[move // 2]
        size *= 1.0 if least < before else 0.5
    return best[0], best[1]
