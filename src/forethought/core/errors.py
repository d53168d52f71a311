"""Errors that a user can act on. The command line prints them as one message, with no traceback."""

import os
import re
from collections.abc import Iterable
from difflib import get_close_matches

MAX_LISTED = 200


class InputError(ValueError):
    """A file, setting or argument is wrong. The message names it and the cause."""


class RunStopped(RuntimeError):
    """No further episode can give a true result. Finished ones are kept, and the run can be resumed."""


class Unavailable(RunStopped, InputError):
    """A model or a server cannot be loaded or reached, or refuses us."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest spelling, or else all valid ones."""
    names = sorted(known)
    by_lower_case = {name.lower(): name for name in names}
    if nearest := get_close_matches(word[:200].lower(), by_lower_case, n=1):
        return f"did you mean '{by_lower_case[nearest[0]]}'?"
    listed = [*names[:MAX_LISTED], *(["…"] if names[MAX_LISTED:] else [])]
    return f"choose from {', '.join(listed)}" if names else "there is none"


def too_large(limit: int) -> str:
    """The end of a message about a file of more bytes than this."""
    return "larger than the limit of " + (f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 2**10} KiB")


def is_secret(variable: str) -> bool:
    """Whether an environment variable's name says that it holds a credential."""
    return variable.upper().endswith(("KEY", "TOKEN", "SECRET", "PASSWORD"))


def redact(text: str, keys: Iterable[str] = ()) -> str:
    """Servers and libraries echo credentials in errors and replies. These never reach a record or the terminal.

    They are those in the environment, whether alone or as the password in a URL, and any further `keys`.
    """
    secrets = list(keys)
    for name, value in os.environ.items():
        secrets += [value.strip()] if is_secret(name) else re.findall(r"://[^/\s:@]*:([^/\s@]+)@", value)
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, "[redacted]") if len(secret) >= 6 else text
    return re.sub(r"(?<=://)[^/\s@]+@", "[redacted]@", text)
