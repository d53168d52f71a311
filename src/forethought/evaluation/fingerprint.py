"""What an episode's outcome depends on, beyond its settings and its scenario's text: maps, and the user's own code."""

import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from forethought.io.files import content_digest
from forethought.io.plugins import loaded_source, plugin_source
from forethought.maps.catalog import find_map
from forethought.scenarios.behaviours.base import Behaviour
from forethought.scenarios.behaviours.steps import STEPS
from forethought.scenarios.criteria.custom import CustomCriterion
from forethought.scenarios.loading import Template

MAY_HOLD_STEPS = ("actors", "script", "acts", "storyboard")


def source_digest(source: bytes) -> str:
    """24 hexadecimal digits. Stored runs hold digests made from these, so a change here stops them from resuming."""
    return hashlib.sha256(source).hexdigest()[:24]


def scenario_dependencies(template: Template, seed: int, maps: Path | None) -> list[str]:
    """Digests of its maps and of any plug-in's code. Raises if it cannot be set up."""
    # A route file is not the user's to mend, so one route that cannot be set up is an error record, not a refusal.
    if template.document.get("rules"):
        template.draw(seed)
    else:
        template.set_up(seed, maps)
    sources = [plugin_source(name, role) for name, role in scenario_plugins(template)]
    objects = [step for step in _steps(template) if isinstance(step, Behaviour) and type(step) not in STEPS.values()]
    sources += [loaded_source(type(step)) for step in objects]
    criteria = _criteria(template.document.get("success"))
    sources += [loaded_source(type(one)) for one in criteria if isinstance(one, CustomCriterion)]
    map_digests = [content_digest(find_map(name, maps)) for name in _map_names(template.document["map"])]
    return [*map_digests, *dict.fromkeys(map(source_digest, sources))]


def scenario_plugins(template: Template) -> list[tuple[str, str]]:
    """Each `file.py:Name` or `module:Name` that is a step or a criterion for any seed, with its role.

    Other text with a colon is never loaded.
    """
    by_role = {"behaviour": _steps(template), "criterion": _criteria(template.document.get("success"))}
    return sorted(
        {(one, role) for role, found in by_role.items() for one in found if isinstance(one, str) and ":" in one}
    )


def _criteria(success: Any) -> Iterator[Any]:
    """Each key of a `success` list, or the criterion itself where a program gave an object."""
    for criterion in _options(success):
        if isinstance(criterion, dict):
            yield from criterion
            yield from _criteria(criterion.get("in_order", []))
        else:
            yield criterion


def _steps(template: Template) -> Iterator[Any]:
    return _steps_under({key: template.document.get(key) for key in MAY_HOLD_STEPS})


def _steps_under(part: Any) -> Iterator[Any]:
    """The name of each step in a part of a document, or the step itself where a program gave an object."""
    for mapping in (option for option in _options(part) if isinstance(option, dict)):
        for key, value in mapping.items():
            if key in ("behaviour", "script"):
                yield from _steps_of_script(value)
            elif key == "scripts":
                for by_actor in (option for option in _options(value) if isinstance(option, dict)):
                    yield from _steps_of_script(list(by_actor.values()))
            else:
                yield from _steps_under(value)


def _steps_of_script(script: Any) -> Iterator[Any]:
    for step in _options(script):
        if isinstance(step, dict):
            yield from step
            yield from _steps_under(list(step.values()))
        else:
            yield step


def _options(written: Any) -> list[Any]:
    """Every item of a list and every option of a `one_of`, however they are nested."""
    if isinstance(written, dict) and list(written) == ["one_of"]:
        return _options(written["one_of"])
    return [option for item in written for option in _options(item)] if isinstance(written, list) else [written]


def _map_names(written: Any) -> list[str]:
    return [str(option) for option in _options(written)]
