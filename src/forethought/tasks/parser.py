"""What the model makes of a task's words: a program, and how sure it is of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.program import Program
from forethought.llm.session import Fields, LLMSession
from forethought.perception.embeddings import embed, embed_together
from forethought.prompts.loader import PromptSet
from forethought.tasks.confidence import confidence_in
from forethought.tasks.guide import guide_to
from forethought.tasks.quoting import numbers_of, phrases_of, quotes_in, without_article
from forethought.tasks.steps.table import StepType
from forethought.tasks.syntax import LANGUAGE, MAX_STEPS, THEN, Language, plan_text

SURE = 0.5
"""The least confidence at which a reading is acted on without a question."""
EXAMPLES_SHOWN = 8
THINGS_SHOWN = 4
Example = tuple[str, list[str]]
"""A task, and the steps of its plan."""


class Reading(NamedTuple):
    """The program is empty if the model's reply could not be read."""

    program: Program
    confidence: float

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE


class Vocabulary(NamedTuple):
    """What a plan may be made of."""

    phrases: Sequence[str]
    numbers: Sequence[str]
    forms: Sequence[str]


def check_plans(prompts: PromptSet, language: Language = LANGUAGE) -> None:
    """Raise `InputError` if an example's plan is not in the language."""
    for task, steps in prompts.examples.plan.items():
        try:
            language.parse_steps(steps)
        except InputError as error:
            raise InputError(f"examples.yaml: plan: '{task}': {error}") from error


def _examples_of(types: Iterable[StepType]) -> list[Example]:
    return [(one.example[0], one.example[1].removesuffix(".").split(THEN)) for one in types]


def nearest_examples(prompts: PromptSet, task: str, count: int, language: Language = LANGUAGE) -> list[Example]:
    """Of the table's and the prompt set's. The nearest last."""
    bank = dict(_examples_of(language.types.values())) | prompts.examples.plan
    nearness = embed_together(tuple(bank)) @ embed(task)
    return [list(bank.items())[number] for number in np.argsort(nearness, kind="stable")[-count:]]


def examples_for(session: LLMSession, language: Language, task: str) -> list[Example]:
    """A taught model needs only those of the steps that it was not taught."""
    if session.taught("plan"):
        return _examples_of(language.extra)
    return nearest_examples(session.prompts, task, EXAMPLES_SHOWN, language)


def examples_text(examples: Iterable[Example]) -> str:
    """As `$examples` shows them."""
    return "".join(f"Task: {task}\nPlan: {plan_text(steps)}\n" for task, steps in examples)


def plan_fields(task: str, in_view: Sequence[str], examples: Iterable[Example]) -> Fields:
    """Of the `plan` prompt. `$steps` is for prompt files that use it, and is always empty."""
    seen = ", ".join(map(without_article, in_view))
    return {"task": task, "in_view": seen and f"Seen: {seen}\n", "examples": examples_text(examples), "steps": ""}


def read_task(session: LLMSession, language: Language, task: str, in_view: Sequence[str] = ()) -> Reading:
    """`in_view` are the words of the things in view, nearest first."""
    shown = in_view[:THINGS_SHOWN]
    fields = plan_fields(task, shown, examples_for(session, language, task))
    vocabulary = Vocabulary(phrases_of(task, shown), numbers_of(task), list(language.types))
    return write_plan(session, language, "plan", fields, task, vocabulary)


def write_plan(
    session: LLMSession, language: Language, prompt: str, fields: Fields, task: str, vocabulary: Vocabulary
) -> Reading:
    """A chat model is not held to the grammar, so it is told once what was wrong with its plan."""
    types = [language.types[form] for form in vocabulary.forms]
    grammar = language.constraint(*vocabulary)
    chat = session.model.chat
    guide = guide_to(types) if chat else ""
    likely = () if chat else (f" {task}", *(f" {plan_text(steps)}" for _, steps in _examples_of(types)))
    correction = ""
    for _ in range(2 if chat else 1):
        writing = session.write(prompt, fields, grammar, likely=likely, guide=guide, correction=correction)
        try:
            return Reading(_checked(language, writing.text, vocabulary), confidence_in(writing, task))
        except InputError as error:
            correction = f"Your last plan was: {writing.text}\nIt was rejected: {error}. Write the whole plan again."
    return Reading((), 0.0)


def _checked(language: Language, plan: str, vocabulary: Vocabulary) -> Program:
    if not plan:
        raise InputError("the reply was not the JSON object asked for")
    if plan.count(THEN) >= MAX_STEPS:
        raise InputError(f"a plan has at most {MAX_STEPS} steps")
    program = language.parse(plan)
    allowed = set(map(float, vocabulary.numbers))
    for step in program:
        if step.form not in vocabulary.forms:
            raise InputError(f"'{step.text}' is not one of the steps listed")
        for quote in quotes_in(step.text):
            if quote.amount and float(quote.amount) not in allowed:
                raise InputError(f"{quote.amount} is not a number of the task: copy it, and never convert it")
    return program
