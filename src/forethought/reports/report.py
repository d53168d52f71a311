"""The report: one HTML file that needs no network, with CSV and Markdown beside it."""

import base64
import hashlib
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader

from forethought.envs.picture import COLOURS
from forethought.evaluation.records import page_row
from forethought.evaluation.statistics import summarise
from forethought.evaluation.store import REPLAYS, REPORT, SUMMARY_MARKDOWN, TABLE, Run
from forethought.io.files import write_whole
from forethought.reports.exports import causes_table, episodes_csv, markdown, markdown_text, totals_table
from forethought.reports.notes import notes_on

EMBEDDED_BYTES = 12 * 2**20
"""Replays beyond this, successes first, lie in a folder beside the page and load when they are opened."""


def write_report(
    runs: Mapping[str, Run], folder: Path, baseline: str | None = None, differences: Mapping[str, Any] | None = None
) -> None:
    """Write report.html, episodes.csv and summary.md. `differences` are those of `statistics.compare`."""
    summaries = {name: summarise(run) for name, run in runs.items()}
    totals = totals_table(summaries, baseline, differences or {})
    causes = causes_table(summaries)
    notes = notes_on(summaries, differences or {})
    variants = [
        {
            "name": name,
            "summary": summaries[name],
            "difference": (differences or {}).get(name),
            "settings": run.config["settings"],
            "versions": run.config["versions"],
            "planned": run.config["plan"],
            "episodes": [page_row(record) for record in run.ordered()],
        }
        for name, run in runs.items()
    ]
    embedded = _attach_replays(
        [(run, row) for run, variant in zip(runs.values(), variants, strict=True) for row in variant["episodes"]],
        folder,
    )
    environment = Environment(loader=PackageLoader("forethought.reports", "page"), autoescape=True)
    page = environment.get_template("report.html")
    data = {
        "variants": variants,
        "baseline": baseline,
        "totals": totals,
        "causes": causes,
        "colours": {str(key): value for key, value in COLOURS.items()},
    }
    write_whole(folder / REPORT, page.render(title=folder.resolve().name, notes=notes, data=data, embedded=embedded))
    # The byte order mark makes spreadsheets read it as UTF-8.
    write_whole(folder / TABLE, episodes_csv(runs).encode("utf-8-sig", "replace"))
    blocks = [markdown(totals), *(f"Note: {markdown_text(note)}\n" for note in notes)]
    write_whole(folder / SUMMARY_MARKDOWN, "\n".join([*blocks, markdown(causes)] if causes[1:] else blocks))


def _attach_replays(rows: list[tuple[Run, dict[str, Any]]], folder: Path) -> dict[str, str]:
    """Give each row that has a trace its `replay` key. Returns the traces that fit in the page, in base64 by key.

    The others are written as scripts, since a page that is opened from a file may load nothing else.
    """
    embedded: dict[str, str] = {}
    room = EMBEDDED_BYTES
    for run, row in sorted(rows, key=lambda pair: pair[1]["status"] == "success"):
        file = run.trace_file(row["id"])
        if not file.exists():
            continue
        stamp = file.stat()
        key = hashlib.sha256(f"{os.path.relpath(file, folder)} {stamp.st_mtime_ns}".encode()).hexdigest()[:16]
        row["replay"] = key
        # The first is embedded whatever its size.
        room -= stamp.st_size if embedded else 0
        if room >= 0:
            embedded[key] = _base64(file)
        elif not (script := folder / REPLAYS / f"{key}.js").exists():
            script.parent.mkdir(exist_ok=True)
            write_whole(script, f"replayLoaded({json.dumps(key)}, {json.dumps(_base64(file))});\n")
    return embedded


def _base64(file: Path) -> str:
    return base64.b64encode(file.read_bytes()).decode()
