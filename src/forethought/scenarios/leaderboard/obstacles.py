"""Hazards that stand or crawl in the ego's lane."""

from collections.abc import Callable

import numpy as np

from forethought.core.errors import InputError
from forethought.maps.network import LaneKind
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead
from forethought.scenarios.leaderboard.site import BICYCLE, BUILT_AHEAD, CAR, CONE, KMH, Builder, HazardType, Site
from forethought.scenarios.places import along, walk_back

ONCOMING_FROM = 130.0
"""Metres beyond an obstacle that oncoming cars start: past the lidar's range, so that none is seen to appear."""
Obstacle = Callable[[Site, float], float]
"""Places itself from a station, and returns where it ends."""


def _accident(site: Site, station: float) -> float:
    offset = site.side * 0.6 * site.half_lane(station)
    site.put(CAR | {"is": "a police car", "blueprint": "vehicle.dodge.charger_police_2020"}, station, offset=offset)
    for further in (10, 16):
        site.put(CAR | {"is": "a wrecked car"}, station + further, offset=offset)
    return station + 16


def _parked(site: Site, station: float) -> float:
    site.put(CAR, station, offset=site.side * 0.7 * site.half_lane(station))
    return station


def _construction(site: Site, station: float) -> float:
    half = site.half_lane(station)
    sign = {
        "is": "a roadworks warning trailer",
        "kind": "prop",
        "size": [2.6, 2.2, 3.0],
        "blueprint": "static.prop.trafficwarning",
    }
    site.put(sign, station)
    for share in np.linspace(0.85, -0.85, 5).tolist():
        site.put(CONE, station - 4 - share, offset=site.side * share * half)
    for further in range(-1, 10, 2):
        site.put(CONE, station + further, offset=-site.side * 0.85 * half)
    return station + 9


def _cyclists(site: Site, station: float) -> float:
    ride = [
        {"drive": {"speed": site["bicycle_speed"] * KMH, "heeds": "nothing"}},
        {"wait": {"travelled": site["bicycle_drive_distance"]}},
    ]
    for further in (0, 9):
        begin = {"wait": {"of_station": station, "ego_within": 50}}
        site.put(
            BICYCLE, station + further, begin, *ride, {"brake": {"rate": 2}}, offset=-0.55 * site.half_lane(station)
        )
    return station + 9 + site["bicycle_drive_distance"]


def _open_door(site: Site, station: float) -> float:
    edge = site.half_lane(station)
    site.put(CAR, station, offset=site.side * (edge + 0.75))
    door = {"is": "an open car door", "kind": "car", "size": [0.5, 1.1, 1.3]}
    site.put(
        door, station + 0.3, site.time_to_arrival_trigger(station, 3.0, 10), "appear", offset=site.side * (edge - 0.75)
    )
    return station


def _oncoming_lane(site: Site, station: float, before: float, after: float) -> Route:
    """On a one-way road, the next lane over takes its place, as it does upstream."""
    road_map = site.stage.road_map
    lanes = road_map.lanes
    found = []
    for further in (0, 10, -10, 20, -20):
        here = along(site.stage.route, station + further)
        for place in road_map.outwards(here, -road_map.kerb_side(here.lane)):
            if lanes["kind"][place.lane] == LaneKind.DRIVING:
                found.append((lanes["forward"][place.lane] == lanes["forward"][here.lane], place))
    if not found:
        raise InputError("the road has no other lane there")
    _, place = min(found, key=lambda option: option[0])
    return Route(road_map, [*walk_back(road_map, place, before), *route_ahead(road_map, place, after).legs])


def _one_way(obstacle: Obstacle) -> Builder:
    """The ego must pass the obstacle among background traffic that goes its way."""

    def build(site: Site) -> float:
        end = obstacle(site, site.trigger + site["distance"])
        site.script.append({"traffic": {"clear": [site.trigger, end + 10], "top_speed": site["speed"] * KMH}})
        return end + 50

    return build


def _two_ways(obstacle: Obstacle) -> Builder:
    """The ego must pass the obstacle through a gap in an oncoming stream."""

    def build(site: Site) -> float:
        station = site.trigger + site["distance"]
        end = obstacle(site, station)
        lane = _oncoming_lane(site, station, end - station + ONCOMING_FROM, 70)
        flow = site.stream(lane, CAR, site.limit(station), **site.gaps("frequency"))
        site.script += [{"traffic": {"clear": [site.trigger, end + 10]}}, "allow_wrong_way", flow]
        return end + 50

    return build


def _invading_turn(site: Site) -> float:
    end = site.trigger + site["distance"]
    lane = _oncoming_lane(site, end, 60, site["distance"] + 20)
    half = float(site.stage.road_map.point(lane.place(lane.length / 2))["width"]) / 2
    inwards = -site.stage.road_map.kerb_side(int(lane.lane[0]))
    for station in np.linspace(max(lane.length - site["distance"] - 20, 0), lane.length - 20, 10).tolist():
        site.actors.append(CONE | {"at": list(lane.path.pose(station, -inwards * 0.2 * half))})
    site.script.append({"traffic": {"clear": [site.trigger - 20, end + 60]}})
    # Started early, the stream would hold the ego at a junction before the trigger, where no clock ends the wait.
    if any(0 < site.trigger - one.end < BUILT_AHEAD for one in site.stage.route.crossings):
        site.script.append(site.triggered())
    site.script.append(
        site.stream(lane, CAR, min(site.limit(end), 14.0), gaps=[40], offset=inwards * (half + site["offset"]))
    )
    return end + 60


_PLACED = {"direction": "right", "speed": 60}
_RIDING = {"distance": 100, "speed": 60, "bicycle_speed": 10, "bicycle_drive_distance": 50}
_GAPS = {"frequency": [20, 100]}
TYPES = {
    "Accident": HazardType(_one_way(_accident), _PLACED | {"distance": 120}, timed=True),
    "AccidentTwoWays": HazardType(_two_ways(_accident), _PLACED | _GAPS | {"distance": 120}, timed=True),
    "ParkedObstacle": HazardType(_one_way(_parked), _PLACED | {"distance": 120}, timed=True),
    "ParkedObstacleTwoWays": HazardType(_two_ways(_parked), _PLACED | _GAPS | {"distance": 120}, timed=True),
    "ConstructionObstacle": HazardType(_one_way(_construction), _PLACED | {"distance": 100}, timed=True),
    "ConstructionObstacleTwoWays": HazardType(
        _two_ways(_construction), _PLACED | _GAPS | {"distance": 100}, timed=True
    ),
    "HazardAtSideLane": HazardType(_one_way(_cyclists), _RIDING, timed=True),
    "HazardAtSideLaneTwoWays": HazardType(_two_ways(_cyclists), _RIDING | {"frequency": 100}, timed=True),
    "VehicleOpensDoorTwoWays": HazardType(_two_ways(_open_door), _PLACED | _GAPS | {"distance": 50}, timed=True),
    "InvadingTurn": HazardType(_invading_turn, {"distance": 100, "offset": 0.25}, timed=True),
}
