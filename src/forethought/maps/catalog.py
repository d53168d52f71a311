"""Finding a map by name, and loading it through a cache."""

import os
import re
from functools import lru_cache
from pathlib import Path

import numpy as np

from forethought.core.errors import InputError, suggest, too_large
from forethought.core.warning import holding_warnings, warn
from forethought.io.files import cache_folder, content_digest
from forethought.maps.cache import cached_file
from forethought.maps.network import CONFLICT, LANE, POINT, STOP, Network
from forethought.maps.opendrive import MAX_BYTES, read_opendrive
from forethought.maps.roadmap import RoadMap
from forethought.maps.towns.layouts import BUILT_IN, generate_town

SUFFIXES = (".xodr", ".xodr.gz")
GENERATED = "town-"
# A saved array forgets that its type was aligned, and compiled code would treat it as another type.
DTYPES = {"lanes": LANE, "points": POINT, "conflicts": CONFLICT, "stops": STOP}


def map_files(maps: Path | None = None) -> dict[str, Path]:
    """Maps by name: those under a folder, then those of the CARLA at `CARLA_ROOT`, then the fetched ones."""
    if maps is not None and not os.path.isdir(maps):
        raise InputError(f"the maps folder {maps} does not exist")
    installation = os.environ.get("CARLA_ROOT")
    folders = [
        maps,
        *(Path(installation).glob("Carla*/Content/Carla/Maps") if installation else ()),
        cache_folder("towns"),
    ]
    found: dict[str, Path] = {}
    for folder in filter(None, folders):
        for file in sorted(folder.rglob("[!.]*.[xX][oO][dD][rR]*")):
            if file.name.lower().endswith(SUFFIXES):
                found.setdefault(file.name[: file.name.lower().rindex(".xodr")], file)
    return found


def find_map(name: str, maps: Path | None = None) -> Path:
    """The OpenDRIVE file of a built-in map, `town-SEED`, a town's name or a path."""
    key = name.lower()
    if key.endswith(SUFFIXES):
        if not os.path.isfile(name):
            raise InputError(f"the map file {name} does not exist")
        return _within_limit(Path(name))
    if key in BUILT_IN or re.fullmatch(rf"{GENERATED}\d{{1,40}}", key):
        return cached_file(f"{key}.xodr", lambda draft: draft.write_bytes(_generate(key).encode()))
    files = {known.lower(): file for known, file in map_files(maps).items()}
    # CARLA's layered `_Opt` towns have the roads of the plain ones.
    if file_found := files.get(key) or files.get(key.removesuffix("_opt")):
        return _within_limit(file_found)
    where = "give its folder with --maps, or get CARLA's towns with `forethought maps fetch`"
    raise InputError(
        f"no map is named '{name}': {where if key.startswith('town') else suggest(name, [*BUILT_IN, *files])}"
    )


def _generate(name: str) -> str:
    return BUILT_IN[name][0]() if name in BUILT_IN else generate_town(int(name.removeprefix(GENERATED)))


def _within_limit(file: Path) -> Path:
    """Checked early, because a map is hashed whole before it is read."""
    if file.stat().st_size > MAX_BYTES:
        raise InputError(f"{file}: {too_large(MAX_BYTES)}")
    return file


def load_map(name: str | Path, maps: Path | None = None) -> RoadMap:
    """A map by any name that `find_map` takes. Callers share the result, so its arrays are read-only.

    `maps` is a folder to search. The first load builds the lane graph, and later ones read it from the cache.
    """
    file = find_map(str(name), maps)
    road_map, causes = _load(file, str(name), content_digest(file))
    for cause in causes:
        warn(cause, file)
    return road_map


@lru_cache(maxsize=4)
def _load(file: Path, name: str, content: str) -> tuple[RoadMap, list[str]]:
    """The map, and the warnings that building it gave."""
    with np.load(cached_file(f"{content}.npz", lambda draft: _build(file, draft))) as arrays:
        network = Network(
            *(arrays[part].view(DTYPES[part]) if part in DTYPES else arrays[part] for part in Network._fields)
        )
        start = BUILT_IN[name.lower()][1] if name.lower() in BUILT_IN else None
        road_map = RoadMap(
            network, arrays["road_ids"].tolist(), arrays["signal_ids"].tolist(), arrays["crosswalks"], name, start, file
        )
        return road_map, arrays["warnings"].tolist()


def _build(file: Path, target: Path) -> None:
    from forethought.maps.graph import build_map

    try:
        with holding_warnings() as held:
            built = build_map(read_opendrive(file), file)
    except InputError as error:
        if file.parent == cache_folder("towns"):
            raise InputError(f"{error}. `forethought maps fetch` replaces a damaged town") from error
        raise
    texts = {
        "road_ids": np.array(built.road_ids, str),
        "signal_ids": np.array(built.signal_ids, str),
        "warnings": np.array([warning.cause for warning in held.values()], str),
    }
    np.savez(target, allow_pickle=False, crosswalks=built.crosswalks, **texts, **built.network._asdict())
