import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

import forethought
from forethought import InputError
from forethought.training import vice
from forethought.training.data import find_images

pytestmark = pytest.mark.xdist_group("camera")
CLASSES = "classes:\n  1: [apple, fruit, food]\n  2: sea\n"


@pytest.fixture
def photos():
    """Red squares on blue, of several sizes."""
    rng = np.random.default_rng(0)
    folder = Path("my photos")
    (folder / "labels").mkdir(parents=True)
    (folder / "classes.yaml").write_text(CLASSES)
    for number, shape in enumerate([(70, 90), (121, 151), (200, 130)]):
        labels = np.full(shape, 2, np.uint8)
        labels[10:50, 20:60] = 1
        labels[-5:] = 255
        rgb = np.where(labels[..., None] == 1, (200, 30, 30), (30, 60, 200)) + rng.integers(-20, 20, (*shape, 3))
        Image.fromarray(rgb.astype(np.uint8)).save(folder / f"café {number}.JPG")
        Image.fromarray(labels).save(folder / "labels" / f"café {number}.png")
    return folder


def test_a_users_folder_teaches_new_words_at_every_level(photos):
    pretrained = forethought.train("vice", photos, steps=2)
    card = forethought.train("vision", photos, steps=24, start="vice.safetensors")
    assert np.isfinite(pretrained["scores"]["loss"]) and "train vice" in card["from"]["command"]
    vision = forethought.load_vision("vision.safetensors")
    frame = find_images([photos])[1]
    for word, label in (("apple", 1), ("food", 1), ("sea", 2)):
        assert (vision.mask(frame.rgb, word) == (frame.labels == label))[:-5].mean() > 0.9


def test_a_drives_images_are_a_users_folder_in_a_zip_file():
    forethought.collect("town-9", images=True, seeds=1, workers=0, out="drive")
    zipfile.ZipFile("drive/images/town-9-0.zip").extractall("unpacked")
    zipped = find_images(["drive"])
    unpacked = find_images(["unpacked"])
    assert len(zipped) == len(unpacked) > 20 and (zipped[7].rgb == unpacked[7].rgb).all()
    assert (
        len(
            {
                zipped[7].classes[label][2]
                for frame in (zipped[3], zipped[7], zipped[15])
                for label in np.unique(frame.labels)
                if label
            }
        )
        == 3
    )


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda folder: (folder / "classes.yaml").unlink(), "has no classes.yaml"),
        (lambda folder: (folder / "classes.yaml").write_text("clases: {1: a}"), "unknown key 'clases'"),
        (lambda folder: (folder / "classes.yaml").write_text("classes: {7: a, 8: b}"), "no pixel"),
        (lambda folder: (folder / "labels/café 1.png").unlink(), "has no label map"),
        (lambda folder: [file.write_text("text") for file in folder.glob("*.JPG")], "not readable"),
        (
            lambda folder: [Image.new("RGB", (9, 9)).save(file) for file in folder.glob("labels/*")],
            "one number a pixel",
        ),
        (lambda folder: [file.unlink() for file in folder.glob("*.JPG")], "no images were found"),
        (shutil.rmtree, "no such folder"),
    ],
)
def test_a_faulty_folder_is_named_with_its_fault(photos, spoil, cause):
    spoil(photos)
    with pytest.raises(InputError, match=cause):
        forethought.train("vision", photos, steps=1)


@pytest.mark.parametrize("grid", [False, True])
def test_a_region_shows_the_same_thing_in_every_view(grid, monkeypatch):
    monkeypatch.setattr(vice, "MOST_MASKED", 0.0)
    rgb = np.zeros((160, 300, 3), np.uint8)
    rgb[:, 150:] = 255
    views = vice.views_of(rgb, grid, np.random.default_rng(1))
    mutual = set.intersection(*(set(numbers.ravel().tolist()) for _, numbers in views))
    bright = np.array(
        [[image[numbers == region].mean() > image.mean() for region in mutual] for image, numbers in views]
    )
    assert len(mutual) > 10 and 0 < bright.mean() < 1 and (bright == bright[0]).mean() > 0.9


def test_sinkhorn_uses_every_concept_though_all_prefer_one():
    scores = 0.1 * torch.rand(400, 8, generator=torch.Generator().manual_seed(0)) + 0.5 * (torch.arange(8) == 0)
    shares = vice.sinkhorn(scores)
    assert shares.sum(1).numpy() == pytest.approx(1) and shares.sum(0).numpy() == pytest.approx(50, rel=0.02)
