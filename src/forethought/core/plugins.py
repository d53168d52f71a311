"""Loading a user's own class or function, named as `module:Name` or `file.py:Name`."""

import importlib
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forethought.core.errors import InputError, suggest


def _module(name: str) -> Any:
    file = Path(name) if name.endswith(".py") else None
    folder = str((file.parent if file else Path()).resolve())
    if folder not in sys.path:
        sys.path.append(folder)
    return importlib.import_module(file.stem if file else name)


def load_plugin(reference: str, role: str) -> Any:
    module_name, _, attribute = reference.rpartition(":")
    try:
        return getattr(_module(module_name), attribute)
    except Exception as error:
        raise InputError(f"the {role} '{reference}' could not be loaded: {type(error).__name__}: {error}") from error


def plugin_source(reference: str, role: str) -> bytes:
    """The code of the plug-in's module, so that a run can tell when it has been edited."""
    file = getattr(sys.modules[load_plugin(reference, role).__module__], "__file__", None)
    return Path(file).read_bytes() if file else b""


def choose(reference: str, built_in: Mapping[str, Any], role: str) -> Any:
    """A built-in part by name, or a user's own."""
    if ":" in reference:
        return load_plugin(reference, role)
    if reference not in built_in:
        raise InputError(f"unknown {role} '{reference}': {suggest(reference, built_in)}")
    return built_in[reference]
