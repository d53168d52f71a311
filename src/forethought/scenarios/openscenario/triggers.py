"""OpenSCENARIO's triggers as checks, and ScenarioRunner's criteria as ours."""

from typing import Any

from forethought.io.xml import Element, ElementError, choice, flag, number, text
from forethought.scenarios.criteria.schema import RULES_OF_THE_ROAD
from forethought.scenarios.openscenario.expansion import need, only, understood, unsupported
from forethought.scenarios.openscenario.positions import Setting
from forethought.scenarios.openscenario.storyboard import COMPLETE, EDGES, RULES, RUNNING, STANDBY, TRANSITIONS

CRITERIA: dict[str, dict[str, bool]] = {
    "CollisionTest": {},
    "RunningRedLightTest": {"obey_signals": True},
    "RunningStopTest": {"obey_signals": True},
    "KeepLaneTest": {"keep_lane": True},
    "OnSidewalkTest": {"stay_on_road": True},
    "WrongLaneTest": {"keep_to_own_side": True},
}
AXES = {
    "cartesianDistance": "cartesianDistance",
    "euclidianDistance": "cartesianDistance",
    "longitudinal": "longitudinal",
    "lateral": "lateral",
}


def take_criteria(trigger: Element | None) -> list[dict[str, Any]]:
    """ScenarioRunner writes them as conditions of the storyboard's stop trigger. They are removed from it.

    A file that lists any has said what it tests, so it excuses the rules of the road that it leaves out.
    """
    found: list[dict[str, Any]] = []
    conditions = [] if trigger is None else trigger.xpath(".//Condition[starts-with(@name, 'criteria_')]")
    for condition in conditions:
        name = condition.get("name").removeprefix("criteria_")
        if name == "DrivenDistanceTest":
            found.append({"reach": {"ahead": number(need(condition, "ByValueCondition/ParameterCondition"), "value")}})
        elif name not in CRITERIA:
            raise unsupported(condition, f"with the criterion {name}")
        elif CRITERIA[name]:
            found.append(CRITERIA[name])
        condition.getparent().remove(condition)
    excused = {rule: False for rule in RULES_OF_THE_ROAD if conditions and not any(rule in one for one in found)}
    return [*found, excused] if excused else found


def read_trigger(setting: Setting, trigger: Element | None) -> list[list[dict[str, Any]]] | None:
    """Groups of checks, as the storyboard's `Trigger` takes them. None if the file has no such trigger."""
    if trigger is None:
        return None
    groups = [understood(group).findall("Condition") for group in understood(trigger).iterfind("ConditionGroup")]
    return [[_check(setting, condition) for condition in group] for group in groups if group]


def _check(setting: Setting, condition: Element) -> dict[str, Any]:
    by = only(condition)
    # In ScenarioRunner a condition that has once held stays true, whatever its edge.
    timing = {
        "delay": number(condition, "delay", 0),
        "edge": "latched" if setting.for_carla else choice(condition, "conditionEdge", EDGES, "none"),
    }
    if by.tag == "ByValueCondition":
        return timing | _by_value(setting, only(by))
    triggering = need(by, "TriggeringEntities")
    entities = [setting.entity(understood(reference)) for reference in triggering.iterfind("EntityRef")]
    return (
        timing
        | {"entities": entities, "all": choice(triggering, "triggeringEntitiesRule", ("any", "all"), "any") == "all"}
        | _by_entity(setting, only(need(by, "EntityCondition")))
    )


def _compared(element: Element) -> dict[str, Any]:
    return {"rule": choice(element, "rule", RULES), "value": number(element, "value")}


def _by_value(setting: Setting, element: Element) -> dict[str, Any]:
    if element.tag == "SimulationTimeCondition":
        return {"measure": "time", **_compared(element)}
    if element.tag != "StoryboardElementStateCondition":
        raise unsupported(element)
    kind = choice(element, "storyboardElementType", ("act", "event", "action"))
    name = text(element, "storyboardElementRef")
    state = choice(element, "state", (STANDBY, RUNNING, COMPLETE, *TRANSITIONS))
    if f"{kind} {name}" not in setting.story:
        raise ElementError(element, f"waits for the {kind} '{name}', which the story does not have")
    return {"measure": "state", "other": f"{kind} {name}", "state": state}


def _by_entity(setting: Setting, element: Element) -> dict[str, Any]:
    freespace = {"freespace": flag(element, "freespace")}
    axis = AXES[choice(element, "relativeDistanceType", AXES, "cartesianDistance")]
    if flag(element, "alongRoute"):
        raise unsupported(element, "measured along a route")
    if any(one.tag.startswith("Relative") for one in element.iterfind("Position/*")):
        raise unsupported(element, "with a relative position")
    match element.tag:
        case "TraveledDistanceCondition":
            return {"measure": "travelled", "value": number(element, "value")}
        case "StandStillCondition":
            return {"measure": "standing", "value": max(number(element, "duration"), 1e-3)}
        case "SpeedCondition":
            return {"measure": "speed", **_compared(element)}
        case "ReachPositionCondition":
            point = setting.pose(need(element, "Position"))[:2]
            return {"measure": axis, "point": point, "rule": "lessOrEqual", "value": number(element, "tolerance")}
        case "DistanceCondition":
            return {
                "measure": axis,
                "point": setting.pose(need(element, "Position"))[:2],
                **_compared(element),
                **freespace,
            }
        case "RelativeDistanceCondition" | "TimeHeadwayCondition":
            measure = "headway" if element.tag == "TimeHeadwayCondition" else axis
            return {"measure": measure, "other": setting.entity(element), **_compared(element), **freespace}
    raise unsupported(element)
