"""The world and lane models on a town that neither was trained on, by the thesis's measures."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy import ndimage

from forethought.evaluation.settings import Settings
from forethought.io.weights import read_weights, shipped
from forethought.perception.embeddings import descriptions, sufficient_similarity
from forethought.training.collecting import collect, random_route_scenario
from forethought.training.data import find
from forethought.verbs.evaluating import evaluate
from forethought.worldmodel.experience import Sample, SampleFile
from forethought.worldmodel.state import SCENERY, BEVState

TOWN = "Town04"
UNSEEN_TOWNS = ("town-201", "town-202", "town-203", "town-204", TOWN)
QUERIES = ("road", "road marking", "sidewalk", "vegetation", "static", "drivable")
BEST_OF = (1, 2, 4, 8, 16, 32)


def drives(settings: Settings, towns: Sequence[str], seeds: int, turns: int = 2, every: int = 2) -> list[Sample]:
    """Samples from fresh drives, with seeds from 0. Training used seeds from 1000."""
    with tempfile.TemporaryDirectory() as folder:
        collect(*towns, seeds=seeds, turns=turns, maps=settings.maps, out=folder)
        samples = find("samples", [folder])
        return [samples[number] for number in range(0, len(samples), every)]


def thresholds() -> dict[str, float]:
    """Fitted on training observations: the samples that the shipped weights keep."""
    kept = SampleFile(read_weights(shipped("world"), "world")[0]["replay"].tobytes())
    cells = np.concatenate([(one := kept[number].future)[one.any(-1)] for number in range(0, len(kept), 4)])[::5]
    # A state holds scenery only, so a few cells of things that move are added as examples of what is not static.
    movers = ["a car", "a pedestrian", "a box truck", "a cyclist"]
    cells = np.vstack([np.pad(cells, ((0, 0), (0, len(movers)))), np.eye(len(SCENERY) + len(movers))[len(SCENERY) :]])
    state = BEVState(cells, [*SCENERY, *movers], kept[0].pose)
    bearers = {query: [query in descriptions(words) for words in state.words] for query in QUERIES}
    return {query: sufficient_similarity(state.similarity(query), cells @ bearers[query] >= 0.5) for query in QUERIES}


class IoUAccumulator:
    """Sums intersections and unions over samples, on the cells that the future observed."""

    def __init__(self) -> None:
        self.thresholds = thresholds()
        self._sums: dict[tuple[str, str], np.ndarray] = defaultdict(lambda: np.zeros((2, len(QUERIES))))

    def masks(self, state: BEVState) -> np.ndarray:
        """(queries, cells, cells): where each of `QUERIES` holds."""
        return np.array([state.mask(query, threshold) for query, threshold in self.thresholds.items()])

    def add(self, name: str, guesses: np.ndarray, sample: Sample, truth: np.ndarray) -> None:
        """Of several guesses, the one with the best mean IoU counts."""
        known = sample.future.any(-1)
        seen = sample.past.any(-1)
        for region, cells in (("all", known), ("unobserved", known & ~seen)):
            predicted = guesses[:, :, cells]
            actual = truth[:, cells]
            counts = np.stack([(predicted & actual).sum(-1), (predicted | actual).sum(-1)], 1)
            self._sums[name, region] += counts[((counts[:, 0] + 1) / (counts[:, 1] + 1)).mean(-1).argmax()]

    def ious(self, name: str, region: str = "all") -> dict[str, float]:
        """From 0 to 100, by query. `region` is "all" or "unobserved"."""
        return {
            query: round(100 * intersection / union, 1)
            for query, (intersection, union) in zip(QUERIES, self._sums[name, region].T, strict=True)
            if union
        }

    def miou(self, name: str, region: str = "all") -> float:
        return round(statistics.mean(self.ious(name, region).values()), 2)


def nearest_filled(state: BEVState) -> BEVState:
    """The trivial completion: each unobserved cell copies the nearest observed one."""
    nearest = ndimage.distance_transform_edt(~state.observed, return_distances=False, return_indices=True)
    return BEVState(state.weights[tuple(nearest)], state.words, state.pose)


def one_sample_miou(weights: Path | None, samples: Iterable[Sample]) -> float:
    """From 0 to 100, with one sampled world for each state. None stands for the shipped weights."""
    from forethought.worldmodel.completion import load_world

    scorer = IoUAccumulator()
    for seed, sample in enumerate(samples):
        (world,) = load_world(weights).sample(sample.state(), seed=seed)
        scorer.add("model", scorer.masks(world)[None], sample, scorer.masks(sample.state("future")))
    return scorer.miou("model")


def completion(settings: Settings, samples: Sequence[Sample], most: int = BEST_OF[-1]) -> dict[str, Any]:
    """IoUs of sampled worlds, alone and as the best of up to `most`, beside `nearest_filled`."""
    from forethought.worldmodel.completion import WorldModel

    model = WorldModel(settings.agent.weights()["world"], threads=2)
    scorer = IoUAccumulator()
    differing = np.zeros((2, 2))
    seconds = []
    tried = [count for count in BEST_OF if count <= most]
    for seed, sample in enumerate(samples):
        past = sample.state()
        truth = scorer.masks(sample.state("future"))
        guesses = np.array([scorer.masks(world) for world in model.sample(past, most, seed)])
        for count in tried:
            scorer.add(str(count), guesses[:count], sample, truth)
        scorer.add("nearest", scorer.masks(nearest_filled(past))[None], sample, truth)
        differs = (guesses[0] != guesses[1]).any(0)
        differing += [(differs[cells].sum(), cells.sum()) for cells in (past.observed, ~past.observed)]
        began = time.perf_counter()
        model.sample(past)
        seconds.append(time.perf_counter() - began)
    return {
        "samples": len(samples),
        "miou": scorer.miou("1"),
        "road_marking_iou": scorer.ious("1")["road marking"],
        "unobserved_gain": round(scorer.miou("1", "unobserved") - scorer.miou("nearest", "unobserved"), 2),
        "iou": scorer.ious("1"),
        "unobserved_iou": scorer.ious("1", "unobserved"),
        "nearest_cell": {"miou": scorer.miou("nearest"), "unobserved_iou": scorer.ious("nearest", "unobserved")},
        "best_of": {str(count): scorer.miou(str(count)) for count in tried},
        "unobserved_best_of": {str(count): scorer.miou(str(count), "unobserved") for count in tried},
        "two_samples_differ_where_seen": round(differing[0, 0] / differing[0, 1], 4),
        "two_samples_differ_where_unseen": round(differing[1, 0] / differing[1, 1], 4),
        "sample_ms": round(1000 * statistics.median(seconds), 1),
    }


def world(settings: Settings) -> dict[str, Any]:
    """`bench world`: completion and lanes, on ten drives in `TOWN`."""
    from forethought.bench.lanes import lane_figures

    samples = drives(settings, [TOWN], 10)
    return completion(settings, samples) | lane_figures(settings, TOWN, samples)


def mapless(settings: Settings) -> dict[str, Any]:
    """Success on 50 routes with two turns or more, in traffic, in towns that no network was trained on."""
    routes = [
        random_route_scenario(town, 2, 250, success=[{"stay_on_road": True}], timeout=200) for town in UNSEEN_TOWNS
    ]
    variants: dict[str, dict[str, Any]] = {
        "success": {},
        "without_world_model": {"agent.worlds": 0},
        "point_to_point": {"agent.name": "cruise"},
    }
    given = {f"agent.{key}": value for key, value in settings.agent.model_dump(exclude_defaults=True).items()}
    figures = {}
    for name, changes in variants.items():
        with tempfile.TemporaryDirectory() as folder:
            chosen = given | {"agent.map": False} | changes
            results = evaluate(
                *routes, seeds=10, maps=settings.maps, model=settings.model.name, settings=chosen, out=folder
            )
            figures[name] = results.summary["success_rate"]
    return figures


def continual(settings: Settings) -> dict[str, Any]:
    """Train onward on a town that the weights have not seen, and measure it and the old towns on other drives."""
    from forethought.training.verbs import SHIPPED, train

    new_town = "Town03"
    old_towns = ["Town05", "Town06", "Town07", "Town10HD"]
    tests = {"old_towns": drives(settings, old_towns, 1, 1), "new_town": drives(settings, [new_town], 3, 1)}
    with tempfile.TemporaryDirectory() as folder:
        collect(new_town, seed=1000, seeds=10, maps=settings.maps, out=folder)
        before = settings.agent.world_weights
        after = Path(folder) / "world.safetensors"
        train("world", folder, start=before or SHIPPED, out=after)
        return {
            name: {"before": one_sample_miou(before, samples), "after": one_sample_miou(after, samples)}
            for name, samples in tests.items()
        }
