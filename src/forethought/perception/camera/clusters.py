"""Finding what stands on the ground in a scan, and which of its points belong together."""

import math

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from forethought.core.jit import kernel
from forethought.core.observation import LIDAR_RANGE

SECTORS = 120
"""The ground is estimated in this many equal angles around the ego."""
RINGS = int(LIDAR_RANGE) + 1
"""And at this many ranges, a metre apart."""
RAISED = 0.14
"""Metres above the ground. Lower points are not clustered."""
OVERHEAD = 2.5
"""Metres. Nothing that begins above this is clustered: a tree's crown or a bridge must not join what is under it."""
STEEPEST = 0.3
"""The greatest slope that ground may have, as rise over run."""
MERGE_CELL = 0.1
"""Metres: the side of the squares within which points count as lying over each other."""
NEXT_COLUMN = 0.0095
"""Radians: a little more than the default lidar's step."""


@kernel
def heights_above_ground(points: np.ndarray) -> np.ndarray:
    """In metres, for (n, 3) points in the ego's frame.

    Each sector is walked outwards. Its lowest point at a range is ground if it carries on from the last.
    """
    lowest = np.full((SECTORS, RINGS), math.inf)
    highest = np.full((SECTORS, RINGS), -math.inf)
    cells = np.empty((len(points), 2), np.int64)
    for number in range(len(points)):
        x, y, z = points[number]
        sector = int((math.atan2(y, x) / math.tau + 1) * SECTORS) % SECTORS
        ring = min(int(math.hypot(x, y)), RINGS - 1)
        cells[number, 0] = sector
        cells[number, 1] = ring
        lowest[sector, ring] = min(lowest[sector, ring], z)
        highest[sector, ring] = max(highest[sector, ring], z)
    ground = np.empty((SECTORS, RINGS))
    for sector in range(SECTORS):
        last = 0
        level = 0.0
        slope = 0.0
        walled = False
        for ring in range(RINGS):
            gap = ring - last
            low = lowest[sector, ring]
            expected = level + slope * gap
            flat = highest[sector, ring] - low < 0.2
            carries_on = -0.3 - STEEPEST * gap < low - expected < 0.07 + 0.02 * gap * flat
            if flat and not (carries_on or walled) and 0 < low - expected < STEEPEST * gap:
                # A hill goes on rising. Behind a thing, the ground is as low as before.
                beyond = lowest[sector, ring + 1 :]
                beyond = beyond[beyond < math.inf]
                carries_on = not len(beyond) or beyond[0] > low - 0.05
            if carries_on:
                slope += (low - expected) / (gap + 2) * (flat or low < expected)
                last = ring
                level = low if flat else min(low, expected)
                walled = False
                expected = level
            walled |= not flat
            ground[sector, ring] = expected
    heights = np.empty(len(points), np.float32)
    for number in range(len(points)):
        heights[number] = points[number, 2] - ground[cells[number, 0], cells[number, 1]]
    return heights


class ObstaclePoints:
    """A scan's raised points, seen from above. Those that lie over each other are merged into one.

    `members` indexes the scan's points that were used, and `of_member` gives the merged point of each. A merged point
    has `positions` (x and y in the ego's frame), `ground` (the z under it), `top` (its height above that), and
    `upright` (it spans several heights). All lengths are in metres.
    """

    def __init__(self, points: np.ndarray, heights: np.ndarray) -> None:
        self.members = np.flatnonzero((heights > RAISED) & (heights < OVERHEAD + 1.5))
        cells = np.floor(points[self.members, :2] / MERGE_CELL).astype(np.int64) @ (1 << 20, 1)
        _, first, self.of_member = np.unique(cells, return_index=True, return_inverse=True)
        self.top = np.zeros(len(first), np.float32)
        bottom = np.full(len(first), np.inf, np.float32)
        np.maximum.at(self.top, self.of_member, heights[self.members])
        np.minimum.at(bottom, self.of_member, heights[self.members])
        low = bottom < OVERHEAD
        kept = low[self.of_member]
        first = self.members[first[low]]
        self.members = self.members[kept]
        self.of_member = (np.cumsum(low) - 1)[self.of_member[kept]]
        self.upright = (self.top - bottom)[low] > 0.1
        self.top = self.top[low]
        self.positions = points[first, :2].astype(float)
        self.ground = points[first, 2] - heights[first]

    def clusters(self) -> np.ndarray:
        """Each merged point's cluster, numbered from the nearest."""
        positions = self.positions
        if not len(positions):
            return np.zeros(0, np.int64)
        ranges = np.hypot(*positions.T)
        # The rays spread with distance, and so may the points of one surface.
        reach = 0.3 + 0.008 * ranges
        tree = KDTree(positions)
        distances, others = tree.query(positions, list(range(1, 9)), distance_upper_bound=reach.max())
        close = distances < reach[:, None]
        pairs = np.column_stack([np.nonzero(close)[0], others[close]])
        numbers = _components(pairs, len(positions))
        numbers = _components(np.vstack([pairs, _grazed(positions, ranges, self.top, numbers)]), len(positions))
        nearest = np.full(numbers.max() + 1, np.inf)
        np.minimum.at(nearest, numbers, ranges)
        return np.argsort(np.argsort(nearest, kind="stable"))[numbers]


def _components(pairs: np.ndarray, count: int) -> np.ndarray:
    return connected_components(coo_array((np.ones(len(pairs)), tuple(pairs.T)), (count, count)), directed=False)[1]


@kernel
def _grazed(positions: np.ndarray, ranges: np.ndarray, tops: np.ndarray, numbers: np.ndarray) -> np.ndarray:
    """A side seen at a shallow angle falls apart into single points. Each is paired with the one before it."""
    sizes = np.bincount(numbers)
    pairs = np.empty((len(positions), 2), np.int64)
    count = 0
    for point in range(len(positions)):
        best = -1
        least = min(0.5 + 0.15 * ranges[point], 6.0)
        for other in range(len(positions) if sizes[numbers[point]] == 1 else 0):
            behind = ranges[point] - ranges[other]
            if 0 < behind < least and abs(tops[point] - tops[other]) < 0.2 + 0.015 * ranges[point]:
                cross = positions[point, 0] * positions[other, 1] - positions[point, 1] * positions[other, 0]
                ahead = positions[point, 0] * positions[other, 0] + positions[point, 1] * positions[other, 1]
                if abs(cross) < NEXT_COLUMN * ahead:
                    best = other
                    least = behind
        if best >= 0:
            pairs[count, 0] = point
            pairs[count, 1] = best
            count = count + 1
    return pairs[:count]
