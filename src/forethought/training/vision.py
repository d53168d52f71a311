"""Training the dense vision-language model: each region is drawn towards one of its descriptions at a time."""

from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from forethought.core.calibration import calibrate
from forethought.core.errors import InputError
from forethought.io.networks import arrays_of, restore
from forethought.io.weights import Card, read_weights
from forethought.perception.camera.datasets import Frame
from forethought.perception.camera.model import TEMPERATURE, VisionNetwork, words_of
from forethought.perception.embeddings import embed_together
from forethought.training.data import Archive
from forethought.training.loop import DEVICE, Losses, Schedule, fit

SMALL_CROP = (112, 128)
"""Rows and columns. Small crops show more objects in the same time."""
LARGE_CROP = (160, 256)
"""Rows and columns. These show as much around a pixel as a whole frame has."""
LARGE_FROM = 0.8
"""The share of training after which crops are large."""
PIXELS = 512
"""Drawn from each crop."""
RATE = 3e-3
FINE_TUNING_RATE = 1e-3
FITTING_CROPS = 400
"""The most that the thresholds are fitted on."""


def crop(frame: Frame, size: tuple[int, int], rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Around a region that is more likely to be a small one, and perhaps mirrored."""
    assert frame.labels is not None
    areas = np.bincount(frame.labels.ravel())
    probabilities = np.where(areas, np.minimum(areas / 60, 1.0) * np.minimum(6000 / np.maximum(areas, 1), 1.0), 0)
    centre = rng.choice(np.argwhere(frame.labels == rng.choice(len(areas), p=probabilities / probabilities.sum())))
    spare = np.subtract(frame.labels.shape, size)
    top, left = np.clip(centre - np.multiply(size, rng.uniform(0.25, 0.75, 2)), 0, np.maximum(spare, 0)).astype(int)
    padding = [(0, max(-one, 0)) for one in spare]
    window = np.s_[top : top + size[0], left : left + size[1]]
    rgb = np.pad(frame.rgb[window], [*padding, (0, 0)])
    labels = np.pad(frame.labels[window], padding, constant_values=-1)
    flip = rng.choice([1, -1])
    return rgb[:, ::flip], labels[:, ::flip]


def choose_pixels(
    labels: np.ndarray, evenness: float, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Places, their labels and how many pixels each stands for. At an `evenness` of 1, all regions get as many."""
    flat = labels.ravel()
    probabilities = np.bincount(flat + 1)[flat + 1] ** -evenness
    chosen = rng.choice(len(flat), PIXELS, p=probabilities / probabilities.sum())
    rows, columns = np.divmod(chosen, labels.shape[1])
    return np.column_stack([columns, rows]) + 0.5, flat[chosen], probabilities.sum() / probabilities[chosen]


def description_probabilities(classes: list[tuple[str, ...]]) -> dict[tuple[str, ...], np.ndarray]:
    """A word that many kinds of thing bear is drawn less often for each, so that all words are met about equally."""
    bearers = Counter(word for _, word in {(described[0], word) for described in classes for word in described})
    weights = {described: np.array([1 / bearers[word] for word in described]) for described in classes}
    return {described: weight / weight.sum() for described, weight in weights.items()}


def _tensor(arrays: list[np.ndarray]) -> torch.Tensor:
    return torch.from_numpy(np.stack(arrays).astype(np.float32)).to(DEVICE)


def train(
    frames: Archive[Frame], start: Path | None, schedule: Schedule, card: Card
) -> tuple[dict[str, np.ndarray], Card]:
    """The network's arrays, with its words' embeddings and thresholds, and entries for their card.

    `start` holds either a whole vision model or a pyramid from `train vice`.
    """
    for dataset in frames.files:
        dataset.check_labelled()
    classes = list(dict.fromkeys(described for dataset in frames.files for described in dataset.classes.values()))
    words = words_of(classes)
    if len(words) < 2:
        raise InputError("the images' classes should have at least two names between them")
    embeddings = embed_together(tuple(words))
    targets = torch.tensor(embeddings, device=DEVICE)
    probabilities = description_probabilities(classes)
    torch.manual_seed(schedule.seed)
    network = VisionNetwork()
    fine_tuning = False
    if start:
        arrays, earlier = read_weights(start, ("vision", "vice"))
        fine_tuning = earlier["part"] == "vision"
        restore(network if fine_tuning else network.pyramid, arrays, start)
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def losses_at(rng: np.random.Generator, done: float) -> Losses:
        size = SMALL_CROP if done < LARGE_FROM else LARGE_CROP
        count = 9 if done < LARGE_FROM else 4
        images = []
        places = []
        answers = []
        for frame in (frames.draw(rng) for _ in range(count)):
            rgb, labels = crop(frame, size, rng)
            images.append(np.clip(rgb * rng.uniform(0.85, 1.15) * rng.uniform(0.97, 1.03, 3), 0, 255))
            # Favouring small regions teaches rare things, but swells them, so it is eased off.
            chosen, found, _ = choose_pixels(labels, 0.75 - 0.45 * done, rng)
            present, regions = np.unique(found, return_inverse=True)
            described = [frame.classes.get(label) for label in present.tolist()]
            drawn = [words.index(str(rng.choice(one, p=probabilities[one]))) if one else -1 for one in described]
            places.append(chosen)
            answers.append(np.array(drawn)[regions])
        similarities = network.similarities(network.pyramid(_tensor(images), _tensor(places)), targets).flatten(0, 1)
        loss = functional.cross_entropy(
            similarities / TEMPERATURE, _tensor(answers).long().ravel(), ignore_index=-1, reduction="sum"
        )
        return {"loss": loss / (count * PIXELS)}

    outcome = fit(network, losses_at, FINE_TUNING_RATE if fine_tuning else RATE, schedule, card)
    thresholds = fit_thresholds(network.eval(), frames, words, embeddings, np.random.default_rng(schedule.seed))
    return arrays_of(network) | {"embeddings": embeddings, "thresholds": thresholds}, outcome | {"classes": classes}


@torch.no_grad()
def fit_thresholds(
    network: VisionNetwork, frames: Archive[Frame], words: list[str], embeddings: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """For each word, the similarity at which a pixel is as likely to bear it as not. A word never met finds nothing."""
    similarities = []
    truths = []
    weights = []
    for frame in (frames[number] for number in rng.permutation(len(frames))[:FITTING_CROPS]):
        rgb, labels = crop(frame, (LARGE_CROP[0], 2 * LARGE_CROP[1]), rng)
        places, found, stands_for = choose_pixels(labels, 0.8, rng)
        named = np.isin(found, list(frame.classes))
        features = network.pyramid(_tensor([rgb]).cpu(), _tensor([places]).cpu())[0]
        similarities.append(network.similarities(features, torch.tensor(embeddings)).numpy()[named])
        bears = {label: np.isin(words, frame.classes[label]) for label in np.unique(found[named]).tolist()}
        truths += [bears[label] for label in found[named].tolist()]
        weights.append(stands_for[named])
    if not truths:
        raise InputError("no pixel of the label maps has a label that the classes name")
    weight = np.concatenate(weights)
    fitted = [
        calibrate(scores, truth, weight).threshold if 0 < truth.mean() < 1 else 1 - 2.0 * truth[0]
        for scores, truth in zip(np.concatenate(similarities).T.astype(float), np.array(truths).T, strict=True)
    ]
    return np.array(fitted, np.float32)
