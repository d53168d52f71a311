"""What the ego says that it has done, in the words that the goal detector reads."""

from string import Template

from forethought.core.program import Step
from forethought.tasks.quoting import quotes_in
from forethought.tasks.steps.table import StepType
from forethought.tasks.syntax import UNITS

AND_THEN = ", then "
"""Between the steps of an account."""


def report_of(step_type: StepType, step: Step, thing: str = "", other: str = "") -> str:
    """`thing` and `other` are the seen things' own words, such as "a white van". Empty for a step with no report."""
    side = "left" if step.side > 0 else "right"
    slots = {"side": side, "number": step.number, "thing": thing, "other": other, "quantity": _as_written(step)}
    return Template(step_type.report).safe_substitute(slots)


def _as_written(step: Step) -> str:
    """The step's quantity in the plan's own unit, or in metres and seconds for a step that was never written."""
    if not step.quantity:
        return ""
    if written := [quote.text for quote in quotes_in(step.text) if quote.amount]:
        return written[0]
    units = UNITS[step.quantity.dimension]
    unit = min(units, key=lambda name: abs(units[name] - 1))
    return f"{step.quantity.value / units[unit]:g} {unit}"
