"""A task as a small typed program: steps over things and quantities. It is data, and is never executed."""

from enum import StrEnum
from typing import NamedTuple

from forethought.core.frames import Box

THAT_ONE = "that one"
"""The words for a thing that the task only points at."""
LAST = -1
"""The rank of the last of several like things."""


class Dimension(StrEnum):
    """What a quantity measures. The values are the slots that a step's form has for them."""

    LENGTH = "LENGTH"
    TIME = "TIME"
    SPEED = "SPEED"
    ACCELERATION = "ACCELERATION"
    SHARE = "SHARE"


class Quantity(NamedTuple):
    """In metres and seconds. A share runs from 0 to 1."""

    value: float
    dimension: Dimension


class Thing(NamedTuple):
    """How a task picks out an actor or a region."""

    words: str
    """Its looks or its purpose."""
    rank: int = 0
    """Which of several like things, from 1, or `LAST`. 0 for "the" thing."""
    place: str = ""
    """As seen from the ego: "on the left", "on the right", "oncoming" or "behind us"."""
    unlike: str = ""
    """Words that do not fit it."""
    relation: str = ""
    """To the `anchor`, along the road: "after", "before" or "near"."""
    anchor: str = ""
    box: Box | None = None
    """Where it is, or was when the task was set. Ground truth only."""


class Clause(NamedTuple):
    """How long a step lasts: "for" a quantity, "until" a thing is reached, or "while" one is near."""

    word: str
    quantity: Quantity | None = None
    thing: Thing | None = None


class Step(NamedTuple):
    """A row of the table of steps, with its slots filled. A slot that the form lacks keeps its default."""

    form: str
    """Such as "turn SIDE at junction N"."""
    side: int = 0
    """1 for left and -1 for right. 0 where the task does not say."""
    number: int = 0
    thing: Thing | None = None
    other: Thing | None = None
    """The second thing, in a form with two."""
    quantity: Quantity | None = None
    words: str = ""
    clause: Clause | None = None
    text: str = ""
    """As it was written."""


Program = tuple[Step, ...]


class StepTimes(NamedTuple):
    """A step as it was understood, and the seconds into the episode at which it began and ended, if it did."""

    step: str
    began: float | None = None
    ended: float | None = None
