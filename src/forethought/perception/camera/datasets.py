"""Labelled images. A drive's frames are a zip file laid out like a user's own folder of images."""

import io
import json
import math
import zipfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Annotated, Literal, NamedTuple

import numpy as np
from PIL import Image, ImageOps
from pydantic import BeforeValidator, Field, StringConstraints

from forethought.core.errors import InputError, too_large
from forethought.core.observation import Observation
from forethought.io.documents import Strict, parse_yaml, read_yaml, validate

CLASS_FILE = "classes.yaml"
LABEL_FOLDER = "labels"
PICTURES = (".png", ".jpg", ".jpeg")
FRAME_METRES = 3.0
"""The ego must move this far before another frame is kept."""
MAX_PIXELS = 25_000_000
MAX_BYTES = 100 * 2**20
LEVELS = 3
"""How many of a class's descriptions are names. Any after them are attributes."""

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=48)]
Described = Annotated[
    tuple[Word, ...],
    BeforeValidator(lambda given: given.split(",") if isinstance(given, str) else given),
    Field(min_length=1, max_length=8),
]


class Classes(Strict):
    """The contents of `classes.yaml`."""

    format: Literal[1] = 1
    classes: Annotated[dict[int, Described], Field(min_length=1, max_length=1000)]
    """By label: up to three levels from the most specific, then any attributes. Other labels are ignored."""


class Frame(NamedTuple):
    """An image, and what its pixels show if it is labelled."""

    rgb: np.ndarray
    """(rows, columns, 3) of uint8."""
    labels: np.ndarray | None
    """(rows, columns): keys of `classes`."""
    classes: dict[int, tuple[str, ...]]


class ImageDatasetWriter:
    """Gathers a drive's frames."""

    def __init__(self, classes: Sequence[tuple[str, ...]]) -> None:
        listed = {"format": 1, "classes": {label: one for label, one in enumerate(classes) if one}}
        self._files = {CLASS_FILE: json.dumps(listed).encode()}
        self._last_position = (math.inf, math.inf)

    def add(self, observation: Observation) -> None:
        """Keep the camera's frame, if it is new and the ego has moved on since the last."""
        if observation.has_new_frame and math.dist(observation.pose[:2], self._last_position) > FRAME_METRES:
            self._last_position = observation.pose[:2]
            name = f"{len(self._files) // 2:05}"
            rgb = io.BytesIO()
            labels = io.BytesIO()
            Image.fromarray(observation.arrays["camera_rgb"]).save(rgb, "JPEG", quality=97, subsampling=0)
            Image.fromarray(observation.arrays["camera_labels"]).save(labels, "PNG")
            self._files |= {f"{name}.jpg": rgb.getvalue(), f"{LABEL_FOLDER}/{name}.png": labels.getvalue()}

    def packed(self) -> bytes:
        """The zip file's bytes. Its members carry no dates, so equal drives give equal files."""
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for name, file in self._files.items():
                archive.writestr(zipfile.ZipInfo(name), file)
        return content.getvalue()


class ImageDataset:
    """A drive's zip file, or a folder: its images, with their label maps by the same names in `labels`."""

    def __init__(self, source: Path) -> None:
        self.source = source
        if source.is_dir():
            names = [str(file.relative_to(source).as_posix()) for depth in ("*", "*/*") for file in source.glob(depth)]
        else:
            with self._archive() as archive:
                names = archive.namelist()
        paths = [path for path in map(PurePosixPath, sorted(names)) if not path.name.startswith(".")]
        pictures = [path for path in paths if path.suffix.lower() in PICTURES]
        self.images = [str(path) for path in pictures if len(path.parts) == 1]
        self._maps = {path.stem.lower(): str(path) for path in pictures if path.parent.name.lower() == LABEL_FOLDER}
        self._class_file = next((name for name in names if name.lower() in (CLASS_FILE, "classes.yml")), None)

    def _archive(self) -> zipfile.ZipFile:
        try:
            return zipfile.ZipFile(self.source)
        except (OSError, zipfile.BadZipFile) as error:
            raise InputError(f"{self.source}: not readable as a drive's images: {error}") from error

    def read(self, name: str) -> bytes:
        with (self.source / name).open("rb") if self.source.is_dir() else self._archive().open(name) as stream:
            content = stream.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise InputError(f"{self.source / name}: {too_large(MAX_BYTES)}")
        return content

    @cached_property
    def classes(self) -> dict[int, tuple[str, ...]]:
        if not self._class_file:
            return {}
        file = self.source / self._class_file
        given = read_yaml(file) if self.source.is_dir() else parse_yaml(self.read(self._class_file).decode(), str(file))
        return validate(Classes, given, file).classes

    def check_labelled(self) -> None:
        """Raise `InputError` unless it has classes, and a label map for every image."""
        if not self.classes:
            raise InputError(f"{self.source}: has no {CLASS_FILE} to name the labels of its images")
        for name in (name for name in self.images if Path(name).stem.lower() not in self._maps):
            raise InputError(f"{self.source / name}: has no label map, {LABEL_FOLDER}/{Path(name).stem}.png")

    def _picture(self, name: str) -> Image.Image:
        try:
            picture = Image.open(io.BytesIO(self.read(name)), formats=["PNG", "JPEG"])
            if picture.width * picture.height > MAX_PIXELS:
                raise InputError(f"{self.source / name}: has more than the limit of {MAX_PIXELS:,} pixels")
            return ImageOps.exif_transpose(picture)
        except (OSError, SyntaxError, zipfile.BadZipFile, Image.DecompressionBombError) as error:
            raise InputError(f"{self.source / name}: not readable as a PNG or JPEG image") from error

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, number: int) -> Frame:
        name = self.images[number]
        if (picture := self._picture(name)).mode.startswith("I"):
            raise InputError(f"{self.source / name}: has 16 bits of grey; save it with 8")
        rgb = np.array(picture.convert("RGB"))
        if not (self.classes and (map_name := self._maps.get(Path(name).stem.lower()))):
            return Frame(rgb, None, {})
        labels = np.array(self._picture(map_name))
        if labels.shape != rgb.shape[:2] or not map_name.lower().endswith(".png"):
            raise InputError(f"{self.source / map_name}: should be a PNG of its image's size, with one number a pixel")
        return Frame(rgb, labels.astype(np.int32), self.classes)
