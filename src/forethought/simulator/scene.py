"""What the planner makes of one moment: the tracks and signals, laid out along the ego's course."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from forethought.control.pilot import Pilot
from forethought.core.frames import Box, extents, wrap
from forethought.core.jit import kernel
from forethought.core.observation import Observation, Signal
from forethought.worldmodel.forecast import Forecast, forecast
from forethought.worldmodel.tracking import MOVING

SIDE_MARGIN = 0.3
PARKED_AFTER = 12.0
"""Seconds at rest until something that was seen to move counts as an obstacle, and not as traffic."""
QUEUE_METRES = 40.0
YELLOW_BRAKING = 3.8
STOP_GAP = 2.5

ROLE = np.dtype(
    [
        ("in_lane", "?"),  # on the course, ahead
        ("follower", "?"),  # behind the ego and lined up with it, so it must do the avoiding
        ("obstacle", "?"),  # stands, and is not expected to move on
        ("hides", "?"),  # someone could step out from behind it
        ("meets_at", "f8"),  # the station where it will first come onto the course from elsewhere
    ],
    align=True,
)
"""What one way of a forecast means to the ego."""


class Line(NamedTuple):
    """A stop line that the ego must not pass now."""

    station: float
    """For the ego's centre."""
    signal: Signal


class Berth(NamedTuple):
    """Where the task wants the ego to come to rest."""

    station: float
    offset: float
    words: str
    """What it is behind, or empty."""


@dataclass
class Scene:
    pilot: Pilot
    tracks: np.ndarray
    forecast: Forecast
    roles: np.ndarray
    line: Line | None
    berth: Berth | None

    def words(self, way: int) -> str:
        return self.pilot.observation.words(self.tracks["label"][self.forecast.ways["track"][way]])

    def sampled(self, rng: np.random.Generator) -> "Scene":
        """Another world that fits what has been seen: everything that moves speeds up or slows down a little."""
        return lay_out(self.pilot, self.tracks, self.line, self.berth, rng.normal(0, 0.5, len(self.tracks)))


def lay_out(
    pilot: Pilot, tracks: np.ndarray, line: Line | None, berth: Berth | None, urges: np.ndarray | None = None
) -> Scene:
    course = pilot.course
    predicted = forecast(pilot.task.road_map.network, course.path.table, pilot.station, tracks, urges)
    queue_ends = np.array(
        [crossing.start for crossing in pilot.crossings[:2]] + ([line.station] if line else []), float
    )
    roles = np.zeros(len(predicted.ways), ROLE)
    _assign(
        predicted,
        tracks,
        tuple(pilot.observation.pose),
        pilot.task.ego_size,
        pilot.station,
        pilot.offset,
        queue_ends,
        roles,
    )
    return Scene(pilot, tracks, predicted, roles, line, berth)


@kernel
def _assign(
    predicted: Forecast,
    tracks: np.ndarray,
    pose: tuple[float, ...],
    size: tuple[float, ...],
    station: float,
    offset: float,
    queue_ends: np.ndarray,
    roles: np.ndarray,
) -> None:
    for way in range(len(roles)):
        role, track, future = roles[way], tracks[predicted.ways[way].track], predicted.futures[way]
        now = future[0]
        on_course = abs(now.offset) < now.across + size[1] / 2 + SIDE_MARGIN
        same_way = math.cos(track.yaw - pose[2]) > 0.5
        role.in_lane = on_course and now.station > station
        lined_up = abs(now.offset - offset) < now.across + size[1] / 2 - 0.3
        role.follower = lined_up and same_way and now.station < station - size[0] / 2
        if abs(track.speed) <= MOVING:
            queueing = False
            for end in queue_ends:
                queueing |= -8.0 < end - now.station < QUEUE_METRES and track.length > 3 and abs(now.offset) < 0.7
            role.obstacle = track.standing > (
                3 * PARKED_AFTER if queueing else PARKED_AFTER if track.travelled > 1 else 0.25
            )
            role.hides = role.obstacle and track.height > 1.3 and track.length > 1.0 and not on_course
        role.meets_at = math.inf
        if not (on_course and (now.speed_along > -MOVING or role.follower)) and not role.follower:
            for moment in future[: predicted.ways[way].steps + 1]:
                if abs(moment.offset) < moment.across + size[1] / 2 + 0.6 and moment.speed and moment.station > station:
                    role.meets_at = min(role.meets_at, moment.station - moment.along)


class SignalWatch:
    """Finds the next stop line that binds the ego, and remembers the stop sign that it has halted for."""

    def __init__(self) -> None:
        self._halted_at: tuple[float, float] = math.inf, math.inf
        self._stopping = False

    def update(self, pilot: Pilot, observation: Observation) -> Line | None:
        path, nose, speed = pilot.course.path, pilot.task.ego_size[0] / 2, observation.speed
        lines = []
        for (ahead, left, yaw), state in zip(
            observation.signals.tolist(), observation.signal_states.tolist(), strict=True
        ):
            if state in (Signal.GREEN, Signal.YIELD_SIGN):
                continue
            pose = observation.pose.moved(ahead, left, yaw)
            station, offset = path.locate(pose.x, pose.y, pilot.station - 10, pilot.station + 110)
            if abs(offset) > 2.4 or abs(wrap(pose.yaw - path.pose(station).yaw)) > 0.7:
                continue
            room = station - nose - pilot.station
            if state == Signal.STOP_SIGN:
                if abs(speed) < 0.05 and -nose < room < 3.0:
                    self._halted_at = pose[:2]
                binds = room > -nose and math.dist(pose[:2], self._halted_at) > 6
            else:
                # Once it is braking for a light it keeps to that. The line is run only when the tail crosses it.
                willing = 7.5 if state == Signal.RED or self._stopping else YELLOW_BRAKING
                overrun = 1.6 * nose if state == Signal.RED or speed < 3 else 0.0
                binds = speed * speed < 2 * willing * (room + overrun)
            if binds:
                lines.append(Line(station - nose - 0.7, Signal(state)))
        self._stopping = bool(lines)
        return min(lines, default=None)


def berth_behind(pilot: Pilot, box: Box, words: str) -> Berth | None:
    """None where the thing is not by the course, or has been passed."""
    course, (length, width, _) = pilot.course, pilot.task.ego_size
    station, offset = course.path.locate(box[0], box[1], pilot.station - 10, pilot.station + 250)
    rest = station - extents(box[3], box[4], box[2] - course.path.pose(station).yaw)[0] - STOP_GAP - length / 2
    if abs(offset) > 12 or rest < pilot.station - STOP_GAP:
        return None
    _, paved_left, paved_right, *_ = course.at(rest)
    return Berth(rest, round(min(max(offset, paved_right + width / 2 + 0.1), paved_left - width / 2 - 0.1), 1), words)
