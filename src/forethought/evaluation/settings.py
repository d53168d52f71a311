"""Every setting of a run, and how files, options and `--set` combine into them."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from forethought.agent.settings import AgentSettings
from forethought.core.errors import InputError, suggest
from forethought.envs.settings import EnvSettings
from forethought.io.documents import parse_yaml, read_yaml, validate
from forethought.io.dotted import flatten
from forethought.io.files import locate
from forethought.llm.settings import ModelSettings
from forethought.prompts.loader import DEFAULT, bundled_sets
from forethought.simulator.settings import SimulatorSettings


class Settings(EnvSettings):
    """The env's settings, with the agent's, the model's and the planner's under their own keys."""

    agent: AgentSettings = AgentSettings()
    model: ModelSettings = ModelSettings()
    prompts: str = DEFAULT
    simulator: SimulatorSettings = SimulatorSettings()
    samples: bool = False
    """Also keep each episode as training samples."""
    images: bool = False
    """Also keep each episode's camera frames, with their labels."""
    hang_seconds: Annotated[float, Field(gt=0)] = 900.0
    """A worker that takes no step for this long, by the wall clock, is killed."""

    @model_validator(mode="after")
    def _has_the_lidar_it_needs(self) -> Self:
        if not self.sensors.lidar and (self.samples or not self.agent.map or self.agent.odometry == "lidar"):
            raise ValueError("samples, agent.map=false and agent.odometry=lidar all need sensors.lidar")
        if self.images and not (self.sensors.camera and self.perception == "labels"):
            raise ValueError("images needs sensors.camera, and perception=labels")
        return self

    def of_env(self) -> dict[str, Any]:
        """The keyword arguments of `DriveEnv`."""
        return self.model_dump(include=set(EnvSettings.model_fields)) | {"give_map": self.agent.map}


def _paths(model: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in model.model_fields.items():
        nested = isinstance(field.default, BaseModel)
        yield from _paths(type(field.default), f"{prefix}{name}.") if nested else [prefix + name]


KEYS = list(_paths(Settings))
"""Every setting's full dotted key."""
PATHS = ("prompts", "maps", "routes.scenarios", "agent.reflections", "agent.atlas", "agent.skills")
"""Settings that name a file or a folder, as do all that end in `_weights`."""


def full_key(key: str) -> str:
    """`agent` and `model` stand for their names, and a key's last part stands for it where only one key ends so."""
    fitting = [known for known in KEYS if known in (key, f"{key}.name")] or [
        known for known in KEYS if known.endswith(f".{key}")
    ]
    if len(fitting) != 1:
        raise InputError(
            f"unknown setting '{key}': "
            + suggest(key, fitting or [*KEYS, *(known.rpartition(".")[2] for known in KEYS)])
        )
    return fitting[0]


def resolve(given: Mapping[str, Any], source: object, folder: Path | None = None) -> dict[str, Any]:
    """Full keys. Paths that exist beside the file that names them are taken from there."""
    try:
        flat = {full_key(key): value for key, value in flatten(given).items()}
    except InputError as error:
        raise InputError(f"{source}: {error}") from error
    if (steps := flat.get("agent.steps")) is not None:
        listed = steps if isinstance(steps, list | tuple) else [steps]
        flat["agent.steps"] = [_located("agent.steps", one, folder) for one in listed]
    return {key: _located(key, value, folder) for key, value in flat.items()}


def _located(key: str, value: Any, folder: Path | None) -> Any:
    if not isinstance(value, str | Path) or (key == "prompts" and value in bundled_sets()):
        return value
    if key in PATHS or key.endswith("_weights"):
        return _beside(str(value), folder)
    file, colon, attribute = str(value).rpartition(":")
    return f"{_beside(file, folder)}{colon}{attribute}" if file.endswith(".py") and key != "model.name" else value


def _beside(path: str, folder: Path | None) -> str:
    found = locate(path, folder or Path(), Path())
    return str(found.resolve()) if found else path


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """Each `key=value` of `--set`, with the value read as YAML."""
    parsed = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {assignment}: write it as key=value")
        parsed[key.strip()] = parse_yaml(value, f"--set {key}")
    return parsed


def build(flat: Mapping[str, Any], source: object = "settings") -> Settings:
    """Validated settings from full dotted keys. `source` says, in an error's message, where they came from."""
    nested: dict[str, Any] = {}
    for key, value in flat.items():
        *parents, name = key.split(".")
        level = nested
        for parent in parents:
            level = level.setdefault(parent, {})
        level[name] = value
    return validate(Settings, nested, source)


def gather(config: str | Path | None, overrides: Mapping[str, Any] | None, **options: Any) -> dict[str, Any]:
    """A configuration file, then the named options that were given, then the overrides."""
    flat = resolve(read_yaml(Path(config)), config, Path(config).parent) if config else {}
    build(flat, config)
    named = {key: value for key, value in options.items() if value is not None}
    return flat | resolve(named, "options") | resolve(overrides or {}, "settings")
