"""Commands that others wrote: LaMPilot's are driven, and Talk2Car's are read."""

from typing import Any

from forethought.bench import lampilot, talk2car
from forethought.evaluation.settings import Settings


def commands(settings: Settings) -> dict[str, Any]:
    """`bench commands`: the figures of `lampilot` and of `talk2car`."""
    # The quick half goes first, so that its missing data is named before the long drives.
    read = talk2car.measure(settings)
    return lampilot.measure(settings) | read
