"""CARLA's sensors: waiting for the right frame, and reading it in our terms."""

import math
import queue
from typing import Any

import numpy as np

from forethought.core.frames import Pose
from forethought.core.jit import kernel
from forethought.core.observation import LIDAR_RANGE, Scenery
from forethought.core.vehicle import PHYSICS_HZ
from forethought.envs.backend import LIDAR_HIGHEST, LIDAR_LOWEST, Scan
from forethought.envs.carla.actors import spawn
from forethought.envs.carla.server import ROLE, Server
from forethought.envs.settings import Sensors
from forethought.envs.taxonomy import label_of

POINT = np.dtype([("x", "f4"), ("y", "f4"), ("z", "f4"), ("cosine", "f4"), ("id", "u4"), ("tag", "u4")])
"""A point of the semantic lidar, as the server sends it."""
LIDAR_TAGS = {
    # Roads that the server has generated come with no tag.
    Scenery.ROAD: (0, 1),
    Scenery.MARKING: (24,),
    Scenery.SIDEWALK: (2,),
    Scenery.GRASS: (10, 23, 25, 27),
    Scenery.POLE: (6, 7, 8),
    Scenery.VEGETATION: (9,),
}
"""CARLA's semantic tags for each label. Any other tag counts as a building."""
LIDAR_LABELS = np.full(256, Scenery.BUILDING, np.uint8)
for label, tags in LIDAR_TAGS.items():
    LIDAR_LABELS[list(tags)] = label
PIXEL_TAGS = {
    "road": (1,),
    "road marking": (24,),
    "sidewalk": (2,),
    "grass": (10, 25),
    "building": (3, 4, 26),
    "pole": (6, 7, 8),
    "vegetation": (9,),
    "sky": (11,),
    "pedestrian": (12,),
    "cyclist": (13, 18, 19),
    "car": (14,),
    "truck": (15,),
    "bus": (16,),
    "barrier": (5, 28),
    "obstacle": (20, 21),
}
"""CARLA's semantic tags for each class of the taxonomy. Any other tag has no label."""
PIXEL_LABELS = np.zeros(256, np.uint8)
for name, tags in PIXEL_TAGS.items():
    PIXEL_LABELS[list(tags)] = label_of(name)
CAMERAS = {"camera_rgb": "rgb", "camera_depth": "depth", "camera_labels": "semantic_segmentation"}


class SensorStream:
    """One sensor. Its callback runs on the client's threads, so it only queues."""

    def __init__(self, server: Server, name: str, parent: int, place: Pose, **attributes: object) -> None:
        blueprint = server.world.get_blueprint_library().find(name)
        for attribute, value in {"role_name": ROLE, **attributes}.items():
            blueprint.set_attribute(attribute, str(value))
        self.server = server
        self.id = spawn(server, blueprint, place, False, parent)
        self.arrivals: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._actor: Any = None
        self._latest: Any = None

    def listen(self) -> None:
        """Start the deliveries. The server must have ticked since the sensor was spawned."""
        # The reference is kept, because delivery stops with it.
        self._actor = self.server.world.get_actor(self.id)
        self._actor.listen(self.arrivals.put)

    def measurement(self, frame: int, seconds: float) -> Any:
        """That of a frame, or None if it does not come in time. Its `raw_data` is valid until the next is asked for."""
        try:
            while self._latest is None or self._latest.frame < frame:
                self._latest = self.arrivals.get(timeout=seconds)
        except queue.Empty:
            return None
        return self._latest

    def stop(self) -> None:
        if self._actor is not None:
            self._actor.stop()
            self._actor = None


def spawn_lidar(server: Server, ego: int, place: Pose, sensors: Sensors) -> SensorStream:
    """Attach a semantic lidar like the embedded one to the actor `ego`. `place` is in that actor's frame."""
    angles = {"upper_fov": math.degrees(LIDAR_HIGHEST), "lower_fov": math.degrees(LIDAR_LOWEST)}
    # One whole turn in each tick.
    rates = {"rotation_frequency": PHYSICS_HZ, "points_per_second": sensors.rays * PHYSICS_HZ}
    return SensorStream(
        server,
        "sensor.lidar.ray_cast_semantic",
        ego,
        place,
        channels=sensors.channels,
        range=LIDAR_RANGE,
        **angles,
        **rates,
    )


def spawn_cameras(server: Server, ego: int, place: Pose, sensors: Sensors) -> dict[str, SensorStream]:
    """Attach the colour, depth and segmentation cameras at one place, by their keys in the observation."""
    optics = {"image_size_x": sensors.camera_width, "image_size_y": sensors.camera_height, "fov": sensors.camera_fov}
    return {key: SensorStream(server, f"sensor.camera.{name}", ego, place, **optics) for key, name in CAMERAS.items()}


def read_image(key: str, image: Any) -> np.ndarray:
    """CARLA's BGRA image as the observation's array for `key`: RGB bytes, depth in metres, or our labels."""
    blue, green, red, _ = (
        np.frombuffer(image.raw_data, np.uint8).reshape(image.height, image.width, 4).transpose(2, 0, 1)
    )
    if key == "camera_depth":
        return ((red + 256.0 * green + 65536.0 * blue) * (1000 / (2**24 - 1))).astype(np.float32)
    return np.stack([red, green, blue], -1) if key == "camera_rgb" else PIXEL_LABELS[red]


def read_scan(measurement: Any, rays: int, height: float, ego: int, ids: np.ndarray, labels: np.ndarray) -> Scan:
    """`ids` and `labels` are by slot."""
    return Scan(*_read_points(np.frombuffer(measurement.raw_data, POINT), rays, height, ego, ids, labels, LIDAR_LABELS))


@kernel
def _read_points(
    raw: np.ndarray,
    rays: int,
    height: float,
    ego: int,
    ids: np.ndarray,
    labels_by_slot: np.ndarray,
    labels_by_tag: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    points = np.zeros((rays, 3), np.float32)
    labels = np.zeros(rays, np.uint8)
    hit = np.zeros(len(ids), np.bool_)
    last_id = 0
    slot = -1
    for ray in range(min(len(raw), rays)):
        point = raw[ray]
        if point.id == ego:
            continue
        if point.id != last_id:
            last_id = int(point.id)
            slot = -1
            for candidate in range(len(ids) if last_id else 0):
                slot = candidate if ids[candidate] == last_id else slot
        points[ray, 0] = point.x
        points[ray, 1] = -point.y
        points[ray, 2] = point.z + height
        if slot < 0:
            labels[ray] = labels_by_tag[point.tag & 255]
        else:
            labels[ray] = labels_by_slot[slot]
            hit[slot] = True
    return points, labels, hit
