"""The values that a skill may hold."""

import math

from forethought.control.style import STANDSTILL_GAP
from forethought.core.program import Dimension, Step

SAFE = {
    ("keep speed SPEED", Dimension.SPEED): (1.0, math.inf, "m/s"),
    ("keep below SPEED", Dimension.SPEED): (1.0, math.inf, "m/s"),
    ("keep gap LENGTH|TIME", Dimension.TIME): (0.6, math.inf, "s"),
    ("keep gap LENGTH|TIME", Dimension.LENGTH): (STANDSTILL_GAP, math.inf, "m"),
    ("accelerate below ACCELERATION", Dimension.ACCELERATION): (0.3, 3.5, "m/s2"),
}
"""The least, the most and their unit. No skill may tailgate, or stall the traffic."""


def nearest_safe(step: Step) -> str:
    """For a step with an unsafe quantity, the nearest safe one, as a plan writes it. Otherwise empty."""
    if not step.quantity or (step.form, step.quantity.dimension) not in SAFE:
        return ""
    least, most, unit = SAFE[step.form, step.quantity.dimension]
    safe = min(max(step.quantity.value, least), most)
    return "" if safe == step.quantity.value else f"{safe:g} {unit}"
