"""A control for ablations: the model's own scores, dealt out to the wrong answers, and texts written at random."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from forethought.llm.grammars import random_text
from forethought.llm.interface import LanguageModel, Question, Reply, Request, Writing


class Shuffled:
    """A `LanguageModel` as confident as the one that it wraps, but at random."""

    def __init__(self, model: LanguageModel, rng: np.random.Generator) -> None:
        self.model = model
        self.rng = rng
        self.identity = model.identity
        self.chat = model.chat
        self.taught = model.taught

    def ask(self, questions: Sequence[Question], seed: int) -> Reply:
        reply = self.model.ask(questions, seed)
        shuffled = [replace(one, scores=tuple(self.rng.permutation(one.scores).tolist())) for one in reply.answers]
        return replace(reply, answers=tuple(shuffled))

    def write(self, request: Request, seed: int) -> Writing:
        """It is sure of whatever it draws, so that the text is acted on."""
        return Writing(random_text(request.grammar, self.rng).lstrip(), 1.0)
