"""What a simulator must do to run our scenarios."""

import math
from typing import NamedTuple, Protocol

import numpy as np

from forethought.core.vehicle import Control, EgoState
from forethought.scenarios.actors import Body
from forethought.scenarios.stage import Contact, Stage

LIDAR_LOWEST = math.radians(-22.0)
"""The elevation of the lowest channel, in radians."""
LIDAR_HIGHEST = math.radians(2.8)
"""The elevation of the highest channel, in radians."""


def shown_kind(body: Body) -> str:
    """The kind to show a body as. A part of a car, such as its door, is nearer in size to a prop than to a vehicle."""
    return "prop" if body.kind == "car" and body.size[0] < 2 else body.kind


class Scan(NamedTuple):
    """One whole turn of the lidar, taken at one instant."""

    points: np.ndarray
    """(rays, 3) float32, in the ego's frame with z up from the ground under it. Zeros where nothing was hit."""
    labels: np.ndarray
    """(rays,) uint8: indices into the cast's words."""
    hit: np.ndarray
    """(slots,) bool: the actors that a ray hit."""


class Backend(Protocol):
    """Only shows, steps and senses. The ego is driven by controls; everyone else is where the stage's cast says."""

    def reset(self, stage: Stage) -> EgoState:
        """Set up an episode, and return the state in which the ego really starts."""

    def tick(self, control: Control) -> tuple[EgoState, list[Contact]]:
        """Advance by one `TICK`. Returns the ego's new state, and what it touches."""

    def scan(self) -> Scan:
        """The lidar at the latest tick."""

    def images(self) -> dict[str, np.ndarray]:
        """The cameras' parts of the observation."""

    def scenery(self) -> np.ndarray:
        """(n, 6) boxes near the ego, for pictures: x, y, yaw, length, width and label. Empty if it cannot tell."""

    def close(self) -> None:
        """Release the simulator. It may be called more than once."""
