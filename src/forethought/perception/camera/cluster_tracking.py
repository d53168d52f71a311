"""Following clusters from scan to scan: which points belong to which object."""

import math

import numpy as np

from forethought.core.frames import Pose, relative
from forethought.core.jit import Row, inline, kernel
from forethought.perception.camera.box_fitting import ACCELERATION_STD, LARGEST, SHAPE, start_track, update_boxes
from forethought.perception.camera.clusters import ObstaclePoints
from forethought.perception.tracking import TRACK, age, forget

MAX_OBJECTS = 512


class ClusterTracker:
    """Each object has a `TRACK`, the `SHAPE` that it is filtered in, and a row of `evidence` that the caller fills."""

    def __init__(self, evidence_columns: int, lidar_height: float) -> None:
        self._tracks = np.zeros(MAX_OBJECTS, TRACK)
        self._shapes = np.zeros(MAX_OBJECTS, SHAPE)
        self._evidence = np.zeros((MAX_OBJECTS, evidence_columns))
        self._count = 0
        self._next_id = 0
        self._time = 0.0
        self._lidar_height = lidar_height

    @property
    def tracks(self) -> np.ndarray:
        return self._tracks[: self._count]

    @property
    def shapes(self) -> np.ndarray:
        return self._shapes[: self._count]

    @property
    def evidence(self) -> np.ndarray:
        return self._evidence[: self._count]

    def update(self, obstacles: ObstaclePoints, points: np.ndarray, pose: Pose, time: float) -> np.ndarray:
        """Take in a scan, and return for each of the `obstacles` its row in `tracks`, or -1.

        `points` is the whole scan, in the ego's frame. Its rays show where a hidden object no longer is.
        """
        elapsed = time - self._time
        self._time = time
        known = self._count
        positions = pose.to_world(obstacles.positions)
        clusters = obstacles.clusters()
        owners, count = _assign(
            self._tracks,
            self._shapes,
            known,
            tuple(pose),
            positions,
            clusters,
            obstacles.top,
            obstacles.upright,
            elapsed,
        )
        self._tracks["id"][known:count] = self._next_id + np.arange(count - known)
        self._next_id = self._next_id + count - known
        self._evidence[known:count] = 0
        update_boxes(
            self._tracks[:count],
            self._shapes,
            tuple(pose),
            positions,
            owners,
            obstacles.top,
            obstacles.ground,
            obstacles.upright,
        )
        age(self._tracks[:count], elapsed)
        ids = self._tracks["id"][:count].copy()
        survivors = self._tracks[:count][_distinct(self._tracks[:count])]
        survivors = survivors[: forget(survivors, len(survivors), tuple(pose), points, self._lidar_height)]
        kept = np.isin(ids, survivors["id"])
        self._count = int(kept.sum())
        for table in (self._tracks, self._shapes, self._evidence):
            table[: self._count] = table[:count][kept]
        new_rows = np.where(kept, np.cumsum(kept) - 1, -1)
        # An owner of -1 reads the appended entry, and so stays -1.
        return np.append(new_rows, -1)[owners]


@inline
def _outside(track: Row, x: float, y: float) -> float:
    along, across = relative(x, y, track.x, track.y, track.yaw)
    return math.hypot(max(abs(along) - track.length / 2, 0.0), max(abs(across) - track.width / 2, 0.0))


@kernel
def _assign(
    tracks: np.ndarray,
    shapes: np.ndarray,
    count: int,
    pose: tuple[float, ...],
    positions: np.ndarray,
    clusters: np.ndarray,
    tops: np.ndarray,
    upright: np.ndarray,
    elapsed: float,
) -> tuple[np.ndarray, int]:
    """Predict the objects, then share each cluster among those that it touches. One that touches none is new."""
    margins = np.full(len(tracks), 0.4)
    known = count
    for number in range(count):
        track = tracks[number]
        shape = shapes[number]
        track.x = track.x + shape.east * elapsed
        track.y = track.y + shape.north * elapsed
        shape.x = shape.x + shape.east * elapsed
        shape.y = shape.y + shape.north * elapsed
        track.unseen += elapsed
        speed_variance = (ACCELERATION_STD * elapsed) ** 2
        for covariance in shape.covariance:
            covariance[0] += elapsed * (2 * covariance[1] + elapsed * covariance[2]) + speed_variance * elapsed**2 / 4
            covariance[1] += elapsed * covariance[2] + speed_variance * elapsed / 2
            covariance[2] += speed_variance
        standing = track.sightings > 3 and track.speed == 0
        margins[number] = 0.2 + min(2.5 * math.sqrt(shape.covariance[:, 0].max()), 0.2 if standing else 3.3)
    owners = np.full(len(positions), -1)
    order = np.argsort(clusters, kind="mergesort")
    ends = np.cumsum(np.bincount(clusters))
    for cluster in range(len(ends)):
        members = order[(ends[cluster - 1] if cluster else 0) : ends[cluster]]
        xs = positions[members, 0]
        ys = positions[members, 1]
        gaps = np.full(count, math.inf)
        span = np.ptp(xs) + np.ptp(ys) + 4
        for number in range(count):
            track = tracks[number]
            if math.hypot(track.x - xs[0], track.y - ys[0]) < span + track.length:
                for point in range(len(members)):
                    gaps[number] = min(gaps[number], _outside(track, xs[point], ys[point]))
        claimants = np.flatnonzero(gaps < 0.15)
        if not len(claimants) and count and (gaps / margins[:count]).min() < 1:
            claimants = np.array([np.argmin(gaps / margins[:count])])
        if not len(claimants) and count < len(tracks):
            start_track(tracks[count], shapes[count], pose, xs, ys, upright[members], tops[members].max())
            claimants = np.array([count])
            count = count + 1
        for point in members:
            least = math.inf
            for claimant in claimants:
                # Older objects come first, so that a fragment of one does not keep its own points.
                gap = _outside(tracks[claimant], positions[point, 0], positions[point, 1]) + 0.3 * (claimant >= known)
                if gap < least - 0.1:
                    owners[point] = claimant
                    least = gap
    return owners, count


@kernel
def _distinct(tracks: np.ndarray) -> np.ndarray:
    """False for one whose middle lies in a larger one: it was a part of it."""
    distinct = np.ones(len(tracks), np.bool_)
    for number in range(len(tracks)):
        part = tracks[number]
        for whole in tracks:
            larger = (whole.length * whole.width, -whole.id) > (part.length * part.width, -part.id)
            near = abs(whole.x - part.x) < whole.length and whole.unseen == 0 and whole.width < LARGEST[1]
            if larger and near and _outside(whole, part.x, part.y) < 0.05:
                distinct[number] = False
    return distinct
