import numpy as np
import pytest
import shapely
from support import street

from forethought import Observation
from forethought.bench.semantics import capacity
from forethought.core.vehicle import CAR_SIZE
from forethought.envs.drive import DriveEnv
from forethought.perception.embeddings import compose, embed, similarity
from forethought.perception.tracking import Tracker
from forethought.worldmodel.accumulator import BEVAccumulator
from forethought.worldmodel.polygons import canonical, outlines, polygon_text, polygons

pytestmark = pytest.mark.xdist_group("model")


def remember(scenario, seconds, control=(0, 0.05, 0), **settings):
    """Yields the observation, the tracks and the memory at each step."""
    env = DriveEnv(scenario, **settings)
    tracker = Tracker(CAR_SIZE)
    memory = BEVAccumulator()
    arrays = env.reset(seed=0)[0]
    for _ in range(round(seconds * 10)):
        observation = Observation(arrays)
        memory.add(observation)
        yield observation, tracker.update(observation), memory
        arrays = env.step(control)[0]


@pytest.fixture(scope="module")
def state():
    actors = [
        {"is": "a white van", "ahead": 45, "lane": "kerb", "size": [5, 2, 2.2]},
        {"is": "a dog", "kind": "prop", "ahead": 40, "lane": 1},
    ]
    *_, (observation, tracks, memory) = remember(street(ego={"speed": 8}, actors=actors), 3)
    return memory.state(observation.pose).with_actors(tracks, observation.words)


def test_a_composed_embedding_is_nearer_each_description_than_to_other_words():
    described = ["a truck", "red", "parked"]
    others = ["a pedestrian", "grass", "music"]
    composed = compose(described)
    assert min(composed @ embed(word) for word in described) > max(composed @ embed(word) for word in others)


def test_the_factored_query_equals_the_dense_one():
    rng = np.random.default_rng(0)
    weights = rng.random((50, 4))
    basis = rng.normal(size=(4, 16))
    query = rng.normal(size=16)
    dense = weights @ basis
    assert similarity(weights, basis, query) == pytest.approx(dense @ query / np.linalg.norm(dense, axis=1))


def test_masks_may_overlap_or_be_empty(state):
    marking = state.mask("road marking")
    road = state.mask("road")
    assert marking.sum() > 50 and road[marking].all()
    assert not (road & state.mask("building")).any()
    assert not state.mask("a volcano").any()


def test_words_that_no_label_bears_find_their_thing(state):
    (van,) = polygons(state, "a delivery van")
    assert (van.centroid.x, van.centroid.y, van.area) == pytest.approx((22, -3, 10), abs=1.5)
    assert (state.mask("a puppy") == state.mask("a dog")).all()


def test_scans_accumulate_into_the_road_as_polygon_text(state):
    lines = dict(line.split(": ") for line in polygon_text(state, ["road", "a volcano"]).splitlines())
    truth = shapely.box(-12, -4.25, 18, 7.75)
    near = shapely.box(-12, -30, 18, 30)
    road = shapely.from_wkt(lines["road"]).buffer(0) & near
    assert (road & truth).area / (road | truth).area > 0.85
    assert lines["a volcano"] == "MULTIPOLYGON EMPTY"


@pytest.mark.parametrize(("noise", "error"), [(0.0, 0.05), (0.05, 1.0)])
def test_like_vehicles_keep_their_tracks_and_get_their_speeds(noise, error):
    actors = [{"ahead": 15, "speed": 9}, {"ahead": 60, "lane": 1, "speed": 10}, {"ahead": 25, "lane": "kerb"}]
    *_, (_, tracks, _) = remember(street(ego={"speed": 8}, actors=actors), 2, sensors={"noise": noise})
    assert sorted(tracks["id"]) == [0, 1, 2]
    assert sorted(tracks["speed"]) == pytest.approx([0, 9, 10], abs=error)


def test_a_hidden_thing_is_remembered_and_a_vanished_one_forgotten():
    screen = {"is": "a bus", "kind": "truck", "ahead": 12, "behaviour": [{"wait": {"seconds": 1}}, "appear"]}
    ghost = {"is": "a ghost", "ahead": -20, "behaviour": [{"wait": {"seconds": 1}}, "vanish"]}
    *_, (observation, tracks, _) = remember(
        street(actors=[{"is": "a cone", "kind": "prop", "ahead": 25}, screen, ghost]), 4, (0, 0, 1)
    )
    assert {observation.words(track["label"]): track["unseen"] > 2 for track in tracks} == {
        "a cone": True,
        "a bus": False,
    }


@pytest.mark.parametrize("simplifier", ["shapely", "cgal"])
def test_polygons_keep_holes_and_parts_in_one_order(simplifier):
    if simplifier == "cgal":
        pytest.importorskip("CGAL")
    mask = np.zeros((128, 128), bool)
    mask[60:120, 10:70] = True
    mask[80:100, 30:50] = False
    mask[5:25, 90:110] = True
    parts = outlines(mask, simplifier)
    (small,), (shell, hole) = shape = canonical(parts)
    assert all(part.is_valid for part in parts) and max(map(len, (small, shell, hole))) <= 5
    assert sum(part.area for part in parts) == pytest.approx(mask.sum() * 0.16, rel=0.04)
    assert shell[0] == pytest.approx((11.2, -21.6), abs=0.4) and shapely.LinearRing(hole).is_ccw
    assert repr(canonical([part.reverse() for part in reversed(parts)])) == repr(shape)
    assert outlines(mask & False, simplifier) == []


def test_one_embedding_holds_as_many_uniform_descriptions_as_theory_says():
    rng = np.random.default_rng(0)
    points = rng.standard_normal((1000, 768), np.float32)
    figures = capacity(points / np.linalg.norm(points, axis=1, keepdims=True), rng)
    assert figures == {"delta": pytest.approx([0.577, 0.447, 0.316], abs=0.01), "separation": [1, 1, 1]}
