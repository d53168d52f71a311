"""How likely a local model found its plan, whatever the exact ends of its phrases."""

import math

from forethought.llm.interface import Choice, Writing
from forethought.tasks.quoting import Quote, quotes_in, words_of
from forethought.tasks.syntax import END, THEN

WORDS_BEFORE = 3
"""How much earlier in the task a phrase could begin and still name the same thing."""


def confidence_in(writing: Writing, task: str) -> float:
    """Tokens that the grammar forbade count against it, since the model wanted to say something else."""
    if not writing.choices:
        return writing.confidence
    phrases = [quote for quote in quotes_in(writing.text) if not quote.amount]
    return min(math.prod(_agreeing(choice, phrases, task) for choice in writing.choices), 1.0)


def _agreeing(choice: Choice, phrases: list[Quote], task: str) -> float:
    """The probability of the tokens that would have led to the same plan."""
    written = choice.likeliest[0][1]
    allowed = sum(probability for _, probability in choice.likeliest)
    # A phrase's first token holds the space before it.
    phrase = next((one for one in phrases if one.start - 1 <= choice.start <= one.end), None)
    if not phrase:
        return written
    if choice.start <= phrase.start:
        before = " ".join(words_of(task)).partition(phrase.text)[0].split()[-WORDS_BEFORE:]
        same = [*before, *phrase.text.split()]
        return sum(share for token, share in choice.likeliest if any(word.startswith(token.strip()) for word in same))
    if choice.start < phrase.end:
        return allowed
    endings = sum(share for token, share in choice.likeliest[1:] if token in (END, ",", THEN.rstrip()))
    return allowed * written / (written + endings) if written else 0.0
