"""A run's folder. Records are only appended or replaced whole, so a crash at any moment loses no finished episode."""

import gzip
import json
import os
import shutil
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from filelock import FileLock, Timeout

from forethought.core.errors import InputError, RunStopped
from forethought.evaluation.records import EpisodeRecord
from forethought.io.files import write_whole

FORMAT = 1
"""The version of the layout of a run's files."""
FIRST_RULES = 1
"""The version of the rules that judged a record which names none."""
PROMPTS = "prompts-used"
CONFIG = "config.json"
EPISODES = "episodes.jsonl"
TIMINGS = "timings.jsonl"
SUMMARY = "summary.json"
COMPARISON = "comparison.json"
REPORT = "report.html"
TABLE = "episodes.csv"
SUMMARY_MARKDOWN = "summary.md"
REPLAYS = "replays"
LOCK = ".lock"
EPISODE_FILES = {"traces": ".json.gz", "samples": ".npz", "lessons": ".npz", "images": ".zip"}
"""The folders that hold a file for each episode, with its suffix."""
DRAFTS = ".writing-" + "[a-z0-9_]" * 8
"""The temporary folders of `replacing`."""


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Holds the folder against other runs. The system drops the lock when a process dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout:
        raise InputError(f"{folder}: another run is writing to this folder") from None
    except OSError as error:
        raise InputError(f"{folder}: cannot be written to: {error.strerror}") from error
    with lock:
        for leftover in [*folder.glob(DRAFTS), *folder.glob(f"*/{DRAFTS}")]:
            shutil.rmtree(leftover, ignore_errors=True)
        try:
            yield
        except OSError as error:
            raise RunStopped(f"cannot write to {folder}: {error.strerror or error}") from error


def read_json(file: Path) -> Any:
    """A `.json` or `.json.gz` of a run. Raises `InputError` if it is missing, damaged or in another format."""
    try:
        document = json.loads(gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes())
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise InputError(f"{file}: {getattr(error, 'strerror', None) or f'damaged: {error}'}") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f"{file}: not in format {FORMAT}, the one that this version reads")
    return document


def write_json(file: Path, document: object) -> None:
    """Atomically. Values that JSON lacks, such as paths, are written as text."""
    write_whole(file, json.dumps(document, indent=2, default=str) + "\n")


def _read_lines(file: Path) -> list[Any]:
    """A last line that was cut short is an episode that did not finish. Damage anywhere else is an error."""
    lines = file.read_bytes().split(b"\n") if file.exists() else []
    rows = []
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


def _append(file: Path, row: Mapping[str, Any]) -> None:
    with file.open("ab") as stream:
        stream.write(json.dumps(row).encode() + b"\n")
        stream.flush()
        os.fsync(stream.fileno())


@dataclass
class Run:
    """A run's folder, held in memory. `add` and `save` write to it, and need the lock of `writing_to`."""

    folder: Path
    config: dict[str, Any]
    records: dict[str, EpisodeRecord]
    """By id. Those of earlier commands stay, though `config["plan"]` has only what the last one asked for."""
    timings: list[dict[str, Any]]
    """One for each attempt at an episode."""

    @classmethod
    def read(cls, folder: Path) -> "Run":
        if not (folder / CONFIG).is_file():
            raise InputError(f"{folder}: not a run's folder: it has no {CONFIG}")
        config = read_json(folder / CONFIG)
        if not {"settings", "identity", "scenarios", "plan"} <= set(config):
            raise InputError(f"{folder}: not a run's folder: its {CONFIG} was not written by Forethought")
        records = {record["id"]: record for record in _read_lines(folder / EPISODES)}
        return cls(folder, config, records, _read_lines(folder / TIMINGS))

    def episode_file(self, kind: str, episode: str) -> Path:
        """`kind` is a key of `EPISODE_FILES`. The file may not exist."""
        return self.folder / kind / f"{Path(episode).name}{EPISODE_FILES[kind]}"

    def trace_file(self, episode: str) -> Path:
        return self.episode_file("traces", episode)

    def add(self, record: EpisodeRecord | None, trace: bytes, timing: dict[str, Any], **experience: bytes) -> None:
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
            write_whole(self.episode_file(kind, record["id"]), experience[kind])
        _append(self.folder / EPISODES, record)
        self.records[record["id"]] = record

    def ordered(self) -> list[EpisodeRecord]:
        """The records of the planned episodes, which are the ones that totals cover."""
        return [self.records[episode] for episode in self.config["plan"] if episode in self.records]

    def unplanned(self) -> list[EpisodeRecord]:
        """The records that only earlier commands asked for."""
        return [record for episode, record in self.records.items() if episode not in self.config["plan"]]

    def with_defaults(self) -> list[EpisodeRecord]:
        """`ordered`, with what is known of the keys that records under version 1 of the rules lack."""
        was_expert = self.config["settings"]["agent"]["name"] == "expert"
        defaults: dict[str, Any] = {"rules_version": FIRST_RULES, "privileged": True if was_expert else None}
        return [cast(EpisodeRecord, {**defaults, **record}) for record in self.ordered()]

    def save(self) -> None:
        """One whole line for each episode: the planned ones in their order, then the others."""
        write_json(self.folder / CONFIG, self.config)
        for name, rows in ((EPISODES, self.ordered() + self.unplanned()), (TIMINGS, self.timings)):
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
