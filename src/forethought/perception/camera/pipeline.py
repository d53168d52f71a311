"""Seeing with the camera: its embeddings are painted onto the lidar's points, whose clusters become named boxes."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from scipy.ndimage import minimum_filter
from scipy.special import softmax

from forethought.core.frames import wrap
from forethought.core.observation import (
    LIDAR_ABOVE_ROOF,
    MAX_BOXES,
    MAX_LABELS,
    MAX_WORD_BYTES,
    SCENERY_WORDS,
    UNNAMED,
    Observation,
    encode_text,
)
from forethought.core.optics import Optics
from forethought.core.vehicle import Size
from forethought.perception.camera.box_fitting import LARGEST, LOW, SMALL, TALL
from forethought.perception.camera.cluster_tracking import ClusterTracker
from forethought.perception.camera.clusters import RAISED, ObstaclePoints, heights_above_ground
from forethought.perception.camera.model import TEMPERATURE, load_vision
from forethought.perception.embeddings import SYNONYM, embed

SCENERY_CLASS = "scenery"
"""A class with this among its descriptions is no actor."""
FOOTPRINT = (0.016, 0.008)
"""Radians, up and across: the part of the image that a lidar point hides."""
EVIDENCE_DECAY = 0.9
"""The share of an object's evidence that a new frame of it leaves."""
FULL_VIEW = 60
"""The most points that one frame of an object counts as."""
SURE_OF_NAME = 0.55
"""The share of its evidence for being an actor that one name needs."""
SURE_OF_SCENERY = 0.85
"""The share of an object's evidence that must say scenery before it may be dropped."""
SPECK_MARGIN = 10.0
"""Metres, beyond the stopping distance, within which a small unnamed object is reported."""
GENTLE_BRAKING = 2.5
"""In m/s^2: the deceleration which that stopping distance assumes."""
VIEW_SECONDS = 1.0
"""Between the frames that are kept for the replay."""
VIEW_STRIDE = 2
"""Pixels between the samples of their masks."""


class View(NamedTuple):
    """A frame for the replay."""

    rgb: np.ndarray
    masks: np.ndarray
    """(words, rows, columns), at a lower resolution."""


def unhidden(optics: Optics, points: np.ndarray, blockers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The points that the camera sees, and their (column, row) pixels. The lidar sees past objects that it cannot."""
    _, pixels, depths = optics.project(blockers)
    nearest = np.full((optics.height, optics.width), np.inf, np.float32)
    np.minimum.at(nearest, tuple(pixels.astype(int).T[::-1]), depths.astype(np.float32))
    nearest = minimum_filter(nearest, [round(angle * optics.focal) | 1 for angle in FOOTPRINT])
    inside, pixels, depths = optics.project(points)
    seen = depths < 1.1 * nearest[tuple(pixels.astype(int).T[::-1])] + 1.0
    return inside[seen], pixels[seen]


class Perception:
    """`see` adds to an observation the labels, boxes and words that `perception=camera` withholds."""

    def __init__(self, ego_size: Size, weights: Path | None = None) -> None:
        vision = self.vision = load_vision(weights)
        self._names = vision.columns(vision.names)
        self._attributes = vision.columns(vision.attributes)
        scenery = {one[0] for one in vision.classes if SCENERY_CLASS in one or one[0] in SCENERY_WORDS}
        self._is_scenery = np.isin(vision.names, list(scenery))
        to_scenery = vision.embeddings[self._names] @ np.array([embed(words) for words in SCENERY_WORDS[1:]]).T
        self._scenery_labels = (1 + to_scenery.argmax(1)) * (self._is_scenery & (to_scenery.max(1) > SYNONYM))
        self._described = {one[0] for one in vision.classes if set(one) & set(vision.attributes)}
        self._tracker = ClusterTracker(len(self._names) + len(self._attributes), ego_size[2] + LIDAR_ABOVE_ROOF)
        self._labels: dict[str, int] = {}
        self._table = np.zeros((MAX_LABELS, MAX_WORD_BYTES), np.uint8)
        self.words: list[str] = []
        for words in (*SCENERY_WORDS, UNNAMED):
            self._new_label(words)
        self.tracks = self._tracker.tracks
        self.view: View | None = None
        self._next_view = 0.0

    def see(self, observation: Observation) -> Observation:
        """Call it once a step, in order: it tracks. Afterwards `tracks` holds the actors, in the world's frame."""
        scan = observation.arrays["lidar_points"]
        tracker = self._tracker
        returns = np.flatnonzero(scan[:, 0])
        points = scan[returns]
        labels = np.zeros(len(scan), np.uint8)
        heights = heights_above_ground(points)
        obstacles = ObstaclePoints(points, heights)
        owners = tracker.update(obstacles, points, observation.pose, observation.time)[obstacles.of_member]
        if observation.has_new_frame:
            labels[returns] = self._paint(observation, points, heights, obstacles.members, owners)
        actors = self._actors() & ~self._can_wait(observation)
        on_actor = np.append(actors, False)[owners]
        labels[returns[obstacles.members[on_actor]]] = tracker.tracks["label"][owners[on_actor]]
        self.tracks = tracker.tracks[actors]
        found = {"lidar_labels": labels, "words": self._table.flatten(), **self._boxes(observation)}
        return Observation(observation.arrays | found)

    def _paint(
        self, observation: Observation, points: np.ndarray, heights: np.ndarray, members: np.ndarray, owners: np.ndarray
    ) -> np.ndarray:
        """Returns the points' scenery labels, and adds to what is known of each object."""
        members = members[owners >= 0]
        owners = owners[owners >= 0]
        # A point on an object's outline may fall on the background, so each is also read halfway to its middle.
        middles = np.zeros((len(self._tracker.tracks), 3))
        np.add.at(middles, owners, points[members] - np.outer(heights[members], (0, 0, 0.3)))
        inner = (points[members] + middles[owners] / np.bincount(owners)[owners, None]) / 2
        seen, pixels = unhidden(observation.optics, np.vstack([points, inner]), points[heights > RAISED])
        similarities = self._look(observation, pixels)
        names = softmax(similarities[:, self._names] / TEMPERATURE, 1)
        attributes = softmax(similarities / TEMPERATURE, 1)[:, self._attributes]
        owner_of = np.full(len(points) + len(inner), -1)
        owner_of[members] = owners
        owner_of[len(points) :] = owners
        evidence = self._tracker.evidence
        owner_of = owner_of[seen]
        fresh = np.zeros_like(evidence)
        counts = np.bincount(owner_of[owner_of >= 0], minlength=len(evidence))
        np.add.at(fresh, owner_of[owner_of >= 0], np.hstack([names, attributes])[owner_of >= 0])
        evidence[counts > 0] *= EVIDENCE_DECAY
        evidence += fresh / np.maximum(counts / FULL_VIEW, 1)[:, None]
        labels = np.zeros(len(points) + len(inner), np.uint8)
        labels[seen] = self._scenery_labels[names.argmax(1)]
        return labels[: len(points)]

    def _look(self, observation: Observation, pixels: np.ndarray) -> np.ndarray:
        torch.set_num_threads(1)
        rgb = observation.arrays["camera_rgb"]
        if observation.time + 1e-6 < self._next_view:
            return self.vision.similarities(rgb, pixels) if len(pixels) else np.zeros((0, len(self.vision.words)))
        grid = np.stack(np.meshgrid(*(np.arange(0.5, side, VIEW_STRIDE) for side in rgb.shape[1::-1])), -1)
        similarities = self.vision.similarities(rgb, np.vstack([pixels, grid.reshape(-1, 2)]))
        masks = (similarities[len(pixels) :] > self.vision.thresholds).T.reshape(-1, *grid.shape[:2])
        self.view = View(rgb, masks)
        self._next_view = observation.time + VIEW_SECONDS
        return similarities[: len(pixels)]

    def _actors(self) -> np.ndarray:
        """Names the objects, and says which are not scenery. A low one is kept whatever it looks like."""
        tracks = self._tracker.tracks
        shapes = self._tracker.shapes
        evidence = self._tracker.evidence
        names, attributes = np.hsplit(evidence, [len(self._names)])
        total = names.sum(1)
        as_actors = names * ~self._is_scenery
        as_actor = as_actors.sum(1)
        looks_like_scenery = (total > 1.5) & (as_actor < (1 - SURE_OF_SCENERY) * total)
        scenery = looks_like_scenery & ((tracks["height"] > TALL) | (tracks["length"] > 3) | ~shapes["upright"])
        vast = (tracks["length"] > LARGEST[0]) | (tracks["width"] > LARGEST[1])
        scenery |= vast & (tracks["height"] > TALL) & (as_actor <= total / 2)
        # Something large that has been seen well gets its likeliest name: no mistake could make it litter.
        sure = (as_actors.max(1) > SURE_OF_NAME * as_actor) | ((as_actor > 3 * FULL_VIEW) & (tracks["length"] > 3))
        named = (as_actor > np.maximum(0.3, 0.15 * total)) & sure
        tracks["label"] = self._labels[UNNAMED]
        for number in np.flatnonzero(named).tolist():
            name = self.vision.names[as_actors[number].argmax()]
            if name in self._described:
                name = f"{self.vision.attributes[attributes[number].argmax()]} {name}"
            words = f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
            tracks["label"][number] = self._labels.get(words) or self._new_label(words)
        return ~scenery & (tracks["sightings"] > 1) & (shapes["upright"] | (as_actor > 0.3))

    def _can_wait(self, observation: Observation) -> np.ndarray:
        """A speck that has no name yet is left out while there is room to stop gently, as it may be litter."""
        tracks = self._tracker.tracks
        pose = observation.pose
        speck = (tracks["label"] == self._labels[UNNAMED]) & (tracks["height"] < LOW) & (tracks["length"] < SMALL)
        room = SPECK_MARGIN + observation.speed**2 / (2 * GENTLE_BRAKING)
        return speck & (np.hypot(tracks["x"] - pose.x, tracks["y"] - pose.y) > room)

    def _new_label(self, words: str) -> int:
        if len(self.words) == MAX_LABELS:
            return self._labels[UNNAMED]
        label = self._labels[words] = len(self.words)
        self._table[label] = encode_text(words.encode()[:MAX_WORD_BYTES].decode(errors="ignore"), MAX_WORD_BYTES)
        self.words.append(words)
        return label

    def _boxes(self, observation: Observation) -> dict[str, np.ndarray]:
        pose = observation.pose
        seen = self.tracks[self.tracks["unseen"] == 0]
        pixels = pose.to_local(np.column_stack([seen["x"], seen["y"]]))
        order = np.argsort(np.hypot(*pixels.T))[:MAX_BOXES]
        turns = [wrap(yaw - pose.yaw) for yaw in seen["yaw"].tolist()]
        boxes = np.zeros((MAX_BOXES, 7), np.float32)
        labels = np.zeros(MAX_BOXES, np.uint8)
        rows = np.column_stack([pixels, seen["z"] - pose.z, turns, seen["length"], seen["width"], seen["height"]])
        boxes[: len(order)] = rows[order]
        labels[: len(order)] = seen["label"][order]
        return {"boxes": boxes, "box_labels": labels}
