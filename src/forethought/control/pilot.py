"""Carrying out a maneuver: steering along its path, and the pedals for its speed."""

import math
from collections.abc import Collection
from typing import Literal

from forethought.control.active_inference import ActiveInferenceController
from forethought.control.controllers import Controller, NominalController, nominal
from forethought.control.ego import Ego, starting_ego
from forethought.control.lateral import offset_at, slope_at
from forethought.control.reflex import Reflex
from forethought.core.frames import wrap
from forethought.core.observation import Observation
from forethought.core.path import CURVATURE
from forethought.core.task import Task
from forethought.core.vehicle import WHEELBASE_SHARE, Control

MAX_JERK = 4.0
"""In m/s^3, towards more acceleration."""
MAX_BRAKING_JERK = 7.0
URGENT_ACCELERATION = -3.5
"""In m/s^2. Braking this hard is not smoothed."""
HOLDING_BRAKE = 0.35
"""The pedal that keeps the car at rest."""
ControllerName = Literal["fixed", "active", "incurious"]
"""The last is the active one with no information term."""


class Pilot:
    """Call `locate`, then `control`, once a step. Between them, the caller may change the course or the maneuver."""

    def __init__(self, task: Task, reflex: bool = True, controller: ControllerName = "fixed") -> None:
        self.task = task
        self.reflex = Reflex(task.ego_size, reflex)
        self.controller: Controller = (
            NominalController(task)
            if controller == "fixed"
            else ActiveInferenceController(task, information=controller == "active")
        )
        self._wheelbase = WHEELBASE_SHARE * task.ego_size[0]
        self._last_ego: Ego | None = None
        self._last_control = Control()
        self._acceleration = 0.0

    def locate(self, observation: Observation) -> Ego:
        """The ego of the last `control`, moved to where it now is."""
        self.controller.observe(observation, self._last_control)
        last = self._last_ego or starting_ego(self.task, observation)
        acceleration = (observation.speed - last.speed) / self.task.step_seconds
        return last.moved_to(observation, acceleration, self._last_control)

    def control(self, ego: Ego, acceleration: float, harmless: Collection[int] = ()) -> Control:
        """`acceleration` is along the course, in m/s^2. `harmless` labels do not set off the reflex."""
        emergency = self.reflex.fires(ego.observation, ego.course.path, ego.lateral, ego.station, harmless)
        gear = -1 if ego.maneuver.speed < 0 else 1
        acceleration *= gear
        speed_in_gear = ego.speed * gear
        holding = speed_in_gear < -0.1 or (speed_in_gear < 0.15 and acceleration <= 0.05)
        if emergency:
            self._acceleration = URGENT_ACCELERATION
        elif holding:
            self._acceleration = 0.0
        else:
            self._acceleration = acceleration if ego.maneuver.aggressive else self._smoothed(acceleration)

        if ego.speed < 0 or gear < 0:
            steer, pedal = nominal(self._curvature(ego), self._acceleration, ego.speed, self._wheelbase)
        else:
            steer, pedal = self.controller.control(self._curvature(ego), self._acceleration, ego.maneuver.aggressive)
        rolling_back = holding and -0.5 < speed_in_gear < -0.02
        if emergency or rolling_back:
            pedal = -1.0
        elif holding:
            pedal = -HOLDING_BRAKE

        pedal = min(max(pedal, -1.0), 1.0)
        self._last_ego = ego
        self._last_control = Control(min(max(steer, -1.0), 1.0), gear * max(pedal, 0.0), max(-pedal, 0.0))
        return self._last_control

    def _smoothed(self, acceleration: float) -> float:
        if acceleration <= URGENT_ACCELERATION:
            return acceleration
        step = self.task.step_seconds
        # Hard braking is let off quickly, or the car would stop short.
        jerk = MAX_JERK * (1 if self._acceleration > -2 else 3)
        return min(max(acceleration, self._acceleration - MAX_BRAKING_JERK * step), self._acceleration + jerk * step)

    def _curvature(self, ego: Ego) -> float:
        """That would bring the ego onto its maneuver's path, and keep it there."""
        path = ego.course.path
        lateral = ego.lateral
        step = self.task.step_seconds

        def curvature_at(station: float) -> float:
            bend = float(path.table[path.index(station), CURVATURE])
            ramp = (slope_at(lateral, station + 1) - slope_at(lateral, station - 1)) / 2
            return bend / max(1 - bend * ego.offset, 0.3) + ramp

        # The body's heading lags the direction in which its centre moves by half a wheelbase of path.
        behind = ego.station - self._wheelbase / 2
        heading_error = wrap(ego.observation.pose.yaw - path.pose(behind).yaw - math.atan(slope_at(lateral, behind)))
        offset_error = min(max(ego.offset - offset_at(lateral, ego.station), -2.0), 2.0)
        settling_metres = max(2.8, (0.45 + 1.5 * step) * abs(ego.speed))
        if ego.speed < 0:
            return curvature_at(ego.station) + 2 * heading_error / settling_metres
        ahead = ego.station + ego.speed * (0.12 + step / 2) - self._wheelbase / 4
        return curvature_at(ahead) - offset_error / settling_metres**2 - 1.7 * heading_error / settling_metres
