"""LaMPilot-Bench (Ma et al., 2024) on roads of ours: 32 commands, each in ten wordings.

**Cases.** Each wording is driven on three samples of its file, spread evenly over the sound ones. A sample is not sound
if, at our start, its target is impossible, is already met, or lies the other way than the wordings say. A file with
under three sound samples is filled up with reversed ones and then with ones already met; `flawed_episodes` counts
them. Cars are drawn from the sample's parameters and seed as theirs are. They move for 3 s before the command by a
simpler IDM and MOBIL, so the ego's leader is not always the same.

**Rules.** Theirs, judged ten times a second. Success ends an episode, and a collision is a crash or the ego's centre
leaving the road. Signs and limits are not checked. Distances are between centres, which the agent is not told.

| Family | Completed when |
|---|---|
| `speed` | Within 1 m/s of the target, or of a slower leader within 100 m, for over 5 s, within 60 s |
| `gap` | Within 30% of the target for over 5 s, within 60 s |
| `lane_change` | In the next lane, within 5 degrees of its heading |
| `overtake` | In that lane, over 10 m ahead of the first leader |
| `pull_over` | In the emergency lane at 0.5 m/s or less |
| `intersection` | On the exit lane, within 0.1 degrees (0.06 after a left turn), before 40 m from the centre |

**Departures that may make it easier.**

- Flawed samples are passed over. Theirs count. A gap no longer than a car is taken to be impossible.
- Highways are signed at 40 m/s, the top speed of their cars, since targets reach 38.3 and our agents obey signs. The
  ego starts at their speed and traffic keeps their limit of 31.3, so overtaking has speed in hand.
- After the command, traffic drives by our law, with their speeds and their headway of 1.5 s. It can brake at 8 m/s²
  against their 6, and changes lane only when held up. Like theirs, it never moves in directly ahead of the ego.
- Cars over 300 m behind or 800 m ahead are left out. There is no ramp: its cars start in the right lane.

**Departures that may make it harder.**

- The agent has a lidar of 100 m and our car, which lags and has less power. Theirs has exact perception, an autopilot,
  and a summary of the scene in words.
- Cross traffic brakes only for what is in its lane.
- The junction's lanes are 3.5 m wide, not 4, and its stop sign is 11.5 m from the centre, not 16.
- A refusal fails at once, and so does losing every leader in `gap`, where their evaluator raises an exception. The
  highway's time limit is 120 s, not 1,000.

Their driving score is not computed. An agent that ignores the words passes some cases under these rules, by going
straight on, by following a slow leader or by crossing a gap's wide band slowly, so `physics` is reported as a control.
Speeding up to the signed limit crosses every target speed too quickly to pass.
"""

import tempfile
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from forethought.bench.lampilot_cases import Case, choose_cases
from forethought.bench.lampilot_data import FAMILIES, read_command_files
from forethought.evaluation.records import EpisodeRecord
from forethought.evaluation.settings import Settings
from forethought.io.dotted import flatten
from forethought.verbs.evaluating import evaluate
from forethought.verbs.results import Place


class Outcome(NamedTuple):
    """How a case went."""

    case: Case
    record: EpisodeRecord


def measure(
    settings: Settings | None = None,
    *,
    agent: str | None = None,
    control: str | None = "physics",
    families: Collection[str] | None = None,
    wordings: int | None = None,
    samples: int = 3,
    workers: int | None = None,
    out: Place | None = None,
) -> dict[str, Any]:
    """Drive the first `wordings` of each file of the `families`, by default all, each on so many `samples`.

    `agent` replaces that of the settings. `control` is an agent that ignores the words, and so is driven only once on
    each sample. With `out` the runs are kept there, with their reports, and calling again resumes them.
    """
    cases = choose_cases(read_command_files(), families, wordings, samples)
    given = flatten(settings.model_dump(mode="json", exclude_defaults=True)) if settings else {}
    if agent:
        given["agent.name"] = agent
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(out or temporary)
        records = evaluate(*cases, settings=given, workers=workers, out=folder / "agent").episodes
        by_name = {record["scenario"]: record for record in records}
        figures = figures_of([Outcome(case, by_name[case.name]) for case in cases])
        if control:
            figures["control"] = {"agent": control} | _shares(_drive_control(cases, control, workers, folder))
    return {f"lampilot_{key}": value for key, value in figures.items()}


def _drive_control(cases: Sequence[Case], agent: str, workers: int | None, folder: Path) -> list[Outcome]:
    one_each = {case.sample_name: case for case in cases}
    records = evaluate(*one_each.values(), agent=agent, workers=workers, out=folder / "control").episodes
    by_name = {record["scenario"]: record for record in records}
    return [Outcome(case, by_name[one_each[case.sample_name].name]) for case in cases]


def figures_of(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """Shares and counts. An episode that ended in an error is a failure. No wording is quoted."""
    failed = {case.name: record for case, record in outcomes if not record["success"]}
    causes = ("error" if one["status"] == "error" else one["reason"].partition(":")[0] for one in failed.values())
    return _shares(outcomes) | {
        "episodes": len(outcomes),
        "completed": len(outcomes) - len(failed),
        "collided": sum(record["collisions"] > 0 for _, record in outcomes),
        "wordings": len({(case.file, case.wording) for case, _ in outcomes}),
        "samples": len({case.sample_name for case, _ in outcomes}),
        "flawed_episodes": dict(Counter(case.flaw.name.lower() for case, _ in outcomes if case.flaw)),
        "failure_causes": dict(Counter(causes).most_common()),
        "failures": {name: record["reason"] for name, record in sorted(failed.items())},
    }


def _shares(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    by_family: dict[str, list[bool]] = {family: [] for family in FAMILIES.values()}
    for case, record in outcomes:
        by_family[case.sample.target.family].append(record["success"])
    return {
        "completion": round(fmean(record["success"] for _, record in outcomes), 4),
        "collisions": round(fmean(record["collisions"] > 0 for _, record in outcomes), 4),
        "by_family": {family: round(fmean(passed), 4) for family, passed in by_family.items() if passed},
    }
