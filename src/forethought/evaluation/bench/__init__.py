"""`forethought bench`: every figure is measured afresh, beside a peer or a trivial baseline."""

from pathlib import Path
from typing import Any

from forethought.core.errors import InputError, suggest
from forethought.evaluation.bench import questions, speed
from forethought.evaluation.settings import build, gather

PARTS = {
    "simulator": speed.simulator,
    "agents": speed.agents,
    "tree": speed.tree_level,
    "questions": questions.accuracy,
}


def bench(part: str | None = None, *, model: str | None = None, maps: str | Path | None = None) -> dict[str, Any]:
    """One part's figures, or every part's under its name."""
    if part is not None and part not in PARTS:
        raise InputError(f"unknown part '{part}': {suggest(part, PARTS)}")
    settings = build(gather(None, None, model=model, maps=maps))
    return PARTS[part](settings) if part else {name: measure(settings) for name, measure in PARTS.items()}
