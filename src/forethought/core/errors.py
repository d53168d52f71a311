"""Errors that a user can act on. The command line prints them as one message, with no traceback."""

import os
import re
from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A file, setting or argument is wrong. The message names it and the cause."""


class RunStopped(RuntimeError):
    """No further episode can give a true result. Finished ones are kept, and the run can be resumed."""


class Unavailable(RunStopped, InputError):
    """A model or a server cannot be loaded or reached, or refuses us."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest spelling, or else all valid ones."""
    names = sorted(known)
    nearest = get_close_matches(word.lower(), names, n=1)
    return (
        f"did you mean '{nearest[0]}'?" if nearest else f"choose from {', '.join(names)}" if names else "there is none"
    )


def redact(text: str) -> str:
    """Servers and libraries echo credentials in their errors. These never reach a record or the terminal."""
    secrets = [
        value.strip()
        for name, value in os.environ.items()
        if name.upper().endswith(("KEY", "TOKEN", "SECRET", "PASSWORD"))
    ]
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "[redacted]") if len(secret) >= 6 else text
    return re.sub(r"(?<=://)[^/\s@]+@", "[redacted]@", text)
