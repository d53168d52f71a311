"""The goals of stopping behind, ahead of or near a thing, and of not doing so at another."""

import math
from typing import Annotated, Generic, TypeVar

import numpy as np
from pydantic import Field

from forethought.core.frames import relative, wrap
from forethought.core.observation import Signal
from forethought.io.documents import Strict
from forethought.maps.network import LEVEL_GAP, StopKind
from forethought.scenarios.actors import EGO, VEHICLES
from forethought.scenarios.criteria.goals import AT_REST, MAX_HEADING_ERROR, MAX_UNMET_PROGRESS, RestTimer
from forethought.scenarios.criteria.measures import gap_to, gaps_along
from forethought.scenarios.criteria.road_rules import is_in_the_way
from forethought.scenarios.stage import Stage

HELD_UP_METRES = 15.0
"""A signal, an obstacle or moving traffic this near explains a stop."""
OVERHANG = 0.5
"""Metres that something wide may reach into the lane, and still be parked beside it."""
MOVED_ON_METRES = 1.0
"""A stop nearer than this to an excused one is the same stop."""
NEARBY_METRES = 40.0
"""A stop that misses by more was no attempt to stop at the actor."""


class StopBy(Strict):
    """What the goals of stopping at an actor share."""

    actor: str
    within: Annotated[float, Field(gt=0)] = 8.0
    """Metres between the ego and the actor."""
    may_stop_elsewhere: bool = False
    """Pulling in at another thing first is no failure."""


class StopInLine(StopBy):
    """At rest behind or ahead of an actor, in line with it and facing the same way."""

    across: Annotated[float, Field(gt=0)] = 1.5
    """Metres that the ego's centre may be to one side of the actor's."""


class StopNear(StopBy):
    """At rest on any side of an actor."""

    within: Annotated[float, Field(gt=0)] = 5.0
    """Metres between outlines."""


Bounds = TypeVar("Bounds", bound=StopBy)


class StopMonitor(Generic[Bounds]):
    """Fails at a stop that would have met the goal for another thing: trying each in turn is not finding the one."""

    relation: str
    """Where the ego is to stop, as in "behind"."""

    def __init__(self, stage: Stage, goal: Bounds) -> None:
        self.stage = stage
        self.goal = goal
        self.failure = ""
        self._rest = RestTimer(stage)
        self._first_distance = 0.0
        self._nearest = math.inf
        self._nearest_stop = math.inf, ""
        """Of the stops so far, the distance of the one nearest to the actor, and what was wrong with it."""
        self._excused_place = stage.ego.pose
        """Where the ego stood when the goal was set, or was last held up. It did not choose to stop there."""

    def update(self) -> float:
        stage = self.stage
        stopped = self._rest.update()
        slot = stage.slots.get(self.goal.actor)
        miss = ""
        if stopped:
            miss = "absent" if slot is None else self._miss(slot, self.goal)
        if self._rest.seconds and not self.goal.may_stop_elsewhere:
            self._check_for_wrong_stop(is_wrong=bool(miss))
        if slot is None:
            return 0.0
        distance = self._distance(slot)
        self._nearest = min(self._nearest, distance)
        if stopped and distance <= self._nearest_stop[0] + 0.01:
            self._nearest_stop = distance, miss
        if stopped and not miss:
            self._nearest_stop = 0.0, ""
            return 1.0
        self._first_distance = self._first_distance or max(distance, 1.0)
        return min(max(1 - distance / self._first_distance, 0.0), MAX_UNMET_PROGRESS)

    def shortfall(self) -> str:
        distance, miss = self._nearest_stop
        if self.goal.actor not in self.stage.slots:
            return f"'{self.goal.actor}' was not there to stop {self.relation}"
        name = self._words(self.stage.slots[self.goal.actor])
        if distance > self.goal.within + NEARBY_METRES:
            return f"never stopped near {name}, and came within {self._nearest:.1f} m of it"
        return f"was to stop {self.relation} {name}, but {miss or 'drove on again after stopping there'}"

    def _words(self, slot: int) -> str:
        return self.stage.cast.words[self.stage.cast.actors["label"][slot]]

    def _distance(self, slot: int) -> float:
        return self.stage.distance_to(self.stage.cast.pose(slot))

    def _miss(self, slot: int, goal: Bounds) -> str:
        """The bounds that the ego, where it stands, misses for a thing. Empty if it meets them."""
        raise NotImplementedError

    def _reach(self) -> float:
        """Metres from the ego's centre within which the goal could be met for a thing."""
        return self.goal.within + self.stage.ego_size[0]

    def _could_be_chosen(self, slot: int) -> bool:
        """The ego does not choose what passes it, or what queues behind it."""
        cast = self.stage.cast
        return abs(cast.actors["speed"][slot]) < AT_REST and not cast.drivers["background"][slot]

    def _is_met_for(self, slot: int) -> bool:
        """A shop's wide bounds should not make a wrong stop of every pause near a parked car or a bystander."""
        stage = self.stage
        target = stage.slots.get(self.goal.actor)
        kinds = {body.kind for one in (slot, target) if one and (body := stage.cast.bodies[one])}
        alike = len(kinds) == 1 or kinds <= set(VEHICLES)
        return not self._miss(slot, self.goal if alike else type(self.goal)(actor=self.goal.actor))

    def _check_for_wrong_stop(self, is_wrong: bool) -> None:
        """Called on each tick at rest. `is_wrong`: it has become a stop, and does not meet the goal."""
        stage = self.stage
        if stage.distance_to(self._excused_place) < MOVED_ON_METRES:
            return
        if _is_held_up(stage):
            self._excused_place = stage.ego.pose
        elif is_wrong:
            others = filter(self._could_be_chosen, stage.actors_within(self._reach()))
            if slot := next(filter(self._is_met_for, others), None):
                self.failure = f"stopped {self.relation} {self._words(slot)}, which is not '{self.goal.actor}'"
            self._excused_place = stage.ego.pose


class StopNearMonitor(StopMonitor[StopNear]):
    """On any side, and facing any way."""

    relation = "near"

    def _distance(self, slot: int) -> float:
        return min(gap_to(self.stage, slot), super()._distance(slot))

    def _miss(self, slot: int, goal: StopNear) -> str:
        gap = gap_to(self.stage, slot)
        if gap == math.inf:
            return "stopped on another level"
        return f"stopped {gap:.1f} m from it; {goal.within:g} allowed (`within`)" if gap > goal.within else ""


class StopInLineMonitor(StopMonitor[StopInLine]):
    """What stopping behind a thing and stopping ahead of it share."""

    def _miss_of_the_gap(self, short: float, beyond: float, within: float) -> str:
        """`short` and `beyond` are the metres by which the ego is clear of the thing's rear and of its front."""
        raise NotImplementedError

    def _reach(self) -> float:
        return super()._reach() + self.goal.across

    def _miss(self, slot: int, goal: StopInLine) -> str:
        stage = self.stage
        x, y, yaw, _ = stage.cast.pose(slot)
        # Along the road, so that a car stopped at a slight angle is not judged by where its nose points.
        short, beyond, across = gaps_along(stage, slot, _mean_road_yaw(stage, x, y))
        # Only a vehicle that stands along the road has a rear. For anything else, "behind" goes by the lane.
        body = stage.cast.bodies[slot]
        has_rear = body and body.kind in VEHICLES and abs(math.cos(yaw - stage.road_yaw)) > math.cos(math.pi / 4)
        turned = abs(wrap(stage.ego.pose.yaw - (yaw if has_rear else stage.lane_position.yaw)))
        misses = []
        if miss := self._miss_of_the_gap(short, beyond, goal.within):
            misses.append(miss)
        if abs(across) > goal.across:
            misses.append(f"{abs(across):.1f} m to the side; {goal.across:g} allowed (`across`)")
        if turned > MAX_HEADING_ERROR:
            allowed = math.degrees(MAX_HEADING_ERROR)
            misses.append(f"facing {math.degrees(turned):.0f} degrees from its way; {allowed:.0f} allowed")
        return f"stopped {', and '.join(misses)}" if misses else ""


class StopBehindMonitor(StopInLineMonitor):
    """`within` runs from the ego's front to the thing's rear."""

    relation = "behind"

    def _could_be_chosen(self, slot: int) -> bool:
        """Whatever is in front, the ego came up to it."""
        return True

    def _miss_of_the_gap(self, short: float, beyond: float, within: float) -> str:
        if short < 0:
            return f"{-short:.1f} m past its rear"
        return f"{short:.1f} m short of it; {within:g} allowed (`within`)" if short > within else ""


class StopAheadMonitor(StopInLineMonitor):
    """`within` runs from the thing's front to the ego's rear."""

    relation = "ahead of"

    def _miss_of_the_gap(self, short: float, beyond: float, within: float) -> str:
        if beyond < 0:
            return f"{-beyond:.1f} m short of clearing its front"
        return f"{beyond:.1f} m beyond it; {within:g} allowed (`within`)" if beyond > within else ""


def _mean_road_yaw(stage: Stage, x: float, y: float) -> float:
    """Halfway between the road's direction under the ego and by a place. On a bend, a lane's chord runs that way."""
    place = stage.road_map.nearest(x, y, stage.road_yaw, radius=12.0)
    bend = wrap(stage.road_map.pose(place).yaw - stage.road_yaw) if place else 0.0
    return stage.road_yaw + (bend / 2 if abs(bend) < MAX_HEADING_ERROR else 0.0)


def _is_held_up(stage: Stage) -> bool:
    """Whether traffic, an obstacle or a signal gives the ego a reason to stand where it does."""
    ego = stage.ego.pose
    reach = HELD_UP_METRES + stage.ego_size[0] / 2
    actors = stage.cast.actors
    for slot in stage.actors_within(reach):
        ahead, left = relative(*stage.cast.pose(slot)[:2], *ego[:2], stage.road_yaw)
        in_line = ahead > 0 and abs(left) < (actors["width"][slot] + actors["width"][EGO]) / 2 + 0.5
        if abs(actors["speed"][slot]) > AT_REST and is_in_the_way(stage, slot):
            return True
        if in_line and is_in_the_way(stage, slot, by=OVERHANG):
            return True
    stops = stage.road_map.network.stops
    near = (np.hypot(stops["x"] - ego.x, stops["y"] - ego.y) < reach) & (abs(stops["z"] - ego.z) < LEVEL_GAP)
    facing = np.flatnonzero(near & (np.cos(stops["yaw"] - ego.yaw) > 0.5)).tolist()
    return any(stops["kind"][stop] != StopKind.LIGHT or stage.signal(stop) != Signal.GREEN for stop in facing)
