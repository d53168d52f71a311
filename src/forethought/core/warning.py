"""Warnings about input that is used all the same."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar


class InputWarning(UserWarning):
    """Part of the input was left out, has no effect, or was not taken as written.

    `source` names the file, once that is known.
    """

    def __init__(self, cause: str, source: object = None) -> None:
        super().__init__(f"{source}: {cause}" if source else cause)
        self.cause = cause
        self.source = source


_held: ContextVar[dict[str, InputWarning] | None] = ContextVar("held", default=None)


def warn(cause: str, source: object = None) -> None:
    """Issue an `InputWarning`, unless a caller is holding them back."""
    warning = InputWarning(cause, source)
    if (held := _held.get()) is None:
        # Python shows a warning once for each place that issues it, so all come from here.
        warnings.warn(warning, stacklevel=1)
    else:
        held.setdefault(str(warning), warning)


@contextmanager
def holding_warnings() -> Iterator[dict[str, InputWarning]]:
    """Collects this thread's warnings by their text, for a caller that will reword, store or forward them.

    `warnings.catch_warnings` would take those of every thread and library.
    """
    held: dict[str, InputWarning] = {}
    token = _held.set(held)
    try:
        yield held
    finally:
        _held.reset(token)


@contextmanager
def merging_warnings() -> Iterator[None]:
    """Issues one warning for each cause, however many files have it."""
    sources: dict[str, list[object]] = {}
    with holding_warnings() as held:
        yield
    for warning in held.values():
        sources.setdefault(warning.cause, []).append(warning.source)
    for cause, (first, *others) in sources.items():
        warn(cause, f"{first} and {len(others)} more" if others else first)


def first_few(faults: list[str], most: int = 10) -> str:
    """Faults of one kind as part of one line, however many a file has."""
    more = [f"and {len(faults) - most} more"] if len(faults) > most else []
    return "; ".join([*faults[:most], *more])
