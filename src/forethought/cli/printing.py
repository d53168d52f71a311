"""Results on the terminal."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from forethought.evaluation.records import EpisodeRecord
from forethought.io.dotted import flatten

if TYPE_CHECKING:
    from forethought.reports.rethink import Rethought


def say(text: object = "") -> None:
    """Tasks and replies are text: their control characters never reach the terminal."""
    print("".join(letter if letter.isprintable() or letter == "\n" else " " for letter in str(text)))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """In columns, aligned to the left. Every row needs the same number of cells."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def print_figures(figures: dict[str, Any]) -> None:
    """One to a line, with nested keys dotted and floats rounded to three places."""
    print_table(
        [[key, str(round(value, 3) if isinstance(value, float) else value)] for key, value in flatten(figures).items()]
    )


def _times(step: dict[str, Any]) -> str:
    if step["began"] is None:
        return "not begun"
    return f"from {step['began']:.1f} s" + ("" if step["ended"] is None else f" to {step['ended']:.1f} s")


def print_episode(record: EpisodeRecord, report: Path) -> None:
    """The outcome of `forethought run`, and where its replay is."""
    say(f"Task:    {record['task'] or record['scenario']}")
    for number, step in enumerate(record.get("plan", ())):
        say(f"{'         ' if number else 'Plan:    '}{step['step']} ({_times(step)})")
    say(f"Result:  {record['status']}: {record['reason']}")
    if record.get("privileged"):
        say("Agent:   privileged: it was given the ground truth")
    if record.get("cause"):
        say(f"Cause:   {record['cause']}")
    if "traceback" in record:
        say(record["traceback"].rstrip())
    say(f"Score:   {record['driving_score']:.1f} after {record['sim_seconds']:g} s and {record['metres']:g} m")
    if record["llm"]["calls"]:
        say("Model:   {calls} calls, {tokens} tokens, {fallbacks} fallbacks".format(**record["llm"]))
    say(f"Replay:  {report.resolve()}")


def print_totals(
    variants: dict[str, Any], report: Path, baseline: str | None = None, differences: dict[str, Any] | None = None
) -> None:
    """The table of totals, its notes, the causes of failure and the first error. `variants` holds `Results` by name."""
    from forethought.reports.exports import causes_table, totals_table
    from forethought.reports.notes import notes_on

    summaries = {name: results.summary for name, results in variants.items()}
    print_table(totals_table(summaries, baseline, differences or {}))
    for note in notes_on(summaries, differences or {}):
        say(f"Note: {note}")
    if (causes := causes_table(summaries))[1:]:
        print_table(causes)
    for results in variants.values() if len(variants) == 1 else ():
        if figures := results.summary.get("leaderboard"):
            say("By the leaderboard's rules, with our own traffic and criteria, so not an official score:")
            print_figures({key: value for key, value in figures.items() if key != "infractions_per_km"})
    errors = [record for results in variants.values() for record in results.episodes if record["status"] == "error"]
    if errors:
        say(
            f"{len(errors)} episodes ended in an error; repeat the command to retry them. "
            f"{errors[0]['id']}: {errors[0]['reason']}"
        )
    say(f"Report: {report.resolve()}")


def print_rethought(result: "Rethought") -> None:
    """The answers that changed, and the plan before and after."""

    def verdict(asked: dict[str, Any] | None) -> str:
        if asked is None or asked["fallback"]:
            return "not asked" if asked is None else "unreadable"
        return "{} {:.0%}".format(*asked["answers"][0]) if asked["chance"] is None else f"yes {asked['chance']:.0%}"

    say(f"{result.episode} at {result.before['t']:g} s: {result.after['situation']}")
    rows = [
        [now["prompt"], now["text"].splitlines()[-1][-70:], verdict(then), verdict(now)]
        for then, now in result.answers
        if verdict(then) != verdict(now)
    ]
    if rows:
        print_table([["Prompt", "Question", "Recorded", "Now"], *rows])
    say(f"{len(rows)} of {len(result.answers)} answers changed.")
    say(f"Recorded plan: {', then '.join(result.before['plan'])}")
    say(f"Plan now:      {', then '.join(result.after['plan'])}")
    say(f"The maneuver {'is the same' if result.before['plan'][0] == result.after['plan'][0] else 'changed'}.")
