"""Who must wait for whom: lanes that cross, and the stop lines of lights and signs."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from forethought.core.errors import InputError
from forethought.maps.links import LaneKey
from forethought.maps.network import CONFLICT, NONE, STOP, LaneKind, StopKind, lane_pose
from forethought.maps.opendrive import STOP_SIGN_TYPE, TRAFFIC_LIGHT_TYPE, Document

TOUCHING = 2.6
"""In metres. Lanes whose centres come this close cannot be used at once."""
MAX_TOUCHING_PAIRS = 8_000_000
OTHER_LIGHTS = {str(number) for number in range(1000008, 1000021)}
"""Arrows and the like, which CARLA also takes for lights. Types 1000002 and 1000007 are for pedestrians."""
SIGNAL_KINDS = {
    TRAFFIC_LIGHT_TYPE: StopKind.LIGHT,
    **dict.fromkeys(OTHER_LIGHTS, StopKind.LIGHT),
    STOP_SIGN_TYPE: StopKind.STOP_SIGN,
    "R1-1": StopKind.STOP_SIGN,
    "205": StopKind.YIELD_SIGN,
    "R1-2": StopKind.YIELD_SIGN,
}


def find_conflicts(
    lanes: np.ndarray, points: np.ndarray, links: np.ndarray, file: Path
) -> tuple[np.ndarray, np.ndarray]:
    """Lanes, and a `CONFLICT` for each. Lanes that follow one another or share a beginning do not conflict."""
    inside = ((lanes["junction"] != NONE) & (lanes["kind"] == LaneKind.DRIVING))[points["lane"]]
    chosen = np.flatnonzero(inside)[::2]
    tree = KDTree(np.column_stack([points[axis][chosen] for axis in "xyz"]))
    if tree.count_neighbors(tree, TOUCHING) > MAX_TOUCHING_PAIRS:
        raise InputError(f"{file}: its junctions' lanes overlap at more than the limit of {MAX_TOUCHING_PAIRS} places")
    pairs = tree.query_pairs(TOUCHING, output_type="ndarray")
    pairs = chosen[np.vstack([pairs, pairs[:, ::-1]])]
    own, other = points["lane"][pairs].T.astype(np.int64)
    # The lane that leads into the junction, handed on along ways of up to eight lanes.
    origin = np.arange(len(lanes))
    entering = links[lanes["junction"][links[:, 1]] != NONE]
    for _ in range(8):
        origin[entering[:, 1]] = np.where(
            lanes["junction"][entering[:, 0]] == NONE, entering[:, 0], origin[entering[:, 0]]
        )
    apart = (origin[own] != origin[other]) & (lanes["junction"][own] == lanes["junction"][other])
    own = own[apart]
    other = other[apart]
    point = pairs[apart, 1]
    s = (point - lanes["first_point"][other]) * lanes["length"][other] / (lanes["points"][other] - 1)
    keys, group = np.unique(own * len(lanes) + other, return_inverse=True)
    conflicts = np.zeros(len(keys), CONFLICT)
    conflicts["lane"] = keys % len(lanes)
    conflicts["enters"] = np.inf
    np.minimum.at(conflicts["enters"], group, s)
    np.maximum.at(conflicts["clears"], group, s)
    return keys // len(lanes), conflicts


def dangling_signals(document: Document) -> list[str]:
    """A description of each reference that a road makes to a signal which the map lacks."""
    return [
        f"line {road.line}: signal {signal.id}"
        for road in document.roads.values()
        for signal in road.signals
        if signal.id not in document.signal_types
    ]


def find_stops(
    document: Document,
    index: dict[LaneKey, int],
    lanes: np.ndarray,
    points: np.ndarray,
    predecessors: np.ndarray,
) -> tuple[np.ndarray, list[str]]:
    """The `STOP` lines, and the ids of their signals. Each controller of a junction's lights is one phase."""
    signals: dict[str, int] = {}
    groups: dict[str, dict[str, int]] = {}
    rows = []
    for lane, found in _stop_places(document, index, lanes, points, predecessors).items():
        for s, signal_id, kind, junction in sorted(found):
            controller = document.controller_of_signal.get(signal_id, f"signal {signal_id}")
            group = document.junction_of_controller.get(controller, junction or f"alone {controller}")
            phases = groups.setdefault(group, {})
            phase = phases.setdefault(controller, len(phases)) if kind == StopKind.LIGHT else 0
            x, y, yaw, z = lane_pose(lanes, points, lane, s)
            rows.append((lane, kind, s, x, y, z, yaw, group, phase, signals.setdefault(signal_id, len(signals))))
    numbers = {group: number for number, group in enumerate(groups)}
    # A light on its own still shows red for half of the time.
    stops = [(*line, numbers[group], phase, max(len(groups[group]), 2), signal) for *line, group, phase, signal in rows]
    return np.array(stops, STOP), list(signals)


def _stop_places(
    document: Document, index: dict[LaneKey, int], lanes: np.ndarray, points: np.ndarray, predecessors: np.ndarray
) -> dict[int, list[tuple[float, str, StopKind, str]]]:
    """By lane: each stop line's station, its signal's id and kind, and the id of the junction that it guards, or ''."""

    @cache
    def before_junction(lane: int, s: float, depth: int = 0) -> list[tuple[int, float]]:
        # CARLA's towns put a signal on each way through the junction. Drivers stop where those ways begin.
        record = lanes[lane]
        if record["junction"] == NONE or not record["predecessors"] or depth > 8:
            return [(lane, s)]
        earlier = predecessors[record["first_predecessor"] :][: record["predecessors"]].tolist()
        found = (place for one in earlier for place in before_junction(one, lanes["length"][one], depth + 1))
        return list(dict.fromkeys(found))

    places: dict[int, list[tuple[float, str, StopKind, str]]] = defaultdict(list)
    placed = [
        (road, signal)
        for road in document.roads.values()
        for signal in road.signals
        if signal.id in document.signal_types
    ]
    # A stop line has one signal. An arrow beside a main light comes last, so that the main light governs the line.
    for road, signal in sorted(placed, key=lambda pair: document.signal_types[pair[1].id] in OTHER_LIGHTS):
        kind = SIGNAL_KINDS.get(document.signal_types[signal.id])
        if kind is None:
            continue
        number = max((n for n, section in enumerate(road.sections) if section.start <= signal.s), default=0)
        for lane_id in road.sections[number].lanes:
            lane = index.get((road.id, number, lane_id))
            if lane is None or lanes["kind"][lane] != LaneKind.DRIVING:
                continue
            if signal.lanes:
                applies = any(min(span) <= lane_id <= max(span) for span in signal.lanes)
            else:
                applies = signal.orientation != ("-" if lanes["forward"][lane] else "+")
            if applies:
                centre = points[lanes["first_point"][lane] :][: lanes["points"][lane]]
                fraction = abs(centre["road_s"] - signal.s).argmin() / (len(centre) - 1)
                ahead = road.successor if lanes["forward"][lane] else road.predecessor
                guarded = road.junction if road.junction != "-1" else ahead.id if ahead and ahead.to_junction else ""
                for stop_lane, s in before_junction(lane, fraction * lanes["length"][lane]):
                    if all(abs(s - other[0]) > 10 for other in places[stop_lane]):
                        places[stop_lane].append((s, signal.id, kind, guarded))
    return places
