"""Totals for one run, and paired comparisons between runs."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import Any, NamedTuple

import numpy as np

from forethought.evaluation.leaderboard import leaderboard_totals
from forethought.evaluation.store import FORMAT, Run

ALPHA = 0.05


def wilson(successes: int, trials: int) -> tuple[float, float]:
    if not trials:
        return 0.0, 1.0
    z, share = NormalDist().inv_cdf(1 - ALPHA / 2), successes / trials
    centre, half = share + z * z / (2 * trials), z * math.sqrt(share * (1 - share) / trials + z * z / (4 * trials**2))
    return max((centre - half) / (1 + z * z / trials), 0.0), min((centre + half) / (1 + z * z / trials), 1.0)


def summarise(run: Run) -> dict[str, Any]:
    """Rates are over the planned episodes: one that crashed or is missing counts as a failure that scored nothing."""
    records, planned = run.ordered(), len(run.config["plan"])

    def total(key: str, rows: Sequence[Mapping[str, Any]] = records) -> Any:
        return sum(row.get(key, 0) for row in rows)

    errors, kilometres = sum(record["status"] == "error" for record in records), total("metres") / 1000
    by_map = defaultdict(list)
    for record in records:
        by_map[record["map"] or str(run.config["scenarios"][record["scenario"]]["document"]["map"])].append(record)
    requests = total("requests", run.timings)
    return {
        "format": FORMAT,
        "planned": planned,
        "finished": len(records) - errors,
        "errors": errors,
        "success_rate": total("success") / planned,
        "success_interval": wilson(total("success"), planned),
        "driving_score": total("driving_score") / planned,
        "collisions_per_km": total("collisions") / kilometres if kilometres else None,
        "sim_seconds": round(total("sim_seconds"), 2),
        "wall_seconds": round(total("elapsed", run.timings), 3),
        "llm": {
            **{key: total(key, [record["llm"] for record in records]) for key in ("calls", "tokens", "fallbacks")},
            "new_tokens": total("tokens", run.timings),
            "latency_seconds": total("seconds", run.timings) / requests if requests else None,
        },
        **{key: total(key) for key in ("reflex", "deliberations", "overruled")},
        "done_claims": {
            claim: sum(record["claimed_done"] == claim for record in records) for claim in ("rightly", "wrongly")
        },
        "failure_causes": dict(Counter(filter(None, (record.get("cause") for record in records))).most_common()),
        "by_map": {
            name: {
                "episodes": len(rows),
                "success_rate": total("success", rows) / len(rows),
                "driving_score": total("driving_score", rows) / len(rows),
            }
            for name, rows in sorted(by_map.items())
        },
        **({"leaderboard": figures} if (figures := leaderboard_totals(run)) else {}),
    }


class Difference(NamedTuple):
    mean: float
    low: float
    high: float

    @property
    def significant(self) -> bool:
        return self.low > 0 or self.high < 0


def paired_difference(groups: Sequence[Sequence[float]], comparisons: int = 1, bound: float = 1.0) -> Difference:
    """The mean of per-episode differences, given by scenario, with a 95% interval that holds across all comparisons.

    Seeds of one scenario rise and fall together, so the scenario is the unit: a t interval with the cluster-robust
    variance. That variance can vanish by chance among few scenarios, so it is never taken below the one that
    independent episodes would have. With one scenario, its episodes are the units. The correction is Bonferroni's.
    """
    # The t distribution's quantile. Importing `scipy.stats` for it would take half a second.
    from scipy.special import stdtrit

    everything = np.concatenate([np.asarray(group, float) for group in groups])
    sums, sizes = np.array(
        [(sum(group), len(group)) for group in groups] if len(groups) > 1 else [(one, 1) for one in everything]
    ).T
    mean, units = float(everything.mean()), len(sums)
    if units < 2:
        return Difference(mean, -bound, bound)
    clustered = units / (units - 1) * ((sums - mean * sizes) ** 2).sum()
    error = math.sqrt(max(clustered, (everything**2).sum(), bound**2)) / len(everything)
    half = float(stdtrit(units - 1, 1 - ALPHA / 2 / comparisons)) * error
    return Difference(mean, max(mean - half, -bound), min(mean + half, bound))


def compare(runs: Mapping[str, Run], baseline: str) -> dict[str, dict[str, Any]]:
    """Each run's difference from the baseline, on the episodes that both planned from the same scenario."""
    base = runs[baseline]
    comparisons: dict[str, Any] = {}
    for name, run in runs.items():
        groups: dict[str, list[str]] = defaultdict(list)
        for episode, scenario in run.config["plan"].items():
            if (
                episode in base.config["plan"]
                and run.config["scenarios"][scenario]["digest"] == base.config["scenarios"][scenario]["digest"]
            ):
                groups[scenario].append(episode)
        if name == baseline or not groups:
            continue
        comparisons[name] = {"pairs": sum(map(len, groups.values()))}
        for key, bound in (("success", 1.0), ("driving_score", 100.0)):
            gains = [
                [run.records.get(one, {}).get(key, 0) - base.records.get(one, {}).get(key, 0) for one in group]
                for group in groups.values()
            ]
            difference = paired_difference(gains, len(runs) - 1, bound)
            comparisons[name][key] = difference._asdict() | {"significant": difference.significant}
    return comparisons
