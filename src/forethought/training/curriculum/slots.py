"""Filling the slots of a wording and of its plan together."""

import re
from typing import NamedTuple

import numpy as np

from forethought.core.errors import InputError, suggest
from forethought.tasks.syntax import THAT_ONE
from forethought.training.curriculum.text import Text, Wording, choose_alternatives, pick
from forethought.training.curriculum.things import ANY_CLASS, Referent, Things

SLOT = re.compile(r"\$([a-z_]+)([0-9]?)~?")
BARE = "_words"
"""Ends the name of a slot for a thing's words alone."""
MAX_DEPTH = 12
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
SMALL = (*_SMALL.split(), "seventeen", "eighteen", "nineteen")
TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


class Phrase(NamedTuple):
    """Some words, and what they become in a plan."""

    text: str
    plan: str


class Filler:
    """Fills the wordings of one task, and remembers the things that they name."""

    def __init__(self, rng: np.random.Generator, text: Text, pronoun: bool = False) -> None:
        """With `pronoun`, the first thing is only pointed at."""
        self.rng = rng
        self.text = text
        self.things = Things(rng, text.tables)
        self.named: list[Referent] = []
        self.forced: dict[str, Wording] = {}
        """What the next draw of a slot is to be."""
        self.introduction = ""
        """A sentence that names what a pronoun stands for."""
        self._pronoun = pronoun
        self._depth = 0

    def draw(self, slot: str, **given: Phrase) -> Phrase:
        """One of the slot's wordings, filled."""
        if slot not in self.text.slots:
            raise InputError(f"unknown slot ${slot}: {suggest(slot, [*self.text.slots, *self.text.tables.classes])}")
        wordings = self.text.slots[slot]
        wording = self.forced.pop(slot, None) or pick(self.rng, wordings, [one.weight for one in wordings])
        return self.fill(wording, **given)

    def fill(self, wording: Wording, **given: Phrase) -> Phrase:
        """A slot that is used twice is the same both times. `given` are slots that are already filled."""
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise InputError(f"'{wording.text}' of {wording.file} is within slots that never end")
        filled = dict(given)

        def in_text(found: re.Match[str]) -> str:
            slot, number = found.groups()
            if slot == "opposite":
                side = filled.setdefault(f"side{number}", self.draw("side")).plan
                filled[slot + number] = Phrase(*["right" if side == "left" else "left"] * 2)
            elif slot + number not in filled:
                filled[slot + number] = self._new(slot, given)
            return filled[slot + number].text

        def in_plan(found: re.Match[str]) -> str:
            if found[1] + found[2] not in filled:
                raise InputError(f"the plan '{wording.plan}' of {wording.file} has {found[0]}, but not '{chosen}'")
            return filled[found[1] + found[2]].plan

        chosen = choose_alternatives(self.rng, wording.text)
        text = SLOT.sub(in_text, chosen)
        for number, span in enumerate(re.findall(r"\[([^\[\]]*)\]", text), 1):
            filled[f"quoted{number}".removesuffix("1")] = Phrase(span, re.sub("[,:]", "", span))
        text = re.sub(r"[\[\]]", "", text)
        self._depth -= 1
        return Phrase(text, text if wording.plan is None else SLOT.sub(in_plan, wording.plan))

    def _new(self, slot: str, given: dict[str, Phrase]) -> Phrase:
        group = slot.removesuffix(BARE)
        if group == ANY_CLASS or group in self.text.tables.classes:
            return self._thing(group, bare=slot.endswith(BARE))
        if slot in self.text.tables.numbers:
            return self._number(self.text.tables.numbers[slot])
        return self.draw(slot, **given)

    def _thing(self, group: str, bare: bool) -> Phrase:
        thing = self.things.draw(group, plainly=self.rng.random() < 0.4)
        self.named.append(thing)
        words = Phrase(thing.called, thing.called)
        if bare:
            return words
        points = self._pronoun
        self._pronoun = False
        reference = self.draw("reference", words=words)
        if not points:
            return reference
        own = self.text.tables.things[thing.group][thing.kind].pronouns
        pronoun = pick(self.rng, own or self.text.tables.classes[thing.group].pronouns)
        if self.rng.random() < 0.3:
            return Phrase(pronoun, f": {THAT_ONE}")
        self.introduction = self.draw("introduction", it=reference).text
        return Phrase(pronoun, reference.plan)

    def _number(self, usual: list[float]) -> Phrase:
        value = pick(self.rng, usual)
        if self.rng.random() < 0.2 and max(usual) >= 10:
            value = int(self.rng.integers(max(min(usual), 2), max(usual)))
        digits = f"{value:g}"
        if value < 1000 and value % 1 == 0 and self.rng.random() < 0.3:
            return Phrase(_spelt(int(value)).replace("-", pick(self.rng, "- ")), digits)
        return Phrase(f"{value:,g}" if self.rng.random() < 0.5 else digits, digits)


def _spelt(number: int) -> str:
    """Below a thousand."""
    if number < 20:
        return SMALL[number]
    if number < 100:
        return TENS[number // 10] + f"-{SMALL[number % 10]}" * bool(number % 10)
    return f"{SMALL[number // 100]} hundred" + f" and {_spelt(number % 100)}" * bool(number % 100)
