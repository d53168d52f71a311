"""The dense vision-language model: a unit embedding for each pixel, in the same space as the words'."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from forethought.core.errors import InputError
from forethought.io.files import content_digest
from forethought.io.networks import restore
from forethought.io.pretrained import base_hash
from forethought.io.weights import read_weights, shipped
from forethought.perception.camera.backbone import BACKBONE, WIDTHS, backbone_on, normalised
from forethought.perception.camera.datasets import LEVELS
from forethought.perception.embeddings import SYNONYM, embed

FEATURES = 48
"""Channels for each pixel, before the head widens them to an `EMBEDDING`."""
EMBEDDING = 384
TEMPERATURE = 0.04
"""Cosines are divided by this to make logits."""


def backbone_hash() -> dict[str, str]:
    """The entry of a weights card that ties a trained head to the frozen backbone under it."""
    return base_hash(BACKBONE, with_tokenizer=False)


def _layer(inputs: int, outputs: int, size: int = 3, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, 1, dilation * (size // 2), dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _enlarged(features: Tensor, like: Tensor) -> Tensor:
    return functional.interpolate(features, like.shape[2:], mode="bilinear")


class FeaturePyramid(nn.Module):
    """A feature pyramid over the frozen backbone, down to single pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.top = nn.Sequential(_layer(WIDTHS[3], 160), _layer(160, 160, dilation=2), _layer(160, 128, 1))
        self.laterals = nn.ModuleList(_layer(*pair, 1) for pair in zip(WIDTHS[2::-1], (128, 64, FEATURES), strict=True))
        self.merges = nn.ModuleList(
            [nn.Sequential(_layer(128, 96), _layer(96, 64, 1)), _layer(64, FEATURES), nn.Identity()]
        )
        self.colour = nn.Linear(3, FEATURES)
        self.mix = nn.Linear(FEATURES, FEATURES)
        self.shift = nn.Parameter(torch.full((FEATURES,), -0.5))

    def forward(self, rgb: Tensor, places: Tensor | None = None) -> Tensor:
        """(n, rows, columns, FEATURES). At (n, k, 2) columns and rows from the corner: (n, k, FEATURES)."""
        images = normalised(rgb)
        *stages, deepest = backbone_on(rgb.device)(images)
        features = self.top(deepest)
        for stage, lateral, merge in zip(stages[::-1], self.laterals, self.merges, strict=True):
            features = merge(lateral(stage) + _enlarged(features, stage))
        if places is None:
            features = _enlarged(features, images)
        else:
            grid = (2 * places / places.new_tensor(images.shape[:1:-1]) - 1)[:, None]
            features, images = (
                functional.grid_sample(one, grid, "bilinear", "border", False) for one in (features, images)
            )
        pixels = (self.colour(images.permute(0, 2, 3, 1)) + self.shift).add_(features.permute(0, 2, 3, 1)).relu_()
        pixels = self.mix(pixels).relu_().add(pixels)
        return pixels if places is None else pixels[:, 0]


class VisionNetwork(nn.Module):
    """The feature pyramid, and a linear head from its features into the sentence encoder's space."""

    def __init__(self) -> None:
        super().__init__()
        self.pyramid = FeaturePyramid()
        self.head = nn.Linear(FEATURES, EMBEDDING, bias=False)

    def similarities(self, features: Tensor, words: Tensor) -> Tensor:
        """The cosine between each pixel's embedding and each word's, without forming the embeddings."""
        weight = self.head.weight
        squared = ((features @ (weight.T @ weight)) * features).sum(-1, keepdim=True)
        return (features * squared.clamp(min=1e-12).rsqrt()) @ (words @ weight).T


def words_of(classes: Iterable[tuple[str, ...]], levels: slice = slice(None)) -> list[str]:
    """The distinct descriptions at some `levels` of the classes, in order of first use."""
    return list(dict.fromkeys(word for described in classes for word in described[levels]))


class Vision:
    """Trained weights, with the words that they were taught and each word's threshold."""

    def __init__(self, file: Path) -> None:
        arrays, card = read_weights(file, "vision", backbone_hash())
        self.file = file
        self.network = restore(VisionNetwork(), arrays, file).eval().requires_grad_(False)
        self.network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.classes = [tuple(described) for described in card["classes"]]
        self.words = words_of(self.classes)
        self.names = words_of(self.classes, slice(1))
        self.embeddings = arrays["embeddings"]
        self.thresholds = arrays["thresholds"]
        listed = words_of(self.classes, slice(LEVELS, None))
        self.attributes = [word for word in listed if self.thresholds[self.words.index(word)] < 1]
        """Those that its images showed."""

    def _features(self, rgb: np.ndarray, places: np.ndarray | None = None) -> Tensor:
        if rgb.ndim != 3 or rgb.shape[2] != 3 or rgb.dtype != np.uint8:
            raise InputError(f"an image is (rows, columns, 3) of uint8, not {rgb.shape} of {rgb.dtype}")
        chosen = None if places is None else torch.tensor(places, dtype=torch.float32)[None]
        return self.network.pyramid(torch.from_numpy(rgb.copy())[None], chosen)[0]

    def embed(self, rgb: np.ndarray) -> np.ndarray:
        """(rows, columns, 384) unit vectors."""
        return functional.normalize(self.network.head(self._features(rgb)), dim=-1).numpy()

    def similarities(self, rgb: np.ndarray, places: np.ndarray | None = None) -> np.ndarray:
        """To each of `words`, for every pixel or at some (column, row) places."""
        return self.network.similarities(self._features(rgb, places), torch.from_numpy(self.embeddings)).numpy()

    def columns(self, words: Iterable[str]) -> list[int]:
        """Where these words lie along the last axis of `similarities`."""
        return [self.words.index(word) for word in words]

    def mask(self, rgb: np.ndarray, query: str) -> np.ndarray:
        """The pixels that are sufficiently similar. A new word borrows its synonym's threshold, or finds nothing."""
        word_similarities = self.embeddings @ embed(query)
        column = int(word_similarities.argmax())
        return (self.similarities(rgb)[..., column] > self.thresholds[column]) & (word_similarities[column] > SYNONYM)


def load_vision(file: str | Path | None = None) -> Vision:
    """The shipped weights by default."""
    path = Path(file or shipped("vision"))
    return _loaded(path, path.is_file() and content_digest(path))


@lru_cache(maxsize=2)
def _loaded(file: Path, digest: object) -> Vision:
    return Vision(file)
