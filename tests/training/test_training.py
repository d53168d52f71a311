import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from support import SHORT

import forethought
from forethought import InputError
from forethought.io.weights import read_weights, shipped, write_weights
from forethought.training import augment, loop
from forethought.training.data import find
from forethought.training.lanes import information_balanced
from forethought.worldmodel.experience import SampleFile
from forethought.worldmodel.lanes.field import draw_trajectories

pytestmark = pytest.mark.xdist_group("world")
OTHER_MODEL = "hf:distilbert/distilgpt2"


@pytest.fixture(scope="module")
def drives(tmp_path_factory):
    return forethought.collect("town-7", seeds=1, workers=0, out=tmp_path_factory.mktemp("data")).folder


@pytest.fixture(scope="module")
def sample(drives):
    return find("samples", [drives])[5]


def test_a_samples_future_holds_its_past_and_its_trajectories_lie_on_the_road(sample):
    past = sample.state().observed
    future = sample.state("future").observed
    assert future[past].all() and future.sum() > past.sum()
    driven = draw_trajectories(sample.trajectories, 128)[0] & future
    assert driven.sum() > 300 and sample.state("future").mask("road")[driven].mean() > 0.99


@given(st.integers(0, 10**6))
def test_states_and_trajectories_are_reshaped_alike(sample, seed):
    reshaped, _ = augment.reshaped(sample, np.random.default_rng(seed))
    state = reshaped.state("future")
    assert state.mask("road")[draw_trajectories(reshaped.trajectories, 128)[0] & state.observed].mean() > 0.98


def test_the_balanced_loss_is_least_at_even_odds_however_few_cells_were_driven():
    driven = torch.arange(400).reshape(1, 20, 20) < 10
    logit = torch.zeros((), requires_grad=True)
    information_balanced(logit.expand(1, 20, 20), driven, driven | True).backward()
    assert logit.grad.item() == pytest.approx(0, abs=1e-7)


def test_an_interrupted_training_resumes_to_the_same_weights(drives, monkeypatch):
    forethought.train("lanes", drives, steps=4, out="whole.safetensors")
    save = loop._save

    def save_and_die(file, network, optimisers, card):
        save(file, network, optimisers, card)
        if card["step"] == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(loop, "SAVE_SECONDS", 0)
    monkeypatch.setattr(loop, "_save", save_and_die)
    with pytest.raises(KeyboardInterrupt):
        forethought.train("lanes", drives, steps=4)
    with pytest.raises(InputError, match="another command"):
        forethought.train("lanes", drives, steps=5)
    forethought.train("lanes", drives, steps=4)
    whole, resumed = (read_weights(Path(name), "lanes")[0] for name in ("whole.safetensors", "lanes.safetensors"))
    assert all((whole[name] == resumed[name]).all() for name in whole)
    with pytest.raises(InputError, match="holds other weights"):
        forethought.train("lanes", drives, steps=4, seed=1)


def test_learning_onward_keeps_old_and_new_samples_to_replay(drives):
    card = forethought.train("world", drives, start="shipped", steps=2)
    old, new = (read_weights(file, "world") for file in (shipped("world"), Path("world.safetensors")))
    poses = SampleFile(new[0]["replay"].tobytes()).poses.tolist()
    fresh = find("samples", [drives]).files[0].poses.tolist()
    assert card["samples_seen"] == old[1]["samples_seen"] + len(fresh)
    assert 0 < sum(pose in fresh for pose in poses) < 5 and len(poses) == 256
    assert forethought.load_world("world.safetensors").sample()[0].observed.all()


def test_another_kind_of_model_can_be_taught_and_then_drives(drives):
    forethought.train("language", drives, model=OTHER_MODEL, layers=1, steps=2)
    forethought.train("tasks", model=OTHER_MODEL, steps=1)
    weights = {"language_weights": "language.safetensors", "task_weights": "tasks.safetensors"}
    (record,) = forethought.run(SHORT, model=OTHER_MODEL, settings=weights | {"state": "tokens"}).episodes
    assert record["status"] != "error" and record["deliberations"] > 0
    with pytest.raises(InputError, match="another 'model'"):
        forethought.run(SHORT, settings=weights)
    with pytest.raises(InputError, match="has not been taught"):
        forethought.run(SHORT, model=OTHER_MODEL, settings={"state": "tokens"})


def test_damaged_and_mismatched_files_are_refused_by_name(drives):
    shutil.copytree(drives / "samples", "cut/samples")
    file = next(Path("cut/samples").iterdir())
    file.write_bytes(file.read_bytes()[:5000])
    with pytest.raises(InputError, match=f"{file.name}: not a whole file"):
        forethought.train("world", "cut")
    with pytest.raises(InputError, match="for 'lanes', not for 'world'"):
        forethought.load_world(shipped("lanes"))
    write_weights(Path("old.safetensors"), "world", {}, {"depends_on": {"words": "another"}})
    with pytest.raises(InputError, match="another 'words'"):
        forethought.load_world("old.safetensors")
