"""From an observation to tracks: by the simulator's boxes where it has them, and otherwise by the camera."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from forethought.core.observation import Observation
from forethought.core.vehicle import Size
from forethought.perception.odometry import LidarOdometry
from forethought.perception.tracking import Tracker

if TYPE_CHECKING:
    from forethought.perception.camera.pipeline import Perception


class Percept(NamedTuple):
    """What the agent makes of one observation."""

    observation: Observation
    """With labels, boxes and words, whether the env gave them or the camera found them."""
    tracks: np.ndarray
    """`TRACK`s."""


class PerceptionFrontend:
    """With `lidar_odometry`, it also replaces the observation's pose by its own estimate."""

    def __init__(self, ego_size: Size, vision_weights: Path | None = None, lidar_odometry: bool = False) -> None:
        self._ego_size = ego_size
        self._vision_weights = vision_weights
        self._odometry = LidarOdometry() if lidar_odometry else None
        self._tracker = Tracker(ego_size)
        self.camera: Perception | None = None
        """Made at the first observation that has no boxes."""

    def update(self, observation: Observation) -> Percept:
        if self._odometry:
            observation = self._odometry.correct(observation)
        if "boxes" in observation.arrays:
            return Percept(observation, self._tracker.update(observation))
        from forethought.perception.camera.pipeline import Perception

        self.camera = self.camera or Perception(self._ego_size, self._vision_weights)
        return Percept(self.camera.see(observation), self.camera.tracks)
