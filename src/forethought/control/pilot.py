"""Carrying out a maneuver: steering along its path, and the pedals for its speed."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from forethought.control.course import BRISK_CAP, CAP, Course
from forethought.control.glide import Glide, glide_for, glide_speed, offset_at, slope_at
from forethought.control.reflex import Reflex
from forethought.control.task import Task
from forethought.core.errors import InputError
from forethought.core.following import cruising, stopping
from forethought.core.frames import wrap
from forethought.core.jit import inline
from forethought.core.maneuver import Kind, Maneuver, Turn
from forethought.core.observation import Observation
from forethought.core.path import CURVATURE, row_at
from forethought.core.vehicle import FULL_LOCK, WHEELBASE_SHARE, Control, steering_curve
from forethought.maps.roadmap import LanePlace
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead
from forethought.maps.sketch import sketch

ACCELERATE, BRAKE = 2.3, 2.5
"""Comfortable rates, in m/s^2."""
NOMINAL_ENGINE, NOMINAL_BRAKES = 4.0, 8.5
JERK_UP, JERK_DOWN = 4.0, 7.0
URGENT = -3.5
COURSE_METRES = 700.0


@inline
def pace(
    road: np.ndarray, glide: Glide, station: float, speed: float, wanted: float, stop_at: float, brisk: bool
) -> float:
    """The acceleration that a maneuver asks for on an empty road."""
    if wanted < 0:
        return -min(cruising(-speed, -wanted, 1.5, BRAKE), stopping(-speed, station - stop_at, BRAKE))
    if speed < 0:
        return BRAKE
    if brisk:
        cap = min(wanted, road[row_at(road, station + 0.3 * speed), BRISK_CAP], 1.25 * glide_speed(glide, station))
        full = 0.88 * NOMINAL_ENGINE * (1 - speed / 60) - 0.12 - 4e-4 * speed * speed
        return min(max(min(4 * (cap - speed), full), -BRAKE), stopping(speed, stop_at - station, BRAKE))
    cap = min(wanted, road[row_at(road, station + 0.5 * speed), CAP], glide_speed(glide, station))
    return min(cruising(speed, cap, ACCELERATE, BRAKE) if cap else -BRAKE, stopping(speed, stop_at - station, BRAKE))


class Pilot:
    """Keeps the course and the maneuver in force. Call `locate`, then `control`, once a step."""

    station: float

    def __init__(self, task: Task, reflex: bool = True) -> None:
        self.task, self.reflex = task, Reflex(task.ego_size, reflex)
        self.turns_left: list[Turn] = []
        self.turns_taken: list[Turn] = []
        self.on_task_route = task.route is not None or task.road_map is None
        """Or else the course is its own, and is renewed before it runs out."""
        self._course: Course | None = None
        self._top_speed, self.overtaking = math.inf, True
        self._steering_gain, self._pedal_trim = 1.0, 0.0
        self._acceleration = self._curvature = self._speed = 0.0

    @property
    def course(self) -> Course:
        assert self._course, "locate() comes first"
        return self._course

    def locate(self, observation: Observation) -> None:
        # Braking is not carried into a rollout, which would then count on brakes that it has not asked for.
        self.felt = max((observation.speed - self._speed) / self.task.step_seconds, 0.0) if observation.time else 0.0
        self.observation = observation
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
        task, pose = self.task, self.observation.pose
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
        road_map, pose = self.task.road_map, self.observation.pose
        assert road_map
        start = start or road_map.nearest(*pose, radius=15.0)
        if start is None:
            raise InputError(f"the ego at ({pose.x:.1f}, {pose.y:.1f}) is not near a lane")
        self.turns_left, self.on_task_route = list(turns), False
        self.follow(route_ahead(road_map, start, COURSE_METRES, turns))

    def follow(self, route: Route, continuing: bool = False) -> None:
        """`continuing`: it is the same as the last one up to the ego, so stations and the maneuver still hold."""
        self._course, self.crossings = Course(route), list(route.crossings)
        self._course.limit(self._top_speed)
        if continuing:
            return
        self.station, self.offset = route.path.locate(*self.observation.pose[:2], 0, 10)
        self.maneuver = Maneuver(Kind.FOLLOW)
        self.glide = glide_for(
            self.maneuver, Glide(first_offset=self.offset, offset=self.offset), self.station, self.observation.speed
        )

    def restrict(self, top_speed: float, overtaking: bool) -> None:
        """What the task forbids."""
        self.overtaking = overtaking
        if top_speed != self._top_speed:
            self._top_speed = top_speed
            self.course.limit(top_speed)

    @property
    def dead_end(self) -> float:
        """The station to stop by, where the road runs out."""
        ends = not self.on_task_route and self.course.path.length < COURSE_METRES - 50
        return self.course.path.length - 0.4 if ends else math.inf

    def begin(self, maneuver: Maneuver) -> None:
        self.maneuver, self.glide = maneuver, glide_for(maneuver, self.glide, self.station, self.observation.speed)

    def free_acceleration(self) -> float:
        stop_at = self.maneuver.stop_at if self.maneuver.speed < 0 else min(self.maneuver.stop_at, self.dead_end)
        return pace(
            self.course.road,
            self.glide,
            self.station,
            self.observation.speed,
            self.maneuver.speed,
            stop_at,
            self.maneuver.brisk,
        )

    def control(self, acceleration: float, harmless: Collection[int] = ()) -> Control:
        """`harmless` labels do not set off the reflex."""
        steer = self._steer()
        if self.reflex.fires(self.observation, self.course.path, self.glide, self.station, harmless):
            self._acceleration, self._speed = URGENT, self.observation.speed
            return Control(steer, 0.0, 1.0)
        return Control(steer, *self._pedals(acceleration))

    def _steer(self) -> float:
        observation, path, glide = self.observation, self.course.path, self.glide
        speed, wheelbase = observation.speed, WHEELBASE_SHARE * self.task.ego_size[0]
        if speed > 2 and abs(self._curvature) > 0.01:
            # Learn how much this vehicle really turns for a given steer.
            ratio = min(max(observation.yaw_rate / speed / self._curvature, 0.3), 3.0)
            self._steering_gain = min(max(self._steering_gain * ratio ** (0.3 * self.task.step_seconds), 0.5), 2.0)

        def curvature_at(station: float) -> float:
            bend = float(path.table[path.index(station), CURVATURE])
            return (
                bend / max(1 - bend * self.offset, 0.3)
                + (slope_at(glide, station + 1) - slope_at(glide, station - 1)) / 2
            )

        # The body's heading lags the direction in which its centre moves by half a wheelbase of path.
        behind = self.station - wheelbase / 2
        heading_error = wrap(observation.pose.yaw - path.pose(behind).yaw - math.atan(slope_at(glide, behind)))
        offset_error = min(max(self.offset - offset_at(glide, self.station), -2.0), 2.0)
        settling = max(2.8, (0.45 + 1.5 * self.task.step_seconds) * abs(speed))
        if speed < 0:
            curvature = curvature_at(self.station) + 2 * heading_error / settling
        else:
            ahead = self.station + speed * (0.12 + self.task.step_seconds / 2) - wheelbase / 4
            curvature = curvature_at(ahead) - offset_error / settling**2 - 1.7 * heading_error / settling
        self._curvature += (curvature - self._curvature) * 0.5
        return min(
            max(math.atan(curvature * wheelbase) / (FULL_LOCK * steering_curve(speed)) / self._steering_gain, -1.0), 1.0
        )

    def _pedals(self, acceleration: float) -> tuple[float, float]:
        speed, step = self.observation.speed, self.task.step_seconds
        direction = -1 if self.maneuver.speed < 0 else 1
        acceleration, forward = acceleration * direction, speed * direction
        if forward < -0.1 or (forward < 0.15 and acceleration <= 0.05):
            self._acceleration, self._speed = 0.0, speed
            return 0.0, 0.35
        if forward > 0.5 and -2.0 < self._acceleration < 2.0 and not self.maneuver.brisk and self.observation.time:
            # Slopes and a strange engine show as a lasting difference between what was asked and what came.
            measured = (speed - self._speed) * direction / step
            self._pedal_trim = min(max(self._pedal_trim + (self._acceleration - measured) * 0.5 * step, -2.0), 2.0)
        if acceleration > URGENT and not self.maneuver.brisk:
            released = JERK_UP * (1 if self._acceleration > -2 else 3)
            acceleration = min(
                max(acceleration, self._acceleration - JERK_DOWN * step), self._acceleration + released * step
            )
        self._acceleration, self._speed = acceleration, speed
        needed = acceleration + self._pedal_trim + 0.12 + 4e-4 * speed * speed
        if needed >= 0:
            return direction * min(needed / (NOMINAL_ENGINE * max(1 - abs(speed) / 60, 0.2)), 1.0), 0.0
        return 0.0, min(-needed / NOMINAL_BRAKES, 1.0)
