"""A user's own criterion, named in a file as `file.py:Class`."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from forethought.core.errors import InputError
from forethought.io.documents import Strict, explain
from forethought.io.plugins import load_plugin
from forethought.scenarios.stage import Stage


class CustomCriterion(Strict):
    """What a custom goal and a custom limit share. A subclass's fields are its settings in a file."""

    def check(self, stage: Stage) -> None:
        """Raise `InputError` before the episode starts if it cannot be judged."""

    def watch(self, stage: Stage) -> Iterator[str]:
        """Yield once for each tick: what is wrong, or an empty string. Once it returns, nothing is wrong any more."""
        raise NotImplementedError


class CustomGoal(CustomCriterion):
    """Subclass it for something that must come to hold. `watch` yields what is still missing."""


class CustomLimit(CustomCriterion):
    """Subclass it for something that must never stop holding. The first text that `watch` yields fails the episode."""


def read_custom(reference: str, settings: Any) -> CustomCriterion:
    """Load the class that a file names, and give it its settings. Raises `ValueError`, for a validator."""
    criterion = load_plugin(reference, "criterion")
    if not (isinstance(criterion, type) and issubclass(criterion, CustomGoal | CustomLimit)):
        raise ValueError(f"'{reference}' is not a subclass of CustomGoal or CustomLimit")
    try:
        return criterion.model_validate({} if settings is None else settings)
    except ValidationError as error:
        raise ValueError(f"{reference}: {explain(error)}") from error


class CustomMonitor:
    """Steps a custom criterion's `watch`: by `update` for a goal, and by `step` for a limit."""

    failure = ""

    def __init__(self, stage: Stage, criterion: CustomCriterion) -> None:
        self._name = type(criterion).__name__
        self._ticks = criterion.watch(stage)
        self._wrong = f"{self._name} was not met"
        if not isinstance(self._ticks, Iterator):
            raise InputError(f"{self._name}.watch should yield once for each tick, not return {self._ticks!r}")

    def step(self) -> str:
        """Called once a tick. Returns what is wrong, or an empty string."""
        self._wrong = next(self._ticks, "")
        if not isinstance(self._wrong, str):
            raise InputError(f"{self._name}.watch should yield what is wrong or an empty string, not {self._wrong!r}")
        return self._wrong

    def update(self) -> float:
        return float(not self.step())

    def shortfall(self) -> str:
        return self._wrong
