"""The `forethought` command. Each verb calls its Python twin and prints the result."""

import json
import sys
import warnings
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Any

import typer

import forethought
from forethought.cli import learning
from forethought.cli import maps as maps_verbs
from forethought.cli import options as o
from forethought.cli.printing import print_episode, print_figures, print_rethought, print_totals, say
from forethought.core.errors import InputError, RunStopped, redact
from forethought.core.process import tune_process
from forethought.core.warning import InputWarning

BAD_INPUT = 2
"""The exit code for a mistake in the input, or for something missing."""
STOPPED = 3
"""The exit code for a run that repeating the command resumes."""

app = typer.Typer(
    help="A language model drives by thinking ahead. Start with `forethought run`.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.add_typer(learning.app)
app.add_typer(maps_verbs.app, name="maps")


@app.command()
def run(
    scenario: Annotated[str, typer.Argument(help="A bundled scenario's name, or a file.")] = "pull-over",
    agent: o.Agent = None,
    model: o.Model = None,
    backend: o.Backend = None,
    host: o.Host = None,
    port: o.Port = None,
    maps: o.Maps = None,
    out: o.Out = None,
    seed: o.Seed = None,
    subset: o.Subset = None,
    rules: o.Rules = None,
    config: o.Config = None,
    assignments: o.Set = None,
) -> None:
    """Drive one episode and write its replay."""
    results = forethought.run(progress=True, **o.keywords(locals()))
    print_episode(results.episodes[0], results.report)


@app.command("eval")
def evaluate(
    scenarios: Annotated[
        list[str], typer.Argument(help="Bundled suites (core), folders, scenario files or route files.")
    ],
    agent: o.Agent = None,
    model: o.Model = None,
    backend: o.Backend = None,
    host: o.Host = None,
    port: o.Port = None,
    maps: o.Maps = None,
    out: o.Out = None,
    seed: o.Seed = None,
    seeds: o.Seeds = None,
    limit: o.Limit = None,
    workers: o.Workers = None,
    ray: o.Ray = None,
    subset: o.Subset = None,
    rules: o.Rules = None,
    config: o.Config = None,
    assignments: o.Set = None,
) -> None:
    """Drive many episodes. Repeating the command resumes it, and retries its errors."""
    results = forethought.evaluate(*scenarios, progress=True, **o.keywords(locals(), "scenarios"))
    print_totals({agent or results.folder.name: results}, results.report)


@app.command()
def ablate(
    grid: Annotated[Path, typer.Argument(help="A YAML file of settings to cross.")],
    agent: o.Agent = None,
    model: o.Model = None,
    backend: o.Backend = None,
    host: o.Host = None,
    port: o.Port = None,
    maps: o.Maps = None,
    out: o.Out = None,
    seed: o.Seed = None,
    seeds: o.Seeds = None,
    limit: o.Limit = None,
    workers: o.Workers = None,
    ray: o.Ray = None,
    subset: o.Subset = None,
    rules: o.Rules = None,
    config: o.Config = None,
    assignments: o.Set = None,
) -> None:
    """Drive a grid of variants on the same episodes, and compare them."""
    found = forethought.ablate(progress=True, **o.keywords(locals()))
    print_totals(found.variants, found.report, found.baseline, found.differences)


@app.command()
def report(
    folders: Annotated[list[Path], typer.Argument(help="Runs or ablations.")],
    baseline: Annotated[str | None, typer.Option(help="The run to compare with. By default the first.")] = None,
    out: o.Out = None,
    video: Annotated[Path | None, typer.Option(help="Instead, write one episode to this .gif or .mp4.")] = None,
    episode: o.Episode = None,
) -> None:
    """Rebuild a report, or compare runs."""
    if video:
        say(forethought.video(folders[0], video, episode=episode).resolve())
    else:
        found = forethought.report(*folders, baseline=baseline, out=out)
        print_totals(found.variants, found.report, found.baseline, found.differences)


@app.command()
def score(
    file: Annotated[Path, typer.Argument(help="A leaderboard result file.")],
    rules: Annotated[str, typer.Option(help="leaderboard1, leaderboard2, leaderboard2.1, longest6 or bench2drive.")],
    as_json: o.Json = False,
) -> None:
    """Score a result file afresh from its infractions."""
    figures = forethought.score(file, rules)
    say(json.dumps(figures)) if as_json else print_figures(figures)


@app.command()
def rethink(
    run: o.Run,
    at: Annotated[
        float, typer.Option(help="The last decision at or before this time is asked again.", metavar="SECONDS")
    ],
    episode: o.Episode = None,
    prompts: Annotated[str | None, typer.Option(help="A bundled prompt set, or a folder.")] = None,
    model: o.Model = None,
    assignments: o.Set = None,
) -> None:
    """Ask a recorded decision again with other prompts or another model, and show what changed."""
    print_rethought(forethought.rethink(**o.keywords(locals())))


@app.command("check-carla")
def check_carla(host: o.Host = None, port: o.Port = None, assignments: o.Set = None) -> None:
    """Try what the back end assumes on a CARLA server, and print what holds. Exits with 1 if a vital claim fails."""
    from forethought.evaluation.settings import build, gather

    settings = build(gather(None, o.keywords(locals())["settings"], host=host, port=port)).carla
    failed = False
    for claim, holds, required in forethought.check_carla(**settings.model_dump()):
        say(f"{'holds' if holds else 'FAILS' if required else 'no':6} {claim}")
        failed |= required and not holds
    raise typer.Exit(int(failed))


@app.command()
def bench(
    part: Annotated[str | None, typer.Argument(help="Such as simulator, world or language. By default all.")] = None,
    model: o.Model = None,
    maps: o.Maps = None,
    as_json: o.Json = False,
    assignments: o.Set = None,
) -> None:
    """Measure speed and model quality, beside peers and baselines."""
    with redirect_stdout(sys.stderr):
        figures = forethought.bench(**o.keywords(locals(), "as_json"))
    say(json.dumps(figures)) if as_json else print_figures(figures)


def _show_input_warnings_plainly() -> None:
    """Each as one line, once. Python's own memory of them is wiped whenever a library changes the filters."""
    show_others = warnings.showwarning
    shown = set()

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if not issubclass(category, InputWarning):
            show_others(message, category, *place, **more)
        elif str(message) not in shown:
            shown.add(str(message))
            with redirect_stdout(sys.stderr):
                say(redact(f"forethought: warning: {message}").replace("\n", " "))

    warnings.showwarning = show


def main() -> None:
    """The entry point. Bad input and a stopped run each end in one line and an exit code, with no traceback."""
    tune_process()
    _show_input_warnings_plainly()
    try:
        app()
    except (InputError, RunStopped, OSError) as error:
        resumable = not isinstance(error, InputError | OSError)
        with redirect_stdout(sys.stderr):
            advice = ". Finished episodes are kept: repeat the command to resume." if resumable else ""
            say(redact(f"forethought: {error}{advice}"))
        sys.exit(STOPPED if resumable else BAD_INPUT)
