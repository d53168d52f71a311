"""The parts that the world's networks share, and loading them."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from forethought.io.networks import Network, restore
from forethought.io.weights import read_weights
from forethought.perception.projection import RANK, coordinates, projection_hash
from forethought.worldmodel.state import BEVState


class Cells(NamedTuple):
    """A batch of states, factored: a cell's projected embedding is `weights @ basis`."""

    weights: Tensor
    """(batch, cells, cells, n)"""
    basis: Tensor
    """(n, RANK)"""

    @classmethod
    def of(cls, states: Sequence[BEVState]) -> "Cells":
        """The states share their words."""
        weights = np.stack([state.weights for state in states])
        basis = coordinates(states[0].words)
        if states[0].remainder is not None:
            remainders = np.stack([np.asarray(state.remainder) for state in states])
            weights = np.concatenate([weights, remainders], -1)
            basis = np.vstack([basis, np.eye(RANK, dtype=np.float32)[-remainders.shape[-1] :]])
        return cls(torch.from_numpy(weights), torch.from_numpy(basis))

    @classmethod
    def dense(cls, states: Sequence[BEVState]) -> "Cells":
        """For states with different words."""
        factored = [cls.of([state]) for state in states]
        projected = [cells.weights @ cells.basis for cells in factored]
        return cls(torch.cat(projected), torch.eye(RANK))

    def to(self, device: torch.device) -> "Cells":
        return Cells(self.weights.to(device), self.basis.to(device))

    def norms(self) -> Tensor:
        """(batch, cells, cells): the length of each cell's embedding, never quite zero."""
        return (((self.weights @ (self.basis @ self.basis.T)) * self.weights).sum(-1) + 1e-6).sqrt()


class Residual(nn.Module):
    """Two 3 x 3 convolutions and a skip connection.

    The second starts with no weights, so it begins near the identity.
    """

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.first = nn.Conv2d(channels, channels, 3, padding=1)
        self.second = nn.Conv2d(channels, channels, 3, padding=1)
        nn.init.zeros_(self.second.weight)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.second(self.first(x).relu_())


class ConvEncoder(nn.Module):
    """Reads cells into features, each level half the size of the one before."""

    def __init__(self, widths: Sequence[int], patch: int = 2, channels: int = 8) -> None:
        super().__init__()
        self.read = nn.Parameter(torch.randn(RANK, channels))
        halvings = [
            nn.Conv2d(channels, widths[0], patch, patch),
            *(nn.Conv2d(*pair, 2, 2) for pair in pairwise(widths)),
        ]
        self.levels = nn.ModuleList(nn.Sequential(halve, Residual(halve.out_channels)) for halve in halvings)

    def forward(self, cells: Cells) -> list[Tensor]:
        """(batch, width, side, side) for each of the widths, the finest first."""
        features = [(cells.weights @ (cells.basis @ self.read)).permute(0, 3, 1, 2)]
        for level in self.levels:
            features.append(level(features[-1]))
        return features[1:]


class UpBlock(nn.Module):
    """Doubles the size of coarse features, and adds the pyramid's."""

    def __init__(self, coarse: int, fine: int) -> None:
        super().__init__()
        self.double_up = nn.ConvTranspose2d(coarse, fine, 2, 2)
        self.block = Residual(fine)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.block(self.double_up(coarse) + fine)


def load_network(network: Network, file: Path, part: str) -> Network:
    """Fill it with a file's weights and freeze it. They must be for this `part`, and for the shipped projection."""
    restore(network, read_weights(file, part, projection_hash())[0], file)
    return network.to(memory_format=torch.channels_last).eval().requires_grad_(False)  # type: ignore[call-overload]
