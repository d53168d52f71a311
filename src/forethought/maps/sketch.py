"""A map made of bare lines, for an agent that has had to find the lanes by itself."""

from collections.abc import Sequence

import numpy as np

from forethought.core.path import SPACING, YAW, Path, X, Y, Z
from forethought.maps.graph import spatial_index
from forethought.maps.network import CONFLICT, LANE, NONE, POINT, STOP, Network
from forethought.maps.roadmap import RoadMap
from forethought.maps.route import Leg, Route

LANE_WIDTH = 3.4
"""Assumed of every lane, in metres."""


def sketch(lines: Sequence[np.ndarray], limit: float) -> Route:
    """The route along the first of some lines of (n, 3), on a map that has them all as unconnected lanes."""
    tables = [Path(line).table for line in lines]
    lanes = np.zeros(len(tables), LANE)
    table = np.vstack(tables)
    lanes["junction"] = lanes["left"] = lanes["right"] = NONE
    lanes["forward"] = True
    lanes["prudent_speed"] = limit
    lanes["points"] = [len(one) for one in tables]
    lanes["first_point"] = lanes["points"].cumsum() - lanes["points"]
    lanes["length"] = lanes["reach"] = (lanes["points"] - 1) * SPACING
    points = np.zeros(len(table), POINT)
    points["x"], points["y"], points["yaw"], points["z"] = table[:, [X, Y, YAW, Z]].T
    points["width"] = LANE_WIDTH
    points["limit"] = limit
    points["lane"] = np.repeat(range(len(lanes)), lanes["points"])
    unlinked = np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0, CONFLICT), np.zeros(0, STOP)
    road_map = RoadMap(Network(lanes, points, *unlinked, *spatial_index(lanes, points)), [], [], np.zeros((0, 4)))
    return Route(road_map, [Leg(0, 0.0, float(lanes["length"][0]))])
