"""The ways round what blocks the course."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from forethought.control.lateral import ramp_length
from forethought.core.maneuver import Maneuver, ManeuverType, Turn
from forethought.simulator.motion.relations import CAR_LENGTH
from forethought.simulator.motion.scene import Scene

SEEN_OVER = 1.7
"""Metres: the tallest obstacle that the ego can see over, to what may be parked beside it."""
MAX_CLOSE_OFFSET = 1.6
"""Metres. A close pass is worth its slowness only if it keeps the ego mostly in its lane."""


class Blockage(NamedTuple):
    """Things that are passed in one go."""

    modes: list[int]
    rear: float
    """The station where the ego will reach them, given that they may be moving."""
    front: float
    speed: float


def blockers(scene: Scene) -> list[int]:
    """The modes of what is on the course and worth passing, or is being passed. The nearest is first."""
    ego = scene.ego
    now = scene.forecast.trajectories[:, 0]
    tracks = scene.tracks[scene.forecast.modes["track"]]
    rears = now["station"] - now["along"]
    on_course = abs(now["offset"]) < now["across"] + ego.size[1] / 2 + 0.3
    crawl = scene.settings.proposals.crawling_share * ego.course.at(ego.station).max_speed
    crawling = (now["speed_along"] > 0.8) & (now["speed_along"] < crawl) & (abs(tracks["acceleration"]) < 0.3)
    crawling &= (tracks["travelled"] > 2) & (tracks["length"] < CAR_LENGTH)
    if scene.guidance.passing:
        crawling |= np.isin(tracks["id"], scene.guidance.passing)
    not_yet_passed = now["station"] + now["along"] > ego.station - (ego.size[0] / 2 if abs(ego.offset) > 0.4 else 0)
    blocking = on_course & (scene.relations["obstacle"] | crawling) & not_yet_passed
    if scene.stop_target:
        blocking &= rears < scene.stop_target.station
    return sorted(np.flatnonzero(blocking).tolist(), key=rears.__getitem__)


def passes_of(scene: Scene, blocking: list[int]) -> list[Maneuver]:
    """On each side that has room. `blocking` is from `blockers`, and not empty."""
    blockage = _first_blockage(scene, blocking)
    if blockage.speed and any(
        one.turn != Turn.STRAIGHT and blockage.rear - 10 < one.end and one.start < blockage.front + 10
        for one in scene.ego.crossings[:3]
    ):
        return []
    return [one for side in scene.guidance.passing_sides for one in _passes_on(side, scene, blockage)]


def _first_blockage(scene: Scene, blocking: list[int]) -> Blockage:
    ego = scene.ego
    nose = ego.size[0] / 2
    now = scene.forecast.trajectories[:, 0]
    rears = now["station"] - now["along"]
    group = []
    rear = front = float(rears[blocking[0]])
    for mode in blocking:
        if rears[mode] > front + scene.settings.proposals.group_gap:
            break
        group.append(mode)
        front = max(front, float(now["station"][mode] + now["along"][mode]))
    speed = max(float(now["speed_along"][group].max()), 0.0)
    if speed:
        max_speed = ego.course.at(rear).max_speed
        closing = max((max_speed + ego.speed) / 2 - speed, 1.0)
        rear += speed * max(rear - ego.station - nose, 0) / max(max_speed - speed, 1.0)
        front += speed * (front - ego.station + nose + 3) / closing
    return Blockage(group, rear, front, speed)


def _passes_on(side: int, scene: Scene, blockage: Blockage) -> Iterator[Maneuver]:
    ego = scene.ego
    config = scene.settings.proposals
    nose = ego.size[0] / 2
    half_width = ego.size[1] / 2
    nearest = scene.forecast.trajectories[blockage.modes[0], 0]
    road = ego.course.at(float(nearest["station"] - nearest["along"]))
    words = scene.words(blockage.modes[0])
    edge, front = _extent(side, scene, blockage)
    # Rounded up, so that the offset does not change with every small error in a box.
    offset = side * math.ceil((edge + half_width + config.passing_gap) * 4) / 4
    outside = side * offset + half_width
    hides_kerb = scene.tracks["height"][scene.forecast.modes["track"][blockage.modes]].max() > SEEN_OVER
    risky_by_kerb = side == ego.course.kerb_side and (blockage.speed or hides_kerb)

    about = f"past {words}"
    if outside < ego.course.half_lane[ego.course.path.index(blockage.rear)] + 0.2:
        kind = ManeuverType.NUDGE
    elif outside < side * road.own(side) and not math.isnan(road.lane(side)):
        kind = ManeuverType.CHANGE_LANE
        offset = side * max(side * offset, round(side * road.lane(side), 1))
    elif outside < side * road.paved(side) + 0.2 and not risky_by_kerb:
        kind = ManeuverType.OVERTAKE
        about = words
    else:
        return

    shift_by = blockage.rear - nose
    shift_from = shift_by - ramp_length(offset, max(ego.speed, 5.0))
    yield Maneuver(kind, math.inf, offset, shift_from, shift_by, front + 0.5, about=about)
    close = side * math.ceil((edge + half_width + config.squeezing_gap) * 8) / 8
    if kind == ManeuverType.OVERTAKE and close != offset and abs(close) < MAX_CLOSE_OFFSET:
        speed = config.squeezing_speed + blockage.speed
        yield Maneuver(kind, speed, close, shift_from, shift_by - 2, front + nose, about=f"{about} closely")
    if kind == ManeuverType.CHANGE_LANE:
        yield Maneuver(kind, math.inf, offset, -math.inf, shift_by, front + 0.5, about=about)


def _extent(side: int, scene: Scene, blockage: Blockage) -> tuple[float, float]:
    """Its edge on one side and its front, with the obstacles that leave no way between them and it."""
    length, width, _ = scene.ego.size
    now = scene.forecast.trajectories[:, 0]
    rears = now["station"] - now["along"]
    edge = float((side * now["offset"][blockage.modes] + now["across"][blockage.modes]).max())
    front = blockage.front
    needed = 2 * (width / 2 + scene.settings.proposals.squeezing_gap)
    for mode in sorted(np.flatnonzero(scene.relations["obstacle"]).tolist(), key=rears.__getitem__):
        centre = side * float(now["offset"][mode])
        across = float(now["across"][mode])
        its_front = float(now["station"][mode] + now["along"][mode])
        alongside = its_front > blockage.rear and rears[mode] < front + length
        if alongside and centre > 0 and centre - across < edge + needed:
            edge = max(edge, centre + across)
            front = max(front, its_front)
    return edge, front
