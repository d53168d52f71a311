"""Polygon text as a language model reads and writes it: a token for each vertex, and three to end a ring.

A vertex is one of 64 x 64 places. Its embedding is its coordinates' Fourier features and what the state tokens hold of
that place, so the model can point at a corner without having to learn arithmetic.
"""

import math
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from forethought.alignment.encoder import GRID_TOKENS
from forethought.worldmodel.layers import Residual
from forethought.worldmodel.polygons import Shape
from forethought.worldmodel.state import STATE_CELLS, to_cells

PLACES = 64
"""Along each side of the grid that vertices lie on."""
VERTEX = -1
NEW_PART = 0
NEW_HOLE = 1
END = 2
"""A token's mark is `VERTEX`, or one of the three that end a ring and say what follows it."""
MAX_TOKENS = 72
UNFOLDED = (192, 96, 48, 32, 24)
"""Channels, as the 4 x 4 state tokens are doubled up to the grid of places."""
FREQUENCIES = 8
QUERY_WIDTH = 384
"""Of a sentence embedding."""


def tokenize_polygon(shape: Shape) -> np.ndarray:
    """(tokens, 3): a mark, and for a `VERTEX` its place."""
    tokens: list[tuple[int, float, float]] = []
    for rings in shape:
        for number, ring in enumerate(rings):
            if tokens:
                tokens.append((NEW_HOLE if number else NEW_PART, 0, 0))
            tokens += [(VERTEX, x, y) for x, y in to_cells(ring) * PLACES / STATE_CELLS]
    return np.array([*tokens, (END, 0, 0)], np.float32)[:MAX_TOKENS]


def _fourier_features(places: Tensor) -> Tensor:
    angles = (places[..., None] * torch.logspace(0, 1.4, FREQUENCIES, device=places.device) * math.pi / PLACES).flatten(
        -2
    )
    return torch.cat([angles.sin(), angles.cos()], -1)


class PolygonTokenizer(nn.Module):
    """The input embeddings and the output head for polygon tokens. Its attributes' names are keys in the weights."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.narrow = nn.Linear(width, UNFOLDED[0])
        doublings = [(nn.ConvTranspose2d(*pair, 2, 2), Residual(pair[1])) for pair in pairwise(UNFOLDED)]
        self.unfold = nn.Sequential(*[layer for pair in doublings for layer in pair][:-1], nn.GELU())
        self.meaning = nn.Sequential(nn.Linear(QUERY_WIDTH, 128), nn.GELU())
        self.query = nn.Linear(128, width)
        self.probes = nn.Linear(128, 2 * UNFOLDED[-1] + 1)
        self.marks = nn.Parameter(0.5 * torch.randn(2, width))
        self.vertex = nn.Linear(4 * FREQUENCIES + UNFOLDED[-1], width)
        self.head = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 384), nn.GELU(), nn.Linear(384, 4 * FREQUENCIES + UNFOLDED[-1] + 3)
        )
        self.centres: Tensor
        self.register_buffer("centres", torch.cartesian_prod(*[torch.arange(PLACES) + 0.5] * 2), persistent=False)

    def vocabulary(self, grid_tokens: Tensor) -> Tensor:
        """(states, PLACES ** 2, features), from the state tokens alone."""
        side = math.isqrt(GRID_TOKENS)
        unfolded = self.unfold(self.narrow(grid_tokens).unflatten(1, (side, side)).permute(0, 3, 1, 2))
        return torch.cat(
            [unfolded.permute(0, 2, 3, 1).flatten(1, 2), _fourier_features(self.centres).expand(len(unfolded), -1, -1)],
            -1,
        )

    def embed_query(self, embedding: Tensor) -> Tensor:
        """The token for some words, from their sentence embedding."""
        return self.query(self.meaning(12 * embedding))

    def probe(self, vocabulary: Tensor, embedding: Tensor) -> tuple[Tensor, Tensor]:
        """Each place's logits for lying in the queried region, and for being a corner of it."""
        probes = self.probes(self.meaning(12 * embedding))
        inside, corner = probes[:-1].view(2, -1) @ vocabulary[:, : UNFOLDED[-1]].T
        return inside + probes[-1], corner

    def embed_tokens(self, tokens: Tensor, vocabulary: Tensor, query: Tensor) -> Tensor:
        """(tokens, width), from rows of `tokenize_polygon`. Each also carries the query's token."""
        cells = tokens[:, 1:].clamp(0, PLACES - 0.01).long()
        features = torch.cat(
            [vocabulary[cells[:, 0] * PLACES + cells[:, 1], : UNFOLDED[-1]], _fourier_features(tokens[:, 1:])], -1
        )
        marks = self.marks[tokens[:, 0].clamp(NEW_PART, NEW_HOLE).long()]
        return torch.where(tokens[:, :1] == VERTEX, 2 * self.vertex(features), marks) + query / 2

    def log_probabilities(self, hidden: Tensor, vocabulary: Tensor) -> Tensor:
        """The next token's log probabilities: every place, then the three marks."""
        out = self.head(hidden)
        return torch.cat([out[:, :-3] @ vocabulary.T, out[:, -3:] + math.log(PLACES)], -1).log_softmax(-1)

    def targets(self, tokens: Tensor) -> Tensor:
        """Blurred, so that a near miss costs less than a far one and a vertex can lie between places."""
        apart = (tokens[:, None, 1:].clamp(0.3, PLACES - 0.3) - self.centres).square().sum(-1)
        blurred = 0.85 * (-apart / 0.8).softmax(-1) + 0.15 * (-apart / 8).softmax(-1)
        return torch.cat(
            [blurred * (tokens[:, :1] == VERTEX), tokens[:, :1] == torch.arange(3, device=tokens.device)], -1
        )
