"""The embedded back end: the ego's physics, its collisions, its lidar and its camera."""

import math

import numpy as np

from forethought.core.frames import Box, clearance
from forethought.core.jit import inline, kernel
from forethought.core.observation import LIDAR_ABOVE_ROOF, LIDAR_RANGE
from forethought.core.vehicle import Control, EgoState
from forethought.envs.backend import LIDAR_HIGHEST, LIDAR_LOWEST, Scan
from forethought.envs.embedded.dynamics import Car
from forethought.envs.embedded.lidar import Sensor, cast_rays
from forethought.envs.embedded.surroundings import GroundRaster, SceneryBoxes
from forethought.envs.settings import Sensors
from forethought.maps.network import MATCH, NONE, LaneKind, Network, lane_pose, match_lanes
from forethought.scenarios.actors import EGO, box_of
from forethought.scenarios.stage import Contact, Stage

NOTHING = -2
"""In place of a slot, where there is no collision. `NONE` there means the scenery."""


class EmbeddedBackend:
    """The `Backend` that runs in this process. The same seed and controls give the same episode, bit for bit."""

    def __init__(self, sensors: Sensors) -> None:
        self.sensors = sensors
        # No channel is exactly level: the box test divides by the slope.
        self._slopes = (np.tan(np.linspace(LIDAR_LOWEST, LIDAR_HIGHEST, sensors.channels)) + 1e-6).astype(np.float32)
        azimuths = np.arange(sensors.columns) * 2 * np.pi / sensors.columns
        self._directions = np.column_stack([np.cos(azimuths), np.sin(azimuths)]).astype(np.float32)
        self._matches = np.zeros(48, MATCH)

    def reset(self, stage: Stage) -> EgoState:
        self.stage = stage
        self.ego = stage.ego
        self._grade = 0.0
        self.car = Car.sample(stage.ego_size[0], np.random.default_rng([stage.seed, 3]))
        self._ground = GroundRaster(stage.road_map)
        self._scenery = SceneryBoxes(
            stage.road_map, stage.seed, LIDAR_RANGE if self.sensors.lidar or self.sensors.camera else 1.0
        )
        if self.sensors.camera:
            from forethought.envs.embedded.camera import Camera

            self._camera = Camera(self.sensors.optics(stage.ego_size[2]), stage.cast, stage.seed)
        self._hilly = stage.road_map.hilly
        return self.ego

    def tick(self, control: Control) -> tuple[EgoState, list[Contact]]:
        before = self.ego
        cast = self.stage.cast
        self.ego = self.car.step(before, control, self._grade, self.stage.faults.grip)
        pose = self.ego.pose
        if self._hilly:
            z, self._grade = _road_surface(self.stage.road_map.network, self._matches, *pose)
            self.ego = self.ego._replace(pose=pose._replace(z=z))
        self._scenery.centre_on(pose)
        slot, label, penetrating = _collide(cast.actors, self._scenery.boxes, pose[:3], before.pose[:3])
        if slot == NOTHING:
            return self.ego, []
        if penetrating:
            # Others are not pushed aside, so the ego can only move with what it has hit.
            other = cast.actors[slot]
            carried = 0.0 if slot == NONE else float(other["speed"]) * math.cos(other["yaw"] - pose.yaw)
            self.ego = EgoState(before.pose, min(max(carried, 0.0), max(before.speed, 0.0)))
        return self.ego, [Contact(slot, cast.words[label], abs(before.speed))]

    def _view_from(self, ahead: float, height: float) -> tuple[Sensor, tuple[np.ndarray, np.ndarray, bool]]:
        self._ground.centre_on(self.ego.pose)
        self._scenery.centre_on(self.ego.pose)
        x, y, yaw, z = self.ego.pose.moved(ahead)
        sensor = x, y, yaw, z + height + self._grade * ahead, self._grade
        return sensor, (self._ground.labels, self._ground.heights, self._ground.flat)

    def scan(self) -> Scan:
        height = self.stage.ego_size[2] + LIDAR_ABOVE_ROOF
        sensor, ground = self._view_from(0.0, height)
        return Scan(
            *cast_rays(
                sensor, height, self._slopes, self._directions, ground, self._scenery.boxes, self.stage.cast.actors
            )
        )

    def images(self) -> dict[str, np.ndarray]:
        view = self._view_from(self._camera.optics.ahead, self._camera.optics.above)
        return self._camera.render(*view, self._scenery.boxes, self.stage.ticks)

    def scenery(self) -> np.ndarray:
        self._scenery.centre_on(self.ego.pose)
        return np.column_stack([self._scenery.boxes[name] for name in ("x", "y", "yaw", "length", "width", "label")])

    def close(self) -> None:
        pass


@kernel
def _road_surface(
    network: Network, matches: np.ndarray, x: float, y: float, yaw: float, z: float
) -> tuple[float, float]:
    """The height and grade under the ego, on the level that it is already on."""
    height = z
    grade = 0.0
    least = math.inf
    for number in range(match_lanes(network, x, y, 4.0, LaneKind.SHOULDER.value, matches)):
        match = matches[number]
        cost = match.distance + 2 * abs(match.z - z) + 1 - abs(math.cos(match.yaw - yaw))
        if cost < least and abs(match.z - z) < 1.5:
            behind = max(match.s - 1.5, 0.0)
            ahead = min(match.s + 1.5, network.lanes[match.lane].length)
            rise = lane_pose(network.lanes, network.points, match.lane, ahead)[3]
            rise -= lane_pose(network.lanes, network.points, match.lane, behind)[3]
            height = match.z
            grade = rise / max(ahead - behind, 1.0) * math.cos(match.yaw - yaw)
            least = cost
    return height, grade


@inline
def _touches(ego: np.void, box: Box, other: np.void) -> bool:
    reach = box[3] + other["length"] + other["width"]
    if abs(other["x"] - box[0]) > reach or abs(other["y"] - box[1]) > reach:
        return False
    level = other["z"] < ego["z"] + ego["height"] and ego["z"] < other["z"] + other["height"] + 1.0
    return level and clearance(box, box_of(other)) < 0


@kernel
def _collide(
    actors: np.ndarray, scenery: np.ndarray, now: tuple[float, float, float], before: tuple[float, float, float]
) -> tuple[int, int, bool]:
    """The slot and label of what the ego touches, and whether its own move took it further in."""
    ego = actors[EGO]
    box = (*now, ego.length, ego.width)
    earlier = (*before, ego.length, ego.width)
    for slot in range(EGO + 1, len(actors)):
        other = actors[slot]
        if other.present and other.solid and _touches(ego, box, other):
            return slot, other.label, clearance(box, box_of(other)) < clearance(earlier, box_of(other))
    for solid in scenery:
        if _touches(ego, box, solid):
            return NONE, solid.label, clearance(box, box_of(solid)) < clearance(earlier, box_of(solid))
    return NOTHING, 0, False
