"""Hazards at junctions and ramps: streams of traffic to cross or join, lights, and drivers who do not give way."""

import math
from collections.abc import Callable

from forethought.core.errors import InputError
from forethought.core.frames import relative
from forethought.core.maneuver import Turn
from forethought.maps.network import LaneKind
from forethought.maps.route import Route
from forethought.maps.routing import route_ahead, route_through
from forethought.scenarios.leaderboard.site import AMBULANCE, BICYCLE, CAR, KMH, Builder, DocumentPart, HazardType, Site

RED_SECONDS = 5
"""How long a scripted light is held before it changes."""
ARMS = ("opposite", "left", "right")


def _flow(site: Site, route: Route, what: DocumentPart = CAR, **more: float) -> DocumentPart:
    return site.stream(route, what, site["flow_speed"], **site.gaps("source_dist_interval"), **more)


def _over_at(site: Site, route: Route) -> float:
    """Where the ego's route has left the stream's for good."""
    conflict = site.meeting(route, within=4.0)
    if conflict is None:
        raise InputError("its stream never meets the route")
    return conflict.ego_station + max(route.length - conflict.meets_at, 30)


def _given_stream(site: Site) -> Route:
    return route_through(site.stage.road_map, [site["start_actor_flow"], site["end_actor_flow"]])


def _actor_flow(site: Site) -> float:
    route = _given_stream(site)
    end = _over_at(site, route)
    site.script += [{"traffic": {"clear": [site.trigger, end]}}, _flow(site, route)]
    return end


def _two_flows(site: Site) -> float:
    road_map = site.stage.road_map
    first = _given_stream(site)
    ends = []
    for station in (first.length, 0.0):
        here = first.place(station)
        beside = [
            place for place in road_map.outwards(here, 1) if road_map.lanes["kind"][place.lane] == LaneKind.DRIVING
        ]
        if not beside:
            raise InputError("no lane lies to the left of its first stream")
        ends.append(road_map.pose(beside[0]))
    against = math.cos(ends[1].yaw - first.path.pose(0).yaw) < 0
    second = route_through(road_map, [(end.x, end.y, end.z) for end in (ends if against else ends[::-1])])
    end = _actor_flow(site)
    site.script.append(_flow(site, second))
    return max(end, _over_at(site, second))


def _bicycle_flow(site: Site) -> float:
    road_map = site.stage.road_map
    x, y, z = site["start_actor_flow"]
    # Cycle lanes are not in the lane graph, so the stream keeps beside the driving lane that runs its way.
    beside = min(road_map.matches(x, y, 6.0, LaneKind.SIDEWALK), key=lambda match: match["distance"], default=None)
    lane = road_map.nearest(x, y, beside["yaw"], z, radius=12.0) if beside is not None else None
    if lane is None:
        raise InputError("its stream starts off the road")
    crossing = site.crossing
    route = route_ahead(road_map, lane, math.dist((x, y), site.stage.route.path.pose(crossing.end)[:2]) + 40)
    flow = _flow(site, route, BICYCLE, offset=relative(x, y, *road_map.pose(lane)[:3])[1])
    site.script += [site.clear_junction(), flow, *(_red_then_green(site) if site.has_lights else [])]
    return crossing.end + 20


def _red_then_green(site: Site, **others: str) -> list[DocumentPart]:
    return [
        site.lights(None, **others),
        site.triggered(),
        site.lights(RED_SECONDS, **others),
        site.lights(None, ego="green", **others),
    ]


def _turn(arm: str, turn: Turn, before: float, after: float, signalised: bool) -> Builder:
    """A stream for the ego to cross or join. It starts `before` seconds from the junction, and ends `after` it."""

    def build(site: Site) -> float:
        speed = site["flow_speed"]
        conflict = site.conflict_from([arm, *ARMS], turn, before * speed, after * speed, must_meet=False)
        site.script += [site.clear_junction(), _flow(site, conflict.route)]
        site.script += _red_then_green(site, **{arm: "green"}) if signalised else []
        return site.crossing.end + after * speed + 10

    return build


def _priority_taken(signalised: bool) -> Builder:
    """An emergency vehicle that crosses the junction just as the ego gets there."""

    def build(site: Site) -> float:
        speed = 60 * KMH
        seconds = 2.2
        # The hazard is the vehicle, so a published route whose junction has no lights still gets it.
        lit = signalised and (site.parameters["if_it_fits"] or site.has_lights)
        conflict = site.conflict_from(
            [site["direction"], "right", "left", "opposite"], Turn.STRAIGHT, speed * seconds + 10, 60
        )
        start = conflict.route.path.pose(max(conflict.meets_at - speed * seconds, 0))
        drive: list[DocumentPart | str] = [
            {"drive": {"speed": speed, "heeds": "nothing"}},
            {"wait": {"travelled": speed * seconds + 45}},
            "vanish",
        ]
        turns = [
            crossing.turn.name
            for crossing in conflict.route.crossings
            if crossing.end > conflict.meets_at - speed * seconds
        ]
        site.put(
            AMBULANCE,
            0,
            site.time_to_arrival_trigger(conflict.ego_station, seconds, 12),
            "appear",
            *drive,
            at=list(start),
            speed=speed,
            turns=turns,
        )
        site.script += [site.clear_junction(), *([site.lights(ego="green")] if lit else [])]
        return site.crossing.end + 30

    return build


def _blocked(site: Site) -> float:
    station = site.crossing.end + 5
    site.put(CAR, station, {"wait": {"ego_within": 13}}, {"wait": {"seconds": 10}}, "vanish")
    site.script.append({"traffic": {"junction": site.junction, "clear": [site.trigger, station + 10]}})
    return station + 10


def _held(steps: Callable[[Site], list[DocumentPart]]) -> Builder:
    """A hazard that only holds the junction's lights."""

    def build(site: Site) -> float:
        site.script += steps(site)
        return site.crossing.end + 5

    return build


def _nothing_scripted(site: Site) -> float:
    return site.trigger + 100


def _green_then_red(site: Site) -> list[DocumentPart]:
    return [site.lights(ego="green"), site.triggered(), site.lights(RED_SECONDS, ego="green"), site.lights(RED_SECONDS)]


_FLOW = {"start_actor_flow": None, "end_actor_flow": None, "flow_speed": 10, "source_dist_interval": [20, 50]}
_TURN = {"flow_speed": 20, "source_dist_interval": [25, 50]}
_JOINED = (
    "EnterActorFlow",
    "EnterActorFlowV2",
    "MergerIntoSlowTraffic",
    "MergerIntoSlowTrafficV2",
    "HighwayExit",
    "InterurbanActorFlow",
)
_TURNS = {
    "LeftTurn": ("opposite", Turn.STRAIGHT, 4.0, 2.5),
    "LeftTurnEnterFlow": ("opposite", Turn.RIGHT, 4.0, 2.5),
    "RightTurn": ("left", Turn.STRAIGHT, 5.0, 3.0),
}
"""The arguments of `_turn`, but for the last."""
TYPES = {
    **dict.fromkeys(_JOINED, HazardType(_actor_flow, _FLOW, timed=True)),
    "InterurbanAdvancedActorFlow": HazardType(_two_flows, _FLOW, timed=True),
    "CrossingBicycleFlow": HazardType(_bicycle_flow, _FLOW, timed=True),
    **{f"SignalizedJunction{name}": HazardType(_turn(*turn, True), _TURN, timed=True) for name, turn in _TURNS.items()},
    **{
        f"NonSignalizedJunction{name}": HazardType(_turn(*turn, False), _TURN, timed=True)
        for name, turn in _TURNS.items()
    },
    "OppositeVehicleRunningRedLight": HazardType(_priority_taken(True), {"direction": "right"}),
    "OppositeVehicleTakingPriority": HazardType(_priority_taken(False), {"direction": "right"}),
    "BlockedIntersection": HazardType(_blocked, {}, timed=True),
    "PriorityAtJunction": HazardType(_held(lambda site: [site.lights(ego="green")]), {}),
    "VanillaSignalizedTurnEncounterGreenLight": HazardType(_held(_green_then_red), {}),
    "VanillaSignalizedTurnEncounterRedLight": HazardType(_held(_red_then_green), {}),
    **dict.fromkeys(("SequentialLaneChange", "T_Junction"), HazardType(_nothing_scripted, {}, timed=True)),
    **dict.fromkeys(
        ("VanillaNonSignalizedTurn", "VanillaNonSignalizedTurnEncounterStopsign"), HazardType(_nothing_scripted, {})
    ),
}
