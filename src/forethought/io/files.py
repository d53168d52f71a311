"""Where files and caches lie, and writing files whole or not at all."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder(name: str) -> Path:
    """A folder under `FORETHOUGHT_CACHE`, or else under the user's cache. It is created if it is missing."""
    folder = Path(os.environ.get("FORETHOUGHT_CACHE") or user_cache_path("forethought")) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def locate(written: str, *folders: Path) -> Path | None:
    """What a path in a file names, from the first folder that has it. The file may have been written on Windows."""
    forms = [os.path.expanduser(form) for form in (written, written.replace("\\", "/"))]
    # Unlike pathlib, os.path does not raise for a name that no file could have.
    return next((folder / form for folder in folders for form in forms if os.path.exists(folder / form)), None)


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Those whose names end so in any letter case, in order. Hidden ones are left out."""
    return sorted(file for file in folder.glob("[!.]*") if file.name.lower().endswith(suffixes) and not file.is_dir())


def content_digest(file: Path) -> str:
    """A short SHA-256 of a file. The file is read again only if its size or its time has changed."""
    status = file.stat()
    return _digest(file, status.st_size, status.st_mtime_ns)


@lru_cache(maxsize=64)
def _digest(file: Path, size: int, modified: int) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:24]


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A path to write to. It takes the file's place only when complete, so readers never see half of it."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".writing-") as folder:
        draft = Path(folder) / file.name
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)


def write_whole(file: Path, content: str | bytes) -> None:
    """Write a file atomically. Text is written as UTF-8."""
    with replacing(file) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
