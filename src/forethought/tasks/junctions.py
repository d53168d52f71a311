"""What the map says of the junctions on the ego's course."""

import heapq

import numpy as np

from forethought.control.ego import Ego
from forethought.core.maneuver import Turn
from forethought.maps.network import NONE, StopKind
from forethought.maps.roadmap import RoadMap
from forethought.maps.route import Crossing
from forethought.maps.routing import turns_offered

APPROACH_METRES = 25.0
"""A stop line this far before a junction, or less, is the junction's."""
LONGEST_RING = 220.0
"""Metres. A longer loop of lanes goes round a block, and is no roundabout."""
ROUNDABOUT_SIGHT = 300.0


def ways_through(ego: Ego, crossing: Crossing) -> set[Turn]:
    """From any lane of the road that leads into it."""
    route = ego.course.route
    return turns_offered(route.road_map, route.place(crossing.start - 1).lane)


def stop_line_of(ego: Ego, crossing: Crossing) -> tuple[float, StopKind] | None:
    """Its station, and what governs it."""
    route = ego.course.route
    rows = slice(route.path.index(crossing.start - APPROACH_METRES), route.path.index(crossing.start + 3))
    stops = route.road_map.network.stops
    for stop in stops[np.isin(stops["lane"], route.lane[rows])]:
        station, offset = route.path.locate(stop["x"], stop["y"], crossing.start - APPROACH_METRES, crossing.start + 3)
        if abs(offset) < 4 and crossing.start - APPROACH_METRES + 1 < station < crossing.start + 2.5:
            return station, StopKind(stop["kind"])
    return None


def has_lights(ego: Ego, crossing: Crossing) -> bool:
    """For the ego's own road."""
    line = stop_line_of(ego, crossing)
    return line is not None and line[1] == StopKind.LIGHT


def ends_the_road(ego: Ego, crossing: Crossing) -> bool:
    """It has no way straight on."""
    return Turn.STRAIGHT not in ways_through(ego, crossing)


def roundabout_exits(ego: Ego) -> list[set[int]]:
    """For each exit of the next roundabout, in order, the lanes that lead away. Empty if there is none ahead."""
    route = ego.course.route
    road_map = route.road_map
    ahead = route.lane[route.path.index(ego.station) : route.path.index(ego.station + ROUNDABOUT_SIGHT)]
    ring = next(filter(None, (_ring_through(road_map, lane) for lane in dict.fromkeys(ahead.tolist()))), [])
    exits: dict[int, set[int]] = {}
    for lane in ring:
        for member in (lane, *road_map.changes(lane, legal=False)):
            for onward in road_map.successors(member):
                if not _ring_through(road_map, onward) and (away := _first_road_lane(road_map, onward)) is not None:
                    if not _ring_through(road_map, away):
                        exits.setdefault(int(road_map.lanes["road"][away]), set()).add(away)
    return list(exits.values())


def _first_road_lane(road_map: RoadMap, lane: int) -> int | None:
    """Itself, or the first after it that is in no junction."""
    while road_map.lanes["junction"][lane] != NONE:
        if not (successors := road_map.successors(lane)):
            return None
        lane = successors[0]
    return lane


def _ring_through(road_map: RoadMap, lane: int) -> list[int]:
    """The lanes of the shortest loop from this one back to itself, if it is short enough for a roundabout."""
    queue = [(road_map.length(lane), [lane])]
    seen = set()
    while queue:
        length, lanes = heapq.heappop(queue)
        for onward in road_map.successors(lanes[-1]) if length < LONGEST_RING else ():
            if onward == lane:
                return lanes
            if onward not in seen:
                seen.add(onward)
                heapq.heappush(queue, (length + road_map.length(onward), [*lanes, onward]))
    return []
