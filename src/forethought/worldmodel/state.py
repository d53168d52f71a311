"""A bird's-eye square of cells that answers to any words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from forethought.core.frames import Pose, relative
from forethought.core.jit import kernel
from forethought.core.observation import SCENERY_WORDS
from forethought.perception.embeddings import descriptions, embed, label_embedding, similarity, threshold_among
from forethought.perception.projection import remainder_directions

CELL = 0.4
"""A cell's side, in metres."""
STATE_CELLS = 128
"""Along each side of the square."""
STATE_METRES = CELL * STATE_CELLS
STATE_AHEAD = 12.8
"""The state's centre is this many metres in front of the ego."""
SCENERY = SCENERY_WORDS[1:]
FOOTPRINT = np.dtype([*((name, "f8") for name in ("x", "y", "yaw", "length", "width")), ("label", "i8")])
"""The fields of a `TRACK` that are needed to draw it."""


def to_metres(cells: np.ndarray) -> np.ndarray:
    """From grid coordinates, where cell corners are whole numbers, to the ego's frame."""
    return (cells - STATE_CELLS / 2) * CELL + (STATE_AHEAD, 0.0)


def to_cells(metres: np.ndarray) -> np.ndarray:
    """From (..., 2) metres ahead of and to the left of the ego to grid coordinates. They are not rounded or clipped."""
    return (metres - (STATE_AHEAD, 0.0)) / CELL + STATE_CELLS / 2


@dataclass
class BEVState:
    """Faces the ego's way. Index 0 runs forward, and index 1 to the left.

    A cell's embedding is the centroid of its points' embeddings. It is kept factored, as a weight for each label.
    """

    weights: np.ndarray
    """(cells, cells, labels). All zero where nothing has been observed."""
    words: Sequence[str]
    """The scenery's come first."""
    pose: Pose
    remainder: np.ndarray | None = None
    """In a sampled state, weights for the projection's other directions: the meaning that no label accounts for."""

    @cached_property
    def observed(self) -> np.ndarray:
        """(cells, cells): true where anything is known."""
        return np.asarray(self.weights.any(-1))

    def similarity(self, query: str) -> np.ndarray:
        """(cells, cells): the cosine between each cell's embedding and the query's. Zero where nothing is known."""
        weights = self.weights
        basis = np.array([label_embedding(words) for words in self.words])
        if self.remainder is not None:
            weights = np.concatenate([weights, self.remainder], -1)
            basis = np.vstack([basis, remainder_directions()])
        return similarity(weights, basis, embed(query))

    def mask(self, query: str, threshold: float | None = None) -> np.ndarray:
        """The cells that are sufficiently similar to the words. Masks may overlap, and may be empty."""
        if threshold is None:
            threshold = threshold_among(query, tuple(map(descriptions, self.words)))
        return self.observed & (self.similarity(query) > threshold)

    def with_actors(self, tracks: np.ndarray, words_of: Callable[[int], str]) -> "BEVState":
        """Actors are drawn from their tracks or `FOOTPRINT`s, so a moving one leaves no trail."""
        owners = _cover(*self.pose.moved(STATE_AHEAD)[:3], tracks[list(FOOTPRINT.names or ())].astype(FOOTPRINT))
        covered = owners >= 0
        labels, columns = np.unique(tracks["label"][owners[covered]], return_inverse=True)
        weights = np.pad(self.weights, ((0, 0), (0, 0), (0, len(labels))))
        weights[covered] = np.eye(weights.shape[-1])[len(self.words) + columns]
        remainder = None if self.remainder is None else self.remainder * ~covered[..., None]
        return BEVState(weights, [*self.words, *map(words_of, labels.tolist())], self.pose, remainder)


@kernel
def _cover(x: float, y: float, yaw: float, tracks: np.ndarray) -> np.ndarray:
    """For each cell, the track that stands on it, or -1."""
    owners = np.full((STATE_CELLS, STATE_CELLS), -1)
    half = STATE_CELLS / 2
    for number in range(len(tracks)):
        track = tracks[number]
        ahead, left = relative(track.x, track.y, x, y, yaw)
        reach = (track.length + track.width) / 2 + CELL
        first_row = max(int((ahead - reach) / CELL + half), 0)
        end_row = min(int((ahead + reach) / CELL + half) + 1, STATE_CELLS)
        first_column = max(int((left - reach) / CELL + half), 0)
        end_column = min(int((left + reach) / CELL + half) + 1, STATE_CELLS)
        for i in range(first_row, end_row):
            for j in range(first_column, end_column):
                along, across = relative((i + 0.5 - half) * CELL, (j + 0.5 - half) * CELL, ahead, left, track.yaw - yaw)
                if abs(along) <= max(track.length, CELL) / 2 and abs(across) <= max(track.width, CELL) / 2:
                    owners[i, j] = number
    return owners
