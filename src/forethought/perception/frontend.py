"""From an observation to tracks: by the simulator's boxes where it has them, and otherwise by the camera."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from forethought.core.observation import Observation
from forethought.core.vehicle import Size
from forethought.perception.tracking import Tracker

if TYPE_CHECKING:
    from forethought.perception.camera.pipeline import Perception


class PerceptionFrontend:
    def __init__(self, ego_size: Size, vision_weights: Path | None = None) -> None:
        self._ego_size = ego_size
        self._vision_weights = vision_weights
        self._tracker = Tracker(ego_size)
        self.perception: Perception | None = None

    def update(self, observation: Observation) -> tuple[Observation, np.ndarray]:
        """The observation with labels, boxes and words, and the `TRACK`s."""
        if "boxes" in observation.arrays:
            return observation, self._tracker.update(observation)
        from forethought.perception.camera.pipeline import Perception

        self.perception = self.perception or Perception(self._ego_size, self._vision_weights)
        return self.perception.see(observation), self.perception.tracks
