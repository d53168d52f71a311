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
"""Metres that the search moves at a time."""
STEERS = (0.0, 0.05, -0.05, 0.12, -0.12, 0.21, -0.21)
"""Radians in a step."""
SURE = 0.25
"""A place and direction this likely cost nothing."""
LIKELY = 0.5
"""In nats: a lane's mean step cost is below this."""
UNLIKELY = 1.3
"""In nats: no few steps of a lane cost more than this on average."""
MISS_COST = 2.0
"""Per metre by which a path misses a point that it should pass."""
CORNER = to_metres(np.zeros(2))
"""The square's rear right corner, in metres from the ego. The search measures from there."""
NODE = np.dtype([*((name, "f8") for name in ("x", "y", "yaw", "cost", "step_cost")), ("parent", "i8")])
"""A pose that the search has reached. `cost` is that of the whole path to it, and `parent` is -1 at the start."""


class Gate(NamedTuple):
    """Where a lane crosses the square's edge."""

    x: float
    y: float
    yaw: float


class LaneFinder:
    """Searches a field for paths. A step costs the negative log likelihood of its position and direction."""

    def __init__(self, field: LaneField) -> None:
        near = field.directions + np.roll(field.directions, 1, -1) + np.roll(field.directions, -1, -1)
        # The balanced loss makes the soft field broad. Odds restore the ridge along each lane's centre.
        sharp = field.lane / (field.lane + 4 * (1 - field.lane))
        self.likelihood = (sharp[..., None] * near).astype(np.float32)
        self.step_costs = -np.log(np.clip(self.likelihood / SURE, 1e-4, 1.0))

    def gates(self, inwards: bool) -> list[Gate]:
        """Where lanes enter the square or, if not `inwards`, leave it: the likeliest 16 at most."""
        found: list[tuple[float, Gate]] = []
        along = np.arange(FIELD_CELLS)
        edges = (1, FIELD_CELLS - 2)
        for axis, edge in ((axis, edge) for axis in (0, 1) for edge in edges):
            inward = (np.cos(ANGLES), np.sin(ANGLES))[axis] * (1 if edge == edges[0] else -1)
            crossing = self.likelihood.take(edge, axis) * ((inward if inwards else -inward) > 0.3)
            score = crossing.max(-1)
            for cell in along[(score == ndimage.maximum_filter1d(score, 5)) & (score > SURE / 4)]:
                position = (np.array([edge, cell] if axis == 0 else [cell, edge]) + 0.5) * FIELD_CELL + CORNER
                found.append((score[cell], Gate(position[0], position[1], ANGLES[crossing[cell].argmax()])))
        return [gate for _, gate in sorted(found, reverse=True)[:16]]

    def graph(self) -> list[np.ndarray]:
        """Paths of (n, 2) from the entries to the exits that they lead to, likeliest first."""
        exits = self.gates(inwards=False)
        candidates = []
        for number, entry in enumerate(self.gates(inwards=True)):
            nodes, outside = _search(
                self.step_costs, entry.x - CORNER[0], entry.y - CORNER[1], entry.yaw, 5.0, -1.0, -1.0
            )
            ends = np.flatnonzero(outside)
            for other, gate in enumerate(exits):
                miss = np.hypot(nodes["x"][ends] + CORNER[0] - gate.x, nodes["y"][ends] + CORNER[1] - gate.y)
                total = np.where((miss < 3.0) & (np.cos(nodes["yaw"][ends] - gate.yaw) > 0.7), miss, np.inf)
                total += nodes["cost"][ends]
                u_turn = math.cos(gate.yaw - entry.yaw) < -0.8 and math.dist(gate[:2], entry[:2]) < 20
                if len(ends) and total.min() < np.inf and not u_turn:
                    path = _backtrack(nodes, ends[total.argmin()])
                    worst = ndimage.uniform_filter1d(path["step_cost"], 4).max()
                    candidates.append((path["step_cost"].mean(), worst, number, other, path))
        paths = []
        entered = set()
        left = set()
        for mean, worst, number, other, path in sorted(candidates, key=lambda one: one[0]):
            needed = number not in entered or other not in left
            if len(path) > 4 and mean < LIKELY * (1 + 2 * needed) and (needed or worst < UNLIKELY):
                paths.append(self._centred(_positions(path)))
                entered.add(number)
                left.add(other)
        return paths

    def way(self, start: Sequence[float], points: np.ndarray) -> np.ndarray:
        """From a pose, past each of the points that lies in the square, and on towards the first that does not."""
        x = start[0] - CORNER[0]
        y = start[1] - CORNER[1]
        yaw = start[2]
        legs = [np.array([start[:2]])]
        for goal_x, goal_y in (points - CORNER).tolist():
            inside = min(goal_x, goal_y) > 1.5 and max(goal_x, goal_y) < STATE_METRES - 1.5
            goal = (goal_x, goal_y) if inside else (-1.0, -1.0)
            nodes, outside = _search(self.step_costs, x, y, yaw, math.inf, *goal)
            miss = np.hypot(nodes["x"] - goal_x, nodes["y"] - goal_y)
            if inside:
                total = nodes["cost"] + MISS_COST * miss + 1e3 * (miss > 3)
            else:
                facing = np.cos(np.arctan2(goal_y - nodes["y"], goal_x - nodes["x"]) - nodes["yaw"])
                total = nodes["cost"] + miss + 10 * (1 - facing) * (miss > 8) + 1e3 * ~outside
            path = _backtrack(nodes, int(total.argmin()))
            legs.append(_positions(path)[1:])
            x, y, yaw = path[["x", "y", "yaw"]][-1].item()
            if not inside:
                break
        return self._centred(np.vstack(legs))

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


def _backtrack(nodes: np.ndarray, last: int) -> np.ndarray:
    order = [last]
    parents = nodes["parent"]
    while parents[order[-1]] >= 0:
        order.append(parents[order[-1]])
    return nodes[order[::-1]]


def _positions(path: np.ndarray) -> np.ndarray:
    return np.column_stack([path["x"], path["y"]]) + CORNER


@inline
def _bin(x: float, y: float, yaw: float) -> tuple[int, int, int]:
    last = FIELD_CELLS - 1
    direction = round(yaw / (2 * math.pi) * DIRECTIONS) % DIRECTIONS
    return min(max(int(x / FIELD_CELL), 0), last), min(max(int(y / FIELD_CELL), 0), last), direction


@kernel
def _search(
    step_costs: np.ndarray, x: float, y: float, yaw: float, max_step_cost: float, goal_x: float, goal_y: float
) -> tuple[np.ndarray, np.ndarray]:
    """The cheapest path to each pose by steps that cost less than the limit, and which of them have left the square.

    It gives up on paths that cost far more than the first to reach the goal or, with a negative one, the edge.
    """
    nodes = np.empty(step_costs.size + 1, NODE)
    outside = np.zeros(step_costs.size + 1, np.bool_)
    best = np.full(step_costs.shape, np.inf, np.float32)
    settled = np.zeros(step_costs.shape, np.bool_)
    queue = [(0.0, x, y, yaw, 0.0, -1)]
    count = 0
    limit = math.inf
    while queue and queue[0][0] < limit:
        cost, x, y, yaw, step_cost, parent = heapq.heappop(queue)
        if settled[_bin(x, y, yaw)]:
            continue
        settled[_bin(x, y, yaw)] = True
        node = nodes[count]
        node.x = x
        node.y = y
        node.yaw = yaw
        node.cost = cost
        node.step_cost = step_cost
        node.parent = parent
        outside[count] = parent >= 0 and (min(x, y) < 0.7 or max(x, y) > STATE_METRES - 0.7)
        if outside[count] if goal_x < 0 else math.hypot(x - goal_x, y - goal_y) < 3:
            limit = min(limit, cost + (45.0 if goal_x < 0 else 3 * MISS_COST))
        for steer in STEERS:
            to_x = x + STEP * math.cos(yaw + steer / 2)
            to_y = y + STEP * math.sin(yaw + steer / 2)
            there = _bin(to_x, to_y, yaw + steer)
            total = cost + 0.05 + step_costs[there] + 4 * steer * steer
            if not outside[count] and step_costs[there] < max_step_cost and total < best[there]:
                best[there] = total
                heapq.heappush(queue, (total, to_x, to_y, yaw + steer, np.float64(step_costs[there]), count))
        count += 1
    return nodes[:count], outside[:count]
