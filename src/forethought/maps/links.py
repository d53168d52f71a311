"""Which lane leads into which. A link to something that the map lacks, as a cropped map has, leads nowhere."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from forethought.maps.network import LaneKind
from forethought.maps.opendrive import Document, Link, Road

LaneKey = tuple[str, int, int]
"""Road id, section number, lane id."""


class _LaneEnd(NamedTuple):
    lane: LaneKey
    at_end: bool
    """Whether the end meant is the one at the larger road station."""


class _Join(NamedTuple):
    one: _LaneEnd
    other: _LaneEnd
    line: int


def find_links(
    document: Document, index: dict[LaneKey, int], lanes: np.ndarray, points: np.ndarray
) -> tuple[np.ndarray, list[str]]:
    """Rows of a lane and its successor, and a description of each link whose target is missing.

    Two driving lanes are linked where the end that one is left by meets the end that the other is entered by.
    """
    forward = lanes["forward"].tolist()
    driving = (lanes["kind"] == LaneKind.DRIVING).tolist()
    dead_ends, dangling = _dead_ends(document)
    links = set()
    for one, other, line in [*_road_joins(document), *_junction_joins(document, index, lanes, points)]:
        a = index.get(one.lane)
        b = index.get(other.lane)
        if a is None or b is None:
            present, (road_id, _, lane_id) = (b, one.lane) if a is None else (a, other.lane)
            # Lane 0 is the centre line, which some editors name where there is no link.
            if present is not None and driving[present] and lane_id:
                dangling.append(f"line {line}: lane {lane_id} of road {road_id}")
        elif driving[a] and driving[b]:
            leaves_a = one.at_end == forward[a]
            leaves_b = other.at_end == forward[b]
            if leaves_a != leaves_b and (one if leaves_a else other) not in dead_ends:
                links.add((a, b) if leaves_a else (b, a))
    return np.array(sorted(links), np.int32).reshape(-1, 2), list(dict.fromkeys(dangling))


def _dead_ends(document: Document) -> tuple[set[_LaneEnd], list[str]]:
    """Lane ends where the road's own link has no target, and a description of each missing road and junction."""
    ends: set[_LaneEnd] = set()
    dangling = []
    for road in document.roads.values():
        for link, at_end in _links_of(road):
            if link and link.id not in (document.junctions if link.to_junction else document.roads):
                dangling.append(f"line {road.line}: {'junction' if link.to_junction else 'road'} {link.id}")
                ends.update(_end_of(road, lane_id, at_end) for lane_id in road.sections[-1 if at_end else 0].lanes)
    for connection in document.connections:
        for road_id in (connection.incoming, connection.connecting):
            if road_id not in document.roads:
                dangling.append(f"line {connection.line}: road {road_id}")
    return ends, dangling


def _links_of(road: Road) -> list[tuple[Link | None, bool]]:
    return [(road.predecessor, False), (road.successor, True)]


def _end_of(road: Road, lane_id: int, at_end: bool) -> _LaneEnd:
    return _LaneEnd((road.id, len(road.sections) - 1 if at_end else 0, lane_id), at_end)


def _road_joins(document: Document) -> Iterator[_Join]:
    for road in document.roads.values():
        for link, at_end in _links_of(road):
            other = document.roads.get(link.id) if link and not link.to_junction else None
            for number, section in enumerate(road.sections):
                beyond = number + (1 if at_end else -1)
                for lane in section.lanes.values():
                    for linked in lane.successors if at_end else lane.predecessors:
                        here = _LaneEnd((road.id, number, lane.id), at_end)
                        if 0 <= beyond < len(road.sections):
                            yield _Join(here, _LaneEnd((road.id, beyond, linked), not at_end), road.line)
                        elif link and other:
                            yield _Join(here, _end_of(other, linked, link.at_end), road.line)


def _junction_joins(
    document: Document, index: dict[LaneKey, int], lanes: np.ndarray, points: np.ndarray
) -> Iterator[_Join]:
    def position(end: _LaneEnd) -> complex:
        if end.lane not in index:
            return complex(np.inf)
        lane = lanes[index[end.lane]]
        point = points[lane["first_point"] + (lane["points"] - 1 if end.at_end == lane["forward"] else 0)]
        return complex(point["x"], point["y"])

    for line, incoming, connecting, at_end, pairs in document.connections:
        for from_lane, to_lane in pairs if incoming in document.roads and connecting in document.roads else ():
            inside = _end_of(document.roads[connecting], to_lane, at_end)
            # A connection does not say which end of the incoming road it means, and both may touch the junction.
            ends = [_end_of(document.roads[incoming], from_lane, either) for either in (False, True)]
            yield _Join(min(ends, key=lambda end: abs(position(end) - position(inside))), inside, line)
