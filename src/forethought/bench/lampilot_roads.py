"""LaMPilot's roads, as OpenDRIVE. A highway runs along x from the origin, and the junction is centred on it."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np

from forethought.core.frames import Pose
from forethought.maps.cache import cached_file
from forethought.maps.towns.streets import CORNER_METRES, Street, write_town
from forethought.maps.towns.writer import LANE_WIDTH, Profile, Strip, Writer, rounded

HIGHWAY_LANE_WIDTH = 4.0
HIGHWAY_METRES = 3000.0
"""So far past the cut-off that traffic which halts at the end is in no one's way."""
SIGNED_SPEED = 40.0
"""In m/s: the top speed of their cars. It is over 1 m/s above every target, so driving at the limit meets none."""
ARM_SPEED = 10.0
"""The limit at the junction, in m/s."""
ARM = Profile(edge=(("shoulder", 0.5), ("sidewalk", 3.0)), limit_kmh=3.6 * ARM_SPEED)
ARM_START = CORNER_METRES + ARM.paved
"""Metres from the junction's centre."""
ARM_END = ARM_START + 100.0


def highway_pose(x: float, lane: int) -> Pose:
    """On the centre of a lane. Lane 0 is the leftmost."""
    return Pose(x, -(lane + 0.5) * HIGHWAY_LANE_WIDTH, 0.0)


def highway_lanes(y: np.ndarray) -> np.ndarray:
    """The lanes that these places across a highway lie in."""
    return -y // HIGHWAY_LANE_WIDTH


def arm_pose(yaw: float, metres: float) -> Pose:
    """On the lane that crosses the junction with this heading, so far past its centre."""
    return Pose(0.0, 0.0, yaw).moved(metres, -LANE_WIDTH / 2)


@cache
def highway(lanes: int, emergency_lane: bool) -> str:
    """A straight one-way road. An emergency lane is the last of the `lanes`."""
    marks = ["broken"] * (lanes - emergency_lane - 1) + ["solid"]
    strips = [Strip("driving", HIGHWAY_LANE_WIDTH, mark) for mark in marks]
    strips += [Strip("shoulder", HIGHWAY_LANE_WIDTH, "solid")] * emergency_lane
    writer = Writer("lampilot-highway")
    writer.road(rounded([0j, complex(HIGHWAY_METRES)], 0), 3.6 * SIGNED_SPEED, [(0.0, [], strips)], "solid")
    return writer.text()


@cache
def junction() -> str:
    """Four arms. The road along x has priority, and the other has stop signs."""
    streets = [Street([0j, ARM_END * direction], ARM) for direction in (1, 1j, -1, -1j)]
    return write_town("lampilot-junction", streets, {0j: "side stop"})


def map_file(opendrive: str) -> Path:
    """A file in the cache with this text."""
    content = opendrive.encode()
    return cached_file(f"lampilot-{zlib.crc32(content):08x}.xodr", lambda draft: draft.write_bytes(content))
