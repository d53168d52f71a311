"""Fitting a box to an object's points. The lidar shows only its near sides, so its size is learned over time."""

import math

import numpy as np

from forethought.core.frames import relative, wrap
from forethought.core.jit import Row, inline, kernel

SMALL = 1.1
"""Metres. An object whose sides are shorter than this shows no orientation."""
LEAST_SIDE = 0.4
"""Metres: the least length and width that a track is given."""
LARGEST = (19.0, 3.4)
"""The length and width, in metres, beyond which it is no vehicle."""
LOW = 0.8
"""Metres. A small object below this height may be litter."""
TALL = 1.9
"""Metres. An object above this height is no car."""
INITIAL_SPEED_STD = 11.0
"""The standard deviation of a new object's velocity along each axis, in m/s."""
ACCELERATION_STD = 3.5
"""The filter's process noise: the standard deviation of any object's acceleration, in m/s^2."""
SHAPE = np.dtype(
    [
        *((name, "f8") for name in ("x", "y", "yaw", "east", "north")),
        ("half", "f8", 2),  # of what has been seen of it, along its two axes
        ("covariance", "f8", (2, 3)),  # for each axis: position with position, with speed, and speed with speed
        ("upright", "?"),  # points of several heights have been seen, so it is no bump in the ground
    ],
    align=True,
)
"""The Kalman filter's state for the part of an object that has been seen, in the world's frame.

`east` and `north` are its velocity along x and y, in m/s.
"""


@kernel
def start_track(
    track: Row,
    shape: Row,
    pose: tuple[float, ...],
    xs: np.ndarray,
    ys: np.ndarray,
    upright: np.ndarray,
    top: float,
) -> None:
    """Fill a `TRACK` and a `SHAPE` for a new cluster, whose points are at `xs` and `ys` in the world's frame."""
    track.sightings = 0
    track.label = 0
    track.height = top
    track.yaw = pose[2]
    shape.upright = False
    track.speed = track.acceleration = track.standing = track.travelled = track.top_speed = track.harshness = 0.0
    track.unseen = shape.east = shape.north = 0.0
    shape.yaw = _orientation(xs, ys, upright, pose[2])
    _enclose(shape, xs, ys)
    for covariance in shape.covariance:
        covariance[0] = 0.01
        covariance[1] = 0.0
        covariance[2] = INITIAL_SPEED_STD**2
    _describe(track, shape, pose)


@inline
def _axes(xs: np.ndarray, ys: np.ndarray, x: float, y: float, yaw: float) -> tuple[np.ndarray, np.ndarray]:
    cos = math.cos(yaw)
    sin = math.sin(yaw)
    return (xs - x) * cos + (ys - y) * sin, (ys - y) * cos - (xs - x) * sin


@inline
def _shift(shape: Row, axis: int, metres: float, speed: float) -> None:
    direction = shape.yaw + axis * math.pi / 2
    shape.x += metres * math.cos(direction)
    shape.y += metres * math.sin(direction)
    shape.east += speed * math.cos(direction)
    shape.north += speed * math.sin(direction)


@kernel
def _enclose(shape: Row, xs: np.ndarray, ys: np.ndarray) -> None:
    shape.x = xs[0]
    shape.y = ys[0]
    for axis, offsets in enumerate(_axes(xs, ys, shape.x, shape.y, shape.yaw)):
        _shift(shape, axis, (offsets.min() + offsets.max()) / 2, 0.0)
        shape.half[axis] = np.ptp(offsets) / 2


@kernel
def _orientation(xs: np.ndarray, ys: np.ndarray, upright: np.ndarray, usual: float) -> float:
    """Of the rectangle whose sides the points lie closest to, within an eighth of a turn from `usual`."""
    if upright.sum() > 5:
        # The arcs that the lidar draws on a roof would mislead.
        xs = xs[upright]
        ys = ys[upright]
    if math.hypot(np.ptp(xs), np.ptp(ys)) < SMALL:
        return usual
    stride = 1 + len(xs) // 48
    xs = xs[::stride] - xs[0]
    ys = ys[::stride] - ys[0]
    best = usual
    for step, steps in ((math.radians(3), 15), (math.radians(0.3), 8)):
        around = best
        least = math.inf
        for turn in range(-steps, steps + 1):
            yaw = around + turn * step
            along, across = _axes(xs, ys, 0.0, 0.0, yaw)
            back = along.min()
            front = along.max()
            right = across.min()
            left = across.max()
            mismatch = 0.1 * abs(yaw - usual)
            for point in range(len(xs)):
                mismatch += min(
                    along[point] - back, front - along[point], across[point] - right, left - across[point], 0.15
                )
            if mismatch < least:
                best = yaw
                least = mismatch
    return best


@kernel
def update_boxes(
    tracks: np.ndarray,
    shapes: np.ndarray,
    pose: tuple[float, ...],
    positions: np.ndarray,
    owners: np.ndarray,
    tops: np.ndarray,
    grounds: np.ndarray,
    upright: np.ndarray,
) -> None:
    """Correct each track and its shape, in place, by the points that `owners` gives to it.

    `positions` is (points, 2) in the world's frame. The other arrays are those of `ObstaclePoints`.
    """
    for number in range(len(tracks)):
        track = tracks[number]
        shape = shapes[number]
        own = np.flatnonzero(owners == number)
        if not len(own):
            continue
        xs = positions[own, 0]
        ys = positions[own, 1]
        before = track.speed
        yaw = _orientation(xs, ys, upright[own], shape.yaw)
        # What was seen of it under a wrong orientation says nothing of its size.
        afresh = not track.sightings or (abs(yaw - shape.yaw) > 0.15 and len(own) > 4)
        afresh |= 2 * shape.half.min() > LARGEST[1] and track.height < TALL
        if afresh or len(own) > 2:
            shape.yaw = yaw
        if afresh:
            _enclose(shape, xs, ys)
        else:
            _correct(shape, pose, xs, ys, track.height < LOW and 2 * shape.half.max() < SMALL)
        track.z = pose[3] + grounds[own].min()
        track.height = max(track.height, tops[own].max())
        track.sightings = track.sightings + 1
        shape.upright = shape.upright or upright[own].any()
        _describe(track, shape, pose)
        if track.sightings > 3 and before and track.speed:
            change = (track.speed - before) / max(track.unseen, 1e-3)
            track.acceleration += (change - track.acceleration) * min(3.0 * track.unseen, 1.0)
        track.acceleration = track.acceleration * (track.speed != 0)
        track.unseen = 0.0


@kernel
def _correct(shape: Row, pose: tuple[float, ...], xs: np.ndarray, ys: np.ndarray, is_speck: bool) -> None:
    """A side that faces the lidar tells where the object is. Ends may be hidden, so they count only if both agree."""
    offsets = _axes(xs, ys, shape.x, shape.y, shape.yaw)
    sensor = relative(pose[0], pose[1], shape.x, shape.y, shape.yaw)
    spacing = 0.03 + 0.004 * math.hypot(sensor[0], sensor[1])
    for axis in range(2):
        low = offsets[axis].min()
        high = offsets[axis].max()
        half = shape.half[axis]
        covariance = shape.covariance[axis]
        from_low = low + half
        from_high = high - half
        near = low if sensor[axis] < 0 else high
        on_side = offsets[1 - axis][np.abs(offsets[axis] - near) < 0.05]
        if is_speck:
            # The rays wander over its top, which would look like motion.
            innovation = (low + high) / 2
            noise = LEAST_SIDE
        elif (sensor[axis] < low - 0.2 or sensor[axis] > high + 0.2) and np.ptp(on_side) > 0.25:
            innovation = from_low if sensor[axis] < 0 else from_high
            noise = 0.03 + spacing / 8
        elif from_low * from_high > 0:
            innovation = from_low if abs(from_low) < abs(from_high) else from_high
            noise = spacing
        else:
            innovation = 0.0
            noise = spacing + abs(from_low - from_high) / 2
        gain = covariance[0] / (covariance[0] + noise**2)
        speed_gain = covariance[1] / (covariance[0] + noise**2)
        low = min(low - innovation, -half)
        high = max(high - innovation, half)
        _shift(shape, axis, gain * innovation + (low + high) / 2, speed_gain * innovation)
        shape.half[axis] = (high - low) / 2
        # The speed's variance comes first, as it needs the cross term from before the update.
        covariance[2] -= speed_gain * covariance[1]
        covariance[1] *= 1 - gain
        covariance[0] *= 1 - gain


@kernel
def _describe(track: Row, shape: Row, pose: tuple[float, ...]) -> None:
    """The track that a shape implies: which way it faces, and how far it goes on behind what has been seen."""
    seen = (2 * shape.half[0], 2 * shape.half[1])
    speed = math.hypot(shape.east, shape.north)
    longer = max(seen)
    shorter = min(seen)
    if longer > LARGEST[0] or shorter > LARGEST[1]:
        shape.east = shape.north = speed = 0.0
    moving = speed > (0.35 if track.travelled > 1 else 0.7) and (track.sightings > 2 or speed > 3)
    heading = math.atan2(shape.north, shape.east) if moving else track.yaw
    if longer > 2.9:
        axis = int(seen[1] > seen[0])
    elif not moving and track.travelled < 1 and shorter < 0.3 and longer > 1.3:
        axis = int(seen[1] < seen[0])
    else:
        axis = int(abs(math.sin(heading - shape.yaw)) > math.sqrt(0.5))
    length = max(seen[axis], LEAST_SIDE)
    width = max(seen[1 - axis], LEAST_SIDE)
    if track.height > 1.15 and (width > 1.3 or length > 2.9):
        length = max(length, 2.3 * min(width, 2.6))
        width = max(width, 1.75)
    yaw = shape.yaw + axis * math.pi / 2
    yaw += math.pi * (math.cos(heading - yaw) < 0)
    sensor = relative(pose[0], pose[1], shape.x, shape.y, yaw)
    ahead = (seen[axis] - length) / 2 * min(max(sensor[0] / (length / 2), -1.0), 1.0)
    left = (seen[1 - axis] - width) / 2 * min(max(sensor[1] / (width / 2), -1.0), 1.0)
    track.x = shape.x + ahead * math.cos(yaw) - left * math.sin(yaw)
    track.y = shape.y + ahead * math.sin(yaw) + left * math.cos(yaw)
    track.yaw = wrap(heading if moving and longer < SMALL else yaw)
    track.length = length
    track.width = width
    along = shape.east * math.cos(track.yaw) + shape.north * math.sin(track.yaw)
    track.speed = along if moving and along > 0.3 else 0.0
