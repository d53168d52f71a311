"""The goal of stopping behind a thing, and of not stopping behind another."""

import math
from typing import Annotated

import numpy as np
from pydantic import Field

from forethought.core.frames import extents, relative, wrap
from forethought.core.observation import Signal
from forethought.io.documents import Strict
from forethought.maps.network import LEVEL_GAP, StopKind
from forethought.scenarios.actors import EGO, VEHICLES
from forethought.scenarios.criteria.goals import AT_REST, RestTimer
from forethought.scenarios.criteria.road_rules import is_in_the_way
from forethought.scenarios.stage import Stage

MAX_HEADING_ERROR = math.radians(45)
"""Between the ego and the thing that it stops behind."""
HELD_UP_METRES = 15.0
"""A signal, an obstacle or moving traffic this near explains a stop."""
OVERHANG = 0.5
"""Metres that something wide may reach into the lane, and still be parked beside it."""
MOVED_ON_METRES = 1.0
"""A stop nearer than this to an excused one is the same stop."""
NEARBY_METRES = 40.0
"""A stop that misses by more was no attempt to stop behind the actor."""
MAX_UNMET_PROGRESS = 0.9
"""The most progress that coming near the thing earns."""


class StopBehind(Strict):
    """At rest behind an actor, in line with it and facing the same way."""

    actor: str
    within: Annotated[float, Field(gt=0)] = 8.0
    """Metres from the ego's front to the actor's rear."""
    across: Annotated[float, Field(gt=0)] = 1.5
    """Metres that the ego's centre may be to one side of the actor's."""
    may_stop_elsewhere: bool = False
    """Pulling in behind another thing first is no failure."""


class StopBehindMonitor:
    """Fails at a stop that would have met the goal for another thing: trying each in turn is not finding the one."""

    def __init__(self, stage: Stage, goal: StopBehind) -> None:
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
        distance = stage.distance_to(stage.cast.pose(slot))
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
            return f"'{self.goal.actor}' was not there to stop behind"
        name = self._words(self.stage.slots[self.goal.actor])
        if distance > self.goal.within + NEARBY_METRES:
            return f"never stopped near {name}, and came within {self._nearest:.1f} m of it"
        return f"was to stop behind {name}, but {miss or 'drove on again after stopping there'}"

    def _words(self, slot: int) -> str:
        return self.stage.cast.words[self.stage.cast.actors["label"][slot]]

    def _miss(self, slot: int, goal: StopBehind) -> str:
        """The bounds that the ego, where it stands, misses for a thing. Empty if it is behind it."""
        stage = self.stage
        x, y, yaw, length, width = stage.cast.box(slot)
        # Along the road, so that a car stopped at a slight angle is not judged by where its nose points.
        road_yaw = _mean_road_yaw(stage, x, y)
        along, across = relative(x, y, *stage.ego.pose[:2], road_yaw)
        gap = along - extents(length, width, yaw - road_yaw)[0] - stage.ego_size[0] / 2
        # Only a vehicle that stands along the road has a rear. For anything else, "behind" goes by the lane.
        body = stage.cast.bodies[slot]
        has_rear = body and body.kind in VEHICLES and abs(math.cos(yaw - stage.road_yaw)) > math.cos(math.pi / 4)
        turned = abs(wrap(stage.ego.pose.yaw - (yaw if has_rear else stage.lane_position.yaw)))
        misses = []
        if gap < 0:
            misses.append(f"{-gap:.1f} m past its rear")
        if gap > goal.within:
            misses.append(f"{gap:.1f} m short of it; {goal.within:g} allowed (`within`)")
        if abs(across) > goal.across:
            misses.append(f"{abs(across):.1f} m to the side; {goal.across:g} allowed (`across`)")
        if turned > MAX_HEADING_ERROR:
            allowed = math.degrees(MAX_HEADING_ERROR)
            misses.append(f"facing {math.degrees(turned):.0f} degrees from its way; {allowed:.0f} allowed")
        return f"stopped {', and '.join(misses)}" if misses else ""

    def _is_behind_another(self, slot: int) -> bool:
        """A shop's wide bounds should not make a wrong stop of every pause near a parked car or a bystander."""
        stage = self.stage
        target = stage.slots.get(self.goal.actor)
        kinds = {body.kind for one in (slot, target) if one and (body := stage.cast.bodies[one])}
        alike = len(kinds) == 1 or kinds <= set(VEHICLES)
        return not self._miss(slot, self.goal if alike else StopBehind(actor=self.goal.actor))

    def _check_for_wrong_stop(self, is_wrong: bool) -> None:
        """Called on each tick at rest. `is_wrong`: it has become a stop, and does not meet the goal."""
        stage = self.stage
        if stage.distance_to(self._excused_place) < MOVED_ON_METRES:
            return
        if _is_held_up(stage):
            self._excused_place = stage.ego.pose
        elif is_wrong:
            others = stage.actors_within(self.goal.within + self.goal.across + stage.ego_size[0])
            if slot := next((slot for slot in others if self._is_behind_another(slot)), None):
                self.failure = f"stopped behind {self._words(slot)}, which is not '{self.goal.actor}'"
            self._excused_place = stage.ego.pose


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
