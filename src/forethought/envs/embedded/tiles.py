"""One square of the world: its ground labels, its heights and its scenery. Each is a pure function of the map."""

import math

import numpy as np

from forethought.core.jit import inline, kernel
from forethought.core.observation import Scenery
from forethought.core.random import uniform
from forethought.maps.network import INDEX_SPACING, LEVEL_GAP, NONE, LaneKind, Mark, Network, points_in_square

CELL = 0.25
"""The side of a cell of the ground's labels, in metres."""
CELLS = 128
"""Cells along each side of a tile."""
TILE = CELL * CELLS
"""The side of a tile, in metres."""
CELLS_PER_HEIGHT = 8
HEIGHTS = CELLS // CELLS_PER_HEIGHT
"""Samples of the ground's height along each side of a tile."""
MAX_SCENERY = 48
"""Boxes in one tile."""
DASH_METRES = 3.0
"""The length of a dash of a broken line."""
DASH_PERIOD = 7.0
"""Metres from the start of one dash to the next."""

SOLID = np.dtype(
    [*((name, "f8") for name in ("x", "y", "z", "yaw", "length", "width", "height")), ("label", "i8")], align=True
)
"""A box of scenery in the world's frame, with z at its base."""


@kernel
def fill_quad(labels: np.ndarray, xs: tuple[float, ...], ys: tuple[float, ...], label: int) -> None:
    """Paint the cells whose centres lie in a quadrilateral. Coordinates are in cells."""
    for row in range(max(math.ceil(min(ys) - 0.5), 0), min(math.floor(max(ys) - 0.5), labels.shape[1] - 1) + 1):
        low = math.inf
        high = -math.inf
        y = row + 0.5
        for a in range(4):
            b = (a + 1) % 4
            if (ys[a] <= y) != (ys[b] <= y):
                x = xs[a] + (xs[b] - xs[a]) * (y - ys[a]) / (ys[b] - ys[a])
                low = min(low, x)
                high = max(high, x)
        if low < high:
            for column in range(max(math.ceil(low - 0.5), 0), min(math.floor(high - 0.5), labels.shape[0] - 1) + 1):
                labels[column, row] = label


@inline
def _paint_strip(labels: np.ndarray, a: np.void, b: np.void, x0: float, y0: float, side: float, label: int) -> None:
    """Between two points of a lane: all of its width (`side` 0), or the line on its left (1) or right (-1) edge."""
    half_a = CELL / 2 if side else a["width"] / 2 + 0.03
    half_b = CELL / 2 if side else b["width"] / 2 + 0.03
    ax = -math.sin(a["yaw"])
    ay = math.cos(a["yaw"])
    bx = -math.sin(b["yaw"])
    by = math.cos(b["yaw"])
    a1 = side * a["width"] / 2 + half_a
    a2 = side * a["width"] / 2 - half_a
    b1 = side * b["width"] / 2 + half_b
    b2 = side * b["width"] / 2 - half_b
    xa = a["x"] - x0
    ya = a["y"] - y0
    xb = b["x"] - x0
    yb = b["y"] - y0
    xs = (xa + a1 * ax) / CELL, (xa + a2 * ax) / CELL, (xb + b2 * bx) / CELL, (xb + b1 * bx) / CELL
    ys = (ya + a1 * ay) / CELL, (ya + a2 * ay) / CELL, (yb + b2 * by) / CELL, (yb + b1 * by) / CELL
    fill_quad(labels, xs, ys, label)


@kernel
def paint_ground(network: Network, x0: float, y0: float, level: float) -> tuple[np.ndarray, np.ndarray]:
    """Labels and heights, by x then y. Where roads pass over each other, the one nearer `level` is the ground."""
    labels = np.full((CELLS, CELLS), Scenery.GRASS.value, np.uint8)
    heights = np.full((HEIGHTS, HEIGHTS), level, np.float32)
    near = points_in_square(network, x0 + TILE / 2, y0 + TILE / 2, TILE / 2 + 6)
    points = network.points
    around = near if len(near) else points_in_square(network, x0 + TILE / 2, y0 + TILE / 2, 4 * TILE)
    low = math.inf
    high = -math.inf
    for index in around:
        low = min(low, points[index].z)
        high = max(high, points[index].z)
    if high - low < 0.05:
        heights[:] = low if len(around) else level
    else:
        for column in range(HEIGHTS):
            for row in range(HEIGHTS):
                x = x0 + (column + 0.5) * TILE / HEIGHTS
                y = y0 + (row + 0.5) * TILE / HEIGHTS
                least = math.inf
                for index in around[:: 1 + len(around) // 500]:
                    point = points[index]
                    cost = (point.x - x) ** 2 + (point.y - y) ** 2 + 2 * max(abs(point.z - level) - 2, 0.0) ** 2
                    if cost < least:
                        heights[column, row] = point.z
                        least = cost

    for label in (Scenery.SIDEWALK.value, Scenery.ROAD.value, Scenery.MARKING.value):
        for index in near:
            lane = network.lanes[points[index].lane]
            if lane.kind == LaneKind.VERGE or (lane.kind == LaneKind.SIDEWALK) != (label == Scenery.SIDEWALK):
                continue
            column = min(max(int((points[index].x - x0) / TILE * HEIGHTS), 0), HEIGHTS - 1)
            row = min(max(int((points[index].y - y0) / TILE * HEIGHTS), 0), HEIGHTS - 1)
            if abs(points[index].z - heights[column, row]) > LEVEL_GAP:
                continue
            # The index holds a point every few metres: paint on to the next one.
            stride = max(int(INDEX_SPACING * (lane.points - 1) / lane.length), 1)
            for first in range(index, min(index + stride, lane.first_point + lane.points - 1)):
                a = points[first]
                b = points[first + 1]
                if label != Scenery.MARKING:
                    _paint_strip(labels, a, b, x0, y0, 0.0, label)
                elif lane.junction == NONE:
                    dash = (a.road_s + b.road_s) / 2 % DASH_PERIOD < DASH_METRES
                    for side, mark in ((1.0, a.left_mark), (-1.0, a.right_mark)):
                        if mark == Mark.SOLID or (mark == Mark.BROKEN and dash):
                            _paint_strip(labels, a, b, x0, y0, side, label)
    return labels, heights


@kernel
def place_scenery(network: Network, tile_x: int, tile_y: int, seed: int, solids: np.ndarray) -> int:
    """Buildings, trees and poles, clear of every lane on any level. Returns how many were written."""
    near = points_in_square(network, (tile_x + 0.5) * TILE, (tile_y + 0.5) * TILE, TILE / 2 + 20)
    seed = seed * 1_000_003 + tile_x
    count = 0
    # Four plots for buildings, one in each quarter, then twelve random ones for poles and trees.
    for plot in range(4 + 12 if len(near) else 0):
        if plot < 4:
            x = (tile_x + 0.25 + 0.5 * (plot % 2)) * TILE
            y = (tile_y + 0.25 + 0.5 * (plot // 2)) * TILE
        else:
            x = (tile_x + uniform(seed, tile_y, plot)) * TILE
            y = (tile_y + uniform(seed, tile_y, 100 + plot)) * TILE
        nearest = network.points[near[0]]
        room = math.inf
        for index in near:
            point = network.points[index]
            if (point.x - x) ** 2 + (point.y - y) ** 2 < (room + point.width / 2) ** 2 or room < 0:
                distance = math.sqrt((point.x - x) ** 2 + (point.y - y) ** 2) - point.width / 2
                if distance < room:
                    nearest = point
                    room = distance
        draw = uniform(seed, tile_y, 200 + plot)
        size = uniform(seed, tile_y, 300 + plot)
        # Next to a sidewalk, things stand closer than next to a carriageway.
        room -= 0.0 if network.lanes[nearest.lane].kind == LaneKind.SIDEWALK else 2.5
        if plot < 4 and 6 < room < 20 and draw < 0.8:
            side = min((room - 1.5) * 1.41, 11 + 4 * size)
            count = _add_box(
                solids, count, x, y, nearest.z, nearest.yaw, side, 5 + 14 * size * draw, Scenery.BUILDING.value
            )
        elif plot >= 4 and 1.0 < room < 2.0:
            count = _add_box(solids, count, x, y, nearest.z, nearest.yaw, 0.25, 6.0, Scenery.POLE.value)
        elif plot >= 4 and 2.5 < room < 6 and draw < 0.6:
            count = _add_box(solids, count, x, y, nearest.z, 0.0, 0.4, 2.6, Scenery.VEGETATION.value)
            count = _add_box(
                solids, count, x, y, nearest.z + 2.6, 6 * size, 2 + size, 2 + 2 * size, Scenery.VEGETATION.value
            )
    return count


@inline
def _add_box(
    solids: np.ndarray, count: int, x: float, y: float, z: float, yaw: float, side: float, height: float, label: int
) -> int:
    solid = solids[count]
    solid.x = x
    solid.y = y
    solid.z = z
    solid.yaw = yaw
    solid.label = label
    solid.length = side
    solid.width = side
    solid.height = height
    return count + 1
