"""The task language in words, for a chat model."""

from collections.abc import Iterable

from forethought.tasks.quoting import LONGEST_PHRASE
from forethought.tasks.steps.table import StepType
from forethought.tasks.syntax import MAX_STEPS, PLACES, RANKS, RELATIONS, THAT_ONE, UNITS, plan_text

CONVENTIONS = f"""\
A plan is at most {MAX_STEPS} steps joined by " then ", and ends in ".". In a form, capitals are slots, a slot in \
brackets may be left out, and a bar parts the kinds that a slot takes.
- THING is `[ rank]: words[, place][, not: words][, relation: words]`, as in `stop behind second: white car, on the \
left, after: bus`. Ranks: {", ".join(RANKS)} ("nearest" is first). Places: {", ".join(PLACES)}. Relations: \
{", ".join(RELATIONS)}.
- Words are one span of the task, of at most {LONGEST_PHRASE} words, with no punctuation, article or "then": the \
thing's looks or purpose. Drop "ahead", "up there" and the like. A pronoun takes its antecedent's words. With no \
antecedent, a pronoun or an unnamed vehicle is the one thing seen if exactly one is, and otherwise `{THAT_ONE}`.
- A quantity is `: AMOUNT UNIT`. The amount is a number of the task, in digits ("a" is 1, "a couple" 2, "half" 0.5), \
never converted. A bare speed is in km/h. \
{" ".join(f"{dimension}: {', '.join(units)}." for dimension, units in UNITS.items())}
- SIDE is left, right, or `somewhere` if the task does not say. N is a digit.
- Any step can end in one clause: `, for: 200 m`, `, for: 10 s`, `, until: THING` (until it is reached, or comes) or \
`, while: THING` (while it is near). "Wait ten seconds, then go" is `halt, for: 10 s then drive on.` "After 60 m, turn \
right" is `drive on, for: 60 m then turn right.`
- Settings take effect when they are reached, and last. Those that hold for the whole drive come first.
- `turn left` is at the next junction: write `at junction N` only from 2 up. Counts restart after each step.
- `drive on` stands alone, has a clause, or ends a halt. It is never filler.
- "By", "near", "at", "pick up" and "take me to" are `stop near`. "Next to" and "across from" are `stop beside`. \
"Before" is `stop behind`, and "just past" is `stop ahead of`. With no place, "stop" is `halt` and "park" `pull over`.
- To pass a vehicle or an obstacle in the way is `overtake`, and a landmark `pass`. "Give way to" and "once it has \
passed" are `let by`. To get or stay behind a moving vehicle is `follow`. To turn into the street or driveway by a \
thing is a turn at, before or after it.
- A warning, or a bare remark about a danger, is `take care` and no more. Ignore reasons and small talk; small talk \
alone is `drive on`. Fold in a later sentence that corrects or answers.
- If any part of the task asks for what no step can say, the whole plan is `cannot: WORDS`. Never put another step in \
its place."""


def guide_to(types: Iterable[StepType]) -> str:
    """The conventions, and a line for each step."""
    rows = [
        f'- `{one.form}`{" (a setting)" * one.is_setting}: {one.meaning}. "{one.example[0]}" is '
        f"`{plan_text([one.example[1].removesuffix('.')])}`"
        for one in types
    ]
    return "\n".join([CONVENTIONS, "", "The only steps:", *rows])
