"""What the verbs return."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forethought.evaluation.records import EpisodeRecord
from forethought.evaluation.statistics import summarise
from forethought.evaluation.store import REPORT, Run

Place = str | Path


@dataclass(frozen=True)
class Results:
    """One configuration's run. `summary` is as in summary.json, and `episodes` are the records that it counts."""

    folder: Path
    summary: dict[str, Any]
    episodes: list[EpisodeRecord]

    @property
    def report(self) -> Path:
        """The HTML page."""
        return self.folder / REPORT

    @classmethod
    def of(cls, stored: Run) -> "Results":
        return cls(stored.folder, summarise(stored), stored.ordered())


@dataclass(frozen=True)
class Comparison:
    """Several runs by name, each paired episode by episode with the one that `baseline` names."""

    folder: Path
    baseline: str
    variants: dict[str, Results]
    differences: dict[str, dict[str, Any]]
    """By variant: `pairs`, `identical_to`, and for `success` and `driving_score` the
    `mean`, `low`, `high` and `significant`."""

    @property
    def report(self) -> Path:
        """The HTML page."""
        return self.folder / REPORT
