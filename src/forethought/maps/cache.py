"""Files that are made from maps, and kept between runs."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

from filelock import FileLock

from forethought.io.files import cache_folder, content_digest, replacing, write_whole

PACKAGE = Path(__file__).parent.parent


def cached_file(name: str, write: Callable[[Path], object]) -> Path:
    """The cache's file of this name. It is written anew if it is missing, or differs from the checksum beside it."""
    file = cache_folder(f"maps/{_reader_version()}") / name
    checksum = file.with_name(f"{name}.checksum")
    with FileLock(file.with_name(f"{name}.lock")):
        if not _is_intact(file, checksum):
            with replacing(file) as draft:
                write(draft)
                write_whole(checksum, content_digest(draft))
    return file


def _is_intact(file: Path, checksum: Path) -> bool:
    try:
        return checksum.read_bytes() == content_digest(file).encode()
    except OSError:
        return False


@cache
def _reader_version() -> str:
    """Changes with the code that builds a map (`maps`, `io` and `core`), so that a stale cache is never read."""
    sources = sorted(source for part in ("maps", "core", "io") for source in (PACKAGE / part).rglob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()[:12]
