"""Soft lane and direction fields over a state's square, and drawing trajectories as such fields."""

import math
from typing import NamedTuple

import numpy as np

from forethought.core.frames import Pose
from forethought.core.jit import kernel
from forethought.worldmodel.state import STATE_CELLS, STATE_METRES

FIELD_CELLS = 64
FIELD_CELL = STATE_METRES / FIELD_CELLS
"""A cell's side, in metres."""
DIRECTIONS = 36
CONCENTRATION = 88.0
"""Of the von Mises distribution around a trajectory's heading: a standard deviation of about 6 degrees."""
TRAJECTORY_WIDTH = 1.6
"""Metres."""
ANGLES = np.arange(DIRECTIONS) * 2 * math.pi / DIRECTIONS
"""Radians, counter-clockwise from the ego's heading."""


class LaneField(NamedTuple):
    """How likely each cell is to be driven over, and which way. Its axes are those of the state at `pose`."""

    lane: np.ndarray
    """(cells, cells), from 0 to 1."""
    directions: np.ndarray
    """(cells, cells, DIRECTIONS): probabilities of the `ANGLES` from the ego's heading."""
    pose: Pose


def draw_trajectories(
    segments: np.ndarray, cells: int = FIELD_CELLS, width: float = TRAJECTORY_WIDTH
) -> tuple[np.ndarray, np.ndarray]:
    """The cells that (n, 4) segments in a state's grid pass over, and a sum of von Mises distributions for each."""
    scaled = segments.astype(float) * cells / STATE_CELLS
    headings = np.arctan2(scaled[:, 3] - scaled[:, 1], scaled[:, 2] - scaled[:, 0])
    distributions = np.exp(CONCENTRATION * (np.cos(ANGLES - headings[:, None]) - 1))
    distributions = (distributions / distributions.sum(1, keepdims=True)).astype(np.float32)
    radius = width / 2 * cells / STATE_METRES
    sums = _draw(scaled, distributions, cells, radius)
    totals = sums.sum(-1, keepdims=True)
    return totals[..., 0] > 0, sums / np.maximum(totals, 1e-9)


@kernel
def _draw(segments: np.ndarray, distributions: np.ndarray, cells: int, radius: float) -> np.ndarray:
    sums = np.zeros((cells, cells, distributions.shape[1]), np.float32)
    for number in range(len(segments)):
        x0, y0, x1, y1 = segments[number]
        squared = max((x1 - x0) ** 2 + (y1 - y0) ** 2, 1e-9)
        for i in range(max(int(min(x0, x1) - radius), 0), min(int(max(x0, x1) + radius) + 1, cells)):
            for j in range(max(int(min(y0, y1) - radius), 0), min(int(max(y0, y1) + radius) + 1, cells)):
                x = i + 0.5 - x0
                y = j + 0.5 - y0
                along = min(max((x * (x1 - x0) + y * (y1 - y0)) / squared, 0.0), 1.0)
                if (x - along * (x1 - x0)) ** 2 + (y - along * (y1 - y0)) ** 2 < radius * radius:
                    for direction in range(distributions.shape[1]):
                        sums[i, j, direction] += distributions[number, direction]
    return sums
