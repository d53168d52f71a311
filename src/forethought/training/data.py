"""Collected experience, read one item at a time from its files."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, Generic, TypeVar

import numpy as np

from forethought.alignment.lessons import LessonFile
from forethought.core.errors import InputError
from forethought.io.files import content_digest
from forethought.perception.camera.datasets import PICTURES, Frame, ImageDataset
from forethought.worldmodel.experience import SampleFile

Item = TypeVar("Item")
READERS = {"samples": SampleFile, "lessons": LessonFile}


class Archive(Generic[Item]):
    """The items of several files as one sequence. Empty files are left out."""

    def __init__(self, files: Sequence[Any]) -> None:
        self.files = [file for file in files if len(file)]
        self._ends = np.cumsum([0, *map(len, self.files)])

    def __len__(self) -> int:
        return int(self._ends[-1])

    def __getitem__(self, number: int) -> Item:
        file = int(np.searchsorted(self._ends, number, "right")) - 1
        return self.files[file][number - self._ends[file]]

    def draw(self, rng: np.random.Generator) -> Item:
        """Any item, with equal probability."""
        return self[int(rng.integers(len(self)))]

    def draw_early(self, rng: np.random.Generator) -> Item:
        """From the start of a drive, when little had been seen."""
        file = self.files[rng.integers(len(self.files))]
        return file[int(rng.integers(min(len(file), 3)))]

    def describe(self) -> dict[str, object]:
        """What a weights card records of its data. The digest changes with any file's contents."""
        paths = [file.source for file in self.files]
        return {
            "count": len(self),
            "drives": len(paths),
            "scenarios": sorted({path.name if path.is_dir() else path.stem.rpartition("-")[0] for path in paths}),
            "digest": hashlib.sha256("".join(map(_digest, paths)).encode()).hexdigest()[:16],
        }


def _digest(path: Path) -> str:
    if not path.is_dir():
        return content_digest(path)
    files = (file for file in sorted(path.rglob("*")) if file.suffix.lower() in (*PICTURES, ".yaml", ".yml"))
    return "".join(content_digest(file) for file in files if file.is_file())


def _existing(folders: Iterable[str | Path]) -> Iterator[Path]:
    for folder in map(Path, folders):
        if not folder.is_dir():
            raise InputError(f"{folder}: no such folder")
        yield folder.resolve()


def find_images(folders: Iterable[str | Path]) -> Archive[Frame]:
    """The drives' images anywhere under each folder or, where there are none, the folder's own."""
    paths = [path for folder in _existing(folders) for path in sorted(folder.rglob("images/[!.]*.zip")) or [folder]]
    archive = Archive[Frame]([ImageDataset(path) for path in dict.fromkeys(paths)])
    if not len(archive):
        raise InputError("no images were found: name what `collect --images` wrote, or a folder of PNG or JPEG files")
    return archive


def find(kind: str, folders: Iterable[str | Path], required: bool = True) -> Archive[Any]:
    """The `samples` or the `lessons` anywhere under some folders."""
    paths = dict.fromkeys(path for folder in _existing(folders) for path in sorted(folder.rglob(f"{kind}/[!.]*.npz")))
    archive = Archive[Any]([READERS[kind](path) for path in paths])
    if required and not len(archive):
        raise InputError(f"no {kind} were found: name the folders that `forethought collect` wrote")
    return archive
