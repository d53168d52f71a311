"""What a plan may quote from its task: spans of its words, and its numbers."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from text_to_num import alpha2digit

from forethought.tasks.syntax import END, THEN, UNITS

LONGEST_PHRASE = 9
"""Words."""
MAX_PHRASE_CHARACTERS = 100
IMPLIED_NUMBERS = ("1", "2", "0.5")
"""For "a", "a couple" and "half"."""
_WORD = re.compile(r"[^\W_]+(?:[-'\u2019/.&][^\W_]+)*")
_NUMBER = re.compile(r"([0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]*\.?[0-9]+)( and a half)?")
_QUANTITY = re.compile(
    rf"([0-9]+(?:\.[0-9]+)?) (?:{'|'.join(unit for units in UNITS.values() for unit in units)})(?= |$)"
)
_QUOTE = re.compile(rf"(?<=: )(?:(?!{THEN}|{re.escape(END)}$)[^,:])+")


class Quote(NamedTuple):
    """What follows a colon in a plan: a phrase, or a quantity."""

    start: int
    text: str
    amount: str
    """Empty for a phrase."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def words_of(text: str) -> list[str]:
    """Without the punctuation around them."""
    return _WORD.findall(text)


def without_article(thing: str) -> str:
    """A seen thing's words, as a plan would quote them."""
    words = words_of(thing)
    return " ".join(words[words[0].lower() in ("a", "an", "the") :] if words[1:] else words)


def phrases_of(task: str, in_view: Iterable[str] = ()) -> list[str]:
    """Every span of the task that a plan can hold, and the words of each thing in view."""
    words = words_of(task)
    spans = [words[first:last] for first in range(len(words)) for last in range(first + 1, first + LONGEST_PHRASE + 1)]
    spans += [without_article(thing).split() for thing in in_view]
    phrases = dict.fromkeys(" ".join(span) for span in spans if span and THEN.strip() not in span)
    return [phrase for phrase in phrases if len(phrase) <= MAX_PHRASE_CHARACTERS]


def numbers_of(task: str) -> list[str]:
    """In digits, however the task spells them."""
    found = _NUMBER.findall(f"{task} ; {alpha2digit(task, 'en', 0)}")
    values = [float(digits.replace(",", "")) + 0.5 * bool(half) for digits, half in found]
    written = [f"{value:.6f}".rstrip("0").rstrip(".") for value in values if value < 999_999]
    return list(dict.fromkeys([*written, *IMPLIED_NUMBERS]))


def quotes_in(plan: str) -> list[Quote]:
    """In order."""
    found = [(one, _QUANTITY.match(one[0])) for one in _QUOTE.finditer(plan)]
    return [Quote(one.start(), one[0], quantity[1] if quantity else "") for one, quantity in found]
