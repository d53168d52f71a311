import numpy as np
import pytest
from scipy.signal import savgol_filter
from support import held, kinds, played, street

from forethought import Action, Control, Message
from forethought.agent.baselines import Cruise, Idle
from forethought.agent.presets import expert
from forethought.scenarios.criteria.comfort import savitzky_golay
from forethought.scenarios.scoring import RULES

COAST = [0, 0.05, 0]
BRAKE = [0, 0, 1]


def grid(length, **more):
    return {"map": "grid", "route": {"length": length}, "ego": {"speed": 10}, **more}


@pytest.mark.parametrize(
    ("criterion", "quiet", "fires"),
    [
        ({"min_speed": 5}, COAST, BRAKE),
        ({"max_speed": 12}, COAST, [0, 1, 0]),
        ({"keep_lane": True}, COAST, [0.02, 0.05, 0]),
    ],
)
def test_a_constraint_fails_the_episode_only_when_it_is_broken(criterion, quiet, fires):
    scenario = street(ego={"speed": 10}, success=[criterion, {"reach": {"ahead": 60}}], timeout=10)
    assert held(scenario, quiet).referee.verdict.success
    assert held(scenario, fires).referee.verdict[::2] == (False, False)


def test_only_braking_fails():
    verdict = played(street(timeout=3), Idle()).referee.verdict
    assert verdict.timed_out and not verdict.success


@pytest.mark.parametrize(
    ("ahead", "lane", "success"), [(10, 0, True), (20, 0, False), (10, "kerb", False), (-10, 0, False)]
)
def test_stop_behind_needs_the_gap_the_side_and_the_order(ahead, lane, success):
    goal = [{"stop_behind": {"actor": "van", "within": 8}}]
    scenario = street(actors=[{"name": "van", "ahead": ahead, "lane": lane}], success=goal, timeout=3)
    assert held(scenario, BRAKE).referee.verdict.success == success


def test_turns_fail_at_the_first_wrong_junction():
    def verdict(turns):
        return played(
            {"map": "grid", "task": "Go.", "success": [{"turns": turns, "obey_signals": False}]}, Cruise()
        ).referee.verdict

    assert verdict(["straight", "straight"]).success
    assert verdict(["straight", "left"]).reason == "went straight at junction 2; left was wanted"


def test_a_task_in_words_runs_on_while_its_goal_holds_whether_or_not_the_agent_says_done():
    class Claims(Idle):
        def act(self, observation):
            return Action(Control(brake=1), Message("done") if observation.time >= 2 else None)

    scenario = {"map": "street", "task": "Stop.", "success": [{"halt": True}]}
    assert played(scenario, Idle()).stage.time == pytest.approx(4, abs=0.1)
    assert played(scenario, Claims()).stage.time == pytest.approx(4, abs=0.1)


@pytest.mark.parametrize(("colour", "expected"), [("red", ["red_light"]), ("yellow", []), ("green", [])])
def test_only_a_red_light_is_an_infraction(colour, expected):
    scenario = grid(100, script=[{"lights": {"ego": colour}}])
    task = played(scenario, Cruise())
    route = played(scenario | {"rules": "bench2drive"}, Cruise())
    assert kinds(task) == kinds(route) == expected and task.referee.verdict.success == (not expected)
    assert route.referee.driving_score == (70 if expected else 100)


def test_a_stop_sign_needs_a_halt():
    scenario = grid(90) | {"ego": {"at": [255, -1.75], "speed": 8}}
    assert kinds(played(scenario, Cruise())) == ["stop_infraction"]
    assert kinds(played(scenario, expert())) == []


@pytest.mark.parametrize(("kind", "key"), [("pedestrian", "pedestrian"), ("bicycle", "vehicle"), ("prop", "layout")])
def test_on_a_leaderboard_a_crash_counts_once_by_class_and_the_route_goes_on(kind, key):
    thing = {"kind": kind, "ahead": 20, "behaviour": [{"wait": {"seconds": 8}}, "vanish"]}
    env = played(street(rules="leaderboard2", ego={"speed": 10}, actors=[thing]), Cruise())
    assert kinds(env) == [f"collisions_{key}"] and env.referee.completion == 1 and not env.referee.verdict.success


@pytest.mark.parametrize(("rules", "expected"), [("leaderboard1", ["collisions_vehicle"]), ("leaderboard2", [])])
def test_being_hit_at_rest_counts_only_in_the_first_edition(rules, expected):
    rammer = {"ahead": -15, "speed": 10, "behaviour": [{"drive": {"speed": 10, "heeds": "nothing"}}]}
    assert kinds(held(street(rules=rules, actors=[rammer]), BRAKE, 4)) == expected


@pytest.mark.parametrize(
    ("y", "script", "off"),
    [(-1.75, [], False), (-4.75, [], False), (-7.2, [], True), (1.75, [], True), (1.75, ["allow_wrong_way"], False)],
)
def test_outside_lanes_is_the_sidewalk_or_the_wrong_side(y, script, off):
    scenario = street(rules="leaderboard2", ego={"at": [0, y, 0], "speed": 10}, script=script)
    assert kinds(held(scenario, COAST, 2)) == ["outside_route_lanes"] * off


@pytest.mark.parametrize(
    ("rules", "control", "status", "seconds"),
    [
        ("bench2drive", BRAKE, "Failed - Agent got blocked", 60),
        ("leaderboard1", BRAKE, "Failed - Agent timed out", 125),
        ("leaderboard2", [0, 0.4, 0], "Perfect", None),
        ("bench2drive", [0, 0.4, 0], "Completed", None),
    ],
)
def test_how_a_route_ends(rules, control, status, seconds):
    env = held(street(rules=rules), control, sensors={"lidar": False})
    assert env.referee.details()["route"]["status"] == status
    assert seconds is None or env.stage.time == pytest.approx(seconds, abs=0.2)


def test_missing_a_turn_is_a_deviation():
    scenario = grid(0, rules="leaderboard2", script=[{"lights": {"ego": "green"}}]) | {
        "route": {"length": 200, "turns": ["left"]}
    }
    assert kinds(held(scenario, COAST)) == ["route_dev"]


def test_a_timed_act_pauses_the_blocked_test_and_costs_when_it_runs_out():
    acts = [{"timeout": 70, "actors": [{"name": "block", "ahead": 30}]}]
    env = held(street(rules="bench2drive", acts=acts), BRAKE, sensors={"lidar": False})
    assert kinds(env) == ["scenario_timeouts", "vehicle_blocked"] and "block" not in env.stage.slots
    assert env.stage.time == pytest.approx(130, abs=0.3)


def test_bench2drive_stops_after_200_seconds():
    env = held(street(rules="bench2drive", acts=[{"timeout": 240}]), BRAKE, sensors={"lidar": False})
    assert (env.referee.details()["route"]["status"], kinds(env)) == ("Failed - TickRuntime", [])


@pytest.mark.parametrize(("speed", "slow"), [(3, True), (27, False)])
def test_minimum_speed_compares_with_the_traffic(speed, slow):
    scenario = {
        "map": "highway",
        "route": {"length": 40},
        "rules": "leaderboard2",
        "ego": {"speed": speed},
        "traffic": {"vehicles": 8},
    }
    assert (held(scenario, [0, 0.04, 0]).referee.driving_score < 90) == slow


@pytest.mark.parametrize(("agent", "expected"), [(Cruise, ["yield_emergency_vehicle_infractions"]), (expert, [])])
def test_an_emergency_vehicle_must_be_let_by(agent, expected):
    hazard = {"type": "YieldToEmergencyVehicle", "ahead": 10, "distance": 80}
    scenario = {
        "map": "highway",
        "route": {"length": 450},
        "rules": "leaderboard2",
        "ego": {"speed": 20},
        "hazards": [hazard],
    }
    assert kinds(played(scenario, agent())) == expected


def test_a_gentle_ride_is_comfortable_and_a_weaving_one_is_not():
    def comfort(control):
        return held(street(rules="bench2drive", ego={"speed": 8}), control, 4).referee.details()["route"]["comfort"]

    assert comfort(COAST) == 1 and comfort([0.02, 0.05, 0]) == 0


@pytest.mark.parametrize("derivative", [0, 1])
def test_the_comfort_filter_is_scipys(derivative):
    signal = np.random.default_rng(0).normal(size=20)
    assert savitzky_golay(20, derivative) @ signal == pytest.approx(savgol_filter(signal, 7, 2, derivative))


def test_penalties_match_the_worked_examples():
    events = [("collisions_vehicle", 0), ("collisions_vehicle", 0), ("red_light", 0)]
    assert 80 * RULES["leaderboard2"].penalty(events) == pytest.approx(20.16)
    assert 80 * RULES["leaderboard2.1"].penalty(events) == pytest.approx(28.571429)
    slow_and_off = [("min_speed_infractions", 50), ("outside_route_lanes", 10)]
    penalties = [RULES[name].penalty(slow_and_off) for name in ("leaderboard2", "leaderboard2.1", "bench2drive")]
    assert penalties == pytest.approx([0.85 * 0.9, 0.9 / 1.2, 0.9])
