"""Sampling one road's lanes as centre lines."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from forethought.core.path import arc_lengths
from forethought.maps.geometry import in_force, profile, reference_line
from forethought.maps.network import POINT, LaneKind, Mark
from forethought.maps.opendrive import MAX_ROAD_METRES, Lane, Road, Section

DEFAULT_LIMIT = 50 / 3.6
"""The speed limit where the file states none, in m/s."""
FINE_STEP = 0.25
"""Metres between the samples of a reference line, before a lane's points are thinned."""
MAX_SIDEWAYS = 500
"""How far a lane may lie from its reference line, in metres."""
CHORD_ERROR = 0.01
"""How far the line between two of a lane's points may stray from the curve, in metres."""
KINDS = {
    **dict.fromkeys(
        ["driving", "entry", "exit", "onramp", "offramp", "connectingramp", "mwyentry", "mwyexit", "sliplane"],
        LaneKind.DRIVING,
    ),
    "parking": LaneKind.PARKING,
    **dict.fromkeys(
        ["shoulder", "stop", "border", "biking", "bidirectional", "restricted", "bus", "taxi", "hov", "shared"],
        LaneKind.SHOULDER,
    ),
    **dict.fromkeys(["sidewalk", "walking", "curb"], LaneKind.SIDEWALK),
}


def kind_of(lane: Lane) -> LaneKind:
    """Our class for a lane's OpenDRIVE type. An unknown type is a verge."""
    return KINDS.get(lane.type, LaneKind.VERGE)


def runs_forward(road: Road, lane: Lane) -> bool:
    """Whether its traffic goes the way of the road's reference line."""
    return (lane.id < 0) ^ road.left_hand ^ lane.reversed


def sample_section(road: Road, section: Section) -> Iterator[tuple[Lane, np.ndarray, float]]:
    """Each lane with its `POINT` array in the direction of travel, and its length."""
    length = section.end - section.start
    # The last station stays inside the section, where the next one's records are not yet in force.
    within = np.linspace(0, length * (1 - 1e-9), math.ceil(length / FINE_STEP) + 2)
    s = section.start + within
    reference, heading = reference_line(road.segments, s)
    left = 1j * np.exp(1j * heading)
    z = profile(road.elevation, s)
    road_limit = _limits(road.limits, s, np.full(len(s), DEFAULT_LIMIT))
    centre_offset = profile(road.lane_offset, s)
    centre_mark = _marks(section.lanes.get(0), within)
    for side in (1, -1):
        inner = centre_offset
        inner_mark = centre_mark
        for lane_id in sorted((other for other in section.lanes if other * side > 0), key=abs):
            lane = section.lanes[lane_id]
            if lane.widths or not lane.borders:
                outer = inner + side * np.maximum(profile(lane.widths, within), 0)
            else:
                outer = centre_offset + profile(lane.borders, within)
            if abs(outer).max() > MAX_SIDEWAYS:
                raise OverflowError(f"lane {lane_id} lies more than {MAX_SIDEWAYS} m from the reference line")
            outer_mark = _marks(lane, within)
            forward = runs_forward(road, lane)
            marks = (inner_mark, outer_mark) if forward == (side < 0) else (outer_mark, inner_mark)
            smooth = {"z": z, "width": abs(outer - inner), "road_s": s}
            stepped = {"limit": _limits(lane.limits, within, road_limit), "left_mark": marks[0], "right_mark": marks[1]}
            yield lane, *_evenly(reference + left * (inner + outer) / 2, heading, smooth, stepped, forward)
            inner = outer
            inner_mark = outer_mark


def _evenly(
    centre: np.ndarray,
    heading: np.ndarray,
    smooth: dict[str, np.ndarray],
    stepped: dict[str, np.ndarray],
    forward: bool,
) -> tuple[np.ndarray, float]:
    """Evenly spaced points, closer on a bend, and their length. Only the `smooth` fields are interpolated."""
    along = arc_lengths(np.column_stack([centre.real, centre.imag]))
    length = max(float(along[-1]), 1e-4)
    if length > 2 * MAX_ROAD_METRES:
        raise OverflowError(f"a lane of it is {length:g} m long")
    # A chord of a circle strays from it by curvature * chord^2 / 8.
    bend = abs(np.diff(centre, 2)).max(initial=1e-12) / (length / (len(centre) - 1)) ** 2
    spacing = min(max(math.sqrt(8 * CHORD_ERROR / bend), FINE_STEP), 2.0)
    at = np.linspace(0, along[-1], math.ceil(length / spacing) + 1)
    points = np.zeros(len(at), POINT)
    position = np.interp(at, along, centre)
    nearest = np.minimum(np.searchsorted(along, at), len(along) - 1)
    points["x"] = position.real
    points["y"] = position.imag
    direction = np.interp(at, along, np.gradient(centre)) if length > 0.05 else np.exp(1j * heading[nearest])
    points["yaw"] = np.angle(direction if forward else -direction)
    for name, values in smooth.items():
        points[name] = np.interp(at, along, values)
    for name, values in stepped.items():
        points[name] = values[nearest]
    return points if forward else points[::-1], length


def _limits(records: Sequence[tuple[float, float]], s: np.ndarray, otherwise: np.ndarray) -> np.ndarray:
    if not records:
        return otherwise
    starts, limits = np.array(sorted(records)).T
    stated = limits[in_force(starts, s)]
    return np.where((stated > 0) & (s >= starts[0]), stated, otherwise)


def _marks(lane: Lane | None, s: np.ndarray) -> np.ndarray:
    if lane is None or not lane.marks:
        return np.zeros(len(s), np.uint8)
    starts, names = zip(*sorted(lane.marks), strict=True)
    return np.array([_mark_of(name) for name in names], np.uint8)[in_force(starts, s)]


def _mark_of(name: str) -> Mark:
    if "broken" in name or name == "botts dots":
        return Mark.BROKEN
    return Mark.SOLID if "solid" in name else Mark.NONE
