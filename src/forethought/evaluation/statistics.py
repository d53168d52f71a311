"""Totals for one run, and paired comparisons between runs."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import Any, NamedTuple, get_args

import numpy as np

from forethought.evaluation.leaderboard import leaderboard_totals
from forethought.evaluation.records import LLM_COUNTS, DoneClaim, EpisodeRecord
from forethought.evaluation.store import FORMAT, Run

ALPHA = 0.05
"""The significance level of every interval."""


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The Wilson score interval of a success rate, at 95%: its low and high end, from 0 to 1."""
    if not trials:
        return 0.0, 1.0
    z = NormalDist().inv_cdf(1 - ALPHA / 2)
    share = successes / trials
    centre = share + z * z / (2 * trials)
    half = z * math.sqrt(share * (1 - share) / trials + z * z / (4 * trials**2))
    scale = 1 + z * z / trials
    return max((centre - half) / scale, 0.0), min((centre + half) / scale, 1.0)


def summarise(run: Run) -> dict[str, Any]:
    """Rates are over the planned episodes: one that crashed or is missing counts as a failure that scored nothing."""
    records = run.with_defaults()
    planned = len(run.config["plan"])
    timings = [timing for timing in run.timings if timing["id"] in run.config["plan"]]

    def total(key: str, rows: Sequence[Mapping[str, Any]] = records) -> Any:
        return sum(row.get(key, 0) for row in rows)

    errors = sum(record["status"] == "error" for record in records)
    kilometres = total("metres") / 1000
    by_map = defaultdict(list)
    for record in records:
        by_map[record["map"] or str(run.config["scenarios"][record["scenario"]]["document"]["map"])].append(record)
    by_scenario: dict[str, list[Mapping[str, Any]]] = defaultdict(list)
    recorded = {record["id"]: record for record in records}
    for episode, scenario in run.config["plan"].items():
        by_scenario[scenario].append(recorded.get(episode, {}))

    def totals_of(groups: Mapping[str, Sequence[Mapping[str, Any]]]) -> dict[str, Any]:
        return {
            name: {
                "episodes": len(rows),
                "success_rate": total("success", rows) / len(rows),
                "driving_score": total("driving_score", rows) / len(rows),
            }
            for name, rows in sorted(groups.items())
        }

    requests = total("requests", timings)
    return {
        "format": FORMAT,
        "planned": planned,
        "finished": len(records) - errors,
        "errors": errors,
        "other_episodes": len(run.unplanned()),
        "rules_version": _rules_version(records),
        "privileged": _privileged(records),
        "success_rate": total("success") / planned,
        "success_interval": wilson(total("success"), planned),
        "driving_score": total("driving_score") / planned,
        "collisions_per_km": total("collisions") / kilometres if kilometres else None,
        "sim_seconds": round(total("sim_seconds"), 2),
        "wall_seconds": round(total("elapsed", timings), 3),
        "llm": {
            **{key: total(key, [record["llm"] for record in records]) for key in LLM_COUNTS},
            "new_tokens": total("tokens", timings),
            "latency_seconds": total("seconds", timings) / requests if requests else None,
        },
        **{key: total(key) for key in ("reflex", "deliberations", "overruled")},
        "done_claims": {
            claim: sum(record["claimed_done"] == claim for record in records) for claim in get_args(DoneClaim)
        },
        "failure_causes": dict(Counter(filter(None, (record.get("cause") for record in records))).most_common()),
        "by_scenario": totals_of(by_scenario),
        "by_map": totals_of(by_map),
        **({"leaderboard": figures} if (figures := leaderboard_totals(run)) else {}),
    }


def _rules_version(records: Sequence[EpisodeRecord]) -> int | list[int] | None:
    """None if no episode has been judged, and a list if records of several versions have been put together."""
    versions = sorted({record["rules_version"] for record in records if record["status"] != "error"})
    return versions if len(versions) > 1 else next(iter(versions), None)


def _privileged(records: Sequence[EpisodeRecord]) -> bool | None:
    """None if no record says."""
    return max((record["privileged"] for record in records if record["privileged"] is not None), default=None)


class Difference(NamedTuple):
    """A mean difference from the baseline and its confidence interval, in the measure's own unit."""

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
    clusters = groups if len(groups) > 1 else [[one] for one in everything]
    sums = np.array([sum(cluster) for cluster in clusters], float)
    sizes = np.array([len(cluster) for cluster in clusters], float)
    mean = float(everything.mean())
    units = len(sums)
    if units < 2:
        return Difference(mean, -bound, bound)
    clustered = units / (units - 1) * ((sums - mean * sizes) ** 2).sum()
    error = math.sqrt(max(clustered, (everything**2).sum(), bound**2)) / len(everything)
    half = float(stdtrit(units - 1, 1 - ALPHA / 2 / comparisons)) * error
    return Difference(mean, max(mean - half, -bound), min(mean + half, bound))


def _pairs(run: Run, other: Run) -> dict[str, list[str]]:
    """By scenario, the episodes that both runs planned from the same one."""
    groups: dict[str, list[str]] = defaultdict(list)
    for episode, scenario in run.config["plan"].items():
        if (
            episode in other.config["plan"]
            and run.config["scenarios"][scenario]["digest"] == other.config["scenarios"][scenario]["digest"]
        ):
            groups[scenario].append(episode)
    return groups


def _value(run: Run, episode: str, key: str, default: Any = None) -> Any:
    """The default stands for an episode that has no record."""
    return run.records[episode].get(key, default) if episode in run.records else default


def _drove_identically(run: Run, other: Run) -> bool:
    """An episode that is missing, or ended in an error, has no trajectory and so is not the same as any other."""
    episodes = [episode for group in _pairs(run, other).values() for episode in group]
    ours = [_value(run, episode, "trajectory_hash") for episode in episodes]
    theirs = [_value(other, episode, "trajectory_hash") for episode in episodes]
    return bool(episodes) and all(ours) and ours == theirs


def compare(runs: Mapping[str, Run], baseline: str) -> dict[str, dict[str, Any]]:
    """Each run's difference from the baseline, on the episodes that both planned from the same scenario.

    `identical_to` names the baseline, or else the first earlier run, that drove every paired episode in the same way.
    """
    base = runs[baseline]
    comparisons: dict[str, Any] = {}
    for name, run in runs.items():
        groups = _pairs(run, base)
        if name == baseline or not groups:
            continue
        twin = next((other for other in [baseline, *comparisons] if _drove_identically(run, runs[other])), None)
        comparisons[name] = {"pairs": sum(map(len, groups.values())), "identical_to": twin}
        for key, bound in (("success", 1.0), ("driving_score", 100.0)):
            gains = [
                [_value(run, episode, key, 0) - _value(base, episode, key, 0) for episode in group]
                for group in groups.values()
            ]
            difference = paired_difference(gains, len(runs) - 1, bound)
            comparisons[name][key] = difference._asdict() | {"significant": difference.significant}
    return comparisons
