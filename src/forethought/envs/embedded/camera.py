"""The embedded camera. It casts rays into the lidar's scene, with a model in place of each actor's box."""

import math

import numpy as np

from forethought.core.frames import relative
from forethought.core.jit import Row, inline, kernel
from forethought.core.observation import LIDAR_RANGE, SCENERY_WORDS
from forethought.core.optics import Optics
from forethought.core.random import uniform
from forethought.envs.embedded.appearance import MAX_PARTS, PART, build_model
from forethought.envs.embedded.lidar import MISS, Sensor, ground_ranges
from forethought.envs.embedded.surfaces import Colour, Lighting, ground_colour, patterned, scenery_colour, value_noise
from forethought.envs.embedded.tiles import CELL
from forethought.envs.taxonomy import label_of
from forethought.scenarios.actors import EGO, Body, Cast

SKY = label_of("sky")
SKY_DEPTH = 1000.0
"""The depth given to a ray that hits nothing, in metres."""
SCENERY_LABELS = np.array([0, *map(label_of, SCENERY_WORDS[1:])], np.uint8)
NEAR_PLANE = 0.1
"""Nothing nearer than this many metres is drawn."""
Vector = tuple[float, float, float]
FrameBuffers = tuple[np.ndarray, np.ndarray, np.ndarray]
"""Lit colours, depths and labels, by row and column."""


class Camera:
    """One episode's renderer. It samples the lighting once, and builds an actor's model when it first comes near."""

    def __init__(self, optics: Optics, cast: Cast, seed: int) -> None:
        self.optics = optics
        self.cast = cast
        self.lighting = Lighting.sample(seed)
        self._parts = np.zeros((len(cast.actors), MAX_PARTS), PART)
        self._labels = np.zeros(len(cast.actors), np.uint8)
        self._modelled: dict[int, Body] = {}

    def render(
        self, sensor: Sensor, ground: tuple[np.ndarray, np.ndarray, bool], scenery: np.ndarray, tick: int
    ) -> dict[str, np.ndarray]:
        """The observation's `camera_rgb`, `camera_depth` (metres along the axis) and `camera_labels`.

        `ground` and `scenery` are as `cast_rays` takes them. `tick` seeds the pixels' noise.
        """
        actors = self.cast.actors
        width, height, focal, _, above = self.optics
        near = actors["present"] & (np.hypot(actors["x"] - sensor[0], actors["y"] - sensor[1]) < LIDAR_RANGE + 30)
        slots = np.flatnonzero(near & (np.arange(len(actors)) != EGO))
        for slot in slots.tolist():
            if (body := self.cast.bodies[slot]) and self._modelled.get(slot) is not body:
                parts, self._labels[slot] = build_model(body, self.lighting.seed, slot)
                self._parts[slot] = 0
                self._modelled[slot] = body
                self._parts[slot, : len(parts)] = parts
        # Each ray advances one metre along the axis, so its length is the depth.
        lefts, ups = ((size / 2 - 0.5 - np.arange(size, dtype=np.float32)) / focal + 1e-6 for size in (width, height))
        directions = np.column_stack([np.ones_like(lefts), lefts])
        ground_labels, heights, flat = ground
        ranges = ground_ranges(sensor, above, ups[::-1].copy(), directions, heights, flat)
        buffers = _ground_and_sky(sensor, lefts, ups, ranges, ground_labels, self.lighting)
        _add_scenery(buffers, sensor, focal, scenery, self.lighting)
        _add_actors(buffers, sensor, focal, actors[slots], self._parts[slots], self._labels[slots], self.lighting)
        return {
            "camera_rgb": _to_rgb(buffers, self.lighting, tick),
            "camera_depth": buffers[1],
            "camera_labels": buffers[2],
        }


@inline
def _shade(colours: np.ndarray, row: int, column: int, colour: Colour, sun_cosine: float, lighting: Lighting) -> None:
    for band in range(3):
        colours[row, column, band] = colour[band] * (
            lighting.skylight[band] + lighting.sunlight[band] * max(sun_cosine, 0.0)
        )


@kernel
def _ground_and_sky(
    sensor: Sensor, lefts: np.ndarray, ups: np.ndarray, ranges: np.ndarray, below: np.ndarray, lighting: Lighting
) -> FrameBuffers:
    shape = len(ups), len(lefts)
    colours = np.empty((*shape, 3), np.float32)
    depths = np.full(shape, SKY_DEPTH, np.float32)
    labels = np.zeros(shape, np.uint8)
    mask = len(below) - 1
    palette = lighting.palette
    cos = math.cos(sensor[2])
    sin = math.sin(sensor[2])
    for row in range(len(ups)):
        for column in range(len(lefts)):
            depth = ranges[column, len(ups) - 1 - row]
            left = lefts[column]
            if depth < MISS:
                x = sensor[0] + depth * (cos - left * sin)
                y = sensor[1] + depth * (sin + left * cos)
                label = below[math.floor(x / CELL) & mask, math.floor(y / CELL) & mask]
                _shade(colours, row, column, ground_colour(palette, label, x, y), lighting.sun[2], lighting)
                depths[row, column] = depth
                labels[row, column] = SCENERY_LABELS[label]
                continue
            # Ground beyond the lidar's range is lost in the haze, and has no label.
            labels[row, column] = SKY if ups[row] > 0 else 0
            share = min(max(ups[row], 0.0) * (3 + 4 * value_noise(6 * (sensor[2] + left), 25 * ups[row])), 1.0)
            for band in range(3):
                colours[row, column, band] = lighting.horizon[band] * (1 - share) + lighting.zenith[band] * share
    return colours, depths, labels


@inline
def _viewpoint(sensor: Sensor, box: np.void) -> tuple[Vector, float, float]:
    """The camera in a box's frame, and the cosine and sine of its heading there."""
    x, y, yaw, z, grade = sensor
    ahead, left = relative(x, y, box["x"], box["y"], box["yaw"])
    above = z + grade * relative(box["x"], box["y"], x, y, yaw)[0] - box["z"]
    return (ahead, left, above), math.cos(yaw - box["yaw"]), math.sin(yaw - box["yaw"])


@inline
def _pixel_bounds(
    shape: tuple[int, int], focal: float, eye: Vector, cos: float, sin: float, half: Vector
) -> tuple[int, int, int, int]:
    """The first and last rows and columns in which a box around the origin can appear."""
    top = math.inf
    bottom = -math.inf
    first = math.inf
    last = -math.inf
    nearest = math.inf
    furthest = -math.inf
    for corner in range(8):
        x = half[0] * (1 - 2 * (corner & 1)) - eye[0]
        y = half[1] * (1 - (corner & 2)) - eye[1]
        ahead = x * cos + y * sin
        left = y * cos - x * sin
        up = half[2] * (1 - (corner & 4) // 2) - eye[2]
        scale = focal / max(ahead, 1e-3)
        top = min(top, -up * scale)
        bottom = max(bottom, -up * scale)
        first = min(first, -left * scale)
        last = max(last, -left * scale)
        nearest = min(nearest, ahead)
        furthest = max(furthest, ahead)
    if furthest < NEAR_PLANE:
        return 0, 0, 0, 0
    rows, columns = shape
    if nearest < NEAR_PLANE:
        return 0, rows, 0, columns
    return (
        max(int(rows / 2 + top), 0),
        min(int(rows / 2 + bottom) + 1, rows),
        max(int(columns / 2 + first), 0),
        min(int(columns / 2 + last) + 1, columns),
    )


@inline
def _intersect(eye: Vector, ray: Vector, half: Vector, rounded: Vector) -> tuple[float, Vector]:
    """The depth at which a ray enters a box that is round along some axes, and the surface's normal there."""
    enters = -math.inf
    leaves = math.inf
    face = -1
    # Along the round axes, the ray meets a unit sphere where a t^2 + 2 b t + c = 0.
    a = 0.0
    b = 0.0
    c = -1.0
    for axis in range(3):
        start = eye[axis] / half[axis]
        step = ray[axis] / half[axis]
        if rounded[axis]:
            a = a + step * step
            b = b + start * step
            c = c + start * start
        else:
            middle = -start / step
            reach = abs(1 / step)
            face = axis if middle - reach > enters else face
            enters = max(enters, middle - reach)
            leaves = min(leaves, middle + reach)
    if a:
        if b * b < a * c:
            return math.inf, ray
        root = math.sqrt(b * b - a * c)
        face = -1 if (-b - root) / a > enters else face
        enters = max(enters, (-b - root) / a)
        leaves = min(leaves, (-b + root) / a)
    if not NEAR_PLANE < enters <= leaves:
        return math.inf, ray
    if face >= 0:
        sign = -math.copysign(1.0, ray[face])
        return enters, (sign * (face == 0), sign * (face == 1), sign * (face == 2))
    x = rounded[0] * (eye[0] + enters * ray[0]) / half[0] ** 2
    y = rounded[1] * (eye[1] + enters * ray[1]) / half[1] ** 2
    z = rounded[2] * (eye[2] + enters * ray[2]) / half[2] ** 2
    length = math.sqrt(x * x + y * y + z * z)
    return enters, (x / length, y / length, z / length)


@kernel
def _add_solid(
    buffers: FrameBuffers,
    sensor: Sensor,
    focal: float,
    box: np.void,
    part: Row,
    label: int,
    key: int,
    lighting: Lighting,
) -> None:
    """One part of an actor or, with a `key` other than 0, a piece of scenery."""
    colours, depths, labels = buffers
    palette = lighting.palette
    eye, cos, sin = _viewpoint(sensor, box)
    centre = _as_vector(part.centre)
    half = _as_vector(part.half)
    rounded = _as_vector(part.round)
    paint = _as_vector(part.colour)
    eye = (eye[0] - centre[0], eye[1] - centre[1], eye[2] - centre[2])
    rows, columns = depths.shape
    sun_x, sun_y = relative(lighting.sun[0], lighting.sun[1], 0.0, 0.0, box["yaw"])
    top, bottom, first, last = _pixel_bounds((rows, columns), focal, eye, cos, sin, half)
    for row in range(top, bottom):
        for column in range(first, last):
            left = (columns / 2 - 0.5 - column) / focal + 1e-6
            ray = cos - left * sin, sin + left * cos, (rows / 2 - 0.5 - row) / focal + 1e-6
            depth, normal = _intersect(eye, ray, half, rounded)
            if depth < depths[row, column]:
                along = eye[0] + eye[1] + depth * (ray[0] + ray[1])
                up = eye[2] + depth * ray[2] + centre[2]
                if key:
                    colour = scenery_colour(palette, box["label"], key, box["width"], along, up)
                else:
                    colour = patterned(paint, part.pattern, along, up)
                sun_cosine = normal[0] * sun_x + normal[1] * sun_y + normal[2] * lighting.sun[2]
                _shade(colours, row, column, colour, sun_cosine, lighting)
                depths[row, column] = depth
                labels[row, column] = label


@inline
def _as_vector(numbers: np.ndarray) -> Vector:
    return numbers[0], numbers[1], numbers[2]


@kernel
def _add_scenery(buffers: FrameBuffers, sensor: Sensor, focal: float, scenery: np.ndarray, lighting: Lighting) -> None:
    whole = np.zeros(1, PART)[0]
    for solid in scenery:
        ahead, left = relative(solid.x, solid.y, sensor[0], sensor[1], sensor[2])
        if ahead < LIDAR_RANGE and abs(left) - solid.length < (ahead + solid.length) * buffers[1].shape[1] / 2 / focal:
            whole.half[0] = solid.length / 2
            whole.half[1] = solid.width / 2
            whole.half[2] = solid.height / 2
            whole.centre[2] = solid.height / 2
            key = 1 + int(1e9 * uniform(lighting.seed, int(10 * solid.x), int(10 * solid.y)))
            _add_solid(buffers, sensor, focal, solid, whole, SCENERY_LABELS[solid.label], key, lighting)


@kernel
def _add_actors(
    buffers: FrameBuffers,
    sensor: Sensor,
    focal: float,
    actors: np.ndarray,
    parts: np.ndarray,
    labels: np.ndarray,
    lighting: Lighting,
) -> None:
    for number in range(len(actors)):
        for part in parts[number]:
            if part.half[0]:
                _add_solid(buffers, sensor, focal, actors[number], part, labels[number], 0, lighting)


@kernel
def _to_rgb(buffers: FrameBuffers, lighting: Lighting, tick: int) -> np.ndarray:
    """Add haze and sensor noise, and convert to bytes."""
    colours, depths, _ = buffers
    image = np.empty(colours.shape, np.uint8)
    for row in range(colours.shape[0]):
        for column in range(colours.shape[1]):
            haze = min(lighting.haze * depths[row, column], 1.0) if depths[row, column] < SKY_DEPTH else 0.0
            grain = lighting.noise * (2 * uniform(tick, row, column) - 1)
            for band in range(3):
                value = colours[row, column, band] * (1 - haze) + lighting.horizon[band] * haze + grain
                image[row, column, band] = min(max(255 * value, 0.0), 255.0)
    return image
