"""A document's `between` and `one_of`: drawing them by chance, and going through them to find mistakes."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel, create_model

from forethought.core.errors import InputError
from forethought.io.documents import Strict, validate
from forethought.scenarios.scenario import Scenario

BOTH_ENDS = (0.0, 1 - 1e-12)
"""The fractions that draw the lowest and the highest value of a range."""
MAX_WHOLE_VARIANTS = 16
"""So many variants of a document are checked whole. Options beyond them are checked apart from the rest of it."""
ITEMS_IN_AN_EXCERPT = 16


class RangeError(ValueError):
    """A `between` or a `one_of` is badly formed. The message does not name the file."""


def draw(value: Any, fraction: Callable[[], float]) -> Any:
    """The value with each range replaced by what lies a fraction, from 0 up to 1, of the way along it."""
    if isinstance(value, list):
        return [draw(item, fraction) for item in value]
    if not isinstance(value, dict):
        return value
    match value:
        case {"between": [int(low) | float(low), int(high) | float(high)], **rest} if not rest and low <= high:
            return low + (high - low) * fraction()
        case {"one_of": [_, *_] as options, **rest} if not rest:
            return draw(options[int(len(options) * fraction())], fraction)
        case {"between": _} | {"one_of": _}:
            raise RangeError(f"{value} is not a range: write {{between: [low, high]}} or {{one_of: [a, b]}}")
    return {key: draw(value[key], fraction) for key in _given_keys(value)}


def _given_keys(mapping: dict[Any, Any]) -> list[Any]:
    """In order, so that moving a line in the file does not change the draw.

    An empty key takes its default, except that one on its own may be a step with no parameters.
    """
    return [key for key in sorted(mapping, key=str) if mapping[key] is not None or len(mapping) == 1]


def variants(value: Any, fractions: Sequence[float], in_excerpts: bool = False) -> list[Any]:
    """Draws of a value that together use each option, and each `between` at these fractions.

    All ranges advance at once, so there are far fewer variants than combinations. Only the first few are given,
    unless `in_excerpts` is set: then all are, and they stay small because each holds only a part of any long list.
    """
    match value:
        case {"one_of": [_, *_] as options, **rest} if not rest:
            found = [variant for option in options for variant in variants(option, fractions, in_excerpts)]
        case {"between": _} | {"one_of": _}:
            remaining = iter(fractions)
            found = [draw(value, lambda: next(remaining)) for _ in fractions]
        case dict():
            keys = _given_keys(value)
            rows = _side_by_side([variants(value[key], fractions, in_excerpts) for key in keys])
            found = [dict(zip(keys, row, strict=True)) for row in rows]
        case [_, *_] if isinstance(value, list):
            items = [variants(item, fractions, in_excerpts) for item in value]
            found = [row for part in (_excerpts(items) if in_excerpts else [items]) for row in _side_by_side(part)]
        case _:
            found = [value]
    return found if in_excerpts else found[:MAX_WHOLE_VARIANTS]


def _side_by_side(columns: list[list[Any]]) -> list[list[Any]]:
    """Rows, in which a column that has run out repeats its last entry."""
    count = max(map(len, columns), default=1)
    return [[column[min(row, len(column) - 1)] for column in columns] for row in range(count)]


def _excerpts(items: list[list[Any]]) -> list[list[list[Any]]]:
    """An actor or a step is valid on its own, but the numbers of a size or a point are valid only together."""
    size = 1 if any(isinstance(item[0], dict) for item in items) else ITEMS_IN_AN_EXCERPT
    return [items[max(min(start, len(items) - size), 0) : start + size] for start in range(0, len(items), size)]


def check_ranges(document: dict[str, Any], source: str) -> None:
    """Refuses a mistake in any option, or at either end of a `between`, so that it does not wait for an unlucky seed.

    It takes time in proportion to the document's size.
    """
    try:
        whole = variants(document, BOTH_ENDS)
    except RangeError as error:
        raise InputError(f"{source}: {error}") from error
    for variant in whole:
        validate(Scenario, variant, source)
    if len(whole) < MAX_WHOLE_VARIANTS:
        return
    for key in _given_keys(document):
        for excerpt in variants(document[key], BOTH_ENDS, in_excerpts=True):
            try:
                validate(_model_of(key), {key: excerpt}, "in an option of one_of")
            except InputError as error:
                # An item's place in an excerpt is not its place in the file.
                cause = re.sub(r"\[\d+\](?=[.:\[])", "", str(error))
                raise InputError(f"{source}: {cause}") from error


@cache
def _model_of(key: str) -> type[BaseModel]:
    """A scenario that has only this key."""
    field = Scenario.model_fields[key]
    fields: dict[str, Any] = {key: (field.annotation, field)}
    return create_model(key, __base__=Strict, **fields)
