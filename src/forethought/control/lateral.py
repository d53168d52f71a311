"""A maneuver's sideways movement, as an offset from the course at each station."""

import math
from typing import NamedTuple

from forethought.core.jit import inline
from forethought.core.maneuver import Maneuver
from forethought.core.path import ease

MAX_CURVATURE = 0.2
"""Per metre."""
COMFORT_LATERAL_ACCELERATION = 2.0
"""In m/s^2. Ramps are sized for it."""
MAX_LATERAL_ACCELERATION = 3.6
"""In m/s^2. A ramp that had to be shorter is driven no faster than this allows."""
AGGRESSIVE_ACCELERATION = 2.7
"""In m/s^2, on average over an aggressive pass."""


class LateralProfile(NamedTuple):
    """A smooth ramp from one offset to another, and later back to the course. All are in metres but the slope."""

    start: float = 0.0
    end: float = 1.0
    first_offset: float = 0.0
    first_slope: float = 0.0
    offset: float = 0.0
    back_start: float = math.inf
    back_length: float = 1.0


@inline
def offset_at(lateral: LateralProfile, station: float) -> float:
    """Metres to the left of the course."""
    length = lateral.end - lateral.start
    fraction = min(max((station - lateral.start) / length, 0.0), 1.0)
    offset = lateral.first_offset + (lateral.offset - lateral.first_offset) * ease(fraction)
    before_start = max(min(station - lateral.start, 0.0), -3.0)
    offset += lateral.first_slope * (length * fraction * (1 - fraction) ** 2 + before_start)
    return offset * (1 - ease((station - lateral.back_start) / lateral.back_length))


@inline
def slope_at(lateral: LateralProfile, station: float) -> float:
    """Metres to the left for each metre along."""
    return offset_at(lateral, station + 0.5) - offset_at(lateral, station - 0.5)


@inline
def lateral_speed_limit(lateral: LateralProfile, station: float) -> float:
    """The fastest that the ramp can be driven, or approached, in m/s."""
    shift = abs(lateral.offset - lateral.first_offset)
    length = lateral.end - lateral.start
    if station > lateral.end - length / 4 or shift < 0.3:
        return math.inf
    return math.sqrt(length**2 * MAX_LATERAL_ACCELERATION / (6 * shift) + 4.0 * max(lateral.start - station, 0.0))


def ramp_length(shift: float, speed: float) -> float:
    """Metres of road that a comfortable sideways move takes."""
    # The ramp's peak curvature is 6 * shift / length^2.
    root_radius = max(MAX_CURVATURE**-0.5, abs(speed) / COMFORT_LATERAL_ACCELERATION**0.5)
    return math.sqrt(6 * max(abs(shift), 0.4)) * root_radius


def _return_length(maneuver: Maneuver, station: float, speed: float) -> float:
    if not maneuver.aggressive:
        return ramp_length(maneuver.offset, 0.8 * max(speed, 8.0))
    # By the speed that it will have by then. Otherwise the ramp grows with each plan, and a tight gap closes.
    run_up = min(max(maneuver.return_at - station, 0.0), 30.0)
    return ramp_length(maneuver.offset, 0.5 * max(math.sqrt(speed**2 + 2 * AGGRESSIVE_ACCELERATION * run_up), 8.0))


def lateral_profile_for(maneuver: Maneuver, current: LateralProfile, station: float, speed: float) -> LateralProfile:
    """Continues smoothly from the current profile, and keeps its ramp if that is under way to the same offset."""
    if station >= current.back_start:
        back_end = current.back_start + current.back_length
        current = LateralProfile(current.back_start, back_end, offset_at(current, current.back_start))
    back = (maneuver.return_at, _return_length(maneuver, station, speed)) if maneuver.return_at < math.inf else ()
    under_way = station >= current.start and maneuver.shift_from <= station + 1
    if abs(current.offset - maneuver.offset) < 0.1 and (under_way or current.first_offset == current.offset):
        return LateralProfile(*current[:5], *back)
    offset = offset_at(current, station)
    slope = slope_at(current, station)
    shift = maneuver.offset - offset
    start = station if abs(slope) > 0.02 else max(station, maneuver.shift_from)
    # From rest, with no place to be over by, it pulls out as sharply as it can.
    room = maneuver.shift_by - start if speed > 1.0 or maneuver.shift_by < math.inf else 0.0
    length = min(ramp_length(shift, max(speed, 5.0)), max(room, ramp_length(shift, 0.0)))
    return LateralProfile(start, start + length, offset, slope if start == station else 0.0, maneuver.offset, *back)
