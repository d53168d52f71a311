"""Asking where something is, at a moment of a recorded episode. The answer comes from the state tokens alone."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from forethought.core.errors import InputError
from forethought.llm.loading import taught_weights
from forethought.reports.painting import check_picture, panel, save_row
from forethought.reports.recalling import check_query, recall
from forethought.reports.replaying import Recording


class Answered(NamedTuple):
    """The model's polygons, and the picture that shows them."""

    shape: Any
    """A Shapely geometry, in metres ahead of and to the left of the ego. Empty where there is no such thing."""
    picture: Path


def ask(
    run: str | Path, question: str, at: float, *, episode: str | None = None, out: str | Path = "answer.png"
) -> Answered:
    """Have the model answer a question about the scene `at` seconds into an episode, and draw its answer to `out`."""
    from forethought.alignment.reader import load_reader

    check_picture(Path(out))
    check_query(question)
    model = Recording(run, episode, at).settings.model
    if not (weights := taught_weights(model, "language")):
        raise InputError(f"this run's model, '{model.name}', has not been taught to read state tokens")
    reader = load_reader(model.name.removeprefix("hf:"), weights)
    (world,) = recall(run, at, episode=episode, worlds=1).worlds
    (shape,) = reader.polygons(reader.tokens(world), [question])
    rings = [np.array(ring.coords) for ring in shapely.get_rings(shapely.get_parts(shape))]
    save_row([panel(world, question, rings=rings)], Path(out))
    return Answered(shape, Path(out))
