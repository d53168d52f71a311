"""Steps that move the ego along its road: driving on, passing a place, changing lane and reversing."""

import math

import numpy as np

from forethought.control.course import SIDE_NAMES
from forethought.control.ego import COURSE_METRES, Ego
from forethought.control.guidance import Motion, Numbers
from forethought.control.longitudinal import REVERSE_SPEED
from forethought.control.signals import signals_on_course
from forethought.control.style import DrivingStyle
from forethought.core.frames import Box
from forethought.core.maneuver import Maneuver, ManeuverType
from forethought.core.observation import Signal
from forethought.core.program import Dimension
from forethought.maps.network import NONE, LaneKind
from forethought.maps.roadmap import LanePlace
from forethought.maps.routing import route_ahead
from forethought.tasks.junctions import has_lights
from forethought.tasks.landmarks import place_ahead
from forethought.tasks.steps.base import SEARCH_METRES, Demands, Pursuit, ToStation, braking_metres, lane_slack
from forethought.tasks.steps.turns import TakeTurn

PLANNING_METRES = 35.0
"""Before the place where a step ends, the next one takes over if it can plan ahead."""
USUAL_REVERSE = 5.0
"""Metres."""


def into_lane(ego: Ego, side: int) -> Ego | None:
    """On a course along the next lane over. None if there is none here that goes the ego's way."""
    road_map = ego.course.route.road_map
    lanes = road_map.lanes
    here = ego.course.route.place(ego.station)
    other = next(road_map.outwards(here, side), None)
    if other is None or math.isnan(ego.course.at(ego.station).lane(side)):
        return None
    same_way = (lanes["kind"][other.lane], lanes["forward"][other.lane]) == (
        LaneKind.DRIVING,
        lanes["forward"][here.lane],
    )
    return ego.rerouted(ego.turns_left, other) if same_way else None


class Pass(ToStation):
    """Driving on to a thing. It may move slowly."""

    plans_ahead = True

    def update(self, ego: Ego) -> Demands:
        resolver = self.context.resolver
        self.things = resolver.candidates(self.thing, resolver.standing(math.inf), self.beyond(ego) + 1)[:1]
        if not self.things:
            return self.not_found(ego)
        self.end_at(ego, self.things[0].station, self.things[0].box)
        return Demands()

    def end_at(self, ego: Ego, station: float, place: Box) -> None:
        early = bool(self.later) and self.later[0][1].plans_ahead
        self.station = station - (max(PLANNING_METRES, braking_metres(ego)) if early else 1.0)
        self.ends_at = place


class DriveOn(Pass):
    """With no clause it gives way to the next step at once, and as the last step it never ends."""

    def start(self) -> None:
        clause = self.step.clause
        self.distance = 0.0
        if clause and clause.word == "until":
            self.step = self.step._replace(thing=clause.thing)
        elif clause and clause.quantity and clause.quantity.dimension == Dimension.LENGTH:
            self.distance = clause.quantity.value
        self.reads_clause = bool(self.step.thing or self.distance)

    def update(self, ego: Ego) -> Demands:
        if self.step.thing:
            return super().update(ego)
        if not self.distance:
            self.station = math.inf if self.is_last and not self.step.clause else -math.inf
            return Demands()
        if not self.seconds:
            self.distance += max(self.beyond(ego) - ego.station, 0.0)
        left = self.distance - self.metres
        self.end_at(ego, ego.station + left, place_ahead(ego, left))
        return Demands(refusal="the road ends before that" if ego.station > ego.dead_end - 3 else "")


class ChangeLane(Pursuit):
    """As soon as the road has such a lane, the course is laid along it. The planner finds the gap."""

    needs_map = True
    laid = False

    def update(self, ego: Ego) -> Demands:
        self.slack = lane_slack(ego)
        if self.laid:
            return Demands()
        if rerouted := into_lane(ego, self.step.side):
            self.laid = True
            return Demands(rerouted)
        course = ego.course
        side = SIDE_NAMES[self.step.side]
        ahead = course.road[course.path.index(ego.station) : course.path.index(ego.station + SEARCH_METRES)]
        lacking = np.isnan(ahead[f"lane_{side}"]).all()
        return Demands(refusal=f"there is no lane to the {side} that goes our way" if lacking else "")

    def margin(self, motion: Motion) -> Numbers:
        return self.slack - abs(motion.offset) if self.laid else -math.inf


class Reverse(Pursuit):
    """It comes to rest, and backs along its lane."""

    needs_map = True
    stays = True
    hold_seconds = 1.2
    cost = 1.0
    station: float | None = None

    def start(self) -> None:
        quantity = self.step.clause and self.step.clause.quantity
        self.reads_clause = bool(quantity)
        self.distance = USUAL_REVERSE
        if quantity:
            self.distance = quantity.value * (REVERSE_SPEED if quantity.dimension == Dimension.TIME else 1.0)

    def update(self, ego: Ego) -> Demands:
        if self.station is not None:
            back = Maneuver(ManeuverType.REVERSE, -REVERSE_SPEED, round(ego.offset, 1), stop_at=self.station)
            return Demands(proposals=(back,) if ego.station > self.station + 0.4 else ())
        if self.step.clause and not self.reads_clause:
            return Demands(refusal="I reverse only for a distance or a time")
        if abs(ego.speed) > 0.1:
            return Demands()
        # A course begins where it was laid, so it must be laid again from further back.
        room = self.distance + ego.size[0]
        start = _place_behind(ego, room)
        if start is None:
            return Demands(refusal=f"there is no room to reverse {self.distance:.0f} m")
        rerouted = ego.on_own_route(route_ahead(ego.course.route.road_map, start, COURSE_METRES), room + 10)
        self.station = rerouted.station - self.distance
        return Demands(rerouted)

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style._replace(top_speed=0.0)

    def margin(self, motion: Motion) -> Numbers:
        return -math.inf if self.station is None else self.station + 0.6 - motion.station


def _place_behind(ego: Ego, metres: float) -> LanePlace | None:
    """None if a junction, or the road's end, comes first."""
    road_map = ego.course.route.road_map
    lane, s = ego.course.route.place(ego.station)
    while s < metres:
        before = road_map.predecessors(lane)
        if not before or road_map.lanes["junction"][before[0]] != NONE:
            return None
        lane = before[0]
        s += road_map.length(lane)
    return LanePlace(lane, s - metres)


class WaitForGreen(Pursuit):
    """The planner stops at a red light anyway, so this only holds the later steps back."""

    green = False

    def update(self, ego: Ego) -> Demands:
        if self.context.has_map and not any(has_lights(ego, one) for one in ego.crossings):
            return Demands(refusal="there are no lights ahead")
        ours = [one[:2] for one in signals_on_course(ego)]
        _, signal = min((one for one in ours if one[0] > ego.station), default=(0.0, Signal.NONE))
        # A turn cannot be made on red either, and must choose its lane before the line.
        self.green = signal == Signal.GREEN or any(issubclass(kind, TakeTurn) for _, kind in self.later[:1])
        return Demands()

    def margin(self, motion: Motion) -> Numbers:
        return 0.0 if self.green else -math.inf
