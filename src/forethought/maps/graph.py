"""Joining a document's lanes into a graph: neighbours, successors, junctions and stop lines."""

from collections import defaultdict
from pathlib import Path

import numpy as np

from forethought.core.errors import InputError
from forethought.core.maneuver import Turn
from forethought.core.warning import first_few, warn
from forethought.maps.junctions import dangling_signals, find_conflicts, find_stops
from forethought.maps.lanes import kind_of, runs_forward, sample_section
from forethought.maps.links import LaneKey, find_links
from forethought.maps.network import (
    CELL,
    INDEX_SPACING,
    LANE,
    MIN_DRIVABLE_WIDTH,
    NONE,
    TURN_ANGLE,
    LaneKind,
    Mark,
    Network,
    cell_key,
)
from forethought.maps.opendrive import Document, Lane, Road, Section
from forethought.maps.roadmap import RoadMap

URBAN_SPEED = 14.0
"""The `prudent_speed` of a lane whose section has a sidewalk, in m/s."""
OPEN_ROAD_SPEED = 28.0
"""That of any other lane, in m/s."""
REACH_CAP = 400.0
"""How far past its own end a lane's `reach` is followed, in metres."""
MAX_COORDINATE = 5e7
"""In metres from the origin."""
MAX_POINTS = 6_000_000
MAX_LANES_PER_TURN = 100


def build_map(document: Document, file: Path) -> RoadMap:
    """Sample every lane and join them up. `file` is only named in errors and warnings."""
    index: dict[LaneKey, int] = {}
    rows: list[tuple] = []
    centres = []
    urban = []
    room = MAX_POINTS
    junction_numbers = {"-1": NONE}
    for road_number, road in enumerate(document.roads.values()):
        junction = junction_numbers.setdefault(road.junction, len(junction_numbers) - 1)
        for number, section in enumerate(road.sections):
            has_sidewalk = any(kind_of(lane) == LaneKind.SIDEWALK for lane in section.lanes.values())
            for lane, centre, length in _sampled(road, section, room, file):
                room -= len(centre)
                centre["lane"] = index[road.id, number, lane.id] = len(rows)
                forward = runs_forward(road, lane)
                rows.append((road_number, number, lane.id, kind_of(lane), junction, forward, road.left_hand, length))
                centres.append(centre)
                urban.append(has_sidewalk)
    lanes = np.zeros(len(rows), LANE)
    names = ("road", "section", "id", "kind", "junction", "forward", "left_hand", "length")
    for name, column in zip(names, zip(*rows, strict=True), strict=False):
        lanes[name] = column
    if not (lanes["kind"] == LaneKind.DRIVING).any():
        raise InputError(f"{file}: the map has no driving lane")
    lanes["prudent_speed"] = np.where(urban, URBAN_SPEED, OPEN_ROAD_SPEED)
    lanes["points"] = [len(centre) for centre in centres]
    lanes["first_point"] = lanes["points"].cumsum() - lanes["points"]
    points = np.concatenate(centres, dtype=centres[0].dtype)
    if max(abs(points["x"]).max(), abs(points["y"]).max()) > MAX_COORDINATE:
        raise InputError(f"{file}: a lane lies more than {MAX_COORDINATE:g} m from the origin")

    _set_neighbours(lanes, points, index)
    links, dangling = find_links(document, index, lanes, points)
    if dangling:
        warn(f"a link to something that is not in the map is taken for a dead end: {first_few(dangling, 5)}", file)
    if references := dangling_signals(document):
        warn(f"a reference to a signal that is not in the map is left out: {first_few(references, 5)}", file)
    successors = _pack(lanes, "successor", links[:, 0], links[:, 1])
    predecessors = _pack(lanes, "predecessor", links[:, 1], links[:, 0])
    _set_turns(lanes, points, links)
    _set_reach(lanes, points, links)
    conflicts = _pack(lanes, "conflict", *find_conflicts(lanes, points, links, file))
    stops, signal_ids = find_stops(document, index, lanes, points, predecessors)
    stops = _pack(lanes, "stop", stops["lane"], stops)
    network = Network(lanes, points, successors, predecessors, conflicts, stops, *spatial_index(lanes, points))
    outlines = [np.column_stack([outline, np.full(len(outline), n)]) for n, outline in enumerate(document.crosswalks)]
    return RoadMap(network, list(document.roads), signal_ids, np.vstack([np.zeros((0, 4)), *outlines]))


def _sampled(road: Road, section: Section, room: int, file: Path) -> list[tuple[Lane, np.ndarray, float]]:
    """`room` is how many more points the map may have."""
    where = f"{file}: line {road.line}: road {road.id}"
    sampled = []
    try:
        with np.errstate(over="raise", invalid="raise"):
            for lane, centre, length in sample_section(road, section):
                if (room := room - len(centre)) < 0:
                    raise InputError(f"{where} takes the map past the limit of {MAX_POINTS} points on lanes")
                sampled.append((lane, centre, length))
    except (FloatingPointError, OverflowError) as error:
        raise InputError(f"{where} has impossible geometry: {error}") from error
    return sampled


def _pack(lanes: np.ndarray, name: str, owners: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Order values by the lane that owns them, and note each lane's slice."""
    counts = np.bincount(owners, minlength=len(lanes))
    lanes[f"{name}s"] = counts
    lanes[f"first_{name}"] = counts.cumsum() - counts
    return np.ascontiguousarray(values[np.argsort(owners, kind="stable")])


def _set_neighbours(lanes: np.ndarray, points: np.ndarray, index: dict[LaneKey, int]) -> None:
    for side, sign in (("left", 1), ("right", -1)):
        steps = np.where(lanes["forward"], sign, -sign).tolist()
        # Lane 0 is the centre line, so a step that lands on it goes one further.
        lanes[side] = [
            index.get((road, section, lane + step or lane + 2 * step), NONE)
            for (road, section, lane), step in zip(index, steps, strict=True)
        ]
        other = lanes[lanes[side]]
        marks = points[f"{side}_mark"]
        in_junction = lanes["junction"][points["lane"]] != NONE
        crossable = (marks == Mark.BROKEN) | ((marks == Mark.NONE) & ~in_junction)
        alike = (other["kind"] == LaneKind.DRIVING) & (other["forward"] == lanes["forward"])
        lanes[f"may_go_{side}"] = (
            (lanes[side] != NONE) & alike & np.logical_or.reduceat(crossable, lanes["first_point"])
        )


def _set_turns(lanes: np.ndarray, points: np.ndarray, links: np.ndarray) -> None:
    """A way through a junction may span several lanes. Each gets the turn of the whole way."""
    change = np.append((np.diff(points["yaw"]) + np.pi) % (2 * np.pi) - np.pi, 0)
    change[lanes["first_point"] + lanes["points"] - 1] = 0
    own = np.add.reduceat(change, lanes["first_point"])
    junction = lanes["junction"]
    inner = links[(junction[links[:, 0]] != NONE) & (junction[links[:, 0]] == junction[links[:, 1]])].tolist()
    total = own.copy()
    for pairs in (inner, [pair[::-1] for pair in inner]):
        following = defaultdict(lambda: NONE, dict(pairs))
        for start in list(following):
            seen = {start}
            lane = following[start]
            while lane != NONE and lane not in seen and len(seen) < MAX_LANES_PER_TURN:
                total[start] += own[lane]
                seen.add(lane)
                lane = following[lane]
    turns = np.where(total > TURN_ANGLE, Turn.LEFT, np.where(total < -TURN_ANGLE, Turn.RIGHT, Turn.STRAIGHT))
    lanes["turn"] = np.where(junction == NONE, Turn.STRAIGHT, turns)


def _set_reach(lanes: np.ndarray, points: np.ndarray, links: np.ndarray) -> None:
    wide = np.add.reduceat((points["width"] >= MIN_DRIVABLE_WIDTH).astype(int), lanes["first_point"]) / lanes["points"]
    ends = lanes["successors"] == 0
    reach = np.where(ends, np.minimum(lanes["length"] * wide, REACH_CAP), REACH_CAP)
    for _ in range(64):
        following = np.zeros(len(lanes))
        np.maximum.at(following, links[:, 0], reach[links[:, 1]])
        reach = np.where(ends, reach, np.minimum(lanes["length"] + following, REACH_CAP))
    lanes["reach"] = np.where(ends, lanes["length"] * wide, lanes["length"] + following)


def spatial_index(lanes: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A `Network`'s `cell_keys` and `cell_points`: a point about every `INDEX_SPACING` metres, sorted by grid cell."""
    stride = np.maximum(INDEX_SPACING * (lanes["points"] - 1) // lanes["length"], 1).astype(np.int64)
    within = np.arange(len(points)) - lanes["first_point"][points["lane"]]
    chosen = np.flatnonzero((within % stride[points["lane"]] == 0) | (within == lanes["points"][points["lane"]] - 1))
    keys = cell_key(*(np.floor(points[axis][chosen] / CELL).astype(np.int64) for axis in "xy"))
    order = np.argsort(keys, kind="stable")
    return keys[order], chosen[order].astype(np.int32)
