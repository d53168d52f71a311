"""What a scenario's outcome depends on, beyond its own text."""

import inspect
from pathlib import Path
from typing import Any

from forethought.core.files import content_digest
from forethought.maps.catalog import find_map
from forethought.scenarios.behaviours.steps import STEPS
from forethought.scenarios.loading import Template


def scenario_dependencies(template: Template, seed: int, maps: Path | None) -> list[str]:
    """Digests of its maps and of any plug-in's code. Raises if it cannot be set up."""
    # A route file is not the user's to mend, so one route that cannot be set up is an error record, not a refusal.
    scenario = template.draw(seed) if template.document.get("rules") else template.set_up(seed, maps)[0]
    steps = [*scenario.script, *(step for actor in scenario.actors for step in actor.behaviour)]
    plugins = {Path(inspect.getfile(type(step))) for step in steps if type(step) not in STEPS.values()}
    names = _map_names(template.document["map"])
    return [content_digest(file) for file in [*(find_map(name, maps) for name in names), *sorted(plugins)]]


def _map_names(written: Any) -> list[str]:
    options = written.get("one_of") if isinstance(written, dict) else None
    return [name for option in options for name in _map_names(option)] if isinstance(options, list) else [str(written)]
