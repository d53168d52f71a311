"""Importing the user's modules so that each folder of plug-ins has its own, run from their source as it is now.

Python keeps one module of each name, for ever, and trusts bytecode whose source has the same size and second. So two
folders could not both have a `helper.py`, and an edit could go unseen. Here one folder at a time is *active*: its
modules stand in `sys.modules` under their ordinary names, which pickle and the like rely on. An import in a folder's
code makes that folder active first.
"""

import builtins
import importlib
import re
import sys
import zlib
from collections import Counter
from collections.abc import Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, ClassVar

from forethought.core.warning import warn
from forethought.io.sources import find_own, imported_by, is_library

ADDRESS = re.compile(r"0x[0-9a-fA-F]{8,}|(?<=:)\d{9,}")
"""Of an object in memory, as Python and pydantic print it."""


class PluginFolder:
    """The modules that one folder's plug-ins have imported. While it is active, it is first on `sys.meta_path`."""

    active: ClassVar["PluginFolder | None"] = None
    serves_plugins = True

    def __init__(self, folder: Path) -> None:
        self.folders = [str(folder)]
        """The folder, then any that its code has added to `sys.path`."""
        self._names: set[str] = set()
        """The top-level names that it answers for."""
        self._renamed: dict[str, Path] = {}
        self._executed: dict[Path, bytes] = {}
        self._modules: dict[str, ModuleType] = {}
        """Its modules, while it is not active."""
        self._displaced: dict[str, ModuleType] = {}
        """The calling program's modules of the same names, while it is active."""
        self._added_to_path: list[str] = []
        self._differs_from_program = False
        self._builtins = vars(builtins) | {"__import__": self._import_statement}
        self._importlib = ModuleType("importlib")
        vars(self._importlib).update(import_module=self.import_module, __getattr__=partial(getattr, importlib))

    def is_edited(self) -> bool:
        """Whether a file that has been run now reads differently."""
        return any(not file.is_file() or file.read_bytes() != source for file, source in self._executed.items())

    def name_of(self, file: Path) -> str:
        """The name to import a file by: its own, unless that means something else, as `random` does."""
        spec = None if "." in file.stem else find_own(file.stem, self.folders[:1])
        if spec and spec.origin == str(file):
            return file.stem
        name = f"{file.stem.replace('.', '_')}_{zlib.crc32(file.name.encode()):08x}"
        self._renamed[name] = file
        return name

    def import_module(self, name: str, package: str | None = None) -> ModuleType:
        """As `importlib.import_module`, with this folder made active first."""
        self.activate()
        self._claim(name)
        return importlib.import_module(name, package)

    def _import_statement(self, *arguments: Any, **keywords: Any) -> ModuleType:
        self.activate()
        module = builtins.__import__(*arguments, **keywords)
        # `importlib.import_module` would otherwise answer from whichever folder happened to be active.
        return self._importlib if module is importlib else module

    def activate(self) -> None:
        """Put this folder's modules, path entries and finder in place of those of any other."""
        if PluginFolder.active is self:
            return
        PluginFolder.deactivate()
        PluginFolder.active = self
        self._displaced = _take_modules(self._names)
        sys.modules.update(self._modules)
        self._added_to_path = [folder for folder in self.folders if folder not in sys.path]
        sys.path += self._added_to_path
        sys.meta_path.insert(0, self)

    @classmethod
    def deactivate(cls) -> None:
        """Give the calling program its own modules and path back."""
        if folder := cls.active:
            cls.active = None
            folder._modules = _take_modules(folder._names)
            sys.modules.update(folder._displaced)
            for entry in folder._added_to_path:
                if entry in sys.path:
                    sys.path.remove(entry)
            sys.meta_path.remove(folder)

    @classmethod
    def programs_path(cls) -> list[str]:
        """`sys.path` without what plug-ins have added."""
        return list(Counter(sys.path) - Counter(cls.active._added_to_path if cls.active else ()))

    def _claim(self, name: str) -> None:
        top = name.partition(".")[0]
        if top and top not in self._names and not is_library(top):
            self._names.add(top)
            self._displaced |= _take_modules({top})

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        """The finder protocol of `sys.meta_path`. It answers only for the user's own modules."""
        if path is None and PathFinder.find_spec(name, self.folders):
            self._claim(name)
        if name.partition(".")[0] not in self._names:
            return None
        if name in self._renamed:
            spec = spec_from_file_location(name, self._renamed[name])
        else:
            spec = find_own(name, self.folders) if path is None else PathFinder.find_spec(name, path)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path, self)
        elif spec and spec.submodule_search_locations:
            # A package with no `__init__.py` would otherwise be looked for afresh along `sys.path`.
            spec.submodule_search_locations = list(spec.submodule_search_locations)
        return spec

    def execute(self, module: ModuleType, file: Path) -> None:
        """Run a module's source, never its cached bytecode, and remember what was run."""
        name = module.__name__
        source = file.read_bytes()
        self._executed.setdefault(file, source)
        for imported in imported_by(name, file, source):
            self._claim(imported)
        vars(module)["__builtins__"] = self._builtins
        path_before = Counter(sys.path) - Counter(self._added_to_path)
        try:
            exec(compile(source, file, "exec", dont_inherit=True), vars(module))
        finally:
            self.activate()
            self._added_to_path = list((Counter(sys.path) - path_before).elements())
            self.folders += [str(entry) for entry in self._added_to_path if str(entry) not in self.folders]
        self._share_with_program(name, module)

    def _share_with_program(self, name: str, module: ModuleType) -> None:
        """If the calling program has imported the same code, the two use one module, and so see the same state."""
        theirs = self._displaced.get(name)
        if theirs is None or not _same_file(theirs, module):
            return
        keys = [key for key in vars(module) if not key.startswith("__")]
        if any(_outline(vars(theirs).get(key), name) != _outline(vars(module)[key], name) for key in keys):
            self._differs_from_program = True
            warn(f"'{name}' as this program holds it differs from its file, so the file is used")
        # The program's module would lead to its stale helpers, and its package to submodules that were not compared.
        if not self._differs_from_program and not hasattr(module, "__path__"):
            sys.modules[name] = theirs


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, folder: PluginFolder) -> None:
        super().__init__(name, path)
        self.folder = folder

    def exec_module(self, module: ModuleType) -> None:
        self.folder.execute(module, Path(self.path))


def _take_modules(names: set[str]) -> dict[str, ModuleType]:
    """Remove these top-level modules and their submodules from `sys.modules`. Compiled ones cannot be loaded twice."""
    return {
        name: sys.modules.pop(name)
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] in names and (getattr(module, "__file__", None) or ".py").endswith(".py")
    }


def _same_file(one: ModuleType, other: ModuleType) -> bool:
    return Path(getattr(one, "__file__", None) or "").resolve() == Path(other.__file__ or "").resolve()


def _outline(value: Any, module: str) -> Any:
    """What a module's function, class or constant is made of, in a form that is equal for two runs of one source."""
    if isinstance(value, ModuleType):
        return value.__name__
    value = value.fget if isinstance(value, property) else getattr(value, "__wrapped__", value)
    if isinstance(value, FunctionType):
        return value.__code__, _outline((value.__defaults__, value.__kwdefaults__), module)
    if isinstance(value, type) and value.__module__ == module:
        members = {key: one for key, one in vars(value).items() if one is not value}
        return repr(value.__bases__), {key: _outline(one, module) for key, one in members.items()}
    return re.sub(ADDRESS, "", repr(value))
