"""Grammars with no model: whether one allows a text, and a text of one at random."""

from functools import cache

import numpy as np
from llguidance import LLMatcher, LLParserLimits, LLTokenizer

from forethought.llm.interface import Unanswered

# The grammar of a long task has thousands of phrases.
_LIMITS = LLParserLimits(initial_lexer_fuel=10**9, step_lexer_fuel=10**9, max_lexer_states=10**6)


def matcher_for(grammar: str, tokenizer: LLTokenizer) -> LLMatcher:
    """At the start of the text."""
    matcher = LLMatcher(tokenizer, grammar, log_level=0, limits=_LIMITS)
    if matcher.is_error():
        raise Unanswered(f"the grammar cannot be used: {matcher.get_error()[:200]}")
    return matcher


def allowed_tokens(matcher: LLMatcher) -> np.ndarray:
    """Those that may come next."""
    return np.flatnonzero(np.frombuffer(matcher.compute_logit_bias(), np.uint8))


@cache
def _bytes() -> LLTokenizer:
    """Each byte is a token."""
    return LLTokenizer("byte")


def allows(grammar: str, text: str) -> bool:
    """As a whole text."""
    matcher = matcher_for(grammar, _bytes())
    return matcher.consume_tokens(list(text.encode())) and matcher.is_accepting()


def random_text(grammar: str, rng: np.random.Generator) -> str:
    """Each byte is drawn evenly from those allowed. The grammar must have no endless text."""
    matcher = matcher_for(grammar, _bytes())
    written = bytearray()
    while not matcher.is_accepting():
        written.append(rng.choice(allowed_tokens(matcher)))
        matcher.consume_token(written[-1])
    return written.decode()
