"""Trained weights: one safetensors file that carries its own card."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from forethought.core.errors import InputError
from forethought.io.files import write_whole

FORMAT = 1
Card = dict[str, Any]
"""`format`, `part`, `depends_on`, and what the trainer says: its command, data, seed, time and scores."""


def shipped(name: str) -> Path:
    """The path of weights that come with the package."""
    return Path(__file__).parent.parent / "weights" / f"{name}.safetensors"


def write_weights(file: Path, part: str, arrays: Mapping[str, np.ndarray], card: Card) -> None:
    """Write arrays and their card atomically. `part` names what they are for, and is checked on reading."""
    packed = {name: np.ascontiguousarray(array).reshape(array.shape) for name, array in arrays.items()}
    write_whole(file, save(packed, {"card": json.dumps({"format": FORMAT, "part": part, **card}, default=str)}))


@contextmanager
def _opened(file: Path) -> Iterator[Any]:
    try:
        with safe_open(file, "np") as stored:
            yield stored
    except (OSError, SafetensorError, ValueError, TypeError) as error:
        raise InputError(f"{file}: not readable as weights: {error}") from error


def read_card(file: Path, part: str | tuple[str, ...], depends_on: Mapping[str, str] | None = None) -> Card:
    """`depends_on` holds the hashes of what these weights must have been trained with."""
    with _opened(file) as stored:
        card = dict(json.loads((stored.metadata() or {}).get("card", "{}")))
    if card.get("format") != FORMAT:
        raise InputError(f"{file}: has no card in format {FORMAT}, the one that this version reads")
    parts = [part] if isinstance(part, str) else part
    if card.get("part") not in parts:
        raise InputError(f"{file}: holds weights for '{card.get('part')}', not for '{parts[0]}'")
    for name, digest in (depends_on or {}).items():
        if card.get("depends_on", {}).get(name) != digest:
            raise InputError(f"{file}: was trained with another '{name}' than the one in use")
    return card


def read_weights(
    file: Path, part: str | tuple[str, ...], depends_on: Mapping[str, str] | None = None
) -> tuple[dict[str, np.ndarray], Card]:
    """The arrays by name, and the card, after the checks of `read_card`."""
    card = read_card(file, part, depends_on)
    with _opened(file) as stored:
        return {name: stored.get_tensor(name) for name in stored.keys()}, card  # noqa: SIM118
