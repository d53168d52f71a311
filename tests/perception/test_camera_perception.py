import numpy as np
import pytest
from support import SHORT, steps, street

import forethought
from forethought import InputError, Observation
from forethought.agent.presets import physics
from forethought.core.optics import Optics
from forethought.envs.drive import DriveEnv
from forethought.envs.taxonomy import CLASSES
from forethought.perception.camera.clusters import RAISED, heights_above_ground
from forethought.perception.camera.pipeline import unhidden

pytestmark = pytest.mark.xdist_group("camera")
PARKED = [
    {"is": "a plastic bag", "ahead": 14, "offset": 1.8, "size": [0.5, 0.5, 0.4], "solid": False},
    {"is": "a red lorry", "ahead": 22, "lane": "kerb", "size": [7.0, 2.3, 3.0]},
    {"is": "a blue saloon", "ahead": 24, "lane": 1},
]


def test_a_point_that_the_camera_cannot_see_is_not_painted():
    wall = np.array([(10.0, y, z) for y in np.arange(-1, 1, 0.05) for z in np.arange(0.2, 2, 0.13)])
    others = np.array([(30.0, 0.0, 1.0), (30.0, 8.0, 1.0), (8.0, 0.0, 1.0), (-30.0, 0.0, 1.0)])
    seen, places = unhidden(Optics.on_roof(512, 160, 90, 1.5), np.vstack([others, wall]), wall)
    assert seen[:3].tolist() == [1, 2, 4] and places[0, 0] == pytest.approx(256 - 256 * 8 / 29)


def test_a_hill_is_ground_and_what_stands_on_it_is_not():
    ground = np.array([(x, y, max(x - 15, 0) * 0.12) for x in np.geomspace(5, 60, 20) for y in np.arange(-3, 3, 0.1)])
    post = np.array([(30.0, 0.5, 1.8 + z) for z in (0.4, 0.8, 1.2)])
    heights = heights_above_ground(np.vstack([ground, post]).astype(np.float32))
    assert heights[:-3].max() < RAISED and heights[-3:] == pytest.approx([0.4, 0.8, 1.2], abs=0.2)


def test_embeddings_are_unit_vectors_and_masks_overlap_across_levels():
    arrays = DriveEnv(street(actors=PARKED), sensors={"camera": True}).reset(seed=3)[0]
    vision = forethought.load_vision()
    rgb = arrays["camera_rgb"]
    embeddings = vision.embed(rgb[:41, :63])
    assert embeddings.shape == (41, 63, 384) and np.linalg.norm(embeddings, axis=-1) == pytest.approx(1, abs=1e-4)
    for query, word in (("truck", "truck"), ("vehicle", "vehicle"), ("trucks", "truck")):
        found = vision.mask(rgb, query)
        true = np.array([word in one for one in CLASSES])[arrays["camera_labels"]]
        assert (found & true).sum() / (found | true).sum() > 0.6, query
    assert vision.mask(rgb, "road user")[vision.mask(rgb, "truck")].mean() > 0.8
    assert not vision.mask(rgb, "philosophy").any()
    with pytest.raises(InputError, match="uint8"):
        vision.mask(rgb / 255, "road")


def test_actors_are_found_named_and_placed_from_pixels_and_points():
    env = DriveEnv(street(actors=PARKED), perception="camera")
    arrays = env.reset(seed=3)[0]
    perception = forethought.Perception(env.task.ego_size)
    for _ in range(5):
        seen = perception.see(Observation(arrays))
        arrays = env.step([0, 0, 1])[0]
    named = {seen.words(label): box for label, box in zip(seen.box_labels, seen.boxes, strict=True)}
    for words, actor in zip(("a plastic bag", "a red truck", "a blue car"), env.stage.cast.actors[1:4], strict=True):
        assert seen.pose.to_world(named[words][:2]) == pytest.approx((actor["x"], actor["y"]), abs=1.0)
    assert (seen.arrays["lidar_labels"] == 1).sum() > 500 and not perception.tracks["speed"].any()


def test_what_comes_from_behind_the_camera_is_tracked_unnamed():
    agent = physics()
    scenario = {
        "map": "highway",
        "route": {"length": 60},
        "ego": {"speed": 15},
        "actors": [{"ahead": -25, "lane": 1, "speed": 20}],
    }
    env = next(env for env in steps(scenario, agent, perception="camera") if env.stage.time > 1.2)
    believed = agent.diagnostics()
    (track,) = believed.tracks[believed.tracks["speed"] > 3]
    assert track["speed"] == pytest.approx(env.stage.cast.actors["speed"][1], abs=0.5)
    assert believed.observation.words(track["label"]) == "an obstacle"


def test_the_default_agent_finds_the_van_by_its_looks_and_the_replay_shows_the_masks(page):
    scenario = {
        "map": "street",
        "task": "Pull over behind the white van.",
        "ego": {"speed": 8},
        "actors": [
            {"is": "a blue van", "ahead": 15, "lane": "kerb", "size": [5.2, 2.0, 2.2]},
            {"name": "van", "is": "a white van", "ahead": 60, "lane": "kerb", "size": [5.2, 2.0, 2.2]},
        ],
        "success": [{"stop_behind": {"actor": "van", "within": 8}}],
    }
    results = forethought.run(scenario, perception="camera", out="out")
    assert results.episodes[0]["success"]
    page.goto(results.report.resolve().as_uri())
    pinks = """canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
        .filter((red, at, all) => at % 4 == 0 && red > 170 && red - all[at + 1] > 90 && all[at + 2] > 100).length"""
    page.wait_for_function("document.querySelector('canvas.camera')?.width == 512")
    before = page.eval_on_selector("canvas.camera", pinks)
    page.get_by_label("Query").select_option(label="van")
    assert 1000 < page.eval_on_selector("canvas.camera", pinks) - before < 15000


def test_camera_runs_repeat_can_be_recalled_and_suit_blind_agents():
    first, again = (forethought.run(SHORT, agent="physics", perception="camera", out=out) for out in "ab")
    assert first.episodes == again.episodes and first.episodes[0]["success"]
    assert forethought.recall("a", 1.0).observed.mask("road").sum() > 200
    assert forethought.run(SHORT, agent="cruise", perception="camera", out="c").episodes[0]["success"]
