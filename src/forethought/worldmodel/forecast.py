"""Where everything that is tracked may go: vehicles along the lanes, and the rest straight on."""

import math
from typing import NamedTuple

import numpy as np

from forethought.core.frames import extents, wrap
from forethought.core.jit import inline, kernel
from forethought.core.path import YAW, Z, project, row_at
from forethought.maps.network import LEVEL_GAP, MATCH, NONE, LaneKind, Network, lane_pose, match_lanes
from forethought.perception.tracking import MOVING

STEP = 0.2
"""Seconds between the points of a trajectory."""
STEPS = 40
MAX_MODES = 3
UNLIKELY_STEPS = 15
"""A turn that a vehicle has not begun to take is heeded only this far ahead."""
TURNING_SPEED = 8.5
"""In m/s. A faster vehicle is not expected to turn where none has been seen to."""
SETTLED_COUNT = 12
"""Sightings on one lane through a junction, about two vehicles' worth, after which the others are not expected."""

TRAJECTORY_POINT = np.dtype(
    [(name, "f8") for name in ("x", "y", "yaw", "speed", "station", "offset", "along", "across", "speed_along")],
    align=True,
)
"""In the world's frame, then against the ego's course, with half the thing's extent along and across that."""
MODE = np.dtype([("track", "i4"), ("steps", "i4"), ("length", "f8"), ("width", "f8")], align=True)
"""One thing that a track may do. `track` is its row among the tracks, and `steps` is how far ahead it is heeded."""


class Forecast(NamedTuple):
    """Only the modes that come near the ego's course. Each track's likeliest is first."""

    modes: np.ndarray
    """(n,) `MODE`."""
    trajectories: np.ndarray
    """(n, STEPS + 1) `TRAJECTORY_POINT`."""
    lane_use_counts: np.ndarray
    """By lane, the sightings of vehicles on it, these included. Later vehicles are expected to follow earlier ones."""


def forecast(
    network: Network,
    table: np.ndarray,
    station: float,
    tracks: np.ndarray,
    lane_use_counts: np.ndarray,
    acceleration_noise: np.ndarray | None = None,
) -> Forecast:
    """`table` is the course's path. `acceleration_noise` is added to each moving track, in m/s^2, to draw a sample."""
    modes = np.empty(len(tracks) * MAX_MODES, MODE)
    trajectories = np.empty((len(modes), STEPS + 1), TRAJECTORY_POINT)
    noise = np.zeros(len(tracks)) if acceleration_noise is None else acceleration_noise
    counts = lane_use_counts.copy()
    found = _forecast(network, table, station, tracks, counts, noise, np.empty(32, MATCH), modes, trajectories)
    return Forecast(modes[:found], trajectories[:found], counts)


@kernel
def _forecast(
    network: Network,
    table: np.ndarray,
    station: float,
    tracks: np.ndarray,
    lane_use_counts: np.ndarray,
    acceleration_noise: np.ndarray,
    matches: np.ndarray,
    modes: np.ndarray,
    trajectories: np.ndarray,
) -> int:
    count = 0
    for number in range(len(tracks)):
        track = tracks[number]
        first = count
        best = NONE
        found = 0
        if track.speed > MOVING and track.length > 1.2:
            found = match_lanes(network, track.x, track.y, 3.6, LaneKind.DRIVING.value, matches)
            for option in range(found):
                if _misfit(matches[option], track) < (5.0 if best == NONE else _misfit(matches[best], track)):
                    best = option
        if best == NONE:
            _go_straight(track, acceleration_noise[number], trajectories[count])
            modes[count].steps = STEPS
            count += 1
        else:
            # Where ways through a junction still overlap, the vehicle may be on any of them.
            closest = _misfit(matches[best], track)
            rival = np.zeros(found, np.bool_)
            for option in range(found):
                match = matches[option]
                rival[option] = network.lanes[match.lane].junction != NONE and _misfit(match, track) < closest + 0.5
                best = (
                    option
                    if rival[option] and lane_use_counts[match.lane] > lane_use_counts[matches[best].lane]
                    else best
                )
            lane_use_counts[matches[best].lane] += rival.sum() == 1
            for option in range(-1, found):
                match = matches[best if option < 0 else option]
                unused = lane_use_counts[match.lane] == 0 and lane_use_counts[matches[best].lane] >= SETTLED_COUNT
                if option >= 0 and (option == best or unused or not rival[option]):
                    continue
                for branch in range(MAX_MODES):
                    if count - first < MAX_MODES and _follow_lanes(
                        network, lane_use_counts, track, acceleration_noise[number], match, branch, trajectories[count]
                    ):
                        modes[count].steps = UNLIKELY_STEPS if branch else STEPS
                        count += 1
        kept = first
        for mode in range(first, count):
            if _meets_course(table, station, track, trajectories[mode]):
                trajectories[kept] = trajectories[mode]
                modes[kept].steps = modes[mode].steps
                modes[kept].track = number
                modes[kept].length = track.length
                modes[kept].width = track.width
                kept += 1
        count = kept
    return count


@inline
def _misfit(match: np.void, track: np.void) -> float:
    turned = abs(wrap(track["yaw"] - match["yaw"]))
    return match["distance"] + 4 * turned + 10 * (turned > 0.7 or abs(match["z"] - track["z"]) > LEVEL_GAP)


@inline
def _speed_at(track: np.void, acceleration_noise: float, time: float) -> float:
    if abs(track["speed"]) <= MOVING or track["speed"] < 0:
        return track["speed"] if track["speed"] < -MOVING else 0.0
    # Braking is expected to go on. Speeding up is not, and a walker does neither for long.
    acceleration = track["acceleration"] if abs(track["acceleration"]) > 0.7 and track["length"] > 1.2 else 0.0
    change = acceleration * (time if acceleration < 0 else min(time, 1.5)) + acceleration_noise * min(time, 3.0)
    return max(track["speed"] + change, 0.0)


@inline
def _go_straight(track: np.void, acceleration_noise: float, future: np.ndarray) -> None:
    travelled = 0.0
    cos = math.cos(track["yaw"])
    sin = math.sin(track["yaw"])
    for step in range(STEPS + 1):
        moment = future[step]
        moment.x = track["x"] + travelled * cos
        moment.y = track["y"] + travelled * sin
        moment.yaw = track["yaw"]
        moment.speed = _speed_at(track, acceleration_noise * min(abs(track["speed"]) / 8, 1.0), step * STEP)
        travelled += moment.speed * STEP


@kernel
def _follow_lanes(
    network: Network,
    lane_use_counts: np.ndarray,
    track: np.void,
    acceleration_noise: float,
    match: np.void,
    branch: int,
    future: np.ndarray,
) -> bool:
    """Branch 0 goes the usual way, or else straight on.

    Another takes that other turn at the first fork, and is False if there is none.
    """
    lanes = network.lanes
    lane = match["lane"]
    s = match["s"]
    offset = match["offset"]
    drift = math.tan(wrap(track["yaw"] - match["yaw"]))
    drift = drift if abs(drift * track["speed"]) > 0.3 and lanes[lane].turn == 0 else 0.0
    goal = (
        0.0
        if drift * offset < 0 and abs(offset) > 0.3
        else math.copysign(min(abs(drift) * track["speed"] * 2.5 + abs(offset), 3.5), drift)
    )
    forked = branch == 0
    for step in range(STEPS + 1):
        x, y, yaw, _ = lane_pose(lanes, network.points, lane, s)
        moment = future[step]
        moment.x = x - offset * math.sin(yaw)
        moment.y = y + offset * math.cos(yaw)
        moment.yaw = yaw + math.atan(drift)
        moment.speed = _speed_at(track, acceleration_noise, step * STEP)
        s += moment.speed * STEP
        if drift:
            offset += drift * moment.speed * STEP
            if (offset - goal) * drift >= 0:
                offset = goal
                drift = 0.0
        while s > lanes[lane].length and lanes[lane].successors:
            s -= lanes[lane].length
            options = network.successors[lanes[lane].first_successor :][: lanes[lane].successors]
            usual = 0
            best = -1
            for option in range(len(options)):
                fit = 2 * lane_use_counts[options[option]] + int(lanes[options[option]].turn == 0)
                if fit > best:
                    usual = option
                    best = fit
            lane = options[usual]
            if len(options) > 1 and not forked:
                lane = options[(usual + branch) % len(options)]
                forked = True
                too_fast = lanes[lane].turn != 0 and moment.speed > TURNING_SPEED
                unused = lane_use_counts[lane] == 0 and (too_fast or lane_use_counts[options[usual]] >= SETTLED_COUNT)
                if branch >= len(options) or step > UNLIKELY_STEPS or unused:
                    return False
    return forked


@kernel
def _meets_course(table: np.ndarray, station: float, track: np.void, future: np.ndarray) -> bool:
    """Fill in where a trajectory lies against the course. False if it never comes near."""
    near = False
    for step in range(STEPS + 1):
        moment = future[step]
        if step and future[step - 1].speed == 0:
            future[step] = future[step - 1]
            continue
        guess = future[step - 1].station
        if step and abs(future[step - 1].offset) < 8:
            moment.station, moment.offset = project(table, moment.x, moment.y, guess - 10.0, guess + 10.0)
        else:
            moment.station, moment.offset = project(table, moment.x, moment.y, station - 40.0, station + 150.0)
        row = row_at(table, moment.station)
        moment.along, moment.across = extents(track["length"], track["width"], moment.yaw - table[row, YAW])
        moment.speed_along = moment.speed * math.cos(moment.yaw - table[row, YAW])
        climbed = 0.12 * math.hypot(moment.x - track["x"], moment.y - track["y"])
        near |= abs(moment.offset) < 9.0 + moment.across and abs(table[row, Z] - track["z"]) < LEVEL_GAP + climbed
    return near
