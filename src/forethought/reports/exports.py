"""Results as CSV and Markdown, and an episode as a GIF or MP4."""

import csv
import io
import string
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from forethought.core.errors import InputError
from forethought.envs.picture import HEIGHT, WIDTH, Backdrop, draw, indexed
from forethought.evaluation.overwriting import SIGNATURE, check_media_file
from forethought.evaluation.records import TABLE_COLUMNS, table_row
from forethought.evaluation.store import Run, read_json
from forethought.evaluation.trace import FRAME_SECONDS
from forethought.io.files import replacing

MAX_GIF_FRAMES = 900


def episodes_csv(runs: Mapping[str, Run]) -> str:
    """A heading, then a row for each counted episode of each variant."""

    def cell(value: Any) -> Any:
        # A spreadsheet would run text that starts like a formula.
        return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value

    table = csv.writer(text := io.StringIO())
    table.writerow(["variant", *TABLE_COLUMNS])
    for name, run in runs.items():
        table.writerows(map(cell, [name, *table_row(record)]) for record in run.with_defaults())
    return text.getvalue()


def totals_table(
    summaries: Mapping[str, dict[str, Any]], baseline: str | None, differences: Mapping[str, Any]
) -> list[list[str]]:
    """A heading row, then a row for each variant."""
    rows = [
        [
            "Variant",
            "Episodes",
            "Errors",
            "Success (95%)",
            "Difference (95%)",
            "Score",
            "Tokens",
            "Latency",
            "Fallbacks",
            "Reflex",
            "Overruled",
        ]
    ]
    for name, summary in summaries.items():
        gain = differences.get(name, {}).get("success")
        llm = summary["llm"]
        low, high = summary["success_interval"]
        difference = "baseline" if name == baseline else ""
        if gain:
            difference = f"{100 * gain['mean']:+.0f} ({100 * gain['low']:+.0f} to {100 * gain['high']:+.0f})"
            difference += " *" * gain["significant"]
        rows.append(
            [
                f"{name} (privileged)" if summary["privileged"] else name,
                f"{summary['finished']}/{summary['planned']}",
                str(summary["errors"]),
                f"{summary['success_rate']:.0%} ({100 * low:.0f} to {100 * high:.0f})",
                difference,
                f"{summary['driving_score']:.1f}",
                str(llm["tokens"]),
                "" if llm["latency_seconds"] is None else f"{llm['latency_seconds']:.2f} s",
                str(llm["fallbacks"]),
                str(summary["reflex"]),
                f"{summary['overruled']}/{summary['deliberations']}" if summary["deliberations"] else "",
            ]
        )
    return rows if differences else [row[:4] + row[5:] for row in rows]


def causes_table(summaries: Mapping[str, dict[str, Any]]) -> list[list[str]]:
    """A heading row, then a row for each variant and cause of failure."""
    rows = [
        [name, cause, str(count)] for name, one in summaries.items() for cause, count in one["failure_causes"].items()
    ]
    return [["Variant", "Cause of failure, in the agent's view", "Episodes"], *rows]


def markdown_text(text: str) -> str:
    """On one line, and with nothing that Markdown would take for markup."""
    special = set(string.punctuation) - set("=%().,+-/")
    return "".join(f"\\{letter}" if letter in special else letter for letter in " ".join(text.split()))


def markdown(rows: list[list[str]]) -> str:
    """A table whose heading is the first row. Every cell is escaped."""
    cells = [[markdown_text(cell) for cell in row] for row in rows]
    return "".join(f"| {' | '.join(row)} |\n" for row in [cells[0], ["---"] * len(cells[0]), *cells[1:]])


def video(run: str | Path, file: str | Path, *, episode: str | None = None) -> Path:
    """Write an episode as `.gif` or `.mp4`. A long one is sped up to keep a GIF small."""
    stored = Run.read(Path(run))
    file = Path(file)
    if file.suffix.lower() not in (".gif", ".mp4") or not file.parent.is_dir():
        raise InputError(f"{file}: a video's name should end in .gif or .mp4, in a folder that exists")
    check_media_file(file)
    trace = read_json(stored.trace_file(stored.pick(episode)))
    frames = trace["frames"][:: 1 + len(trace["frames"]) // MAX_GIF_FRAMES if file.suffix.lower() == ".gif" else 1]
    backdrop = Backdrop(trace["ground"])
    images = (
        draw(backdrop, frame, f"{trace['task'][:80]}\n{frame['t']:.1f} s   {frame.get('maneuver', '')}")
        for frame in frames
    )
    with replacing(file) as draft:
        if file.suffix.lower() == ".gif":
            stills = map(indexed, images)
            next(stills).save(
                draft, save_all=True, append_images=stills, duration=1000 * FRAME_SECONDS, loop=0, comment=SIGNATURE
            )
        else:
            try:
                import imageio_ffmpeg
            except ImportError as error:
                raise InputError("an MP4 needs `pip install imageio-ffmpeg`; a GIF needs nothing") from error
            writer = imageio_ffmpeg.write_frames(
                str(draft.resolve()),
                (WIDTH, HEIGHT),
                fps=1 / FRAME_SECONDS,
                quality=8,
                output_params=["-metadata", f"comment={SIGNATURE}"],
            )
            writer.send(None)
            for image in images:
                writer.send(image.tobytes())
            writer.close()
    return file
