"""Hazards that come suddenly: people who step out, cars that cut in or brake, and a loss of control."""

import math

from forethought.core.errors import InputError
from forethought.core.maneuver import Turn
from forethought.maps.routing import route_ahead
from forethought.scenarios.leaderboard.site import (
    AMBULANCE,
    BICYCLE,
    CAR,
    PEDESTRIAN,
    Builder,
    DocumentPart,
    HazardType,
    Site,
)

BLOCKERS = {
    "static.prop.vendingmachine": ("a vending machine", [1.1, 0.9, 2.1]),
    "static.prop.advertisement": ("an advertising board", [0.4, 1.5, 2.4]),
    "static.prop.container": ("a refuse container", [1.9, 1.1, 1.7]),
    "static.prop.foodcart": ("a food cart", [3.0, 1.8, 2.6]),
    "static.prop.busstop": ("a bus shelter", [3.8, 1.8, 2.7]),
}
"""By CARLA's blueprint: the words and the size of a thing that hides a pedestrian."""
OTHER_BLOCKER = ("a large object", [2.0, 1.5, 2.0])
PULL_OUT_SPEED = 13.0
"""In m/s, of a car that cuts in from rest."""


def _add_crosser(
    site: Site,
    who: DocumentPart,
    station: float,
    side: int,
    speed: float,
    seconds: float,
    metres: float,
    angle: float = 0.0,
    delay: float = 0.0,
) -> float:
    """Add someone who crosses the road `delay` seconds after the ego is within `seconds` or `metres`.

    It starts as far out as puts it in the lane when an ego that does not brake gets there. Returns that distance.
    `angle` is in degrees from straight across.
    """
    out = max(speed * (seconds - delay), site.half_lane(station) + 1.3)
    walk: list[DocumentPart | str] = [
        site.time_to_arrival_trigger(station, seconds, metres),
        {"wait": {"seconds": delay}},
        {"cross": {"speed": speed, "distance": out + 8}},
        "vanish",
    ]
    site.put(who, station, *walk, offset=side * out, facing=-side * (math.pi / 2 + math.radians(angle)))
    site.script.append({"traffic": {"clear": [site.trigger, station + 10], "lanes": [0, 1, -1]}})
    return out


def _from_behind_a_prop(site: Site) -> float:
    station = site.trigger + site["distance"]
    words, size = BLOCKERS.get(site["blocker_model"], OTHER_BLOCKER)
    out = _add_crosser(
        site,
        PEDESTRIAN,
        station + size[0] / 2 + 1.0,
        site.side,
        speed=2.0,
        seconds=2.1,
        metres=6,
        angle=site["crossing_angle"],
    )
    site.put(
        {"is": words, "kind": "prop", "size": size, "blueprint": site["blocker_model"]},
        station,
        offset=site.side * (out - 0.3),
    )
    return station + 40


def _from_behind_a_car(site: Site) -> float:
    station = site.trigger + site["distance"]
    _add_crosser(
        site, PEDESTRIAN, station + 3.4, site.side, speed=2.0, seconds=2.15, metres=6, angle=site["crossing_angle"]
    )
    site.put(CAR, station, offset=site.side * (site.half_lane(station) + 1.25))
    return station + 40


def _at_the_junction(site: Site) -> float:
    rng = site.stage.rng
    start = site.crossing.start
    for number, side in enumerate((-1, -1, 1)):
        speed = rng.uniform(1.3, 2.0)
        delay = rng.uniform(0, 1.5)
        _add_crosser(site, PEDESTRIAN, start + 1 + 0.8 * number, side, speed, seconds=3.5, metres=12, delay=delay)
    site.script.append(site.clear_junction())
    return site.crossing.end + 20


def _after_the_turn(who: DocumentPart, seconds: float) -> Builder:
    def build(site: Site) -> float:
        if site.parameters["if_it_fits"] and site.crossing.turn == Turn.STRAIGHT:
            raise InputError("the route does not turn there")
        _add_crosser(site, who, site.crossing.end + 6, side=-1, speed=1.8, seconds=seconds, metres=6)
        return site.crossing.end + 40

    return build


def _pulls_out(site: Site, station: float, seconds: float, metres: float) -> list[DocumentPart]:
    drive = {"drive": {"speed": min(PULL_OUT_SPEED, site.limit(station)), "heeds": "nothing"}}
    return [site.time_to_arrival_trigger(station, seconds, metres), drive]


def _parking_cut_in(site: Site) -> float:
    station = site.trigger + 35
    offset = site.side * (site.half_lane(station) + 1.25)
    site.put(CAR, station - 7, offset=offset)
    site.put(CAR, station, *_pulls_out(site, station, 2.35, 10), {"shift": {"seconds": 1.5}}, "drive", offset=offset)
    site.script.append({"traffic": {"clear": [site.trigger, station + 30]}})
    return station + 60


def _static_cut_in(site: Site) -> float:
    station = site.trigger + site["distance"]
    for place in (-2, -1, 1, 2, 3):
        site.put(CAR, station + 11 * place, offset=site.side * 2 * site.half_lane(station + 11 * place))
    cut_in = {"change_lane": {"side": "ego", "seconds": 1.5}}
    site.put(
        CAR,
        station,
        *_pulls_out(site, station, 2.7, 15),
        cut_in,
        "drive",
        offset=site.side * 2 * site.half_lane(station),
    )
    site.script.append({"traffic": {"clear": [site.trigger, station + 40], "lanes": [0, site.side]}})
    return station + 70


def _highway_cut_in(site: Site) -> float:
    road_map = site.stage.road_map
    x, y, z = site["other_actor_location"]
    ramp = road_map.nearest(x, y, z=z)
    conflict = site.meeting(route_ahead(road_map, ramp, 500), within=4.2) if ramp else None
    if ramp is None or conflict is None:
        raise InputError("its ramp does not join the route")
    # It draws level a little way along the joined lanes, just ahead of the ego.
    meet = {
        "meet": {
            "ego_at": list(site.stage.route.path.pose(conflict.ego_station + 2)),
            "at": list(conflict.route.path.pose(conflict.meets_at + 10)),
        }
    }
    cut_in = [
        {"drive": {"speed": "ego", "times": 0.8, "heeds": "nothing"}},
        {"change_lane": {"side": "ego", "seconds": 2}},
    ]
    site.put(CAR, 0, site.triggered(), meet, *cut_in, "drive", at=list(road_map.pose(ramp)), turns=["straight"])
    site.script.append({"traffic": {"clear": [site.trigger, conflict.ego_station + 60], "lanes": [0, -1]}})
    return conflict.ego_station + 120


def _hard_brake(site: Site) -> float:
    drive_off: list[DocumentPart | str] = [{"wait": {"ego_within": 30}}, "drive", {"wait": {"seconds": 4}}]
    site.put(CAR, site.trigger + 18, *drive_off, {"brake": {"rate": 8}}, {"wait": {"seconds": 10}}, "drive")
    site.script.append({"traffic": {"clear": [site.trigger, site.trigger + 70]}})
    return site.trigger + 120


def _parking_exit(site: Site) -> float:
    if abs(site.stage.offset) < 1.0 or site.trigger > 15:
        raise InputError("the ego must start parked beside the trigger, with `ego: {lane: kerb}`")
    for ahead in (site["front_vehicle_distance"], -site["behind_vehicle_distance"]):
        site.actors.append(CAR | {"at": list(site.stage.ego.pose.moved(ahead))})
    return site.trigger + 40


def _emergency_vehicle(site: Site) -> float:
    chase = {
        "drive": {
            "speed": "ego",
            "plus": 25,
            "rate": 6,
            "heeds": "actors",
            "headway": 0.3,
            "at_once": True,
            "keeps_up": True,
        }
    }
    arrive = [site.triggered(), {"appear": {"behind_ego": site["distance"]}}, chase, {"wait": {"ego_within": 50}}]
    site.put(AMBULANCE, site.trigger, *arrive, "must_be_let_by", {"wait": {"seconds": 3}}, "end", speed=1)
    site.script.append({"traffic": {"clear": [site.trigger - site["distance"], site.trigger + 400]}})
    return site.trigger + 600


def _control_loss(site: Site) -> float:
    debris = {
        "is": "a patch of dirt and gravel",
        "kind": "prop",
        "size": [1.5, 1.5, 0.05],
        "solid": False,
        "blueprint": "static.prop.dirtdebris01",
    }
    for further, offset in ((14, -0.6), (48, 0.4), (74, 0.2)):
        station = site.trigger + further
        site.put(debris, station, offset=offset)
        noise = {"steer": [0.055, 0.015], "throttle": [0.03, 0.01], "until": {"ego_past": station + 2}}
        site.script += [{"wait": {"ego_past": station - 2}}, {"disturb": noise}]
    return site.trigger + 110


_CROSSING = {"distance": 12, "direction": "right", "crossing_angle": 0}
TYPES = {
    "DynamicObjectCrossing": HazardType(
        _from_behind_a_prop, _CROSSING | {"blocker_model": "static.prop.vendingmachine"}
    ),
    "ParkingCrossingPedestrian": HazardType(_from_behind_a_car, _CROSSING),
    "PedestrianCrossing": HazardType(_at_the_junction, {}),
    "VehicleTurningRoute": HazardType(_after_the_turn(BICYCLE, 1.8), {}),
    "VehicleTurningRoutePedestrian": HazardType(_after_the_turn(PEDESTRIAN, 2.2), {}),
    "ParkingCutIn": HazardType(_parking_cut_in, {"direction": "right"}),
    "StaticCutIn": HazardType(_static_cut_in, {"distance": 100, "direction": "right"}),
    "HighwayCutIn": HazardType(_highway_cut_in, {"other_actor_location": None}),
    "HardBreakRoute": HazardType(_hard_brake, {}),
    "ParkingExit": HazardType(
        _parking_exit, {"front_vehicle_distance": 20, "behind_vehicle_distance": 10, "direction": "right"}, timed=True
    ),
    "YieldToEmergencyVehicle": HazardType(_emergency_vehicle, {"distance": 140}),
    "ControlLoss": HazardType(_control_loss, {}),
}
