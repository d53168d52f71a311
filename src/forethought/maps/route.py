"""A route: stretches of lanes, and the smooth path along them."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.maneuver import Turn
from forethought.core.path import SPACING, YAW, Path, X, Y, arc_lengths
from forethought.maps.network import NONE
from forethought.maps.roadmap import LanePlace, RoadMap

CHANGE_METRES = 24.0
"""The length of road over which a route changes lane, where there is room."""
MIN_CHANGE_METRES = 10.0
"""That length where there is not."""
SPARSE_METRES = 50.0
"""The greatest spacing of the points that an agent with no map is given."""


class Leg(NamedTuple):
    """The stretch of one lane between two of its stations."""

    lane: int
    start: float
    end: float
    changed: bool = False
    """Entered sideways from the leg before."""


class Crossing(NamedTuple):
    """A junction on a route, between two stations."""

    start: float
    end: float
    turn: Turn
    junction: int


class Route:
    """A smooth path along legs. For each of its rows, `lane`, `lane_s` and `point` give the place on the map."""

    def __init__(self, road_map: RoadMap, legs: Sequence[Leg]) -> None:
        self.road_map = road_map
        self.legs = list(legs)
        pieces = [self._sample(leg) for leg in legs]
        starts = np.cumsum([0.0, *(leg.end - leg.start for leg in legs)])
        along = np.concatenate(
            [start + piece[:, 3] - piece[0, 3] for start, piece in zip(starts, pieces, strict=False)]
        )
        table = np.vstack(pieces)
        firsts = np.cumsum([0, *map(len, pieces)])
        changes = [n for n, leg in enumerate(legs) if leg.changed]
        jumps = [table[firsts[n], :2] - table[firsts[n] - 1, :2] for n in changes]
        for n, jump in zip(changes, jumps, strict=True):
            # Spread the sideways jump from one lane to the next over the road before and after it.
            room = 2 * min(starts[n], starts[-1] - starts[n])
            span = max(min(CHANGE_METRES, room), MIN_CHANGE_METRES)
            begin = max(min(starts[n] - span / 2, starts[-1] - span), 0.0)
            fraction = np.clip((along - begin) / span, 0, 1)
            eased = fraction**2 * (3 - 2 * fraction)
            jumped = np.arange(len(table)) >= firsts[n]
            table[:, :2] += np.outer(eased - jumped, jump)
        # Lanes meet a little apart in real maps, and such a step would read as a sharp bend.
        keep = np.append(np.diff(along) > 0.15, True)
        keep[0] = True
        table = table[keep]
        if arc_lengths(table)[-1] < 0.002:
            raise InputError(f"{road_map.name}: the lane at ({table[0, 0]:g}, {table[0, 1]:g}) has no length to drive")
        self._lay(table)

    def _lay(self, table: np.ndarray) -> None:
        """Along rows of x, y, z, the lane's station and the lane."""
        self.path = Path(table[:, :3])
        nearest = np.rint(np.interp(self.path.stations, arc_lengths(table), np.arange(len(table)))).astype(int)
        self.lane = table[nearest, 4].astype(np.int32)
        self.lane_s = table[nearest, 3]
        lanes = self.road_map.lanes
        fraction = self.lane_s / lanes["length"][self.lane]
        self.point = lanes["first_point"][self.lane] + np.rint(fraction * (lanes["points"][self.lane] - 1)).astype(int)

    def _sample(self, leg: Leg) -> np.ndarray:
        """Rows of x, y, z, the lane's station and the lane."""
        centre = self.road_map.centre(leg.lane)
        at = np.linspace(leg.start, leg.end, int((leg.end - leg.start) / SPACING) + 2)
        known = np.linspace(0, self.road_map.length(leg.lane), len(centre))
        return np.column_stack(
            [*(np.interp(at, known, centre[axis]) for axis in "xyz"), at, np.full(len(at), leg.lane)]
        )

    @property
    def length(self) -> float:
        return self.path.length

    def place(self, station: float) -> LanePlace:
        """The lane, and the station on it, at a station of the route."""
        row = self.path.index(station)
        return LanePlace(int(self.lane[row]), float(self.lane_s[row]))

    def sparse(self) -> np.ndarray:
        """(n, 2) points as the leaderboards give them: at junctions, around lane changes, and at most 50 m apart."""
        changing = np.flatnonzero(np.diff(abs(self.lane_centre) > 0.2)) * SPACING
        marks = sorted({0.0, self.length, *changing.tolist(), *(end for one in self.crossings for end in one[:2])})
        stations = [one for first, last in pairwise(marks) for one in np.arange(first, last - 5, SPARSE_METRES)]
        return np.array([self.path.pose(station)[:2] for station in [*stations, self.length] if station > 0])

    @cached_property
    def lane_centre(self) -> np.ndarray:
        """For each row, the offset of its lane's centre from the path: not zero while changing lane."""
        points = self.road_map.network.points[self.point]
        table = self.path.table
        return (points["y"] - table[:, Y]) * np.cos(table[:, YAW]) - (points["x"] - table[:, X]) * np.sin(table[:, YAW])

    @cached_property
    def crossings(self) -> list[Crossing]:
        """The junctions that it passes through, in order."""
        lanes = self.road_map.lanes
        junction = lanes["junction"][self.lane]
        edges = [0, *(np.flatnonzero(np.diff(junction)) + 1).tolist(), len(junction)]
        return [
            Crossing(first * SPACING, last * SPACING, Turn(lanes["turn"][self.lane[first]]), int(junction[first]))
            for first, last in pairwise(edges)
            if junction[first] != NONE
        ]
