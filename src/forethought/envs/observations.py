"""Turning the stage and a scan into what the agent is allowed to see."""

import math

import numpy as np
from gymnasium import spaces

from forethought.core.frames import relative, wrap
from forethought.core.jit import kernel
from forethought.core.observation import (
    LIDAR_RANGE,
    MAX_BOXES,
    MAX_LABELS,
    MAX_SIGNALS,
    MAX_TASK_BYTES,
    MAX_WORD_BYTES,
    SCENERY_WORDS,
    Signal,
    encode_text,
)
from forethought.core.vehicle import GROUND_CLEARANCE
from forethought.envs.backend import Backend
from forethought.envs.settings import Sensors
from forethought.envs.taxonomy import CLASSES
from forethought.maps.network import LEVEL_GAP
from forethought.scenarios.actors import EGO
from forethought.scenarios.lights import signal_at
from forethought.scenarios.stage import Stage

PRIVILEGED_RANGE = 150.0
"""Metres within which a privileged agent is shown every actor, hidden or not."""
FLAT_RANGE = 50.0
"""Metres within which a flat thing is made out."""
FAR = 1e8
"""The bound of a value that has no natural one."""
FIRST_ACTOR_LABEL = len(SCENERY_WORDS)
LABELLED = ("boxes", "box_labels", "words", "lidar_labels", "camera_labels")
"""The parts that only a simulator can supply."""


def observation_space(sensors: Sensors, privileged: bool, labelled: bool) -> spaces.Dict:
    """The arrays that docs/environment.md lists. `privileged` adds `box_truth`; only `labelled` keeps `LABELLED`."""

    def numbers(bound: float, *shape: int, dtype: type = np.float32) -> spaces.Box:
        return spaces.Box(-bound, bound, shape, dtype)

    def codes(most: int, *shape: int) -> spaces.Box:
        return spaces.Box(0, int(most), shape, np.uint8)

    parts = {
        "time": spaces.Box(0, FAR, (1,), np.float64),
        "pose": numbers(FAR, 4, dtype=np.float64),
        "motion": numbers(200, 2, dtype=np.float64),
        "speed_limit": spaces.Box(0, FAR, (1,), np.float64),
        "boxes": numbers(500, MAX_BOXES, 7),
        "box_labels": codes(MAX_LABELS - 1, MAX_BOXES),
        "signals": numbers(500, MAX_SIGNALS, 3),
        "signal_states": codes(max(Signal), MAX_SIGNALS),
        "words": codes(255, MAX_LABELS * MAX_WORD_BYTES),
        "task": codes(255, MAX_TASK_BYTES),
    }
    if sensors.lidar:
        parts |= {"lidar_points": numbers(500, sensors.rays, 3), "lidar_labels": codes(MAX_LABELS - 1, sensors.rays)}
    if sensors.camera:
        image = sensors.camera_height, sensors.camera_width
        parts |= {
            "camera_rgb": codes(255, *image, 3),
            "camera_depth": numbers(1000, *image),
            "camera_labels": codes(len(CLASSES) - 1, *image),
            "camera_optics": numbers(FAR, 3, dtype=np.float64),
            "camera_time": spaces.Box(0, FAR, (1,), np.float64),
        }
    if privileged:
        parts["box_truth"] = numbers(200, MAX_BOXES, 2)
    return spaces.Dict({key: part for key, part in parts.items() if labelled or key not in LABELLED})


class ObservationBuilder:
    """Makes one episode's observations. It keeps the labels seen so far, the last images and the noise's generator."""

    def __init__(self, stage: Stage, backend: Backend, sensors: Sensors, privileged: bool, labelled: bool) -> None:
        self._withheld = () if labelled else LABELLED
        self._frame: dict[str, np.ndarray] = {}
        self.stage = stage
        self.backend = backend
        self.sensors = sensors
        self.privileged = privileged
        self._words = np.zeros((MAX_LABELS, MAX_WORD_BYTES), np.uint8)
        self._labels = np.zeros(MAX_LABELS, np.uint8)
        """For each of the cast's labels, the agent's. Zero until something that bears it has been seen."""
        self.words: list[str] = []
        """By the agent's labels."""
        self._rng = np.random.default_rng([stage.seed, 4])
        for label in range(len(SCENERY_WORDS)):
            self._reveal(label)

    def _reveal(self, label: int) -> None:
        """Labels are numbered as they are first seen, so that a number tells nothing of what is still unseen."""
        self._labels[label] = len(self.words)
        self._words[len(self.words)] = encode_text(self.stage.cast.words[label], MAX_WORD_BYTES)
        self.words.append(self.stage.cast.words[label])

    def _relabel(self, labels: np.ndarray) -> None:
        """In place, from the cast's labels to the agent's."""
        done = 0
        while (done := _relabel(labels, self._labels, done)) < len(labels):
            self._reveal(labels[done])

    def observe(self) -> dict[str, np.ndarray]:
        """Fresh arrays, which the agent may keep or change. Each call draws new noise."""
        stage = self.stage
        sensors = self.sensors
        (x, y, yaw, z), speed, yaw_rate = stage.ego
        arrays = self._latest_frame() if sensors.camera else {}
        seen = stage.cast.actors["present"].copy()
        if sensors.lidar:
            arrays["lidar_points"], arrays["lidar_labels"], hit = self.backend.scan()
            seen = seen if self.privileged else hit | _flat_in_view(stage.cast.actors, arrays["lidar_points"])
        if sensors.dropout and not self.privileged:
            seen &= self._rng.random(len(seen)) >= sensors.dropout
        boxes, labels, truth = _boxes(stage.cast.actors, seen, PRIVILEGED_RANGE if self.privileged else LIDAR_RANGE + 5)
        signals, states = _signals(
            stage.road_map.network.stops, stage.held_lights, stage.cast.actors, stage.time, stage.seed
        )
        arrays |= {
            "time": np.array([stage.time]),
            "pose": np.array([x, y, wrap(yaw), z]),
            "motion": np.array([speed, yaw_rate]),
            "speed_limit": np.array([stage.lane_position.limit]),
            "boxes": boxes,
            "box_labels": labels,
            "signals": signals,
            "signal_states": states,
            "task": encode_text(stage.task, MAX_TASK_BYTES),
        }
        if self.privileged:
            arrays["box_truth"] = truth
        elif sensors.noise or sensors.dropout:
            self._degrade(arrays)
        self._relabel(labels)
        if sensors.lidar:
            self._relabel(arrays["lidar_labels"])
        arrays["words"] = self._words.flatten()
        for key in self._withheld:
            del arrays[key]
        return arrays

    def _latest_frame(self) -> dict[str, np.ndarray]:
        now = self.stage.time
        if not self._frame or now + 1e-6 >= self._frame["camera_time"].item() + 1 / self.sensors.camera_hz:
            optics = np.array(self.sensors.optics(self.stage.ego_size[2])[2:])
            self._frame = self.backend.images() | {"camera_optics": optics, "camera_time": np.array([now])}
        return {key: part.copy() for key, part in self._frame.items()}

    def _degrade(self, arrays: dict[str, np.ndarray]) -> None:
        noise = self.sensors.noise
        present = arrays["box_labels"] > 0
        arrays["boxes"][present, :2] += self._rng.normal(0, noise, (present.sum(), 2))
        if self.sensors.lidar:
            points = arrays["lidar_points"]
            labels = arrays["lidar_labels"]
            labels[self._rng.random(len(labels), np.float32) < self.sensors.dropout] = 0
            points += noise * self._rng.standard_normal(points.shape, np.float32)
            points[labels == 0] = 0


@kernel
def _relabel(labels: np.ndarray, table: np.ndarray, start: int) -> int:
    """Stops at the first label that the table lacks, and returns how far it came."""
    for index in range(start, len(labels)):
        if labels[index] >= FIRST_ACTOR_LABEL:
            if not table[labels[index]]:
                return int(index)
            labels[index] = table[labels[index]]
    return len(labels)


@kernel
def _flat_in_view(actors: np.ndarray, points: np.ndarray) -> np.ndarray:
    """A flat thing may lie between the lidar's rings. It is in view if the ground just beyond it is."""
    ego = actors[EGO]
    in_view = np.zeros(len(actors), np.bool_)
    for slot in range(EGO + 1, len(actors)):
        actor = actors[slot]
        if not actor.present or actor.height > GROUND_CLEARANCE:
            continue
        ahead, left = relative(actor.x, actor.y, ego.x, ego.y, ego.yaw)
        distance = math.hypot(ahead, left)
        if not 0 < distance < FLAT_RANGE:
            continue
        for x, y, z in points:
            along = (x * ahead + y * left) / distance
            across = (y * ahead - x * left) / distance
            if along > distance and abs(across) < 0.01 * along and abs(z - (actor.z - ego.z)) < 0.5:
                in_view[slot] = True
                break
    return in_view


@kernel
def _boxes(actors: np.ndarray, seen: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Nearest first, so that their order tells nothing else. The third array holds each one's speed and solidity."""
    ego = actors[EGO]
    slots = np.empty(len(actors), np.int64)
    distances = np.empty(len(actors))
    count = 0
    for slot in range(EGO + 1, len(actors)):
        squared = (actors[slot].x - ego.x) ** 2 + (actors[slot].y - ego.y) ** 2
        if seen[slot] and squared < reach * reach:
            slots[count] = slot
            distances[count] = squared
            count += 1
    boxes = np.zeros((MAX_BOXES, 7), np.float32)
    labels = np.zeros(MAX_BOXES, np.uint8)
    truth = np.zeros((MAX_BOXES, 2), np.float32)
    for row, entry in enumerate(np.argsort(distances[:count])[:MAX_BOXES]):
        actor = actors[slots[entry]]
        boxes[row, 0], boxes[row, 1] = relative(actor.x, actor.y, ego.x, ego.y, ego.yaw)
        boxes[row, 2] = actor.z - ego.z
        boxes[row, 3] = wrap(actor.yaw - ego.yaw)
        boxes[row, 4] = actor.length
        boxes[row, 5] = actor.width
        boxes[row, 6] = actor.height
        labels[row] = actor.label
        truth[row, 0] = actor.speed
        truth[row, 1] = actor.solid
    return boxes, labels, truth


@kernel
def _signals(
    stops: np.ndarray, held: np.ndarray, actors: np.ndarray, time: float, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """The nearest stop lines in range whose light or sign faces the ego."""
    ego = actors[EGO]
    # Empty, but written so that Numba can infer its type.
    found = [(0.0, 0) for _ in range(0)]
    for number in range(len(stops)):
        stop = stops[number]
        squared = (stop.x - ego.x) ** 2 + (stop.y - ego.y) ** 2
        if squared < LIDAR_RANGE**2 and abs(stop.z - ego.z) < LEVEL_GAP + 0.15 * math.sqrt(squared):
            facing = relative(ego.x, ego.y, stop.x, stop.y, stop.yaw)[0] < 5.0 and math.cos(stop.yaw - ego.yaw) > -0.2
            if facing:
                found.append((squared, number))
    signals = np.zeros((MAX_SIGNALS, 3), np.float32)
    states = np.zeros(MAX_SIGNALS, np.uint8)
    for row, (_, number) in enumerate(sorted(found)[:MAX_SIGNALS]):
        stop = stops[number]
        signals[row, 0], signals[row, 1] = relative(stop.x, stop.y, ego.x, ego.y, ego.yaw)
        signals[row, 2] = wrap(stop.yaw - ego.yaw)
        states[row] = signal_at(stops, held, number, time, seed)
    return signals, states
