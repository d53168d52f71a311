"""Telling the files that Forethought wrote from the user's own, which it never overwrites."""

import json
import mmap
import os
import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from forethought.core.errors import InputError
from forethought.evaluation.leaderboard import RESULTS
from forethought.evaluation.records import TABLE_COLUMNS
from forethought.evaluation.store import (
    COMPARISON,
    CONFIG,
    EPISODE_FILES,
    EPISODES,
    LOCK,
    PROMPTS,
    REPLAYS,
    REPORT,
    SUMMARY,
    SUMMARY_MARKDOWN,
    TABLE,
    TIMINGS,
    Run,
)

SIGNATURE = "Drawn by Forethought"
"""In the metadata of each picture and video."""


def _json_with(*keys: str) -> Callable[[bytes], bool]:
    def fits(content: bytes) -> bool:
        try:
            document = json.loads(content)
        except ValueError:
            return False
        return isinstance(document, dict) and all(key in document for key in keys)

    return fits


def _starts_like(pattern: bytes) -> Callable[[bytes], bool]:
    return lambda content: bool(re.match(pattern, content, re.DOTALL))


def _has_our_heading(content: bytes) -> bool:
    """A table to which the user has added a column is theirs."""
    first, *columns = content.partition(b"\n")[0].decode(errors="replace").rstrip().split(",")
    return first == "\ufeffvariant" and "trajectory_hash" in columns and columns == TABLE_COLUMNS[: len(columns)]


# By content, since a user may put a file of their own in a run's folder, or add to a summary.
LOOKS_OURS = {
    COMPARISON: _json_with("format", "baseline", "variants"),
    SUMMARY: _json_with("format", "planned", "success_interval"),
    RESULTS: _json_with("_checkpoint"),
    REPORT: _starts_like(rb"<!doctype html>.{,2000} Forethought</title>"),
    TABLE: _has_our_heading,
    SUMMARY_MARKDOWN: _starts_like(rb"\| Variant \| Episodes \| Errors \|[^\n]*\n((\| [^\n]*|Note: [^\n]*)?\n)*\Z"),
}
REPORT_FILES = (REPORT, TABLE, SUMMARY_MARKDOWN)


def check_run_folder(folder: Path, episodes: Collection[str], prompts: Iterable[str], leaderboard: bool) -> None:
    """Raise if running these episodes into a folder would overwrite anything but its own run's files."""
    if _is_ours(folder / COMPARISON):
        raise InputError(f"{folder} holds a comparison of runs: choose another --out")
    totals = [SUMMARY, *REPORT_FILES, *([RESULTS] if leaderboard else [])]
    if os.path.lexists(folder / CONFIG):
        run = Run.read(folder)
        attempted = {*run.config["plan"], *run.records, *(timing["id"] for timing in run.timings)}
        foreign = [folder / name for name in totals if not _is_ours(folder / name)]
    else:
        attempted = set()
        foreign = [folder / name for name in [EPISODES, TIMINGS, *totals]]
        foreign += [folder / PROMPTS / name for name in prompts]
    for kind, suffix in EPISODE_FILES.items():
        if (folder / kind).is_dir():
            foreign += [folder / kind / f"{episode}{suffix}" for episode in episodes if episode not in attempted]
    _refuse(folder, foreign, [*EPISODE_FILES, PROMPTS, REPLAYS])


def check_report_folder(folder: Path, members: Collection[Path]) -> None:
    """Raise if a report on the runs in `members` would overwrite anything but an earlier report."""
    if os.path.lexists(folder / CONFIG):
        Run.read(folder)
        if [member.resolve() for member in members] != [folder.resolve()]:
            raise InputError(f"{folder} holds a single run: choose another --out")
        foreign = [name for name in REPORT_FILES if not _is_ours(folder / name)]
    else:
        has_comparison = _is_ours(folder / COMPARISON)
        foreign = [name for name in (COMPARISON, *REPORT_FILES) if not (has_comparison and _is_ours(folder / name))]
    _refuse(folder, [folder / name for name in foreign], [REPLAYS])


def check_media_file(file: Path) -> None:
    """Raise if a picture or a video would take the place of one that Forethought did not draw."""
    if file.is_file():
        if not file.stat().st_size:
            return
        with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as content:
            if content.find(SIGNATURE.encode()) >= 0:
                return
    if os.path.lexists(file):
        raise InputError(f"{file} was not written by Forethought, and would be overwritten: move it, or name another")


def _is_ours(file: Path) -> bool:
    return file.is_file() and LOOKS_OURS[file.name](file.read_bytes())


def _refuse(folder: Path, foreign: list[Path], subfolders: Iterable[str]) -> None:
    foreign = foreign + [folder / name for name in subfolders if not (folder / name).is_dir()]
    # Taking the lock empties its file.
    if (folder / LOCK).is_file() and (folder / LOCK).stat().st_size:
        foreign.append(folder / LOCK)
    if found := [str(file.relative_to(folder)) for file in foreign if os.path.lexists(file)]:
        raise InputError(
            f"{folder} holds {', '.join(found[:5])}, which would be overwritten and which Forethought did not write "
            "there: move that away, or choose another --out"
        )
