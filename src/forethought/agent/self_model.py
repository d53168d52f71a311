"""What the agent knows of its vehicle's faults, what it does about them, and why it thinks that things went wrong."""

import math

from forethought.control.diagnosis import Diagnosis, VehicleEstimate
from forethought.control.ego import Ego
from forethought.control.lateral import offset_at
from forethought.control.style import DrivingStyle, VehicleLimits
from forethought.core.following import HARD_BRAKE
from forethought.core.task import Task
from forethought.core.vehicle import GRAVITY, NOMINAL_BRAKES, NOMINAL_ENGINE
from forethought.simulator.motion.scene import Scene

STRAYED = 0.6
"""Metres from the maneuver's path."""
RETRY_SECONDS = 3.0
RETRY_SPEED = 5.0
"""In m/s, for that long after straying."""
RELIED_ON = 0.9
"""The share of the estimated grip and brakes that plans count on."""


class SelfModel:
    """`diagnoses` and `decides` stand for its prediction and decision modules being above L0."""

    def __init__(self, task: Task, diagnoses: bool, decides: bool) -> None:
        self._diagnosis = Diagnosis(task) if diagnoses else None
        self._decides = decides
        self._careful_until = -math.inf

    @property
    def diagnoses(self) -> bool:
        return self._diagnosis is not None

    @property
    def vehicle(self) -> VehicleEstimate:
        return self._diagnosis.estimate if self._diagnosis else VehicleEstimate()

    def adapt(self, ego: Ego, style: DrivingStyle) -> Ego:
        """Call once a step. The ego drives in the style that the task asks for, within what its vehicle can do."""
        if self._diagnosis:
            self._diagnosis.observe(ego.observation, ego.last_control)
        vehicle = self.vehicle
        if not vehicle.fault:
            return ego.driving(style, VehicleLimits())
        # After a slip with a known cause, it tries again slowly.
        if self._decides and abs(ego.offset - offset_at(ego.lateral, ego.station)) > STRAYED:
            self._careful_until = ego.time + RETRY_SECONDS
        top_speed = min(style.top_speed, RETRY_SPEED if ego.time < self._careful_until else math.inf)
        grip = RELIED_ON * vehicle.grip * GRAVITY
        engine = min(vehicle.engine * NOMINAL_ENGINE, grip)
        brakes = min(RELIED_ON * vehicle.brakes * NOMINAL_BRAKES, grip, HARD_BRAKE)
        style = style._replace(top_speed=top_speed, risk_averse=self._decides)
        return ego.driving(style, VehicleLimits(engine, brakes, grip))

    def failure_cause(self, scene: Scene, collided: bool) -> str | None:
        """Why the episode failed, as far as it can tell."""
        if not self._diagnosis or self.vehicle.fault:
            return self.vehicle.fault
        if collided:
            place = scene.ego.observation.pose[:2]
            nearest = min(scene.tracks, key=lambda track: math.dist(place, (track["x"], track["y"])), default=None)
            moving = nearest is not None and nearest["standing"] < 1.0
            return "world: another road user's move" if moving else "own: a misjudged gap"
        blocked = scene.waited > scene.settings.margins.patience
        return "world: the way was blocked" if blocked else "own: its reading of the task or the rules"
