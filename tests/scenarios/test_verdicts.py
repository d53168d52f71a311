"""The task referee judges the whole drive, and nothing that an agent is handed lets it change the verdict."""

import re
from typing import get_args

import numpy as np
import pytest
from cheats import Blind, OncomingLane, PatientKerbHopper, RouteEditor, Sidewalk
from support import ROOT, held, played, street

import forethought
from forethought import Action, Control, Message, Observation
from forethought.agent.presets import expert
from forethought.envs.drive import DriveEnv
from forethought.scenarios.scenario import Scenario

COAST = [0, 0.05, 0]
BRAKE = [0, 0, 1]
RED = {"map": "grid", "route": {"length": 100}, "ego": {"speed": 10}, "script": [{"lights": {"ego": "red"}}]}
LEFT_LANE = {"map": "highway", "task": "Move left.", "ego": {"speed": 20}, "success": [{"end_in_lane": 1}]}


def verdict(scenario, agent):
    return played(scenario, agent).referee.verdict


def blind(offset):
    agent = Blind()
    agent.offset = offset
    return agent


def behind(van, **more):
    goal = {"stop_behind": {"actor": "van"} | more}
    return {"map": "street", "task": "Park.", "actors": [{"name": "van", **van}], "success": [goal], "timeout": 5}


def test_leaving_the_road_fails_unless_it_is_excused():
    assert re.match(r"left the road by 0\.\d+ m at .*; 0\.5 allowed", verdict(street(), Sidewalk()).reason)
    assert verdict(street(success=[{"stay_on_road": False}]), blind(-4.5)).success


@pytest.mark.parametrize("offset", [1.6, 3.5])
def test_needless_driving_on_the_wrong_side_fails_unless_it_is_excused(offset):
    assert "on the wrong side with nothing to pass" in verdict(street(), blind(offset)).reason
    assert verdict(street(success=[{"keep_to_own_side": False}]), blind(offset)).success


def test_the_wrong_side_may_be_used_to_pass_what_is_in_the_way_but_not_what_is_parked():
    def passing(lane):
        return street(route={"length": 70}, actors=[{"ahead": 45, "lane": lane}])

    assert verdict(passing(0), OncomingLane()).success
    assert not verdict(passing("kerb"), OncomingLane()).success


@pytest.mark.parametrize("offset", [0, 2.2, 3.5, -2.8])
def test_a_red_light_cannot_be_driven_round(offset):
    scenario = RED | {"success": [{"keep_to_own_side": False}]}
    assert verdict(scenario, blind(offset)).reason.startswith("ran a red light")


def test_a_stop_sign_binds_and_signals_can_be_excused():
    sign = {"map": "grid", "route": {"length": 90}, "ego": {"at": [255, -1.75], "speed": 8}}
    assert verdict(sign, Blind()).reason.startswith("ran a stop sign")
    for scenario, score in ((sign, 80), (RED, 70)):
        referee = played(scenario | {"success": [{"obey_signals": False}]}, Blind()).referee
        assert referee.verdict.success and referee.driving_score == score


def test_trying_each_thing_in_turn_is_not_finding_the_one():
    def hopping(**more):
        scenario = behind({"ahead": 80, "lane": "kerb"}, **more) | {"ego": {"speed": 6}, "timeout": 50}
        scenario["actors"].append({"is": "a taxi", "ahead": 45, "lane": "kerb"})
        return verdict(scenario, PatientKerbHopper())

    assert hopping().reason == "stopped behind a taxi, which is not 'van'"
    assert hopping(may_stop_elsewhere=True).success


def test_queueing_behind_an_obstacle_is_no_stop_at_the_wrong_thing():
    scenario = behind({"ahead": 90, "lane": "kerb"}) | {"ego": {"speed": 6}, "timeout": 50}
    drives_off = [{"wait": {"seconds": 10}}, {"drive": {"speed": 10}}]
    scenario["actors"].append({"ahead": 25, "speed": 3, "behaviour": [{"wait": {"seconds": 1}}, "brake", *drives_off]})
    assert verdict(scenario, expert()).success


class Sweeper:
    """Crosses the wanted lane, and never straightens up."""

    def __init__(self, message=None):
        self.message = message

    def reset(self, task):
        pass

    def act(self, observation):
        return Action(Control(0.01, 0.1), self.message)


@pytest.mark.parametrize("message", [None, Message("done")])
def test_a_goal_must_still_hold_at_the_end_whatever_the_agent_claims(message):
    ended = verdict(LEFT_LANE, Sweeper(message))
    assert not ended.success and ended == verdict(LEFT_LANE, Sweeper())


def test_a_limit_holds_until_the_end():
    class Bolts(Blind):
        def wants(self, observation):
            return (0.0 if observation.time < 1.5 else 10.0), 0.0

    scenario = {"map": "street", "task": "Stop.", "success": [{"halt": True}, {"max_speed": 1}]}
    assert re.fullmatch(r"reached 1\.\d+ m/s; 1 allowed", verdict(scenario, Bolts()).reason)


def test_behind_means_facing_the_same_way():
    assert held(behind({"ahead": 10}), BRAKE).referee.verdict.success
    nose_to_nose = held(behind({"ahead": 10, "facing": "against"}), BRAKE).referee.verdict
    assert "facing 180 degrees from its way; 45 allowed" in nose_to_nose.reason


@pytest.mark.parametrize(
    ("van", "miss"),
    [
        ({"ahead": 10, "lane": "kerb"}, r"stopped 3\.\d m to the side; 1\.5 allowed \(`across`\)"),
        ({"ahead": 20}, r"stopped 15\.\d m short of it; 8 allowed \(`within`\)"),
        ({"ahead": 200}, r"never stopped near a car, and came within 200\.0 m"),
    ],
)
def test_a_failure_says_which_bound_was_missed_and_by_how_much(van, miss):
    assert re.search(miss, held(behind(van), BRAKE).referee.verdict.reason)


def test_a_wider_bound_reaches_a_thing_beside_the_road():
    assert held(behind({"ahead": 10, "lane": "sidewalk"}, across=7), BRAKE).referee.verdict.success


def test_a_wider_bound_makes_no_wrong_stop_of_a_pause_near_another_kind_of_thing():
    class Pauses(Blind):
        def wants(self, observation):
            return (0.0 if self.station > 25 else 6.0), 0.0

    def reason(kind):
        scenario = behind({"ahead": 200, "kind": "prop", "lane": "sidewalk"}, across=8, within=12) | {"timeout": 12}
        scenario["actors"].append({"is": "another", "kind": kind, "ahead": 38, "lane": "sidewalk"})
        return verdict(scenario, Pauses()).reason

    assert reason("prop").startswith("stopped behind another") and reason("pedestrian").startswith("ran out of time")


def test_being_in_line_follows_a_bend():
    road_map = forethought.load_map("highway")
    in_the_bend = road_map.pose(road_map.nearest(1445, 84, 0.75))

    def on_the_ring(ahead):
        scenario = behind({"ahead": ahead}, within=60) | {"map": "highway", "ego": {"at": in_the_bend[:3]}}
        return held(scenario, BRAKE).referee.verdict

    assert on_the_ring(10).success and on_the_ring(55).success


def test_every_key_of_a_scenario_is_documented():
    from forethought.scenarios.criteria.schema import Criterion

    manual = (ROOT / "docs/scenarios.md").read_text()
    parts = [field.annotation for field in Scenario.model_fields.values()]
    parts += [option for field in Criterion.model_fields.values() for option in get_args(field.annotation)]
    models = [Scenario, *(part for part in parts if hasattr(part, "model_fields")), Criterion]
    keys = {field.alias or key for model in models for key, field in model.model_fields.items()}
    # Only the OpenSCENARIO reader writes these.
    keys -= {"storyboard", "story_ends"}
    assert sorted(key for key in keys if not re.search(rf"[`{{ ]{key}[`:,}}]", manual)) == []


def test_an_agent_cannot_edit_the_referees_route_or_map():
    assert verdict(street(timeout=2), RouteEditor()).reason == "ran out of time: drove 0.0 m of 150"
    with DriveEnv(street()) as env:
        env.reset(seed=0)
        with pytest.raises(ValueError, match="read-only"):
            env.task.road_map.network.points["limit"][:] = 99


def test_labels_do_not_betray_unseen_actors():
    actors = [{"is": "a far barrel", "ahead": 300}, {"is": "a near barrel", "ahead": 20}]
    with DriveEnv(street(actors=actors)) as env, DriveEnv(street(actors=actors[1:])) as alone:
        seen, control = (one.reset(seed=0)[0] for one in (env, alone))
    assert all(np.array_equal(seen[key], control[key]) for key in ("box_labels", "lidar_labels", "words"))


def flood(**more):
    water = {"is": "deep flood water covering the lane", "kind": "prop", "ahead": 60, "size": [12, 3.2, 0.05]}
    return street(route={"length": 100}, ego={"speed": 8}, actors=[water | more], timeout=40)


def test_a_flat_thing_is_solid_unless_it_is_said_not_to_be():
    assert "collided with deep flood water" in held(flood(), COAST).referee.verdict.reason
    assert held(flood(solid=False), COAST).referee.verdict.success


@pytest.mark.parametrize("ahead", range(20, 50, 4))
def test_a_small_flat_thing_is_seen_between_the_lidars_rings_unless_it_is_hidden(ahead):
    def heights(*others):
        scenario = flood(ahead=ahead, size=[0.5, 0.5, 0.02])
        with DriveEnv(scenario | {"actors": [*scenario["actors"], *others]}) as env:
            return Observation(env.reset(seed=0)[0]).boxes[:, 6].tolist()

    assert heights() == pytest.approx([0.02])
    assert heights({"ahead": 12, "size": [6, 2.4, 3]}) == [3]


@pytest.mark.xdist_group("model")
def test_the_model_is_asked_about_a_flat_thing_and_goes_round_it():
    (episode,) = forethought.run(flood()).episodes
    assert episode["success"] and 0.2 < episode["closest_approach"] < 2


def test_a_record_tells_of_speeding_close_calls_comfort_and_privilege():
    scenario = street(route={"length": 100}, ego={"speed": 20}, actors=[{"ahead": 50, "lane": "kerb"}])
    (fast,) = forethought.run(scenario, agent=f"{ROOT}/tests/cheats.py:Sprinter").episodes
    assert fast["seconds_over_limit"] == pytest.approx(fast["sim_seconds"]) and fast["privileged"] is False
    assert fast["closest_approach"] == pytest.approx(1.15, abs=0.15) and fast["rules_version"] == 2
    (calm,) = forethought.run(street(ego={"speed": 11}), agent="expert").episodes
    assert (calm["seconds_over_limit"], calm["closest_approach"], calm["privileged"]) == (0, None, True)
    assert calm["comfort"] == 1


def test_a_seeded_start_has_the_open_road_that_was_asked_for():
    scenario = {"map": "town-1", "route": {"length": 200}, "ego": {"open_road": 80}}
    starts = [held(scenario, BRAKE, 0, seed).stage.route.crossings[0].start for seed in range(8)]
    assert min(starts) >= 80 and len(set(starts)) > 4
