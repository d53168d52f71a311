"""How many descriptions one embedding can hold: the thesis's tables 4.5 and 4.6."""

from typing import Any

import numpy as np

from forethought.evaluation.settings import Settings
from forethought.perception.embeddings import centroid, embed_together, vocabulary

SIZES = (3, 5, 10)
"""Descriptions in a set."""
DIMENSIONS = (768, 1280, 2048, 4096)
"""Of the random vectors."""
WORDS = 10_000
"""The population from which sets are drawn."""
TRIALS = 1000
"""Sets drawn for each size."""


def capacity(population: np.ndarray, rng: np.random.Generator) -> dict[str, list[float]]:
    """For sets of each size: how much more like its members their centroid is than like others, and the share of
    others that are less like it than its least like member."""
    figures: dict[str, list[float]] = {"delta": [], "separation": []}
    for size in SIZES:
        members = np.array([rng.choice(len(population), size, replace=False) for _ in range(TRIALS)])
        similarities = centroid(population[members]) @ population.T
        own = np.take_along_axis(similarities, members, 1)
        np.put_along_axis(similarities, members, np.nan, 1)
        figures["delta"].append(round(float(own.mean() - np.nanmean(similarities)), 3))
        outside = (similarities < own.min(1, keepdims=True)).sum(1) / (len(population) - size)
        figures["separation"].append(round(float(outside.mean()), 3))
    return figures


def semantics(settings: Settings) -> dict[str, Any]:
    """`bench semantics`: the `capacity` of random unit vectors of several sizes, and of the sentence embeddings."""
    rng = np.random.default_rng(0)
    rows = {}
    for dimensions in DIMENSIONS:
        points = rng.standard_normal((WORDS, dimensions), np.float32)
        rows[f"uniform_{dimensions}"] = capacity(points / np.linalg.norm(points, axis=1, keepdims=True), rng)
    words = vocabulary(WORDS, seed=1)
    embeddings = np.vstack([embed_together(tuple(words[first : first + 1000])) for first in range(0, WORDS, 1000)])
    return {"set_sizes": list(SIZES), **rows, "sbert": capacity(embeddings, rng)}
