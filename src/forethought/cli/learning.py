"""The verbs that gather experience, train on it, and look into what was learned."""

from pathlib import Path
from typing import Annotated

import typer

import forethought
from forethought.cli import options as o
from forethought.cli.printing import print_figures, say

app = typer.Typer()


@app.command()
def collect(
    towns: Annotated[list[str] | None, typer.Argument(help="Maps. By default four generated towns.")] = None,
    turns: Annotated[int | None, typer.Option(help="The fewest turns in a route. By default 1.")] = None,
    seeds: Annotated[int | None, typer.Option(help="Drives in each town. By default 5.")] = None,
    agent: Annotated[str | None, typer.Option(help="Who drives. By default physics; for images, expert.")] = None,
    images: Annotated[bool, typer.Option("--images", help="Labelled camera frames, in place of samples.")] = False,
    backend: o.Backend = None,
    host: o.Host = None,
    port: o.Port = None,
    maps: o.Maps = None,
    out: o.Out = None,
    seed: o.Seed = None,
    limit: o.Limit = None,
    workers: o.Workers = None,
    ray: o.Ray = None,
    config: o.Config = None,
    assignments: o.Set = None,
) -> None:
    """Drive random routes and write training samples. Repeating the command resumes it."""
    results = forethought.collect(*towns or (), progress=True, **o.keywords(locals(), "towns"))
    for record in results.episodes:
        if record["status"] == "error":
            say(f"{record['id']}: {record['reason']}")
    say(f"Experience of {results.summary['finished'] - results.summary['errors']} drives: {results.folder.resolve()}")


@app.command()
def train(
    part: Annotated[str, typer.Argument(help="world, lanes, language, tasks, vision or vice.")],
    folders: Annotated[list[Path] | None, typer.Argument(help="What `collect` wrote, or folders of images.")] = None,
    out: Annotated[Path | None, typer.Option(help="By default PART.safetensors.", metavar="FILE")] = None,
    steps: Annotated[int | None, typer.Option(help="By default as many as the shipped weights had.")] = None,
    seed: o.Seed = None,
    start: Annotated[
        str | None, typer.Option("--from", help="Weights to learn onward from, or `shipped`.", metavar="WEIGHTS")
    ] = None,
    world: Annotated[
        str | None, typer.Option(help="World weights that complete the states, or `none`.", metavar="WEIGHTS")
    ] = None,
    augment: Annotated[bool, typer.Option(help="For lanes: turn, shift and warp the samples.")] = True,
    model: Annotated[str | None, typer.Option(help="For language and tasks: hf:NAME_OR_FOLDER.")] = None,
    layers: Annotated[int | None, typer.Option(help="For language: the model's layers to teach. By default 3.")] = None,
    grid: Annotated[bool, typer.Option("--grid", help="For vice: square regions, in place of superpixels.")] = False,
    minutes: Annotated[float | None, typer.Option(help="For tasks: train for this long, in place of steps.")] = None,
) -> None:
    """Train a model on collected samples. Repeating the command resumes it."""
    given = o.named(locals(), "part", "folders")
    print_figures(forethought.train(part, *folders or (), progress=True, **given))
    say(f"Weights: {Path(out or f'{part}.safetensors').resolve()}")


@app.command()
def paint(
    run: o.Run,
    words: Annotated[str, typer.Argument(help="Anything, such as `sidewalk` or `a delivery van`.")],
    at: o.At,
    episode: o.Episode = None,
    out: o.Picture = None,
) -> None:
    """Paint the cells that answer to some words, at a moment of a recorded episode."""
    say(forethought.paint(**o.named(locals())).resolve())


@app.command()
def ask(
    run: o.Run,
    question: Annotated[str, typer.Argument(help='Such as "where is the sidewalk?"')],
    at: o.At,
    episode: o.Episode = None,
    out: o.Picture = None,
) -> None:
    """Have the model answer from its state tokens with a polygon, and draw it."""
    answer = forethought.ask(**o.named(locals()))
    import shapely

    say("Nowhere in view." if answer.shape.is_empty else shapely.to_wkt(answer.shape, rounding_precision=1))
    say(f"Picture: {answer.picture.resolve()}")


@app.command()
def skill(
    words: Annotated[str, typer.Argument(help='Such as "stay four seconds behind".')],
    out: Annotated[Path | None, typer.Option(help="The folder of skills. By default skills/.", metavar="DIR")] = None,
    model: o.Model = None,
    assignments: o.Set = None,
) -> None:
    """Learn a way of driving from its description. Agents use it with --set agent.skills=DIR."""
    print_figures(forethought.learn_skill(**o.keywords(locals())).model_dump(exclude={"format"}))
