"""A stored skill: some words, and the settings that they stand for."""

import hashlib
import os
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field

from forethought.control.style import STANDSTILL_GAP, DrivingStyle
from forethought.core.errors import InputError
from forethought.core.program import Program
from forethought.io.documents import Strict, read_bytes, tidy, validate, validate_json
from forethought.io.files import files_in, write_whole
from forethought.tasks.skills.safety import nearest_safe
from forethought.tasks.syntax import LANGUAGE, MAX_STEPS

SETTINGS = tuple(form for form, one in LANGUAGE.types.items() if one.is_setting)
"""The forms that a skill's steps may have."""
ROOM = 0.8
"""Metres on each side of a car in the middle of a usual lane."""
LEAD_SPEED = 8.0
"""In m/s, of the vehicle behind which a headway of format 1 was fitted."""


def _says_what_it_is(words: str) -> str:
    if not any(letter.isalnum() for letter in words):
        raise ValueError("should describe the skill: with no words it would fit every task")
    return tidy(words)


def _is_a_safe_setting(text: str) -> str:
    try:
        (step,) = LANGUAGE.parse_steps([text])
    except InputError as error:
        raise ValueError(str(error)) from error
    if step.form not in SETTINGS:
        raise ValueError(f"'{text}' is not a setting")
    if safe := nearest_safe(step):
        raise ValueError(f"'{text}' is unsafe: the nearest safe value is {safe}")
    return step.text


Words = Annotated[str, AfterValidator(_says_what_it_is)]


class _FittedSkill(Strict):
    """Format 1: fields of `DrivingStyle`, and the cost that they were fitted to."""

    format: Literal[1] = 1
    words: Words
    cost: str
    top_speed: Annotated[float, Field(ge=1)] | None
    headway: Annotated[float, Field(ge=0.6, le=8)]
    side: Annotated[float, Field(ge=-1, le=1)]
    acceleration: Annotated[float, Field(ge=0.3, le=3.5)]

    def steps(self) -> list[str]:
        """For the values that are not the usual ones."""
        usual = DrivingStyle()
        steps = [f"keep below: {round(self.top_speed, 2):g} m/s"] if self.top_speed else []
        if self.headway != usual.headway:
            # A headway comes on top of the gap at a standstill, and `keep gap` is the whole of it.
            steps.append(f"keep gap: {round(self.headway + STANDSTILL_GAP / LEAD_SPEED, 2):g} s")
        if self.side != usual.side:
            steps.append(f"keep {'left' if self.side > 0 else 'right'}: {round(ROOM * (1 - abs(self.side)), 2):g} m")
        if self.acceleration != usual.acceleration:
            steps.append(f"accelerate below: {round(self.acceleration, 2):g} m/s2")
        return steps


class _AnyFormat(BaseModel):
    format: Any = None
    cost: Any = None


class Skill(Strict):
    """`steps` are settings of the task language."""

    format: Literal[2] = 2
    words: Words
    steps: Annotated[list[Annotated[str, AfterValidator(_is_a_safe_setting)]], Field(max_length=MAX_STEPS)]

    @property
    def program(self) -> Program:
        return LANGUAGE.parse_steps(self.steps)

    def save(self, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{hashlib.sha256(self.words.casefold().encode()).hexdigest()[:16]}.json"
        write_whole(file, self.model_dump_json(indent=2))
        return file


def load_skills(folder: Path | None) -> list[Skill]:
    """All in the folder, or none if there is no folder."""
    if folder and not os.path.isdir(folder):
        raise InputError(f"the skills folder {folder} does not exist")
    return [_read(file) for file in files_in(folder, ".json")] if folder else []


def _read(file: Path) -> Skill:
    content = read_bytes(file)
    stored = validate_json(_AnyFormat, content, file)
    if stored.format == 1 or (stored.format is None and stored.cost is not None):
        fitted = validate_json(_FittedSkill, content, file)
        return validate(Skill, {"words": fitted.words, "steps": fitted.steps()}, file)
    return validate_json(Skill, content, file)
