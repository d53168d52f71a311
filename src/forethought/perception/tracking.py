"""Following boxes from step to step. They come with no ids and no velocities."""

import math

import numpy as np

from forethought.core.frames import relative, wrap
from forethought.core.jit import inline, kernel
from forethought.core.observation import LIDAR_ABOVE_ROOF, LIDAR_RANGE, MAX_BOXES, Observation
from forethought.core.vehicle import Size

MAX_TRACKS = 2 * MAX_BOXES
MOVING = 0.4
"""In m/s. Anything slower counts as standing."""
COAST_SECONDS = 2.5
"""How long a moving track is carried on after it was last seen."""
TOP_SPEED = 45.0
"""In m/s: how fast an object that has been seen only once may be going."""
POSITION_GAIN = 0.85
"""The share of a position's error that one sighting corrects."""
VELOCITY_GAIN = 0.6
"""The share that it corrects of the speed's error, as that position implies it."""

TRACK = np.dtype(
    [
        *((name, "f8") for name in ("x", "y", "z", "yaw", "length", "width", "height", "speed", "acceleration")),
        ("unseen", "f8"),  # seconds
        ("standing", "f8"),  # seconds
        ("travelled", "f8"),
        ("top_speed", "f8"),
        ("harshness", "f8"),  # the most that it has sped up or braked, at speed
        ("id", "i4"),
        ("label", "i4"),
        ("sightings", "i4"),
        ("hazard_cue", "?"),  # set by whoever understands it: someone may come into the road near it
    ],
    align=True,
)
"""In the world's frame. Things move the way that they face, so a signed speed describes their velocity."""

NO_POINTS = np.zeros((0, 3), np.float32)


class Tracker:
    """An alpha-beta filter for each object, with greedy matching of boxes to the nearest track of their label."""

    def __init__(self, ego_size: Size) -> None:
        self._table = np.zeros(MAX_TRACKS, TRACK)
        self._count = 0
        self._next_id = 0
        self._lidar_height = ego_size[2] + LIDAR_ABOVE_ROOF
        self._time = 0.0

    def update(self, observation: Observation) -> np.ndarray:
        """The `TRACK`s after this step, hidden ones included. Valid until the next."""
        elapsed = observation.time - self._time
        self._time = observation.time
        truth = observation.arrays.get("box_truth")
        speeds = np.full(MAX_BOXES, np.nan, np.float32) if truth is None else truth[:, 0].copy()
        points = observation.arrays.get("lidar_points", NO_POINTS) if truth is None else NO_POINTS
        pose = tuple(observation.pose)
        self._count, self._next_id = _associate(
            self._table, self._count, self._next_id, pose, observation.boxes, observation.box_labels, speeds, elapsed
        )
        self._count = forget(self._table, self._count, pose, points, self._lidar_height)
        return self._table[: self._count]


@kernel
def _associate(
    tracks: np.ndarray,
    count: int,
    next_id: int,
    pose: tuple[float, ...],
    boxes: np.ndarray,
    labels: np.ndarray,
    speeds: np.ndarray,
    elapsed: float,
) -> tuple[int, int]:
    for track in tracks[:count]:
        track.x += track.speed * elapsed * math.cos(track.yaw)
        track.y += track.speed * elapsed * math.sin(track.yaw)
        track.unseen += elapsed
    cos = math.cos(pose[2])
    sin = math.sin(pose[2])
    known = count
    claimed = np.zeros(count, np.bool_)
    placed = np.zeros(len(boxes), np.bool_)
    # Close matches first, so that a newcomer cannot take the track of something that is still there.
    for strictness in (0.3, 1.0):
        for row in range(len(boxes)):
            if placed[row]:
                continue
            ahead, left, z, yaw, length, width, height = boxes[row]
            x = pose[0] + ahead * cos - left * sin
            y = pose[1] + ahead * sin + left * cos
            best = -1
            least = strictness
            for number in range(known):
                track = tracks[number]
                if claimed[number] or track.label != labels[row] or abs(track.x - x) + abs(track.y - y) > 40:
                    continue
                along, across = relative(x, y, track.x, track.y, track.yaw)
                speed_unknown = track.sightings == 1 and track.unseen < 0.6
                drift = track.unseen * (TOP_SPEED if speed_unknown else min(3.0, 1 + abs(track.speed)))
                mismatch = math.hypot(along / (1.5 + min(drift, 12.0)), across / (1.2 + min(track.unseen, 1.5)))
                if mismatch < least and math.cos(pose[2] + yaw - track.yaw) > 0.3:
                    best = number
                    least = mismatch
            if best >= 0:
                claimed[best] = True
                track = tracks[best]
                _correct(track, x, y, speeds[row])
            elif strictness == 1.0 and count < len(tracks):
                track = tracks[count]
                track.x = x
                track.y = y
                track.id = next_id
                track.label = labels[row]
                track.sightings = 1
                track.speed = 0.0 if math.isnan(speeds[row]) else speeds[row]
                track.acceleration = track.standing = track.travelled = track.top_speed = track.harshness = 0.0
                count = count + 1
                next_id = next_id + 1
            else:
                continue
            placed[row] = True
            track.unseen = 0.0
            track.z = pose[3] + z
            track.yaw = wrap(pose[2] + yaw)
            track.length = length
            track.width = width
            track.height = height
    age(tracks[:count], elapsed)
    return count, next_id


@kernel
def age(tracks: np.ndarray, elapsed: float) -> None:
    """Bring each track's history up to date, in place: time standing, metres travelled, top speed and harshness."""
    for track in tracks:
        moving = abs(track.speed) > MOVING
        track.standing = 0.0 if moving else track.standing + elapsed
        track.top_speed = max(track.top_speed, track.speed if track.sightings > 2 else 0.0)
        track.harshness = max(track.harshness, abs(track.acceleration) * (track.sightings > 4 and track.speed > 7))
        track.travelled += abs(track.speed) * elapsed if moving else 0.0


@inline
def _correct(track: np.void, x: float, y: float, true_speed: float) -> None:
    elapsed = max(track["unseen"], 1e-3)
    before = track["speed"]
    innovation = relative(x, y, track["x"], track["y"], track["yaw"])[0]
    first = track["sightings"] == 1
    track["speed"] += innovation / elapsed * (1.0 if first else VELOCITY_GAIN)
    if not math.isnan(true_speed):
        track["speed"] = true_speed
    if not first:
        track["acceleration"] += ((track["speed"] - before) / elapsed - track["acceleration"]) * min(3.5 * elapsed, 1.0)
    gain = 1.0 if first else POSITION_GAIN
    track["x"] += (x - track["x"]) * gain
    track["y"] += (y - track["y"]) * gain
    track["sightings"] += 1


@kernel
def forget(tracks: np.ndarray, count: int, pose: tuple[float, ...], points: np.ndarray, lidar_height: float) -> int:
    """Move the tracks worth keeping to the front, and return their count.

    A hidden object is kept: for a while if it moves, and if it stands, until rays pass through where it was.
    """
    kept = 0
    for number in range(count):
        track = tracks[number]
        if track.unseen > 0:
            ahead, left = relative(track.x, track.y, pose[0], pose[1], pose[2])
            distance = math.hypot(ahead, left)
            lasting = track.sightings > 2 and (abs(track.speed) <= MOVING or track.unseen < COAST_SECONDS)
            if distance > LIDAR_RANGE + 10 or not (track.unseen < 0.35 or (lasting and len(points))):
                continue
            if track.unseen >= 0.35 and _seen_through(track, ahead, left, track.z - pose[3], points, lidar_height):
                continue
        tracks[kept] = track
        kept += 1
    return kept


@kernel
def _seen_through(track: np.void, ahead: float, left: float, z: float, points: np.ndarray, lidar_height: float) -> bool:
    distance = np.float32(math.hypot(ahead, left))
    rays = 0
    cos = np.float32(ahead / distance)
    sin = np.float32(left / distance)
    half = np.float32(0.4 * min(track["length"], track["width"]))
    # Heights below the lidar. With no branch and no division, the loop is vectorised.
    eye = np.float32(lidar_height)
    low = np.float32(z + 0.02 - lidar_height)
    high = np.float32(0.9 * track["height"])
    high = high + low
    flat = points.ravel()
    for ray in range(len(points)):
        x = flat[3 * ray]
        y = flat[3 * ray + 1]
        rise = (flat[3 * ray + 2] - eye) * distance
        along = x * cos + y * sin
        across = y * cos - x * sin
        beyond = (along > distance) & (abs(across) * distance < half * along)
        rays += beyond & (low * along < rise) & (rise < high * along)
    return rays > 1
