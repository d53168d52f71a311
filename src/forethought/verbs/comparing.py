"""The Python twin of `forethought report`: reporting on stored runs, without running an episode."""

import os
from collections.abc import Iterable
from pathlib import Path

from forethought.core.errors import InputError
from forethought.evaluation.overwriting import check_report_folder
from forethought.evaluation.spec import digest
from forethought.evaluation.statistics import compare
from forethought.evaluation.store import COMPARISON, CONFIG, FORMAT, Run, read_json, write_json, writing_to
from forethought.reports.notes import notes_on
from forethought.reports.report import write_report
from forethought.verbs.results import Comparison, Place, Results


def report(*folders: Place, baseline: str | None = None, out: Place | None = None) -> Comparison:
    """Rebuild the report of a run or an ablation, or compare several runs."""
    runs, stored_baseline = _read_runs(map(Path, folders))
    baseline = baseline or stored_baseline or next(iter(runs))
    if baseline not in runs:
        raise InputError(f"the baseline '{baseline}' is not one of {', '.join(runs)}")
    if out:
        folder = Path(out)
    elif len(folders) == 1:
        folder = Path(folders[0])
    else:
        folder = Path("runs") / f"comparison-{digest(folders)[:8]}"
    check_report_folder(folder, [one.folder for one in runs.values()])
    with writing_to(folder):
        return write_comparison(runs, baseline, folder)


def _read_runs(folders: Iterable[Path]) -> tuple[dict[str, Run], str | None]:
    """The runs by name, with each comparison's folder expanded into its variants, and any baseline that one names."""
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


def write_comparison(runs: dict[str, Run], baseline: str, folder: Path) -> Comparison:
    """Write the report, and comparison.json unless the folder is a single run's. The caller holds the folder's lock."""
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
