"""Fitting the projection. All other weights depend on it, so changing it means training them afresh."""

from pathlib import Path

import numpy as np

from forethought.io.weights import write_weights
from forethought.perception.embeddings import ENCODER, TAXONOMY, centroid, descriptions, embed_together, vocabulary
from forethought.perception.projection import RANK, project

LIST_WORDS = 3000


def fit_projection(out: Path, seed: int = 0) -> None:
    """Write the `words` weights: the projection's axes, the scenery's embeddings and a word list drawn by `seed`."""
    words = tuple(dict.fromkeys(word for label in TAXONOMY for word in descriptions(label)))
    embeddings = embed_together(words)
    listed = embed_together(tuple(vocabulary(LIST_WORDS, seed)))
    scenery = np.array([centroid(embeddings[[words.index(one) for one in descriptions(label)]]) for label in TAXONOMY])
    unexplained = listed - listed @ np.linalg.pinv(scenery) @ scenery
    axes = np.vstack([scenery, np.linalg.svd(unexplained, full_matrices=False)[2][: RANK - len(scenery)]])
    arrays = {"embeddings": embeddings, "axes": axes, "list": project(listed, axes).astype(np.float16)}
    card = {"command": "forethought.training.words.fit_projection", "encoder": ENCODER, "seed": seed, "words": words}
    write_weights(out, "words", arrays, card | {"data": f"{LIST_WORDS} words of the encoder's vocabulary"})
