"""The vision model on frames from towns that it has never seen, and what ViCE adds to an untrained pyramid."""

import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from forethought.evaluation.settings import Settings
from forethought.perception.camera.datasets import Frame
from forethought.training.collecting import collect
from forethought.training.data import Archive, find_images

UNSEEN_TOWNS = ("town-201", "town-202", "town-203", "town-204")
PRETRAINING_TOWNS = tuple(f"town-{number}" for number in range(1, 13))
MEASURED_FRAMES = 400
PROBED_FRAMES = 200
CLUSTERS = 128


def _frames(folder: Path, towns: Sequence[str], seed: int, seeds: int) -> Archive[Frame]:
    collect(*towns, images=True, seed=seed, seeds=seeds, out=folder)
    return find_images([folder])


def _evenly_spaced(frames: Archive[Frame], count: int) -> Iterator[Frame]:
    return (frames[number] for number in np.unique(np.linspace(0, len(frames) - 1, count).astype(int)).tolist())


class ConfusionMatrix:
    """For each word, how many pixels of each label it was predicted for."""

    def __init__(self, words: list[str], classes: dict[int, tuple[str, ...]]) -> None:
        self.words = words
        self.labels = max(classes) + 1
        self.truth = np.array([[word in classes.get(label, ()) for label in range(self.labels)] for word in words])
        self.named = np.isin(range(self.labels), list(classes))
        self.predicted = np.zeros(self.truth.shape)
        self.areas = np.zeros(self.labels)

    def add(self, labels: np.ndarray, masks: np.ndarray) -> None:
        """`masks` is (pixels, words)."""
        pixels, words = np.nonzero(masks)
        self.predicted += np.bincount(words * self.labels + labels[pixels], minlength=self.predicted.size).reshape(
            self.predicted.shape
        )
        self.areas += np.bincount(labels, minlength=self.labels)

    def ious(self) -> dict[str, float]:
        """Of the words that occur, from 0 to 100."""
        right = (self.predicted * self.truth).sum(1)
        predicted = self.predicted @ self.named
        true = self.truth @ self.areas
        return {
            word: 100 * right[row] / (predicted[row] + true[row] - right[row])
            for row, word in enumerate(self.words)
            if true[row]
        }

    def mean(self) -> float:
        return round(float(np.mean(list(self.ious().values()))), 1)


def _one_hot(choices: np.ndarray, among: Sequence[int]) -> np.ndarray:
    return choices[:, None] == np.array(among)


def vision(settings: Settings) -> dict[str, Any]:
    """`bench vision`: mIoU from 0 to 100, at each level of the taxonomy and by each way of choosing a pixel's words."""
    import torch

    from forethought.perception.camera.model import load_vision, words_of

    model = load_vision(settings.agent.vision_weights)
    groups = words_of(model.classes, slice(1, 2))
    first = np.array(model.columns(model.names))
    second = np.array(model.columns(groups))
    tops = words_of(model.classes, slice(2, 3))
    third = np.array(model.columns(tops))
    methods: dict[str, tuple[list[str], Callable[[np.ndarray], np.ndarray]]] = {
        "miou": (model.names, lambda scores: _one_hot(scores[:, first].argmax(1), range(len(first)))),
        "miou_by_sufficient_similarity": (model.names, lambda scores: scores[:, first] > model.thresholds[first]),
        "second_level_sufficient": (groups, lambda scores: scores[:, second] > model.thresholds[second]),
        "third_level_sufficient": (tops, lambda scores: scores[:, third] > model.thresholds[third]),
        "second_level_most_similar": (groups, lambda scores: _one_hot(scores.argmax(1), second.tolist())),
        "second_level_most_similar_of_that_level": (
            groups,
            lambda scores: _one_hot(scores[:, second].argmax(1), range(len(second))),
        ),
    }
    torch.set_num_threads(2)
    with tempfile.TemporaryDirectory() as folder:
        frames = _frames(Path(folder), UNSEEN_TOWNS, 0, 5)
        seconds = []
        matrices = {name: ConfusionMatrix(words, frames[0].classes) for name, (words, _) in methods.items()}
        for frame in _evenly_spaced(frames, MEASURED_FRAMES):
            assert frame.labels is not None
            began = time.perf_counter()
            scores = model.similarities(frame.rgb).reshape(-1, len(model.words))
            seconds.append(time.perf_counter() - began)
            for name, (_, masks_of) in methods.items():
                matrices[name].add(frame.labels.ravel(), masks_of(scores))
        baseline = _by_colour(frames, model.names)
    figures = {name: matrix.mean() for name, matrix in matrices.items()}
    return figures | {
        "second_level_gain": round(figures["second_level_sufficient"] - figures["second_level_most_similar"], 1),
        "miou_from_colour_alone": baseline,
        "frames": len(seconds),
        "frame_ms": round(1000 * float(np.median(seconds)), 1),
        "iou": {word: round(iou, 1) for word, iou in matrices["miou"].ious().items()},
    }


def _name_numbers(classes: dict[int, tuple[str, ...]], names: list[str]) -> np.ndarray:
    """By label, with -1 where it has none of the names."""
    firsts = [classes.get(label, ("",))[0] for label in range(max(classes) + 1)]
    return np.array([names.index(name) if name in names else -1 for name in firsts])


def _by_colour(frames: Archive[Frame], names: list[str]) -> float:
    """The baseline: the commonest name for each of 4,096 colours, fitted on the very frames that it is scored on."""
    classes = frames[0].classes
    counts = np.zeros((4096, max(classes) + 1))
    for rgb, labels, _ in _evenly_spaced(frames, MEASURED_FRAMES):
        assert labels is not None
        np.add.at(counts, ((rgb // 16) @ (256, 16, 1), labels), 1)
    matrix = ConfusionMatrix(names, classes)
    matrix.predicted = _one_hot((counts @ matrix.truth.T).argmax(1), range(len(names))).T @ counts
    matrix.areas = counts.sum(0)
    return matrix.mean()


def _probe(pyramid: Any, fitting: Archive[Frame], measuring: Archive[Frame]) -> dict[str, float]:
    """The mIoU of a linear layer, and of clusters that each take their commonest name, on frozen features."""
    import torch
    from scipy.cluster.vq import kmeans2, vq

    from forethought.perception.camera.model import words_of
    from forethought.training.vision import choose_pixels

    classes = fitting[0].classes
    rng = np.random.default_rng(0)
    names = words_of(classes.values(), slice(1))
    numbers = _name_numbers(classes, names)
    features = []
    answers = []
    with torch.no_grad():
        for rgb, labels, _ in _evenly_spaced(fitting, PROBED_FRAMES):
            assert labels is not None
            places, found, _ = choose_pixels(labels, 0.5, rng)
            features.append(
                pyramid(torch.tensor(rgb)[None], torch.tensor(places).float()[None])[0][numbers[found] >= 0]
            )
            answers.append(numbers[found][numbers[found] >= 0])
    inputs = torch.cat(features)
    targets = torch.tensor(np.concatenate(answers))
    mean = inputs.mean(0)
    spread = inputs.std(0) + 1e-6
    inputs = (inputs - mean) / spread
    linear = torch.nn.Linear(inputs.shape[1], len(names))
    optimiser = torch.optim.LBFGS(linear.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Any:
        optimiser.zero_grad()
        (value := torch.nn.functional.cross_entropy(linear(inputs), targets)).backward()
        return value.detach()

    optimiser.step(loss)
    centres, members = kmeans2(inputs.numpy(), CLUSTERS, 20, minit="points", seed=0)
    named = np.array([np.bincount(targets[members == one], minlength=1).argmax() for one in range(CLUSTERS)])
    by_line = ConfusionMatrix(names, classes)
    by_cluster = ConfusionMatrix(names, classes)
    with torch.no_grad():
        for rgb, labels, _ in _evenly_spaced(measuring, PROBED_FRAMES):
            assert labels is not None
            pixels = (pyramid(torch.tensor(rgb)[None])[0, ::2, ::2].flatten(0, 1) - mean) / spread
            by_line.add(labels[::2, ::2].ravel(), _one_hot(linear(pixels).argmax(1).numpy(), range(len(names))))
            by_cluster.add(labels[::2, ::2].ravel(), _one_hot(named[vq(pixels.numpy(), centres)[0]], range(len(names))))
    return {"linear_miou": by_line.mean(), "cluster_miou": by_cluster.mean()}


def vice(settings: Settings) -> dict[str, Any]:
    """It trains twice, as ViCE's weights are not shipped."""
    import torch

    from forethought.io.networks import restore
    from forethought.io.weights import read_weights
    from forethought.perception.camera.model import FeaturePyramid
    from forethought.training.verbs import train

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        seen = _frames(folder / "seen", PRETRAINING_TOWNS, 1000, 2)
        unseen = _frames(folder / "unseen", UNSEEN_TOWNS, 0, 3)
        torch.manual_seed(0)
        untrained = FeaturePyramid()
        # Its normalisation learns the images' statistics, so that the comparison is not won by that alone.
        with torch.no_grad():
            for frame in _evenly_spaced(seen, 60):
                untrained(torch.tensor(frame.rgb)[None])
        figures = {"before": _probe(untrained.eval(), seen, unseen)}
        for regions in ("superpixels", "grid"):
            card = train("vice", folder / "seen", out=(file := folder / regions), grid=regions == "grid")
            pyramid = restore(FeaturePyramid(), read_weights(file, "vice")[0], file).eval()
            figures[regions] = _probe(pyramid, seen, unseen) | {"training_seconds": card["seconds"]}
    return figures
