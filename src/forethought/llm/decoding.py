"""Greedy decoding under a grammar, in as few passes as it can.

A pass over a few tokens costs little more than a pass over one. So it also holds the tokens that the grammar forces,
and a guess at those that follow, which is kept as far as the model agrees with it.
"""

import math
from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np
from llguidance import LLMatcher, LLTokenizer

from forethought.llm.grammars import allowed_tokens, matcher_for
from forethought.llm.interface import Choice, Writing

GUESSED_CHOICES = 4
MAX_GUESSED_TOKENS = 7
LONGEST_CONTEXT = 3
"""Tokens that a guess is looked up by."""
LIKELIEST_KEPT = 8
Predict = Callable[[list[int], list[int]], np.ndarray]
"""Given all that has been written and some lengths of it, the next token's probabilities after each of those."""


def decode(grammar: str, tokenizer: LLTokenizer, predict: Predict, likely: Sequence[list[int]]) -> Writing:
    """It ends as soon as the text is whole. `likely` are the token sequences that guesses come from."""
    matcher = matcher_for(grammar, tokenizer)
    written = _forced(matcher)
    choices = []
    passes = 0
    while not matcher.is_accepting():
        guess, lengths = _guess(matcher.deep_copy(), written, likely)
        passes += 1
        for length, probabilities in zip(lengths, predict(guess, lengths), strict=True):
            if written != guess[:length] or matcher.is_accepting():
                break
            allowed = allowed_tokens(matcher)
            if matcher.is_error():
                return Writing("", 0.0, calls=passes)
            best = allowed[np.argsort(-probabilities[allowed], kind="stable")[:LIKELIEST_KEPT]].tolist()
            likeliest = tuple((tokenizer.decode_str([token]), round(float(probabilities[token]), 5)) for token in best)
            choices.append(Choice(len(tokenizer.decode_str(written).lstrip()), likeliest))
            matcher.consume_token(best[0])
            written += [best[0], *_forced(matcher)]
    confidence = math.prod(choice.likeliest[0][1] for choice in choices)
    return Writing(tokenizer.decode_str(written).lstrip(), confidence, tuple(choices), calls=passes)


def _forced(matcher: LLMatcher) -> list[int]:
    """Moves past the tokens that must come next, and returns them."""
    tokens = [] if matcher.is_accepting() else matcher.compute_ff_tokens()
    matcher.consume_tokens(tokens)
    return tokens


def _guess(matcher: LLMatcher, written: list[int], likely: Sequence[list[int]]) -> tuple[list[int], list[int]]:
    """The text carried on by a guess, and its lengths at which there is a choice."""
    guess = list(written)
    lengths = [len(guess)]
    while len(lengths) <= GUESSED_CHOICES:
        token = next((token for token in _followers(guess, likely) if matcher.validate_tokens([token])), None)
        if token is None:
            break
        matcher.consume_token(token)
        guess += [token, *_forced(matcher)]
        if matcher.is_accepting() or len(guess) - len(written) > MAX_GUESSED_TOKENS:
            break
        lengths.append(len(guess))
    return guess[: lengths[-1]], lengths


def _followers(written: list[int], likely: Sequence[list[int]]) -> list[int]:
    """What follows its last tokens in the likely texts: after the longest match first, and then the commonest."""
    found: list[int] = []
    for size in range(min(LONGEST_CONTEXT, len(written)), 0, -1):
        ending = written[-size:]
        after = Counter(one[at] for one in likely for at in range(size, len(one)) if one[at - size : at] == ending)
        found += [token for token, _ in after.most_common()]
    return found
