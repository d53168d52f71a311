"""The ego at one moment: where it is on its course, and the maneuver in force. It is a value, and never changes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from forethought.control.course import Course
from forethought.control.lateral import LateralProfile, lateral_profile_for
from forethought.control.longitudinal import free_road_acceleration, longitudinal_command
from forethought.control.style import DrivingStyle, VehicleLimits
from forethought.core.errors import InputError
from forethought.core.maneuver import Maneuver, ManeuverType, Turn
from forethought.core.observation import Observation
from forethought.core.task import Task
from forethought.core.vehicle import Control, Size
from forethought.maps.roadmap import LanePlace, RoadMap
from forethought.maps.route import Crossing, Route
from forethought.maps.routing import route_ahead
from forethought.maps.sketch import sketch

COURSE_METRES = 700.0
"""The length of a course of the ego's own."""
START_METRES = 10.0
"""A new course passes the ego within this much of its start."""
RENEWAL_METRES = 300.0
"""Such a course is laid afresh when this much is left."""


class StopTarget(NamedTuple):
    """Where the task wants the ego's centre to come to rest."""

    station: float
    offset: float
    words: str
    """Such as "behind a van". Empty for a place on the open road."""


class Ego(NamedTuple):
    """Each stage of an agent's step is handed one. A stage that changes the course or the maneuver returns another."""

    observation: Observation
    size: Size
    course: Course
    on_task_route: bool
    """Or else the course is its own, and is renewed before it runs out."""
    station: float = 0.0
    offset: float = 0.0
    crossings: tuple[Crossing, ...] = ()
    """The course's junctions that it has yet to leave."""
    turns_left: tuple[Turn, ...] = ()
    turns_taken: tuple[Turn, ...] = ()
    maneuver: Maneuver = Maneuver(ManeuverType.FOLLOW)
    lateral: LateralProfile = LateralProfile()
    measured_acceleration: float = 0.0
    """Over the last step, in m/s^2."""
    last_control: Control = Control()

    @property
    def speed(self) -> float:
        return self.observation.speed

    @property
    def time(self) -> float:
        return self.observation.time

    @property
    def dead_end(self) -> float:
        """The station to stop by, where the road runs out."""
        return math.inf if self.on_task_route or _is_full_length(self.course) else self.course.path.length - 0.4

    def free_acceleration(self) -> float:
        """What the maneuver in force asks for on an empty road, in m/s^2."""
        command = longitudinal_command(self.maneuver, self.dead_end)
        course = self.course
        return free_road_acceleration(course.road, course.limits, self.lateral, command, self.station, self.speed)

    def moved_to(self, observation: Observation, measured_acceleration: float, last_control: Control) -> "Ego":
        """One step later."""
        window = self.station - 5, self.station + 10 + abs(observation.speed)
        station, offset = self.course.path.locate(*observation.pose[:2], *window)
        ego = self._replace(
            observation=observation,
            station=station,
            offset=offset,
            measured_acceleration=measured_acceleration,
            last_control=last_control,
        )
        while ego.crossings and station > ego.crossings[0].end:
            ego = ego._past_a_junction()
        return ego.rerouted(ego.turns_left) if ego._needs_a_longer_course() else ego

    def _past_a_junction(self) -> "Ego":
        turn = self.crossings[0].turn
        turns_left = self.turns_left[1:] if self.turns_left[:1] == (turn,) else self.turns_left
        return self._replace(crossings=self.crossings[1:], turns_left=turns_left, turns_taken=(*self.turns_taken, turn))

    def _needs_a_longer_course(self) -> bool:
        if self.on_task_route or not _is_full_length(self.course):
            return False
        at_a_junction = self.crossings and self.station > self.crossings[0].start - 5
        return self.station > self.course.path.length - RENEWAL_METRES and abs(self.offset) < 0.5 and not at_a_junction

    def rerouted(self, turns: Sequence[Turn], start: LanePlace | None = None) -> "Ego":
        """Off any route, and on from a lane (by default its own), taking the turns in order."""
        route = _route_from(self.course.route.road_map, self.observation, turns, start)
        return self.on_own_route(route)._replace(turns_left=tuple(turns))

    def on_own_route(self, route: Route, within: float = START_METRES) -> "Ego":
        """Off any route of the task's, and on one that passes the ego `within` some metres of its start."""
        return self._replace(turns_left=(), on_task_route=False).following(route, continuing=True)._at_the_start(within)

    def following(self, route: Route, continuing: bool = False) -> "Ego":
        """`continuing`: the route is the same as the last up to the ego, so stations and the maneuver still hold."""
        course = Course(route, self.course.style, self.course.vehicle)
        ego = self._replace(course=course, crossings=tuple(route.crossings))
        return ego if continuing else ego._at_the_start()

    def _at_the_start(self, within: float = START_METRES) -> "Ego":
        station, offset = self.course.path.locate(*self.observation.pose[:2], 0, within)
        held = LateralProfile(first_offset=offset, offset=offset)
        return self._replace(station=station, offset=offset, lateral=held).beginning(Maneuver(ManeuverType.FOLLOW))

    def beginning(self, maneuver: Maneuver) -> "Ego":
        """With another maneuver in force."""
        lateral = lateral_profile_for(maneuver, self.lateral, self.station, self.speed)
        return self._replace(maneuver=maneuver, lateral=lateral)

    def driving(self, style: DrivingStyle, vehicle: VehicleLimits) -> "Ego":
        """With the course's speeds set for a style and a vehicle."""
        course = self.course.driven(style, vehicle)
        return self if course is self.course else self._replace(course=course)


def starting_ego(task: Task, observation: Observation) -> Ego:
    """On the task's route if it has one, and otherwise straight on."""
    pose = observation.pose
    if task.road_map is None:
        # Straight from point to point, until someone finds the lanes.
        points = [pose.moved(COURSE_METRES)[:2]] if task.route_points is None else task.route_points
        route = sketch([np.array([(x, y, pose.z) for x, y in [pose[:2], *points]])], observation.speed_limit)
    else:
        route = task.route or _route_from(task.road_map, observation, (), None)
    course = Course(route, DrivingStyle(), VehicleLimits())
    on_task_route = task.route is not None or task.road_map is None
    return Ego(observation, task.ego_size, course, on_task_route, crossings=tuple(route.crossings))._at_the_start()


def _route_from(road_map: RoadMap, observation: Observation, turns: Sequence[Turn], start: LanePlace | None) -> Route:
    pose = observation.pose
    start = start or road_map.nearest(*pose, radius=15.0)
    if start is None:
        raise InputError(f"the ego at ({pose.x:.1f}, {pose.y:.1f}) is not near a lane")
    return route_ahead(road_map, start, COURSE_METRES, turns)


def _is_full_length(course: Course) -> bool:
    return course.path.length > COURSE_METRES - 50
