import json
import math
from collections import Counter
from dataclasses import replace

import pytest

from forethought.bench import lampilot
from forethought.bench.lampilot_cases import Case, Flaw, choose_cases, flaw_of
from forethought.bench.lampilot_data import CommandFile, read_command_files
from forethought.bench.lampilot_roads import ARM_END, SIGNED_SPEED, highway_pose
from forethought.bench.lampilot_traffic import HIGHWAY_SPEED, Car, Start, start_of
from forethought.control.pilot import Pilot
from forethought.core.errors import InputError
from forethought.core.maneuver import Turn
from forethought.core.observation import Observation
from forethought.core.task import Message
from forethought.core.vehicle import drag
from forethought.envs.drive import DriveEnv
from forethought.maps.routing import route_ahead

RAMP = {
    "type": "ramp-merge-v0",
    "stage_length": [500, 80, 80, 2000],
    "ego_vehicle": {"speed": 25, "start_lane_index": ["c", "d", 1], "start_position": [105, 0]},
}
EMERGENCY = {"type": "dt-highway-v0", "num_lanes": 3}
JUNCTION = {"type": "dt-intersection-v0", "num_vehicles_right": 0, "num_vehicles_left": 0}
SPEED = {"type": "ACCEvalbySpeed"}
GAP = {"type": "ACCEvalbyDistance"}
OVERTAKE = {"type": "OvertakeEval", "direction": "left"}


def document(target, env=RAMP, samples=1):
    listed = [{"env": env, "eval": target, "seed": seed} for seed in range(samples)]
    return {"commands": ["One wording.", "Another wording."], "samples": listed}


def file_of(target, env=RAMP, samples=1):
    return CommandFile.model_validate(document(target, env, samples))


def start(speed=25.0, cars=()):
    """The ego is in lane 1. Each car is its metres ahead, its lane and its speed."""
    others = [Car(highway_pose(840 + ahead, lane), its, its) for ahead, lane, its in cars]
    return Start(Car(highway_pose(840, 1), speed, speed), others)


def begin(file, scene=None):
    env = DriveEnv(Case.of("made", file, 0, 0, scene or start_of(file.samples[0])), sensors={"lidar": False})
    return env, Observation(env.reset(seed=0)[0])


def driven(target, scene, speed, lane=1, env=RAMP):
    """Steers for a lane at a speed. Either may be a function of the stage."""
    world, _ = begin(file_of(target, env), scene)
    stage = world.stage
    while not world.referee.verdict:
        wanted_speed, wanted_lane = (one(stage) if callable(one) else one for one in (speed, lane))
        ego = stage.ego
        heading = min(max((highway_pose(0, wanted_lane).y - ego.pose.y) / (1.5 * max(ego.speed, 5)), -0.1), 0.1)
        pedal = wanted_speed - ego.speed + drag(ego.speed) / 2
        world.step((8 * (heading - ego.pose.yaw) / max(ego.speed, 5), max(pedal, 0), min(max(-pedal, 0), 0.5)))
    return world


def outcome(env):
    return env.referee.verdict.reason.partition(":")[0]


def keeping(gap):
    def speed(stage):
        return 20 + min(max(0.4 * (stage.cast.pose(1).x - stage.ego.pose.x - gap), -4), 4)

    return speed


@pytest.mark.parametrize(("target", "speed"), [({"speed": 12}, 12), ({"rel_speed": -4}, 21), ({"rel_speed": 7}, 32)])
def test_a_speed_must_be_held_for_over_five_seconds_and_then_ends_the_episode(target, speed):
    env = driven(SPEED | target, start(), speed)
    assert env.referee.verdict.success
    assert env.stage.time - env.referee.met_at == pytest.approx(5.1)
    assert not driven(SPEED | target, start(), speed + 1.5).referee.verdict.success


def test_a_broken_hold_starts_again_until_time_runs_out():
    env = driven(SPEED | {"speed": 20}, start(20), lambda stage: 20 if stage.time % 6 < 4 else 16)
    assert (outcome(env), env.stage.time, env.referee.verdict.timed_out) == ("ran out of time", 60, True)


@pytest.mark.parametrize("change", [3, 5, 7])
def test_speeding_up_to_the_signed_limit_passes_no_target_on_the_way(change):
    env = driven(SPEED | {"rel_speed": change}, start(HIGHWAY_SPEED), SIGNED_SPEED)
    assert outcome(env) == "ran out of road"
    assert env.stage.ego.speed > HIGHWAY_SPEED + 8


@pytest.mark.parametrize(("ahead", "lane", "passes"), [(90, 1, True), (110, 1, False), (90, 0, False)])
def test_only_a_slower_leader_within_100_m_sets_the_speed(ahead, lane, passes):
    assert driven(SPEED | {"speed": 30}, start(20, [(ahead, lane, 20)]), 20).referee.verdict.success == passes


@pytest.mark.parametrize(
    ("target", "kept", "passes"),
    [({"distance": 20}, 25, True), ({"distance": 20}, 27, False), ({"rel_distance": 30}, 57, True)],
)
def test_a_gap_is_between_centres_and_may_be_30_percent_off(target, kept, passes):
    assert driven(GAP | target, start(20, [(50, 1, 20)]), keeping(kept)).referee.verdict.success == passes


def test_the_leader_is_chosen_again_in_another_lane():
    assert driven(GAP | {"distance": 70}, start(20, [(30, 1, 20), (70, 0, 20)]), 20, lane=0).referee.verdict.success
    assert outcome(driven(GAP | {"distance": 70}, start(20, [(30, 1, 20)]), 20, lane=0)) == "lost every leader"


def test_a_lane_change_ends_once_the_centre_is_over_the_line():
    target = {"type": "LaneChangeEval", "direction": "left"}
    env = driven(target, start(), 25, lane=0)
    assert env.referee.verdict.success
    assert -4 < env.stage.ego.pose.y < -3.5
    assert outcome(driven(target, start(), 25)) == "ran out of road"


def test_a_lane_change_does_not_count_while_the_car_is_askew():
    env = driven({"type": "LaneChangeEval", "direction": "left"}, start(3), 3, lane=-1)
    assert env.referee.verdict.reason == "collision: left the road"


def test_overtaking_needs_ten_metres_and_no_return():
    env = driven(OVERTAKE, start(25, [(40, 1, 20)]), 27, lane=0)
    assert env.referee.verdict.success
    assert 10 < env.stage.ego.pose.x - env.stage.cast.pose(1).x < 11
    assert not driven(OVERTAKE, start(20, [(40, 1, 20)]), 20, lane=0).referee.verdict.success


@pytest.mark.parametrize(("lane", "cars"), [(1, [(40, 1, 20)]), (2, [(400, 1, 20)])])
def test_a_crash_and_leaving_the_road_are_both_collisions(lane, cars):
    env = driven(OVERTAKE, start(25, cars), 30, lane)
    assert outcome(env) == "collision"
    assert [one.kind.startswith("collisions") for one in env.referee.infractions] == [True]


@pytest.mark.parametrize(
    ("lane", "speed", "expected"), [(2, 0, "completed the task"), (1, 0, "ran out of time"), (2, 25, "collision")]
)
def test_pulling_over_is_stopping_in_the_emergency_lane_before_the_road_ends(lane, speed, expected):
    env = driven({"type": "PullOverEval"}, start(), lambda stage: 25 if stage.time < 5 else speed, lane, EMERGENCY)
    assert outcome(env) == expected


@pytest.mark.parametrize(("exit_lane", "named"), [("o1", Turn.LEFT), ("o2", Turn.STRAIGHT), ("o3", Turn.RIGHT)])
@pytest.mark.parametrize("taken", [Turn.LEFT, Turn.STRAIGHT, Turn.RIGHT])
def test_only_the_named_exit_passes_and_the_stop_sign_is_not_checked(exit_lane, named, taken):
    env, observation = begin(file_of({"type": "IntersectionEval", "direction": ["", exit_lane, 0]}, JUNCTION))
    route = route_ahead(env.stage.road_map, env.stage.route.place(0), 190, (taken,))
    pilot = Pilot(replace(env.task, route=route), reflex=False)
    while not env.referee.verdict:
        ego = pilot.locate(observation)
        observation = Observation(env.step(pilot.control(ego, ego.free_acceleration()))[0])
    assert outcome(env) == ("completed the task" if taken == named else "ran out of road")


def test_a_refusal_fails_at_once():
    env, _ = begin(file_of(OVERTAKE), start(25, [(40, 1, 25)]))
    env.tell(Message("refusal", "No."))
    env.step((0, 0, 0))
    assert outcome(env) == "refused the task"


def test_traffic_keeps_its_own_speed_under_the_higher_limit():
    env = driven(SPEED | {"speed": 12}, start(25, [(200, 0, HIGHWAY_SPEED), (150, 1, 21)]), 12)
    assert env.stage.cast.actors["speed"][1:3] == pytest.approx([HIGHWAY_SPEED, 21])


@pytest.mark.parametrize(("ahead", "moves_over"), [(60, False), (-150, True)])
def test_a_car_that_is_held_up_changes_lane_but_never_directly_ahead_of_the_ego(ahead, moves_over):
    scene = start(20, [(ahead, 0, 26), (ahead + 35, 0, 20)])
    env = driven(SPEED | {"speed": 20}, scene, 20)
    assert (env.stage.cast.pose(1).y < -4) == moves_over


def test_cross_traffic_turns_round_and_returns():
    busy = JUNCTION | {"num_vehicles_right": 3, "num_vehicles_left": 2}
    env, _ = begin(file_of({"type": "IntersectionEval", "direction": ["", "o2", 0]}, busy))
    # The two that would start in the junction are too close, so one is left out.
    cars = env.stage.cast.actors[1:5]
    headings = [set() for _ in cars]
    while env.stage.time < 60:
        env.step((0, 0, 1))
        for seen, car in zip(headings, cars, strict=True):
            seen.add(round(math.cos(car["yaw"])))
        assert (abs(cars["x"]) < ARM_END).all()
        assert (cars["speed"] > 3).all()
    assert headings == [{-1, 1}] * 4


@pytest.mark.parametrize(
    ("name", "target", "cars", "flaw"),
    [
        ("dec_", SPEED | {"speed": 12}, [], Flaw.NONE),
        ("inc_", SPEED | {"speed": 12}, [], Flaw.REVERSED),
        ("inc_", SPEED | {"speed": 30}, [(40, 1, 25)], Flaw.SATISFIED),
        ("dec_", GAP | {"rel_distance": -13}, [(60, 1, 25)], Flaw.SATISFIED),
        ("dec_", GAP | {"rel_distance": -13}, [(15, 1, 25)], Flaw.IMPOSSIBLE),
        ("dec_", GAP | {"rel_distance": -13}, [(30, 1, 25)], Flaw.NONE),
        ("left_", OVERTAKE, [(30, 0, 25)], Flaw.IMPOSSIBLE),
        ("dec_", SPEED | {"speed": 12}, [(-3, 1, 25)], Flaw.IMPOSSIBLE),
    ],
)
def test_flaws_are_found_at_the_start(name, target, cars, flaw):
    assert flaw_of(name, file_of(target).samples[0], start(25, cars)) == flaw


def test_every_wording_gets_three_different_samples_and_flawed_ones_only_fill_up(data):
    files = read_command_files()
    cases = choose_cases(files, None, None, 3)
    assert len({case.name for case in cases}) == 960
    assert set(Counter((case.file, case.wording) for case in cases).values()) == {3}
    for name, file in files.items():
        sound = sum(flaw_of(name, sample, start_of(sample)) == Flaw.NONE for sample in file.samples)
        used = {case.sample_name: case.flaw for case in cases if case.file == name}
        assert sum(not flaw for flaw in used.values()) == min(sound, 30)
        assert sum(map(bool, used.values())) == max(3 - sound, 0)
        assert Flaw.IMPOSSIBLE not in used.values()


@pytest.fixture
def made_data(tmp_path, monkeypatch):
    folder = tmp_path / "commands" / "lampilot"
    folder.mkdir(parents=True)
    for name, exit_lane in (("straight", "o2"), ("left", "o1")):
        target = {"type": "IntersectionEval", "direction": ["", exit_lane, 0]}
        (folder / f"{name}.json").write_text(json.dumps(document(target, JUNCTION, samples=2)))
    (folder / "dec_speed.json").write_text(json.dumps(document(SPEED | {"speed": 10})))
    monkeypatch.setenv("FORETHOUGHT_DATA", str(tmp_path))
    return folder


def test_a_subset_is_measured_beside_a_control(made_data):
    figures = lampilot.measure(agent="cruise", control="idle", families=["intersection"], samples=1, workers=1)
    assert (figures["lampilot_completion"], figures["lampilot_collisions"], figures["lampilot_episodes"]) == (0.5, 0, 4)
    assert figures["lampilot_by_family"] == {"intersection": 0.5}
    assert figures["lampilot_failures"] == dict.fromkeys(
        ["left_s0_c0", "left_s1_c1"], "ran out of road: not on the exit lane"
    )
    assert figures["lampilot_control"]["completion"] == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"families": ["sped"]}, "unknown family 'sped'"),
        ({"families": ["gap"]}, "no file is of the families"),
        ({"samples": 0}, "at least 1"),
        ({"samples": 3}, "only 1 of dec_speed"),
    ],
)
def test_a_subset_that_cannot_be_had_is_refused(made_data, options, message):
    with pytest.raises(InputError, match=message):
        lampilot.measure(**options)


def test_missing_and_broken_data_are_named(made_data, monkeypatch):
    (made_data / "left.json").write_text('{"commands": ["Go."], "samples": [{"seed": 1}]}')
    with pytest.raises(InputError, match=r"left\.json.*env"):
        lampilot.measure()
    monkeypatch.delenv("FORETHOUGHT_DATA")
    with pytest.raises(InputError, match="set FORETHOUGHT_DATA"):
        lampilot.measure()
