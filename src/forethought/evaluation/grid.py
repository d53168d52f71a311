"""An ablation's grid file, and the variants that it stands for."""

import itertools
import math
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field

from forethought.core.errors import InputError, suggest
from forethought.evaluation.settings import Settings, build, resolve
from forethought.evaluation.spec import MAX_EPISODES, MAX_SEED
from forethought.io.documents import Strict, read_yaml, validate
from forethought.io.dotted import flatten
from forethought.io.files import locate

MAX_VARIANTS = 256
OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])


class Grid(Strict):
    """The keys of an ablation's YAML file."""

    format: Literal[1] = 1
    scenarios: Annotated[list[str], OneOrMore, Field(min_length=1)]
    seed: Annotated[int, Field(ge=0, le=MAX_SEED - MAX_EPISODES)] = 0
    seeds: Annotated[int, Field(ge=1, le=MAX_EPISODES)] = 1
    settings: dict[str, Any] = Field(default_factory=dict)
    """For every variant."""
    grid: dict[str, Any] = Field(default_factory=dict)
    """Each setting with its values. All are crossed."""
    also: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Further variants by name, such as trivial baselines."""
    baseline: str | dict[str, Any] | None = None
    """A variant's name, or settings that only it has. By default the first."""


class Ablation(NamedTuple):
    """A grid file, expanded."""

    grid: Grid
    variants: dict[str, Settings]
    baseline: str
    """A variant's name."""


def read_grid(file: Path, overrides: dict[str, Any]) -> Ablation:
    """`overrides` replace the file's common settings, but not a variant's own. Paths may be relative to the file."""
    grid = validate(Grid, read_yaml(file), file)
    folder = file.parent
    axes = _axes(grid)
    if len(resolve(dict.fromkeys(axes), file)) < len(axes):
        raise InputError(f"{file}: grid: one setting is listed under two names, among {', '.join(axes)}")
    count = (math.prod(map(len, axes.values())) if axes else 0) + len(grid.also)
    if not all(axes.values()) or not 0 < count <= MAX_VARIANTS:
        raise InputError(
            f"{file}: a grid needs 1 to {MAX_VARIANTS} variants and a value for each setting; this has {count}"
        )
    if count * grid.seeds * len(grid.scenarios) > MAX_EPISODES:
        raise InputError(f"{file}: its variants, scenarios and seeds make more than {MAX_EPISODES} episodes")
    common = resolve(grid.settings, file, folder) | overrides
    variants = {}
    for name, own in [*_crossed(grid), *grid.also.items()]:
        if name in variants:
            raise InputError(f"{file}: two variants are named '{name}'")
        variants[name] = build(common | resolve(own, file, folder), f"{file}: {name}")
    scenarios = [str(locate(one, folder) or one) for one in grid.scenarios]
    located = grid.model_copy(update={"scenarios": scenarios})
    return Ablation(located, variants, _baseline(grid, variants, file))


def _axes(grid: Grid) -> dict[str, list[Any]]:
    return {key: values if isinstance(values, list) else [values] for key, values in flatten(grid.grid).items()}


def _crossed(grid: Grid) -> list[tuple[str, dict[str, Any]]]:
    """Each variant that the axes make: its name, and its own settings."""
    axes = _axes(grid)
    crossed = [dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values())] if axes else []
    return [(" ".join(f"{key.rpartition('.')[2]}={value}" for key, value in one.items()), one) for one in crossed]


class GivenSetting(NamedTuple):
    """One setting as the user wrote it, with the names of the variants that it reaches."""

    label: str
    key: str
    variants: list[str]


def given_settings(grid: Grid, file: Path, overrides: dict[str, Any]) -> list[GivenSetting]:
    """Each common setting, each value on an axis, and each setting of a further variant."""
    own = {name: resolve(one, file) for name, one in [*_crossed(grid), *grid.also.items()]}
    given = {
        key: GivenSetting(key, key, [name for name in own if key not in own[name]])
        for key in resolve(grid.settings, file) | overrides
    }
    for name, settings in own.items():
        for key, value in settings.items():
            label = f"{key} (in '{name}')" if name in grid.also else f"{key}={value}"
            given.setdefault(label, GivenSetting(label, key, [])).variants.append(name)
    return list(given.values())


def _baseline(grid: Grid, variants: dict[str, Settings], file: Path) -> str:
    if not isinstance(grid.baseline, dict):
        name = grid.baseline or next(iter(variants))
        if name not in variants:
            raise InputError(f"{file}: the baseline '{name}' is not a variant: {suggest(name, variants)}")
        return name
    wanted = resolve(grid.baseline, file, file.parent).items()
    fitting = [
        name for name, settings in variants.items() if wanted <= flatten(settings.model_dump(mode="json")).items()
    ]
    fitting = [name for name in fitting if name not in grid.also] or fitting
    if len(fitting) != 1:
        raise InputError(f"{file}: the baseline should fit one variant, but fits {', '.join(fitting) or 'none'}")
    return fitting[0]
