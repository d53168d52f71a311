"""Collected experience, read one item at a time from its files."""

import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np

from forethought.core.errors import InputError
from forethought.core.files import content_digest
from forethought.simulator.lessons import LessonFile
from forethought.worldmodel.experience import SampleFile

Item = TypeVar("Item")
READERS = {"samples": SampleFile, "lessons": LessonFile}


class Archive(Generic[Item]):
    def __init__(self, files: Sequence[Any]) -> None:
        self.files = [file for file in files if len(file)]
        self._ends = np.cumsum([0, *map(len, self.files)])

    def __len__(self) -> int:
        return int(self._ends[-1])

    def __getitem__(self, number: int) -> Item:
        file = int(np.searchsorted(self._ends, number, "right")) - 1
        return self.files[file][number - self._ends[file]]

    def draw(self, rng: np.random.Generator) -> Item:
        return self[int(rng.integers(len(self)))]

    def draw_early(self, rng: np.random.Generator) -> Item:
        """From the start of a drive, when little had been seen."""
        file = self.files[rng.integers(len(self.files))]
        return file[int(rng.integers(min(len(file), 3)))]

    def describe(self) -> dict[str, object]:
        paths = [file.source for file in self.files]
        return {
            "count": len(self),
            "drives": len(paths),
            "scenarios": sorted({path.stem.rpartition("-")[0] for path in paths}),
            "digest": hashlib.sha256("".join(map(content_digest, paths)).encode()).hexdigest()[:16],
        }


def find(kind: str, folders: Iterable[str | Path], required: bool = True) -> Archive[Any]:
    """The `samples` or the `lessons` anywhere under some folders."""
    paths: dict[Path, None] = {}
    for folder in map(Path, folders):
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder")
        paths |= dict.fromkeys(sorted(folder.resolve().rglob(f"{kind}/[!.]*.npz")))
    archive = Archive[Any]([READERS[kind](path) for path in paths])
    if required and not len(archive):
        raise InputError(f"no {kind} were found: name the folders that `forethought collect` wrote")
    return archive
