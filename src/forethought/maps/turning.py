"""A route that turns back on itself. Few maps have lanes for that, so it draws a loop of its own."""

import math
from functools import cached_property

import numpy as np

from forethought.core.frames import relative
from forethought.core.path import SPACING, X, Y, Z, ease
from forethought.maps.network import LaneKind
from forethought.maps.roadmap import LanePlace
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead

SWING_METRES = 9.0
"""The length of road over which it swings out before the half circle, and back in after it."""


def opposite_lane(route: Route, station: float, radius: float) -> tuple[LanePlace, float] | None:
    """The oncoming lane to turn into, and its offset: the nearest that is two radii away, or else the furthest."""
    road_map = route.road_map
    lanes = road_map.lanes
    here = route.place(station)
    found = None
    for place in road_map.outwards(here, -road_map.kerb_side(here.lane)):
        if (
            lanes["kind"][place.lane] == LaneKind.DRIVING
            and lanes["forward"][place.lane] != lanes["forward"][here.lane]
        ):
            found = place, relative(*road_map.pose(place)[:2], *route.path.pose(station)[:3])[1]
            if abs(found[1]) >= 2 * radius:
                break
    return found


class TurningRoute(Route):
    """Along a route from `start`, round a loop that begins at `leave`, and `onward` metres back along the far side."""

    def __init__(self, route: Route, start: float, leave: float, radius: float, onward: float) -> None:
        opposite = opposite_lane(route, leave, radius)
        assert opposite, "the caller has looked for one"
        place, offset = opposite
        back = route_ahead(route.road_map, place, onward)
        self.road_map = route.road_map
        self.legs = back.legs
        before = _rows(route)[route.path.index(start) : route.path.index(leave) + 1]
        pose = route.path.pose(leave)
        loop = [(*pose.moved(ahead, left)[:2], *before[-1, 2:]) for ahead, left in _loop(offset, radius)]
        self._lay(np.vstack([before, loop, _rows(back)]))
        self.loop = (len(before) * SPACING, self.length - back.length)
        """Its first and last stations."""

    @cached_property
    def lane_centre(self) -> np.ndarray:
        """In the loop, the path is its own lane."""
        centre = super().lane_centre
        centre[self.path.index(self.loop[0] - 1) : self.path.index(self.loop[1] + 1)] = 0.0
        return centre


def _rows(route: Route) -> np.ndarray:
    return np.column_stack([route.path.table[:, [X, Y, Z]], route.lane_s, route.lane])


def _loop(offset: float, radius: float) -> list[tuple[float, float]]:
    """Metres ahead and to the left, from the ego's lane round to the one at an offset."""
    side = math.copysign(1, offset)
    radius = max(radius, abs(offset) / 2)
    swing = radius - abs(offset) / 2
    out = [(ahead, -side * swing * ease(ahead / SWING_METRES)) for ahead in np.arange(SPACING, SWING_METRES, SPACING)]
    angles = np.linspace(0, math.pi, round(math.pi * radius / SPACING))
    circle = [(SWING_METRES + radius * math.sin(a), offset / 2 - side * radius * math.cos(a)) for a in angles]
    return [*out, *circle, *((ahead, offset - left) for ahead, left in reversed(out))]
