"""Where things go: the keys that say so in a file, and the spot on the map that they mean."""

import math
from collections.abc import Sequence
from itertools import takewhile
from typing import Annotated, Literal, NamedTuple

import numpy as np
from pydantic import BeforeValidator, Field

from forethought.core.errors import InputError
from forethought.core.frames import Pose, relative, wrap
from forethought.core.maneuver import Turn
from forethought.io.documents import Strict
from forethought.maps.network import NONE, LaneKind, StopKind
from forethought.maps.roadmap import LanePlace, RoadMap
from forethought.maps.route import Crossing, Leg, Route
from forethought.maps.routing import MAX_ROUTE_METRES, MAX_WAYPOINTS, route_ahead

MAX_OFF_ROAD = 12.0
"""Metres from the nearest lane that a thing may be placed."""
MAX_TURNS = 1000


def _lower(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


AnyCase = BeforeValidator(_lower)
TurnName = Annotated[Literal["left", "straight", "right"], AnyCase]
Turns = Annotated[list[TurnName], Field(max_length=MAX_TURNS)]
Waypoints = Annotated[list[Annotated[list[float], Field(min_length=2, max_length=3)]], Field(max_length=MAX_WAYPOINTS)]
Point = Annotated[list[float], Field(min_length=2, max_length=4)]
"""x and y; then, optionally, yaw and z."""
SIDES = {"left": 1, "right": -1}
"""The sign of an offset to each side."""
FACINGS = {"along": 0.0, "left": math.pi / 2, "against": math.pi, "right": -math.pi / 2}
"""Radians from the route's direction."""
ARMS = {"left": -math.pi / 2, "opposite": math.pi, "right": math.pi / 2}
"""The direction that traffic on each arm drives in, from the ego's."""


def turns_named(names: Sequence[str]) -> tuple[Turn, ...]:
    """A file's `left`, `straight` and `right`, as the router takes them. No route goes on past a criterion's `back`."""
    return tuple(Turn[name.upper()] for name in takewhile(lambda name: name != "back", names))


class Place(Strict):
    """The keys that say where a thing stands: relative to the ego's route or, with `at`, in the map's frame."""

    ahead: Annotated[float, Field(ge=-MAX_ROUTE_METRES, le=MAX_ROUTE_METRES)] = 0.0
    """Metres along the route. On a junction's arm, negative metres before the junction."""
    lane: Annotated[int | Literal["kerb", "sidewalk", "far kerb", "far sidewalk"], AnyCase] = 0
    """Lanes to the left of the route's, negative to the right; or a place beside the road."""
    offset: float = 0.0
    """Metres to the left of that lane's centre."""
    facing: Annotated[Literal["along", "against", "left", "right"] | float | None, AnyCase] = None
    """From the route's direction. By default, the way that the lane runs."""
    after: str | None = None
    """An earlier actor that `ahead` is measured from."""
    junction: Annotated[int, Field(ge=1)] | None = None
    """The junction of the route, counted from 1, that `ahead` is measured from."""
    arm: Annotated[Literal["left", "right", "opposite"] | None, AnyCase] = None
    at: Point | None = None


class Spot(NamedTuple):
    """A `Place` once it has been found on the map."""

    pose: Pose
    lane: LanePlace | None
    """The driving lane that it is on or beside, running its way."""
    station: float
    """The nearest station of the route."""


def crossing_of(route: Route, number: int) -> Crossing:
    """The route's passage through a junction, counted from 1 as in a file. Raises `InputError` past the last."""
    if number > len(route.crossings):
        raise InputError(f"the route has {len(route.crossings)} junctions, so there is no junction {number}")
    return route.crossings[number - 1]


def find_spot(route: Route, place: Place, width: float, origin: float = 0.0) -> Spot:
    """Find a place on the map, for a thing `width` metres wide. `ahead` is measured from the station `origin`."""
    road_map = route.road_map
    if place.at:
        return _at_point(route, place.at)
    station = origin + place.ahead
    if place.arm:
        crossing = crossing_of(route, place.junction or 1)
        station = crossing.start
        base = _before(road_map, arm_of(route, crossing, place.arm), max(-place.ahead, 0))
    else:
        station += crossing_of(route, place.junction).start if place.junction else 0.0
        base = along(route, station)
    direction = road_map.pose(base).yaw
    chosen, sideways = lane_beside(road_map, base, place.lane, width)
    pose = road_map.pose(chosen)
    with_route = math.cos(pose.yaw - direction) > 0
    pose = pose.moved(left=(place.offset + sideways) * (1 if with_route else -1))
    if not len(road_map.matches(pose.x, pose.y, MAX_OFF_ROAD, LaneKind.VERGE)):
        raise InputError(f"an offset of {place.offset:g} m is off the road")
    if place.facing is not None:
        turn = FACINGS[place.facing] if isinstance(place.facing, str) else place.facing
        pose = pose._replace(yaw=direction + turn)
    on_driving_lane = road_map.lanes["kind"][chosen.lane] == LaneKind.DRIVING
    return Spot(pose, chosen if on_driving_lane else road_map.nearest(*pose, radius=MAX_OFF_ROAD), station)


def along(route: Route, station: float) -> LanePlace:
    """The place on a lane at a station. Before the route's start and past its end, the way is straight on."""
    if station < 0:
        return _before(route.road_map, route.place(0), -station)
    if station > route.length + 1:
        beyond = route_ahead(route.road_map, route.place(route.length), station - route.length)
        if route.length + beyond.length < station - 2:
            raise InputError(
                f"{station:g} m ahead is off the road, which ends after {route.length + beyond.length:.0f} m"
            )
        return beyond.place(beyond.length)
    lane, s = route.place(station)
    s = s + station - route.path.stations[route.path.index(station)]
    return LanePlace(lane, min(max(s, 0), route.road_map.length(lane)))


def spot_from(road_map: RoadMap, origin: Pose, ahead: float, left: float) -> Spot:
    """A spot some metres ahead of a pose along its lane, and `left` metres further to the left than it is."""
    lane = road_map.nearest(*origin, radius=MAX_OFF_ROAD)
    if lane is None:
        raise InputError(f"({origin.x:.1f}, {origin.y:.1f}) is off the road")
    there = along(route_ahead(road_map, lane, max(ahead, 5.0)), ahead)
    offset = relative(origin.x, origin.y, *road_map.pose(lane)[:3])[1]
    return Spot(road_map.pose(there).moved(left=offset + left), there, 0.0)


def _at_point(route: Route, at: list[float]) -> Spot:
    road_map = route.road_map
    x, y, *rest = at
    yaw = rest[0] if rest else None
    z = rest[1] if len(rest) > 1 else None
    lane = road_map.nearest(x, y, yaw, z, radius=MAX_OFF_ROAD)
    if lane is None:
        raise InputError(f"({x:g}, {y:g}) is off the road: no lane of {road_map.name} is within {MAX_OFF_ROAD:g} m")
    on_lane = road_map.pose(lane)
    return Spot(Pose(x, y, on_lane.yaw if yaw is None else yaw, on_lane.z), lane, route.path.locate(x, y)[0])


def lane_beside(road_map: RoadMap, base: LanePlace, lane: int | str, width: float) -> tuple[LanePlace, float]:
    """The lane that a `lane` key names, and a further offset where the map has no lane of that kind."""
    if lane == 0:
        return base, 0.0
    kinds = road_map.lanes["kind"]
    if isinstance(lane, int):
        outwards = road_map.outwards(base, 1 if lane > 0 else -1)
        usable = [
            place for place in outwards if kinds[place.lane] <= LaneKind.PARKING and road_map.point(place)["width"] > 1
        ]
        if abs(lane) > len(usable):
            raise InputError(
                f"lane {lane} is off the road: there are {len(usable)} to the {'left' if lane > 0 else 'right'}"
            )
        return usable[abs(lane) - 1], 0.0
    side = road_map.kerb_side(base.lane) * (-1 if lane.startswith("far") else 1)
    row = [base, *road_map.outwards(base, side)]
    if not lane.startswith("far"):
        last_driving = next((n for n, place in enumerate(row) if kinds[place.lane] != LaneKind.DRIVING), len(row)) - 1
    else:
        last_driving = max(n for n, place in enumerate(row) if kinds[place.lane] == LaneKind.DRIVING)
    wanted = (LaneKind.SIDEWALK,) if lane.endswith("sidewalk") else (LaneKind.PARKING, LaneKind.SHOULDER)
    for place in row[last_driving + 1 :]:
        if kinds[place.lane] in wanted and road_map.point(place)["width"] > 1.5:
            return place, 0.0
    edge = row[last_driving]
    margin = 2.0 if lane.endswith("sidewalk") else 0.2
    return edge, side * (road_map.point(edge)["width"] / 2 + width / 2 + margin)


def walk_back(road_map: RoadMap, place: LanePlace, distance: float) -> list[Leg]:
    """The straightest way that leads to a place from a distance before it, or from where the road starts."""
    legs = [Leg(place.lane, max(place.s - max(distance, 0.0), 0.0), place.s)]
    while len(legs) < 1000 and road_map.predecessors(legs[0].lane):
        distance = distance - (legs[0].end - legs[0].start)
        if distance <= 1e-6:
            break
        lane = min(road_map.predecessors(legs[0].lane), key=lambda before: abs(road_map.lanes["turn"][before]))
        legs.insert(0, Leg(lane, max(road_map.length(lane) - distance, 0.0), road_map.length(lane)))
    return legs


def _before(road_map: RoadMap, place: LanePlace, distance: float) -> LanePlace:
    legs = walk_back(road_map, place, distance)
    if (found := sum(leg.end - leg.start for leg in legs)) < distance - 0.5:
        raise InputError(f"{distance:g} m back is off the road, which starts {found:.0f} m back")
    return LanePlace(legs[0].lane, legs[0].start)


def entries_of(route: Route, crossing: Crossing) -> dict[int, str]:
    """Each lane that leads into a junction of the route, and its arm: `ego`, `left`, `right` or `opposite`."""
    road_map = route.road_map
    junctions = road_map.lanes["junction"]
    heading = route.path.pose(crossing.start).yaw
    inside = (junctions == crossing.junction).nonzero()[0].tolist()
    entries = {
        before for lane in inside for before in road_map.predecessors(lane) if junctions[before] != crossing.junction
    }
    arms = {"ego": 0.0, **ARMS}

    def nearest_arm(lane: int) -> str:
        turned = float(road_map.centre(lane)["yaw"][-1]) - heading
        return min(arms, key=lambda arm: abs(wrap(turned - arms[arm])))

    return {lane: nearest_arm(lane) for lane in sorted(entries)}


def lights_of(route: Route, crossing: Crossing) -> dict[int, str]:
    """Each of a junction's stop lines that has a light, and its arm."""
    stops = route.road_map.network.stops
    entries = entries_of(route, crossing)
    lights = np.flatnonzero(np.isin(stops["lane"], list(entries)) & (stops["kind"] == StopKind.LIGHT)).tolist()
    return {stop: entries[stops["lane"][stop]] for stop in lights}


def arm_of(route: Route, crossing: Crossing, arm: str) -> LanePlace:
    """The end of an arm's innermost lane."""
    road_map = route.road_map
    lanes = [lane for lane, name in entries_of(route, crossing).items() if name == arm]
    if not lanes:
        raise InputError(f"the junction {crossing.start:.0f} m ahead has no {arm} arm")
    lane = min(lanes, key=lambda one: (road_map.lanes["junction"][one] != NONE, abs(road_map.lanes["id"][one])))
    return LanePlace(lane, road_map.length(lane))
