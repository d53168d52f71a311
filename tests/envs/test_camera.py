import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support import street

from forethought import InputError, Observation
from forethought.core.observation import SCENERY_WORDS
from forethought.envs.drive import DriveEnv
from forethought.envs.embedded.appearance import MAX_PARTS, build_model, model_for, models
from forethought.envs.observations import LABELLED
from forethought.envs.taxonomy import CLASSES
from forethought.scenarios.actors import Body

pytestmark = pytest.mark.xdist_group("camera")
VAN = {"is": "a blue van", "ahead": 20, "size": [5.2, 2.0, 2.2]}


def shot(scenario, seed=0, **sensors):
    return Observation(DriveEnv(scenario, sensors={"camera": True, **sensors}).reset(seed=seed)[0])


@pytest.mark.parametrize("optics", [{}, {"camera_width": 301, "camera_height": 201, "camera_fov": 100}])
def test_the_camera_shows_the_lidars_scene(optics):
    seen = shot({"map": "town-5", "route": {"length": 50}}, **optics)
    inside, places, depths = seen.optics.project(seen.arrays["lidar_points"])
    pixels = tuple(places.astype(int).T[::-1])
    labels = seen.arrays["lidar_labels"][inside]
    pictured = [CLASSES[label][:1] for label in seen.arrays["camera_labels"][pixels]]
    assert (
        len(inside) > 2000
        and np.mean([one == (SCENERY_WORDS[label],) for one, label in zip(pictured, labels, strict=True)]) > 0.93
    )
    assert np.median(abs(seen.arrays["camera_depth"][pixels] / depths - 1)) < 0.02


def test_an_actor_appears_where_carlas_intrinsics_put_it_and_in_its_colour():
    seen = shot(street(actors=[VAN]), camera_width=800, camera_height=300, camera_fov=90)
    van = seen.arrays["camera_labels"] == CLASSES.index(("van", "vehicle", "road user", "blue"))
    depth = seen.boxes[0, 0] - 2.6 - seen.optics.ahead
    assert seen.optics.focal == pytest.approx(400) and van.any(0).sum() == pytest.approx(400 * 2.0 / depth, abs=2)
    assert seen.arrays["camera_depth"][van].min() == pytest.approx(depth, abs=0.02)
    assert np.median(seen.arrays["camera_rgb"][van], 0).argmax() == 2


def test_the_seed_fixes_the_light_and_another_changes_it():
    first, again, other = (shot(street(), seed).arrays["camera_rgb"].astype(int) for seed in (0, 0, 1))
    assert (first == again).all() and abs(first - other).mean() > 5


@pytest.mark.parametrize(
    ("words", "size", "model"),
    [
        ("a yellow School Bus", (10, 2.5, 3), "school bus"),
        ("a car transporter's lorry", (16, 2.5, 3.5), "truck"),
        ("a toy car", (0.3, 0.2, 0.1), "obstacle"),
        ("a bag of cement", (0.6, 0.4, 0.3), "obstacle"),
    ],
)
def test_words_and_size_choose_the_model(words, size, model):
    assert model_for(Body(words, "truck" if size[0] > 6 else "prop", size)) == model


@pytest.mark.parametrize("name", models())
def test_every_model_has_a_class_and_fits_its_box(name):
    size = np.array(models()[name]["size"])
    parts, label = build_model(Body(name, "prop", tuple(size)), 0, 1)
    assert CLASSES[label][0] == name and len(parts) <= MAX_PARTS
    assert (abs(parts["centre"] - (0, 0, size[2] / 2)) + parts["half"] <= size / 2 + 1e-9).all()


def test_camera_perception_withholds_every_label_and_box():
    env = DriveEnv(street(actors=[VAN]), perception="camera")
    check_env(env, skip_render_check=True)
    frames = [env.reset(seed=0)[0], *(env.step([0, 1, 0])[0] for _ in range(2))]
    assert "camera_rgb" in frames[0] and not set(LABELLED) & set(frames[0])
    assert [Observation(one).has_new_frame for one in frames] == [True, False, True]
    with pytest.raises(InputError, match=r"needs sensors\.lidar"):
        DriveEnv(perception="camera", sensors={"lidar": False})
