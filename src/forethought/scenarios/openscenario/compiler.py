"""An OpenSCENARIO file as one of our scenario documents."""

from pathlib import Path, PureWindowsPath
from typing import Any

from forethought.core.errors import InputError
from forethought.io.files import locate
from forethought.io.xml import Element, ElementError, choice, flag, naming, number, text
from forethought.maps.catalog import SUFFIXES, load_map
from forethought.maps.roadmap import RoadMap
from forethought.maps.routing import route_ahead
from forethought.scenarios.actors import SIZES
from forethought.scenarios.acts import error_context
from forethought.scenarios.openscenario.actions import (
    Steps,
    assign_controller,
    global_steps,
    leaf,
    private_steps,
    speed_of,
    weather_of,
)
from forethought.scenarios.openscenario.expansion import (
    expanded,
    need,
    only,
    refuse_the_rest,
    take,
    understood,
    unsupported,
)
from forethought.scenarios.openscenario.positions import Setting
from forethought.scenarios.openscenario.triggers import read_trigger, take_criteria
from forethought.scenarios.scenario import MAX_ACTORS

MAX_DEEDS = 20_000
"""An action counts once for each actor that performs it."""
ROUTE_METRES = 1000.0
"""A file gives its ego no route, so it is sent straight on for this far."""
TIMEOUT_SECONDS = 400
KINDS = {
    **dict.fromkeys(("car", "van"), "car"),
    **dict.fromkeys(("truck", "bus", "trailer", "semitrailer"), "truck"),
    **dict.fromkeys(("bicycle", "motorbike"), "bicycle"),
}


def read_openscenario(file: Path, maps: Path | None) -> dict[str, Any]:
    """The scenario document that a file stands for. Raises `InputError` at anything unsupported."""
    with naming(file):
        root = expanded(file)
        with error_context(str(file)):
            return _document(root, file.parent, maps)


def _document(root: Element, folder: Path, maps: Path | None) -> dict[str, Any]:
    map_name, road_map = _map(need(root, "RoadNetwork/LogicFile"), folder, maps)
    setting = Setting(road_map, root.xpath("starts-with(FileHeader/@description, 'CARLA:')"))
    setting.story = {f"{one.tag.lower()} {one.get('name')}" for one in root.iter("Act", "Event", "Action")}
    bodies, centres = _entities(setting, need(root, "Entities"))
    board = need(root, "Storyboard")
    _refuse_too_many_deeds(board)
    document = _init(setting, need(board, "Init/Actions"), bodies, centres)
    success = [{"story_ends": True}, *take_criteria(board.find("StopTrigger"))]
    acts = [_act(setting, act) for act in board.iterfind("Story/Act")]
    storyboard = {"acts": acts, "stop": read_trigger(setting, board.find("StopTrigger")) or []}
    refuse_the_rest(root)
    return document | {"map": map_name, "storyboard": storyboard, "success": success, "timeout": TIMEOUT_SECONDS}


def _refuse_too_many_deeds(board: Element) -> None:
    groups = board.iter("ManeuverGroup")
    if sum(group.xpath("count(Actors/EntityRef) * count(Maneuver/Event/Action)") for group in groups) > MAX_DEEDS:
        raise ElementError(board, f"gives its actors more than the limit of {MAX_DEEDS} actions in all")


def _map(element: Element, folder: Path, maps: Path | None) -> tuple[str, RoadMap]:
    given = text(element, "filepath")
    path = locate(given, folder)
    name = PureWindowsPath(given).name
    if path and path.is_file():
        name = str(path.resolve())
    elif name.lower().endswith(SUFFIXES):
        name = name[: name.lower().rindex(".xodr")]
    try:
        return name, load_map(name, maps)
    except InputError as error:
        raise ElementError(element, str(error)) from error


def _entities(setting: Setting, entities: Element) -> tuple[dict[str, dict[str, Any]], dict[str, float]]:
    """By our name for it: each entity's description, and how far its centre is ahead of its reference point."""
    objects = entities.findall("ScenarioObject")
    if len(objects) > MAX_ACTORS + 1:
        raise ElementError(entities, f"holds more than the limit of {MAX_ACTORS} actors")
    marked = entities.xpath("ScenarioObject[*/Properties/Property[@name='type' and @value='ego_vehicle']]")
    egos = marked or [one for one in objects if one.get("name", "").lower() in ("ego", "hero")]
    if len(egos) != 1:
        raise ElementError(
            entities, "needs one ego: an entity named ego or hero, or with the property type=ego_vehicle"
        )
    bodies = {}
    centres = {}
    for element in objects:
        if text(element, "name") in setting.names:
            raise ElementError(element, f"repeats the name {element.get('name')}")
        name = setting.names[text(element, "name")] = "ego" if element is egos[0] else f"entity {element.get('name')}"
        if (controller := element.find("ObjectController/Controller")) is not None:
            assign_controller(setting, controller, name)
        body = understood(next(element.iterchildren("Vehicle", "Pedestrian", "MiscObject"), element))
        category = body.get("vehicleCategory") or body.get("pedestrianCategory") or body.get("miscObjectCategory") or ""
        category = category.lower() if category.lower() in KINDS else category
        kind: Any = {"Pedestrian": "pedestrian", "MiscObject": "prop"}.get(body.tag) or KINDS.get(category)
        if kind is None:
            raise unsupported(body, f"of the category '{category}'")
        size = [number(need(body, "BoundingBox/Dimensions"), side) for side in ("length", "width", "height")]
        centre = number(need(body, "BoundingBox/Center"), "x")
        # ScenarioRunner ignores these boxes, and its examples give a pedestrian that of a car.
        unreliable = min(size) <= 0 or (setting.for_carla and kind in ("pedestrian", "bicycle"))
        words = (
            f"{'an' if category[:1] in 'aeiou' else 'a'} {category}" if category not in ("", "none") else "an object"
        )
        bodies[name] = {
            "is": words,
            "kind": kind,
            "size": list(SIZES[kind]) if unreliable else size,
            "blueprint": body.get("model") or body.get("name"),
        }
        centres[name] = 0.0 if setting.for_carla else centre
    return bodies, centres


def _init(
    setting: Setting, actions: Element, bodies: dict[str, dict[str, Any]], centres: dict[str, float]
) -> dict[str, Any]:
    positions: dict[str, Element] = {}
    scripts: dict[str, Steps] = {name: [] for name in bodies}
    weather = {}
    ego_speed = 0.0
    for action in map(leaf, actions.iterfind("GlobalAction")):
        if action.tag == "EnvironmentAction":
            weather = weather_of(action)
        elif action.tag != "EntityAction":
            raise unsupported(action)
        elif (change := only(action)).tag == "AddEntityAction":
            positions[setting.entity(action)] = need(change, "Position")
        else:
            scripts[setting.entity(action)].append("vanish")
    later = []
    for private in actions.iterfind("Private"):
        for action in map(leaf, private.iterfind("PrivateAction")):
            if action.tag == "TeleportAction":
                positions[setting.entity(private)] = need(action, "Position")
            elif (
                action.tag == "SpeedAction"
                and setting.entity(private) == "ego"
                and take(action, "SpeedActionDynamics") is not None
            ):
                ego_speed = speed_of(action)
            else:
                later.append((action, setting.entity(private)))
    # A position may be relative to an entity that is placed further down the file.
    origins = {name: setting.names.get(only(one).get("entityRef", "")) for name, one in positions.items()}
    while positions:
        for name in [name for name in positions if origins[name] not in positions] or list(positions):
            setting.poses[name] = setting.pose(positions.pop(name))
    for action, name in later:
        scripts[name] += private_steps(setting, action, name)

    start = setting.poses.get("ego")
    lane = setting.road_map.nearest(*start) if start else None
    if start is None or lane is None:
        raise ElementError(actions, "does not put the ego on a lane")
    places = {name: list(setting.poses.get(name, start).moved(centres[name])) for name in bodies}
    ego = bodies.pop("ego")
    return {
        "ego": {"at": places["ego"], "speed": ego_speed, "size": ego["size"], "blueprint": ego["blueprint"]},
        "route": {"length": max(int(route_ahead(setting.road_map, lane, ROUTE_METRES).length) - 5, 5)},
        "actors": [
            body | {"name": name, "at": places[name], "absent": name not in setting.poses, "behaviour": scripts[name]}
            for name, body in bodies.items()
        ],
        "weather": weather,
    }


def _act(setting: Setting, act: Element) -> dict[str, Any]:
    maneuvers = []
    for group in act.iterfind("ManeuverGroup"):
        cast = need(group, "Actors")
        if flag(cast, "selectTriggeringEntities") or number(group, "maximumExecutionCount", 1) != 1:
            raise unsupported(group, "that repeats, or acts on its triggering entities,")
        actors = [setting.entity(understood(reference)) for reference in cast.iterfind("EntityRef")]
        maneuvers += [
            [_event(setting, event, actors) for event in understood(one).iterfind("Event")]
            for one in group.iterfind("Maneuver")
        ]
    triggers = {
        "start": read_trigger(setting, act.find("StartTrigger")),
        "stop": read_trigger(setting, act.find("StopTrigger")) or [],
    }
    return {"name": text(understood(act), "name"), "maneuvers": maneuvers, **triggers}


def _event(setting: Setting, event: Element, actors: list[str]) -> dict[str, Any]:
    priority = choice(event, "priority", ("overwrite", "override", "parallel"), "overwrite")
    deeds = []
    for action in map(understood, event.iterfind("Action")):
        scripts: dict[str, Steps] = {}
        if len(action) and (kind := only(action)).tag == "PrivateAction":
            scripts = {actor: steps for actor in actors if (steps := private_steps(setting, leaf(kind), actor))}
        elif len(action):
            scripts = global_steps(setting, leaf(kind))
        deeds.append({"name": text(action, "name"), "scripts": scripts})
    return {
        "name": text(understood(event), "name"),
        "overwrites": priority != "parallel",
        "times": int(number(event, "maximumExecutionCount", 1)),
        "start": read_trigger(setting, event.find("StartTrigger")),
        "actions": deeds,
    }
