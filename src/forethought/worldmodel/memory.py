"""A bird's-eye memory of what the lidar has seen, which answers to any words."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from forethought.core.frames import Pose, relative
from forethought.core.jit import kernel
from forethought.core.observation import SCENERY_WORDS, Observation, Scenery
from forethought.worldmodel.semantics import DEFAULT_THRESHOLD, compose, embed, similarity, sufficient_similarity

CELL = 0.4
KEPT_CELLS = 512
"""Along each side of the stored square, which moves with the ego."""
STATE_CELLS = 128
STATE_AHEAD = 12.8
"""The state's centre is this far in front of the ego."""
ALSO = {"road marking": ("road",), "grass": ("vegetation",)}
"""What a kind of scenery is, besides its own name."""


@dataclass
class State:
    """A square of cells that faces the ego's way. Index 0 runs forward, and index 1 to the left.

    A cell's embedding is the centroid of its points' embeddings. It is kept factored, as a weight for each label.
    """

    weights: np.ndarray
    """(cells, cells, labels). All zero where nothing has been observed."""
    words: list[str]
    pose: Pose

    @cached_property
    def observed(self) -> np.ndarray:
        return np.asarray(self.weights.any(-1))

    def _descriptions(self) -> list[tuple[str, ...]]:
        return [(words, *ALSO.get(words, ())) for words in self.words]

    def similarity(self, query: str) -> np.ndarray:
        return similarity(self.weights, np.array([compose(one) for one in self._descriptions()]), embed(query))

    def mask(self, query: str, threshold: float | None = None) -> np.ndarray:
        """The cells that are sufficiently similar to the words. Masks may overlap, and may be empty."""
        similarities = self.similarity(query)
        if threshold is None:
            bearers = [query in descriptions for descriptions in self._descriptions()]
            members = self.weights[self.observed][:, bearers].sum(-1) >= 0.5
            threshold = (
                sufficient_similarity(similarities[self.observed], members) if any(bearers) else DEFAULT_THRESHOLD
            )
        return self.observed & (similarities > threshold)

    def to_metres(self, cells: np.ndarray) -> np.ndarray:
        """From grid coordinates, where cell corners are whole numbers, to the ego's frame."""
        return (cells - STATE_CELLS / 2) * CELL + (STATE_AHEAD, 0.0)


class Memory:
    """Scenery accumulates from scan to scan. Actors are drawn from their tracks, so a moving one leaves no trail."""

    def __init__(self) -> None:
        self._counts = np.zeros((KEPT_CELLS, KEPT_CELLS, len(SCENERY_WORDS)), np.uint16)
        self._owners = np.zeros((KEPT_CELLS, KEPT_CELLS), np.int32)

    def add(self, observation: Observation) -> None:
        if "lidar_points" in observation.arrays:
            arrays = observation.arrays
            _accumulate(
                self._counts, self._owners, arrays["lidar_points"], arrays["lidar_labels"], *observation.pose[:3]
            )

    def state(self, observation: Observation, tracks: np.ndarray) -> State:
        actor_labels, columns = np.unique(tracks["label"], return_inverse=True)
        scenery = len(Scenery)
        weights = np.zeros((STATE_CELLS, STATE_CELLS, scenery + len(actor_labels)), np.float32)
        centre = observation.pose.moved(STATE_AHEAD)
        _read(self._counts, self._owners, *centre[:3], tracks, columns + scenery, weights)
        return State(weights, [*SCENERY_WORDS[1:], *map(observation.words, actor_labels.tolist())], observation.pose)


@kernel
def _slot(x: float, y: float) -> tuple[int, int, int]:
    """Where a position is stored, and a mark of which of the places that share that slot it is."""
    column, row = math.floor(x / CELL), math.floor(y / CELL)
    mark = ((column // KEPT_CELLS) % 2**15 << 15) + (row // KEPT_CELLS) % 2**15 + 1
    return column % KEPT_CELLS, row % KEPT_CELLS, mark


@kernel
def _accumulate(
    counts: np.ndarray, owners: np.ndarray, points: np.ndarray, labels: np.ndarray, x: float, y: float, yaw: float
) -> None:
    cos, sin = math.cos(yaw), math.sin(yaw)
    for ray in range(len(labels)):
        label, ahead, left = labels[ray], points[ray, 0], points[ray, 1]
        if 0 < label < counts.shape[2]:
            column, row, mark = _slot(x + ahead * cos - left * sin, y + ahead * sin + left * cos)
            if owners[column, row] != mark:
                owners[column, row] = mark
                counts[column, row] = 0
            if counts[column, row, label] == 2**16 - 1:
                for each in range(counts.shape[2]):
                    counts[column, row, each] //= 2
            counts[column, row, label] += 1


@kernel
def _read(
    counts: np.ndarray,
    owners: np.ndarray,
    x: float,
    y: float,
    yaw: float,
    tracks: np.ndarray,
    columns: np.ndarray,
    weights: np.ndarray,
) -> None:
    cos, sin, half = math.cos(yaw), math.sin(yaw), len(weights) / 2
    for i in range(len(weights)):
        for j in range(len(weights)):
            ahead, left = (i + 0.5 - half) * CELL, (j + 0.5 - half) * CELL
            column, row, mark = _slot(x + ahead * cos - left * sin, y + ahead * sin + left * cos)
            if owners[column, row] == mark:
                total = counts[column, row].sum()
                for label in range(1, counts.shape[2]):
                    weights[i, j, label - 1] = counts[column, row, label] / total
    for number in range(len(tracks)):
        track = tracks[number]
        ahead, left = relative(track.x, track.y, x, y, yaw)
        reach = (track.length + track.width) / 2 + CELL
        for i in range(
            max(int((ahead - reach) / CELL + half), 0), min(int((ahead + reach) / CELL + half) + 1, len(weights))
        ):
            for j in range(
                max(int((left - reach) / CELL + half), 0), min(int((left + reach) / CELL + half) + 1, len(weights))
            ):
                along, across = relative((i + 0.5 - half) * CELL, (j + 0.5 - half) * CELL, ahead, left, track.yaw - yaw)
                if abs(along) <= max(track.length, CELL) / 2 and abs(across) <= max(track.width, CELL) / 2:
                    weights[i, j] = 0
                    weights[i, j, columns[number]] = 1
