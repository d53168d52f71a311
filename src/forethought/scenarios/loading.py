"""Finding scenarios by name, suite or path, and drawing their seeded ranges."""

import os
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from forethought.core.errors import InputError, suggest
from forethought.core.warning import holding_warnings, merging_warnings, warn
from forethought.io.documents import read_yaml, tidy, validate
from forethought.io.files import files_in, locate
from forethought.maps.catalog import SUFFIXES
from forethought.scenarios.leaderboard.route_files import RouteSettings, in_carlas_frame, read_routes
from forethought.scenarios.openscenario.compiler import read_openscenario
from forethought.scenarios.ranges import BOTH_ENDS, RangeError, check_ranges, draw, variants
from forethought.scenarios.referee import Referee
from forethought.scenarios.scenario import Scenario
from forethought.scenarios.stage import Stage

SUITES = Path(__file__).parent / "suites"
DEFAULT_SCENARIO = "pull-over"
IN_FOLDERS = (".yaml", ".yml", ".xosc")
"""The files that are read from a folder. A route file must be named."""
MAX_CASES = 1000
MAX_CASE_CHARACTERS = 8 * 2**20
"""Of all a file's cases, written out in full."""


@dataclass(frozen=True)
class Template:
    """A scenario as written, with its ranges not yet drawn."""

    name: str
    source: str
    """What messages call it: its file, and the case or the route within that."""
    document: dict[str, Any]
    from_route_file: bool = False
    """Its file has CARLA's coordinates, in which y has the other sign."""

    def draw(self, seed: int) -> Scenario:
        """The draw depends on the name too, so scenarios that share a seed do not share their luck."""
        rng = np.random.default_rng([seed, zlib.crc32(self.name.encode())])
        try:
            return validate(Scenario, draw(self.document, rng.random), self.source)
        except RangeError as error:
            raise InputError(f"{self.source}: {error}") from error

    def set_up(self, seed: int, maps: Path | None) -> tuple[Scenario, Stage, Referee]:
        """Draw the scenario for a seed, and set it up. Errors and warnings name its file."""
        scenario = self.draw(seed)
        return scenario, *self._stage(scenario, seed, maps)

    def check_options(self, maps: Path | None) -> None:
        """Sets up the options of each `one_of`, since a wrong map, lane or actor's name shows only then."""
        found = variants(self.document, fractions=[0.5]) if self._needs_checking else []
        for variant in found if len(found) > 1 else ():
            self._stage(validate(Scenario, variant, self.source), 0, maps)

    def check_seed(self, seed: int, maps: Path | None) -> None:
        """Refuses a draw that does not fit the map, which in a run would be counted against the agent."""
        if self._needs_checking:
            try:
                self.set_up(seed, maps)
            except InputError as error:
                raise InputError(f"{error} (drawn by seed {seed})") from error

    @cached_property
    def _needs_checking(self) -> bool:
        """Only ranges can hide a mistake. Tests check the bundled ones, which saves building their towns each run."""
        is_bundled = self.source.startswith(str(SUITES))
        return not (is_bundled or self.from_route_file) and len(variants(self.document, BOTH_ENDS)) > 1

    def _stage(self, scenario: Scenario, seed: int, maps: Path | None) -> tuple[Stage, Referee]:
        try:
            with holding_warnings() as held:
                stage, referee = scenario.set_up(seed % 2**31, maps)
        except InputError as error:
            raise InputError(f"{self.source}: {self._as_written(str(error))}") from error
        finally:
            for warning in held.values():
                warn(self._as_written(warning.cause), warning.source or self.source)
        stage.source = self.source
        return stage, referee

    def _as_written(self, message: str) -> str:
        return in_carlas_frame(message) if self.from_route_file else message


def from_document(document: dict[str, Any], source: str = "scenario", name: str = "scenario") -> Template:
    """A template of a parsed scenario, with its ranges checked. `name` is used if the document has none."""
    document = {"name": name, **{key: value for key, value in document.items() if (key, value) != ("name", None)}}
    if isinstance(document["name"], dict | list):
        raise InputError(f"{source}: name: should be plain text")
    check_ranges(document, source)
    return Template(tidy(str(document["name"])), source, document)


def read_file(file: Path, routes: RouteSettings, maps: Path | None) -> list[Template]:
    """The scenarios of an OpenSCENARIO file, a leaderboard's route file or, for any other suffix, a YAML file."""
    if file.suffix.lower() == ".xosc":
        return [from_document(read_openscenario(file, maps), str(file), file.stem)]
    if file.suffix.lower() == ".xml":
        return [
            Template(document["name"], f"{file}: {document['name']}", document, from_route_file=True)
            for document in read_routes(file, routes)
        ]
    templates = _read_cases(file)
    for template in templates:
        template.check_options(maps)
    return templates


def _read_cases(file: Path) -> list[Template]:
    document = read_yaml(file)
    if "cases" not in document:
        return [from_document(_with_maps_located(document, file.parent), str(file), file.stem)]
    cases = document.pop("cases")
    if not (cases and isinstance(cases, dict) and all(isinstance(case, dict) for case in cases.values())):
        raise InputError(f"{file}: cases: should be names, each with the keys that it replaces")
    if len(cases) > MAX_CASES or len(cases) * len(str(document)) > MAX_CASE_CHARACTERS:
        raise InputError(f"{file}: cases: past the limit of {MAX_CASES}, or of {MAX_CASE_CHARACTERS >> 20} MiB in full")
    name = document.pop("name", None) or file.stem
    merged = {key: _with_case(document, case, f"{file}: {key}") for key, case in cases.items()}
    return [
        from_document(_with_maps_located(case, file.parent), f"{file}: {key}", f"{name}-{key}")
        for key, case in merged.items()
    ]


def _with_maps_located(document: dict[str, Any], folder: Path) -> dict[str, Any]:
    def located(written: Any) -> Any:
        if isinstance(written, dict) and isinstance(written.get("one_of"), list):
            return written | {"one_of": [located(option) for option in written["one_of"]]}
        if isinstance(written, str) and written.lower().endswith(SUFFIXES):
            return os.path.realpath(locate(written, folder, Path()) or folder / written)
        return written

    return {key: located(value) if key == "map" else value for key, value in document.items()}


def _with_case(document: dict[str, Any], case: dict[str, Any], source: str) -> dict[str, Any]:
    """A case's keys replace the file's, but its `is` gives named actors other words."""
    merged = document | case
    words = merged.pop("is", {})
    actors = merged.get("actors") or []
    if not words:
        return merged
    listed = actors if isinstance(actors, list) else []
    names = [str(actor.get("name")) if isinstance(actor, dict) else "" for actor in listed]
    if not isinstance(words, dict) or not set(words) <= set(names):
        raise InputError(f"{source}: is: should give words for some of the named actors: {', '.join(names)}")
    return merged | {
        "actors": [
            actor | {"is": words[name]} if name in words else actor for name, actor in zip(names, actors, strict=True)
        ]
    }


def bundled() -> dict[str, Path]:
    """Suites and their scenarios, by name."""
    return {path.stem: path for path in sorted([*SUITES.iterdir(), *SUITES.glob("*/*.yaml")])}


@merging_warnings()
def find_scenarios(
    references: Iterable[str | Path | Template], routes: RouteSettings | None = None, maps: Path | None = None
) -> list[Template]:
    """Each reference is a file, a folder of files, a bundled suite or a bundled scenario."""
    found: dict[str, Template] = {}
    for reference in references:
        if isinstance(reference, Template):
            found[reference.name] = reference
            continue
        path = Path(os.path.expanduser(reference))
        if not os.path.isfile(path) and str(reference).lower() in bundled():
            path = bundled()[str(reference).lower()]
        if not os.path.exists(path):
            if path.suffix:
                raise InputError(f"{reference}: no such file")
            advice = suggest(str(reference), bundled())
            raise InputError(f"{reference}: no such file, and no bundled scenario or suite has that name: {advice}")
        files = files_in(path, *IN_FOLDERS) if path.is_dir() else [path]
        if not files:
            raise InputError(f"{reference}: the folder has no scenario files")
        for template in (template for file in files for template in read_file(file, routes or RouteSettings(), maps)):
            if found.setdefault(template.name, template).document != template.document:
                raise InputError(
                    f"{template.source} and {found[template.name].source} are both named '{template.name}'"
                )
    return list(found.values())


def find_scenario(
    reference: str | Path | dict[str, Any] | Template, routes: RouteSettings | None = None, maps: Path | None = None
) -> Template:
    """As `find_scenarios`, for a reference to just one scenario. It may also be a document."""
    if isinstance(reference, Template):
        return reference
    if isinstance(reference, dict):
        template = from_document(reference)
        template.check_options(maps)
        return template
    found = find_scenarios([reference], routes, maps)
    if len(found) > 1:
        advice = ""
        if found[0].document.get("rules"):
            advice = ", or name one with --routes-subset"
        elif names := [one.name for one in found if one.name in bundled()]:
            advice = f", or name one, such as {names[0]}"
        raise InputError(f"{reference} holds {len(found)} scenarios: use `eval`{advice}")
    return found[0]
