"""Putting a prompt set's questions to a language model, for one episode."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from forethought.core.calibration import Calibration, calibrate
from forethought.llm.interface import Answer, LanguageModel, Question, Request, Writing
from forethought.prompts.loader import Labelled, PromptSet

CALIBRATED_ADAPTER_PROMPT = "hazard"
"""It is put as a question of matching, which the adapter answers far better. Its threshold is still fitted."""
ADAPTER_PROMPTS = ("plan", "match", "goal", "skill", CALIBRATED_ADAPTER_PROMPT)
"""Those that a taught model answers through its adapter."""
Fields = Mapping[str, str]
Case = tuple[Fields, Sequence[str]]


@dataclass
class Usage:
    """What an episode has asked of its model. Cached answers count too, so that records repeat exactly."""

    calls: int = 0
    tokens: int = 0
    fallbacks: int = 0


@dataclass
class LLMSession:
    """A question is put once an episode, so thinking costs time only when the situation has changed."""

    model: LanguageModel
    prompts: PromptSet
    seed: int
    usage: Usage = field(default_factory=Usage)
    _answers: dict[Question, Answer] = field(default_factory=dict)
    _writings: dict[Request, Writing] = field(default_factory=dict)
    _calibrations: dict[str, Calibration] = field(default_factory=dict)
    _consulted: dict[Question, dict[str, Any]] = field(default_factory=dict)

    def question(self, name: str, fields: Fields, answers: Sequence[str] = ()) -> Question:
        """A prompt with its fields filled in. `answers` take the place of its own."""
        prompt = self.prompts.prompt(name, self.model.chat)
        allowed = tuple(answers or (answer.substitute(fields) for answer in prompt.answers))
        query = prompt.query.substitute(fields)
        sequel = prompt.sequel.substitute(fields)
        return Question(prompt.preamble, query, allowed, sequel, self.taught(name))

    def taught(self, name: str) -> bool:
        """Whether a prompt goes to the adapter, which needs no examples."""
        return self.model.taught and name in ADAPTER_PROMPTS

    def _put(self, questions: Sequence[Question]) -> None:
        new = [question for question in dict.fromkeys(questions) if question not in self._answers]
        reply = self.model.ask(new, self.seed)
        self._answers.update(zip(new, reply.answers, strict=True))
        self.usage.calls += reply.calls
        self.usage.tokens += reply.tokens
        self.usage.fallbacks += sum(answer.fallback for answer in reply.answers)

    def choose(self, name: str, cases: Sequence[Case], likely_next: Iterable[Case] = ()) -> list[Answer]:
        """Each case is the template's fields and the allowed answers, or none for those of the template.

        If a local model must be run at all, it answers `likely_next` too: a pass costs far more than a few more tokens.
        """
        questions = [self.question(name, *case) for case in cases]
        if new := [question for question in questions if question not in self._answers]:
            self._put(new if self.model.chat else [*new, *(self.question(name, *case) for case in likely_next)])
        answers = [self._answers[question] for question in questions]
        for question, answer, case in zip(questions, answers, cases, strict=True):
            self._note(question, name, case, answer)
        return answers

    def write(self, name: str, fields: Fields, grammar: str, **hints: Any) -> Writing:
        """Fill a prompt's blank with a text of the grammar. `hints` are the other fields of a `Request`."""
        question = self.question(name, fields)
        request = Request(question.preamble, question.query, grammar, question.taught, **hints)
        if request not in self._writings:
            new = self._writings[request] = self.model.write(request, self.seed)
            self.usage.calls += new.calls
            self.usage.tokens += new.tokens
            self.usage.fallbacks += not new.text
        writing = self._writings[request]
        # In the transcript it is a question whose one answer is what was written.
        answer = Answer((math.log(max(writing.confidence, 1e-9)),), writing.words, fallback=not writing.text)
        self._note(replace(question, answers=(writing.text,)), name, (fields, ()), answer)
        return writing

    def _note(self, question: Question, name: str, case: Case, answer: Answer) -> None:
        entry = {"prompt": name, "fields": dict(case[0]), "given": list(case[1]), "answer": answer}
        self._consulted.setdefault(question, entry)

    def forms(self, name: str) -> list[str]:
        """A small model errs less when it is asked in two ways. A chat model or a taught one is asked once."""
        twice = f"{name}.2" in self.prompts.prompts and not (self.model.chat or self.taught(name))
        return [name, f"{name}.2"] if twice else [name]

    def probabilities(self, name: str, cases: Sequence[Fields]) -> list[float]:
        """For a yes-or-no question, the probability of its first answer. A reply that cannot be read counts as no."""
        if not cases:
            return []
        by_form = [self.choose(form, [(fields, ()) for fields in cases]) for form in self.forms(name)]
        as_they_are = self.model.chat or (self.taught(name) and name != CALIBRATED_ADAPTER_PROMPT)
        calibration = Calibration(0.0, 1.0) if as_they_are else self._calibration(name)
        probabilities = [
            0.0 if one.fallback else calibration.probability(odds)
            for one, odds in zip(by_form[0], _odds(by_form), strict=True)
        ]
        for fields, probability in zip(cases, probabilities, strict=True):
            self._consulted[self.question(name, fields)]["chance"] = round(probability, 3)
        return probabilities

    def _calibration(self, name: str) -> Calibration:
        if name not in self._calibrations:
            labelled: Labelled = getattr(self.prompts.examples, name)
            cases = labelled.positive + labelled.negative
            # Requests of their own, which are the same in every episode and so are cached after the first.
            by_form = [
                self.model.ask([self.question(form, fields) for fields in cases], 0).answers
                for form in self.forms(name)
            ]
            self._calibrations[name] = calibrate(_odds(by_form), np.arange(len(cases)) < len(labelled.positive))
        return self._calibrations[name]

    def take_transcript(self) -> list[tuple[Question, dict[str, Any]]]:
        """The questions consulted since the last call, whether new or remembered."""
        consulted = self._consulted
        self._consulted = {}
        return list(consulted.items())


def _odds(by_form: Sequence[Sequence[Answer]]) -> np.ndarray:
    """For each case, how far the first answer's score is above the second's, summed over the forms."""
    return np.sum([[one.scores[0] - one.scores[1] for one in answers] for answers in by_form], axis=0)
