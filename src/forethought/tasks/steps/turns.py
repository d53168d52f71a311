"""Steps that choose a way at a junction, or turn back."""

import math
from collections.abc import Sequence

import numpy as np

from forethought.control.course import SIDE_NAMES
from forethought.control.ego import COURSE_METRES, Ego
from forethought.control.guidance import Motion, Numbers
from forethought.core.maneuver import Turn
from forethought.core.vehicle import WHEELBASE_SHARE
from forethought.maps.network import NONE
from forethought.maps.route import Crossing
from forethought.maps.turning import SWING_METRES, TurningRoute, opposite_lane
from forethought.tasks.exploration import turns_to_lane
from forethought.tasks.junctions import ends_the_road, has_lights, roundabout_exits, ways_through
from forethought.tasks.landmarks import BY_THE_COURSE, Landmark
from forethought.tasks.steps.base import FAST_ROAD, Demands, Pursuit, Setting, ToStation, braking_metres

LONGEST_APPROACH = 5000.0
"""Metres that it drives in search of a junction."""
TURNING_RADIUS = 1.5
"""In wheelbases: the tightest that the car's centre can follow, with some steering in hand."""
JUNCTION_PREFERRED = 100.0
"""Metres. A U-turn is made at a junction this near, in place of the open road."""


class TakeTurn(Pursuit):
    """At the Nth junction that allows it. Subclasses choose the junction in other ways."""

    needs_map = True
    plans_ahead = True
    lacking = "there is no such turning ahead"
    turns_due: float = math.inf
    """How many junctions the ego will have left once it is met."""
    turns_taken = 0

    def choose(self, ego: Ego, junctions: Sequence[Crossing]) -> Crossing | None:
        """Among those ahead that allow the turn. None if it is not among them, or not known yet."""
        return self.nth(junctions)

    def update(self, ego: Ego) -> Demands:
        self.turns_taken = len(ego.turns_taken)
        if self.turns_taken >= self.turns_due and ego.turns_taken[-1] != self.step.side:
            return Demands(refusal="I have been kept from that turning")
        if self.turns_due < math.inf or (ego.crossings and ego.crossings[0].start < ego.station):
            return Demands()
        way = Turn(self.step.side)
        beyond = self.beyond(ego)
        ahead = [one for one in ego.crossings if one.start >= beyond]
        if ego.on_task_route:
            return self._on_route(ego, way, ahead)
        # Beyond its first turn, the course says nothing of the road straight on.
        bends = [number for number, one in enumerate(ahead) if one.turn != Turn.STRAIGHT]
        ahead = ahead[: bends[0] + 1] if bends else ahead
        junction = self.choose(ego, [one for one in ahead if way in ways_through(ego, one)])
        if junction is None:
            return self.not_chosen(ego, more_to_come=not bends and ego.dead_end == math.inf)
        turns = [one.turn for one in ego.crossings[: ego.crossings.index(junction)]] + [way, *self._next_turns()]
        rerouted = ego.rerouted(turns) if tuple(turns) != ego.turns_left else None
        laid = (rerouted or ego).crossings[ego.crossings.index(junction) :][:1]
        if not laid or (laid[0].junction, laid[0].turn) != (junction.junction, way):
            return Demands(refusal="I cannot reach the lane for that turning in time")
        return self._await(ego, junction)._replace(rerouted=rerouted)

    def not_chosen(self, ego: Ego, more_to_come: bool) -> Demands:
        """For a tick at which no junction on the course is the one."""
        return Demands(refusal="" if more_to_come and self.metres < LONGEST_APPROACH else self.lacking)

    def _on_route(self, ego: Ego, way: Turn, ahead: Sequence[Crossing]) -> Demands:
        """A route already says which way to go, so a turn with no place given is its next one that way."""
        is_placed = type(self).choose is not TakeTurn.choose or self.step.number
        junction = self.choose(
            ego, [one for one in ahead if way in (ways_through(ego, one) if is_placed else [one.turn])]
        )
        if junction is None and is_placed:
            return self.not_chosen(ego, more_to_come=False)
        return (
            self._await(ego, junction)
            if junction and junction.turn == way
            else Demands(refusal="my route does not go that way")
        )

    def _await(self, ego: Ego, junction: Crossing) -> Demands:
        self.turns_due = len(ego.turns_taken) + ego.crossings.index(junction) + 1
        return Demands()

    def _next_turns(self) -> list[Turn]:
        """A turn that follows at once is laid too, so that the ego leaves the junction in a lane that suits it."""
        return [Turn(step.side) for step, kind in self.later[:1] if kind is TakeTurn and step.side and step.number < 2]

    def margin(self, motion: Motion) -> Numbers:
        return self.turns_taken - self.turns_due


class GoStraight(TakeTurn):
    """Through the very next junction."""

    lacking = "there is no junction to cross ahead"


class TurnAtTheLights(TakeTurn):
    """At the first junction that has them."""

    lacking = "there are no lights ahead with such a turning"

    def choose(self, ego: Ego, junctions: Sequence[Crossing]) -> Crossing | None:
        return next((one for one in junctions if has_lights(ego, one)), None)


class TurnAtTheEnd(TakeTurn):
    """Where there is no way straight on."""

    lacking = "this road does not end at such a turning"

    def choose(self, ego: Ego, junctions: Sequence[Crossing]) -> Crossing | None:
        return next((one for one in junctions if ends_the_road(ego, one)), None)


class TurnIn(TakeTurn):
    """People misjudge distances, so the junction may be out by 30 m or by a third."""

    lacking = "there is no such turning at about that distance"

    def choose(self, ego: Ego, junctions: Sequence[Crossing]) -> Crossing | None:
        place = max(self.beyond(ego), ego.station) + self.amount - self.metres
        nearest = min(junctions, key=lambda one: _distance(one, place), default=None)
        in_sight = place < ego.course.path.length - 50 or ego.dead_end < math.inf
        return nearest if nearest and in_sight and _distance(nearest, place) < max(30.0, self.amount / 3) else None

    def not_chosen(self, ego: Ego, more_to_come: bool) -> Demands:
        return super().not_chosen(ego, more_to_come and self.amount - self.metres > COURSE_METRES / 3)


class TurnAtThing(TakeTurn):
    """At the junction nearest to it. It may be some way down a side street."""

    def choose(self, ego: Ego, junctions: Sequence[Crossing]) -> Crossing | None:
        resolver = self.context.resolver
        pool = resolver.standing(math.inf, reach=2 * BY_THE_COURSE)
        self.things = resolver.candidates(self.thing, pool, self.beyond(ego) - 5, passed_too=True)[:1]
        return self.relative_to(self.things[0], junctions) if self.things else None

    def relative_to(self, thing: Landmark, junctions: Sequence[Crossing]) -> Crossing | None:
        return min(junctions, key=lambda one: _distance(one, thing.station), default=None)

    def not_chosen(self, ego: Ego, more_to_come: bool) -> Demands:
        return (
            Demands(refusal=f"there is no such turning by {self.things[0].words}")
            if self.things
            else self.not_found(ego)
        )


class TurnBefore(TurnAtThing):
    """The thing must be in view before the junction is reached."""

    def relative_to(self, thing: Landmark, junctions: Sequence[Crossing]) -> Crossing | None:
        return next((one for one in reversed(junctions) if one.start < thing.station), None)


class TurnAfter(TurnAtThing):
    """A thing at a junction's near corner comes before that junction."""

    def relative_to(self, thing: Landmark, junctions: Sequence[Crossing]) -> Crossing | None:
        return next((one for one in junctions if (one.start + one.end) / 2 > thing.station), None)


def _distance(junction: Crossing, station: float) -> float:
    return max(junction.start - station, station - junction.end, 0.0)


class TakeExit(Pursuit):
    """A roundabout is a short loop of lanes, whatever junctions the map cuts it into."""

    needs_map = True
    lanes: set[int] | None = None
    has_left = False

    def update(self, ego: Ego) -> Demands:
        if self.lanes is not None:
            self.has_left = ego.course.route.place(ego.station).lane in self.lanes
            return Demands()
        exits = roundabout_exits(ego)
        if len(exits) < self.step.number:
            return Demands(
                refusal=f"the roundabout has {len(exits)} exits" if exits else "there is no roundabout ahead"
            )
        self.lanes = exits[self.step.number - 1]
        turns = turns_to_lane(ego, self.lanes.__contains__)
        return Demands(refusal="I find no way to that exit") if turns is None else Demands(ego.rerouted(turns))

    def margin(self, motion: Motion) -> Numbers:
        return 0.0 if self.has_left else -math.inf


class TurnBack(ToStation):
    """In one sweep: at a junction, or where the road is wide enough and nothing is parked."""

    needs_map = True
    plans_ahead = True

    def update(self, ego: Ego) -> Demands:
        if self.station < math.inf:
            return Demands()
        radius = TURNING_RADIUS * WHEELBASE_SHARE * ego.size[0]
        first = max(ego.station + braking_metres(ego) * 0.6 + 1, self.beyond(ego))
        route = ego.course.route
        corners = [one.start - 2 for one in ego.crossings if one.start - 2 > first]
        corners = [one for one in corners if opposite_lane(route, one, radius)]
        leave: float | None = corners[0] if corners else None
        if leave is None or leave > ego.station + JUNCTION_PREFERRED:
            stations = np.arange(first, min(first + 50, route.length - 20), 2.0).tolist()
            leave = next((one for one in stations if self._has_room(ego, one, radius)), None)
        if leave is None:
            return Demands(refusal="" if corners or self.metres < 200 else "there is nowhere to turn round")
        turning = TurningRoute(route, max(ego.station - 2, 0.0), leave, radius, COURSE_METRES)
        self.station = turning.loop[1] + 2
        return Demands(ego.on_own_route(turning))

    def _has_room(self, ego: Ego, station: float, radius: float) -> bool:
        course = ego.course
        opposite = opposite_lane(course.route, station, radius)
        end = station + SWING_METRES + radius + ego.size[0]
        lanes = course.route.lane[course.path.index(station) : course.path.index(end)]
        in_a_junction = (course.route.road_map.lanes["junction"][lanes] != NONE).any()
        if not opposite or in_a_junction or ego.observation.speed_limit > FAST_ROAD:
            return False
        middle = opposite[1] / 2
        reach = max(radius, abs(middle)) + ego.size[1] / 2 + 0.3
        road = course.at(station + SWING_METRES)
        parked = [one for one in self.context.resolver.standing() if station - 3 < one.station < end + one.along]
        is_clear = all(abs(one.offset - middle) > reach + one.across + 0.5 for one in parked)
        return is_clear and road.kerb_right < middle - reach and middle + reach < road.kerb_left


class NeverTurn(Setting):
    """The course turns by itself only where the road ends."""

    needs_map = True

    def update(self, ego: Ego) -> Demands:
        ways = [one.turn for one in ego.crossings[:2]]
        if self.step.side not in ways or ego.crossings[0].start < ego.station:
            return Demands()
        number = ways.index(Turn(self.step.side))
        others = sorted(ways_through(ego, ego.crossings[number]) - {Turn(self.step.side)}, key=abs)
        if ego.on_task_route or not others:
            return Demands(refusal=f"the only way on is to the {SIDE_NAMES[self.step.side]}")
        return Demands(ego.rerouted([*ways[:number], others[0]]))
