"""Carrying out a maneuver: steering along its path, and the pedals for its speed."""

import math
from collections.abc import Collection, Sequence
from typing import Literal

import numpy as np

from forethought.control.active_inference import ActiveInferenceController
from forethought.control.controllers import Controller, NominalController, nominal
from forethought.control.course import BRAKING, BRISK_CAP, CAP, ENGINE, GENTLE, Course
from forethought.control.lateral import LateralProfile, lateral_profile_for, lateral_speed_limit, offset_at, slope_at
from forethought.control.reflex import Reflex
from forethought.control.style import DrivingStyle
from forethought.core.errors import InputError
from forethought.core.following import cruising, stopping
from forethought.core.frames import wrap
from forethought.core.jit import inline
from forethought.core.maneuver import Maneuver, ManeuverType, Turn
from forethought.core.observation import Observation
from forethought.core.path import CURVATURE, row_at
from forethought.core.task import Task
from forethought.core.vehicle import WHEELBASE_SHARE, Control, drag
from forethought.maps.roadmap import LanePlace
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead
from forethought.maps.sketch import sketch

JERK_UP = 4.0
JERK_DOWN = 7.0
URGENT = -3.5
HOLDING_BRAKE = 0.35
COURSE_METRES = 700.0
ControllerName = Literal["fixed", "active", "incurious"]
"""The last is the active one with no information term."""


@inline
def free_road_acceleration(
    road: np.ndarray,
    lateral: LateralProfile,
    station: float,
    speed: float,
    wanted: float,
    stop_at: float,
    aggressive: bool,
) -> float:
    """The acceleration that a maneuver asks for on an empty road."""
    row = row_at(road, station)
    brake = road[row, BRAKING]
    if wanted < 0:
        return -min(cruising(-speed, -wanted, 1.5, brake), stopping(-speed, station - stop_at, brake))
    if speed < 0:
        return brake
    if aggressive:
        cap = min(
            wanted, road[row_at(road, station + 0.3 * speed), BRISK_CAP], 1.25 * lateral_speed_limit(lateral, station)
        )
        full = 0.88 * road[row, ENGINE] * (1 - speed / 60) - drag(speed)
        return min(max(min(4 * (cap - speed), full), -brake), stopping(speed, stop_at - station, brake))
    cap = min(wanted, road[row_at(road, station + 0.5 * speed), CAP], lateral_speed_limit(lateral, station))
    return min(
        cruising(speed, cap, road[row, GENTLE], brake) if cap else -brake, stopping(speed, stop_at - station, brake)
    )


class Pilot:
    """Keeps the course and the maneuver in force. Call `locate`, then `control`, once a step."""

    station: float

    def __init__(self, task: Task, reflex: bool = True, controller: ControllerName = "fixed") -> None:
        self.task = task
        self.reflex = Reflex(task.ego_size, reflex)
        self.turns_left: list[Turn] = []
        self.turns_taken: list[Turn] = []
        self.on_task_route = task.route is not None or task.road_map is None
        """Or else the course is its own, and is renewed before it runs out."""
        self._course: Course | None = None
        self.controller: Controller = (
            NominalController(task)
            if controller == "fixed"
            else ActiveInferenceController(task, controller == "active")
        )
        self.style = DrivingStyle()
        self.last_control = Control()
        self._acceleration = self._speed = 0.0

    @property
    def course(self) -> Course:
        assert self._course, "locate() comes first"
        return self._course

    def locate(self, observation: Observation) -> None:
        # Braking is not carried into a rollout, which would then count on brakes that it has not asked for.
        self.felt = max((observation.speed - self._speed) / self.task.step_seconds, 0.0) if observation.time else 0.0
        self.observation = observation
        self.controller.observe(observation, self.last_control)
        if self._course is None:
            self._first_course()
        path = self.course.path
        window = self.station - 5, self.station + 10 + abs(observation.speed)
        self.station, self.offset = path.locate(*observation.pose[:2], *window)
        while self.crossings and self.station > self.crossings[0].end:
            self.turns_taken.append(self.crossings.pop(0).turn)
            if self.turns_left[:1] == self.turns_taken[-1:]:
                self.turns_left.pop(0)
        settled = abs(self.offset) < 0.5 and not (self.crossings and self.station > self.crossings[0].start - 5)
        if not self.on_task_route and path.length > COURSE_METRES - 50 and self.station > path.length - 300 and settled:
            self.set_course(self.turns_left)

    def _first_course(self) -> None:
        task = self.task
        pose = self.observation.pose
        if task.road_map is None:
            # Straight from point to point, until someone finds the lanes.
            points = [pose.moved(COURSE_METRES)[:2]] if task.route_points is None else task.route_points
            line = np.array([(x, y, pose.z) for x, y in [pose[:2], *points]])
            self.follow(sketch([line], self.observation.speed_limit))
        elif task.route:
            self.follow(task.route)
        else:
            self.set_course(self.turns_left)

    def set_course(self, turns: Sequence[Turn], start: LanePlace | None = None) -> None:
        """Leave any route, and go on from a lane (by default the ego's), taking the turns in order."""
        road_map = self.task.road_map
        pose = self.observation.pose
        assert road_map
        start = start or road_map.nearest(*pose, radius=15.0)
        if start is None:
            raise InputError(f"the ego at ({pose.x:.1f}, {pose.y:.1f}) is not near a lane")
        self.turns_left = list(turns)
        self.on_task_route = False
        self.follow(route_ahead(road_map, start, COURSE_METRES, turns))

    def follow(self, route: Route, continuing: bool = False) -> None:
        """`continuing`: it is the same as the last one up to the ego, so stations and the maneuver still hold."""
        self._course = Course(route, self.style)
        self.crossings = list(route.crossings)
        if continuing:
            return
        self.station, self.offset = route.path.locate(*self.observation.pose[:2], 0, 10)
        self.maneuver = Maneuver(ManeuverType.FOLLOW)
        self.lateral = lateral_profile_for(
            self.maneuver,
            LateralProfile(first_offset=self.offset, offset=self.offset),
            self.station,
            self.observation.speed,
        )

    def adopt(self, style: DrivingStyle) -> None:
        if style != self.style:
            self.style = style
            self.course.adopt(style)

    @property
    def dead_end(self) -> float:
        """The station to stop by, where the road runs out."""
        ends = not self.on_task_route and self.course.path.length < COURSE_METRES - 50
        return self.course.path.length - 0.4 if ends else math.inf

    def begin(self, maneuver: Maneuver) -> None:
        self.maneuver = maneuver
        self.lateral = lateral_profile_for(maneuver, self.lateral, self.station, self.observation.speed)

    def free_acceleration(self) -> float:
        stop_at = self.maneuver.stop_at if self.maneuver.speed < 0 else min(self.maneuver.stop_at, self.dead_end)
        return free_road_acceleration(
            self.course.road,
            self.lateral,
            self.station,
            self.observation.speed,
            self.maneuver.speed,
            stop_at,
            self.maneuver.aggressive,
        )

    def control(self, acceleration: float, harmless: Collection[int] = ()) -> Control:
        """`harmless` labels do not set off the reflex."""
        speed = self.observation.speed
        direction = -1 if self.maneuver.speed < 0 else 1
        emergency = self.reflex.fires(self.observation, self.course.path, self.lateral, self.station, harmless)
        acceleration = acceleration * direction
        forward = speed * direction
        holding = forward < -0.1 or (forward < 0.15 and acceleration <= 0.05)
        self._acceleration = URGENT if emergency else 0.0 if holding else self._smoothed(acceleration)
        if speed < 0 or direction < 0:
            steer, pedal = nominal(
                self._curvature(), self._acceleration, speed, WHEELBASE_SHARE * self.task.ego_size[0]
            )
        else:
            steer, pedal = self.controller.control(self._curvature(), self._acceleration, self.maneuver.aggressive)
        slipping = -0.5 < forward < -0.02 and holding
        pedal = -1.0 if emergency or slipping else -HOLDING_BRAKE if holding else min(max(pedal, -1.0), 1.0)
        self._speed = speed
        self.last_control = Control(min(max(steer, -1.0), 1.0), direction * max(pedal, 0.0), max(-pedal, 0.0))
        return self.last_control

    def _smoothed(self, acceleration: float) -> float:
        if acceleration <= URGENT or self.maneuver.aggressive:
            return acceleration
        released = JERK_UP * (1 if self._acceleration > -2 else 3)
        step = self.task.step_seconds
        return min(max(acceleration, self._acceleration - JERK_DOWN * step), self._acceleration + released * step)

    def _curvature(self) -> float:
        """That would bring the ego onto its maneuver's path, and keep it there."""
        observation = self.observation
        path = self.course.path
        lateral = self.lateral
        speed = observation.speed
        wheelbase = WHEELBASE_SHARE * self.task.ego_size[0]

        def curvature_at(station: float) -> float:
            bend = float(path.table[path.index(station), CURVATURE])
            return (
                bend / max(1 - bend * self.offset, 0.3)
                + (slope_at(lateral, station + 1) - slope_at(lateral, station - 1)) / 2
            )

        # The body's heading lags the direction in which its centre moves by half a wheelbase of path.
        behind = self.station - wheelbase / 2
        heading_error = wrap(observation.pose.yaw - path.pose(behind).yaw - math.atan(slope_at(lateral, behind)))
        offset_error = min(max(self.offset - offset_at(lateral, self.station), -2.0), 2.0)
        settling = max(2.8, (0.45 + 1.5 * self.task.step_seconds) * abs(speed))
        if speed < 0:
            return curvature_at(self.station) + 2 * heading_error / settling
        ahead = self.station + speed * (0.12 + self.task.step_seconds / 2) - wheelbase / 4
        return curvature_at(ahead) - offset_error / settling**2 - 1.7 * heading_error / settling
