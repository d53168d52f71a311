"""Options that several verbs share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

Agent = Annotated[
    str | None, Option(help="tot (default), direct, physics, expert, idle, cruise, random or module:Class.")
]
Model = Annotated[str | None, Option(help="hf:NAME_OR_FOLDER, openai:NAME, PROVIDER:NAME or chat:module:factory.")]
Backend = Annotated[str | None, Option(help="embedded (default) or carla.")]
Host = Annotated[str | None, Option(help="Of the CARLA server. By default 127.0.0.1.")]
Port = Annotated[int | None, Option(help="Of the CARLA server. By default 2000.")]
Maps = Annotated[Path | None, Option(help="A folder of OpenDRIVE towns.", metavar="DIR")]
Out = Annotated[Path | None, Option(help="The folder for results. By default a new one under runs/.", metavar="DIR")]
Seed = Annotated[int | None, Option(help="The first seed. By default 0.")]
Seeds = Annotated[int | None, Option("--seeds", "--repetitions", help="Seeds for each scenario. By default 1.")]
Limit = Annotated[int | None, Option(help="Play only the first N episodes.")]
Workers = Annotated[int | None, Option(help="Processes. By default one for each CPU, up to 8; 0 plays in this one.")]
Ray = Annotated[str | None, Option(help="Play on the Ray cluster at this address.", metavar="ADDRESS")]
Config = Annotated[Path | None, Option(help="A YAML file of settings.", metavar="FILE")]
Set = Annotated[
    list[str] | None, Option("--set", help="Any setting, as dotted.key=value. May be repeated.", metavar="KEY=VALUE")
]
Subset = Annotated[
    str | None, Option("--routes-subset", help="Of a route file: ids and a-b ranges, with commas between.")
]
Rules = Annotated[str | None, Option(help="leaderboard1, leaderboard2, leaderboard2.1, longest6 or bench2drive.")]
Episode = Annotated[str | None, Option(help="An episode's id, where the run has several.", metavar="ID")]
Run = Annotated[Path, Argument(help="A run's folder.")]
At = Annotated[float, Option(help="The time in the episode.", metavar="SECONDS")]
Picture = Annotated[Path | None, Option(help="The .png to write. By default one in this folder.", metavar="FILE")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]


def named(given: dict[str, Any], *leave_out: str) -> dict[str, Any]:
    """Those of a command's `locals()` that the user gave, so that its Python twin's defaults apply to the rest."""
    return {name: value for name, value in given.items() if value is not None and name not in leave_out}


def keywords(given: dict[str, Any], *leave_out: str) -> dict[str, Any]:
    """A verb's arguments as its Python twin takes them."""
    from forethought.evaluation.settings import parse_assignments

    return named(given, *leave_out, "assignments") | {"settings": parse_assignments(given.get("assignments") or [])}
