"""A spinning semantic lidar: every ray stops at the first box or ground that it meets."""

import math

import numpy as np

from forethought.core.frames import relative, wrap
from forethought.core.jit import inline, kernel
from forethought.core.observation import LIDAR_RANGE
from forethought.envs.embedded.tiles import CELL, CELLS_PER_HEIGHT
from forethought.scenarios.actors import EGO

GROUND = -1
"""The owner of a ray that hit no box."""
MISS = np.float32(LIDAR_RANGE)
"""The range of a ray that hit nothing."""

Sensor = tuple[float, float, float, float, float]
"""x, y, yaw and z of the lidar, and the grade that the ego stands on."""


@kernel
def cast_rays(
    sensor: Sensor,
    height: float,
    slopes: np.ndarray,
    directions: np.ndarray,
    ground: tuple[np.ndarray, np.ndarray, bool],
    scenery: np.ndarray,
    actors: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A `Scan`. `slopes` are the channels' ascending tangents, and `directions` each column's cosine and sine."""
    labels_below, heights, flat = ground
    columns = len(directions)
    channels = len(slopes)
    ranges = ground_ranges(sensor, height, slopes, directions, heights, flat)
    # What each ray hit: the slot of an actor (0 for scenery) times 256, plus its label.
    owners = np.full((columns, channels), GROUND, np.int32)
    for slot in range(EGO + 1, len(actors)):
        if actors[slot].present:
            _hit_box(sensor, slopes, directions, actors[slot], slot << 8 | actors[slot].label, ranges, owners)
    for solid in scenery:
        _hit_box(sensor, slopes, directions, solid, solid.label, ranges, owners)

    points = np.empty((columns * channels, 3), np.float32)
    labels = np.empty(columns * channels, np.uint8)
    hit = np.zeros(len(actors), np.bool_)
    size = len(labels_below)
    # Kept positive and small, so that float32 is exact enough and truncation is a floor.
    cell_x = np.float32(sensor[0] / CELL % size + size)
    cell_y = np.float32(sensor[1] / CELL % size + size)
    cos_yaw = math.cos(sensor[2])
    sin_yaw = math.sin(sensor[2])
    below = labels_below.ravel()
    mask = np.uint32(size - 1)
    for column in range(columns):
        cos = directions[column, 0]
        sin = directions[column, 1]
        east = np.float32((cos * cos_yaw - sin * sin_yaw) / CELL)
        north = np.float32((cos * sin_yaw + sin * cos_yaw) / CELL)
        for channel in range(channels):
            ray = np.uint64(column * channels + channel)
            distance = ranges[column, channel]
            owner = owners[column, channel]
            if distance >= MISS:
                points[ray, 0] = points[ray, 1] = points[ray, 2] = labels[ray] = 0
                continue
            points[ray, 0] = distance * cos
            points[ray, 1] = distance * sin
            points[ray, 2] = np.float32(height) + distance * slopes[channel]
            if owner == GROUND:
                across = np.uint32(cell_x + distance * east) & mask
                up = np.uint32(cell_y + distance * north) & mask
                labels[ray] = below[np.uint64(across) * np.uint64(size) + np.uint64(up)]
            else:
                labels[ray] = owner & 255
                hit[np.uint32(owner >> 8)] = True
    hit[EGO] = False
    return points, labels, hit


@kernel
def ground_ranges(
    sensor: Sensor, height: float, slopes: np.ndarray, directions: np.ndarray, heights: np.ndarray, flat: bool
) -> np.ndarray:
    """Horizontal ranges, with a column's channels side by side so that the inner loops are vectorised."""
    ranges = np.empty((len(directions), len(slopes)), np.float32)
    if flat:
        level = np.where(slopes < 0, np.minimum(np.float32(-height) / slopes, MISS), MISS)
        for column in range(len(directions)):
            for channel in range(len(slopes)):
                ranges[column, channel] = level[channel]
    else:
        _march(sensor, height, slopes, directions, heights, ranges)
    return ranges


@inline
def _march(
    sensor: Sensor, height: float, slopes: np.ndarray, directions: np.ndarray, heights: np.ndarray, ranges: np.ndarray
) -> None:
    """Walk outwards over uneven ground. Each channel lands where the ground first rises to meet it."""
    x, y, yaw, z, grade = sensor
    size = len(heights)
    step = CELL * CELLS_PER_HEIGHT
    cos_yaw = math.cos(yaw)
    sin_yaw = math.sin(yaw)
    cell_x = x / step % size + size
    cell_y = y / step % size + size
    for column in range(len(directions)):
        cos = directions[column, 0]
        sin = directions[column, 1]
        east = (cos * cos_yaw - sin * sin_yaw) / step
        north = (cos * sin_yaw + sin * cos_yaw) / step
        channel = 0
        near = 0.0
        near_rise = -height
        while near < LIDAR_RANGE:
            far = min(near * 1.2 + 4.0, LIDAR_RANGE)
            ground_z = heights[int(cell_x + far * east) & (size - 1), int(cell_y + far * north) & (size - 1)]
            rise = ground_z - z - grade * cos * far
            while channel < len(slopes) and slopes[channel] * far <= rise:
                above = slopes[channel] * near - near_rise
                ranges[column, channel] = near + (far - near) * above / (above + rise - slopes[channel] * far)
                channel += 1
            near = far
            near_rise = rise
        ranges[column, channel:] = MISS


@inline
def _hit_box(
    sensor: Sensor,
    slopes: np.ndarray,
    directions: np.ndarray,
    box: np.void,
    owner: int,
    ranges: np.ndarray,
    owners: np.ndarray,
) -> None:
    """Shorten the rays that meet a box first, by the slab method. Only the columns that it spans are tried."""
    x, y, yaw, z, grade = sensor
    half_length = box["length"] / 2
    half_width = box["width"] / 2
    if (box["x"] - x) ** 2 + (box["y"] - y) ** 2 > (LIDAR_RANGE + half_length + half_width) ** 2:
        return
    from_x, from_y = relative(x, y, box["x"], box["y"], box["yaw"])
    turn = yaw - box["yaw"]
    bearing = math.atan2(-from_y, -from_x)
    first = math.inf
    last = -math.inf
    for along, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        angle = wrap(math.atan2(across * half_width - from_y, along * half_length - from_x) - bearing)
        first = min(first, angle)
        last = max(last, angle)
    columns = len(directions)
    per_radian = columns / (2 * math.pi)
    cos_turn = math.cos(turn)
    sin_turn = math.sin(turn)
    bottom = np.float32(box["z"] - z - grade * relative(box["x"], box["y"], x, y, yaw)[0])
    top = np.float32(bottom + box["height"])
    first_column = math.ceil((bearing - turn + first) * per_radian)
    last_column = math.floor((bearing - turn + last) * per_radian)
    for unwrapped in range(first_column, last_column + 1):
        column = unwrapped % columns
        dx = directions[column, 0] * cos_turn - directions[column, 1] * sin_turn
        dy = directions[column, 0] * sin_turn + directions[column, 1] * cos_turn
        a = (-half_length - from_x) / dx
        b = (half_length - from_x) / dx
        c = (-half_width - from_y) / dy
        d = (half_width - from_y) / dy
        enters = np.float32(max(min(a, b), min(c, d), 0.01))
        leaves = np.float32(min(max(a, b), max(c, d)))
        for channel in range(len(slopes)):
            low = bottom / slopes[channel]
            high = top / slopes[channel]
            distance = max(enters, min(low, high))
            old = ranges[column, channel]
            hits = (distance <= min(leaves, max(low, high))) & (distance < old)
            ranges[column, channel] = distance if hits else old
            owners[column, channel] = owner if hits else owners[column, channel]
