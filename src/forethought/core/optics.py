"""The camera: a pinhole that looks straight ahead, with CARLA's intrinsics."""

import math
from typing import NamedTuple

import numpy as np

CAMERA_AHEAD = 1.0
"""Metres ahead of the ego's centre."""
CAMERA_ABOVE_ROOF = 0.25
"""In metres."""


class Optics(NamedTuple):
    """Pixels are square, and the axis meets the middle of the image."""

    width: int
    height: int
    focal: float
    """In pixels."""
    ahead: float
    """Metres ahead of the ego's centre."""
    above: float
    """Metres above the ground."""

    @classmethod
    def on_roof(cls, width: int, height: int, fov: float, roof: float) -> "Optics":
        """`fov` is horizontal, in degrees, and `roof` is the ego's height in metres."""
        return cls(width, height, width / 2 / math.tan(math.radians(fov) / 2), CAMERA_AHEAD, roof + CAMERA_ABOVE_ROOF)

    def project(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Which of the ego frame's points fall in the image, their (column, row) from its corner, and their depths."""
        depths = points[:, 0] - self.ahead
        inside = np.flatnonzero(
            (np.abs(points[:, 1]) * self.focal < depths * (self.width / 2 - 1e-2))
            & (np.abs(points[:, 2] - self.above) * self.focal < depths * (self.height / 2 - 1e-2))
        )
        offsets = (points[inside, 1:] - (0, self.above)) * self.focal / depths[inside, None]
        return inside, (self.width / 2, self.height / 2) - offsets, depths[inside]
