"""Steps that bring the ego to rest by a thing."""

import math

from forethought.control.ego import Ego, StopTarget
from forethought.core.program import Thing
from forethought.tasks.exploration import turns_towards
from forethought.tasks.landmarks import BY_THE_COURSE, Landmark, landmark, nearest_patch, place_ahead
from forethought.tasks.steps.base import SEARCH_METRES, Demands, braking_metres
from forethought.tasks.steps.stops import PULLING_IN_METRES, Stop, kerb_offset

STOP_GAP = 2.5
"""Metres between the ego and what it stops behind."""
PULLING_OUT_GAP = 4.0
"""The same, where it will have to get round that afterwards."""
SIDE_GAP = 0.7
"""Metres between the ego and what it stops beside."""
WALKING = 2.5
"""In m/s. Someone no faster can be stopped by."""


class StopBehind(Stop):
    """It looks for the thing, in other streets too. Subclasses place the ego differently."""

    slower_than = 0.0
    """A thing that moves faster is not stopped by."""

    def place_by(self, ego: Ego, thing: Landmark) -> StopTarget:
        return target_behind(ego, thing, sets_off_again=bool(self.step.clause) or not self.is_last)

    def find(self, ego: Ego, thing: Thing) -> list[Landmark]:
        resolver = self.context.resolver
        return resolver.candidates(thing, resolver.standing(self.slower_than), self.beyond(ego) + 1)

    def update(self, ego: Ego) -> Demands:
        if self.things and self.target and self.target.station < ego.station + 1 + braking_metres(ego) / 2:
            # So near, it keeps to its choice: the thing may be level by now, or walking on.
            self.things = [landmark(ego, one.box, one.words) for one in self.things]
            return self._stop_by(ego, self.things[0])
        found = self.find(ego, self.thing)
        if not found:
            self.target = None
            return self._look_further(ego)
        self.things = found[:1]
        question = ""
        if len(found) > 1 and not self.choices:
            self.choices = found
            question = f"Which one: {' or '.join(thing.words for thing in found)}?"
        return self._stop_by(ego, found[0])._replace(question=question)

    def _stop_by(self, ego: Ego, thing: Landmark) -> Demands:
        target = self.place_by(ego, thing)
        self.ends_at = thing.box if target.station < thing.station else None
        in_reach = abs(thing.offset) < self.reach and target.station > ego.station - STOP_GAP - 0.5
        is_elsewhere = self.is_across_the_street(ego, thing) if in_reach else self.thing.box
        if is_elsewhere and (turns := turns_towards(ego, thing.box)) is not None:
            self.settle(thing)
            self.target = None
            return Demands(ego.rerouted(turns) if turns else None)
        if not in_reach:
            self.target = None
            self.things = []
            return self.not_found(ego)
        return self.stop_at(ego, target._replace(offset=0.0) if self.context.role.double_parks else target)

    @property
    def reach(self) -> float:
        """Metres from the course, within which the thing is on this street."""
        return BY_THE_COURSE

    def is_across_the_street(self, ego: Ego, thing: Landmark) -> bool:
        """Then a place in line with it is reached only by coming back along its side."""
        return thing.offset * ego.course.kerb_side < -2.0 and math.cos(thing.heading) < -0.5

    def _look_further(self, ego: Ego) -> Demands:
        context = self.context
        turns = context.explorer.search(ego, context.resolver.matches, self.thing.words, self.metres)
        rerouted = ego.rerouted(turns) if turns else None
        then = rerouted or ego
        if then.turns_left and self.metres > 50:
            # The search has left the street where the step began.
            self.after = place_ahead(then)
        gives_up = then.station > then.dead_end - 5 or (turns is None and self.metres > SEARCH_METRES)
        return Demands(rerouted, refusal=f"I find no {self.thing.words} on the way" if gives_up else "")


class StopBeside(StopBehind):
    """As close as the kerb, its own side of the road and what is parked allow. The thing may be a region.

    A step that gives a side may cross the road to it.
    """

    slower_than = WALKING
    region: Landmark | None = None

    def find(self, ego: Ego, thing: Thing) -> list[Landmark]:
        if found := super().find(ego, thing):
            return found
        if not self.region and (words := self.context.resolver.region(thing)):
            side = {"on the left": 1, "on the right": -1}.get(thing.place, ego.course.kerb_side)
            self.region = nearest_patch(ego, words, self.first_place(ego) - ego.station + 2 * PULLING_IN_METRES, side)
        return [landmark(ego, self.region.box, self.region.words)] if self.region else []

    @property
    def reach(self) -> float:
        return math.inf if self.region else BY_THE_COURSE

    def place_by(self, ego: Ego, thing: Landmark) -> StopTarget:
        kerb_side = ego.course.kerb_side
        half_width = ego.size[1] / 2
        side = kerb_side if abs(thing.offset) < 1 else int(math.copysign(1, thing.offset))
        offset = thing.offset - side * (thing.across + SIDE_GAP + half_width)
        own_edge = ego.course.at(thing.station).own(side) - side * (half_width + 0.3)
        furthest = kerb_offset(ego, thing.station, side) if side in (kerb_side, self.step.side) else own_edge
        offset = side * min(side * offset, side * furthest)
        taken = self.parked_in(ego, thing.station - PULLING_IN_METRES, thing.station + ego.size[0], offset)
        if not thing.blocks(ego) and (taken or side * offset < 0.5):
            offset = 0.0
        return StopTarget(thing.station, round(offset, 1), f"beside {thing.words}")

    def is_across_the_street(self, ego: Ego, thing: Landmark) -> bool:
        return False


class StopNear(StopBeside):
    """Behind a thing that is on the ego's side of the road, if there is room, and otherwise beside it."""

    def place_by(self, ego: Ego, thing: Landmark) -> StopTarget:
        behind = StopBehind.place_by(self, ego, thing)
        on_our_side = thing.blocks(ego) or (thing.offset * ego.course.kerb_side > 0 and not _is_off_road(ego, thing))
        taken = self.parked_in(ego, behind.station - PULLING_IN_METRES, behind.station + ego.size[0] / 2, behind.offset)
        return behind if on_our_side and not taken else super().place_by(ego, thing)


class StopAheadOf(StopBeside):
    """In front of a shop, or of anything else off the road, is level with it."""

    def place_by(self, ego: Ego, thing: Landmark) -> StopTarget:
        if _is_off_road(ego, thing):
            return super().place_by(ego, thing)
        rest = thing.station + thing.along + PULLING_IN_METRES
        return StopTarget(rest, _in_line(ego, rest, thing), f"ahead of {thing.words}")

    def find(self, ego: Ego, thing: Thing) -> list[Landmark]:
        # It must be passed, and is still the one when it has been.
        if self.things and self.things[0].gap_ahead(ego) < 0:
            return [landmark(ego, self.things[0].box, self.things[0].words)]
        return super().find(ego, thing)

    def is_across_the_street(self, ego: Ego, thing: Landmark) -> bool:
        return not _is_off_road(ego, thing) and StopBehind.is_across_the_street(self, ego, thing)


class StopBetween(Stop):
    """In the middle of the space, or as near to that as it can pull in."""

    def update(self, ego: Ego) -> Demands:
        assert self.step.other
        resolver = self.context.resolver
        pool = resolver.standing()
        ends: list[Landmark] = []
        for thing in (self.thing, self.step.other):
            others = [one for one in pool if one not in ends]
            if not (found := resolver.candidates(thing, others, self.beyond(ego), passed_too=True)):
                return self.not_found(ego)
            ends.append(found[0])
        self.things = ends
        near, far = sorted(ends)
        earliest = near.station + near.along + (ego.size[0] if _is_off_road(ego, near) else PULLING_IN_METRES - 1)
        latest = far.station - far.along - ego.size[0] / 2 - 1.2
        if latest < earliest:
            return Demands(refusal=f"there is too little room between {near.words} and {far.words}")
        rest = min(max((near.station + far.station) / 2, earliest + 1), latest)
        return self.stop_at(ego, StopTarget(rest, _in_line(ego, rest, far), f"behind {far.words}"))


def target_behind(ego: Ego, thing: Landmark, sets_off_again: bool = False) -> StopTarget:
    """As nearly in line with it as the kerbs allow."""
    rest = thing.station - thing.along - (PULLING_OUT_GAP if sets_off_again else STOP_GAP) - ego.size[0] / 2
    return StopTarget(rest, _in_line(ego, rest, thing), f"behind {thing.words}")


def _is_off_road(ego: Ego, thing: Landmark) -> bool:
    road = ego.course.at(thing.station)
    return not road.kerb_right < thing.offset < road.kerb_left


def _in_line(ego: Ego, station: float, thing: Landmark) -> float:
    """The offset most nearly in line with it that the kerbs allow."""
    road = ego.course.at(station)
    half_width = ego.size[1] / 2
    return round(min(max(thing.offset, road.kerb_right + half_width + 0.1), road.kerb_left - half_width - 0.1), 1)
