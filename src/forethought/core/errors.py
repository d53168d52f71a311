"""Errors that a user can act on. The command line prints them as one message, with no traceback."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A file, setting or argument is wrong. The message names it and the cause."""


class RunStopped(RuntimeError):
    """No further episode can give a true result. Finished ones are kept, and the run can be resumed."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest spelling, or else all valid ones."""
    names = sorted(known)
    nearest = get_close_matches(word.lower(), names, n=1)
    return f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(names)}"
