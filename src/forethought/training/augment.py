"""More samples from each one: other geometry, missing labels, shadows and distractors."""

import math

import numpy as np

from forethought.core.frames import Pose
from forethought.core.observation import Scenery
from forethought.worldmodel.experience import Sample
from forethought.worldmodel.state import STATE_CELLS, to_metres

MOST_WARP = 0.15
"""Of the side. Past 0.2, the warp folds over."""
CENTRES = np.stack(np.meshgrid(*[np.arange(STATE_CELLS) + 0.5] * 2, indexing="ij"), -1)
"""(cells, cells, 2): each cell's centre, in grid coordinates."""
_PLACES = to_metres(CENTRES) @ (1, 1j)
_RANGES = abs(_PLACES)
_BEARINGS = np.angle(_PLACES)


def unwarp(warped: np.ndarray, middle: float) -> np.ndarray:
    """The quadratic that keeps both edges, and shows the side's midpoint at `middle`."""
    side = STATE_CELLS
    linear = (side / 2 - middle**2 / side) / (middle * (1 - middle / side))
    return (1 - linear) / side * warped**2 + linear * warped


def reshaped(sample: Sample, rng: np.random.Generator) -> tuple[Sample, np.ndarray]:
    """Turned, shifted and warped, trajectories and all. Also returns which cells still come from the sample."""
    half = STATE_CELLS / 2
    angle = rng.uniform(-math.pi, math.pi) if rng.random() < 0.2 else rng.normal(0, 0.15)
    move = Pose(half + rng.normal(0, 5), half + rng.normal(0, 5), angle)
    middles = half + STATE_CELLS * np.clip(rng.normal(0, MOST_WARP / 4, 2), -MOST_WARP, MOST_WARP)
    unwarped = np.stack([unwarp(CENTRES[..., axis], middles[axis]) for axis in (0, 1)], -1)
    source = np.floor(move.to_world(unwarped - half)).astype(int)
    inside = ((source >= 0) & (source < STATE_CELLS)).all(-1)
    flat = source.clip(0, STATE_CELLS - 1) @ (STATE_CELLS, 1)
    past, future = (one.reshape(STATE_CELLS**2, -1).take(flat, 0) * inside[..., None] for one in sample[:2])
    ends = move.to_local(sample.trajectories.reshape(-1, 2)) + half
    ruler = np.arange(-4.0, STATE_CELLS + 5)
    ends = np.column_stack(
        [np.interp(ends[:, axis], unwarp(ruler, middles[axis]), ruler, np.nan, np.nan) for axis in (0, 1)]
    ).reshape(-1, 4)
    return Sample(past, future, ends[np.isfinite(ends).all(1)], sample.pose), inside


def mirrored(sample: Sample) -> Sample:
    """For scenery only: a mirrored trajectory would keep to the wrong side."""
    return Sample(sample.past[:, ::-1].copy(), sample.future[:, ::-1].copy(), sample.trajectories[:0], sample.pose)


def drop_labels(sample: Sample, rng: np.random.Generator) -> None:
    """CARLA's lidar often reports a marking as road, and gives some ground no label."""
    if rng.random() < 0.08:
        for weights in sample[:2]:
            weights[..., Scenery.ROAD - 1] += weights[..., Scenery.MARKING - 1]
            weights[..., Scenery.MARKING - 1] = 0
    for label in (Scenery.SIDEWALK, Scenery.GRASS):
        if rng.random() < 0.04:
            sample.past[..., label - 1] = 0


def cast_shadows(sample: Sample, rng: np.random.Generator) -> None:
    """Blank one to three wedges of the past, in place, as if something stood in the lidar's way."""
    for _ in range(rng.integers(1, 4)):
        sample.past[(abs(_BEARINGS - rng.normal(0, 0.8)) < rng.uniform(0.05, 0.4)) & (rng.uniform(6, 35) < _RANGES)] = 0


def with_distractor(sample: Sample, rng: np.random.Generator) -> Sample:
    """Gives both states one more label, and sometimes a patch of it where the past was observed."""
    past, future = (np.concatenate([one, np.zeros_like(one[..., :1])], -1) for one in sample[:2])
    if rng.random() < 0.2:
        corner = rng.integers(STATE_CELLS - 4, size=2)
        size = rng.integers(2, 16, size=2)
        patch = np.s_[corner[0] : corner[0] + size[0], corner[1] : corner[1] + size[1]]
        seen = past[patch].any(-1)
        past[patch][seen] = future[patch][seen] = np.eye(past.shape[-1])[-1]
    return sample._replace(past=past, future=future)
