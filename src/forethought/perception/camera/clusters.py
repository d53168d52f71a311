"""Finding what stands on the ground in a scan, and which of its points belong together."""

import math

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from forethought.core.jit import kernel
from forethought.core.observation import LIDAR_RANGE

SECTORS = 120
RINGS = int(LIDAR_RANGE) + 1
RAISED = 0.14
OVERHEAD = 2.5
"""Only points between these heights are clustered: a tree's crown or a bridge must not join what is under it."""
STEEPEST = 0.3
SPOT = 0.1
NEXT_COLUMN = 0.0095
"""Radians: a little more than the default lidar's step."""


@kernel
def heights_above_ground(points: np.ndarray) -> np.ndarray:
    """Each sector is walked outwards. Its lowest point at a range is ground if it carries on from the last."""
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
    """The raised points, seen from above. Those that lie over each other make one spot."""

    def __init__(self, points: np.ndarray, heights: np.ndarray) -> None:
        self.members = np.flatnonzero((heights > RAISED) & (heights < OVERHEAD + 1.5))
        cells = np.floor(points[self.members, :2] / SPOT).astype(np.int64) @ (1 << 20, 1)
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
        self.top, self.upright = self.top[low], (self.top - bottom)[low] > 0.1
        self.places = points[first, :2].astype(float)
        self.ground = points[first, 2] - heights[first]

    def clusters(self) -> np.ndarray:
        """Each spot's cluster, numbered from the nearest."""
        places = self.places
        if not len(places):
            return np.zeros(0, np.int64)
        ranges = np.hypot(*places.T)
        # The rays spread with distance, and so may the spots of one surface.
        reach = 0.3 + 0.008 * ranges
        tree = KDTree(places)
        distances, others = tree.query(places, list(range(1, 9)), distance_upper_bound=reach.max())
        close = distances < reach[:, None]
        pairs = np.column_stack([np.nonzero(close)[0], others[close]])
        numbers = _components(pairs, len(places))
        numbers = _components(np.vstack([pairs, _grazed(places, ranges, self.top, numbers)]), len(places))
        nearest = np.full(numbers.max() + 1, np.inf)
        np.minimum.at(nearest, numbers, ranges)
        return np.argsort(np.argsort(nearest, kind="stable"))[numbers]


def _components(pairs: np.ndarray, count: int) -> np.ndarray:
    return connected_components(coo_array((np.ones(len(pairs)), tuple(pairs.T)), (count, count)), directed=False)[1]


@kernel
def _grazed(places: np.ndarray, ranges: np.ndarray, tops: np.ndarray, numbers: np.ndarray) -> np.ndarray:
    """A side seen at a shallow angle falls apart into single spots. Each is paired with the one before it."""
    sizes = np.bincount(numbers)
    pairs = np.empty((len(places), 2), np.int64)
    count = 0
    for spot in range(len(places)):
        best = -1
        least = min(0.5 + 0.15 * ranges[spot], 6.0)
        for other in range(len(places) if sizes[numbers[spot]] == 1 else 0):
            behind = ranges[spot] - ranges[other]
            if 0 < behind < least and abs(tops[spot] - tops[other]) < 0.2 + 0.015 * ranges[spot]:
                cross = places[spot, 0] * places[other, 1] - places[spot, 1] * places[other, 0]
                ahead = places[spot, 0] * places[other, 0] + places[spot, 1] * places[other, 1]
                if abs(cross) < NEXT_COLUMN * ahead:
                    best = other
                    least = behind
        if best >= 0:
            pairs[count, 0] = spot
            pairs[count, 1] = best
            count = count + 1
    return pairs[:count]
