"""Decisions kept to learn from: what the agent saw, what it weighed, and what rollouts made of each branch."""

import io
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forethought.alignment.features import EGO_FEATURES, MAX_AGENTS, VectorFeatures
from forethought.core.frames import Pose
from forethought.worldmodel.experience import FORMAT, SHADES, ArrayFile
from forethought.worldmodel.state import SCENERY, BEVState

NODE = np.dtype(
    [("parent", "i2"), ("outcome", "i2"), ("culprit", "i2"), ("metres", "f4"), ("speed", "f4"), ("value", "f4")]
)
"""`parent` is -1 for a first maneuver. `culprit` is the row of the agent that it hits, or `MAX_AGENTS` for none."""
STORED_KEYS = ("observed", "actors", "words", "briefing", "maneuvers", "nodes")
"""What a file calls the fields of a `Lesson`, each followed by the lesson's number."""


class Lesson(NamedTuple):
    """One decision, in the ego's frame."""

    observed: BEVState
    """Scenery only."""
    actors: np.ndarray
    """`FOOTPRINT`s, labelled by their place in `words`."""
    words: list[str]
    features: VectorFeatures
    maneuvers: np.ndarray
    """For each node, a row of `ManeuverFeatures`."""
    nodes: np.ndarray


def pack_lessons(lessons: list[Lesson]) -> bytes:
    """The content of a `LessonFile`."""
    arrays = {"format": np.array(FORMAT), "count": np.array(len(lessons))}
    for number, lesson in enumerate(lessons):
        weights = np.rint(lesson.observed.weights.transpose(2, 0, 1) * SHADES).astype(np.uint8, order="C")
        features = np.append(lesson.features.ego, lesson.features.agents)
        parts = weights, lesson.actors, np.array(lesson.words, str), features, lesson.maneuvers, lesson.nodes
        arrays |= {f"{key}{number}": part for key, part in zip(STORED_KEYS, parts, strict=True)}
    np.savez_compressed(file := io.BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


class LessonFile(ArrayFile):
    """Reads one lesson at a time."""

    def __init__(self, source: Path | bytes) -> None:
        super().__init__(source)
        self._count = int(self.read("count")[0])

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> Lesson:
        weights, actors, words, numbers, maneuvers, nodes = self.read(*(f"{key}{number}" for key in STORED_KEYS))
        shares = weights.transpose(1, 2, 0).astype(np.float32, order="C") / SHADES
        features = VectorFeatures(numbers[:EGO_FEATURES], numbers[EGO_FEATURES:].reshape(MAX_AGENTS, -1))
        return Lesson(
            BEVState(shares, SCENERY, Pose(0.0, 0.0, 0.0)), actors, words.tolist(), features, maneuvers, nodes
        )
