"""A run's folder. Records are only appended or replaced whole, so a crash at any moment loses no finished episode."""

import gzip
import json
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from forethought.core.errors import InputError, RunStopped
from forethought.core.files import write_whole

FORMAT = 1
PROMPTS = "prompts-used"
CONFIG, EPISODES, TIMINGS, SUMMARY = "config.json", "episodes.jsonl", "timings.jsonl", "summary.json"


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Holds the folder against other runs. The system drops the lock when a process dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder}: another run is writing to this folder") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot be written to: {error.strerror}") from error
    with lock:
        for leftover in [*folder.glob(".writing-*"), *folder.glob("*/.writing-*")]:
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            yield
        except OSError as error:
            raise RunStopped(f"cannot write to {folder}: {error.strerror or error}") from error


def read_json(file: Path) -> Any:
    try:
        document = json.loads(gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes())
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise InputError(f"{file}: {getattr(error, 'strerror', None) or f'damaged: {error}'}") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f"{file}: not in format {FORMAT}, the one that this version reads")
    return document


def write_json(file: Path, document: object) -> None:
    write_whole(file, json.dumps(document, indent=2, default=str) + "\n")


def _read_lines(file: Path) -> list[dict[str, Any]]:
    """A last line that was cut short is an episode that did not finish. Damage anywhere else is an error."""
    lines, rows = file.read_bytes().split(b"\n") if file.exists() else [], []
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                rows.append(json.loads(line))
                rows[-1]["id"]
        except (ValueError, KeyError, TypeError) as error:
            if number < len(lines):
                raise InputError(
                    f"{file}: line {number} is damaged; delete that line to play its episode again"
                ) from error
    return rows


def _append(file: Path, row: dict[str, Any]) -> None:
    with file.open("ab") as stream:
        stream.write(json.dumps(row).encode() + b"\n")
        stream.flush()
        os.fsync(stream.fileno())


@dataclass
class Run:
    folder: Path
    config: dict[str, Any]
    records: dict[str, dict[str, Any]]
    """By id."""
    timings: list[dict[str, Any]]
    """One for each attempt at an episode."""

    @classmethod
    def read(cls, folder: Path) -> "Run":
        if not (folder / CONFIG).is_file():
            raise InputError(f"{folder}: not a run's folder: it has no {CONFIG}")
        records = {record["id"]: record for record in _read_lines(folder / EPISODES)}
        return cls(folder, read_json(folder / CONFIG), records, _read_lines(folder / TIMINGS))

    def trace_file(self, episode: str) -> Path:
        return self.folder / "traces" / f"{Path(episode).name}.json.gz"

    def add(self, record: dict[str, Any] | None, trace: bytes, timing: dict[str, Any], **experience: bytes) -> None:
        """The record goes last: once it is there, so is everything that belongs to it."""
        _append(self.folder / TIMINGS, timing)
        self.timings.append(timing)
        if record is None:
            return
        file = self.trace_file(record["id"])
        file.parent.mkdir(exist_ok=True)
        write_whole(file, trace) if trace else file.unlink(missing_ok=True)
        for kind in (kind for kind, content in experience.items() if content):
            (self.folder / kind).mkdir(exist_ok=True)
            suffix = "zip" if kind == "images" else "npz"
            write_whole(self.folder / kind / f"{Path(record['id']).name}.{suffix}", experience[kind])
        _append(self.folder / EPISODES, record)
        self.records[record["id"]] = record

    def ordered(self) -> list[dict[str, Any]]:
        return [self.records[episode] for episode in self.config["plan"] if episode in self.records]

    def save(self) -> None:
        """One whole line for each episode, in the plan's order."""
        write_json(self.folder / CONFIG, self.config)
        for name, rows in ((EPISODES, self.ordered()), (TIMINGS, self.timings)):
            write_whole(self.folder / name, "".join(json.dumps(row) + "\n" for row in rows))

    def pick(self, episode: str | None) -> str:
        """The episode named, or the only one."""
        if episode is None and len(self.records) == 1:
            return next(iter(self.records))
        if episode not in self.records:
            problem = f"has no episode '{episode}'" if episode else f"holds {len(self.records)} episodes"
            raise InputError(
                f"{self.folder} {problem}: name one with --episode, such as {next(iter(self.records), '(none yet)')}"
            )
        return str(episode)
