"""What an actor looks like to the embedded camera: a model from `appearance.yaml`, fitted into its box and painted."""

import zlib
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ImageColor

from forethought.envs.backend import shown_kind
from forethought.envs.taxonomy import PAINTS, label_of
from forethought.io.documents import read_yaml
from forethought.scenarios.actors import Body

MAX_PARTS = 28


class Pattern(IntEnum):
    """The procedural texture of a part, which `surfaces.patterned` paints."""

    SMOOTH = 0
    MOTTLED = 1
    CHEQUERS = 2
    STRIPES = 3
    WARNING = 4
    WINDOWS = 5


SHAPES = {"box": (0, 0, 0), "ball": (1, 1, 1), "wheel": (1, 0, 1), "post": (1, 1, 0)}
"""The axes along which each is round."""
MATERIALS = {
    "glass": ("#26323f", Pattern.SMOOTH),
    "rubber": ("#1b1b1d", Pattern.SMOOTH),
    "plastic": ("#e4ecf2", Pattern.SMOOTH),
    "stone": ("#7a7368", Pattern.MOTTLED),
    "bark": ("#5a3d24", Pattern.MOTTLED),
    "skin": ("#b9866a", Pattern.SMOOTH),
    "chequers": ("#e8e8e8", Pattern.CHEQUERS),
    "stripes": ("#c8c8cc", Pattern.STRIPES),
    "print": ("#d9d3c0", Pattern.STRIPES),
    "warning": ("#f0f0f0", Pattern.WARNING),
    "windows": ("#6a7480", Pattern.WINDOWS),
}
OTHER_SPELLINGS = {"gray": "grey", "silver": "grey"}
BY_KIND = {"car": "car", "truck": "truck", "bicycle": "cyclist", "pedestrian": "pedestrian", "prop": "obstacle"}
PART = np.dtype(
    [("centre", "f8", 3), ("half", "f8", 3), ("round", "f8", 3), ("colour", "f8", 3), ("pattern", "i8")], align=True
)
"""In metres, from the middle of the actor's base."""


@cache
def models() -> dict[str, dict[str, Any]]:
    """By name: each model's `size` and `parts`, including those of the model that it is `like`."""
    found = read_yaml(Path(__file__).with_suffix(".yaml"))
    for model in found.values():
        base = found.get(model.get("like"), {"parts": []})
        model |= {"size": model.get("size") or base["size"], "parts": base["parts"] + model["parts"]}
    return found


def _words_of(text: str) -> list[str]:
    return "".join(letter if letter.isalpha() else " " for letter in text.casefold()).split()


def model_for(body: Body) -> str:
    """The longest name in its words wins, then the first. A model far from the actor's size is not used."""
    text = f" {' '.join(_words_of(body.words))} "
    named = [
        (-len(name.split()), text.index(f" {name} "), key)
        for key, model in models().items()
        for name in (key, *model.get("also", ()))
        if f" {name} " in text and 0.35 < max(body.size) / max(model["size"]) < 3
    ]
    return min(named)[2] if named else BY_KIND[shown_kind(body)]


def build_model(body: Body, seed: int, number: int) -> tuple[np.ndarray, int]:
    """Its `PART`s and its camera label. `number` tells apart actors with the same words."""
    name = model_for(body)
    rng = np.random.default_rng([seed, number, zlib.crc32(body.words.encode())])
    model = models()[name]
    stated = (OTHER_SPELLINGS.get(word, word) for word in _words_of(body.words))
    paint = next((word for word in stated if word in PAINTS), str(rng.choice(model.get("paints", list(PAINTS)))))
    colours = {"paint": PAINTS[paint], "trim": str(rng.choice(list(PAINTS.values())))}
    shade = rng.uniform(0.88, 1.08) * rng.uniform(0.96, 1.04, 3)
    rows = []
    for part in model["parts"]:
        *bounds, shape, material = part.split()
        shares = np.array(bounds, float).reshape(3, 2)
        colour, pattern = MATERIALS.get(material) or (colours.get(material, material), Pattern.SMOOTH)
        centre = (shares.mean(1) - (0.5, 0.5, 0)) * body.size
        half = np.ptp(shares, axis=1) / 2 * body.size
        for side in (1, -1) if shares[1, 1] <= 0.5 else (1,):
            rows.append((centre * (1, side, 1), half, SHAPES[shape], shade * ImageColor.getrgb(colour) / 255, pattern))
    return np.array(rows, PART), label_of(name, paint)
