"""Route files of Leaderboard 1.0, 2.x and Bench2Drive, read as scenario documents. CARLA's frame ends here."""

import json
import logging
import math
from pathlib import Path
from typing import Any

import numpy as np

from forethought.core.documents import Strict, read_bytes
from forethought.core.errors import InputError, suggest
from forethought.core.path import arc_lengths
from forethought.core.xml import Element, ElementError, child, naming, number, text, top_elements
from forethought.scenarios.leaderboard.hazards import TYPES
from forethought.scenarios.scoring import RulesName

SHORT_ROUTE = 600.0
"""A file whose routes are all shorter than this, with one scenario each, is taken to be Bench2Drive's."""
TRAFFIC = {"vehicles": 48, "spacing": 45}
CARLA_EGO = {"size": [4.89, 1.84, 1.49], "blueprint": "vehicle.lincoln.mkz_2020"}
TAGS = ("waypoint", "weather", "waypoints", "weathers", "scenarios")
UNUSED = {"other_actor", "end_location", "speed", "distance", "direction", "flow_distance", "end_actor_flow"}
"""Parameters that published files give to types that ignore them."""
FIRST_EDITION_TYPES = {
    1: "ControlLoss",
    2: "HardBreakRoute",
    3: "DynamicObjectCrossing",
    4: "VehicleTurningRoute",
    5: "HardBreakRoute",
    6: "ParkedObstacleTwoWays",
    7: "OppositeVehicleRunningRedLight",
    8: "SignalizedJunctionLeftTurn",
    9: "SignalizedJunctionRightTurn",
    10: "OppositeVehicleTakingPriority",
}


class RouteSettings(Strict):
    subset: str | None = None
    """Ids and `a-b` ranges, with commas between. A range follows the file's order."""
    rules: RulesName | None = None
    """By default those that the file's layout belongs to."""
    scenarios: Path | None = None
    """A 1.0 file's scenario JSON. By default the only one beside it."""


def read_routes(file: Path, settings: RouteSettings) -> list[dict[str, Any]]:
    routes: dict[str, dict[str, Any]] = {}
    with naming(file):
        for element in top_elements(file, "routes"):
            if element.tag != "route":
                raise ElementError(element, f"is not a route: {suggest(element.tag, ['route'])}")
            if text(element, "id") in routes:
                raise ElementError(element, f"repeats the id {text(element, 'id')}")
            routes[text(element, "id")] = _route(element)
    if not routes:
        raise InputError(f"{file}: the file has no routes")
    first_edition = any("hazards" not in route for route in routes.values())
    short = all(
        len(one.get("hazards", ())) == 1 and arc_lengths(np.array(one["route"]["via"]))[-1] < SHORT_ROUTE
        for one in routes.values()
    )
    rules = settings.rules or ("leaderboard1" if first_edition else "bench2drive" if short else "leaderboard2.1")
    triggers = _first_edition_triggers(file, settings.scenarios) if first_edition else {}
    documents = []
    for route_id in _subset(list(routes), settings.subset, file):
        route = routes[route_id]
        hazards = route.get("hazards", _near(triggers.get(route["map"], []), route["route"]["via"]))
        ego = CARLA_EGO | _ego_start(hazards)
        documents.append(
            route
            | {"name": f"{file.stem}-{route_id}", "rules": rules, "ego": ego, "traffic": TRAFFIC, "hazards": hazards}
        )
    return documents


def _ego_start(hazards: list[dict[str, Any]]) -> dict[str, str]:
    exits = [hazard for hazard in hazards[:1] if hazard["type"] == "ParkingExit"]
    return {"lane": "far kerb" if exits[0].get("direction") == "left" else "kerb"} if exits else {}


def _point(element: Element) -> list[float]:
    return [number(element, "x"), -number(element, "y"), number(element, "z", 0)]


def _route(element: Element) -> dict[str, Any]:
    for inner in element.iterchildren("*"):
        if inner.tag not in TAGS:
            raise ElementError(inner, f"is not part of a route: {suggest(inner.tag, TAGS)}")
    for group, tag in (("waypoints", "position"), ("scenarios", "scenario")):
        for inner in element.iterfind(f"{group}/*"):
            if inner.tag != tag:
                raise ElementError(inner, f"does not belong in <{group}>: {suggest(inner.tag, [tag])}")
    points = element.findall("waypoints/position") or element.findall("waypoint")
    if len(points) < 2:
        raise ElementError(element, "has fewer than two waypoints")
    route: dict[str, Any] = {"map": text(element, "town"), "route": {"via": [_point(point) for point in points]}}
    weathers = element.findall("weathers/weather") or element.findall("weather")
    if weathers:
        first = min(weathers, key=lambda weather: number(weather, "route_percentage", 0))
        route["weather"] = {
            name: number(first, name) for name in first.attrib if name not in ("route_percentage", "id")
        }
    if element.find("waypoints") is not None:
        route["hazards"] = [_hazard(scenario) for scenario in element.iterfind("scenarios/scenario")]
    return route


def _hazard(element: Element) -> dict[str, Any]:
    kind, trigger = text(element, "type"), child(element, "trigger_point")
    if kind not in TYPES:
        raise ElementError(element, f"has the unknown type '{kind}': {suggest(kind, TYPES)}")
    x, y, z = _point(trigger)
    hazard: dict[str, Any] = {"type": kind, "at": [x, y, -math.radians(number(trigger, "yaw")), z]}
    for parameter in element.iterchildren("*"):
        name, known = parameter.tag, TYPES[kind].defaults
        if name == "trigger_point" or (name in UNUSED and name not in known):
            continue
        if name not in known:
            raise ElementError(parameter, f"is not a parameter of {kind}: {suggest(name, [*known, 'trigger_point'])}")
        if "x" in parameter.attrib:
            hazard[name] = _point(parameter)
        elif "from" in parameter.attrib:
            hazard[name] = [number(parameter, "from"), number(parameter, "to")]
        elif isinstance(known[name], str):
            hazard[name] = text(parameter, "value")
        else:
            hazard[name] = number(parameter, "value")
    return hazard


def _subset(ids: list[str], subset: str | None, file: Path) -> list[str]:
    chosen = set() if subset else set(ids)
    for part in filter(None, (subset or "").replace(" ", "").split(",")):
        ends = [part] if part in ids else part.split("-", 1)
        for end in ends:
            if end not in ids:
                raise InputError(f"{file}: no route has the id '{end}'; the first are {', '.join(ids[:5])}")
        if ids.index(ends[0]) > ids.index(ends[-1]):
            raise InputError(
                f"{file}: the range {part} is empty: route {ends[0]} comes after route {ends[-1]} in the file"
            )
        chosen.update(ids[ids.index(ends[0]) : ids.index(ends[-1]) + 1])
    return [route_id for route_id in ids if route_id in chosen]


def _first_edition_triggers(routes: Path, file: Path | None) -> dict[str, list[dict[str, Any]]]:
    """By town, highest type number first, which is the order of preference."""
    beside = sorted(routes.parent.glob("*scenarios*.json"))
    if file is None and len(beside) > 1:
        raise InputError(f"{routes}: several scenario files lie beside it: name one with --set routes.scenarios=FILE")
    if not (file := file or next(iter(beside), None)):
        logging.getLogger("forethought").warning(
            "%s: no scenario JSON is beside it or in routes.scenarios, so its routes have no hazards", routes
        )
        return {}
    towns: dict[str, list[dict[str, Any]]] = {}
    try:
        for town, entries in (
            item for group in json.loads(read_bytes(file, 2**26))["available_scenarios"] for item in group.items()
        ):
            for entry in sorted(entries, key=lambda entry: -int(entry["scenario_type"].removeprefix("Scenario"))):
                kind = FIRST_EDITION_TYPES[int(entry["scenario_type"].removeprefix("Scenario"))]
                for event in entry["available_event_configurations"]:
                    x, y, yaw, z = (float(event["transform"][key]) for key in ("x", "y", "yaw", "z"))
                    towns.setdefault(town, []).append(
                        {"type": kind, "at": [x, -y, -math.radians(yaw), z], "if_it_fits": True}
                    )
    except InputError:
        raise
    except (KeyError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise InputError(f"{file}: not a Leaderboard 1.0 scenario file: {type(error).__name__}: {error}") from error
    return towns


def _near(triggers: list[dict[str, Any]], via: list[list[float]]) -> list[dict[str, Any]]:
    """Those that could lie on the route. Which of them do is known only once it has been laid on the map."""
    if not triggers:
        return []
    places, points = np.array([trigger["at"][:2] for trigger in triggers]), np.array(via)[:, :2]
    distances = np.linalg.norm(places[:, None] - points, axis=-1)
    close = (distances[:, :-1] + distances[:, 1:] < 1.5 * np.diff(arc_lengths(points)) + 30).any(1)
    return [trigger for trigger, kept in zip(triggers, close, strict=True) if kept]
