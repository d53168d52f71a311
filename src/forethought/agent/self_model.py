"""What the agent knows of itself: its extent, its vehicle's faults, its role, and why things go wrong."""

import math
from dataclasses import replace
from typing import NamedTuple

from forethought.agent.interface import AgentSettings
from forethought.control.diagnosis import Diagnosis, VehicleEstimate
from forethought.control.lateral import offset_at
from forethought.control.pilot import Pilot
from forethought.control.style import DrivingStyle
from forethought.core.following import HARD_BRAKE
from forethought.core.task import Task
from forethought.core.vehicle import CAR_SIZE, GRAVITY, NOMINAL_BRAKES, NOMINAL_ENGINE
from forethought.simulator.motion.risk import success_probabilities
from forethought.simulator.motion.scene import PATIENCE, Scene
from forethought.simulator.tree import Node, Tree

STRAYED = 0.6
RETRY_SECONDS = 3.0
RETRY_SPEED = 5.0
FAILURE_COST = 40.0
"""Metres of progress that an impaired vehicle gives up to be sure of a maneuver."""


class Role(NamedTuple):
    speed_limit_factor: float = 1.0
    acceleration: float = math.inf
    halts_at_kerb: bool = False
    double_parks: bool = False
    """It stops in its lane, level with where it would have pulled in."""
    crosses_on_red: bool = False
    """After stopping, as at a stop sign."""


ROLES = {
    None: Role(),
    "taxi": Role(acceleration=1.5, halts_at_kerb=True),
    "delivery van": Role(speed_limit_factor=0.9, double_parks=True),
    "ambulance": Role(speed_limit_factor=1.3, crosses_on_red=True),
}


def as_perceived(task: Task, settings: AgentSettings) -> Task:
    """With no perception of itself, it takes any vehicle for an ordinary car."""
    return task if settings.level("perception") else replace(task, ego_size=CAR_SIZE)


class SelfModel:
    def __init__(self, pilot: Pilot, settings: AgentSettings) -> None:
        self.pilot = pilot
        self._decides = settings.level("decision") > 0
        self.role = ROLES[settings.role if self._decides else None]
        self._diagnosis = Diagnosis(pilot.task) if settings.level("prediction") else None
        self._careful_until = -math.inf

    @property
    def body(self) -> VehicleEstimate:
        return self._diagnosis.body if self._diagnosis else VehicleEstimate()

    def observe(self) -> None:
        if self._diagnosis:
            self._diagnosis.observe(self.pilot.observation, self.pilot.last_control)

    def adapt(self, style: DrivingStyle) -> DrivingStyle:
        """What the task asks, within what the body can do. After a slip with a known cause, it tries again slowly."""
        pilot = self.pilot
        body = self.body
        now = self.pilot.observation.time
        style = style._replace(
            speed_limit_factor=self.role.speed_limit_factor,
            acceleration=min(style.acceleration, self.role.acceleration),
        )
        if not body.fault:
            return style
        if self._decides and abs(pilot.offset - offset_at(pilot.lateral, pilot.station)) > STRAYED:
            self._careful_until = now + RETRY_SECONDS
        grip = 0.9 * body.grip * GRAVITY
        return style._replace(
            top_speed=min(style.top_speed, RETRY_SPEED if now < self._careful_until else math.inf),
            engine=min(body.engine * NOMINAL_ENGINE, grip),
            brakes=min(0.9 * body.brakes * NOMINAL_BRAKES, grip, HARD_BRAKE),
            grip=grip,
        )

    def choose(self, tree: Tree, choice: Node) -> Node:
        """A vehicle that cannot be trusted to recover weighs each maneuver's chance of success too."""
        if not (self._decides and self.body.fault and len(tree.scene.forecast.ways)):
            return choice
        chances = success_probabilities(tree)
        return max(chances, key=lambda first: first.best().value + FAILURE_COST * chances[first]).best()

    def cause(self, scene: Scene, collided: bool) -> str | None:
        """Why the episode failed, as far as it can tell."""
        if not self._diagnosis or self.body.fault:
            return self.body.fault
        if collided:
            pose = self.pilot.observation.pose
            tracks = scene.tracks
            nearest = min(tracks, key=lambda track: math.dist(pose[:2], (track["x"], track["y"])), default=None)
            moving = nearest is not None and nearest["standing"] < 1.0
            return "world: another road user's move" if moving else "own: a misjudged gap"
        return "world: the way was blocked" if scene.waited > PATIENCE else "own: its reading of the task or the rules"
