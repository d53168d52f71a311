"""The Python twins of `forethought run` and `eval`: episodes of one configuration, stored in one folder."""

import time
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from forethought.core.errors import InputError
from forethought.evaluation.episode import Result, slug
from forethought.evaluation.runner import TokenBudget, execute, open_run, save_run
from forethought.evaluation.servers import worker_pool_for
from forethought.evaluation.settings import build, gather
from forethought.evaluation.spec import RunSpec
from forethought.evaluation.store import Run
from forethought.evaluation.unused import Setup, warn_unused, why_unused
from forethought.evaluation.workers import Worker
from forethought.reports.report import write_report
from forethought.scenarios.loading import DEFAULT_SCENARIO, Template, find_scenario, find_scenarios
from forethought.verbs.results import Place, Results


def label_for(name: object) -> str:
    """The part of a folder's name that stands for a scenario, grid or agent: `a/b.py:Car` gives `car`."""
    return slug(Path(str(name).rpartition(":")[2]).stem.lower())


def _check_before_running(spec: RunSpec, folder: Path, given: Iterable[str]) -> dict[str, str | None]:
    """Refuse bad input before any folder is made. Returns why each given setting has no effect, if it has none."""
    spec.open(folder)
    setup = Setup(spec.settings, spec.has_routes)
    return {key: why_unused(key, setup) for key in given}


class Execution(NamedTuple):
    """A run as one command left it."""

    run: Run
    errors: list[Result]
    """Of the episodes that this command ran."""


def execute_and_report(
    spec: RunSpec,
    folder: Path,
    workers: Sequence[Worker],
    budget: TokenBudget,
    title: str,
    progress: bool,
    began: float,
) -> Execution:
    """Run what the folder lacks. However that ends, Ctrl-C included, the summary and the report match the records."""
    with open_run(spec, folder) as stored:
        try:
            return Execution(stored, execute(spec, stored, workers, budget, title, progress, began))
        finally:
            save_run(stored)
            write_report({title: stored}, folder)


def run(
    scenario: Place | dict[str, Any] = DEFAULT_SCENARIO,
    *,
    seed: int = 0,
    out: Place | None = None,
    config: Place | None = None,
    settings: Mapping[str, Any] | None = None,
    progress: bool = False,
    **options: Any,
) -> Results:
    """Run one episode in this process. `options` are settings by their short names, such as `agent` and `model`."""
    began = time.monotonic()
    given = gather(config, settings, **options)
    chosen = build(given)
    spec = RunSpec.of([find_scenario(scenario, chosen.routes, chosen.maps)], chosen, seed)
    (job,) = spec.jobs
    folder = Path(out) if out else spec.default_folder(f"{job.id}-{label_for(spec.settings.agent.name)}")
    warn_unused(_check_before_running(spec, folder, given))
    budget = TokenBudget(chosen.model.token_budget)
    with worker_pool_for([chosen], 0) as pool:
        stored, errors = execute_and_report(spec, folder, pool, budget, job.template.name, progress, began)
    if errors and errors[0].bad_input:
        raise InputError(stored.records[job.id]["reason"])
    return Results.of(stored)


def evaluate(
    *scenarios: Place | Template,
    seed: int = 0,
    seeds: int = 1,
    limit: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    out: Place | None = None,
    config: Place | None = None,
    settings: Mapping[str, Any] | None = None,
    progress: bool = False,
    **options: Any,
) -> Results:
    """Run every scenario with every seed. Calling it again resumes, and runs the errors again."""
    began = time.monotonic()
    if not scenarios:
        raise InputError("name a suite, a folder or a scenario file, such as core")
    given = gather(config, settings, **options)
    chosen = build(given)
    spec = RunSpec.of(find_scenarios(scenarios, chosen.routes, chosen.maps), chosen, seed, seeds, limit)
    first = scenarios[0].name if isinstance(scenarios[0], Template) else scenarios[0]
    title = f"{label_for(first)}-{label_for(spec.settings.agent.name)}"
    folder = Path(out) if out else spec.default_folder(title)
    warn_unused(_check_before_running(spec, folder, given))
    budget = TokenBudget(chosen.model.token_budget)
    with worker_pool_for([chosen], workers, ray) as pool:
        return Results.of(execute_and_report(spec, folder, pool, budget, title, progress, began).run)
