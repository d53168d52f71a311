"""Where an actor is from the ego. None of these reads the route, which the ego may have left."""

import math

from forethought.core.frames import distance_between, extents, relative, wrap
from forethought.maps.network import LEVEL_GAP
from forethought.scenarios.actors import EGO
from forethought.scenarios.stage import Stage

SAME_ROAD = 10.0
"""Metres to the side. A thing further off is not being passed."""
SAME_LANE = 2.0
"""Metres to the side, between centres."""
CORNER_ANGLE = math.radians(20)
"""Between two vehicles' ways. Beyond it they are going round a corner, and an offset tells nothing of their lanes."""
STEEPEST_GRADE = 0.1
"""A thing that is higher or lower than such a slope explains is on another level."""


def gap_to(stage: Stage, slot: int | None) -> float:
    """Metres between the outlines of the ego and an actor. Infinite if it is absent or on another level."""
    if slot is None:
        return math.inf
    pose = stage.cast.pose(slot)
    if abs(pose.z - stage.ego.pose.z) > LEVEL_GAP + STEEPEST_GRADE * stage.distance_to(pose):
        return math.inf
    return distance_between(stage.cast.box(EGO), stage.cast.box(slot))


def gaps_along(stage: Stage, slot: int, road_yaw: float) -> tuple[float, float, float]:
    """Metres from the ego's front on to an actor's rear, from its front on to the ego's rear, and to its left."""
    x, y, yaw, length, width = stage.cast.box(slot)
    along, across = relative(x, y, *stage.ego.pose[:2], road_yaw)
    half = extents(length, width, yaw - road_yaw)[0]
    return along - half - stage.ego_size[0] / 2, -along - half - stage.ego_size[0] / 2, across


def is_behind(stage: Stage, slot: int) -> bool:
    """Whether the actor is ahead of the ego and faces away from it, in any lane and round any corner."""
    ego = stage.ego.pose
    pose = stage.cast.pose(slot)
    return relative(*pose[:2], *ego[:3])[0] > 0 > relative(*ego[:2], *pose[:3])[0]


def is_in_line(stage: Stage, slot: int) -> bool:
    """Whether the ego and an actor are in one lane, as far as can be told."""
    bend = wrap(stage.cast.pose(slot).yaw - stage.road_yaw)
    # On a bend, a lane's chord runs halfway between the directions at its ends.
    return abs(bend) > CORNER_ANGLE or abs(gaps_along(stage, slot, stage.road_yaw + bend / 2)[2]) < SAME_LANE
