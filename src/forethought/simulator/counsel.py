"""Putting a prompt set's questions to a language model, for one episode."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from forethought.core.calibration import Calibration, calibrate
from forethought.llm.interface import Answer, LanguageModel, Question
from forethought.prompts.loader import Labelled, PromptSet

Fields = Mapping[str, str]


@dataclass
class Usage:
    calls: int = 0
    tokens: int = 0
    fallbacks: int = 0


@dataclass
class Counsel:
    """A question is put once an episode, so thinking costs time only when the situation has changed."""

    model: LanguageModel
    prompts: PromptSet
    seed: int
    usage: Usage = field(default_factory=Usage)
    _answers: dict[Question, Answer] = field(default_factory=dict)
    _calibrations: dict[str, Calibration] = field(default_factory=dict)
    _consulted: dict[Question, dict[str, Any]] = field(default_factory=dict)

    def question(self, name: str, fields: Fields, answers: Sequence[str] = ()) -> Question:
        prompt = self.prompts.prompt(name, self.model.chat)
        allowed = tuple(answers or (answer.substitute(fields) for answer in prompt.answers))
        return Question(prompt.preamble, prompt.query.substitute(fields), allowed, prompt.sequel.substitute(fields))

    def _put(self, questions: Sequence[Question], seed: int) -> list[Answer]:
        if new := [question for question in dict.fromkeys(questions) if question not in self._answers]:
            reply = self.model.ask(new, seed)
            self._answers.update(zip(new, reply.answers, strict=True))
            self.usage.calls += reply.calls
            self.usage.tokens += reply.tokens
            self.usage.fallbacks += sum(answer.fallback for answer in reply.answers)
        return [self._answers[question] for question in questions]

    def choose(self, name: str, cases: Sequence[tuple[Fields, Sequence[str]]]) -> list[Answer]:
        """Each case is the template's fields and the allowed answers, or none for those of the template."""
        questions = [self.question(name, *case) for case in cases]
        answers = self._put(questions, self.seed)
        for question, answer, (fields, given) in zip(questions, answers, cases, strict=True):
            if question not in self._consulted:
                self._consulted[question] = {"prompt": name, "fields": dict(fields), "given": list(given), "answer": answer}
        return answers

    def chances(self, name: str, cases: Sequence[Fields]) -> list[float]:
        """For a yes-or-no question, the probability of its first answer. A reply that cannot be read counts as no."""
        answers = self.choose(name, [(fields, ()) for fields in cases])
        calibration = self._calibration(name) if cases and not self.model.chat else Calibration(0.0, 1.0)
        chances = [0.0 if one.fallback else calibration.probability(one.scores[0] - one.scores[1]) for one in answers]
        for fields, chance in zip(cases, chances, strict=True):
            self._consulted[self.question(name, fields)]["chance"] = round(chance, 3)
        return chances

    def _calibration(self, name: str) -> Calibration:
        if name not in self._calibrations:
            labelled: Labelled = getattr(self.prompts.examples, name)
            questions = [self.question(name, fields) for fields in labelled.positive + labelled.negative]
            # Asked as one request of its own, which is the same in every episode and so is cached after the first.
            odds = np.array([one.scores[0] - one.scores[1] for one in self.model.ask(questions, 0).answers])
            self._calibrations[name] = calibrate(odds, np.arange(len(odds)) < len(labelled.positive))
        return self._calibrations[name]

    def take_transcript(self) -> list[tuple[Question, dict[str, Any]]]:
        """The questions consulted since the last call, whether new or remembered."""
        consulted, self._consulted = self._consulted, {}
        return list(consulted.items())
