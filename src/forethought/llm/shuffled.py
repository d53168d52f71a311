"""A control for ablations: the model's own scores, dealt out to the wrong answers."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from forethought.llm.interface import LanguageModel, Question, Reply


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
