"""What a reader must know before trusting a table of totals. The terminal, summary.md and the page all say it."""

from collections.abc import Mapping
from typing import Any


def notes_on(summaries: Mapping[str, dict[str, Any]], differences: Mapping[str, Any]) -> list[str]:
    """Whole sentences, from each variant's summary and its difference from the baseline."""
    notes = []
    for name, summary in summaries.items():
        if summary["privileged"]:
            notes.append(f"{name} is privileged: its agent was given the ground truth.")
        if others := summary["other_episodes"]:
            notes.append(f"{name} also stores {others} episode{'s' * (others > 1)} of earlier commands, not counted.")
    for name, difference in differences.items():
        if twin := difference["identical_to"]:
            notes.append(f"{name} drove identically to {twin} on every paired episode.")
    versions = {name: str(summary["rules_version"]) for name, summary in summaries.items() if summary["rules_version"]}
    if len(set(versions.values())) > 1 or any(isinstance(one["rules_version"], list) for one in summaries.values()):
        listed = "; ".join(f"{name}: version {version}" for name, version in versions.items())
        notes.append(f"Different versions of the rules judged these episodes ({listed}), so scores do not compare.")
    return notes
