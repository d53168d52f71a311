"""Things that have been seen, laid out along the ego's course."""

import math
from typing import NamedTuple

import numpy as np

from forethought.control.ego import Ego
from forethought.core.frames import Box, extents, wrap
from forethought.core.observation import SCENERY_WORDS, Scenery
from forethought.perception.tracking import MOVING

BOX = ["x", "y", "yaw", "length", "width"]
"""The fields of a track that make a `Box`."""
NO_TRACK = -1
BY_THE_COURSE = 12.0
"""Metres to either side."""
REGIONS = {SCENERY_WORDS[label]: label for label in Scenery if label > Scenery.MARKING}
"""The scenery that a task can name."""


class Landmark(NamedTuple):
    """Stations and offsets are on the course as it is now. The box is in the world's frame."""

    station: float
    offset: float
    box: Box
    words: str
    heading: float
    """In radians, from the direction of the course beside it."""
    speed: float = 0.0
    track: int = NO_TRACK
    """Its id."""

    @property
    def along(self) -> float:
        """Half its extent along the course."""
        return extents(*self.box[3:], self.heading)[0]

    @property
    def across(self) -> float:
        return extents(*self.box[3:], self.heading)[1]

    @property
    def speed_along(self) -> float:
        return self.speed * math.cos(self.heading)

    @property
    def is_moving(self) -> bool:
        return abs(self.speed) > MOVING

    def blocks(self, ego: Ego, offset: float = 0.0) -> bool:
        """Whether the ego, at that offset, could not get by."""
        return abs(self.offset - offset) < self.across + ego.size[1] / 2 + 0.3

    def gap_ahead(self, ego: Ego) -> float:
        """Metres from the ego's front to its near end."""
        return self.station - self.along - ego.station - ego.size[0] / 2

    def gap_behind(self, ego: Ego) -> float:
        """Metres from its far end to the ego's rear."""
        return ego.station - ego.size[0] / 2 - self.station - self.along


def landmark(ego: Ego, box: Box, words: str = "", speed: float = 0.0, track: int = NO_TRACK) -> Landmark:
    """Within 250 m along the course. Beyond either end, the course is taken to run straight on."""
    path = ego.course.path
    station, offset = path.locate(box[0], box[1], ego.station - 250, ego.station + 250)
    pose = path.pose(station)
    beyond_an_end = (box[0] - pose.x) * math.cos(pose.yaw) + (box[1] - pose.y) * math.sin(pose.yaw)
    return Landmark(station + beyond_an_end, offset, box, words, wrap(box[2] - pose.yaw), speed, track)


def landmarks_of(ego: Ego, tracks: np.ndarray) -> list[Landmark]:
    """One for each track."""
    words = {label: ego.observation.words(label) for label in set(tracks["label"].tolist())}
    return [
        landmark(ego, (x, y, yaw, length, width), words[label], speed, track)
        for x, y, yaw, length, width, label, speed, track in tracks[[*BOX, "label", "speed", "id"]].tolist()
    ]


def place_ahead(ego: Ego, metres: float = 0.0) -> Box:
    """A point on the course. Unlike a station, it stays put when the course changes."""
    return *ego.course.path.pose(ego.station + metres)[:3], 0.0, 0.0


def nearest_patch(ego: Ego, words: str, at_least: float, side: int) -> Landmark | None:
    """Of one of the `REGIONS`: the lidar's nearest point on it, that many metres ahead or more, and on a side."""
    arrays = ego.observation.arrays
    if "lidar_labels" not in arrays:
        return None
    ahead, left, _ = arrays["lidar_points"][arrays["lidar_labels"] == REGIONS[words]].T
    usable = np.flatnonzero((ahead > at_least) & (side * left > 0) & (abs(left) < 2 * BY_THE_COURSE))
    if not len(usable):
        return None
    nearest = usable[(ahead + 3 * abs(left))[usable].argmin()]
    return landmark(
        ego, (*ego.observation.pose.moved(float(ahead[nearest]), float(left[nearest]))[:3], 0.0, 0.0), words
    )
