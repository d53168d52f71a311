"""What each mode of a forecast means to the ego."""

import math
from typing import NamedTuple

import numpy as np

from forethought.control.ego import Ego
from forethought.core.frames import clearance, wrap
from forethought.core.jit import Row, kernel
from forethought.core.path import place
from forethought.core.vehicle import Size
from forethought.perception.tracking import MOVING
from forethought.simulator.motion.stop_lines import StopLine
from forethought.simulator.settings import MarginConfig
from forethought.worldmodel.forecast import STEP, Forecast

QUEUE_METRES = 40.0
"""A vehicle that stands this near a junction or a stop line is taken to be queueing."""
FIELD_OF_VIEW = math.radians(210)
"""Of someone on foot."""
CAR_LENGTH = 3.0
"""Metres. Anything longer is taken for a car, or larger."""
PERSON_LENGTH = 1.2
"""Metres. Anything shorter may be someone on foot."""
OCCLUDER_HEIGHT = 1.3
RACING_EXCESS = 6.0
"""In m/s above the limit."""
RACING_ACCELERATION = 4.0

RELATION = np.dtype(
    [
        ("in_lane", "?"),  # on the course, ahead
        ("follower", "?"),  # behind the ego and lined up with it, so it must do the avoiding
        ("fast_follower", "?"),  # comes from behind far above the limit or on the ego's tail, and should be let by
        ("obstacle", "?"),  # stands, and is not expected to move on
        ("merging", "?"),  # just ahead, on a lane that comes in from the side
        ("occluder", "?"),  # someone could step out from behind it
        ("hazard_cue", "?"),  # is a sign that someone may, or is someone by the road who cannot see the ego coming
        ("meets_at", "f8"),  # if it comes onto the course from elsewhere, the first station where the ego is in its way
    ],
    align=True,
)


class _Context(NamedTuple):
    """The ego and its margins, as compiled code reads them."""

    x: float
    y: float
    yaw: float
    station: float
    offset: float
    speed: float
    speed_limit: float
    waited: float
    side_margin: float
    parked_after: float


def relations_to(
    ego: Ego, tracks: np.ndarray, forecast: Forecast, line: StopLine | None, waited: float, margins: MarginConfig
) -> np.ndarray:
    """A `RELATION` for each mode. `waited` is the seconds lately spent held up."""
    queue_ends = [end for crossing in ego.crossings[:2] for end in (crossing.start, crossing.end)]
    queue_ends += [line.station] if line else []
    motion = ego.station, ego.offset, ego.speed, ego.observation.speed_limit
    context = _Context(*ego.observation.pose[:3], *motion, waited, margins.side_margin, margins.parked_after)
    relations = np.zeros(len(forecast.modes), RELATION)
    _relate(ego.course.path.table, context, ego.size, tracks, forecast, np.array(queue_ends, float), relations)
    return relations


@kernel
def _relate(
    table: np.ndarray,
    ego: _Context,
    size: Size,
    tracks: np.ndarray,
    forecast: Forecast,
    queue_ends: np.ndarray,
    relations: np.ndarray,
) -> None:
    for mode in range(len(relations)):
        relation = relations[mode]
        track = tracks[forecast.modes[mode].track]
        trajectory = forecast.trajectories[mode][: forecast.modes[mode].steps + 1]
        now = trajectory[0]
        ahead = now.station - ego.station
        on_course = abs(now.offset) < now.across + size[1] / 2 + ego.side_margin
        same_way = math.cos(track.yaw - ego.yaw) > 0.5
        lined_up = abs(now.offset - ego.offset) < now.across + size[1] / 2 - 0.3
        relation.in_lane = on_course and ahead > 0
        relation.follower = lined_up and same_way and now.station < ego.station - size[0] / 2

        gap_behind = ego.station - now.station - now.along - size[0] / 2
        close_behind = gap_behind < 4.5 + 0.55 * track.speed and track.speed > 7
        tailgating = close_behind and (lined_up or track.speed > ego.speed + 0.5)
        racing = track.top_speed > ego.speed_limit + RACING_EXCESS or track.harshness > RACING_ACCELERATION
        coming_up = same_way and on_course and -60 < ahead < 0 and track.length > CAR_LENGTH
        relation.fast_follower = coming_up and (racing or tailgating)

        relation.obstacle = _is_obstacle(ego, track, now, queue_ends)
        is_large = track.height > OCCLUDER_HEIGHT and track.length > 1.0
        relation.occluder = relation.obstacle and is_large and not on_course
        walking_beside = track.length < PERSON_LENGTH and track.height > 0.9 and track.travelled > 0.5 and not on_course
        relation.hazard_cue = track.hazard_cue or (walking_beside and not _sees(track, ego.x, ego.y, tracks))

        later = trajectory[min(20, len(trajectory) - 1)]
        closing_in = abs(later.offset) < min(abs(now.offset) - 0.15, 5.0) and later.speed_along > 0.9 * later.speed > 0
        relation.merging = closing_in and not on_course and same_way and -size[0] < ahead < 30
        entering = not (relation.follower or (on_course and now.speed_along > -MOVING))
        relation.meets_at = _first_touch(table, size, ego.station, track, trajectory) if entering else math.inf


@kernel
def _is_obstacle(ego: _Context, track: Row, now: Row, queue_ends: np.ndarray) -> bool:
    if abs(track.speed) > MOVING:
        return False
    queueing = False
    for end in queue_ends:
        queueing |= -12.0 < end - now.station < QUEUE_METRES and track.length > CAR_LENGTH and abs(now.offset) < 0.7
    parked = track.standing > (ego.parked_after if track.travelled > 1 else 0.25)
    return parked and (not queueing or ego.waited > ego.parked_after + 3 or abs(ego.offset) > 0.9)


@kernel
def _sees(track: Row, x: float, y: float, tracks: np.ndarray) -> bool:
    """Whether a place is in front of someone, with nothing taller than they are in between."""
    dx = x - track.x
    dy = y - track.y
    sight_line = track.x + dx / 2, track.y + dy / 2, math.atan2(dy, dx), math.hypot(dx, dy), 0.0
    for other in tracks:
        box = other.x, other.y, other.yaw, other.length, other.width
        if other.height > track.height and clearance(sight_line, box) < 0:
            return False
    return abs(wrap(sight_line[2] - track.yaw)) < FIELD_OF_VIEW / 2


@kernel
def _first_touch(table: np.ndarray, size: Size, station: float, track: Row, trajectory: np.ndarray) -> float:
    """The first station at which the ego would be in a mover's way. Infinite if there is none, or it already is."""
    first = math.inf
    for point in trajectory:
        reach = point.along + size[0] / 2 + 1.5
        if point.speed and abs(point.offset) < point.across + size[1] and point.station + reach > station:
            # Lengthened by the distance to the next point, so that the trajectory has no holes.
            other = point.x, point.y, point.yaw, track.length + abs(point.speed) * STEP, track.width
            at = max(math.ceil(2 * (point.station - reach)) / 2, station)
            while at < min(first, point.station + reach):
                if clearance((*place(table, at, 0.0), size[0], size[1]), other) < 0.3:
                    first = at
                at += 0.5
    return first if first > station else math.inf
