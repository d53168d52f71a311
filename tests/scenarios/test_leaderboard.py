import json
import math
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from support import cli, held, kinds, steps

import forethought
from forethought import InputError
from forethought.agent.baselines import Cruise
from forethought.core.frames import relative
from forethought.core.observation import Signal
from forethought.scenarios.leaderboard.hazards import TYPES
from forethought.scenarios.leaderboard.route_files import RouteSettings
from forethought.scenarios.loading import find_scenario, find_scenarios

ROUTE = """<routes><route id="{id}" town="street">
<waypoints><position x="0" y="1.75" z="0"/><position x="90" y="1.75" z="0"/></waypoints>
<scenarios><scenario name="a" type="ParkedObstacleTwoWays"><trigger_point x="5" y="1.75" z="0" yaw="0"/>
<distance value="40"/></scenario></scenarios></route></routes>"""


def route_file(text=ROUTE, ids=("1",)):
    routes = "".join(text.format(id=one).removeprefix("<routes>").removesuffix("</routes>") for one in ids)
    Path("routes.xml").write_text(f"<routes>{routes}</routes>")
    return "routes.xml"


def test_a_route_file_runs_in_our_frame_and_its_result_file_scores_the_same():
    results = forethought.evaluate(route_file(), agent="cruise", seeds=2, workers=0)
    written = json.loads((results.folder / "results.json").read_text())["_checkpoint"]
    assert [record["route_id"] for record in written["records"]] == ["RouteScenario_1_rep0", "RouteScenario_1_rep1"]
    assert "y=1.8)" in written["records"][0]["infractions"]["collisions_vehicle"][0]
    rescored = forethought.score(results.folder / "results.json", "bench2drive")
    assert rescored["driving_score"] == pytest.approx(results.summary["driving_score"], abs=1e-3)
    assert rescored["abilities"]["overtaking"] == rescored["success_rate"] == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("distance", "distnace", "line 4: <distnace>.*did you mean 'distance'"),
        ("ObstacleTwoWays", "ObstacleTwoWay", "did you mean 'ParkedObstacleTwoWays'"),
        ("scenarios>", "scenarois>", "did you mean 'scenarios'"),
        ('x="90"', 'x="ninety"', "not a number"),
    ],
)
def test_a_misspelt_route_file_is_refused(old, new, message):
    with pytest.raises(InputError, match=message):
        find_scenarios([route_file(ROUTE.replace(old, new))])


def test_a_hazard_that_cannot_be_set_up_is_an_error_and_scores_nothing():
    text = ROUTE.replace("ParkedObstacleTwoWays", "BlockedIntersection")
    (record,) = forethought.evaluate(route_file(text), agent="cruise", workers=0).episodes
    assert (record["status"], record["driving_score"]) == ("error", 0) and "no junction" in record["reason"]


def test_a_subset_follows_the_files_order():
    found = find_scenarios([route_file(ids=["9", "3", "7", "1"])], RouteSettings(subset="3-1, 3"))
    assert [template.name for template in found] == ["routes-3", "routes-7", "routes-1"]


def test_the_published_longest6_score_is_recomputed_from_infractions_alone(data):
    document = json.loads((data / "results/lb1_transfuser_autopilot_longest6.json").read_text())
    for record in document["_checkpoint"]["records"]:
        del record["scores"]["score_penalty"], record["scores"]["score_composed"]
    Path("bare.json").write_text(json.dumps({"_checkpoint": document["_checkpoint"] | {"global_record": {}}}))
    assert json.loads(cli("score", "bare.json", "--rules", "longest6", "--json").stdout)[
        "driving_score"
    ] == pytest.approx(74.487, abs=5e-4)
    assert forethought.score("bare.json", "leaderboard1")["driving_score"] < 74


def test_a_published_bench2drive_record_is_reproduced(data):
    figures = forethought.score(data / "results/b2d_single_route_24041.json", "bench2drive")
    assert figures["driving_score"] == pytest.approx(55.628, abs=0.005)
    assert figures["infractions_per_km"]["collisions_layout"] == 6.886


@pytest.mark.filterwarnings("ignore:.*a repeated route")
def test_rates_are_per_kilometre_and_missing_routes_count():
    record = {"route_id": "r", "status": "Completed", "infractions": {"collisions_vehicle": ["hit"]}}
    record |= {"scores": {"score_route": 100}, "meta": {"route_length": 1000}}
    Path("two.json").write_text(json.dumps({"_checkpoint": {"records": [record, record], "progress": [2, 4]}}))
    figures = forethought.score("two.json", "leaderboard1")
    assert (figures["infractions_per_km"]["collisions_vehicle"], figures["driving_score"]) == (1, 30)


def test_a_first_edition_route_gets_hazards_from_the_json_beside_it(data):
    template = find_scenario(data / "routes/leaderboard1/routes_devtest.xml", RouteSettings(subset="0"))
    referee = template.set_up(0, data / "maps")[2]
    assert referee.rules.name == "leaderboard1" and len(referee.hazards) >= 3


@cache
def bench2drive(data):
    return find_scenarios([data / "routes/bench2drive/bench2drive220.xml"])


@pytest.mark.xdist_group("towns")
def test_every_bench2drive_route_is_staged_with_its_hazard(data):
    templates = sorted(bench2drive(data), key=lambda template: template.document["map"])
    assert [len(template.set_up(0, data / "maps")[2].hazards) for template in templates] == [1] * 220


def example_of(kind, data):
    if kind == "PriorityAtJunction":
        return {
            "map": "grid",
            "route": {"length": 100},
            "rules": "leaderboard2",
            "hazards": [{"type": kind, "ahead": 5}],
        }
    published = "EnterActorFlow" if kind == "EnterActorFlowV2" else kind
    document = next(one.document for one in bench2drive(data) if one.document["hazards"][0]["type"] == published)
    return document | {"hazards": [document["hazards"][0] | {"type": kind}]}


def what_happens(scenario, data):
    """Facts about a run by a driver who reacts to nothing."""
    facts = set()
    in_way = set()
    oncoming = set()
    last_speeds = {}
    for env in steps(scenario, Cruise(), maps=data / "maps", sensors={"lidar": False}):
        stage = env.stage
        cast = env.stage.cast
        for slot in np.flatnonzero(cast.actors["present"] & ~cast.drivers["background"])[1:].tolist():
            actor = cast.actors[slot]
            pose = cast.pose(slot)
            body = cast.bodies[slot]
            station, offset = stage.route.path.locate(pose.x, pose.y)
            turned = math.cos(pose.yaw - stage.route.path.pose(station).yaw)
            if turned < -0.8 and actor["speed"] > 3 and abs(offset) < 8:
                oncoming.add(id(body))
            if abs(offset) < 1.2 + actor["width"] / 2 and stage.distance_to(pose) < 100:
                facts.add(f"{body.words} {'moves' if actor['speed'] > 0.5 else 'stands'} in the way")
                in_way |= {id(body)} if actor["speed"] > 3 else set()
                facts |= {"invades"} if turned < -0.8 else set()
                facts |= (
                    {"cuts in"}
                    if last_speeds.get(slot, (0, 0))[1] > 1.2 + actor["width"] / 2 and station > stage.station
                    else set()
                )
                facts |= {"brakes hard"} if last_speeds.get(slot, (0, 0))[0] - actor["speed"] > 0.6 else set()
            last_speeds[slot] = float(actor["speed"]), abs(offset)
            last_speeds[id(body)] = body  # keeps the id from being reused
        for stop in np.flatnonzero(stage.held_lights).tolist():
            line = stage.road_map.network.stops[stop]
            if (
                line["lane"] in stage.route.lane
                and relative(*stage.ego.pose[:2], line["x"], line["y"], line["yaw"])[0] < 0
            ):
                facts.add(f"held {Signal(stage.held_lights[stop]).name.lower()}")
        facts |= {"noise"} if any(stage.control_noise) else set()
        facts |= {"parked"} if stage.time == 0 and abs(stage.offset) > 2 and len(stage.slots) == 3 else set()
        if stage.time > 30:
            break
    facts |= {"stream"} if len(in_way) >= 3 else set()
    facts |= {"oncoming"} if len(oncoming) >= 2 else set()
    facts |= {"junction"} if stage.route.crossings else set()
    facts |= {"changes lane"} if sum(leg.changed for leg in stage.route.legs) >= 2 else set()
    return facts | set(kinds(env))


OBSTACLES = {
    "Accident": {"a police car stands in the way", "collisions_vehicle"},
    "ParkedObstacle": {"a car stands in the way", "collisions_vehicle"},
    "ConstructionObstacle": {"a traffic cone stands in the way", "collisions_layout"},
    "HazardAtSideLane": {"a cyclist moves in the way", "collisions_vehicle"},
}
TURNS = [f"Junction{turn}" for turn in ("LeftTurn", "LeftTurnEnterFlow", "RightTurn")]
STREAMS = (
    "EnterActorFlow EnterActorFlowV2 MergerIntoSlowTraffic MergerIntoSlowTrafficV2 HighwayExit InterurbanActorFlow"
)
WALKS_OUT = {"a pedestrian moves in the way"}
EXPECTED = {
    **OBSTACLES,
    **{f"{kind}TwoWays": facts | {"oncoming"} for kind, facts in OBSTACLES.items()},
    "VehicleOpensDoorTwoWays": {"an open car door stands in the way", "oncoming", "collisions_vehicle"},
    "InvadingTurn": {"invades"},
    **dict.fromkeys(
        [*STREAMS.split(), "InterurbanAdvancedActorFlow", *(f"NonSignalized{turn}" for turn in TURNS)],
        frozenset({"stream"}),
    ),
    **{f"Signalized{turn}": {"stream", "held red"} for turn in TURNS},
    "CrossingBicycleFlow": {"a cyclist moves in the way", "stream"},
    "OppositeVehicleRunningRedLight": {"an ambulance moves in the way", "held green"},
    "OppositeVehicleTakingPriority": {"an ambulance moves in the way"},
    "BlockedIntersection": {"a car stands in the way", "collisions_vehicle"},
    "PriorityAtJunction": {"held green"},
    **dict.fromkeys(
        ["DynamicObjectCrossing", "ParkingCrossingPedestrian", "VehicleTurningRoutePedestrian"],
        WALKS_OUT | {"collisions_pedestrian"},
    ),
    "PedestrianCrossing": WALKS_OUT,
    "VehicleTurningRoute": {"a cyclist moves in the way", "collisions_vehicle"},
    **{kind: {"cuts in"} for kind in ("ParkingCutIn", "StaticCutIn", "HighwayCutIn")},
    "HardBreakRoute": {"brakes hard", "collisions_vehicle"},
    "ParkingExit": {"parked"},
    "YieldToEmergencyVehicle": {"an ambulance moves in the way", "yield_emergency_vehicle_infractions"},
    "ControlLoss": {"noise"},
    "SequentialLaneChange": {"changes lane"},
    "T_Junction": {"junction"},
    "VanillaNonSignalizedTurn": {"junction"},
    "VanillaNonSignalizedTurnEncounterStopsign": {"stop_infraction"},
    "VanillaSignalizedTurnEncounterGreenLight": {"held green"},
    "VanillaSignalizedTurnEncounterRedLight": {"held red"},
}


@pytest.mark.xdist_group("towns")
@pytest.mark.parametrize("kind", TYPES)
def test_each_types_hazard_really_happens(kind, data):
    assert len(TYPES) == 46
    assert EXPECTED[kind] <= what_happens(example_of(kind, data), data)


def test_a_stream_that_a_collision_has_jammed_is_not_fed():
    bicycles = {"is": "a cyclist", "kind": "bicycle", "ahead": 0, "offset": 0.5, "gaps": [5], "length": 100}
    route = {"map": "street", "ego": {"at": [40, -1.75]}, "route": {"length": 100}, "rules": "bench2drive"}
    stage = held(route | {"script": [{"flow": bicycles | {"ahead": -30}}]}, [0, 0, 1], seconds=30).stage
    count = sum(bool(body and body.kind == "bicycle") for body in stage.cast.bodies)
    assert 0 < count < 15


def test_a_status_that_the_leaderboard_never_writes_is_not_taken_for_a_failure():
    record = {"route_id": "1", "status": "completed", "infractions": {}, "scores": {"score_route": 100}}
    Path("edited.json").write_text(json.dumps({"_checkpoint": {"records": [record]}}))
    with pytest.raises(InputError, match="status"):
        forethought.score("edited.json", "bench2drive")
