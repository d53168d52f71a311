"""`forethought bench`: every figure is measured afresh, beside a peer or a trivial baseline.

Each part takes the settings and returns its figures by name. It may import any package but `cli`, and may read the
ground truth that an agent cannot. Its runs go to temporary folders.
"""

from collections.abc import Mapping
from typing import Any

from forethought.bench import body, commands, language, odometry, questions, semantics, speed, verbs, vision, world
from forethought.core.errors import InputError, suggest
from forethought.evaluation.settings import build, gather

PARTS = {
    "simulator": speed.simulator,
    "agents": speed.agents,
    "tree": speed.tree_level,
    "verbs": verbs.verbs,
    "questions": questions.accuracy,
    "semantics": semantics.semantics,
    "odometry": odometry.odometry,
    "world": world.world,
    "mapless": world.mapless,
    "language": language.language,
    "commands": commands.commands,
    "body": body.body,
    "search": body.searches,
    "vision": vision.vision,
    "vice": vision.vice,
    "continual": world.continual,
}


def bench(part: str | None = None, *, settings: Mapping[str, Any] | None = None, **options: Any) -> dict[str, Any]:
    """One part's figures, or every part's under its name. Among all, a part that lacks a town or an extra says so."""
    if part is not None and part not in PARTS:
        raise InputError(f"unknown part '{part}': {suggest(part, PARTS)}")
    chosen = build(gather(None, settings, **options))
    if part:
        return PARTS[part](chosen)
    figures = {}
    for name, measure in PARTS.items():
        try:
            figures[name] = measure(chosen)
        except InputError as error:
            figures[name] = {"not_measured": str(error)}
    return figures
