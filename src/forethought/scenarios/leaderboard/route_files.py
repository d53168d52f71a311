"""Route files of Leaderboard 1.0, 2.x and Bench2Drive, read as scenario documents. CARLA's frame ends here."""

import math
import re
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BaseModel, Field

from forethought.core.errors import InputError, suggest
from forethought.core.path import arc_lengths
from forethought.core.warning import first_few, warn
from forethought.io.documents import MAX_JSON_BYTES, MAX_NUMBER, Many, Strict, read_bytes, validate_json
from forethought.io.files import files_in
from forethought.io.xml import Element, ElementError, child, choice, naming, number, text, top_elements
from forethought.scenarios.leaderboard.hazards import DIRECTIONS, TYPES
from forethought.scenarios.scoring import RulesName
from forethought.scenarios.weather import FIELDS as WEATHER_FIELDS

MAX_BYTES = 8 * 2**20
MAX_CANDIDATES = 500_000
"""Of a 1.0 file: hazards that lie near a route, over all its routes."""
SHORT_ROUTE = 600.0
"""Metres. A file whose routes are all shorter, with one scenario each, is taken to be Bench2Drive's."""
TRAFFIC = {"vehicles": 48, "spacing": 45}
CARLA_EGO = {"size": [4.89, 1.84, 1.49], "blueprint": "vehicle.lincoln.mkz_2020"}
TAGS = ("waypoint", "weather", "waypoints", "weathers", "scenarios")
WEATHER_KEYS = (*WEATHER_FIELDS, "route_percentage", "id")
POINT_KEYS = ("x", "y", "z", "yaw", "pitch", "roll")
UNUSED = {"other_actor", "end_location", "speed", "distance", "direction", "flow_distance", "end_actor_flow"}
"""Parameters that published files give to types that ignore them."""
FIRST_EDITION_TYPES = {
    "Scenario1": "ControlLoss",
    "Scenario2": "HardBreakRoute",
    "Scenario3": "DynamicObjectCrossing",
    "Scenario4": "VehicleTurningRoute",
    "Scenario5": "HardBreakRoute",
    "Scenario6": "ParkedObstacleTwoWays",
    "Scenario7": "OppositeVehicleRunningRedLight",
    "Scenario8": "SignalizedJunctionLeftTurn",
    "Scenario9": "SignalizedJunctionRightTurn",
    "Scenario10": "OppositeVehicleTakingPriority",
}
"""The type that stands in for each numbered scenario of Leaderboard 1.0."""


class RouteSettings(Strict):
    """The `routes.*` settings: which routes of a file to drive, and how to judge them."""

    subset: str | None = None
    """Ids and `a-b` ranges, with commas between. A range follows the file's order."""
    rules: RulesName | None = None
    """By default those that the file's layout belongs to."""
    scenarios: Path | None = None
    """A 1.0 file's scenario JSON. By default the only one beside it."""


def _first_edition_type(name: str) -> str:
    if name not in FIRST_EDITION_TYPES:
        raise ValueError(f"unknown type '{name}': {suggest(name, FIRST_EDITION_TYPES)}")
    return name


Coordinate = Annotated[float, Field(ge=-MAX_NUMBER, le=MAX_NUMBER, allow_inf_nan=False)]


class _Transform(BaseModel):
    x: Coordinate
    y: Coordinate
    z: Coordinate
    yaw: Coordinate


class _Event(BaseModel):
    transform: _Transform


class _Entry(BaseModel):
    scenario_type: Annotated[str, AfterValidator(_first_edition_type)]
    available_event_configurations: Many[_Event]


class _ScenarioFile(BaseModel):
    available_scenarios: Many[Annotated[dict[str, Many[_Entry]], Field(max_length=1000)]]


def read_routes(file: Path, settings: RouteSettings) -> list[dict[str, Any]]:
    """A scenario document for each chosen route, in the file's order. CARLA's y and yaw are mirrored into ours."""
    routes: dict[str, dict[str, Any]] = {}
    strays: list[str] = []
    with naming(file):
        for element in top_elements(file, "routes", MAX_BYTES):
            if element.tag != "route":
                raise ElementError(element, f"is not a route: {suggest(element.tag, ['route'])}")
            if text(element, "id") in routes:
                raise ElementError(element, f"repeats the id {text(element, 'id')}")
            routes[text(element, "id")] = _route(element)
            strays += _strays(element)
    if strays:
        warn(f"left out, as the leaderboard leaves it out: {first_few(strays, 3)}", file)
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
    candidates = 0
    for route_id in _subset(list(routes), settings.subset, file):
        route = routes[route_id]
        hazards = route.get("hazards", _near(triggers.get(_town(route["map"]), []), route["route"]["via"]))
        candidates += len(hazards)
        if candidates > MAX_CANDIDATES:
            raise InputError(f"{file}: more than the limit of {MAX_CANDIDATES} hazards lie near its routes")
        ego = CARLA_EGO | _ego_start(hazards)
        documents.append(
            route
            | {"name": f"{file.stem}-{route_id}", "rules": rules, "ego": ego, "traffic": TRAFFIC, "hazards": hazards}
        )
    return documents


def in_carlas_frame(message: str) -> str:
    """A message about a route, with each `(x, y)` in it as the route's file has it."""

    def mirrored(found: re.Match[str]) -> str:
        x, minus, y = found.groups()
        return f"({x}, {'' if minus or float(y) == 0 else '-'}{y})"

    number = r"\d+(?:\.\d+)?(?:e[-+]\d+)?"
    return re.sub(rf"\((-?{number}), (-?)({number})\)", mirrored, message)


def _town(name: str) -> str:
    """As maps are found: in any letter case, and the layered towns as the plain ones."""
    return name.lower().removesuffix("_opt")


def _ego_start(hazards: list[dict[str, Any]]) -> dict[str, str]:
    exits = [hazard for hazard in hazards[:1] if hazard["type"] == "ParkingExit"]
    return {"lane": "far kerb" if exits[0].get("direction") == "left" else "kerb"} if exits else {}


def _point(element: Element) -> list[float]:
    # A point need have no height, so a misspelt one would go unnoticed.
    if "z" not in element.attrib and (unknown := sorted(set(element.attrib) - set(POINT_KEYS))):
        raise ElementError(element, f"has the unknown attribute '{unknown[0]}': {suggest(unknown[0], POINT_KEYS)}")
    return [number(element, "x"), -number(element, "y"), number(element, "z", 0)]


def _strays(route: Element) -> list[str]:
    """Unknown tags and weather fields. Thousands of published files have one, and none changes the drive."""
    found = []
    for inner in route.xpath("* | weathers/*"):
        known = TAGS if inner.getparent() is route else ("weather",)
        if inner.tag not in known:
            found.append(f"line {inner.sourceline}: the tag <{inner.tag}> ({suggest(inner.tag, known)})")
        elif inner.tag == "weather":
            found += [
                f"line {inner.sourceline}: the attribute '{name}' ({suggest(name, WEATHER_KEYS)})"
                for name in inner.attrib
                if name not in WEATHER_KEYS
            ]
    return found


def _route(element: Element) -> dict[str, Any]:
    for inner in element.iterchildren("*"):
        # Without a waypoint or a hazard, it would be another route that is scored.
        if inner.tag not in TAGS and inner.xpath("descendant-or-self::*[@x]"):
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
        route["weather"] = {name: number(first, name) for name in first.attrib if name in WEATHER_FIELDS}
    if element.find("waypoints") is not None:
        route["hazards"] = [_hazard(scenario) for scenario in element.iterfind("scenarios/scenario")]
    return route


def _hazard(element: Element) -> dict[str, Any]:
    kind = text(element, "type")
    trigger = child(element, "trigger_point")
    if kind not in TYPES:
        raise ElementError(element, f"has the unknown type '{kind}': {suggest(kind, TYPES)}")
    x, y, z = _point(trigger)
    hazard: dict[str, Any] = {"type": kind, "at": [x, y, -math.radians(number(trigger, "yaw")), z]}
    for parameter in element.iterchildren("*"):
        name = parameter.tag
        known = TYPES[kind].defaults
        if name == "trigger_point" or (name in UNUSED and name not in known):
            continue
        if name not in known:
            raise ElementError(parameter, f"is not a parameter of {kind}: {suggest(name, [*known, 'trigger_point'])}")
        if "x" in parameter.attrib:
            hazard[name] = _point(parameter)
        elif "from" in parameter.attrib:
            hazard[name] = [number(parameter, "from"), number(parameter, "to")]
        elif name == "direction":
            # A few published routes have a number here, which upstream takes for the right.
            hazard[name] = "right" if text(parameter, "value").isdigit() else choice(parameter, "value", DIRECTIONS)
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
    beside = [one for one in files_in(routes.parent, ".json") if "scenarios" in one.name.lower()]
    if file is None and len(beside) > 1:
        raise InputError(f"{routes}: several scenario files lie beside it: name one with --set routes.scenarios=FILE")
    if not (file := file or next(iter(beside), None)):
        warn("no scenario JSON is beside it or in routes.scenarios, so its routes have no hazards", routes)
        return {}
    towns: dict[str, list[dict[str, Any]]] = {}
    for group in validate_json(_ScenarioFile, read_bytes(file, MAX_JSON_BYTES), file).available_scenarios:
        for town, entries in group.items():
            for entry in sorted(entries, key=lambda entry: -list(FIRST_EDITION_TYPES).index(entry.scenario_type)):
                kind = FIRST_EDITION_TYPES[entry.scenario_type]
                towns.setdefault(_town(town), []).extend(
                    {"type": kind, "at": [at.x, -at.y, -math.radians(at.yaw), at.z], "if_it_fits": True}
                    for at in (event.transform for event in entry.available_event_configurations)
                )
    return towns


def _near(triggers: list[dict[str, Any]], via: list[list[float]]) -> list[dict[str, Any]]:
    """Those that could lie on the route. Which of them do is known only once it has been laid on the map."""
    if not triggers:
        return []
    places = np.array([trigger["at"][:2] for trigger in triggers])
    points = np.array(via)[:, :2]
    close = np.zeros(len(places), bool)
    before = np.linalg.norm(places - points[0], axis=1)
    for point, step in zip(points[1:], np.diff(arc_lengths(points)), strict=True):
        after = np.linalg.norm(places - point, axis=1)
        close = close | (before + after < 1.5 * step + 30)
        before = after
    return [trigger for trigger, kept in zip(triggers, close, strict=True) if kept]
