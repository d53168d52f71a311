"""The state encoder: a bird's-eye state and its vector features become tokens in a language model's embedding space."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from forethought.alignment.features import (
    AGENT_FEATURES,
    EGO_FEATURES,
    EGO_MOTION,
    KINDS,
    MANEUVER_FEATURES,
    MAX_AGENTS,
    VectorFeatures,
)
from forethought.worldmodel.layers import Cells, ConvEncoder
from forethought.worldmodel.state import BEVState

WIDTHS = (16, 32, 64, 96, 192)
GRID_TOKENS = 16
"""One for each square of 12.8 m. The vector features add one for the ego and one for each of up to seven agents."""


class FourierMLP(nn.Module):
    """Reads a few numbers, each at three scales."""

    def __init__(self, count: int, width: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Linear(5 * count, 256), nn.GELU(), nn.Linear(256, 192), nn.GELU(), nn.Linear(192, width)
        )

    def forward(self, x: Tensor) -> Tensor:
        return 3 * self.layers(
            torch.cat([2 * x, (4 * x).sin(), (4 * x).cos(), (12 * x).sin() / 2, (12 * x).cos() / 2], -1)
        )


class StateEncoder(nn.Module):
    """Makes tokens as wide as the language model's.

    Its attributes' names are keys in the weights: `places` are position embeddings, and `thing` reads an agent.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.pyramid = ConvEncoder(WIDTHS, channels=12)
        self.project = nn.Sequential(nn.LayerNorm(WIDTHS[-1]), nn.Linear(WIDTHS[-1], width))
        self.places = nn.Parameter(0.3 * torch.randn(GRID_TOKENS + 1 + MAX_AGENTS, width))
        self.ego = FourierMLP(EGO_FEATURES, width)
        self.thing = FourierMLP(AGENT_FEATURES + 3, width)
        self.kinds = nn.Parameter(0.3 * torch.randn(len(KINDS), width))
        self.maneuver = FourierMLP(MANEUVER_FEATURES - 1 + EGO_FEATURES, width)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, dtype=torch.float32, device=self.places.device)

    def grid(self, states: Sequence[BEVState]) -> Tensor:
        """(states, GRID_TOKENS, width)"""
        coarsest = self.pyramid(Cells.dense(states).to(self.places.device))[-1]
        return self.project(coarsest.flatten(2).transpose(1, 2)) + self.places[:GRID_TOKENS]

    def vectors(self, features: VectorFeatures) -> Tensor:
        """(1 + agents, width): the ego's token, then one for each agent that is present."""
        agents = features.present_agents
        agents = np.column_stack([agents, np.tile(features.ego[EGO_MOTION], (len(agents), 1))])
        tokens = torch.cat([self.ego(self._tensor(features.ego[None])), self.thing(self._tensor(agents))])
        return tokens + self.places[GRID_TOKENS:][: len(tokens)]

    def maneuvers(self, numbers: np.ndarray, features: VectorFeatures) -> Tensor:
        """(maneuvers, width), from rows of `maneuver_features`."""
        details = np.column_stack([numbers[:, 1:], np.tile(features.ego, (len(numbers), 1))])
        return self.kinds[numbers[:, 0].astype(int)] + self.maneuver(self._tensor(details))
