"""The lane model: from a world, how likely each place is to be driven over, and in which directions."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from forethought.io.files import content_digest
from forethought.io.weights import shipped
from forethought.worldmodel.lanes.field import DIRECTIONS, LaneField
from forethought.worldmodel.layers import Cells, ConvEncoder, Residual, UpBlock, load_network
from forethought.worldmodel.state import BEVState

WIDTHS = (16, 32, 48, 64, 64)


class LaneNetwork(nn.Module):
    """A U-Net with a head for each field."""

    def __init__(self) -> None:
        super().__init__()
        self.pyramid = ConvEncoder(WIDTHS)
        self.rises = nn.ModuleList(UpBlock(*pair) for pair in pairwise(WIDTHS[::-1]))
        self.lane = nn.Conv2d(WIDTHS[0], 1, 1)
        self.context = Residual(WIDTHS[1])
        self.direction = nn.Sequential(nn.Linear(WIDTHS[0] + WIDTHS[1], 64), nn.ReLU(), nn.Linear(64, DIRECTIONS))

    def forward(self, cells: Cells, where: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """The lane's logits, and the directions' log probabilities: everywhere, or for the cells of a mask."""
        features = self.pyramid(cells)
        x = features.pop()
        for up_block in self.rises:
            coarse = x if len(features) > 1 else self.context(x)
            x = up_block(coarse, features.pop())
        both = torch.cat([x, nn.functional.interpolate(coarse, scale_factor=2)], 1).permute(0, 2, 3, 1)
        return self.lane(x)[:, 0], self.direction(both if where is None else both[where]).log_softmax(-1)


class LaneModel:
    """A trained `LaneNetwork`, for inference on the CPU."""

    def __init__(self, file: Path) -> None:
        self.network = load_network(LaneNetwork(), file, "lanes")

    def field(self, worlds: Sequence[BEVState]) -> LaneField:
        """The mean over several samples of one state."""
        torch.set_num_threads(1)
        with torch.inference_mode():
            logits, directions = self.network(Cells.of(worlds))
        return LaneField(
            logits.sigmoid().mean(0).numpy(), np.ascontiguousarray(directions.exp().mean(0)), worlds[0].pose
        )


def load_lanes(file: str | Path | None = None) -> LaneModel:
    """By default the shipped weights."""
    file = Path(file or shipped("lanes"))
    return _load(file, content_digest(file) if file.is_file() else "")


@lru_cache(maxsize=2)
def _load(file: Path, content: str) -> LaneModel:
    return LaneModel(file)
