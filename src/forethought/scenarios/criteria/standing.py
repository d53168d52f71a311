"""Goals of coming to rest that name no actor: anywhere, at a distance, at the kerb, or after backing up."""

import math
from itertools import takewhile
from typing import Annotated

from pydantic import Field

from forethought.core.frames import relative, wrap
from forethought.core.vehicle import TICK
from forethought.io.documents import Strict
from forethought.maps.network import LaneKind
from forethought.scenarios.criteria.goals import (
    BESIDE_THE_ROUTE,
    MAX_HEADING_ERROR,
    MAX_UNMET_PROGRESS,
    RestTimer,
    Stretch,
)
from forethought.scenarios.places import MAX_OFF_ROAD
from forethought.scenarios.stage import Stage

KERB_GAP = 0.6
"""Metres between the ego's side and the edge of the paved road."""


class Halt(Strict):
    """Standing still for a time."""

    seconds: Annotated[float, Field(gt=0)]


class StopAt(Strict):
    """At rest at a distance along the route."""

    ahead: Annotated[float, Field(gt=0)]
    """Metres from the route's start to the ego's centre."""
    within: Annotated[float, Field(gt=0)] = 4.0
    """Metres, either way."""
    kerb: bool = False
    """Pulled over as well."""


class Reverse(Strict):
    """At rest after backing up."""

    metres: Annotated[float, Field(gt=0)]
    within: Annotated[float, Field(gt=0)] = 1.5
    """Metres, either way. Less than half of `metres` is never enough."""


class HaltMonitor:
    """Standing still, anywhere. A subclass says where."""

    failure = ""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._rest = RestTimer(stage)

    def _misses(self) -> list[str]:
        """What is wrong with the ego's place."""
        return []

    def _approach(self) -> float:
        """How much of the way to the place has been covered."""
        return 0.0

    def update(self) -> float:
        if self._rest.update() and not self._misses():
            return 1.0
        return min(max(self._approach(), 0.0), MAX_UNMET_PROGRESS)

    def shortfall(self) -> str:
        return ", and ".join(filter(None, [self._rest.shortfall(), *self._misses()]))


class PullOverMonitor(HaltMonitor):
    """Standing at the kerb, anywhere."""

    def _misses(self) -> list[str]:
        return _misses_of_the_kerb(self.stage)


class StopAtMonitor(HaltMonitor):
    """Standing at a station of the route."""

    def __init__(self, stage: Stage, goal: StopAt) -> None:
        super().__init__(stage)
        self.goal = goal

    def _misses(self) -> list[str]:
        stage = self.stage
        goal = self.goal
        if abs(stage.offset) >= BESIDE_THE_ROUTE:
            return [f"ended {abs(stage.offset):.1f} m from the route"]
        misses = _misses_of_the_kerb(stage) if goal.kerb else []
        if abs(stage.station - goal.ahead) > goal.within:
            misses.append(f"ended {stage.station:.1f} m along; {goal.ahead:g} was wanted, give or take {goal.within:g}")
        return misses

    def _approach(self) -> float:
        return self.stage.station / self.goal.ahead


class ReverseMonitor(HaltMonitor):
    """Counts from the furthest forward that the ego came, so braking first costs nothing and rocking earns nothing."""

    def __init__(self, stage: Stage, goal: Reverse) -> None:
        super().__init__(stage)
        self.goal = goal
        self._backed = 0.0

    def update(self) -> float:
        self._backed = max(self._backed - self.stage.ego.speed * TICK, 0.0)
        return super().update()

    def _misses(self) -> list[str]:
        least = max(self.goal.metres - self.goal.within, self.goal.metres / 2)
        most = self.goal.metres + self.goal.within
        return [] if least <= self._backed <= most else [f"backed {self._backed:.1f} m; {least:g} to {most:g} needed"]

    def _approach(self) -> float:
        return self._backed / self.goal.metres


class WaitMonitor:
    """Having stood still for a time, without a break. The ego may then drive on."""

    failure = ""

    def __init__(self, stage: Stage, goal: Halt) -> None:
        self._rest = RestTimer(stage)
        self._stretch = Stretch(goal.seconds)

    def update(self) -> float:
        self._rest.update()
        return self._stretch.update(self._rest.seconds > 0, TICK)

    def shortfall(self) -> str:
        return f"stood still for {self._stretch.longest:.1f} s of {self._stretch.needed:g}"


def _misses_of_the_kerb(stage: Stage) -> list[str]:
    """The kerb is that of the lanes that run the ego's way."""
    road_map = stage.road_map
    ego = stage.ego.pose
    place = road_map.nearest(*ego, radius=MAX_OFF_ROAD)
    if place is None or stage.lane_position.in_junction:
        return [f"ended {'in a junction' if place else 'off the road'}, not at the kerb"]
    side = road_map.kerb_side(place.lane)
    paved = takewhile(lambda one: road_map.lanes["kind"][one.lane] <= LaneKind.SHOULDER, road_map.outwards(place, side))
    edge = road_map.point(place)["width"] / 2 + sum(road_map.point(one)["width"] for one in paved)
    lane = road_map.pose(place)
    gap = edge - side * relative(ego.x, ego.y, *lane[:3])[1] - stage.ego_size[1] / 2
    turned = abs(wrap(ego.yaw - lane.yaw))
    misses = []
    if abs(gap) > KERB_GAP:
        misses.append(f"ended {abs(gap):.2f} m {'from' if gap > 0 else 'over'} the kerb; {KERB_GAP:g} allowed")
    if turned > MAX_HEADING_ERROR:
        allowed = math.degrees(MAX_HEADING_ERROR)
        misses.append(f"faced {math.degrees(turned):.0f} degrees from the lane's way; {allowed:.0f} allowed")
    return misses
