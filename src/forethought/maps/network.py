"""The lane graph as flat arrays, which compiled loops read directly and a cache maps from disk."""

import math
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from forethought.core.frames import relative, wrap
from forethought.core.jit import inline, kernel

NONE = -1
"""The index that stands for no lane, junction or actor."""
CELL = 8.0
"""The side of a cell of the spatial index, in metres."""
INDEX_SPACING = 3.0
"""Metres between those points of a lane that the index holds."""
MIN_DRIVABLE_WIDTH = 2.0
"""In metres. A lane that opens or ends is not driven where it is narrower."""
TURN_ANGLE = math.radians(35)
"""A way through a junction that bends by more than this, in radians, is a turn."""
LEVEL_GAP = 3.0
"""In metres. Things further apart in height than this are on different levels of an overpass."""


class LaneKind(IntEnum):
    """What a lane is for, from the most drivable to the least. Searches rely on this order."""

    DRIVING = 0
    PARKING = 1
    SHOULDER = 2
    SIDEWALK = 3
    VERGE = 4


class Mark(IntEnum):
    """The line painted along a lane's edge."""

    NONE = 0
    BROKEN = 1
    SOLID = 2


class StopKind(IntEnum):
    """What governs a stop line."""

    LIGHT = 0
    STOP_SIGN = 1
    YIELD_SIGN = 2


LANE = np.dtype(
    [
        ("road", "i4"),  # index into `RoadMap.road_ids`
        ("section", "i4"),
        ("id", "i4"),  # OpenDRIVE's
        ("kind", "i4"),
        ("junction", "i4"),
        ("forward", "?"),  # runs with the road's reference line
        ("left_hand", "?"),
        ("may_go_left", "?"),  # a lane change is legal
        ("may_go_right", "?"),
        ("left", "i4"),  # the next lane over as its driver sees it, of any kind and direction
        ("right", "i4"),
        ("turn", "i4"),  # a `Turn`, in a junction
        ("length", "f8"),
        ("reach", "f8"),  # how far one can drive from its start with no lane change, up to a cap
        ("prudent_speed", "f8"),  # whatever the limit: several of CARLA's towns allow 90 km/h beside a sidewalk
        ("first_point", "i4"),
        ("points", "i4"),
        ("first_successor", "i4"),
        ("successors", "i4"),
        ("first_predecessor", "i4"),
        ("predecessors", "i4"),
        ("first_conflict", "i4"),
        ("conflicts", "i4"),
        ("first_stop", "i4"),
        ("stops", "i4"),
    ],
    align=True,
)
"""One lane of one section. Each `first_x`, with the count `xs` after it, is its slice of the `Network`'s `xs`."""
POINT = np.dtype(
    [
        ("x", "f8"),
        ("y", "f8"),
        ("z", "f4"),
        ("yaw", "f4"),
        ("width", "f4"),
        ("limit", "f4"),
        ("road_s", "f4"),
        ("lane", "i4"),
        ("left_mark", "u1"),
        ("right_mark", "u1"),
    ],
    align=True,
)
"""A lane's centre, evenly spaced in its direction of travel."""
CONFLICT = np.dtype([("lane", "i4"), ("enters", "f4"), ("clears", "f4")], align=True)
"""Another lane of the junction that crosses or joins this one, and the stretch of that lane where they touch."""
STOP = np.dtype(
    [
        ("lane", "i4"),
        ("kind", "i4"),
        ("s", "f8"),
        ("x", "f8"),
        ("y", "f8"),
        ("z", "f8"),
        ("yaw", "f8"),
        ("group", "i4"),  # lights that take turns
        ("phase", "i4"),
        ("phases", "i4"),
        ("signal", "i4"),  # index into `RoadMap.signal_ids`
    ],
    align=True,
)
"""A stop line across one lane: its station there, and its pose in the world."""


class Network(NamedTuple):
    """A whole map. A lane is known everywhere by its index in `lanes`.

    `lanes`, `points`, `conflicts` and `stops` hold `LANE`, `POINT`, `CONFLICT` and `STOP` records. `successors` and
    `predecessors` hold lanes' indices.
    """

    lanes: np.ndarray
    points: np.ndarray
    successors: np.ndarray
    predecessors: np.ndarray
    conflicts: np.ndarray
    stops: np.ndarray
    cell_keys: np.ndarray
    """Sorted: the grid cell of each entry in `cell_points`."""
    cell_points: np.ndarray
    """Points of every lane, a few metres apart."""


@inline
def cell_key(column: int, row: int) -> int:
    """One number for a grid cell, such that the cells of a column are neighbours when sorted."""
    return column * 2**24 + row


@inline
def point_index(lanes: np.ndarray, lane: int, s: float) -> tuple[int, float]:
    """The point at or before a station, and the fraction of the way to the next."""
    record = lanes[lane]
    position = s / record.length * (record.points - 1)
    index = int(min(max(position, 0.0), record.points - 2.0))
    return record.first_point + index, position - index


@inline
def lane_pose(lanes: np.ndarray, points: np.ndarray, lane: int, s: float) -> tuple[float, float, float, float]:
    """The x, y, yaw and z of a lane's centre."""
    index, fraction = point_index(lanes, lane, s)
    a = points[index]
    b = points[index + 1]
    within = min(max(fraction, 0.0), 1.0)
    yaw = a.yaw + wrap(b.yaw - a.yaw) * within
    return a.x + (b.x - a.x) * fraction, a.y + (b.y - a.y) * fraction, yaw, a.z + (b.z - a.z) * within


@kernel
def onto_lane(
    lanes: np.ndarray, points: np.ndarray, lane: int, s: float, x: float, y: float
) -> tuple[float, float, float]:
    """From a guessed station: the station nearest a point, the point's offset, and its overshoot past an end."""
    ahead = left = 0.0
    for _ in range(6):
        centre_x, centre_y, yaw, _ = lane_pose(lanes, points, lane, s)
        ahead, left = relative(x, y, centre_x, centre_y, yaw)
        moved = min(max(s + ahead, 0.0), lanes[lane].length) - s
        s = s + moved
        ahead = ahead - moved
        if abs(moved) < 0.02:
            break
    return s, left, ahead


@inline
def across(lanes: np.ndarray, points: np.ndarray, lane: int, s: float, other: int) -> tuple[float, float]:
    """The station of a neighbouring lane beside this one, and this lane's offset from that one."""
    x, y, _, _ = lane_pose(lanes, points, lane, s)
    fraction = s / lanes[lane].length if lanes[lane].forward == lanes[other].forward else 1 - s / lanes[lane].length
    beside, offset, _ = onto_lane(lanes, points, other, fraction * lanes[other].length, x, y)
    return beside, offset


MATCH = np.dtype(
    [("lane", "i4"), ("s", "f8"), ("offset", "f8"), ("distance", "f8"), ("yaw", "f8"), ("z", "f8"), ("width", "f8")],
    align=True,
)
"""A lane's nearest place to a point. `distance` is from the lane's centre line."""


@kernel
def match_lanes(network: Network, x: float, y: float, radius: float, worst_kind: int, found: np.ndarray) -> int:
    """Fill `found` with the lanes whose centre passes within a radius, and return how many. Kinds are ordered."""
    lanes = network.lanes
    points = network.points
    count = 0
    margin = radius + 2.5
    for column in range(math.floor((x - margin) / CELL), math.floor((x + margin) / CELL) + 1):
        entry = np.searchsorted(network.cell_keys, cell_key(column, math.floor((y - margin) / CELL)))
        last_key = cell_key(column, math.floor((y + margin) / CELL))
        while entry < len(network.cell_keys) and network.cell_keys[entry] <= last_key:
            index = network.cell_points[entry]
            entry += 1
            point = points[index]
            lane = lanes[point.lane]
            squared = (point.x - x) ** 2 + (point.y - y) ** 2
            if squared > margin * margin or lane.kind > worst_kind:
                continue
            slot = 0
            while slot < count and found[slot].lane != point.lane:
                slot += 1
            if slot < len(found) and (slot == count or squared < found[slot].distance):
                count = max(count, slot + 1)
                found[slot].lane = point.lane
                found[slot].distance = squared
                found[slot].s = (index - lane.first_point) * lane.length / (lane.points - 1)
    kept = 0
    for slot in range(count):
        which = found[slot].lane
        s, offset, overshoot = onto_lane(lanes, points, which, found[slot].s, x, y)
        if math.hypot(offset, overshoot) <= radius:
            match = found[kept]
            match.lane = which
            match.s = s
            match.offset = offset
            match.distance = math.hypot(offset, overshoot)
            _, _, match.yaw, match.z = lane_pose(lanes, points, which, s)
            match.width = points[point_index(lanes, which, s)[0]].width
            kept += 1
    return kept


@kernel
def points_in_square(network: Network, x: float, y: float, half: float) -> np.ndarray:
    """Indices of the indexed points in the grid cells that a square touches."""
    columns = np.arange(math.floor((x - half) / CELL), math.floor((x + half) / CELL) + 1)
    firsts = np.searchsorted(network.cell_keys, cell_key(columns, math.floor((y - half) / CELL)))
    lasts = np.searchsorted(network.cell_keys, cell_key(columns, math.floor((y + half) / CELL) + 1))
    found = np.empty((lasts - firsts).sum(), np.int32)
    count = 0
    for column in range(len(columns)):
        for entry in range(firsts[column], lasts[column]):
            found[count] = network.cell_points[entry]
            count += 1
    return found
