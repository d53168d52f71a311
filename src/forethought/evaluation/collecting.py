"""Driving to gather experience. It is an evaluation on random routes that also keeps samples."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forethought.evaluation.verbs import Results, evaluate
from forethought.scenarios.loading import Template, from_document

DEFAULT_TOWNS = ("town-1", "town-2", "town-3", "town-4")
ROUTE_METRES = 400


def roaming(town: str, turns: int = 1, metres: float = ROUTE_METRES, **more: Any) -> Template:
    """A route that each seed draws afresh, in traffic."""
    document = {
        "map": town,
        "route": {"length": metres, "random_turns": turns},
        "traffic": {"vehicles": 70, "spacing": {"between": [40, 90]}},
        "timeout": metres / 2,
    }
    return from_document(document | more, town, Path(town).name.lower())


def collect(
    *towns: str | Path,
    turns: int = 1,
    seeds: int = 5,
    agent: str = "physics",
    settings: Mapping[str, Any] | None = None,
    **options: Any,
) -> Results:
    """Drive random routes with at least `turns` turns, and write samples. Other options are those of `evaluate`."""
    templates = [roaming(str(town), turns) for town in dict.fromkeys(towns or DEFAULT_TOWNS)]
    return evaluate(*templates, seeds=seeds, agent=agent, settings={**(settings or {}), "samples": True}, **options)
