"""Training the lane model on the trajectories that were seen, which cover only some of the lanes."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import logsigmoid

from forethought.io.networks import arrays_of
from forethought.io.weights import Card
from forethought.training import augment
from forethought.training.data import Archive
from forethought.training.loop import DEVICE, Losses, Schedule, fit, generator_from
from forethought.worldmodel.completion import WorldNetwork
from forethought.worldmodel.experience import Sample
from forethought.worldmodel.lanes.field import draw_trajectories
from forethought.worldmodel.lanes.model import LaneNetwork
from forethought.worldmodel.layers import Cells, load_network

BATCH = 8
RATE = 3e-3
LANE_WEIGHT = 60.0
"""Of the lane's loss, against 1 for the direction's."""


def information_balanced(logits: Tensor, driven: Tensor, known: Tensor) -> Tensor:
    """Cross-entropy in which a sample's driven cells and its others count alike: the others may be lanes too."""
    share = ((driven & known).sum((1, 2)) / known.sum((1, 2)).clamp(min=1))[:, None, None]
    return -torch.where(driven, (1 - share) * logsigmoid(logits), share * logsigmoid(-logits))[known].mean()


def train(
    samples: Archive[Sample], world: Path | None, augmented: bool, schedule: Schedule, card: Card
) -> tuple[dict[str, np.ndarray], Card]:
    """With no `world` weights, it learns from the states as they were observed."""
    torch.manual_seed(schedule.seed)
    network = LaneNetwork().to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    sampler = load_network(WorldNetwork(), world, "world").to(DEVICE) if world else None

    def example(rng: np.random.Generator) -> tuple:
        sample = samples.draw_early(rng) if rng.random() < 0.1 else samples.draw(rng)
        inside = np.ones(sample.past.shape[:2], bool)
        if augmented:
            sample, inside = augment.reshaped(sample, rng) if rng.random() < 0.7 else (sample, inside)
            augment.drop_labels(sample, rng)
        return sample.state(), *draw_trajectories(sample.trajectories), inside[::2, ::2]

    def losses_at(rng: np.random.Generator, done: float) -> Losses:
        states, *targets = zip(*(example(rng) for _ in range(BATCH)), strict=True)
        driven, directions, known = (torch.from_numpy(np.stack(one)).to(DEVICE) for one in targets)
        cells = Cells.of(states).to(DEVICE)
        if sampler:
            cells = sampler.sample(cells, generator_from(rng))
        logits, log_directions = network(cells, driven)
        lane = information_balanced(logits, driven, known)
        direction = torch.nn.functional.kl_div(log_directions, directions[driven], reduction="batchmean")
        return {"loss": LANE_WEIGHT * lane + direction, "lane": lane, "direction": direction}

    outcome = fit(network, losses_at, RATE, schedule, card)
    return arrays_of(network), outcome
