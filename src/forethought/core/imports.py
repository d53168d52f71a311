"""Acting on a library without paying for its import until someone else does."""

import copy
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


def when_imported(name: str, action: Callable[[ModuleType], object]) -> None:
    """Call `action` with a module: now if it has been imported, or else as its import ends."""
    if name in sys.modules:
        action(sys.modules[name])
    else:
        sys.meta_path.insert(0, _Watcher(name, action))


class _Watcher:
    """Has the other finders find the module, and adds the action to its loading."""

    def __init__(self, name: str, action: Callable[[ModuleType], object]) -> None:
        self.name = name
        self.action = action

    def find_spec(self, name: str, *where: Any) -> ModuleSpec | None:
        if name != self.name:
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, *where) for finder in later)), None)
        if spec and (loader := spec.loader):

            def load_and_act(module: ModuleType) -> None:
                loader.exec_module(module)
                sys.meta_path.remove(self)
                self.action(module)

            # A copy, as one loader may serve many modules.
            spec.loader = copy.copy(loader)
            spec.loader.exec_module = load_and_act  # type: ignore[method-assign]
        return spec
