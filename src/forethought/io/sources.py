"""Finding, without running anything, the user's own modules that a module imports."""

import ast
import sys
from collections.abc import Sequence
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import resolve_name
from pathlib import Path

DYNAMIC_IMPORTS = {"import_module", "__import__", "run_module", "run_path", "spec_from_file_location"}
COMPUTED = "*"
"""Stands for a module whose name is known only once the code runs."""


def find_on_path(name: str) -> ModuleSpec | None:
    """Where Python would now find a top-level module, had it not been imported yet."""
    specs = (finder.find_spec(name, None) for finder in sys.meta_path if not hasattr(finder, "serves_plugins"))
    return next(filter(None, specs), None)


def home_of(spec: ModuleSpec) -> Path:
    """The folder that holds a top-level module or package."""
    return Path(next(iter(spec.submodule_search_locations or ()), spec.origin or "")).parent


def is_library(name: str) -> bool:
    """Whether a top-level name belongs to Python, to Forethought or to an installed package."""
    if name in sys.stdlib_module_names or name in ("forethought", "__main__"):
        return True
    spec = find_on_path(name)
    if spec is None:
        return False
    home = home_of(spec)
    return home.name in ("site-packages", "dist-packages") or not home.is_dir() or any(home.glob("*.dist-info"))


def find_own(name: str, folders: Sequence[str]) -> ModuleSpec | None:
    """A top-level module of the user's. One in these folders comes before any other, but never hides a library."""
    if is_library(name):
        return None
    specs = [spec for spec in (PathFinder.find_spec(name, folders), find_on_path(name)) if spec]
    # As in Python, a bare folder of that name is the last resort.
    return min(specs, key=lambda spec: spec.origin is None, default=None)


def imported_by(name: str, file: Path, source: bytes) -> set[str]:
    """The full names that a module may import, at its top or inside a function. Some are not modules."""
    package = name if file.name == "__init__.py" else name.rpartition(".")[0]
    written = _written_imports(source)
    names = {
        resolve_name(one, package)
        for one in written - {COMPUTED}
        if len(one) - len(one.lstrip(".")) <= (len(package.split(".")) if package else 0)
    }
    if COMPUTED in written:
        # It could be any of the modules nearby.
        for nearby in [*file.parent.glob("[!.]*.py"), *file.parent.glob("[!.]*/[!.]*.py")]:
            parts = nearby.relative_to(file.parent).with_suffix("").parts
            names.add(".".join([package, *parts]).removesuffix(".__init__").lstrip("."))
    return names


@lru_cache(maxsize=1024)
def _written_imports(source: bytes) -> frozenset[str]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        # Python reports it if the module is ever imported.
        return frozenset()
    names: set[str] = set()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                names.update(alias.name for alias in aliases)
            case ast.ImportFrom(module=module, names=aliases, level=level):
                prefix = "." * level + (f"{module}." if module else "")
                names.update(prefix + alias.name for alias in aliases)
            case ast.Call(func=ast.Name(id=called) | ast.Attribute(attr=called)) if called in DYNAMIC_IMPORTS:
                match node.args:
                    case [ast.Constant(value=str(literal))] if called == "import_module":
                        names.add(literal)
                    case _:
                        names.add(COMPUTED)
    return frozenset(names)


def _files_along(name: str, folders: Sequence[str]) -> dict[str, Path]:
    """The files that importing `a.b.c` runs, by module: those of `a`, `a.b` and `a.b.c`, as far as they exist."""
    reached, *rest = name.split(".")
    spec = find_own(reached, folders)
    files = {}
    while spec:
        if spec.origin:
            files[reached] = Path(spec.origin)
        if not rest or not spec.submodule_search_locations:
            break
        locations = list(spec.submodule_search_locations)
        part = rest.pop(0)
        if part == "*":
            members = (file for location in locations for file in Path(location).glob("[!._]*.py"))
            files |= {f"{reached}.{file.stem}": file for file in members}
        reached = f"{reached}.{part}"
        spec = PathFinder.find_spec(part, locations)
    return files


def source_with_helpers(name: str, file: Path, folders: Sequence[str]) -> bytes:
    """A module's source, then that of each of the user's modules that it imports, directly or through others."""
    sources: dict[str, bytes] = {}
    followed: set[str] = set()
    waiting = _files_along(name, folders) | {name: file}
    while waiting:
        module, its_file = waiting.popitem()
        sources[module] = its_file.read_bytes()
        for imported in imported_by(module, its_file, sources[module]) - followed:
            followed.add(imported)
            waiting |= {one: path for one, path in _files_along(imported, folders).items() if one not in sources}
    own = sources.pop(name)
    return own + b"".join(f"\0{module}\0".encode() + source for module, source in sorted(sources.items()))
