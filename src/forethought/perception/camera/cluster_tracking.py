"""Following clusters from scan to scan: which spots belong to which thing."""

import math

import numpy as np

from forethought.core.frames import Pose, relative
from forethought.core.jit import Row, inline, kernel
from forethought.perception.camera.box_fitting import JERKINESS, LARGEST, SHAPE, begin, measure
from forethought.perception.camera.clusters import ObstaclePoints
from forethought.perception.tracking import TRACK, age, forget

MAX_THINGS = 512


class ClusterTracker:
    """Each has a `TRACK`, the `SHAPE` that it is filtered in, and a row of `evidence` that the caller fills."""

    def __init__(self, evidence_columns: int, lidar_height: float) -> None:
        self._tracks = np.zeros(MAX_THINGS, TRACK)
        self._shapes = np.zeros(MAX_THINGS, SHAPE)
        self._evidence = np.zeros((MAX_THINGS, evidence_columns))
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

    def update(self, spots: ObstaclePoints, points: np.ndarray, pose: Pose, time: float) -> np.ndarray:
        """Returns each spot's thing, or -1."""
        elapsed = time - self._time
        self._time = time
        known = self._count
        places = pose.to_world(spots.places)
        clusters = spots.clusters()
        owners, count = _assign(
            self._tracks, self._shapes, known, tuple(pose), places, clusters, spots.top, spots.upright, elapsed
        )
        self._tracks["id"][known:count] = self._next_id + np.arange(count - known)
        self._next_id = self._next_id + count - known
        self._evidence[known:count] = 0
        measure(self._tracks[:count], self._shapes, tuple(pose), places, owners, spots.top, spots.ground, spots.upright)
        age(self._tracks[:count], elapsed)
        ids = self._tracks["id"][:count].copy()
        survivors = self._tracks[:count][_distinct(self._tracks[:count])]
        survivors = survivors[: forget(survivors, len(survivors), tuple(pose), points, self._lidar_height)]
        kept = np.isin(ids, survivors["id"])
        self._count = int(kept.sum())
        for table in (self._tracks, self._shapes, self._evidence):
            table[: self._count] = table[:count][kept]
        return np.append(np.where(kept, np.cumsum(kept) - 1, -1), -1)[owners]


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
    places: np.ndarray,
    clusters: np.ndarray,
    tops: np.ndarray,
    upright: np.ndarray,
    elapsed: float,
) -> tuple[np.ndarray, int]:
    """Move the things on, then share each cluster among those that it touches. One that touches none is a new thing."""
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
        push = (JERKINESS * elapsed) ** 2
        for doubt in shape.doubt:
            doubt[0] += elapsed * (2 * doubt[1] + elapsed * doubt[2]) + push * elapsed**2 / 4
            doubt[1] += elapsed * doubt[2] + push * elapsed / 2
            doubt[2] += push
        standing = track.sightings > 3 and track.speed == 0
        margins[number] = 0.2 + min(2.5 * math.sqrt(shape.doubt[:, 0].max()), 0.2 if standing else 3.3)
    owners = np.full(len(places), -1)
    order = np.argsort(clusters, kind="mergesort")
    ends = np.cumsum(np.bincount(clusters))
    for cluster in range(len(ends)):
        members = order[(ends[cluster - 1] if cluster else 0) : ends[cluster]]
        xs = places[members, 0]
        ys = places[members, 1]
        gaps = np.full(count, math.inf)
        span = np.ptp(xs) + np.ptp(ys) + 4
        for number in range(count):
            track = tracks[number]
            if math.hypot(track.x - xs[0], track.y - ys[0]) < span + track.length:
                for spot in range(len(members)):
                    gaps[number] = min(gaps[number], _outside(track, xs[spot], ys[spot]))
        claimants = np.flatnonzero(gaps < 0.15)
        if not len(claimants) and count and (gaps / margins[:count]).min() < 1:
            claimants = np.array([np.argmin(gaps / margins[:count])])
        if not len(claimants) and count < len(tracks):
            begin(tracks[count], shapes[count], pose, xs, ys, upright[members], tops[members].max())
            claimants = np.array([count])
            count = count + 1
        for spot in members:
            least = math.inf
            for claimant in claimants:
                # Older things come first, so that a fragment of one does not keep its own spots.
                gap = _outside(tracks[claimant], places[spot, 0], places[spot, 1]) + 0.3 * (claimant >= known)
                if gap < least - 0.1:
                    owners[spot] = claimant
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
