"""What the lidar has seen of the scenery, accumulated from scan to scan."""

import math

import numpy as np

from forethought.core.frames import Pose
from forethought.core.jit import inline, kernel
from forethought.core.observation import SCENERY_WORDS, Observation
from forethought.worldmodel.state import CELL, SCENERY, STATE_AHEAD, STATE_CELLS, BEVState

BIN = CELL / 2
"""Metres. Finer than a state's cells, so that a state can be read at any angle without jagged lines."""
KEPT_BINS = 1024
"""Along each side of the stored square, which moves with the ego."""


class BEVAccumulator:
    """Counts of each scenery label on a grid in the world's frame. The grid wraps, so new ground overwrites the far."""

    def __init__(self) -> None:
        self._counts = np.zeros((KEPT_BINS, KEPT_BINS, len(SCENERY_WORDS)), np.uint8)
        self._tiles = np.zeros((KEPT_BINS, KEPT_BINS), np.uint16)
        self._last_time = -math.inf
        self._last_position = (0.0, 0.0)

    def add(self, observation: Observation) -> None:
        """Count a scan's labelled points. An observation with no lidar adds nothing."""
        position = observation.pose[:2]
        # From one place the lidar's rings fall on the same ground again, so little is gained until things have moved.
        fresh = observation.time - self._last_time > 1.0 or math.dist(position, self._last_position) > BIN
        if fresh and "lidar_points" in observation.arrays:
            arrays = observation.arrays
            self._last_time = observation.time
            self._last_position = position
            _accumulate(
                self._counts, self._tiles, arrays["lidar_points"], arrays["lidar_labels"], *observation.pose[:3]
            )

    def state(self, pose: Pose) -> BEVState:
        """As an ego at this pose would have it."""
        return BEVState(_read(self._counts, self._tiles, *pose.moved(STATE_AHEAD)[:3]), SCENERY, pose)


@inline
def _slot(x: float, y: float) -> tuple[int, int, int]:
    """Where a position is stored, and a number for its tile of the world, since all tiles share the slots."""
    column = math.floor(x / BIN)
    row = math.floor(y / BIN)
    return column % KEPT_BINS, row % KEPT_BINS, (column // KEPT_BINS) % 255 * 255 + (row // KEPT_BINS) % 255 + 1


@kernel
def _accumulate(
    counts: np.ndarray, tiles: np.ndarray, points: np.ndarray, labels: np.ndarray, x: float, y: float, yaw: float
) -> None:
    cos = math.cos(yaw)
    sin = math.sin(yaw)
    for ray in range(len(labels)):
        label = labels[ray]
        ahead = points[ray, 0]
        left = points[ray, 1]
        if 0 < label < counts.shape[2]:
            column, row, tile = _slot(x + ahead * cos - left * sin, y + ahead * sin + left * cos)
            if tiles[column, row] != tile:
                tiles[column, row] = tile
                for each in range(counts.shape[2]):
                    counts[column, row, each] = 0
            if counts[column, row, label] == 255:
                for each in range(counts.shape[2]):
                    counts[column, row, each] //= 2
            counts[column, row, label] += 1


@kernel
def _read(counts: np.ndarray, tiles: np.ndarray, x: float, y: float, yaw: float) -> np.ndarray:
    """Each of a cell's four bins counts alike, however long the ego stood looking at it."""
    weights = np.zeros((STATE_CELLS, STATE_CELLS, counts.shape[2] - 1), np.float32)
    cos = math.cos(yaw)
    sin = math.sin(yaw)
    for i in range(STATE_CELLS):
        for j in range(STATE_CELLS):
            seen = 0
            for corner in range(4):
                ahead = (2 * i + corner // 2 + 0.5 - STATE_CELLS) * BIN
                left = (2 * j + corner % 2 + 0.5 - STATE_CELLS) * BIN
                column, row, tile = _slot(x + ahead * cos - left * sin, y + ahead * sin + left * cos)
                if tiles[column, row] == tile:
                    seen = seen + 1
                    total = 0
                    for label in range(1, counts.shape[2]):
                        total += counts[column, row, label]
                    for label in range(1, counts.shape[2]):
                        weights[i, j, label - 1] += counts[column, row, label] / total
            for label in range(weights.shape[2] if seen else 0):
                weights[i, j, label] /= seen
    return weights
