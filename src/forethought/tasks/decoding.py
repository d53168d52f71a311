"""Constrained decoding of a short list. The model only ever chooses among allowed pieces, so the result is valid."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from forethought.llm.session import Fields, LLMSession

END = "."


class Grammar(NamedTuple):
    """An item is chosen whole, or as an opening and then an ending."""

    separator: str
    """What the model writes after an item if another is to come."""
    max_items: int
    whole_items: Sequence[str]
    openings: Callable[[Sequence[str]], Sequence[str]]
    """Given the items so far."""
    endings: Callable[[str], Sequence[str]]
    """Given the opening."""


def decode(session: LLMSession, prompt: str, fields: Fields, so_far: str, grammar: Grammar) -> tuple[list[str], bool]:
    """The items, and whether every reply could be read. The field named `so_far` gets the text written so far."""
    items: list[str] = []

    def choose(begun: str, closing: Sequence[str], openings: Sequence[str] = ()) -> str | None:
        answers = [*(piece + mark for piece in closing for mark in (END, grammar.separator)), *openings]
        text = "".join(f"{item}{grammar.separator} " for item in items) + begun
        (answer,) = session.choose(prompt, [({**fields, so_far: text}, answers)])
        return None if answer.fallback else answers[int(np.argmax(answer.scores))]

    while len(items) < grammar.max_items:
        begun = ""
        openings = grammar.openings(items)
        chosen = choose(begun, grammar.whole_items, openings)
        if chosen is not None and chosen in openings:
            begun = f"{chosen} "
            chosen = choose(begun, grammar.endings(chosen))
        if chosen is None:
            return items, False
        items.append(begun + chosen.removesuffix(grammar.separator).removesuffix(END))
        if chosen.endswith(END):
            break
    return items, True
