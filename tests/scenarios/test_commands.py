"""The criteria that judge what people ask for: a drive that passes each, and the nearest drives that must not."""

import math
import re

import pytest
from cheats import AlwaysLeft, Blind
from support import held, played

from forethought import Control, InputError, Observation
from forethought.core.frames import wrap
from forethought.envs.drive import DriveEnv

VAN = {"name": "van", "is": "a van", "ahead": 40, "lane": "kerb"}
LEADER = {"name": "van", "ahead": 25, "speed": 8}


class Scripted(Blind):
    """Each leg is a speed, an offset and a test of whether it is over. The last leg has no test."""

    def __init__(self, *legs, turns=()):
        self.legs, self.turns = list(legs), turns

    def wants(self, observation):
        self.time = observation.time
        if len(self.legs) > 1 and self.legs[0][2](self):
            self.legs.pop(0)
        return self.legs[0][:2]


def until(station):
    return lambda driver: driver.station > station


def after(seconds):
    return lambda driver: driver.time > seconds


def stops_at(station, offset=0.0, pulls_in_at=0.0):
    return Scripted((6, 0, until(pulls_in_at)), (4, offset, until(station - 1.5)), (0, offset))


def scene(*success, actors=(), speed=6, timeout=20, road="street", **more):
    keys = {"map": road, "task": "Do it.", "ego": {"speed": speed}, "timeout": timeout}
    return keys | {"actors": list(actors), "success": list(success)} | more


def reason(scenario, agent):
    """Empty for a success."""
    verdict = played(scenario, agent, sensors={"lidar": False}).referee.verdict
    return "" if verdict.success else verdict.reason


@pytest.mark.parametrize("station", [33, 40, 47])
def test_stop_near_takes_any_side(station):
    assert reason(scene({"stop_near": {"actor": "van"}}, actors=[VAN]), stops_at(station)) == ""


def test_stop_near_says_how_far_off_the_stop_was():
    ended = reason(scene({"stop_near": {"actor": "van"}}, actors=[VAN]), stops_at(27))
    assert re.search(r"was to stop near a van, but stopped [78]\.\d m from it; 5 allowed", ended)


@pytest.mark.parametrize(
    ("driver", "expected"),
    [
        ((54, -3, 44), "^$"),
        ((54, 0), r"stop ahead of a van, but stopped 3\.0 m to the side"),
        ((30, -3), r"1\d\.\d m short of clearing its front"),
        ((64, -3, 44), r"1\d\.\d m beyond it; 10 allowed"),
    ],
)
def test_stop_ahead_of_needs_the_order_the_line_and_the_gap(driver, expected):
    goal = {"stop_ahead_of": {"actor": "van", "within": 10}}
    assert re.search(expected, reason(scene(goal, actors=[VAN]), stops_at(*driver)))


@pytest.mark.parametrize(("key", "words"), [("stop_near", "near"), ("stop_ahead_of", "ahead of")])
def test_a_stop_at_the_wrong_thing_fails_unless_it_is_allowed(key, words):
    def ended(**more):
        actors = [VAN | {"ahead": 120}, {"is": "a taxi", "ahead": 40, "lane": "kerb"}]
        return reason(scene({key: {"actor": "van", "within": 10} | more}, actors=actors), stops_at(54, -3, 44))

    assert ended() == f"stopped {words} a taxi, which is not 'van'"
    assert ended(may_stop_elsewhere=True).startswith("ran out of time")


def test_what_drives_by_is_not_a_wrong_thing_to_stop_near():
    stream = [{"flow": {"ahead": 90, "lane": 1, "gaps": [10], "speed": 5, "length": 100}}]
    scenario = scene({"stop_near": {"actor": "van"}}, actors=[VAN | {"ahead": 120}], script=stream, timeout=12)
    assert reason(scenario, stops_at(20)).startswith("ran out of time")


@pytest.mark.parametrize(
    ("goal", "driver", "expected"),
    [
        ({"stop_at": {"ahead": 40}}, (40,), "^$"),
        ({"stop_at": {"ahead": 40}}, (47,), r"ended 4[67]\.\d m along; 40 was wanted, give or take 4"),
        ({"stop_at": {"ahead": 40, "kerb": True}}, (40, -3), "^$"),
        ({"stop_at": {"ahead": 40, "kerb": True}}, (40,), r"ended 3\.30 m from the kerb; 0\.6 allowed"),
        ({"pull_over": True}, (30, -3), "^$"),
        ({"pull_over": True}, (30, -2.4), r"ended 0\.9\d m from the kerb"),
        ({"pull_over": True}, (300, -3), r"still moving, at \d\.\d m/s$"),
        ({"pull_over": True, "keep_to_own_side": False}, (40, 6.5), r"ended 9\.\d+ m from the kerb"),
    ],
)
def test_stopping_at_a_distance_or_at_the_kerb(goal, driver, expected):
    assert re.search(expected, reason(scene(goal), stops_at(*driver)))


def test_a_timed_halt_must_be_unbroken_and_then_stays_met():
    wait = scene({"halt": {"seconds": 5}}, speed=0, timeout=12)
    assert reason(wait, Scripted((0, 0, after(5.2)), (5, 0))) == ""
    twice = Scripted((0, 0, after(4)), (2, 0, after(5)), (0, 0, after(9)), (5, 0))
    assert re.search(r"stood still for 4\.\d s of 5$", reason(wait, twice))


class Backs:
    """Brakes, backs up some metres and stands."""

    def __init__(self, metres):
        self.metres = metres

    def reset(self, task):
        self.furthest = -math.inf

    def act(self, observation):
        self.furthest = max(self.furthest, observation.pose.x)
        if observation.speed > 0.1 or self.furthest - observation.pose.x >= self.metres:
            return Control(brake=1.0)
        return Control(throttle=-0.3 * (observation.speed > -1.5))


@pytest.mark.parametrize(
    ("wanted", "backed", "expected"),
    [(6, 6, "^$"), (6, 3, r"backed 3\.\d m; 4\.5 to 7\.5 needed"), (6, 9, r"backed 9\.\d m"), (1, 0, r"backed 0\.0 m")],
)
def test_reverse_counts_from_where_the_ego_came_to_rest(wanted, backed, expected):
    assert re.search(expected, reason(scene({"reverse": {"metres": wanted}}), Backs(backed)))


@pytest.mark.parametrize(
    ("legs", "expected"),
    [
        ([(8, 0)], "^$"),
        ([(8, 0, until(81)), (0, 0)], "^$"),
        ([(4, 0)], r"followed 'van' for 2\d\.\d m of 80, at most 40 m behind it; ended \d+\.\d m behind it$"),
        ([(8, 3.5)], r"for \d+\.\d m of 80.*, in another lane"),
    ],
)
def test_follow_needs_the_distance_the_nearness_and_the_lane(legs, expected):
    scenario = scene({"follow": {"actor": "van", "metres": 80}}, actors=[LEADER], speed=8, road="highway")
    assert re.search(expected, reason(scenario, Scripted(*legs)))


def test_follow_goes_round_corners_and_leaves_the_route():
    leader = LEADER | {"turns": ["left"], "speed": 5, "behaviour": [{"drive": {"speed": 5, "heeds": "nothing"}}]}
    goal = {"follow": {"actor": "van", "metres": 90}, "obey_signals": False}
    scenario = scene(goal, actors=[leader], speed=5, road="grid", timeout=25)
    assert reason(scenario, Scripted((5, 0), turns=AlwaysLeft.turns)) == ""
    assert "followed 'van' for 6" in reason(scenario, Scripted((5, 0)))


def test_hold_speed_must_be_unbroken_and_then_stays_met():
    scenario = scene({"hold_speed": {"speed": 9}}, timeout=14)
    assert reason(scenario, Scripted((9, 0, after(6.5)), (4, 0))) == ""
    broken = Scripted((9, 0, after(4)), (5, 0, after(6)), (9, 0, after(10)), (5, 0))
    assert re.search(r"held 9 m/s, give or take 1, for 3\.\d s of 5; ended at \d\.\d m/s", reason(scenario, broken))


@pytest.mark.parametrize(
    ("leader", "expected"),
    [
        ({}, "^$"),
        ({"ahead": 35}, r"held 20 m behind 'van', give or take 3, for 0\.0 s of 5; ended 3\d\.\d m behind it$"),
        ({"lane": 1}, "in another lane"),
        ({"ahead": -25}, "not behind it"),
    ],
)
def test_hold_gap_is_to_the_rear_of_what_is_in_front(leader, expected):
    goal = {"hold_gap": {"actor": "van", "metres": 20}}
    scenario = scene(goal, actors=[LEADER | leader], speed=8, road="highway", timeout=10)
    assert re.search(expected, reason(scenario, Scripted((8, 0))))


@pytest.mark.parametrize(
    ("actor", "legs", "expected"),
    [
        ({}, [(14, 3.5)], "^$"),
        ({}, [(8, 0)], r"was to overtake 'van', but did not get past; ended 2\d\.\d m from it"),
        ({}, [(14, 3.5, after(6.5)), (2, 3.5)], "did not get past"),
        ({}, [(14, 3.5, after(4.8)), (8, 3.5)], "drew level and did not get 2 m clear"),
        ({"ahead": -25}, [(14, 3.5)], "was never behind it"),
    ],
)
def test_overtake_begins_behind_and_ends_clear_ahead(actor, legs, expected):
    scenario = scene({"overtake": "van"}, actors=[LEADER | actor], speed=8, road="highway", timeout=14)
    assert re.search(expected, reason(scenario, Scripted(*legs)))


def test_an_overtake_is_over_only_back_on_the_egos_own_side():
    scenario = scene({"overtake": "van", "keep_to_own_side": False}, actors=[VAN | {"lane": 0}])
    assert reason(scenario, Scripted((6, 3.5, until(46)), (6, 0))) == ""
    assert reason(scenario, Scripted((6, 3.5))).endswith("was still on the wrong side")


class TurnsRound(Blind):
    """Swings left from a station on, and then follows the road back."""

    speed = 5.0

    def __init__(self, station, steer=0.75, angle=150):
        self.turn_at, self.steer, self.angle, self.turned = station, steer, math.radians(angle), False

    def act(self, observation):
        if self.turned or not self.route or self.station < self.turn_at:
            return super().act(observation)
        if abs(wrap(observation.pose.yaw)) > self.angle:
            self.turned, self.route, self.station = True, None, 0.0
        return Control(self.steer, 0.3 * (observation.speed < 2.5), 0.3 * (observation.speed > 3))


@pytest.mark.parametrize("station", [20, 58, 60, 62, 66])
@pytest.mark.parametrize("strict", [{}, {"keep_to_own_side": True, "stay_on_road": True}])
def test_a_u_turn_counts_before_at_the_edge_of_or_in_a_junction(station, strict):
    scenario = scene({"turns": ["back"], "obey_signals": False} | strict, road="grid", timeout=30)
    assert reason(scenario, TurnsRound(station)) == ""


def test_a_u_turn_may_brush_the_kerb_only_where_one_is_due_and_may_not_take_to_the_sidewalk():
    assert reason(scene({"turns": ["back"]}), TurnsRound(20, steer=0.68)) == ""
    assert re.search(r"left the road .*; 0\.5 allowed", reason(scene({"halt": True}), TurnsRound(20, steer=0.68)))
    assert re.search(r"left the road .*; 1\.5 allowed", reason(scene({"turns": ["back"]}), TurnsRound(20, steer=0.5)))


@pytest.mark.parametrize("station", [20, 62])
def test_a_three_point_turn_is_a_u_turn(station):
    class ThreePoints(TurnsRound):
        def act(self, observation):
            if not self.turned and math.radians(70) < observation.pose.yaw < math.radians(120):
                return Control(-0.7, -0.3 * (observation.speed > -1.5), float(observation.speed > 0.1))
            return super().act(observation)

    scenario = scene({"turns": ["back"], "obey_signals": False}, road="grid", timeout=30)
    assert reason(scenario, ThreePoints(station, steer=0.6)) == ""


def test_a_long_bend_is_no_u_turn():
    class Laps(Blind):
        speed = 20.0

        def act(self, observation):
            if self.station > 500:
                self.route, self.station = None, 0.0
            return super().act(observation)

    env = played(scene({"turns": ["back"]}, road="highway", ego={"at": [1150, -5.25]}, timeout=70), Laps())
    assert math.cos(env.stage.ego.pose.yaw) < -0.99
    assert re.search(r"turned \d degrees; 160 needed", env.referee.verdict.reason)


def test_a_u_turn_that_is_due_excuses_nothing_else():
    assert "on the wrong side with nothing to pass" in reason(scene({"turns": ["back"]}), Scripted((6, 3.5)))
    assert reason(scene({"turns": ["back"]}, timeout=3), Blind()).endswith("turned 0 degrees; 160 needed")


def test_a_u_turn_takes_its_place_among_the_turns():
    def turns(*wanted):
        return scene({"turns": list(wanted), "obey_signals": False}, road="grid", timeout=40)

    assert reason(turns("back"), TurnsRound(110)) == "went straight at junction 1; back was wanted"
    assert reason(turns("back"), Scripted((5, 0), turns=AlwaysLeft.turns)) == "went left at junction 1; back was wanted"
    assert reason(turns("straight", "back", "straight"), TurnsRound(105)) == ""
    assert reason(turns("straight", "back"), TurnsRound(66)) == "went back at junction 1; straight was wanted"


def test_turning_away_from_a_thing_is_not_overtaking_it():
    assert "did not get past" in reason(scene({"overtake": "van"}, actors=[VAN], timeout=12), TurnsRound(20, steer=0.9))


def test_the_goals_work_in_order_and_off_the_route():
    class ParksAfterwards(TurnsRound):
        def wants(self, observation):
            return (0.0 if self.turned and self.station > 50 else 5.0), -3.0 * self.turned

    steps = [{"turns": ["back"]}, {"hold_speed": {"speed": 5, "seconds": 3}}, {"pull_over": True}]
    assert reason(scene({"in_order": steps}, timeout=40), ParksAfterwards(50)) == ""
    assert "goal 2 of 3: held 5 m/s" in reason(scene({"in_order": steps[::-1]}), stops_at(30, -3))


def test_avoid_holds_for_what_is_not_solid():
    puddle = {"name": "puddle", "size": [2, 1, 0.01], "solid": False, "ahead": 25, "offset": 0.8}
    scenario = scene({"reach": {"ahead": 40}, "avoid": "puddle"}, actors=[puddle])
    assert reason(scenario, Scripted((6, -1))) == ""
    assert reason(scenario, Scripted((6, 0))) == "touched 'puddle', which it was to avoid"


def test_keep_away_is_between_outlines():
    scenario = scene({"reach": {"ahead": 55}, "keep_away": {"actor": "van", "metres": 1.5}}, actors=[VAN])
    assert reason(scenario, Scripted((6, 0.6))) == ""
    assert re.match(r"came within 1\.\d\d m of 'van'; at least 1\.5 needed", reason(scenario, Scripted((6, 0))))


def test_become_changes_the_words_that_the_agent_sees_and_not_before():
    bus = VAN | {"is": "a bus", "ahead": 15, "behaviour": [{"wait": {"seconds": 1}}, {"become": "a bus, doors open"}]}
    seen = []
    with DriveEnv(scene({"halt": {"seconds": 9}}, actors=[bus], speed=0)) as env:
        env.reset(seed=0)
        while env.stage.time < 2:
            observation = Observation(env.step([0, 0, 1])[0])
            seen.append((observation.words(observation.box_labels[0]), env.observation_builder.words[-1]))
    assert seen[0] == ("a bus", "a bus") and seen[-1] == ("a bus, doors open", "a bus, doors open")


@pytest.mark.parametrize(
    "criterion",
    [
        {"stop_near": {"actor": "vam"}},
        {"stop_ahead_of": {"actor": "vam"}},
        {"follow": {"actor": "vam"}},
        {"overtake": "vam"},
        {"hold_gap": {"actor": "vam", "metres": 9}},
        {"avoid": "vam"},
        {"keep_away": {"actor": "vam", "metres": 9}},
        {"in_order": [{"halt": True}, {"overtake": "vam"}]},
    ],
)
def test_a_named_actor_must_exist(criterion):
    with pytest.raises(InputError, match="no actor is named 'vam': did you mean 'van'"):
        held(scene({"halt": True}, criterion, actors=[VAN]), [0, 0, 1], seconds=0)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"route": {"length": 50, "turns": ["back"]}}, r"route\.turns\[0\]: should be 'left', 'straight' or 'right'"),
        ({"actors": [VAN | {"turns": ["back"]}]}, r"actors\[0\]\.turns\[0\]: should be"),
        ({"actors": [VAN | {"behaviour": ["become"]}]}, "become: words: is missing"),
        ({"script": [{"become": "a bus"}]}, "Become belongs in an actor's `behaviour`"),
        ({"success": [{"halt": {"seconds": 0}}]}, r"halt\.seconds: should be greater than 0"),
        ({"success": [{"in_order": [{"halt": True, "avoid": "van"}]}]}, "`in_order` lists plain goals"),
        ({"success": [{"in_order": [{"halt": True}, {"stop_at": {"ahead": 900}}]}]}, "`stop_at` asks for 900 m"),
    ],
)
def test_mistakes_are_refused_before_the_drive(keys, cause):
    with pytest.raises(InputError, match=cause):
        held(scene({"halt": True}) | keys, [0, 0, 1], seconds=0)
