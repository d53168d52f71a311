"""Steps that bring the ego to rest at a place on the road."""

import math

import numpy as np

from forethought.control.course import SIDE_NAMES
from forethought.control.ego import Ego, StopTarget
from forethought.control.guidance import Motion, Numbers
from forethought.control.lateral import ramp_length
from forethought.core.frames import Box
from forethought.maps.route import Crossing
from forethought.tasks.junctions import ends_the_road, has_lights, stop_line_of
from forethought.tasks.landmarks import Landmark, landmark, place_ahead
from forethought.tasks.steps.base import FAST_ROAD, SEARCH_METRES, Demands, Pursuit, braking_metres, is_in_lane
from forethought.tasks.steps.driving import into_lane

NEAR_ENOUGH = 3.0
"""Metres along the course from a stop target."""
AT_REST = 0.1
"""In m/s."""
KERB_GAP = 0.2
PULLING_IN_METRES = 8.0
"""The road that the ego needs behind its centre, free of parked things, to get in to the kerb."""
AT_THE_KERB = 0.8
"""Metres to one side of a stop target."""
STUCK_SECONDS = 3.0
LONGEST_STREET = 5000.0


class Stop(Pursuit):
    """Met at rest at the target that `update` sets."""

    hold_seconds = 1.2
    plans_ahead = True
    stays = True
    target: StopTarget | None = None
    stuck = 0.0
    """Seconds at rest beside the target, or beyond it."""

    def stop_at(self, ego: Ego, target: StopTarget) -> Demands:
        self.target = target
        is_level = ego.station > target.station - NEAR_ENOUGH and abs(ego.speed) < AT_REST
        missed = is_level and self.margin(Motion(0.0, ego.station, ego.offset, 0.0)) < 0
        self.stuck = self.stuck + self.context.step_seconds if missed else 0.0
        return Demands(stop_target=target, refusal="I have missed that place" if self.stuck > 2 * STUCK_SECONDS else "")

    def margin(self, motion: Motion) -> Numbers:
        if self.target is None:
            return -math.inf
        along = NEAR_ENOUGH - abs(motion.station - self.target.station)
        across = AT_THE_KERB - abs(motion.offset - self.target.offset)
        return np.minimum(np.minimum(along, across), AT_REST - abs(motion.speed))

    def first_place(self, ego: Ego) -> float:
        """The nearest station at which it can stop, past where the last step ends."""
        beyond = self.beyond(ego)
        return max(ego.station + braking_metres(ego), beyond + 10 if beyond > ego.station + 1 else 0.0)

    def parked_in(self, ego: Ego, first: float, last: float, offset: float) -> list[Landmark]:
        """What would be in the ego's way at an offset, between two stations."""
        standing = [one for one in self.context.resolver.seen if not one.is_moving]
        return [
            one for one in standing if first - one.along < one.station < last + one.along and one.blocks(ego, offset)
        ]


def course_end(ego: Ego) -> float:
    """The station where the route or the road runs out. Infinite if that is not in sight."""
    return ego.course.path.length if ego.on_task_route else ego.dead_end


def can_stop_in(ego: Ego, metres: float) -> bool:
    """With the hardest braking."""
    return ego.speed**2 <= 2 * ego.course.limits.max_deceleration * metres + AT_REST


def kerb_offset(ego: Ego, station: float, side: int) -> float:
    """Of the ego's centre, when it stands by the edge of the paved road."""
    return round(ego.course.at(station).kerb(side) - side * (ego.size[1] / 2 + KERB_GAP), 1)


class PullOver(Stop):
    """It makes for the outermost lane, and then for the first free place at the kerb."""

    place: Box | None = None

    def update(self, ego: Ego) -> Demands:
        side = self.step.side or ego.course.kerb_side
        road = ego.course.at(ego.station)
        if side != ego.course.kerb_side and ego.observation.speed_limit > FAST_ROAD and self._is_two_way(ego, side):
            return Demands(refusal=f"to pull over on the {SIDE_NAMES[side]} I would cross fast oncoming traffic")
        if self.place is None and not math.isnan(road.lane(side)):
            return Demands(into_lane(ego, side) if is_in_lane(ego) else None)
        if self.place is None and side * ego.offset < 0 and not is_in_lane(ego):
            return Demands()
        station = landmark(ego, self.place).station if self.place else -math.inf
        if station < ego.station - NEAR_ENOUGH or self.stuck > STUCK_SECONDS:
            # There is no place yet, or traffic has kept the ego from it.
            sideways = kerb_offset(ego, ego.station, side) - ego.offset
            station = self.first_place(ego) + max(PULLING_IN_METRES, ramp_length(sideways, 3.0))
        while not self._is_free(ego, station, side):
            station += 2.0
            if station > min(ego.dead_end, ego.station + SEARCH_METRES):
                return Demands(refusal="I find no free place to pull over")
        self.place = place_ahead(ego, station - ego.station)
        offset = kerb_offset(ego, station, side)
        # With something parked on the way, it must keep to its lane until the last moment.
        passing = self.parked_in(ego, ego.station - ego.size[0], station, offset)
        return self.stop_at(ego, StopTarget(station, offset, f"beyond {passing[-1].words}" if passing else ""))

    def _is_two_way(self, ego: Ego, side: int) -> bool:
        route = ego.course.route
        here = route.place(ego.station)
        forward = route.road_map.lanes["forward"]
        return any(forward[one.lane] != forward[here.lane] for one in route.road_map.outwards(here, side))

    def _is_free(self, ego: Ego, station: float, side: int) -> bool:
        first = max(station - PULLING_IN_METRES, ego.station)
        last = station + ego.size[0] / 2 + 1.5
        in_a_junction = any(one.start - 5 < last and first < one.end for one in ego.crossings)
        return not (in_a_junction or self.parked_in(ego, first, last, kerb_offset(ego, station, side)))


class Halt(PullOver):
    """In its lane, unless its role is to stop at the kerb."""

    def update(self, ego: Ego) -> Demands:
        if self.context.role.halts_at_kerb and not self.follows_a_stop:
            return super().update(ego)
        self.place = self.place or place_ahead(ego, self.first_place(ego) - ego.station)
        station = landmark(ego, self.place).station
        if abs(ego.speed) < AT_REST and (self.follows_a_stop or self.beyond(ego) < ego.station + 1):
            # Wherever traffic or an earlier step has brought it to rest is "here".
            self.place = place_ahead(ego)
            return self.stop_at(ego, StopTarget(ego.station, round(ego.offset, 1), ""))
        return self.stop_at(ego, StopTarget(station, 0.0, ""))


class StopIn(Stop):
    """Measured from where the step begins."""

    def update(self, ego: Ego) -> Demands:
        if not self.seconds:
            self.distance = self.amount + max(self.beyond(ego) - ego.station, 0.0)
            if not can_stop_in(ego, self.distance):
                return Demands(refusal="I cannot stop in so short a distance")
        station = ego.station + self.distance - self.metres
        if station > course_end(ego):
            return Demands(refusal="the road ends before that")
        return self.stop_at(ego, StopTarget(station, 0.0, ""))


class StopAtJunction(Stop):
    """Just short of the Nth, or of its stop line."""

    needs_map = True
    lacking = "there is no such junction ahead"
    place: Box | None = None

    def choose(self, ego: Ego, junctions: list[Crossing]) -> Crossing | None:
        return self.nth(junctions)

    def edge(self, ego: Ego) -> float | None:
        """The station that the ego's front must not pass."""
        junction = self.choose(ego, [one for one in ego.crossings if one.start > max(self.beyond(ego), ego.station)])
        line = junction and stop_line_of(ego, junction)
        return line[0] if line else junction.start if junction else None

    def update(self, ego: Ego) -> Demands:
        if self.place is None and (edge := self.edge(ego)) is not None and edge < ego.station + 200:
            room = edge - ego.size[0] / 2 - ego.station
            if not can_stop_in(ego, max(room, 0.0)):
                return Demands(refusal="I cannot stop in so short a distance")
            self.place = place_ahead(ego, room - 1.5)
        if self.place:
            return self.stop_at(ego, StopTarget(landmark(ego, self.place).station, 0.0, ""))
        gives_up = self.edge(ego) is None and (course_end(ego) < math.inf or self.metres > LONGEST_STREET)
        return Demands(refusal=self.lacking if gives_up else "")


class StopAtTheLights(StopAtJunction):
    """Whatever they show."""

    lacking = "there are no lights ahead"

    def choose(self, ego: Ego, junctions: list[Crossing]) -> Crossing | None:
        return next((one for one in junctions if has_lights(ego, one)), None)


class StopAtTheEnd(StopAtJunction):
    """At a T, or where the road or the route runs out."""

    lacking = "I find no end to this road"

    def choose(self, ego: Ego, junctions: list[Crossing]) -> Crossing | None:
        return next((one for one in junctions if ends_the_road(ego, one)), None)

    def edge(self, ego: Ego) -> float | None:
        end = course_end(ego) + (ego.size[0] / 2 + 1.5) * ego.on_task_route
        return super().edge(ego) or (end if end < math.inf else None)
