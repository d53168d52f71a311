"""Loading a user's own class or function, named as `module:Name` or `file.py:Name`."""

import importlib
import sys
import uuid
from collections.abc import Mapping
from functools import cache
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from forethought.core.errors import InputError, suggest
from forethought.io.plugin_folders import PluginFolder
from forethought.io.sources import find_on_path, home_of, is_library, source_with_helpers

_folders: dict[Path, PluginFolder] = {}


class _Plugin(NamedTuple):
    value: Any
    module: ModuleType
    folder: PluginFolder | None
    """None where the module cannot be loaded again: a library, the running script or a notebook."""


def _folder(path: Path) -> PluginFolder:
    if path not in _folders or _folders[path].is_edited():
        _folders[path] = PluginFolder(path)
    return _folders[path]


def _import(name: str) -> tuple[ModuleType, PluginFolder | None]:
    # Names are looked up as the calling program sees them, and among the files that are there now.
    PluginFolder.deactivate()
    importlib.invalidate_caches()
    if name.endswith(".py"):
        file = Path(name).parent.resolve() / Path(name).name
        folder = _folder(file.parent)
        return folder.import_module(folder.name_of(file)), folder
    top = name.partition(".")[0]
    if is_library(top) or (name in sys.modules and not _is_from_source(sys.modules[name])):
        return importlib.import_module(name), None
    spec = getattr(sys.modules.get(top), "__spec__", None) or find_on_path(top)
    beside = PathFinder.find_spec(top, [str(Path.cwd())])
    if spec is None or (spec.origin is None and beside):
        spec = beside
    folder = _folder(home_of(spec).resolve() if spec else Path.cwd())
    return folder.import_module(name), folder


def _is_from_source(module: ModuleType) -> bool:
    return isinstance(getattr(module, "__loader__", None), SourceFileLoader)


def _load(reference: str, role: str) -> _Plugin:
    module_name, _, attribute = reference.rpartition(":")
    try:
        module, folder = _import(module_name)
        return _Plugin(getattr(module, attribute), module, folder)
    except Exception as error:
        raise InputError(f"the {role} '{reference}' could not be loaded: {type(error).__name__}: {error}") from error


def load_plugin(reference: str, role: str) -> Any:
    """It is loaded once, and again whenever one of the files that it ran has been edited."""
    return _load(reference, role).value


def plugin_source(reference: str, role: str) -> bytes:
    """The code of the plug-in's module and of the user's modules that it imports, by which a run tells an edit."""
    value, module, folder = _load(reference, role)
    if folder is None or not module.__file__:
        return loaded_source(value)
    return source_with_helpers(module.__name__, Path(module.__file__), folder.folders)


def plugin_version(reference: str, role: str) -> object:
    """Equal from one call to the next only if the plug-in has not had to be loaded again in between."""
    return _load(reference, role).folder


@cache
def loaded_source(value: Any) -> bytes:
    """The code of a class or function that stays as it was loaded, and so is read only once."""
    file = getattr(sys.modules.get(value.__module__), "__file__", None)
    if not file or not Path(file).is_file():
        # Typed into a notebook, it has no file to compare, so each definition counts as new code.
        return uuid.uuid4().bytes
    package = value.__module__.partition(".")[0]
    # An installed plug-in's helpers are the rest of its package. Forethought's own code is recorded anyway.
    installed = is_library(package) and package != "forethought"
    roots = getattr(sys.modules.get(package), "__path__", []) if installed else []
    rest = b"".join(one.read_bytes() for root in roots for one in sorted(Path(root).rglob("*.py")))
    return source_with_helpers(value.__module__, Path(file), [str(Path(file).parent)]) + rest


def choose(reference: str, built_in: Mapping[str, Any], role: str) -> Any:
    """A built-in part by name, or a user's own."""
    if ":" in reference:
        return load_plugin(reference, role)
    if reference not in built_in:
        raise InputError(f"unknown {role} '{reference}': {suggest(reference, built_in)}")
    return built_in[reference]
