import math
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import held, played, street

from forethought import Choice, InputError, ManeuverActions, Observation
from forethought.agent.presets import physics
from forethought.core.frames import Pose, relative
from forethought.envs.drive import DriveEnv
from forethought.maps.catalog import map_files


def first(scenario, **settings):
    return Observation(DriveEnv(scenario, **settings).reset(seed=0)[0])


def seen(observation):
    return [observation.words(label) for label in observation.box_labels]


@pytest.mark.parametrize("settings", [{}, {"sensors": {"lidar": False}}, {"sensors": {"noise": 0.1, "dropout": 0.1}}])
def test_check_env_passes_with_no_warning(settings):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(
            gymnasium.make(
                "forethought/Drive-v0", scenario="second-left", render_mode="rgb_array", **settings
            ).unwrapped
        )


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_envs_match_single_ones(mode):
    envs = gymnasium.make_vec("forethought/Drive-v0", 2, mode, scenario="cut-in")
    envs.reset(seed=[3, 4])
    arrays = envs.step(np.array([[0, 1, 0]] * 2, np.float32))[0]
    envs.close()
    single = DriveEnv("cut-in")
    single.reset(seed=4)
    assert all((arrays[key][1] == value).all() for key, value in single.step([0, 1, 0])[0].items())


@pytest.mark.parametrize("action", [[math.nan, 0, 0], [0, math.inf, 0], [0, 0], "left", None])
def test_a_bad_action_is_refused_and_the_world_does_not_move(action):
    env = DriveEnv("bag")
    env.reset(seed=0)
    with pytest.raises(InputError, match="action"):
        env.step(action)
    assert env.stage.time == 0


def test_a_decision_rate_must_divide_the_physics_rate():
    with pytest.raises(InputError, match="does not divide"):
        DriveEnv("bag", decision_hz=15)
    assert held("bag", [0, 0.2, 0], 2, decision_hz=4).stage.time == 2


def test_the_rewards_add_up_to_the_driving_score():
    env = DriveEnv(street(ego={"speed": 10}))
    env.reset(seed=0)
    total = 0.0
    ended = False
    while not ended:
        _, reward, ended, _, info = env.step([0, 0.2, 0])
        total += reward
    assert total == pytest.approx(info["driving_score"]) == 100


def test_a_van_hides_a_child_and_its_words():
    child = {"is": "a child", "kind": "pedestrian", "size": [0.4, 0.4, 1.1], "ahead": 20}
    hidden = first(street(actors=[{"is": "a van", "ahead": 15, "size": [5, 2, 2.4]}, child]))
    assert seen(hidden) == ["a van"]
    assert b"child" not in hidden.arrays["words"].tobytes()
    assert seen(first(street(actors=[child]))) == ["a child"]


def test_points_lie_on_what_their_labels_say():
    observation = first(street(actors=[{"is": "une voiture garée", "ahead": 12, "lane": "kerb", "facing": 0.4}]))
    points = observation.arrays["lidar_points"]
    labels = observation.arrays["lidar_labels"]
    of = {observation.words(label): points[labels == label] for label in np.unique(labels) if label}
    x, y, _, yaw, length, width, height = observation.boxes[0].tolist()
    local = Pose(x, y, yaw).to_local(of["une voiture garée"][:, :2])
    assert (abs(local) < (length / 2 + 0.01, width / 2 + 0.01)).all() and of["une voiture garée"][
        :, 2
    ].max() < height + 0.01
    assert abs(of["road"][:, 2]).max() < 0.01 and abs(of["road"][:, 1] - 1.75).max() < 6.3
    assert abs(of["sidewalk"][:, 1] - 1.75).min() > 5.7
    assert {"road marking", "building", "grass"} <= set(of)


def test_solid_things_stop_the_car_and_others_do_not():
    def reason(solid):
        thing = {"is": "a thing", "ahead": 20, "size": [1, 1, 1], "solid": solid}
        return held(street(ego={"speed": 10}, actors=[thing]), [0, 0.2, 0]).referee.verdict.reason

    assert reason(True).startswith("collided with a thing")
    assert reason(False) == "completed the task"


def test_the_car_lags_steers_left_for_a_positive_steer_and_reverses():
    assert held(street(), [0, 1, 0], 0.1).stage.ego.speed < 0.2
    assert held(street(ego={"speed": 5}), [0.2, 0, 0], 1).stage.ego.pose.yaw > 0.1
    assert held(street(), [0, -0.5, 0], 2).stage.ego.pose.x < -1


def test_rendering_shows_the_ego():
    env = DriveEnv("bag", render_mode="rgb_array")
    env.reset(seed=0)
    image = env.render()
    assert tuple(image[len(image) // 2, image.shape[1] // 3]) == (0x1F, 0x78, 0xE0)


def test_actors_on_an_overpass_neither_hit_nor_block_the_ego_below(data):
    points = DriveEnv(street() | {"map": "Town04"}, maps=data / "maps")
    points.reset(seed=0)
    town = points.stage.road_map
    driving = town.network.points[town.lanes["kind"][town.network.points["lane"]] == 0]
    above, below = next(
        (high, match)
        for high in driving[driving["z"] > 8][::5]
        for match in town.matches(high["x"], high["y"], 0.5)
        if match["z"] < 1
    )
    start = Pose(above["x"], above["y"], below["yaw"]).moved(-25)
    actor = {"at": [float(above[axis]) for axis in ("x", "y", "yaw", "z")]}
    scenario = {
        "map": "Town04",
        "ego": {"at": [*map(float, start[:3]), 0.0], "speed": 10},
        "route": {"length": 60},
        "actors": [actor],
    }
    env = played(scenario, physics(), maps=data / "maps")
    assert env.referee.verdict.success and env.stage.time < 7


@pytest.mark.parametrize("number", range(6))
def test_other_makers_maps_can_be_driven(data, number):
    file = list(map_files(data / "maps/other").values())[number]
    assert played(
        {"map": str(file), "route": {"length": 45}, "traffic": {"vehicles": 2}}, physics()
    ).referee.verdict.success


def maneuvering(scenario, *choices):
    env = ManeuverActions(gymnasium.make("forethought/Drive-v0", scenario=scenario))
    env.reset(seed=0)
    infos = [env.step(choice)[4] for choice in choices]
    return env.unwrapped.stage, infos


def test_maneuvers_as_actions():
    highway = {"map": "highway", "route": {"length": 900}, "ego": {"speed": 15}}
    wait = [Choice.CONTINUE] * 7
    assert maneuvering(highway, Choice.CHANGE_LEFT, *wait)[0].offset == pytest.approx(3.5, abs=0.2)
    assert maneuvering(highway, Choice.STOP, *wait)[0].ego.speed == 0
    assert maneuvering(street(), Choice.CHANGE_LEFT)[1][0]["refused"]
    assert maneuvering(street(ego={"speed": 6}), Choice.PULL_OVER, *wait)[0].offset == pytest.approx(-3, abs=0.3)
    assert maneuvering(street(), Choice.REVERSE, *wait)[0].station == pytest.approx(-5, abs=0.7)
    blocked = street(ego={"speed": 6}, actors=[{"ahead": 40}])
    assert maneuvering(blocked, *wait, *wait)[0].station < 35
    assert maneuvering(blocked, Choice.CONTINUE, Choice.OVERTAKE, *wait)[0].station > 60
    green = {"map": "grid", "route": {"length": 300}, "ego": {"speed": 9}, "script": [{"lights": {"ego": "green"}}]}
    stage, _ = maneuvering(green, Choice.TURN_LEFT, *wait, Choice.CONTINUE)
    assert relative(*stage.ego.pose[:2], 70, 0, 0)[1] > 5
