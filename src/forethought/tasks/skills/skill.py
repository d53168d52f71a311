"""A stored skill: a driving style that was fitted to some words."""

import hashlib
import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from forethought.control.style import DrivingStyle
from forethought.core.errors import InputError
from forethought.io.documents import Strict, read_bytes, tidy, validate_json
from forethought.io.files import files_in, write_whole


def _says_what_it_is(words: str) -> str:
    if not any(letter.isalnum() for letter in words):
        raise ValueError("should describe the skill: with no words it would fit every task")
    return tidy(words)


class Skill(Strict):
    """`cost` is what the model wrote. The rest are the fields of `DrivingStyle` that were fitted to it."""

    format: Literal[1] = 1
    words: Annotated[str, AfterValidator(_says_what_it_is)]
    cost: str
    top_speed: Annotated[float, Field(ge=1)] | None
    headway: Annotated[float, Field(ge=0.6, le=8)]
    side: Annotated[float, Field(ge=-1, le=1)]
    acceleration: Annotated[float, Field(ge=0.3, le=3.5)]

    def apply(self, style: DrivingStyle) -> DrivingStyle:
        fitted = self.model_dump(include={"headway", "side", "acceleration"})
        return style._replace(**fitted, top_speed=min(style.top_speed, self.top_speed or style.top_speed))

    def save(self, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{hashlib.sha256(self.words.casefold().encode()).hexdigest()[:16]}.json"
        write_whole(file, self.model_dump_json(indent=2))
        return file


def load_skills(folder: Path | None) -> list[Skill]:
    """All in the folder, or none if there is no folder."""
    if folder and not os.path.isdir(folder):
        raise InputError(f"the skills folder {folder} does not exist")
    return [validate_json(Skill, read_bytes(file), file) for file in files_in(folder, ".json")] if folder else []
