"""The test server's world. CARLA is left-handed: its y is OpenDRIVE's -y, and its yaw minus the heading in degrees."""

import math
import struct
from dataclasses import dataclass, field
from types import SimpleNamespace

import msgpack
import numpy as np

from forethought.core.frames import Pose
from forethought.core.vehicle import Control, EgoState
from forethought.envs.embedded.backend import EmbeddedBackend
from forethought.envs.settings import Sensors
from forethought.maps.network import StopKind
from forethought.scenarios.actors import Body, Cast
from forethought.scenarios.stage import Faults

MAX_STEER_DEGREES = 70.0
BODIES = {
    "vehicle.audi.a2": ((3.7, 1.8, 1.5), 14),
    "vehicle.lincoln.mkz_2020": ((4.9, 1.8, 1.5), 14),
    "vehicle.mercedes.sprinter": ((5.9, 2.0, 2.6), 15),
    "vehicle.carlamotors.european_hgv": ((7.9, 2.5, 3.5), 15),
    "vehicle.bh.crossbike": ((1.5, 0.6, 1.6), 19),
    "walker.pedestrian.0001": ((0.4, 0.4, 1.8), 12),
    "static.prop.plasticbag": ((0.4, 0.5, 0.5), 21),
    "static.prop.box01": ((0.7, 0.7, 0.7), 21),
    "static.prop.container": ((1.9, 1.1, 1.7), 20),
}
SCENERY_TAGS = [0, 1, 24, 2, 10, 3, 6, 9]
STREAM_TYPES = {
    "sensor.other.collision": 0,
    "sensor.camera.depth": 1,
    "sensor.lidar.ray_cast_semantic": 10,
    "sensor.camera.rgb": 13,
    "sensor.camera.semantic_segmentation": 14,
}
POINT = np.dtype([("xyz", "f4", 3), ("cosine", "f4"), ("id", "u4"), ("tag", "u4")])


@dataclass
class Actor:
    id: int
    description: list
    transform: list = field(default_factory=lambda: [[0, 0, 0], [0, 0, 0]])
    parent: int = 0
    token: bytes = b""
    slot: int | None = None
    velocity: tuple = (0, 0, 0)
    yaw_rate: float = 0.0
    collides: bool = True
    signal: str = ""
    light: int = 2
    control: list = field(default_factory=lambda: [0, 0, 0, False, False, False, 0])
    ticks_in_neutral: int = 40

    @property
    def type(self):
        return self.description[1]

    @property
    def attributes(self):
        return {name: value for name, _, value in self.description[2]}

    @property
    def box(self):
        length, width, height = BODIES.get(self.type, ((0, 0, 0),))[0]
        return [
            [0, 0, 0 if self.type.startswith("walker") else height / 2],
            [length / 2, width / 2, height / 2],
            [0, 0, 0],
        ]

    def packed(self):
        return [self.id, self.parent, self.description, self.box, b"", self.token]

    def pose(self):
        (x, y, z), (_, yaw, _) = self.transform
        return Pose(float(x), float(-y), -math.radians(yaw), float(z + self.box[0][2] - self.box[1][2]))

    def record(self):
        if self.signal:
            own = struct.pack("<32s4fIBB", self.signal.encode(), 10, 3, 2, 0, 0, 0, self.light)
        else:
            own = struct.pack("<3f3Bif2BIB", *self.control, 30, 2, 0, 0, 0) if self.type.startswith("vehicle") else b""
        motion = *self.transform[0], *self.transform[1], *self.velocity, 0, 0, self.yaw_rate, 0, 0, 0
        return struct.pack("<IB15f", self.id, 1, *motion) + own.ljust(54, b"\0")


class World:
    def __init__(self, road_map, ids, faults):
        self.road_map = road_map
        self.ids = ids
        self.faults = faults
        self.actors = {}
        self.hero = None
        self.contacts = []
        self.cast = Cast(400)
        self.backend = None
        self.cast.add(Body("hero", "car", (4.9, 1.8, 1.5)), Pose(0.0, 0.0, 0.0))
        self.spectator = self.add([0, "spectator", []])
        stops = road_map.network.stops
        for signal in set(stops["signal"][stops["kind"] == StopKind.LIGHT].tolist()):
            self.add([0, "traffic.traffic_light", []]).signal = road_map.signal_ids[signal]

    def add(self, description, transform=None, parent=0):
        actor = Actor(next(self.ids), description, parent=parent)
        self.actors[actor.id] = actor
        actor.transform = transform or actor.transform
        if actor.attributes.get("role_name") == "hero":
            self.hero = actor
            self.backend = EmbeddedBackend(Sensors())
            self.move(actor, actor.transform)
            stage = SimpleNamespace(
                faults=Faults(),
                road_map=self.road_map,
                cast=self.cast,
                ego=self.backend.ego,
                ego_size=BODIES[actor.type][0],
                seed=0,
            )
            self.backend.reset(stage)
            self.backend.car.full_lock = math.radians(MAX_STEER_DEGREES)
        elif actor.type in BODIES:
            actor.slot = self.cast.add(Body(actor.type, "prop", BODIES[actor.type][0]), actor.pose())
        return actor

    def remove(self, actor):
        del self.actors[actor.id]
        if actor.slot is not None:
            self.cast.remove(actor.slot)
        self.hero = None if actor is self.hero else self.hero

    def move(self, actor, transform):
        actor.transform = transform
        pose = actor.pose()
        if actor is self.hero:
            lane = self.road_map.nearest(*pose[:2], z=pose.z)
            self.backend.ego = EgoState(pose._replace(z=self.road_map.pose(lane).z if lane else pose.z), 0.0)
        elif actor.slot is not None:
            row = self.cast.actors[actor.slot]
            row["x"], row["y"], row["yaw"], row["z"] = pose

    def push(self, actor, velocity):
        actor.velocity = velocity
        if actor is self.hero:
            self.backend.ego = self.backend.ego._replace(speed=math.hypot(*velocity[:2]))

    def step(self):
        self.contacts = []
        if not (hero := self.hero):
            return
        throttle, steer, brake, _, reverse, manual, gear = hero.control
        hero.ticks_in_neutral = 0 if manual and gear else max(hero.ticks_in_neutral - 1, 0)
        throttle *= not (hero.ticks_in_neutral and "dead_throttle" in self.faults)
        (x, y, yaw, z), _, _ = self.backend.ego
        self.cast.actors[0] = (x, y, z, yaw, 0, *BODIES[hero.type][0], 0, True, True)
        ego, self.contacts = self.backend.tick(Control(-steer, -throttle if reverse else throttle, brake))
        x, y, yaw, z = ego.pose
        hero.transform = [[x, -y, z - 100 * ("falls" in self.faults)], [0, -math.degrees(yaw), 0]]
        hero.velocity = ego.speed * math.cos(yaw), -ego.speed * math.sin(yaw), 0
        hero.yaw_rate = -math.degrees(ego.yaw_rate)

    def measure(self, sensor):
        """The payloads that a sensor sends for this tick."""
        if not self.hero:
            return []
        if sensor.type == "sensor.other.collision":
            by_slot = {actor.slot: actor for actor in self.actors.values()}
            others = [
                by_slot.get(contact.slot) or Actor(0, [0, f"static.{contact.words}", []]) for contact in self.contacts
            ]
            return [msgpack.packb([self.hero.packed(), other.packed(), [0.0, 0.0, 0.0]]) for other in others]
        return [self._lidar(sensor) if "lidar" in sensor.type else self._image(sensor)]

    def _lidar(self, sensor):
        channels = int(sensor.attributes["channels"])
        assert (
            float(sensor.attributes["rotation_frequency"]) == 20
            and int(sensor.attributes["points_per_second"]) == 20 * channels * 1024
        )
        # For the scan, each actor's label is its slot, so that a point says whose it is.
        rows = self.cast.actors
        ids = np.zeros(256, np.uint32)
        tags = np.array(SCENERY_TAGS + [0] * 248, np.uint32)
        labels = rows["label"].copy()
        tags[2] = 1 if "no_road_lines" in self.faults else 24
        for actor in self.actors.values():
            if actor.slot is not None:
                rows["label"][actor.slot] = actor.slot + 8
                ids[actor.slot + 8] = actor.id
                tags[actor.slot + 8] = BODIES[actor.type][1]
        points, hits, _ = self.backend.scan()
        rows["label"] = labels
        found = np.flatnonzero(hits)
        raw = np.zeros(len(found), POINT)
        raw["xyz"] = points.take(found, 0) * np.float32([1, -1, 1]) - np.float32([0, 0, sensor.transform[0][2]])
        raw["id"] = ids[hits[found]]
        raw["tag"] = tags[hits[found]]
        return struct.pack(f"<fI{channels}I", 0, channels, len(raw), *[0] * (channels - 1)) + raw.tobytes()

    def _image(self, sensor):
        """A flat road under a blue sky. The red of the colour image tells the hero's speed."""
        width, height, fov = (float(sensor.attributes[name]) for name in ("image_size_x", "image_size_y", "fov"))
        below = np.arange(height) + 0.5 - height / 2
        pixels = np.zeros((int(height), int(width), 4), np.uint8)
        if "depth" in sensor.type:
            metres = sensor.transform[0][2] * width / 2 / math.tan(math.radians(fov / 2)) / np.maximum(below, 1e-9)
            code = (np.minimum(metres, 1000) / 1000 * (2**24 - 1)).astype(int)
            pixels[..., :3] = np.column_stack([code >> 16, code >> 8 & 255, code & 255])[:, None]
        elif "semantic" in sensor.type:
            pixels[..., 2] = np.where(below > 0, 1, 11)[:, None]
        else:
            pixels[..., 0] = 200
            pixels[..., 2] = round(10 * abs(self.backend.ego.speed))
        return struct.pack("<IIf", int(width), int(height), fov) + pixels.tobytes()
