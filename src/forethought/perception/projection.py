"""The low-rank view of the embedding space that the networks work in. Any word has coordinates there.

The first axes are the scenery's own embeddings, so that a road and its markings, which are nearly parallel as words,
lie at right angles. The others are the main directions of what a broad word list has besides.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from forethought.io.files import content_digest
from forethought.io.weights import read_weights, shipped
from forethought.perception.embeddings import TAXONOMY, label_embedding

RANK = 32
"""The number of axes, out of an embedding's 384."""


@cache
def _arrays() -> dict[str, np.ndarray]:
    return read_weights(shipped("words"), "words")[0]


def projection_hash() -> dict[str, str]:
    """Every trained network depends on it."""
    return {"words": content_digest(shipped("words"))}


def remainder_directions() -> np.ndarray:
    """(RANK - scenery labels, 384): the axes that follow the scenery's own."""
    return _arrays()["axes"][len(TAXONOMY) :]


def project(embeddings: np.ndarray, axes: np.ndarray) -> np.ndarray:
    """(n, RANK) unit vectors."""
    found = np.linalg.lstsq(axes.T, embeddings.T)[0].T
    return (found / np.linalg.norm(found, axis=1, keepdims=True)).astype(np.float32)


def coordinates(labels: Sequence[str]) -> np.ndarray:
    """(labels, RANK) unit vectors: each label's embedding in the projection."""
    return np.array([_coordinates(words) for words in labels])


@lru_cache(maxsize=4096)
def _coordinates(words: str) -> np.ndarray:
    return project(label_embedding(words)[None], _arrays()["axes"])[0]


def distractor_coordinates() -> np.ndarray:
    """The coordinates of the word list, from which training draws things that are not scenery."""
    return _arrays()["list"].astype(np.float32)
