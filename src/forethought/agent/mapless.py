"""Driving with no map: the course is laid, a few seconds at a time, along the lanes that the agent infers."""

import numpy as np
from scipy.spatial import KDTree

from forethought.control.course import KERB_LEFT, KERB_RIGHT, PAVED_LEFT, PAVED_RIGHT
from forethought.control.pilot import Pilot
from forethought.core.frames import Pose
from forethought.core.path import X, Y, Z, arc_lengths
from forethought.maps.sketch import LANE_WIDTH, sketch
from forethought.worldmodel.lanes.graph import LaneFinder
from forethought.worldmodel.sampling import WorldSamples

TOP_SPEED = 10.0
"""Slow enough to take a turn that first shows at the square's edge."""
KEPT_METRES = 3.0
"""Of the old course ahead of the ego, so that the wheel does not jerk."""
BLEND_POINTS = 5
SIDEWAYS = np.arange(0.0, 9.0, 0.2)


class MaplessRouter:
    def __init__(self, pilot: Pilot) -> None:
        self.pilot = pilot
        self._laid = False
        self._points = np.zeros((0, 2)) if pilot.task.route_points is None else pilot.task.route_points
        self.lanes: list[np.ndarray] = []
        """The lane graph last found, in the world's frame."""

    def update_route(self, samples: WorldSamples) -> None:
        pilot = self.pilot
        ego = samples.observed.pose
        finder = LaneFinder(samples.lanes)
        path = pilot.course.path
        if self._laid:
            kept = path.table[: path.index(pilot.station + KEPT_METRES) + 1]
            start = Pose(*kept[-1, :3])
            behind = kept[:-1][:, [X, Y, Z]]
        else:
            start = ego
            behind = np.zeros((0, 3))
        way = ego.to_world(
            finder.way([*ego.to_local(np.array(start[:2])), start.yaw - ego.yaw], ego.to_local(self._goals(start)))
        )
        way[:BLEND_POINTS] += np.outer(np.linspace(1, 0, BLEND_POINTS)[: len(way)], start[:2] - way[0])
        way = way if len(way) > 2 else start.to_world(np.array([[0.0, 0.0], [5.0, 0.0]]))
        self.lanes = [ego.to_world(lane) for lane in finder.graph()]
        own, *others = (np.column_stack([line, np.full(len(line), ego.z)]) for line in [way, *_once(self.lanes)])
        limit = min(pilot.observation.speed_limit or TOP_SPEED, TOP_SPEED)
        pilot.follow(sketch([np.vstack([behind, own]), *others], limit), continuing=self._laid)
        self._laid = True
        self._find_kerbs(samples)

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

    def _find_kerbs(self, samples: WorldSamples) -> None:
        """The road reaches as far to each side as it does in every sampled world."""
        course = self.pilot.course
        rows = slice(course.path.index(self.pilot.station - 10), None)
        for side, columns in ((1, [PAVED_LEFT, KERB_LEFT]), (-1, [PAVED_RIGHT, KERB_RIGHT])):
            paved = np.logical_and.accumulate(samples.beside(course.path, rows, side * SIDEWAYS) == 1, axis=1)
            course.road[rows, columns] = side * np.maximum(paved.sum(1) * SIDEWAYS[1], LANE_WIDTH / 2)[:, None]


def _once(lanes: list[np.ndarray]) -> list[np.ndarray]:
    """Where lanes share a beginning, only the straightest keeps it, so a vehicle there is expected to go straight."""
    kept: list[np.ndarray] = []
    for lane in sorted(lanes, key=lambda lane: arc_lengths(lane)[-1] - np.linalg.norm(lane[-1] - lane[0])):
        apart = KDTree(np.vstack([np.zeros((0, 2)), *kept])).query(lane)[0] > 1.0
        if len(rest := lane[apart.argmax() :]) > 3 and apart.any():
            kept.append(rest)
    return kept
