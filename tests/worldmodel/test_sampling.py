from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from support import cli, played, steps, street

import forethought
from forethought.agent.presets import physics
from forethought.agent.settings import AgentSettings
from forethought.bench.odometry import drift
from forethought.reports.painting import FOUND
from forethought.simulator.rollout import acceleration_now
from forethought.worldmodel.lanes.graph import LaneFinder
from forethought.worldmodel.sampling import DrivableProbability
from forethought.worldmodel.state import BEVState

pytestmark = pytest.mark.xdist_group("world")


@pytest.fixture(scope="module")
def drive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("drive")
    forethought.run(street(ego={"speed": 9}, route={"length": 50}), agent="physics", out=folder)
    return folder


@pytest.fixture(scope="module")
def observed(drive):
    return forethought.recall(drive, 4).observed


def test_a_hidden_stretch_of_road_is_imagined_and_samples_differ_only_there(observed):
    weights = observed.weights.copy()
    weights[85:] = 0
    half_seen = replace(observed, weights=weights)
    worlds = forethought.load_world().sample(half_seen, 6)
    roads = np.array([world.mask("road") for world in worlds])
    truth = observed.mask("road")
    known = observed.observed & ~half_seen.observed
    assert (roads & truth)[:, known].sum() / (roads | truth)[:, known].sum() > 0.7
    disputed = roads.any(0) & ~roads.all(0)
    assert disputed[~half_seen.observed].mean() > max(5 * disputed[half_seen.observed].mean(), 0.002)


def test_a_seed_fixes_a_sample_and_free_samples_vary():
    first, again, other = (forethought.load_world().sample(seed=seed)[0].mask("road") for seed in (1, 1, 2))
    assert (first == again).all() and (first != other).mean() > 0.02


def test_a_word_that_the_network_never_met_passes_through(observed):
    weights = np.pad(observed.weights, ((0, 0), (0, 0), (0, 1)))
    weights[40:50, 60:68] = np.eye(8)[-1]
    (world,) = forethought.load_world().sample(BEVState(weights, [*observed.words, "a snowdrift"], observed.pose))
    assert world.mask("a snowdrift")[40:50, 60:68].mean() > 0.9 and world.mask("a snowdrift").sum() < 100


def test_the_lane_graph_of_a_street_is_one_lane_each_way(observed):
    lanes = LaneFinder(forethought.load_lanes().field(forethought.load_world().sample(observed))).graph()
    found = sorted((np.sign(lane[-1, 0] - lane[0, 0]), np.median(lane[:, 1])) for lane in lanes)
    assert np.array(found) == pytest.approx(np.array([(-1, 3.5), (1, 0)]), abs=0.4)


@pytest.mark.parametrize("worlds", [0, 2])
def test_it_turns_twice_in_a_new_town_with_no_map(worlds):
    scenario = {"map": "town-301", "route": {"length": 190, "random_turns": 2}, "timeout": 150}
    env = played(
        scenario | {"success": [{"stay_on_road": True}]}, physics(AgentSettings(worlds=worlds)), give_map=False
    )
    assert env.referee.verdict.success and env.task.road_map is env.task.route is None
    assert len(env.task.route_points) < 15


def test_it_slows_in_proportion_to_how_much_its_worlds_disagree():
    next(steps(street(ego={"speed": 10}), agent := physics()))
    ground = np.ones((128, 128), np.float32), (0.0, 0.0, 0.0)
    calm, unsure, lost = (
        acceleration_now(
            replace(agent.last_step.scene, drivable=DrivableProbability(*ground, one)), agent.last_step.plan.ego
        )
        for one in (0.0, 0.08, 0.12)
    )
    assert calm > unsure > lost


def test_lidar_odometry_drifts_less_than_the_wheels_and_can_be_driven_by():
    pytest.importorskip("kiss_icp")
    lidar, wheels, _ = drift("town-301", 150)
    assert lidar < min(1.0, wheels / 3)
    assert played(street(route={"length": 40}), physics(AgentSettings(odometry="lidar"))).referee.verdict.success


def test_paint_marks_the_cells_that_words_find(drive):
    assert cli("paint", drive, "sidewalk", "--at", 2, "--out", "found.png").returncode == 0
    forethought.paint(drive, "a volcano", 2, out="none.png")
    found, none = (
        (np.array(Image.open(name)) == list(bytes.fromhex(FOUND[1:]))).all(-1).mean()
        for name in ("found.png", "none.png")
    )
    assert found > 0.05 and none == 0
    with pytest.raises(forethought.InputError, match="lasts from 0"):
        forethought.paint(drive, "road", 99)
