"""The Python twin of `forethought train`."""

import importlib
import math
from collections.abc import Callable
from pathlib import Path

import numpy as np
from filelock import FileLock, Timeout

from forethought.core.errors import InputError, suggest
from forethought.io.files import content_digest
from forethought.io.pretrained import base_hash
from forethought.io.weights import Card, read_card, shipped, write_weights
from forethought.llm.settings import DEFAULT_MODEL
from forethought.perception.camera.model import backbone_hash
from forethought.perception.projection import projection_hash
from forethought.training.curriculum import text as curriculum
from forethought.training.data import find, find_images
from forethought.training.loop import Schedule

STEPS = {"world": 3200, "lanes": 2000, "language": 1600, "tasks": 750, "vision": 7500, "vice": 600}
"""The default for each part."""
OPTIONS = {
    "world": {"from"},
    "lanes": {"world", "no-augment"},
    "language": {"world", "model", "layers", "from"},
    "tasks": {"model", "from", "minutes"},
    "vision": {"from"},
    "vice": {"grid"},
}
"""The command-line options that each part takes, besides those that all do."""
FROM_IMAGES = ("vision", "vice")
FINE_TUNING_STEPS = 200
TIMED_STEPS = 100_000
"""With `--minutes`, so that the time ends the training."""
READER_LAYERS = 3
SHIPPED = "shipped"
NO_WORLD = "none"
Trained = tuple[dict[str, np.ndarray], Card]


def train(
    part: str,
    *folders: str | Path,
    out: str | Path | None = None,
    steps: int | None = None,
    seed: int = 0,
    start: str | Path | None = None,
    world: str | Path | None = None,
    augment: bool = True,
    model: str | None = None,
    layers: int | None = None,
    grid: bool = False,
    minutes: float | None = None,
    progress: bool = False,
) -> Card:
    """Train on what some folders hold, write the weights and return their card. Calling it again resumes."""
    if part not in STEPS:
        raise InputError(f"unknown part '{part}': {suggest(part, STEPS)}")
    if min(1 if steps is None else steps, 1 if layers is None else layers, seed + 1) < 1:
        raise InputError("steps and layers should be at least 1, and the seed at least 0")
    given = {"from": start, "world": world, "no-augment": not augment, "model": model, "layers": layers, "grid": grid}
    if minutes is not None and not 0 < minutes < math.inf:
        raise InputError("minutes should be above 0")
    given = {option: value for option, value in (given | {"minutes": minutes}).items() if value}
    for option in sorted(given.keys() - OPTIONS[part]):
        raise InputError(f"--{option} is not an option of `train {part}`")
    if part == "tasks" and folders:
        raise InputError("`train tasks` makes up its own tasks, and takes no folders")
    provider, _, name = (model or DEFAULT_MODEL).partition(":")
    if provider != "hf":
        raise InputError(f"only a local model can be trained, as hf:NAME_OR_FOLDER, not '{model}'")
    begin = _weights(start, part)
    worlds = _weights(world or SHIPPED, "world") if "world" in OPTIONS[part] and world != NO_WORLD else None
    out = Path(out or f"{part}.safetensors")
    usual_steps = FINE_TUNING_STEPS if start and part not in FROM_IMAGES else STEPS[part]
    steps = steps or (TIMED_STEPS if minutes else usual_steps)
    schedule = Schedule(steps, seed, out.with_name(f"{out.name}.checkpoint"), progress, 60 * (minutes or math.inf))
    flags = "".join(f" --{key}" + f" {Path(str(value)).name}" * (value is not True) for key, value in given.items())
    card: Card = {
        "command": f"forethought train {part}{' DATA' * bool(folders)} --steps {schedule.steps} --seed {seed}{flags}",
        "seed": seed,
        "world": worlds and content_digest(worlds),
        "from": begin
        and {key: read_card(begin, _sources(part)).get(key) for key in ("command", "data", "seconds", "from")},
        "depends_on": _dependencies(part) | (base_hash(name) if "model" in OPTIONS[part] else {}),
    }
    trainer = importlib.import_module(f"forethought.training.{part}")
    if part == "tasks":
        card["data"] = {"grammar": curriculum.digest()}
        return _train_and_write(part, out, card, lambda: trainer.train(name, begin, schedule, card), schedule)
    if part in FROM_IMAGES:
        frames = find_images(folders)
        card["data"] = {"images": frames.describe()}
        return _train_and_write(
            part, out, card, lambda: trainer.train(frames, grid if part == "vice" else begin, schedule, card), schedule
        )
    samples = find("samples", folders, required=part != "language")
    card["data"] = {"samples": samples.describe()}
    inputs: tuple[object, ...] = (samples, begin) if part == "world" else (samples, worlds, augment)
    if part == "language":
        lessons = find("lessons", folders)
        card["data"]["lessons"] = lessons.describe()
        inputs = (samples, lessons), worlds, begin, name, layers or READER_LAYERS
    return _train_and_write(part, out, card, lambda: trainer.train(*inputs, schedule, card), schedule)


def _sources(part: str) -> tuple[str, ...]:
    """The parts whose weights it can start from."""
    return FROM_IMAGES if part == "vision" else (part,)


def _dependencies(part: str) -> dict[str, str]:
    if part in FROM_IMAGES:
        return backbone_hash()
    return {} if part == "tasks" else projection_hash()


def _weights(name: str | Path | None, part: str) -> Path | None:
    if not name:
        return None
    file = shipped(part) if name == SHIPPED else Path(name)
    read_card(file, _sources(part), _dependencies(part))
    return file


def _train_and_write(part: str, out: Path, card: Card, trainer: Callable[[], Trained], schedule: Schedule) -> Card:
    out.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(out.with_name(f".{out.name}.lock")).acquire(blocking=False)
    except Timeout:
        raise InputError(f"{out}: another training is writing this file") from None
    with lock:
        if out.exists():
            stored = read_card(out, part)
            if any(stored.get(key) != value for key, value in card.items()):
                raise InputError(f"{out} holds other weights: choose another --out")
            return stored
        arrays, outcome = trainer()
        write_weights(out, part, arrays, card | outcome)
        schedule.checkpoint.unlink(missing_ok=True)
    return read_card(out, part)
