"""Reading the curriculum's files into one text."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
from pydantic import Field

from forethought.core.errors import InputError, suggest
from forethought.io.documents import Strict, read_yaml, validate
from forethought.io.files import content_digest, files_in

FOLDER = Path(__file__).parent
Option = TypeVar("Option")


class Wording(NamedTuple):
    """One way to fill a slot. With no plan, the slot stands for its own words in a plan too."""

    text: str
    plan: str | None
    weight: float
    file: str


class Kind(Strict):
    """What can be said of one kind of thing, or of all of a class."""

    names: list[str] = Field(default_factory=list)
    uses: list[str] = Field(default_factory=list)
    general: list[str] = Field(default_factory=list, alias="is")
    maybe: list[str] = Field(default_factory=list)
    asides: list[str] = Field(default_factory=list)
    pronouns: list[str] = Field(default_factory=list)


class Look(Strict):
    """Something visible that has one value at a time, such as a colour. Each value is a list of synonyms."""

    classes: list[str] = Field(alias="of", min_length=1)
    values: list[list[str]] = Field(min_length=2)
    wordings: list[str] = Field(min_length=1)
    weight: float = 1.0


class Match(Strict):
    """Labels that fit some words, and labels that do not."""

    fits: list[str] = Field(min_length=1)
    unfit: list[str] = Field(alias="not", min_length=1)


class Tables(Strict):
    """The sections that are not slots."""

    classes: dict[str, Kind] = Field(default_factory=dict)
    things: dict[str, dict[str, Kind]] = Field(default_factory=dict)
    looks: dict[str, Look] = Field(default_factory=dict)
    matches: dict[str, Match] = Field(default_factory=dict)
    numbers: dict[str, list[float]] = Field(default_factory=dict)


@dataclass(frozen=True)
class Text:
    """All the files together."""

    slots: dict[str, list[Wording]]
    tables: Tables


def pick(rng: np.random.Generator, options: Sequence[Option], weights: Sequence[float] = ()) -> Option:
    """One of them, evenly unless there are weights."""
    return options[rng.choice(len(options), p=np.divide(weights, sum(weights)) if weights else None)]


def choose_alternatives(rng: np.random.Generator, wording: str) -> str:
    """Each `{a|b}` becomes one of its parts, from the inside out. `${slot}` becomes `$slot~`."""
    wording = re.sub(r"\$\{(\w+)\}", r"$\1~", wording)
    found = 1
    while found:
        wording, found = re.subn(r"\{([^{}]*)\}", lambda group: pick(rng, group[1].split("|")), wording)
    return wording


def digest(folder: Path = FOLDER) -> str:
    """Changes with any of the files."""
    return hashlib.sha256("".join(map(content_digest, files_in(folder, ".yaml"))).encode()).hexdigest()[:24]


def load_text(folder: Path = FOLDER) -> Text:
    """Lists of one name in several files are joined."""
    slots = defaultdict[str, list[Wording]](list)
    tables: dict[str, Any] = {}
    for file in files_in(folder, ".yaml"):
        for name, section in read_yaml(file).items():
            if name in Tables.model_fields:
                tables = _merged(tables, {name: section})
            else:
                slots[name] += _wordings(name, section, file)
        validate(Tables, tables, file)
    merged = validate(Tables, tables, folder)
    for name in [*merged.things, *(name for look in merged.looks.values() for name in look.classes)]:
        if name not in merged.classes:
            raise InputError(f"{folder}: unknown class '{name}': {suggest(name, merged.classes)}")
    return Text(dict(slots), merged)


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list):
        return old + [one for one in new if one not in old]
    return new


def _wordings(slot: str, section: Any, file: Path) -> list[Wording]:
    if not re.fullmatch("[a-z_]+", slot):
        raise InputError(f"{file}: the slot '{slot}' should be named in small letters and underscores")
    found = []
    for key, texts in section.items() if isinstance(section, dict) else [(None, section)]:
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise InputError(f"{file}: {slot}: {key or 'it'} should hold a list of wordings, each in quotes")
        plan, weight = re.findall(r"^(.*?)(?: \*([0-9]+(?:\.[0-9]+)?))?$", str(key))[0]
        found += [Wording(text, None if key is None else plan, float(weight or 1), file.name) for text in texts]
    return found
