"""The embedded car. It is not the planner's model: it lags, slides, and differs from one episode to the next."""

import math
from dataclasses import dataclass

import numpy as np

from forethought.core.vehicle import (
    FULL_LOCK,
    GRAVITY,
    NOMINAL_BRAKES,
    NOMINAL_ENGINE,
    PEDAL_LAG,
    STEERING_LAG,
    TICK,
    WHEELBASE_SHARE,
    Control,
    EgoState,
    bicycle_step,
    drag,
    steering_curve,
)


@dataclass
class Car:
    """A kinematic bicycle with lagging actuators and limited grip. Lengths are in metres, angles in radians."""

    wheelbase: float
    full_lock: float
    engine: float
    """Acceleration from rest at full throttle, in m/s^2."""
    brakes: float
    """Deceleration at full brake, in m/s^2."""
    grip: float
    """The tyres' coefficient of friction."""
    steering_lag: float
    """A time constant, in seconds."""
    pedal_lag: float
    """A time constant, in seconds."""
    wheel_angle: float = 0.0
    drive: float = 0.0
    """The engine's present acceleration, in m/s^2."""
    braking: float = 0.0
    """The brakes' present deceleration, in m/s^2."""

    @classmethod
    def sample(cls, length: float, rng: np.random.Generator) -> "Car":
        """A car of this length, with each parameter within 8% of the nominal one."""
        typical = np.array(
            [
                WHEELBASE_SHARE * length,
                FULL_LOCK,
                NOMINAL_ENGINE * min(1, 5.5 / length),
                NOMINAL_BRAKES,
                0.95,
                STEERING_LAG,
                PEDAL_LAG,
            ]
        )
        return cls(*(typical * rng.uniform(0.92, 1.08, len(typical))).tolist())

    def step(self, state: EgoState, control: Control, grade: float, friction: float | None = None) -> EgoState:
        """The state a `TICK` later. `grade` is the rise per metre ahead, and `friction` replaces its own grip."""
        speed = state.speed
        grip = (friction or self.grip) * GRAVITY
        wanted_angle = control.steer * self.full_lock * steering_curve(speed)
        self.wheel_angle += (wanted_angle - self.wheel_angle) * -math.expm1(-TICK / self.steering_lag)
        response = -math.expm1(-TICK / self.pedal_lag)
        top_speed = 60.0 if control.throttle >= 0 else 8.0
        self.drive += (control.throttle * self.engine * max(1 - abs(speed) / top_speed, 0) - self.drive) * response
        self.braking += (control.brake * self.brakes - self.braking) * response

        pushed = speed + (min(max(self.drive, -grip), grip) - GRAVITY * grade) * TICK
        resistance = (min(self.braking, grip) + drag(speed)) * TICK
        new_speed = math.copysign(max(abs(pushed) - resistance, 0.0), pushed)
        # Past the limit of grip the front tyres slide, and the car turns no tighter.
        tightest = math.atan(self.wheelbase * grip / max(speed * speed, 1e-6))
        angle = min(max(self.wheel_angle, -tightest), tightest)
        pose = bicycle_step(state.pose, (speed + new_speed) / 2 * TICK, angle, self.wheelbase)
        return EgoState(pose, new_speed, (pose.yaw - state.pose.yaw) / TICK)
