"""Finding routes on the lane graph, with lane changes."""

import contextlib
import heapq
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.maneuver import Turn
from forethought.core.warning import first_few, warn
from forethought.maps.network import LEVEL_GAP, MIN_DRIVABLE_WIDTH, NONE
from forethought.maps.roadmap import LanePlace, RoadMap
from forethought.maps.route import CHANGE_METRES, Leg, Route

CHANGE_COST = 12.0
"""Of a lane change. Like every cost here, it is in metres of driving."""
FORBIDDEN_CHANGE_COST = 40.0
"""Of a lane change across a solid line."""
OFF_CENTRE_COST = 20.0
"""Per metre between a waypoint and the lane that is taken to pass it."""
SEARCH_SLACK = 45.0
"""A way that costs this much more than the best is still considered."""
MAX_WAYPOINT_MISS = 12.0
"""A waypoint more metres than this from every lane is off the road."""
MAX_ROUTE_METRES = 50_000
MAX_WAYPOINTS = 10_000


class SearchNode(NamedTuple):
    """A step of a search: arriving at a place from its parent, by a lane change (`sideways`) or not."""

    place: LanePlace
    parent: "SearchNode | None" = None
    sideways: bool = False
    via_successor: bool = False
    """From the end of the lane before, which on a ring may be this same lane."""


def route_through(
    road_map: RoadMap, waypoints: Sequence[Sequence[float]], start: LanePlace | None = None, allow_far: bool = False
) -> Route:
    """The shortest legal route past waypoints of (x, y) or (x, y, z). Of overlapping lanes, one that leads on wins.

    A waypoint far from every lane is refused. With `allow_far` it stands for the nearest lane, as in CARLA's planner.
    """
    _refuse_if_too_long(sum(math.dist(a[:2], b[:2]) for a, b in itertools.pairwise(waypoints)))
    layers = [
        _candidates(road_map, _near_the_road(road_map, waypoint) if allow_far else waypoint) for waypoint in waypoints
    ]
    reached = [(0.0, SearchNode(start))] if start else [(cost, SearchNode(place)) for place, cost in layers[0].values()]
    for number in range(0 if start else 1, len(layers)):
        reached = _reach(road_map, reached, layers[number])
        if not reached:
            raise InputError(f"no lane of {road_map.name} leads to {_describe_waypoint(number, waypoints[number])}")
    legs = _legs(road_map, min(reached, key=lambda arrival: arrival[0])[1])
    length = sum(leg.end - leg.start for leg in legs)
    if length < 1:
        raise InputError("the route is shorter than a metre")
    _refuse_if_too_long(length)
    return Route(road_map, legs)


def _describe_waypoint(number: int, waypoint: Sequence[float]) -> str:
    return f"waypoint {number + 1} at ({waypoint[0]:.10g}, {waypoint[1]:.10g})"


def _is_far(road_map: RoadMap, x: float, y: float) -> bool:
    return not len(road_map.matches(x, y, MAX_WAYPOINT_MISS))


def _near_the_road(road_map: RoadMap, waypoint: Sequence[float]) -> Sequence[float]:
    """The waypoint itself, unless it is far from every lane."""
    x, y, *height = waypoint
    if not _is_far(road_map, x, y):
        return waypoint
    nearest = road_map.pose(road_map.nearest_at_any_distance(x, y))
    return nearest.x, nearest.y, *height


def _warn_of_far_waypoints(road_map: RoadMap, waypoints: Sequence[Sequence[float]]) -> None:
    far = [
        f"{_describe_waypoint(number, waypoint)} is {metres:.0f} m away"
        for number, waypoint in enumerate(waypoints)
        if (metres := math.dist(waypoint[:2], _near_the_road(road_map, waypoint)[:2]))
    ]
    if far:
        warn(f"a waypoint off the road of {road_map.name} is taken to the nearest lane: {first_few(far, 3)}")


def _refuse_if_too_long(metres: float) -> None:
    if metres > MAX_ROUTE_METRES:
        raise InputError(f"the way through the waypoints is longer than the limit of {MAX_ROUTE_METRES // 1000} km")


def route_past(
    road_map: RoadMap,
    waypoints: Sequence[Sequence[float]],
    via_points: Sequence[Sequence[float]],
    start: LanePlace | None,
) -> Route:
    """Between far waypoints two ways may be about as short. This takes the one that passes `via_points`, each (x, y).

    It warns of waypoints that are far from every lane, and takes the nearest.
    """
    _warn_of_far_waypoints(road_map, waypoints)
    route = route_through(road_map, waypoints, start, allow_far=True)
    for x, y in via_points:
        if abs(route.path.locate(x, y)[1]) > MAX_WAYPOINT_MISS and not _is_far(road_map, x, y):
            detours = [
                math.dist(a[:2], (x, y)) + math.dist((x, y), b[:2]) - math.dist(a[:2], b[:2])
                for a, b in itertools.pairwise(waypoints)
            ]
            after = detours.index(min(detours)) + 1
            with contextlib.suppress(InputError):
                tried = [*waypoints[:after], (x, y), *waypoints[after:]]
                other = route_through(road_map, tried, start, allow_far=True)
                if other.length < route.length + SEARCH_SLACK:
                    route = other
                    waypoints = tried
    return route


def _candidates(road_map: RoadMap, waypoint: Sequence[float]) -> dict[int, tuple[LanePlace, float]]:
    """By lane: the place where it could be said to pass the waypoint, and the cost of missing it by that much."""
    x, y, *height = waypoint
    found = road_map.matches(x, y, 2.5)
    found = found if len(found) else road_map.matches(x, y, MAX_WAYPOINT_MISS)
    if not len(found):
        raise InputError(
            f"the waypoint ({x:.10g}, {y:.10g}) is over {MAX_WAYPOINT_MISS:g} m from any lane of {road_map.name}"
        )
    if height and (level := abs(found["z"] - height[0]) < LEVEL_GAP).any():
        found = found[level]
    found = found[found["distance"] < found["distance"].min() + 1.0]
    return {lane: (LanePlace(lane, s), OFF_CENTRE_COST * distance) for lane, s, _, distance, *_ in found.tolist()}


def _reach(
    road_map: RoadMap, starts: list[tuple[float, SearchNode]], goals: dict[int, tuple[LanePlace, float]]
) -> list[tuple[float, SearchNode]]:
    """The cheapest way to each goal that is not much dearer than the cheapest of all."""
    order = itertools.count()
    queue = [(cost, next(order), node, True) for cost, node in starts]
    heapq.heapify(queue)
    arrivals: dict[int, tuple[float, SearchNode]] = {}
    settled: set[tuple[int, bool]] = set()
    goal = road_map.pose(next(iter(goals.values()))[0])
    origin = road_map.pose(starts[0][1].place)
    # Two waypoints close together on neighbouring lanes ask for that lane change, whatever the paint says.
    forced_change = math.dist(goal[:2], origin[:2]) < CHANGE_METRES
    best = math.inf
    while queue and queue[0][0] < best + SEARCH_SLACK and (len(arrivals) < len(goals) or queue[0][0] < best):
        cost, _, node, in_first_section = heapq.heappop(queue)
        lane, s = node.place
        # A lane that was entered part-way may be entered again at its start, to reach a goal that lay behind.
        if (lane, in_first_section) in settled:
            continue
        settled.add((lane, in_first_section))
        if lane in goals and goals[lane][0].s > s - 1.5:
            place, miss = goals[lane]
            total = cost + max(place.s - s, 0) + miss
            if total < arrivals.get(lane, (math.inf,))[0]:
                arrivals[lane] = total, SearchNode(LanePlace(lane, max(place.s, s)), node)
                best = min(best, total)
        for successor in road_map.successors(lane):
            ahead = SearchNode(LanePlace(successor, 0), node, via_successor=True)
            heapq.heappush(queue, (cost + road_map.length(lane) - s, next(order), ahead, False))
        legal = road_map.changes(lane)
        for other in road_map.changes(lane, legal=False) if forced_change else legal:
            change_cost = CHANGE_COST if other in legal else FORBIDDEN_CHANGE_COST
            change_cost += max(CHANGE_METRES - (road_map.length(lane) - s), 0) / 4
            beside = SearchNode(road_map.beside(node.place, other), node, sideways=True)
            heapq.heappush(queue, (cost + change_cost, next(order), beside, in_first_section))
    return list(arrivals.values())


def route_ahead(road_map: RoadMap, start: LanePlace, length: float, turns: Sequence[Turn] = ()) -> Route:
    """Straight on for a distance, or to a dead end, taking the turns in order and changing lane only where it must.

    A turn that a junction does not offer waits for the next junction. No route passes the limit on length.
    """
    lanes = road_map.lanes
    order = itertools.count()
    length = min(length, MAX_ROUTE_METRES)
    # By fewest lane changes, then furthest. The last field counts the turns taken.
    queue = [(0.0, -0.0, next(order), SearchNode(start), 0)]
    seen: set[tuple[int, int, int]] = set()
    furthest = (-1, -math.inf)
    last = SearchNode(start)
    while queue:
        changes, negated, _, node, taken = heapq.heappop(queue)
        lane, s = node.place
        driven = -negated
        if (key := (lane, taken, int(driven // 50))) in seen:
            continue
        seen.add(key)
        end = max(s, lanes["length"][lane] if lanes["successors"][lane] else lanes["reach"][lane])
        end = min(end, s + length - driven)
        if (taken, driven + end - s - 5) > furthest:
            furthest = (taken, driven + end - s)
            last = SearchNode(LanePlace(lane, end), node)
        if driven + end - s >= length - 1e-6:
            last = SearchNode(LanePlace(lane, end), node)
            break
        for successor, used in _successors_for_turn(road_map, lane, turns[taken] if taken < len(turns) else None):
            ahead = SearchNode(LanePlace(successor, 0), node, via_successor=True)
            heapq.heappush(queue, (changes, -(driven + end - s), next(order), ahead, taken + used))
        change_cost = 1 + max(0, 1 - (end - s) / (3 * CHANGE_METRES)) / 2
        for other in road_map.changes(lane):
            beside = SearchNode(road_map.beside(node.place, other), node, sideways=True)
            heapq.heappush(queue, (changes + change_cost, negated, next(order), beside, taken))
    legs = _legs(road_map, last)
    if sum(leg.end - leg.start for leg in legs) < 1:
        legs = [Leg(start.lane, max(start.s - 1, 0), max(start.s, min(1.0, road_map.length(start.lane))))]
    return Route(road_map, legs)


def random_route(
    road_map: RoadMap, start: LanePlace, length: float, least_turns: int, rng: np.random.Generator
) -> Route:
    """A route by random choices at junctions, at least `least_turns` of which turn. It is drawn up to eight times."""
    for _ in range(8):
        turns = rng.choice(list(Turn), int(length / 40) + 1).tolist()
        route = route_ahead(road_map, start, length, [Turn(turn) for turn in turns])
        if sum(one.turn != Turn.STRAIGHT and one.end < length for one in route.crossings) >= least_turns:
            return route
    raise InputError(f"no way from here turns {least_turns} times in {length:g} m")


def turns_offered(road_map: RoadMap, lane: int) -> set[Turn]:
    """At the end of a lane, or of any that can be reached from it sideways."""
    abreast = [lane]
    for member in abreast:
        abreast += [other for other in road_map.changes(member) if other not in abreast]
    return {Turn(road_map.lanes["turn"][other]) for member in abreast for other in road_map.successors(member)}


def _successors_for_turn(road_map: RoadMap, lane: int, wanted: Turn | None) -> Iterator[tuple[int, bool]]:
    """The successors that suit a wanted turn, each with whether it makes that turn."""
    lanes = road_map.lanes
    successors = road_map.successors(lane)
    entering = [other for other in successors if lanes["junction"][other] not in (NONE, lanes["junction"][lane])]
    if not entering:
        yield from ((other, False) for other in successors)
        return
    offered = turns_offered(road_map, lane)
    kerbward = Turn(road_map.kerb_side(lane))
    turn = next(turn for turn in (wanted, Turn.STRAIGHT, kerbward, Turn(-kerbward)) if turn in offered)
    yield from ((other, turn == wanted) for other in successors if lanes["turn"][other] == turn)


def _legs(road_map: RoadMap, last: SearchNode) -> list[Leg]:
    """A search changes lane on arriving. Here each change moves to where there is room to drive it."""
    nodes = [last]
    while nodes[-1].parent:
        nodes.append(nodes[-1].parent)
    nodes.reverse()
    legs: list[Leg] = []
    first = 0
    while first < len(nodes) - 1:
        final = first
        while nodes[final + 1].sideways:
            final += 1
        lane, s = nodes[final].place
        following = nodes[final + 1].place
        stays = following.lane == lane and following.s >= s and not nodes[final + 1].via_successor
        end = following.s if stays else road_map.length(lane)
        place = nodes[first].place
        changed = False
        for number in range(first + 1, final + 1):
            share = min((end - s) / (final - first + 1), 1.25 * CHANGE_METRES)
            leave = min(place.s + share, road_map.length(place.lane))
            other = nodes[number].place.lane
            arrive = road_map.beside(LanePlace(place.lane, leave), other)
            while road_map.point(arrive)["width"] < MIN_DRIVABLE_WIDTH and arrive.s < end - 4:
                leave += 2
                arrive = road_map.beside(LanePlace(place.lane, leave), other)
            legs.append(Leg(place.lane, place.s, min(leave, road_map.length(place.lane)), changed))
            place = arrive
            changed = True
        leg = Leg(lane, min(place.s, end), end, changed)
        if legs and not changed and legs[-1].lane == lane and legs[-1].end == leg.start:
            leg = legs.pop()._replace(end=end)
        legs.append(leg)
        first = final + 1
    return legs
