"""`forethought maps`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import forethought
from forethought.cli import options
from forethought.cli.printing import print_figures, print_table, say
from forethought.core.errors import InputError

app = typer.Typer(help="List, inspect, fetch and generate maps.", no_args_is_help=True)


@app.command("list")
def list_maps(maps: options.Maps = None) -> None:
    """The maps that can be named."""
    from forethought.maps.towns.layouts import BUILT_IN

    rows = [[name, "built in"] for name in BUILT_IN] + [["town-SEED", "generated from any seed"]]
    print_table(rows + [[name, str(file)] for name, file in forethought.map_files(maps).items()])


@app.command()
def info(
    name: Annotated[str, typer.Argument(help="A map's name or file.")],
    maps: options.Maps = None,
    as_json: options.Json = False,
) -> None:
    """Count a map's roads, lanes, junctions and signals."""
    summary = forethought.load_map(name, maps).summary()
    say(json.dumps(summary)) if as_json else print_figures(summary)


@app.command()
def fetch(
    maps: Annotated[
        Path | None, typer.Option(help="By default the cache, where towns are found by name.", metavar="DIR")
    ] = None,
) -> None:
    """Download CARLA's twelve towns (about 25 MB)."""
    say("\n".join(map(str, forethought.fetch_maps(maps))))


@app.command()
def generate(
    file: Annotated[Path | None, typer.Argument(help="By default town-SEED.xodr.")] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    blocks: Annotated[int, typer.Option(min=2, max=30, help="Blocks along each side.")] = 3,
) -> None:
    """Write a town as OpenDRIVE."""
    file = file or Path(f"town-{seed}.xodr")
    if file.exists():
        raise InputError(f"{file} exists: name another file")
    file.write_text(forethought.generate_town(seed, blocks), encoding="utf-8")
    say(file.resolve())
