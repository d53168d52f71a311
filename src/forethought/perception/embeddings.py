"""Words as points on a sphere: compositional embeddings and sufficient similarity."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from forethought.core.calibration import calibrate
from forethought.io.pretrained import load
from forethought.io.weights import read_weights, shipped

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SYNONYM = 0.55
"""Words at least this similar are taken to name the same thing."""
TAXONOMY = {
    "road": ("drivable", "static"),
    "road marking": ("road", "drivable", "static"),
    "sidewalk": ("walkable", "static"),
    "grass": ("vegetation", "static"),
    "building": ("structure", "static"),
    "pole": ("structure", "static"),
    "vegetation": ("static",),
}
"""What a kind of scenery is, besides its own name."""


@cache
def encoder() -> tuple[Any, Any]:
    """The sentence encoder's tokenizer and network, downloaded on first use."""
    return load(ENCODER, "AutoModel")


@lru_cache(maxsize=4096)
def embed_together(texts: tuple[str, ...]) -> np.ndarray:
    """(n, 384) unit vectors. A text's last bits depend on its batch, so the batch is what is remembered."""
    import torch

    tokenizer, network = encoder()
    torch.set_num_threads(1)
    batch = tokenizer(list(texts), padding=True, truncation=True, max_length=256, return_tensors="pt")
    with torch.inference_mode():
        summed = (network(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
    return torch.nn.functional.normalize(summed).numpy()


@cache
def _bundled() -> dict[str, np.ndarray]:
    arrays, card = read_weights(shipped("words"), "words")
    return dict(zip(card["words"], arrays["embeddings"], strict=True))


def embed(text: str) -> np.ndarray:
    """(384,) unit vector. The scenery's words are shipped, so they need no encoder."""
    return _bundled()[text] if text in _bundled() else embed_together((text,))[0]


def vocabulary(count: int, seed: int) -> list[str]:
    """A broad word list: a seeded draw of the whole words of four letters or more that the encoder's tokenizer has."""
    words = sorted(word for word in encoder()[0].get_vocab() if word.isascii() and word.isalpha() and len(word) > 3)
    return np.random.default_rng(seed).choice(words, count, replace=False).tolist()


def centroid(embeddings: np.ndarray) -> np.ndarray:
    """Of (..., n, d), on the sphere: the one embedding that is most similar to them all."""
    total = embeddings.sum(-2)
    return total / np.linalg.norm(total, axis=-1, keepdims=True)


def compose(described: Sequence[str]) -> np.ndarray:
    """One unit embedding for something that all these descriptions fit."""
    return centroid(np.array([embed(description) for description in described]))


def descriptions(words: str) -> tuple[str, ...]:
    """The words themselves, then the broader classes that `TAXONOMY` puts them in."""
    return words, *TAXONOMY.get(words, ())


@lru_cache(maxsize=4096)
def label_embedding(words: str) -> np.ndarray:
    """(384,) unit vector for a label and its broader classes, so that a road also answers to "drivable"."""
    return compose(descriptions(words))


def similarity(weights: np.ndarray, basis: np.ndarray, query: np.ndarray) -> np.ndarray:
    """The cosine between a query and each centroid `weights @ basis`, without forming them. Zero where empty."""
    flat = weights.reshape(-1, len(basis))
    squared_norms = np.einsum("cl,cl->c", flat @ (basis @ basis.T), flat)
    return (flat @ (basis @ query) / np.sqrt(np.maximum(squared_norms, 1e-12))).reshape(weights.shape[:-1])


@lru_cache(maxsize=1024)
def threshold_among(query: str, labels: tuple[tuple[str, ...], ...]) -> float:
    """With no observations to fit on: midway between the labels that the query describes and the nearest other."""
    target = embed(query)
    best_similarity = np.array([max(embed(description) @ target for description in label) for label in labels])
    matching = best_similarity > max(SYNONYM, best_similarity.max() - 0.03)
    if not matching.any():
        return 1.0
    similarities = np.array([compose(label) @ target for label in labels])
    least = similarities[matching].min()
    return float(least + similarities[~matching & (similarities < least)].max(initial=0.0)) / 2


def sufficient_similarity(similarities: np.ndarray, members: np.ndarray) -> float:
    """The threshold that best separates observed members of a query from the rest."""
    return calibrate(similarities, members).threshold
