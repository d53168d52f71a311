"""The most likely paths through a lane field. All positions are in metres from the field's ego.

The thesis samples splines between entries and exits. A shortest-path search over poses finds the same optimum without
sampling, and follows bends that one spline cannot.
"""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from forethought.core.jit import inline, kernel
from forethought.worldmodel.lanes.field import ANGLES, DIRECTIONS, FIELD_CELL, FIELD_CELLS, LaneField
from forethought.worldmodel.state import STATE_METRES, to_metres

STEP = 1.2
STEERS = (0.0, 0.05, -0.05, 0.12, -0.12, 0.21, -0.21)
"""Radians in a step."""
SURE = 0.25
"""A place and direction this likely cost nothing."""
LIKELY = 0.5
UNLIKELY = 1.3
"""Costs of a step: a lane's mean is below the first, and no few steps of it are above the second."""
MISS_COST = 2.0
"""Per metre by which a path misses a point that it should pass."""
CORNER = to_metres(np.zeros(2))
NODE = np.dtype([*((name, "f8") for name in ("x", "y", "yaw", "cost", "toll")), ("parent", "i8")])


class Gate(NamedTuple):
    """Where a lane crosses the square's edge."""

    x: float
    y: float
    yaw: float


class LaneFinder:
    def __init__(self, field: LaneField) -> None:
        near = field.directions + np.roll(field.directions, 1, -1) + np.roll(field.directions, -1, -1)
        # The balanced loss makes the soft field broad. Odds restore the ridge along each lane's centre.
        sharp = field.lane / (field.lane + 4 * (1 - field.lane))
        self.likelihood = (sharp[..., None] * near).astype(np.float32)
        self.tolls = -np.log(np.clip(self.likelihood / SURE, 1e-4, 1.0))

    def gates(self, inwards: bool) -> list[Gate]:
        found: list[tuple[float, Gate]] = []
        along = np.arange(FIELD_CELLS)
        edges = (1, FIELD_CELLS - 2)
        for axis, edge in ((axis, edge) for axis in (0, 1) for edge in edges):
            inward = (np.cos(ANGLES), np.sin(ANGLES))[axis] * (1 if edge == edges[0] else -1)
            crossing = self.likelihood.take(edge, axis) * ((inward if inwards else -inward) > 0.3)
            score = crossing.max(-1)
            for cell in along[(score == ndimage.maximum_filter1d(score, 5)) & (score > SURE / 4)]:
                place = (np.array([edge, cell] if axis == 0 else [cell, edge]) + 0.5) * FIELD_CELL + CORNER
                found.append((score[cell], Gate(place[0], place[1], ANGLES[crossing[cell].argmax()])))
        return [gate for _, gate in sorted(found, reverse=True)[:16]]

    def graph(self) -> list[np.ndarray]:
        """Paths of (n, 2) from the entries to the exits that they lead to, likeliest first."""
        exits = self.gates(inwards=False)
        candidates = []
        for number, entry in enumerate(self.gates(inwards=True)):
            nodes, outside = _search(self.tolls, entry.x - CORNER[0], entry.y - CORNER[1], entry.yaw, 5.0, -1.0, -1.0)
            ends = np.flatnonzero(outside)
            for other, gate in enumerate(exits):
                miss = np.hypot(nodes["x"][ends] + CORNER[0] - gate.x, nodes["y"][ends] + CORNER[1] - gate.y)
                total = np.where((miss < 3.0) & (np.cos(nodes["yaw"][ends] - gate.yaw) > 0.7), miss, np.inf)
                total += nodes["cost"][ends]
                u_turn = math.cos(gate.yaw - entry.yaw) < -0.8 and math.dist(gate[:2], entry[:2]) < 20
                if len(ends) and total.min() < np.inf and not u_turn:
                    path = _back_from(nodes, ends[total.argmin()])
                    worst = ndimage.uniform_filter1d(path["toll"], 4).max()
                    candidates.append((path["toll"].mean(), worst, number, other, path))
        paths = []
        entered = set()
        left = set()
        for mean, worst, number, other, path in sorted(candidates, key=lambda one: one[0]):
            needed = number not in entered or other not in left
            if len(path) > 4 and mean < LIKELY * (1 + 2 * needed) and (needed or worst < UNLIKELY):
                paths.append(self._centred(_places(path)))
                entered.add(number)
                left.add(other)
        return paths

    def way(self, start: Sequence[float], points: np.ndarray) -> np.ndarray:
        """From a pose, past each of the points that lies in the square, and on towards the first that does not."""
        x = start[0] - CORNER[0]
        y = start[1] - CORNER[1]
        yaw = start[2]
        pieces = [np.array([start[:2]])]
        for goal_x, goal_y in (points - CORNER).tolist():
            inside = min(goal_x, goal_y) > 1.5 and max(goal_x, goal_y) < STATE_METRES - 1.5
            goal = (goal_x, goal_y) if inside else (-1.0, -1.0)
            nodes, outside = _search(self.tolls, x, y, yaw, math.inf, *goal)
            miss = np.hypot(nodes["x"] - goal_x, nodes["y"] - goal_y)
            if inside:
                total = nodes["cost"] + MISS_COST * miss + 1e3 * (miss > 3)
            else:
                facing = np.cos(np.arctan2(goal_y - nodes["y"], goal_x - nodes["x"]) - nodes["yaw"])
                total = nodes["cost"] + miss + 10 * (1 - facing) * (miss > 8) + 1e3 * ~outside
            path = _back_from(nodes, int(total.argmin()))
            pieces.append(_places(path)[1:])
            x, y, yaw = path[["x", "y", "yaw"]][-1].item()
            if not inside:
                break
        return self._centred(np.vstack(pieces))

    def _centred(self, path: np.ndarray) -> np.ndarray:
        """The search's steps are coarse, so each point is drawn to the field's ridge and the line is smoothed."""
        offsets = np.linspace(-1.2, 1.2, 7)
        for _ in range(3 if len(path) > 2 else 0):
            dx, dy = np.gradient(path, axis=0).T
            yaw = np.arctan2(dy, dx)
            normals = np.column_stack([-np.sin(yaw), np.cos(yaw)])
            cells = (path[:, None] + offsets[:, None] * normals[:, None] - CORNER) / FIELD_CELL - 0.5
            bins = np.broadcast_to((np.rint(yaw / ANGLES[1]) % DIRECTIONS)[:, None], cells.shape[:2])
            weights = ndimage.map_coordinates(
                self.likelihood, [*cells.transpose(2, 0, 1), bins], order=1, mode="nearest"
            )
            weights = weights**2 + 1e-3
            shift = ndimage.gaussian_filter1d(weights @ offsets / weights.sum(1), 1.5, mode="nearest")
            padded = np.pad(path + shift[:, None] * normals, ((3, 3), (0, 0)), "reflect", reflect_type="odd")
            path = ndimage.gaussian_filter1d(padded, 0.9, axis=0)[3:-3]
        return path


def _back_from(nodes: np.ndarray, last: int) -> np.ndarray:
    order = [last]
    parents = nodes["parent"]
    while parents[order[-1]] >= 0:
        order.append(parents[order[-1]])
    return nodes[order[::-1]]


def _places(path: np.ndarray) -> np.ndarray:
    return np.column_stack([path["x"], path["y"]]) + CORNER


@inline
def _bin(x: float, y: float, yaw: float) -> tuple[int, int, int]:
    last = FIELD_CELLS - 1
    direction = round(yaw / (2 * math.pi) * DIRECTIONS) % DIRECTIONS
    return min(max(int(x / FIELD_CELL), 0), last), min(max(int(y / FIELD_CELL), 0), last), direction


@kernel
def _search(
    tolls: np.ndarray, x: float, y: float, yaw: float, dearest: float, goal_x: float, goal_y: float
) -> tuple[np.ndarray, np.ndarray]:
    """The cheapest way to each pose by steps no dearer than given, and which of them have left the square.

    It gives up on ways that cost far more than the first to reach the goal or, with a negative one, the edge.
    """
    nodes = np.empty(tolls.size + 1, NODE)
    outside = np.zeros(tolls.size + 1, np.bool_)
    best = np.full(tolls.shape, np.inf, np.float32)
    settled = np.zeros(tolls.shape, np.bool_)
    queue = [(0.0, x, y, yaw, 0.0, -1)]
    count = 0
    limit = math.inf
    while queue and queue[0][0] < limit:
        cost, x, y, yaw, toll, parent = heapq.heappop(queue)
        if settled[_bin(x, y, yaw)]:
            continue
        settled[_bin(x, y, yaw)] = True
        node = nodes[count]
        node.x = x
        node.y = y
        node.yaw = yaw
        node.cost = cost
        node.toll = toll
        node.parent = parent
        outside[count] = parent >= 0 and (min(x, y) < 0.7 or max(x, y) > STATE_METRES - 0.7)
        if outside[count] if goal_x < 0 else math.hypot(x - goal_x, y - goal_y) < 3:
            limit = min(limit, cost + (45.0 if goal_x < 0 else 3 * MISS_COST))
        for steer in STEERS:
            to_x = x + STEP * math.cos(yaw + steer / 2)
            to_y = y + STEP * math.sin(yaw + steer / 2)
            there = _bin(to_x, to_y, yaw + steer)
            total = cost + 0.05 + tolls[there] + 4 * steer * steer
            if not outside[count] and tolls[there] < dearest and total < best[there]:
                best[there] = total
                heapq.heappush(queue, (total, to_x, to_y, yaw + steer, np.float64(tolls[there]), count))
        count += 1
    return nodes[:count], outside[:count]
