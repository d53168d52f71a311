"""The record that an episode leaves: a line of episodes.jsonl, and an item of `Results.episodes`."""

from enum import Enum, auto
from typing import Annotated, Any, Literal, NotRequired, TypedDict, get_args, get_type_hints

Status = Literal["success", "failure", "timeout", "error"]
DoneClaim = Literal["rightly", "wrongly"]
LLM_COUNTS = ("calls", "tokens", "fallbacks")
"""The keys of a record's `llm`."""


class Mark(Enum):
    """Where a key is shown. One with no mark is a column of episodes.csv, and is not on the page."""

    ON_PAGE = auto()
    NOT_IN_TABLE = auto()


class EpisodeRecord(TypedDict):
    """Plain JSON, and the same whenever the episode is run: wall times are stored apart.

    The keys stand in the order of episodes.csv's columns. New ones go last, so that an older table's heading is the
    start of this one. Older records lack the later keys: read those with `get`, or through `Run.with_defaults`.
    """

    id: Annotated[str, Mark.ON_PAGE]
    scenario: Annotated[str, Mark.ON_PAGE]
    seed: Annotated[int, Mark.ON_PAGE]
    map: str | None
    """None after an error, as are `task` and `trajectory_hash`."""
    status: Annotated[Status, Mark.ON_PAGE]
    success: bool
    driving_score: Annotated[float, Mark.ON_PAGE]
    """From 0 to 100."""
    completion: float
    """From 0 to 1."""
    collisions: Annotated[int, Mark.ON_PAGE]
    infractions: Annotated[list[dict[str, Any]], Mark.NOT_IN_TABLE]
    """Each with the fields of an `Infraction`."""
    sim_seconds: Annotated[float, Mark.ON_PAGE]
    metres: float
    reflex: Annotated[int, Mark.ON_PAGE]
    """How often the reflex braked."""
    deliberations: int
    """How often the model was asked something new."""
    overruled: Annotated[int, Mark.ON_PAGE]
    """Deliberations that chose another kind of first maneuver than the model's best."""
    llm: dict[str, int]
    """By `LLM_COUNTS`, each of which is a column. Calls that the cache answered count too."""
    reason: Annotated[str, Mark.ON_PAGE]
    """The referee's verdict, or the error's message."""
    trajectory_hash: str | None
    """Equal for two episodes that drove identically."""
    cause: str | None
    """The agent's own view of why it failed."""
    fault: Annotated[str | None, Mark.NOT_IN_TABLE]
    """The agent's own view of what is wrong with its vehicle."""
    task: str | None
    claimed_done: DoneClaim | None
    """None if the agent never said that it was done."""
    rules_version: int
    privileged: bool | None
    """Whether the agent was given the ground truth. None where that is unknown."""
    seconds_over_limit: float
    """Spent above the speed limit."""
    closest_approach: float | None
    """Metres. None where there was nothing to measure, as for `comfort`."""
    comfort: float | None
    """A share from 0 to 1."""
    plan: Annotated[list[dict[str, Any]], Mark.NOT_IN_TABLE]
    """The task as the agent understood it. Each step has the fields of `StepTimes`."""
    route: NotRequired[Annotated[dict[str, Any], Mark.NOT_IN_TABLE]]
    """The leaderboard's details, for a scenario from a route file."""
    traceback: NotRequired[Annotated[str, Mark.NOT_IN_TABLE]]
    """Where an error was raised, unless bad input caused it."""


def _has_mark(hint: object, mark: Mark) -> bool:
    return hint is mark or any(_has_mark(part, mark) for part in get_args(hint))


_HINTS = get_type_hints(EpisodeRecord, include_extras=True)
TABLE_COLUMNS = [
    column
    for key, hint in _HINTS.items()
    if not _has_mark(hint, Mark.NOT_IN_TABLE)
    for column in (LLM_COUNTS if key == "llm" else [key])
]
"""Of episodes.csv, after the variant."""
PAGE_KEYS = [key for key, hint in _HINTS.items() if _has_mark(hint, Mark.ON_PAGE)]


def table_row(record: EpisodeRecord) -> list[object]:
    """A value for each of `TABLE_COLUMNS`: None where an older record lacks it."""
    flat = {**record, **record["llm"]}
    return [flat.get(column) for column in TABLE_COLUMNS]


def page_row(record: EpisodeRecord) -> dict[str, Any]:
    """What the report's list of episodes shows of a record."""
    shown = {key: record.get(key) for key in PAGE_KEYS}
    return shown | {"tokens": record["llm"]["tokens"], "cause": record.get("cause") or ""}
