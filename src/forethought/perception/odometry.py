"""The ego's pose from matching lidar scans, through KISS-ICP."""

import math

import numpy as np

from forethought.core.errors import InputError
from forethought.core.frames import Pose, wrap
from forethought.core.observation import LIDAR_RANGE, Observation, Scenery

ABOVE_CARS = 2.0
"""Metres. Where points have no labels, only those above this height are matched."""


class LidarOdometry:
    """It is given the first pose, which ties it to the route's frame, and the speedometer. No later pose is read."""

    def __init__(self) -> None:
        try:
            from kiss_icp.config import KISSConfig
            from kiss_icp.kiss_icp import KissICP
        except ImportError as error:
            raise InputError("agent.odometry=lidar needs KISS-ICP: pip install kiss-icp") from error
        config = KISSConfig(
            data={"max_range": LIDAR_RANGE, "deskew": False},
            mapping={"voxel_size": 1.0},
            # More threads would add up in another order each time.
            registration={"max_num_threads": 1},
            adaptive_threshold={"fixed_threshold": 0.1},
        )
        self._icp = KissICP(config)
        self._origin: Pose | None = None
        self._last_time = 0.0
        self._last_speed = 0.0
        self._last_yaw_rate = 0.0

    def correct(self, observation: Observation) -> Observation:
        """The observation with its pose replaced by the estimate."""
        self._origin = self._origin or observation.pose
        elapsed = observation.time - self._last_time
        distance = elapsed * (observation.speed + self._last_speed) / 2
        turn = elapsed * (observation.yaw_rate + self._last_yaw_rate) / 2
        cos = math.cos(turn)
        sin = math.sin(turn)
        self._last_time = observation.time
        self._last_speed = observation.speed
        self._last_yaw_rate = observation.yaw_rate
        # Where nothing stands by the road, the guess from the wheels is all that there is.
        self._icp.last_delta = np.array(
            [[cos, -sin, 0, distance], [sin, cos, 0, distance * turn / 2], [0, 0, 1, 0], [0, 0, 0, 1]]
        )
        # The rings on flat ground move with the ego, as traffic may: both would say that it stands still.
        points = observation.arrays["lidar_points"]
        labels = observation.arrays.get("lidar_labels")
        if labels is None:
            upright = points[points[:, 2] > ABOVE_CARS]
        else:
            upright = points[(labels >= Scenery.BUILDING) & (labels <= Scenery.VEGETATION)]
        self._icp.register_frame(upright.astype(float), np.empty(0))
        moved = self._icp.last_pose
        x, y, yaw, z = self._origin.moved(moved[0, 3], moved[1, 3], math.atan2(moved[1, 0], moved[0, 0]))
        return Observation(observation.arrays | {"pose": np.array([x, y, wrap(yaw), z + moved[2, 3]])})
