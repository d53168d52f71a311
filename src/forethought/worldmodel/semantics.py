"""Words as points on a sphere: compositional embeddings and sufficient similarity."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from forethought.core.calibration import calibrate
from forethought.core.pretrained import load

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
DEFAULT_THRESHOLD = 0.55
"""For a word that no observation bears, so that no threshold can be fitted."""


@cache
def _encoder() -> tuple[Any, Any]:
    return load(ENCODER, "AutoModel")


@lru_cache(maxsize=4096)
def embed_together(texts: tuple[str, ...]) -> np.ndarray:
    """(n, 384) unit vectors. A text's last bits depend on its batch, so the batch is what is remembered."""
    import torch

    tokenizer, network = _encoder()
    torch.set_num_threads(1)
    batch = tokenizer(list(texts), padding=True, truncation=True, max_length=256, return_tensors="pt")
    with torch.inference_mode():
        summed = (network(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
    return torch.nn.functional.normalize(summed).numpy()


def embed(text: str) -> np.ndarray:
    return embed_together((text,))[0]


def compose(descriptions: Sequence[str]) -> np.ndarray:
    """One embedding that is similar to all of a thing's descriptions: their centroid, on the sphere."""
    centroid = np.mean([embed(description) for description in descriptions], axis=0)
    return centroid / np.linalg.norm(centroid)


def similarity(weights: np.ndarray, basis: np.ndarray, query: np.ndarray) -> np.ndarray:
    """The cosine between a query and each centroid `weights @ basis`, without forming them. Zero where empty."""
    squared_norms = ((weights @ (basis @ basis.T)) * weights).sum(-1)
    return weights @ (basis @ query) / np.sqrt(np.maximum(squared_norms, 1e-12))


def sufficient_similarity(similarities: np.ndarray, members: np.ndarray) -> float:
    """The threshold that best separates the members of a query from the rest."""
    if members.all() or not members.any():
        return DEFAULT_THRESHOLD
    # Most cells are alike, so fitting the distinct cases loses little and is far quicker.
    cases = np.unique(np.column_stack([similarities.round(3), members]), axis=0)
    return calibrate(cases[:, 0], cases[:, 1] > 0).threshold
