"""What the planner makes of one moment: the tracks and signals, laid out along the ego's course."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from forethought.control.course import KERB_LEFT, KERB_RIGHT
from forethought.control.pilot import Pilot
from forethought.core.frames import Box, clearance, extents, wrap
from forethought.core.jit import kernel
from forethought.core.path import place
from forethought.perception.tracking import MOVING
from forethought.simulator.motion.stop_lines import StopLine
from forethought.worldmodel.forecast import STEP, Forecast, forecast
from forethought.worldmodel.sampling import NO_DRIVABLE_PROBABILITY, DrivableProbability

SIDE_MARGIN = 0.3
PARKED_AFTER = 12.0
"""Seconds at rest until something that was seen to move counts as an obstacle, and not as traffic."""
QUEUE_METRES = 40.0

STOP_GAP = 2.5
RUN_UP = 6.0
FIELD_OF_VIEW = math.radians(210)
PATIENCE = 10.0
LEAST_CAUTION = 0.1
"""Margins shrink over this many seconds of waiting, to this share."""
LONGEST_WAIT = 50.0
"""By now a gap with no margin at all is better than none."""

RELATION = np.dtype(
    [
        ("in_lane", "?"),  # on the course, ahead
        ("follower", "?"),  # behind the ego and lined up with it, so it must do the avoiding
        (
            "fast_follower",
            "?",
        ),  # comes from behind far above the limit or right on the ego's tail, and should be let by
        ("obstacle", "?"),  # stands, and is not expected to move on
        ("merging", "?"),  # just ahead, on a lane that comes in from the side
        ("occluder", "?"),  # someone could step out from behind it
        ("hazard_cue", "?"),  # is a sign that someone may, or is someone by the road who cannot see the ego coming
        ("meets_at", "f8"),  # if it comes onto the course from elsewhere, the first station where the ego is in its way
    ],
    align=True,
)
"""What one way of a forecast means to the ego."""


class StopTarget(NamedTuple):
    """Where the task wants the ego to come to rest."""

    station: float
    offset: float
    words: str
    """What it is behind, or empty."""


class SceneArrays(NamedTuple):
    """A scene as compiled rollouts read it. A station that is not there is infinite."""

    table: np.ndarray
    road: np.ndarray
    ways: np.ndarray
    trajectories: np.ndarray
    roles: np.ndarray
    length: float
    width: float
    line: float
    stop_target: float
    stop_offset: float
    too_far: float
    """From here to `touches_at`, a halt leaves too little run-up."""
    touches_at: float
    margin_scale: float
    near_miss_weight: float
    """The share of its cost that a near miss with a vehicle still has."""
    acceleration: float
    """The ego's, now."""
    ground: DrivableProbability


@dataclass
class Scene:
    pilot: Pilot
    tracks: np.ndarray
    forecast: Forecast
    roles: np.ndarray
    line: StopLine | None
    stop_target: StopTarget | None
    lane_use_counts: np.ndarray
    waited: float
    """Seconds lately spent held up. The longer, the tighter the gap that the ego accepts."""
    ground: DrivableProbability = NO_DRIVABLE_PROBABILITY

    def words(self, way: int) -> str:
        return self.pilot.observation.words(self.tracks["label"][self.forecast.ways["track"][way]])

    @cached_property
    def crossing(self) -> tuple[float, float, int] | None:
        """For the first thing to come onto the course: where to wait for it, where they would touch, and its way."""
        touches = self.roles["meets_at"]
        if not len(touches) or touches[way := int(touches.argmin())] == math.inf:
            return None
        if self.line and self.line.station < touches[way]:
            return None
        # A running start fits a far smaller gap. To join a stream, it must be long enough to reach the stream's speed.
        future = self.forecast.trajectories[way]
        joining = future["speed_along"][-1] > 0.9 * future["speed"][-1] and abs(future["offset"][-1]) < 2.5
        back = max(RUN_UP, joining * future["speed"][0] ** 2 / 9) if future["speed"][0] > 4 else 2.0
        stops_by = self.pilot.station + max(self.pilot.observation.speed, 0.0) ** 2 / 7
        return max(touches[way] - back, min(stops_by, touches[way] - 0.5)), float(touches[way]), way

    @cached_property
    def world(self) -> SceneArrays:
        pilot = self.pilot
        nowhere = (math.inf, 0.0)
        wait_at, touches_at, *_ = self.crossing or nowhere
        # At rest there is no leeway, or it would creep forward by that much at each decision.
        too_far = wait_at + (0.8 if wait_at > pilot.station + 0.1 else 0.05)
        places = (self.line or nowhere)[0], *(self.stop_target or nowhere)[:2], too_far, touches_at
        margin_scale = max(1 - self.waited / PATIENCE, LEAST_CAUTION) * (1 + self.ground.disagreement)
        near_miss_weight = float(np.interp(self.waited, (2 * PATIENCE, LONGEST_WAIT), (1.0, 0.05)))
        arrays = pilot.course.path.table, pilot.course.road, *self.forecast, self.roles
        return SceneArrays._make(
            (
                *arrays,
                *map(float, (*pilot.task.ego_size[:2], *places, margin_scale, near_miss_weight, pilot.felt)),
                self.ground,
            )
        )

    def sampled(self, rng: np.random.Generator) -> "Scene":
        """Another world that fits what has been seen: everything that moves speeds up or slows down a little."""
        acceleration_noise = rng.normal(0, 0.5, len(self.tracks))
        other = build_scene(
            self.pilot, self.tracks, self.line, self.stop_target, self.lane_use_counts, self.waited, acceleration_noise
        )
        return replace(other, ground=self.ground)


def build_scene(
    pilot: Pilot,
    tracks: np.ndarray,
    line: StopLine | None,
    stop_target: StopTarget | None,
    lane_use_counts: np.ndarray,
    waited: float,
    acceleration_noise: np.ndarray | None = None,
) -> Scene:
    course = pilot.course
    predicted = forecast(
        course.route.road_map.network, course.path.table, pilot.station, tracks, lane_use_counts, acceleration_noise
    )
    queue_ends = np.array(
        [end for crossing in pilot.crossings[:2] for end in crossing[:2]] + ([line.station] if line else []), float
    )
    roles = np.zeros(len(predicted.ways), RELATION)
    _assign(
        course.path.table,
        predicted,
        tracks,
        tuple(pilot.observation.pose),
        pilot.task.ego_size,
        pilot.station,
        pilot.offset,
        pilot.observation.speed,
        pilot.observation.speed_limit,
        waited,
        queue_ends,
        roles,
    )
    return Scene(pilot, tracks, predicted, roles, line, stop_target, lane_use_counts, waited)


@kernel
def _assign(
    table: np.ndarray,
    predicted: Forecast,
    tracks: np.ndarray,
    pose: tuple[float, ...],
    size: tuple[float, ...],
    station: float,
    offset: float,
    speed: float,
    cap: float,
    waited: float,
    queue_ends: np.ndarray,
    roles: np.ndarray,
) -> None:
    for way in range(len(roles)):
        role = roles[way]
        track = tracks[predicted.ways[way].track]
        future = predicted.trajectories[way]
        now = future[0]
        on_course = abs(now.offset) < now.across + size[1] / 2 + SIDE_MARGIN
        same_way = math.cos(track.yaw - pose[2]) > 0.5
        role.in_lane = on_course and now.station > station
        lined_up = abs(now.offset - offset) < now.across + size[1] / 2 - 0.3
        role.follower = lined_up and same_way and now.station < station - size[0] / 2
        gap = station - now.station - now.along - size[0] / 2
        tailgating = gap < 4.5 + 0.55 * track.speed and track.speed > 7 and (lined_up or track.speed > speed + 0.5)
        racing = track.top_speed > cap + 6.0 or track.harshness > 4.0
        role.fast_follower = (
            same_way and on_course and -60 < now.station - station < 0 and track.length > 3 and (racing or tailgating)
        )
        if abs(track.speed) <= MOVING:
            queueing = False
            for end in queue_ends:
                queueing |= -12.0 < end - now.station < QUEUE_METRES and track.length > 3 and abs(now.offset) < 0.7
            parked = track.standing > (PARKED_AFTER if track.travelled > 1 else 0.25)
            role.obstacle = parked and (not queueing or waited > PARKED_AFTER + 3 or abs(offset) > 0.9)
            role.occluder = role.obstacle and track.height > 1.3 and track.length > 1.0 and not on_course
        heedless = track.length < 1.2 and track.height > 0.9 and track.travelled > 0.5 and not on_course
        role.hazard_cue = track.hazard_cue or (heedless and not _sees(track, pose[0], pose[1], tracks))
        later = future[min(20, predicted.ways[way].steps)]
        closing_in = abs(later.offset) < min(abs(now.offset) - 0.15, 5.0) and later.speed_along > 0.9 * later.speed > 0
        role.merging = closing_in and not on_course and same_way and -size[0] < now.station - station < 30
        entering = not (role.follower or (on_course and now.speed_along > -MOVING))
        role.meets_at = (
            _first_touch(table, size, station, track, future[: predicted.ways[way].steps + 1]) if entering else math.inf
        )


@kernel
def _sees(track: np.void, x: float, y: float, tracks: np.ndarray) -> bool:
    """Whether a place is in front of someone, with nothing taller than they are in between."""
    dx = x - track["x"]
    dy = y - track["y"]
    sight = track["x"] + dx / 2, track["y"] + dy / 2, math.atan2(dy, dx), math.hypot(dx, dy), 0.0
    for other in tracks:
        if (
            other.height > track["height"]
            and clearance(sight, (other.x, other.y, other.yaw, other.length, other.width)) < 0
        ):
            return False
    return abs(wrap(sight[2] - track["yaw"])) < FIELD_OF_VIEW / 2


@kernel
def _first_touch(
    table: np.ndarray, size: tuple[float, ...], station: float, track: np.void, future: np.ndarray
) -> float:
    """The first station at which the ego would be in a mover's way. Infinite if there is none, or it already is."""
    first = math.inf
    for moment in future:
        reach = moment.along + size[0] / 2 + 1.5
        if moment.speed and abs(moment.offset) < moment.across + size[1] and moment.station + reach > station:
            # Lengthened by the distance to the next moment, so that the way has no holes.
            other = moment.x, moment.y, moment.yaw, track["length"] + abs(moment.speed) * STEP, track["width"]
            at = max(math.ceil(2 * (moment.station - reach)) / 2, station)
            while at < min(first, moment.station + reach):
                if clearance((*place(table, at, 0.0), size[0], size[1]), other) < 0.3:
                    first = at
                at += 0.5
    return first if first > station else math.inf


def stop_target_behind(pilot: Pilot, box: Box, words: str) -> StopTarget | None:
    """None where the thing is not by the course, or has been passed."""
    course = pilot.course
    (length, width, _) = pilot.task.ego_size
    station, offset = course.path.locate(box[0], box[1], pilot.station - 10, pilot.station + 250)
    rest = station - extents(box[3], box[4], box[2] - course.path.pose(station).yaw)[0] - STOP_GAP - length / 2
    if abs(offset) > 12 or rest < pilot.station - STOP_GAP:
        return None
    paved_left, paved_right = course.at(rest)[KERB_LEFT : KERB_RIGHT + 1]
    return StopTarget(
        rest, round(min(max(offset, paved_right + width / 2 + 0.1), paved_left - width / 2 - 0.1), 1), words
    )
