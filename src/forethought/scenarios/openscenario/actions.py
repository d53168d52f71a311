"""OpenSCENARIO's actions as steps of our scripts."""

import math
from typing import Any

from forethought.io.xml import Element, ElementError, choice, flag, number, text
from forethought.scenarios.openscenario.expansion import need, only, take, understood, unsupported
from forethought.scenarios.openscenario.positions import Setting

Steps = list[dict[str, Any] | str]
STRAIGHT_CONTROLLER = "vehicle_longitudinal_control"
CONTROLLERS = (
    "external_control",
    "npc_vehicle_control",
    "simple_vehicle_control",
    "pedestrian_control",
    STRAIGHT_CONTROLLER,
)
"""ScenarioRunner's own, which our behaviours stand in for. Any other names code, which is never loaded."""
DIMENSIONS = {"time": "seconds", "distance": "metres", "rate": "rate"}
CLOUDINESS = {"free": 0.0, "cloudy": 50.0, "overcast": 90.0, "rainy": 100.0, "skyOff": 0.0}


def leaf(action: Element) -> Element:
    """The action inside the elements that only sort actions into kinds."""
    while action.tag in ("PrivateAction", "GlobalAction", "LongitudinalAction", "LateralAction", "RoutingAction"):
        action = only(action)
    return action


def speed_of(action: Element) -> float:
    """The target of a `<SpeedAction>`, in m/s. Only an absolute one is supported."""
    return number(need(action, "SpeedActionTarget/AbsoluteTargetSpeed"), "value")


def weather_of(action: Element) -> dict[str, float]:
    """An `<EnvironmentAction>` as fields of CARLA's `WeatherParameters`."""
    environment = need(action, "Environment")
    weather = {}
    take(environment, "TimeOfDay")
    if (road := take(environment, "RoadCondition")) is not None and number(road, "frictionScaleFactor") != 1:
        raise unsupported(road, "with a friction other than 1")
    if (sky := take(environment, "Weather")) is not None:
        weather["cloudiness"] = CLOUDINESS[choice(sky, "cloudState", CLOUDINESS, "free")]
    if (sun := take(environment, "Weather/Sun")) is not None:
        weather |= {
            "sun_azimuth_angle": math.degrees(number(sun, "azimuth")),
            "sun_altitude_angle": math.degrees(number(sun, "elevation")),
        }
    if (fog := take(environment, "Weather/Fog")) is not None:
        weather |= {
            "fog_distance": number(fog, "visualRange"),
            "fog_density": 100.0 * (number(fog, "visualRange") < 1000),
        }
    rain = take(environment, "Weather/Precipitation")
    if rain is not None and choice(rain, "precipitationType", ("dry", "rain", "snow"), "rain") != "dry":
        weather |= dict.fromkeys(
            ("precipitation", "precipitation_deposits", "wetness"), 100 * number(rain, "intensity", 0)
        )
    return weather


def assign_controller(setting: Setting, controller: Element, actor: str) -> None:
    """Refuse a controller that is not one of `CONTROLLERS`, and note in `setting` one that does not steer."""
    for module in understood(controller).iterfind("Properties/Property[@name='module']"):
        if text(module, "value") not in CONTROLLERS:
            raise ElementError(
                module,
                f"names the controller '{module.get('value')}', but a file never loads code: "
                f"use one of {', '.join(CONTROLLERS)}",
            )
        if module.get("value") == STRAIGHT_CONTROLLER:
            setting.straight.add(actor)


def placing(setting: Setting, position: Element) -> Steps:
    """The step that teleports an actor to a `<Position>`."""
    kind = only(position)
    if kind.tag == "RelativeRoadPosition":
        return [
            {
                "teleport": {
                    "after": setting.entity(kind),
                    "ahead": number(kind, "ds"),
                    "offset": setting.left * number(kind, "dt"),
                }
            }
        ]
    if kind.tag.startswith("Relative"):
        raise unsupported(kind, "outside <Init>")
    return [{"teleport": {"at": list(setting.pose(position))}}]


def global_steps(setting: Setting, action: Element) -> dict[str, Steps]:
    """A `<GlobalAction>` as steps, by the actor that plays them. A change of weather has the empty name."""
    if action.tag == "EnvironmentAction":
        return {"": [{"weather": {"to": weather_of(action)}}]}
    if action.tag != "EntityAction" or setting.entity(action) == "ego":
        raise unsupported(action)
    change = only(action)
    return {
        setting.entity(action): ["vanish"]
        if change.tag == "DeleteEntityAction"
        else placing(setting, need(change, "Position"))
    }


def private_steps(setting: Setting, action: Element, actor: str) -> Steps:
    """One actor's part in a `<PrivateAction>`, given its `leaf`. Any that would drive the ego is refused."""
    if action.tag == "ControllerAction":
        if (controller := take(action, "AssignControllerAction/Controller")) is not None:
            assign_controller(setting, controller, actor)
        for override in action.iterfind("OverrideControllerValueAction/*"):
            if flag(understood(override), "active", default=True):
                raise unsupported(override, "as an active override")
        return []
    if actor == "ego":
        raise unsupported(action, "on the ego, which the agent drives,")
    match action.tag:
        case "SpeedAction":
            return _speed(setting, action, actor)
        case "TeleportAction":
            return placing(setting, need(action, "Position"))
        case "ActivateControllerAction":
            return ["drive"] if flag(action, "longitudinal") else [{"brake": {"rate": 3}}]
        case "AcquirePositionAction":
            return [{"go_to": {"at": list(setting.pose(need(action, "Position")))}}]
        case "LaneChangeAction":
            return _lane_change(setting, action, actor)
        case "LaneOffsetAction":
            offset = number(need(action, "LaneOffsetTarget/AbsoluteTargetLaneOffset"), "value")
            sideways = number(need(action, "LaneOffsetActionDynamics"), "maxLateralAcc", 2.0)
            return [{"shift": {"offset": offset, "seconds": math.sqrt(6 * max(abs(offset), 0.1) / max(sideways, 0.1))}}]
        case "LateralDistanceAction" if not flag(action, "freespace"):
            limits = take(action, "DynamicConstraints")
            beside = {"actor": setting.entity(action), "metres": setting.left * number(action, "distance", 0)}
            rate = 2.0 if limits is None else number(limits, "maxSpeed", 2.0)
            return [{"keep_beside": beside | {"rate": rate, "continuous": flag(action, "continuous")}}]
        case "SynchronizeAction" if setting.entity(action, "masterEntityRef") == "ego":
            return _synchronise(setting, action)
    raise unsupported(action)


def _speed(setting: Setting, action: Element, actor: str) -> Steps:
    dynamics = need(action, "SpeedActionDynamics")
    dimension = choice(dynamics, "dynamicsDimension", DIMENSIONS)
    amount = number(dynamics, "value")
    move = {"speed": speed_of(action), "straight": actor in setting.straight}
    if choice(dynamics, "dynamicsShape", ("linear", "cubic", "sinusoidal", "step"), "linear") != "step" and amount > 0:
        return [{"move": move | {DIMENSIONS[dimension]: amount}}]
    if not setting.for_carla or dimension == "rate" or not amount:
        return [{"move": move}]
    # ScenarioRunner reads a step's value as how long the speed is held, and stops the actor afterwards.
    return [{"move": move | {"stop_after_seconds" if dimension == "time" else "stop_after_metres": amount}}]


def _lane_change(setting: Setting, action: Element, actor: str) -> Steps:
    target = need(action, "LaneChangeTarget/RelativeTargetLane")
    dynamics = need(action, "LaneChangeActionDynamics")
    lanes = int(number(target, "value"))
    amount = number(dynamics, "value")
    dimension = choice(dynamics, "dynamicsDimension", DIMENSIONS)
    if setting.entity(target) != actor or not lanes or dimension == "rate":
        raise unsupported(action, "other than from the actor's own lane, over a time or a distance,")
    change = {
        "side": "left" if lanes > 0 else "right",
        "lanes": abs(lanes),
        DIMENSIONS[dimension]: max(amount, 0.1),
    }
    # ScenarioRunner drives the lane change even from rest.
    return [*([{"move": {"speed": "last"}}] if setting.for_carla else []), {"change_lane": change}]


def _synchronise(setting: Setting, action: Element) -> Steps:
    master, own = (list(setting.pose(need(action, tag))) for tag in ("TargetPositionMaster", "TargetPosition"))
    steps: Steps = [{"meet": {"ego_at": master, "at": own}}]
    if (final := take(action, "FinalSpeed")) is None:
        return steps
    kind = only(final)
    if kind.tag == "AbsoluteSpeed":
        return [*steps, {"move": {"speed": number(kind, "value")}}]
    change = "plus" if choice(kind, "speedTargetValueType", ("delta", "factor"), "factor") == "delta" else "times"
    return [*steps, {"drive": {"speed": "ego", change: number(kind, "value"), "heeds": "nothing"}}]
