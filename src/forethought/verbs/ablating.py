"""The Python twin of `forethought ablate`."""

import math
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forethought.core.errors import InputError
from forethought.evaluation.episode import slug
from forethought.evaluation.grid import given_settings, read_grid
from forethought.evaluation.overwriting import check_report_folder
from forethought.evaluation.runner import TokenBudget
from forethought.evaluation.servers import worker_pool_for
from forethought.evaluation.settings import gather
from forethought.evaluation.spec import MAX_EPISODES, RunSpec, digest
from forethought.evaluation.store import writing_to
from forethought.evaluation.unused import Setup, unused_in_all, warn_unused
from forethought.scenarios.loading import find_scenarios
from forethought.verbs.comparing import write_comparison
from forethought.verbs.evaluating import execute_and_report, label_for
from forethought.verbs.results import Comparison, Place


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
    """Run each variant of a grid on the same episodes, each in a folder of its own, and compare them."""
    overrides = gather(config, settings, **options)
    parsed, variants, baseline = read_grid(Path(grid), overrides)
    sources = {(one.routes, one.maps) for one in variants.values()}
    templates = {source: find_scenarios(parsed.scenarios, *source) for source in sources}
    seed = parsed.seed if seed is None else seed
    seeds = parsed.seeds if seeds is None else seeds
    episodes = sum(min(len(templates[one.routes, one.maps]) * seeds, limit or math.inf) for one in variants.values())
    if episodes > MAX_EPISODES:
        raise InputError(f"{grid}: its {episodes} episodes are more than the limit of {MAX_EPISODES}")
    specs = {
        name: RunSpec.of(templates[variant.routes, variant.maps], variant, seed, seeds, limit)
        for name, variant in variants.items()
    }
    # Every variant is checked before any is run.
    run_names = [spec.default_folder("").name for spec in specs.values()]
    folder = Path(out) if out else Path("runs") / f"{label_for(grid)}-{digest(run_names)[:8]}"
    check_report_folder(folder, [folder / slug(name) for name in specs])
    for name, spec in specs.items():
        spec.open(folder / slug(name))
    setups = {name: Setup(spec.settings, spec.has_routes) for name, spec in specs.items()}
    warn_unused(
        {
            setting.label: unused_in_all(setting.key, [setups[name] for name in setting.variants])
            for setting in given_settings(parsed, Path(grid), overrides)
        }
    )
    budget = TokenBudget(
        min((one.model.token_budget for one in variants.values() if one.model.token_budget), default=None)
    )
    with writing_to(folder), worker_pool_for(list(variants.values()), workers, ray) as pool:
        runs = {
            name: execute_and_report(spec, folder / slug(name), pool, budget, name, progress, time.monotonic()).run
            for name, spec in specs.items()
        }
        return write_comparison(runs, baseline, folder)
