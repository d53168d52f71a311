"""Poses and boxes on the plane. Yaw turns from x (forward) to y (left)."""

import math
from typing import NamedTuple

import numpy as np

from forethought.core.jit import inline


class Pose(NamedTuple):
    """A position in metres and a heading in radians. It is also a frame, with x ahead and y to the left."""

    x: float
    y: float
    yaw: float
    z: float = 0.0

    def moved(self, forward: float = 0.0, left: float = 0.0, turn: float = 0.0) -> "Pose":
        """The pose after a step, and then a turn, in its own frame."""
        cos = math.cos(self.yaw)
        sin = math.sin(self.yaw)
        return Pose(self.x + forward * cos - left * sin, self.y + forward * sin + left * cos, self.yaw + turn, self.z)

    def to_world(self, local: np.ndarray) -> np.ndarray:
        """(..., 2) points from this pose's frame."""
        return local @ self._rotation() + (self.x, self.y)

    def to_local(self, world: np.ndarray) -> np.ndarray:
        """(..., 2) points into this pose's frame."""
        return (world - (self.x, self.y)) @ self._rotation().T

    def _rotation(self) -> np.ndarray:
        cos = math.cos(self.yaw)
        sin = math.sin(self.yaw)
        return np.array([[cos, sin], [-sin, cos]])


@inline
def wrap(angle: float) -> float:
    """The same direction within [-pi, pi)."""
    return angle - 2 * math.pi * math.floor(angle / (2 * math.pi) + 0.5)


@inline
def relative(x: float, y: float, origin_x: float, origin_y: float, origin_yaw: float) -> tuple[float, float]:
    """How far a point is ahead of and to the left of an origin."""
    cos = math.cos(origin_yaw)
    sin = math.sin(origin_yaw)
    return (x - origin_x) * cos + (y - origin_y) * sin, (y - origin_y) * cos - (x - origin_x) * sin


@inline
def extents(length: float, width: float, angle: float) -> tuple[float, float]:
    """Half the size of a turned box, along and across the axis that the angle is measured from."""
    cos = abs(math.cos(angle))
    sin = abs(math.sin(angle))
    return (length * cos + width * sin) / 2, (length * sin + width * cos) / 2


Box = tuple[float, float, float, float, float]
"""Centre x and y, yaw, length, width."""


@inline
def clearance(a: Box, b: Box) -> float:
    """The widest gap between two boxes along any of their axes. Negative where they overlap."""
    gap = -math.inf
    for one, other in ((a, b), (b, a)):
        ahead, left = relative(other[0], other[1], one[0], one[1], one[2])
        along, across = extents(other[3], other[4], other[2] - one[2])
        gap = max(gap, abs(ahead) - along - one[3] / 2, abs(left) - across - one[4] / 2)
    return gap


@inline
def distance_between(a: Box, b: Box) -> float:
    """The shortest way from one outline to the other. Zero where they overlap."""
    if clearance(a, b) <= 0:
        return 0.0
    least = math.inf
    for one, other in ((a, b), (b, a)):
        ahead, left = relative(other[0], other[1], one[0], one[1], one[2])
        cos = math.cos(other[2] - one[2])
        sin = math.sin(other[2] - one[2])
        for along, across in ((0.5, 0.5), (0.5, -0.5), (-0.5, 0.5), (-0.5, -0.5)):
            x = ahead + along * other[3] * cos - across * other[4] * sin
            y = left + along * other[3] * sin + across * other[4] * cos
            least = min(least, math.hypot(max(abs(x) - one[3] / 2, 0.0), max(abs(y) - one[4] / 2, 0.0)))
    return least


def corners(box: Box) -> np.ndarray:
    """(4, 2), counter-clockwise from the front left."""
    return Pose(*box[:3]).to_world(np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]]) * (box[3] / 2, box[4] / 2))
