"""A line to drive along. A place near it is a station (metres along) and an offset (metres to the left)."""

import math

import numpy as np

from forethought.core.frames import Pose, relative, wrap
from forethought.core.jit import inline, kernel

SPACING = 0.5
"""Metres between the rows of a path's table."""

# The columns of `Path.table`: metres, radians (not wrapped) and 1/m (positive to the left).
X, Y, YAW, Z, CURVATURE = range(5)


def arc_lengths(points: np.ndarray) -> np.ndarray:
    """The planar distance from the first point to each."""
    steps = np.hypot(points[1:, 0] - points[:-1, 0], points[1:, 1] - points[:-1, 1])
    return np.concatenate(([0.0], steps.cumsum()))


class Path:
    """Points at every `SPACING` metres, so that a station is an index. It runs straight on past both ends."""

    def __init__(self, points: np.ndarray) -> None:
        """From (n, 3) points: x, y, z."""
        along = arc_lengths(points)
        self.length = float(along[-1])
        self.stations = np.arange(max(3, math.ceil(self.length / SPACING) + 1)) * SPACING
        # The last station may lie past the end, so the line is extended by 2 m.
        tail = np.flatnonzero(along < self.length - 1e-3)[-1]
        beyond = points[-1] + (points[-1] - points[tail]) * 2 / (self.length - along[tail])
        points = np.vstack([points, beyond])
        along = np.append(along, self.length + 2)
        x, y, z = (np.interp(self.stations, along, column) for column in points.T)
        yaw = np.unwrap(np.arctan2(np.gradient(y), np.gradient(x)))
        raw_curvature = np.pad(np.gradient(yaw, SPACING), 3, mode="edge")
        curvature = np.convolve(raw_curvature, np.ones(7) / 7, "valid")
        self.table = np.column_stack([x, y, yaw, z, curvature])

    def index(self, station: float) -> int:
        """The row of `table` nearest to a station."""
        return row_at(self.table, station)

    def pose(self, station: float, offset: float = 0.0) -> Pose:
        """The world pose at a station and offset, heading along the path."""
        x, y, yaw = place(self.table, station, offset)
        return Pose(x, y, yaw, float(self.table[self.index(station), Z]))

    def locate(self, x: float, y: float, start: float = 0.0, end: float = math.inf) -> tuple[float, float]:
        """The station and offset of a point, from the nearest part of the path between two stations."""
        return project(self.table, x, y, start, min(end, self.length))


@inline
def row_at(table: np.ndarray, station: float) -> int:
    """The row nearest to a station. Past either end it is the end's row."""
    return int(min(max(station / SPACING + 0.5, 0.0), len(table) - 1.0))


@inline
def place(table: np.ndarray, station: float, offset: float) -> tuple[float, float, float]:
    """The x, y and path direction at a station and offset."""
    row = row_at(table, station)
    rest = station - row * SPACING
    cos = math.cos(table[row, YAW])
    sin = math.sin(table[row, YAW])
    yaw = table[row, YAW] + table[row, CURVATURE] * min(max(rest, -SPACING), SPACING)
    return table[row, X] + rest * cos - offset * sin, table[row, Y] + rest * sin + offset * cos, wrap(yaw)


@kernel
def project(table: np.ndarray, x: float, y: float, start: float, end: float) -> tuple[float, float]:
    """The station and offset of a world point, from the nearest row between two stations."""
    first = row_at(table, start)
    last = row_at(table, end)
    nearest = first
    least = math.inf
    # A coarse search, then a fine one around its result.
    for stride in (8, 1):
        for row in range(first, last + 1, stride):
            distance = (table[row, X] - x) ** 2 + (table[row, Y] - y) ** 2
            if distance < least:
                nearest = row
                least = distance
        first = max(first, nearest - 8)
        last = min(last, nearest + 8)
    ahead, left = relative(x, y, table[nearest, X], table[nearest, Y], table[nearest, YAW])
    return nearest * SPACING + ahead, left


@inline
def ease(fraction: float) -> float:
    """Rises from 0 to 1 with no slope at either end."""
    fraction = min(max(fraction, 0.0), 1.0)
    return fraction * fraction * (3 - 2 * fraction)
