"""How a task's words get typed. A plan quotes them as they were typed."""

import re
import string
from collections.abc import Callable

import numpy as np

from forethought.tasks.quoting import numbers_of, quotes_in, words_of
from forethought.training.curriculum.slots import Phrase
from forethought.training.curriculum.text import pick


def with_phrases(plan: str, change: Callable[[str], str]) -> str:
    """The plan with each of its phrases changed."""
    for quote in reversed(quotes_in(plan)):
        if not quote.amount:
            plan = plan[: quote.start] + change(quote.text) + plan[quote.end :]
    return plan


def as_sentences(text: str) -> str:
    """With capitals, single spaces and a final mark."""
    text = re.sub(r" (?=[,.;!?](?![0-9]))", "", " ".join(text.split()))
    text = re.sub(r"(?<=[.!?])(?<!\.\.)[.,](?!\.)", "", text)
    text = re.sub(r"(^|[.!?] )([a-z])", lambda found: found[1] + found[2].upper(), text)
    return text + "." * text[-1:].isalnum()


def carelessly(text: str) -> str:
    """In small letters, with no punctuation between words."""
    return " ".join(re.sub(r"[,.;:!?](?![0-9])", " ", text).lower().split())


def with_a_slip(rng: np.random.Generator, task: Phrase) -> Phrase:
    """One word has a letter dropped, doubled, swapped or replaced. Numbers are spared."""
    words = [word for word in words_of(task.text) if len(word) > 3 and word.isalpha() and word.lower() != "then"]
    if not words:
        return task
    word = pick(rng, words)
    at = int(rng.integers(1, len(word) - 1))
    letter, following = word[at : at + 2]
    typed = pick(
        rng, [following, 2 * letter + following, following + letter, pick(rng, string.ascii_lowercase) + following]
    )

    def slip(text: str) -> str:
        return re.sub(rf"\b{word}\b", word[:at] + typed + word[at + 2 :], text, flags=re.IGNORECASE)

    slipped = Phrase(slip(task.text), with_phrases(task.plan, slip))
    return slipped if numbers_of(slipped.text) == numbers_of(task.text) else task
