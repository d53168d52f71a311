"""Steps about another road user: following it, overtaking it and letting it by."""

import math

from forethought.control.course import SIDE_NAMES
from forethought.control.ego import Ego, StopTarget
from forethought.control.guidance import Motion, Numbers
from forethought.control.style import DrivingStyle
from forethought.core.frames import Box, relative, wrap
from forethought.core.maneuver import Turn
from forethought.tasks.junctions import ways_through
from forethought.tasks.landmarks import NO_TRACK, Landmark, landmark, place_ahead
from forethought.tasks.steps.base import PATIENCE_SECONDS, Demands, Pursuit, at_most, braking_metres, is_in_lane
from forethought.tasks.steps.driving import into_lane
from forethought.tasks.steps.parking import target_behind
from forethought.tasks.steps.stops import PULLING_IN_METRES, kerb_offset

LOST_SECONDS = 25.0
"""Out of sight for this long, a thing is given up."""
FOLLOWING_HEADWAY = 1.8
"""Seconds: far enough back to see which way it turns before the ego must choose."""
TURNING = math.radians(20)
IN_ANOTHER_LANE = 2.2
"""Metres from the course."""
WAITING_GAP = 6.0
"""Metres short of what crosses."""


class WithTraffic(Pursuit):
    """Keeps to one track, and takes up another with the same words if that is lost."""

    seen_at = 0.0
    met = False

    def remoteness(self, ego: Ego, one: Landmark) -> float:
        """Of things that fit equally, the least remote is meant: by default the vehicle in front."""
        behind = one.station < ego.station
        return abs(one.station - ego.station) + 15 * abs(one.offset) + 200 * behind + 100 * (math.cos(one.heading) < 0)

    def could_be_meant(self, ego: Ego, one: Landmark) -> bool:
        return True

    def sight(self, ego: Ego) -> Landmark | None:
        """The thing as it is now. None if it has not been found, or is out of sight."""
        resolver = self.context.resolver
        possible = [one for one in resolver.seen if self.could_be_meant(ego, one)]
        if self.things:
            last = self.things[0]
            alike = [one for one in resolver.seen if one.words == last.words]
            reach = 10 + 15 * (self.seconds - self.seen_at)
            nearby = sorted(
                (one for one in alike if math.dist(one.box[:2], last.box[:2]) < reach),
                key=lambda one: (one.track != last.track, math.dist(one.box[:2], last.box[:2])),
            )
        elif ego.time < 0.25:
            # Speeds are not known yet.
            nearby = []
        elif self.thing.rank:
            nearby = resolver.candidates(self.thing, possible, ego.station)
        else:
            pool = sorted(possible, key=lambda one: self.remoteness(ego, one))
            found = resolver.candidates(self.thing, pool, -math.inf, passed_too=True)
            nearby = sorted((one for one in found if one.track != NO_TRACK), key=lambda one: self.remoteness(ego, one))
        if not nearby:
            return None
        self.things = nearby[:1]
        self.seen_at = self.seconds
        return nearby[0]

    def out_of_sight(self, ego: Ego) -> Demands:
        if not self.things:
            return self.not_found(ego)
        lost = self.seconds > self.seen_at + LOST_SECONDS
        return Demands(refusal=f"I have lost sight of {self.things[0].words}" if lost else "")

    def margin(self, motion: Motion) -> Numbers:
        return 0.0 if self.met else -math.inf


class Follow(WithTraffic):
    """Met while the ego is in line behind it. As the last step, with no clause, it goes on for ever.

    It pulls in behind one that is parked, and sets off when that does.
    """

    needs_map = True
    speed = math.inf
    is_parked = False

    def update(self, ego: Ego) -> Demands:
        if self.is_parked:
            # A better match may come into view further along the kerb.
            self.things = []
        thing = self.sight(ego)
        if thing is None:
            return self.out_of_sight(ego)
        at_the_kerb = thing.offset * ego.course.kerb_side > ego.course.half_lane_at(thing.station)
        self.is_parked = at_the_kerb and not thing.is_moving and thing.gap_ahead(ego) > 0
        ends = self.step.clause or not self.is_last
        self.met = bool(ends) and thing.gap_ahead(ego) > 0 and abs(thing.offset - ego.offset) < IN_ANOTHER_LANE
        if self.is_parked:
            self.speed = math.inf
            return Demands(stop_target=target_behind(ego, thing))
        return self.keep_behind(ego, thing)

    def keep_behind(self, ego: Ego, thing: Landmark) -> Demands:
        self.speed = math.inf
        if (turns := _turns_of(ego, thing)) is not None:
            as_laid = turns == [one.turn for one in ego.crossings[: len(turns)]]
            return Demands(None if as_laid else ego.rerouted(turns))
        by_a_junction = any(one.start - 5 < thing.station < one.end + 5 for one in ego.crossings[:2])
        if abs(thing.offset) < IN_ANOTHER_LANE or math.cos(thing.heading) < 0.9 or by_a_junction:
            return Demands()
        gap = thing.gap_ahead(ego)
        # Beside the course it holds the ego back no more, so the ego must hang back by itself.
        self.speed = max(thing.speed_along + 0.4 * (gap - 4 - thing.speed_along), 0.0)
        settled = is_in_lane(ego) and not ego.on_task_route and gap > 2 and thing.is_moving
        return Demands(into_lane(ego, int(math.copysign(1, thing.offset))) if settled else None)

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        usual = style.headway == DrivingStyle().headway
        style = style._replace(overtaking=False, full_limit=True, headway=FOLLOWING_HEADWAY if usual else style.headway)
        return at_most(style, self.speed)


def _turns_of(ego: Ego, thing: Landmark) -> list[Turn] | None:
    """The ways through the junctions up to the one where it has turned off. None if it has not turned."""
    ahead = [one for one in ego.crossings[:3] if one.start > ego.station - 2]
    for number, junction in enumerate(ahead, len(ego.crossings[:3]) - len(ahead)):
        entry = ego.course.path.pose(junction.start)
        along, left = relative(*thing.box[:2], *entry[:3])
        turned = wrap(thing.box[2] - entry.yaw)
        way = Turn(int(math.copysign(1, turned)))
        has_turned = 0 < along < 35 and TURNING < abs(turned) < math.pi - 2 * TURNING and way * left > 0
        if has_turned and way in ways_through(ego, junction):
            return [*(one.turn for one in ego.crossings[:number]), way]
    return None


class TurnAs(Follow):
    """It follows the thing through one junction."""

    junctions_before: int | None = None

    def update(self, ego: Ego) -> Demands:
        if self.junctions_before is None:
            self.junctions_before = len(ego.turns_taken)
        self.met = bool(self.things) and len(ego.turns_taken) > self.junctions_before and ego.turns_left == ()
        thing = self.sight(ego)
        if thing is None:
            return self.out_of_sight(ego)
        still_to_turn = math.cos(thing.heading) > 0.9 and not any(ego.turns_taken[self.junctions_before :])
        self.met &= not (still_to_turn and ego.crossings and thing.station > ego.crossings[0].start - 20)
        return self.keep_behind(ego, thing)


class Overtake(WithTraffic):
    """By the next lane where there is one. Elsewhere the planner gets round it as it would an obstacle."""

    cost = 0.5
    lane_side = 0
    """Of the lane that it has moved into."""
    is_past = False
    thing_now: Landmark | None = None

    def could_be_meant(self, ego: Ego, one: Landmark) -> bool:
        return one.gap_behind(ego) < 0 and one.speed_along > -1

    def update(self, ego: Ego) -> Demands:
        thing = self.thing_now = self.sight(ego)
        self.clear = ego.size[0] / 2 + 3.0
        if self.is_past:
            self.met = is_in_lane(ego)
            return Demands()
        if thing is None:
            return self.out_of_sight(ego)
        # It comes back in only with room for the other's own gap.
        if thing.gap_behind(ego) > 3.0 + (0.5 * thing.speed_along if self.lane_side else 0.0):
            self.is_past = True
            return Demands(into_lane(ego, -self.lane_side) if self.lane_side else None)
        if self.seconds > PATIENCE_SECONDS and thing.gap_ahead(ego) > 0:
            return Demands(refusal=f"I find no way past {thing.words} within the speed limit")
        on_the_wrong_side = self.step.side * thing.offset > 0 and thing.gap_ahead(ego) > 0
        if not (thing.blocks(ego) or on_the_wrong_side) or (self.lane_side and not is_in_lane(ego)):
            return Demands()
        side = self.step.side or -ego.course.kerb_side
        if thing.is_moving and not ego.on_task_route and (rerouted := into_lane(ego, side)):
            self.lane_side = side
            return Demands(rerouted)
        needs_a_lane = not thing.blocks(ego) or (thing.is_moving and side == ego.course.kerb_side)
        if needs_a_lane and math.isnan(ego.course.at(ego.station).lane(side)):
            return Demands(refusal=f"there is no lane to overtake by on the {SIDE_NAMES[side]}")
        return Demands(passing=(thing.track,))

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return style._replace(overtaking=True, full_limit=True)

    def margin(self, motion: Motion) -> Numbers:
        thing = self.thing_now
        if self.is_past or thing is None:
            return super().margin(motion)
        # It stays negative until `update` has seen the ego past, and grows with every metre gained.
        gained = motion.station - (thing.station + thing.speed_along * motion.seconds)
        return (gained - thing.along - self.clear - 60) / 10


class LetBy(WithTraffic):
    """What it does depends on where the thing comes from."""

    speed = math.inf
    first: Landmark | None = None
    was_in_the_way = False
    place: Box | None = None

    def remoteness(self, ego: Ego, one: Landmark) -> float:
        leaving = one.is_moving and (one.station > ego.station) == (one.speed_along > 2)
        return math.dist(one.box[:2], ego.observation.pose[:2]) + 40 * (not one.is_moving) + 80 * leaving

    def update(self, ego: Ego) -> Demands:
        thing = self.sight(ego)
        self.speed = math.inf
        if thing is None:
            self.met = bool(self.things) and self.seconds > self.seen_at + 1.0
            return Demands() if self.things else self.not_found(ego)
        if self.seconds > PATIENCE_SECONDS:
            return Demands(refusal=f"{thing.words} is not going by")
        if self.first is None:
            self.first = thing
            self.from_behind = math.cos(thing.heading) > 0.7 and thing.gap_ahead(ego) < 0
        if self.from_behind:
            return self._from_behind(ego, thing)
        if thing.speed_along < -2:
            self.met = thing.gap_behind(ego) > -ego.size[0]
            junction = next((one.start for one in ego.crossings if ego.station < one.start < thing.station + 20), None)
            return self._wait(ego, junction - ego.size[0] / 2 - 1 if junction else ego.station + braking_metres(ego))
        road = ego.course.at(thing.station)
        in_the_way = road.own_right - 0.5 < thing.offset < road.own_left + 0.5
        self.was_in_the_way |= in_the_way
        has_moved = math.dist(thing.box[:2], self.first.box[:2]) > 2
        moving_off = thing.speed * math.sin(thing.heading) * thing.offset >= 0
        has_crossed = self.was_in_the_way and not in_the_way and moving_off and abs(thing.offset) > 3.5
        drives_off = thing.speed_along > 2 and (thing.blocks(ego) or thing.gap_ahead(ego) > 30)
        has_gone = moving_off and abs(thing.offset) > abs(self.first.offset) + 4
        self.met = thing.gap_behind(ego) > 0 or (has_moved and (has_crossed or drives_off or has_gone))
        if thing.speed_along > 2:
            self.speed = 0.7 * thing.speed_along
            return Demands()
        return self._wait(ego, ego.station + thing.gap_ahead(ego) - WAITING_GAP, moves=True)

    def _from_behind(self, ego: Ego, thing: Landmark) -> Demands:
        self.met = thing.gap_ahead(ego) > 2
        side = ego.course.kerb_side
        if self.place is None and not thing.blocks(ego):
            self.speed = max(0.7 * thing.speed_along, 2.0)
            return Demands()
        if self.place is None and not ego.on_task_route and (aside := into_lane(ego, side) or into_lane(ego, -side)):
            return Demands(aside)
        demands = self._wait(ego, ego.station + braking_metres(ego) + PULLING_IN_METRES)
        assert demands.stop_target
        target = demands.stop_target
        return Demands(stop_target=target._replace(offset=kerb_offset(ego, target.station, side)))

    def _wait(self, ego: Ego, station: float, moves: bool = False) -> Demands:
        """At the place first given, unless it `moves`. Never nearer than the ego can stop."""
        if self.place is None or moves:
            self.place = place_ahead(ego, max(station - ego.station, braking_metres(ego) / 2))
        return Demands(stop_target=StopTarget(landmark(ego, self.place).station, 0.0, ""))

    def styled(self, style: DrivingStyle) -> DrivingStyle:
        return at_most(style._replace(overtaking=False), self.speed)
