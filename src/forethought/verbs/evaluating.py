"""The Python twins of the command line's verbs."""

import math
import os
import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from forethought.core.errors import InputError
from forethought.evaluation.episode import slug
from forethought.evaluation.grid import given_settings, read_grid
from forethought.evaluation.overwriting import check_report_folder
from forethought.evaluation.runner import Budget, execute
from forethought.evaluation.servers import worker_pool_for
from forethought.evaluation.settings import build, gather
from forethought.evaluation.spec import MAX_EPISODES, RunSpec, digest
from forethought.evaluation.statistics import compare, summarise
from forethought.evaluation.store import COMPARISON, CONFIG, FORMAT, REPORT, Run, read_json, write_json, writing_to
from forethought.evaluation.unused import Setup, unused_in_all, warn_unused, why_unused
from forethought.reports.notes import notes_on
from forethought.reports.report import write_report
from forethought.scenarios.loading import DEFAULT_SCENARIO, Template, find_scenario, find_scenarios

Place = str | Path


@dataclass(frozen=True)
class Results:
    folder: Path
    summary: dict[str, Any]
    episodes: list[dict[str, Any]]

    @property
    def report(self) -> Path:
        return self.folder / REPORT

    @classmethod
    def of(cls, stored: Run) -> "Results":
        return cls(stored.folder, summarise(stored), stored.ordered())


@dataclass(frozen=True)
class Comparison:
    folder: Path
    baseline: str
    variants: dict[str, Results]
    differences: dict[str, dict[str, Any]]
    """By variant: `pairs`, `identical_to`, and for `success` and `driving_score` the
    `mean`, `low`, `high` and `significant`."""

    @property
    def report(self) -> Path:
        return self.folder / REPORT


def _label(name: object) -> str:
    return slug(Path(str(name).rpartition(":")[2]).stem.lower())


def _check(plan: RunSpec, folder: Path, given: Iterable[str]) -> dict[str, str | None]:
    """Refuse bad input before any folder is made. Returns why each given setting has no effect, if it has none."""
    plan.open(folder)
    setup = Setup(plan.settings, plan.has_routes)
    return {key: why_unused(key, setup) for key in given}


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
    """Play one episode in this process. `options` are settings by their short names, such as `agent` and `model`."""
    began = time.monotonic()
    given = gather(config, settings, **options)
    chosen = build(given)
    plan = RunSpec.of([find_scenario(scenario, chosen.routes, chosen.maps)], chosen, seed)
    (job,) = plan.jobs
    folder = Path(out) if out else plan.default_folder(f"{job.id}-{_label(plan.settings.agent.name)}")
    warn_unused(_check(plan, folder, given))
    with worker_pool_for([chosen], 0) as workers:
        stored, errors = execute(
            plan, folder, workers, Budget(plan.settings.model.token_budget), job.template.name, progress, began
        )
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
    """Play every scenario with every seed. Calling it again resumes, and plays the errors again."""
    began = time.monotonic()
    if not scenarios:
        raise InputError("name a suite, a folder or a scenario file, such as core")
    given = gather(config, settings, **options)
    chosen = build(given)
    plan = RunSpec.of(find_scenarios(scenarios, chosen.routes, chosen.maps), chosen, seed, seeds, limit)
    first = scenarios[0].name if isinstance(scenarios[0], Template) else scenarios[0]
    title = f"{_label(first)}-{_label(plan.settings.agent.name)}"
    folder = Path(out) if out else plan.default_folder(title)
    warn_unused(_check(plan, folder, given))
    with worker_pool_for([chosen], workers, ray) as hired:
        return Results.of(
            execute(plan, folder, hired, Budget(plan.settings.model.token_budget), title, progress, began)[0]
        )


def ablate(
    grid: Place,
    *,
    seed: int | None = None,
    seeds: int | None = None,
    limit: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    out: Place | None = None,
    config: Place | None = None,
    settings: Mapping[str, Any] | None = None,
    progress: bool = False,
    **options: Any,
) -> Comparison:
    """Play each variant of a grid on the same episodes, each in a folder of its own, and compare them."""
    overrides = gather(config, settings, **options)
    given, variants, baseline = read_grid(Path(grid), overrides)
    sources = {(one.routes, one.maps) for one in variants.values()}
    templates = {source: find_scenarios(given.scenarios, *source) for source in sources}
    episodes = given.seed if seed is None else seed, given.seeds if seeds is None else seeds, limit
    played = sum(
        min(len(templates[one.routes, one.maps]) * episodes[1], limit or math.inf) for one in variants.values()
    )
    if played > MAX_EPISODES:
        raise InputError(f"{grid}: its {played} episodes are more than the limit of {MAX_EPISODES}")
    plans = {
        name: RunSpec.of(templates[variant.routes, variant.maps], variant, *episodes)
        for name, variant in variants.items()
    }
    # Every variant is checked before any is played.
    homes = [plan.default_folder("").name for plan in plans.values()]
    folder = Path(out) if out else Path("runs") / f"{_label(grid)}-{digest(homes)[:8]}"
    check_report_folder(folder, [folder / slug(name) for name in plans])
    for name, plan in plans.items():
        plan.open(folder / slug(name))
    setups = {name: Setup(plan.settings, plan.has_routes) for name, plan in plans.items()}
    warn_unused(
        {
            setting.label: unused_in_all(setting.key, [setups[name] for name in setting.variants])
            for setting in given_settings(given, Path(grid), overrides)
        }
    )
    budget = Budget(min((one.model.token_budget for one in variants.values() if one.model.token_budget), default=None))
    with writing_to(folder), worker_pool_for(list(variants.values()), workers, ray) as hired:
        runs = {
            name: execute(plan, folder / slug(name), hired, budget, name, progress, time.monotonic())[0]
            for name, plan in plans.items()
        }
        return _compared(runs, baseline, folder)


def report(*folders: Place, baseline: str | None = None, out: Place | None = None) -> Comparison:
    """Rebuild the report of a run or an ablation, or compare several runs."""
    runs, stored_baseline = _read_runs(map(Path, folders))
    baseline = baseline or stored_baseline or next(iter(runs))
    if baseline not in runs:
        raise InputError(f"the baseline '{baseline}' is not one of {', '.join(runs)}")
    folder = (
        Path(out)
        if out
        else Path(folders[0])
        if len(folders) == 1
        else Path("runs") / f"comparison-{digest(folders)[:8]}"
    )
    check_report_folder(folder, [one.folder for one in runs.values()])
    with writing_to(folder):
        return _compared(runs, baseline, folder)


def _read_runs(folders: Iterable[Path]) -> tuple[dict[str, Run], str | None]:
    runs: dict[str, Run] = {}
    baseline = None
    for folder in folders:
        members = {folder.resolve().name: folder}
        if (folder / COMPARISON).is_file() and not (folder / CONFIG).exists():
            stored = read_json(folder / COMPARISON)
            members = {name: folder / one["folder"] for name, one in stored["variants"].items()}
            baseline = stored["baseline"]
        for name, member in members.items():
            runs[str(member) if name in runs else name] = Run.read(member)
    if not runs:
        raise InputError("name at least one run's folder")
    return runs, baseline


def _compared(runs: dict[str, Run], baseline: str, folder: Path) -> Comparison:
    comparison = Comparison(
        folder, baseline, {name: Results.of(one) for name, one in runs.items()}, compare(runs, baseline)
    )
    if not (folder / CONFIG).exists():
        variants = {
            name: {
                "folder": os.path.relpath(one.folder, folder),
                "summary": one.summary,
                "difference": comparison.differences.get(name),
            }
            for name, one in comparison.variants.items()
        }
        notes = notes_on({name: one.summary for name, one in comparison.variants.items()}, comparison.differences)
        write_json(folder / COMPARISON, {"format": FORMAT, "baseline": baseline, "notes": notes, "variants": variants})
    write_report(runs, folder, baseline, comparison.differences)
    return comparison
