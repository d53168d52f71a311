"""Driving with no map: the course is laid, a few seconds at a time, along the lanes that the agent infers."""

import numpy as np
from scipy.spatial import KDTree

from forethought.control.course import SIDE_NAMES, Course
from forethought.control.ego import Ego
from forethought.core.frames import Pose
from forethought.core.path import X, Y, Z, arc_lengths
from forethought.maps.sketch import LANE_WIDTH, sketch
from forethought.worldmodel.lanes.graph import LaneFinder
from forethought.worldmodel.sampling import WorldSamples

TOP_SPEED = 10.0
"""In m/s: slow enough to take a turn that first shows at the square's edge."""
KEPT_METRES = 3.0
"""Of the old course ahead of the ego, so that the wheel does not jerk."""
BLEND_POINTS = 5
"""Of the new course, over which it is eased onto the old one's end."""
SIDEWAYS = np.arange(0.0, 9.0, 0.2)
"""Metres from the course at which a kerb is looked for."""


class MaplessRouter:
    """`route_points` are the task's, if it has any."""

    def __init__(self, route_points: np.ndarray | None) -> None:
        self._points = np.zeros((0, 2)) if route_points is None else route_points
        self._has_laid = False

    def update_route(self, ego: Ego, samples: WorldSamples) -> Ego:
        """The ego on a course through the lanes of these worlds."""
        origin = samples.observed.pose
        finder = LaneFinder(samples.lanes)
        start = origin
        behind = np.zeros((0, 3))
        if self._has_laid:
            path = ego.course.path
            kept = path.table[: path.index(ego.station + KEPT_METRES) + 1]
            start = Pose(*kept[-1, :3])
            behind = kept[:-1][:, [X, Y, Z]]
        local_start = [*origin.to_local(np.array(start[:2])), start.yaw - origin.yaw]
        way = origin.to_world(finder.way(local_start, origin.to_local(self._goals(start))))
        way[:BLEND_POINTS] += np.outer(np.linspace(1, 0, BLEND_POINTS)[: len(way)], start[:2] - way[0])
        way = way if len(way) > 2 else start.to_world(np.array([[0.0, 0.0], [5.0, 0.0]]))

        lanes = _without_shared_beginnings([origin.to_world(lane) for lane in finder.graph()])
        own, *others = (np.column_stack([line, np.full(len(line), origin.z)]) for line in [way, *lanes])
        limit = min(ego.observation.speed_limit or TOP_SPEED, TOP_SPEED)
        ego = ego.following(sketch([np.vstack([behind, own]), *others], limit), continuing=self._has_laid)
        self._has_laid = True
        _fill_in_kerbs(ego.course, ego.station, samples)
        return ego

    def _goals(self, start: Pose) -> np.ndarray:
        """The route's points that are still to come, and one far beyond."""
        while len(self._points):
            ahead, left = start.to_local(self._points[0])
            if ahead > 5.0 or np.hypot(ahead, left) > 20:
                break
            self._points = self._points[1:]
        coming = np.vstack([start.to_world(np.array([[-1.0, 0.0], [0.0, 0.0]])), self._points[:6]])
        onward = coming[-1] - coming[-2]
        return np.vstack([coming[2:], coming[-1] + 80 * onward / np.linalg.norm(onward)])


def _fill_in_kerbs(new_course: Course, station: float, samples: WorldSamples) -> None:
    """The road reaches as far to each side as it does in every sampled world."""
    rows = slice(new_course.path.index(station - 10), None)
    for side, name in SIDE_NAMES.items():
        paved = np.logical_and.accumulate(samples.beside(new_course.path, rows, side * SIDEWAYS) == 1, axis=1)
        edge = side * np.maximum(paved.sum(1) * SIDEWAYS[1], LANE_WIDTH / 2)
        new_course.road[f"paved_{name}"][rows] = edge
        new_course.road[f"kerb_{name}"][rows] = edge


def _without_shared_beginnings(lanes: list[np.ndarray]) -> list[np.ndarray]:
    """Where lanes share a beginning, only the straightest keeps it, so a vehicle there is expected to go straight."""
    kept: list[np.ndarray] = []
    for lane in sorted(lanes, key=lambda lane: arc_lengths(lane)[-1] - np.linalg.norm(lane[-1] - lane[0])):
        apart = KDTree(np.vstack([np.zeros((0, 2)), *kept])).query(lane)[0] > 1.0
        if len(rest := lane[apart.argmax() :]) > 3 and apart.any():
            kept.append(rest)
    return kept
