"""One tree from a file and its catalogs, with every parameter substituted."""

import copy
from collections import ChainMap
from pathlib import Path

from lxml import etree

from forethought.core.errors import InputError, suggest
from forethought.io.files import files_in, locate
from forethought.io.xml import Element, ElementError, naming, text, top_elements

MAX_BYTES = 4 * 2**20
"""Of a file, and again of all that its catalogs and parameters bring in."""
MAX_ELEMENTS = 200_000
MAX_DEPTH = 64
LAST_LINE = 2**16 - 1
"""That an element can be given."""

Scope = ChainMap[str, str]


def _whole(file: Path) -> Element:
    root = etree.Element("OpenSCENARIO")
    with naming(file):
        root.extend(copy.deepcopy(element) for element in top_elements(file, "OpenSCENARIO", MAX_BYTES))
    return root


class _Expansion:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.elements = 0
        self.bytes = 0
        self.catalogs: dict[str, dict[str, Element]] = {}
        self.folders_read: set[Path] = set()

    def _bring_in(self, element: Element, size: int) -> None:
        self.bytes += size
        if self.bytes > MAX_BYTES:
            raise ElementError(element, f"takes catalogs and parameters past the limit of {MAX_BYTES // 2**20} MiB")

    def expand(self, element: Element, scope: Scope, assigned: dict[str, str], depth: int) -> None:
        self.elements += 1
        if self.elements > MAX_ELEMENTS or depth > MAX_DEPTH:
            raise ElementError(element, f"expands past the limit of {MAX_ELEMENTS} elements or {MAX_DEPTH} levels")
        scope = scope.new_child()
        for declarations in element.findall("ParameterDeclarations"):
            for declared in declarations.iterfind("ParameterDeclaration"):
                name = text(declared, "name").removeprefix("$")
                scope[name] = (
                    assigned.pop(name) if name in assigned else self._value(declared, text(declared, "value"), scope)
                )
            element.remove(declarations)
        for name, value in element.attrib.items():
            element.set(name, self._value(element, value, scope))
        for inner in list(element.iterchildren("*")):
            if inner.tag == "CatalogReference":
                element.replace(inner, self._entry(inner, scope, depth + 1))
            else:
                self.expand(inner, scope, {}, depth + 1)
            if inner.tag == "CatalogLocations":
                self._read_catalogs(inner)
                element.remove(inner)

    def _value(self, element: Element, value: str, scope: Scope) -> str:
        if not value.startswith("$"):
            return value
        if value.startswith("${"):
            raise ElementError(element, f"has the expression {value}, and expressions are not supported")
        if value[1:] not in scope:
            raise ElementError(element, f"uses the undeclared parameter {value}: {suggest(value[1:], scope)}")
        self._bring_in(element, len(scope[value[1:]]))
        return scope[value[1:]]

    def _read_catalogs(self, locations: Element) -> None:
        for directory in locations.iter("Directory"):
            folder = locate(text(directory, "path"), self.folder)
            if folder is None or folder.resolve() in self.folders_read:
                continue
            self.folders_read.add(folder.resolve())
            for file in files_in(folder, ".xosc"):
                self._bring_in(directory, file.stat().st_size)
                for catalog in _whole(file).iterfind("Catalog"):
                    self.catalogs[catalog.get("name", "")] = {
                        entry.get("name", ""): entry for entry in catalog.iterchildren("*")
                    }

    def _entry(self, reference: Element, scope: Scope, depth: int) -> Element:
        """A fresh copy for each use, which sees only its own parameters."""
        catalog, name = (self._value(reference, text(reference, key), scope) for key in ("catalogName", "entryName"))
        if name not in self.catalogs.get(catalog, {}):
            advice = (
                suggest(name, self.catalogs[catalog]) if catalog in self.catalogs else suggest(catalog, self.catalogs)
            )
            raise ElementError(reference, f"names {name} of {catalog}, which is not in the catalogs: {advice}")
        self._bring_in(reference, len(etree.tostring(self.catalogs[catalog][name])))
        entry = copy.deepcopy(self.catalogs[catalog][name])
        for inner in entry.iter("*"):
            inner.sourceline = min(reference.sourceline or 0, LAST_LINE)
        assigned = {
            text(one, "parameterRef").removeprefix("$"): self._value(one, text(one, "value"), scope)
            for one in reference.iter("ParameterAssignment")
        }
        self.expand(entry, ChainMap(), assigned, depth)
        if assigned:
            raise ElementError(reference, f"assigns {', '.join(assigned)}, which {name} does not declare")
        return entry


def expanded(file: Path) -> Element:
    """A scenario file's root, with catalog references and parameters replaced by what they stand for."""
    root = _whole(file)
    if root.find("Storyboard") is None:
        raise InputError(f"{file}: it has no <Storyboard>, so it is not a scenario")
    _Expansion(file.parent).expand(root, ChainMap(), {}, 0)
    return root


def take(element: Element, path: str) -> Element | None:
    """Find an element and mark it as understood. Whatever is never marked is refused."""
    found = element.find(path)
    return found if found is None else understood(found)


def understood(element: Element) -> Element:
    """Mark an element and its ancestors, so that `refuse_the_rest` lets them pass. Returns the element."""
    for one in (element, *element.iterancestors()):
        one.set("understood", "")
    return element


def need(element: Element, path: str) -> Element:
    """As `take`, but it must be there. If something unknown stands in its place, the error names that."""
    found = take(element, path)
    if found is None:
        other = next(
            (inner for inner in element.iterdescendants("*") if inner.get("understood") is None and not len(inner)),
            None,
        )
        raise ElementError(element, f"lacks <{path}>") if other is None else unsupported(other)
    return found


def only(element: Element) -> Element:
    """The one child of an element that is a choice."""
    inner = list(element.iterchildren("*"))
    if len(inner) != 1:
        raise ElementError(element, f"should hold one element, not {len(inner)}")
    return understood(inner[0])


def unsupported(element: Element, detail: str = "") -> ElementError:
    """The error to raise for valid OpenSCENARIO that we cannot play. `detail` says in which case."""
    return ElementError(element, f"{detail} is not supported".lstrip())


def refuse_the_rest(root: Element) -> None:
    """Apart from what only describes, and would change nothing here."""
    descriptive = {"FileHeader", "SceneGraphFile", "Performance", "Axles", "Properties", "Wind"}
    pending = list(root)[::-1]
    while pending:
        element = pending.pop()
        if isinstance(element.tag, str) and element.tag not in descriptive:
            if element.get("understood") is None and (len(element) or element.attrib or element.tag.endswith("Action")):
                raise unsupported(element)
            pending += list(element)[::-1]
