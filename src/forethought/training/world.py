"""Training the world model, afresh or from weights and the samples that they keep."""

from pathlib import Path

import numpy as np
import torch

from forethought.core.observation import Scenery
from forethought.io.networks import arrays_of, restore
from forethought.io.weights import Card, read_weights
from forethought.perception.projection import RANK, distractor_coordinates, projection_hash
from forethought.training import augment
from forethought.training.data import Archive
from forethought.training.loop import DEVICE, Losses, Schedule, fit, generator_from
from forethought.worldmodel.completion import WorldNetwork
from forethought.worldmodel.experience import Sample, SampleFile, pack
from forethought.worldmodel.layers import Cells
from forethought.worldmodel.state import SCENERY, STATE_CELLS

BATCH = 12
KL_WEIGHT = 4.0
"""In cells of cosine distance for a nat. The higher, the larger a feature must be for samples to differ in it."""
MARKING_EMPHASIS = 16.0
"""Markings cover one cell in a hundred. Counted like the rest, they are not learned."""
THINNING = 3
"""The loss is taken on one cell in this many, which saves a quarter of the time."""
REPLAY_SAMPLES = 256
"""Stored with the weights, so that fine-tuning does not forget the places that they came from."""
RATE = 2e-3
FINE_TUNING_RATE = 2e-4


def _example(samples: Archive[Sample], rng: np.random.Generator) -> Sample:
    sample = samples.draw(rng)
    sample = augment.reshaped(sample, rng)[0] if rng.random() < 0.4 else sample
    sample = augment.mirrored(sample) if rng.random() < 0.5 else sample
    augment.drop_labels(sample, rng)
    # A moving lidar sees most of a state, which would leave little to learn from.
    hiding = rng.random()
    if hiding < 0.03:
        sample.past[:] = 0
    elif hiding < 0.3:
        sample.past[~samples.draw_early(rng).past.any(-1)] = 0
    elif hiding < 0.5:
        augment.cast_shadows(sample, rng)
    return augment.with_distractor(sample, rng)


def cosine_distance(predicted: Cells, target: Cells) -> torch.Tensor:
    """Summed over the cells that the target has observed."""
    products = ((predicted.weights @ (predicted.basis @ target.basis.T)) * target.weights).sum(-1)
    emphasis = target.weights.any(-1) + MARKING_EMPHASIS * target.weights[..., Scenery.MARKING - 1].clamp(max=0.5)
    return (emphasis * (1 - products / (predicted.norms() * target.norms()))).sum()


def train(
    samples: Archive[Sample], start: Path | None, schedule: Schedule, card: Card
) -> tuple[dict[str, np.ndarray], Card]:
    """The network's arrays, and entries for their card. From `start`, half of each batch replays its stored samples."""
    torch.manual_seed(schedule.seed)
    network = WorldNetwork()
    kept = Archive[Sample]([])
    seen = 0
    if start:
        arrays, earlier = read_weights(start, "world", projection_hash())
        restore(network, arrays, start)
        kept = Archive[Sample]([SampleFile(arrays["replay"].tobytes())])
        seen = earlier["samples_seen"]
    network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    distractors = distractor_coordinates()

    def losses_at(rng: np.random.Generator, done: float) -> Losses:
        batch = [_example(kept if len(kept) and number % 2 else samples, rng) for number in range(BATCH)]
        basis = torch.from_numpy(np.vstack([np.eye(len(SCENERY), RANK, dtype=np.float32), rng.choice(distractors)]))
        past = Cells(torch.from_numpy(np.stack([sample.past for sample in batch])), basis).to(DEVICE)
        future = Cells(torch.from_numpy(np.stack([sample.future for sample in batch])), basis).to(DEVICE)
        mixture, divergence = network(past, future, generator_from(rng))
        chosen = torch.from_numpy(np.sort(rng.choice(STATE_CELLS**2, STATE_CELLS**2 // THINNING, False))).to(DEVICE)
        mixture, before, after = (one.flatten(1, 2).index_select(1, chosen) for one in (mixture, past[0], future[0]))
        predicted = network.to_cells(mixture, Cells(before, past.basis))
        distance = THINNING * cosine_distance(predicted, Cells(after, past.basis))
        cells = THINNING * after.any(-1).sum()
        # A latent that is dear from the start is never learned.
        weight = KL_WEIGHT * (1.0 if start else min(0.05 + done / 0.4, 1.0))
        return {
            "loss": (distance + weight * divergence) / cells,
            "cosine": distance / cells,
            "nats": divergence / BATCH,
        }

    outcome = fit(network, losses_at, FINE_TUNING_RATE if start else RATE, schedule, card)
    # Every sample ever trained on is equally likely to be kept.
    rng = np.random.default_rng(schedule.seed)
    old = min(round(REPLAY_SAMPLES * seen / (seen + len(samples))), len(kept))
    replay = [kept[number] for number in rng.permutation(len(kept))[:old]]
    replay += [samples[number] for number in rng.permutation(len(samples))[: REPLAY_SAMPLES - old]]
    arrays = arrays_of(network) | {"replay": np.frombuffer(pack(replay), np.uint8)}
    return arrays, outcome | {"samples_seen": seen + len(samples)}
