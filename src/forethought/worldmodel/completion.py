"""The predictive world model: a hierarchical VAE that completes a partly observed state.

One encoder reads the past and one the future. Training draws each level's latent from the future's posterior and
matches the past's posterior to it; inference draws from the past's. Given an empty past, that is the prior.
The decoder also reads the past's features, so the latent need hold only what has not been seen.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from forethought.core.frames import Pose
from forethought.io.files import content_digest
from forethought.io.weights import shipped
from forethought.perception.projection import RANK
from forethought.worldmodel.layers import Cells, ConvEncoder, Residual, UpBlock, load_network
from forethought.worldmodel.state import SCENERY, STATE_CELLS, BEVState

WIDTHS = (32, 48, 64, 96, 96)
"""At 64, 32, 16, 8 and 4 cells a side."""
FUTURE_WIDTHS = (16, 32, 48, 64)
"""From 32 cells a side."""
LATENTS = (8, 4, 2)
"""Channels at 4, 8 and 16 cells a side: 896 numbers in all."""
PROTOTYPES = 8
"""A cell is predicted as a mixture of this many learned embeddings, and of what was observed there."""


class LatentLevel(nn.Module):
    """One level of the hierarchy: it draws a Gaussian latent at each position, and adds it to the features."""

    def __init__(self, width: int, future_width: int, latent: int) -> None:
        super().__init__()
        self.from_past = nn.Conv2d(width, 2 * latent, 3, padding=1)
        self.from_future = nn.Sequential(
            nn.Conv2d(width + future_width, 48, 1), nn.ReLU(), nn.Conv2d(48, 2 * latent, 3, padding=1)
        )
        self.inject = nn.Conv2d(latent, width, 3, padding=1)

    def forward(self, x: Tensor, future: Tensor | None, noise: Tensor) -> tuple[Tensor, Tensor]:
        """Also returns KL(future's posterior, past's), summed over the batch."""
        mean, log_std = self.from_past(x).chunk(2, 1)
        std = (3 * (log_std / 3).tanh()).exp()
        divergence = x.new_zeros(())
        if future is not None:
            # Relative to the past's posterior, which keeps early training stable.
            shift, log_ratio = self.from_future(torch.cat([x, future], 1)).chunk(2, 1)
            log_ratio = 4 * (log_ratio / 4).tanh()
            divergence = (((shift / std) ** 2 + (2 * log_ratio).exp() - 1) / 2 - log_ratio).sum()
            mean = mean + shift
            std = std * log_ratio.exp()
        return x + self.inject(mean + std * noise), divergence


class WorldNetwork(nn.Module):
    """The VAE. Its attributes' names are keys in the weights: `paints` are the prototypes, and `brush` mixes them."""

    def __init__(self) -> None:
        super().__init__()
        self.past = ConvEncoder(WIDTHS)
        self.future = ConvEncoder(FUTURE_WIDTHS, patch=4)
        self.stochastic = nn.ModuleList(map(LatentLevel, WIDTHS[::-1], FUTURE_WIDTHS[::-1], LATENTS))
        self.top = Residual(WIDTHS[-1])
        self.rises = nn.ModuleList(UpBlock(*pair) for pair in pairwise(WIDTHS[::-1]))
        self.brush = nn.ConvTranspose2d(WIDTHS[0], PROTOTYPES + 1, 2, 2)
        self.paints = nn.Parameter(torch.eye(PROTOTYPES, RANK))

    def forward(
        self, past: Cells, future: Cells | None, generator: torch.Generator, temperature: float = 1.0, count: int = 1
    ) -> tuple[Tensor, Tensor]:
        """The mixture for `to_cells`, (batch, cells, cells, PROTOTYPES + 1), and the KL divergence in nats.

        `count` samples are drawn for a batch of one past.
        """
        features = self.past(past)
        future_features: Sequence[Tensor | None] = self.future(future)[::-1] if future else [None] * len(LATENTS)
        x = features.pop().repeat(count, 1, 1, 1)
        divergence = x.new_zeros(())
        for level, up_block in enumerate(self.rises):
            if level < len(LATENTS):
                noise = torch.randn(len(x), LATENTS[level], *x.shape[2:], generator=generator).to(x.device)
                x, level_divergence = self.stochastic[level](x, future_features[level], temperature * noise)
                divergence = divergence + level_divergence
            x = up_block(x if level else self.top(x), features.pop())
        return self.brush(x).permute(0, 2, 3, 1), divergence

    def to_cells(self, mixture: Tensor, past: Cells) -> Cells:
        """The mixture's first channels weigh the prototypes. Its last sets how much of the observed cell is kept."""
        kept = mixture[..., PROTOTYPES:].add(1).clamp(max=5).exp() * past.weights
        return Cells(torch.cat([mixture[..., :PROTOTYPES], kept], -1), torch.cat([self.paints, past.basis]))

    def sample(self, past: Cells, generator: torch.Generator, temperature: float = 1.0, count: int = 1) -> Cells:
        """Completed states, with every cell of unit length."""
        cells = self.to_cells(self(past, None, generator, temperature, count)[0], past)
        return Cells(cells.weights / cells.norms()[..., None], cells.basis)


class WorldModel:
    """A trained `WorldNetwork`, for inference on the CPU."""

    def __init__(self, file: Path, threads: int = 1) -> None:
        self.network = load_network(WorldNetwork(), file, "world")
        self.threads = threads

    def sample(
        self, state: BEVState | None = None, count: int = 1, seed: int = 0, temperature: float = 1.0
    ) -> list[BEVState]:
        """Complete worlds that fit a state or, with none, that are made up.

        `temperature` scales the latents' noise: at 0, all samples are the same.
        """
        empty = np.zeros((STATE_CELLS, STATE_CELLS, len(SCENERY)), np.float32)
        state = state or BEVState(empty, SCENERY, Pose(0, 0, 0))
        torch.set_num_threads(self.threads)
        with torch.inference_mode():
            generator = torch.Generator().manual_seed(seed)
            scaled = self.network.sample(Cells.of([state]), generator, temperature, count).weights
            predicted = (scaled[..., :PROTOTYPES] @ self.network.paints).numpy()
            weights = scaled[..., PROTOTYPES:].numpy().copy()
        # What was observed keeps its own words, so one that the network never met passes through whole.
        weights[..., : len(SCENERY)] += predicted[..., : len(SCENERY)]
        return [
            BEVState(one, state.words, state.pose, rest[..., len(SCENERY) :])
            for one, rest in zip(weights, predicted, strict=True)
        ]


def load_world(file: str | Path | None = None) -> WorldModel:
    """By default the shipped weights."""
    file = Path(file or shipped("world"))
    return _load(file, content_digest(file) if file.is_file() else "")


@lru_cache(maxsize=2)
def _load(file: Path, content: str) -> WorldModel:
    return WorldModel(file)
