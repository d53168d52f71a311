"""What the model makes of a task's words. It only ever chooses between allowed steps, so every plan is valid."""

import string
from collections.abc import Sequence

import numpy as np

from forethought.core.errors import InputError
from forethought.llm.session import LLMSession
from forethought.perception.embeddings import embed, embed_together
from forethought.prompts.loader import PromptSet
from forethought.tasks import language

EXAMPLES_SHOWN = 6
MAX_STEPS = 8
LONGEST_NAME = 9
"""Words."""


def check_plans(prompts: PromptSet) -> None:
    for task, steps in prompts.examples.plan.items():
        try:
            language.objective_of(steps)
        except InputError as error:
            raise InputError(f"examples.yaml: plan: '{task}': {error}") from error


def nearest_examples(prompts: PromptSet, task: str, count: int) -> list[tuple[str, list[str]]]:
    """The nearest last."""
    bank = list(prompts.examples.plan.items())
    nearness = embed_together(tuple(prompts.examples.plan)) @ embed(task)
    return [bank[number] for number in np.argsort(nearness, kind="stable")[-count:]]


def _ended(choices: Sequence[str]) -> list[str]:
    return [choice + ending for choice in choices for ending in (language.END, language.THEN)]


def _phrases(task: str) -> list[str]:
    words = [word for word in (word.strip(string.punctuation) for word in task.split()) if word] or [task]
    spans = (words[first:last] for first in range(len(words)) for last in range(first + 1, first + LONGEST_NAME + 1))
    return list(dict.fromkeys(" ".join(span) for span in spans))


def read_task(session: LLMSession, task: str) -> list[str]:
    """The steps of its plan. A reply that cannot be read ends the plan."""
    shown = [] if session.taught("plan") else nearest_examples(session.prompts, task, EXAMPLES_SHOWN)
    fields = {
        "task": task,
        "examples": "".join(f"Task: {text}\nPlan: {language.plan_text(one)}\n" for text, one in shown),
    }
    steps: list[str] = []
    opening = ""
    while len(steps) < MAX_STEPS:
        if opening:
            answers = _ended(list(language.SPEEDS) if opening == f"{language.KEEP_BELOW} " else _phrases(task))
        else:
            answers = [*_ended(language.WHOLE_STEPS), *language.OPENINGS]
        so_far = "".join(f"{step}{language.THEN} " for step in steps) + opening
        (answer,) = session.choose("plan", [(fields | {"steps": so_far}, answers)])
        chosen = answers[int(np.argmax(answer.scores))]
        if answer.fallback:
            break
        if not opening and chosen in language.OPENINGS:
            opening = f"{chosen} "
            continue
        steps.append(opening + chosen.removesuffix(language.THEN).removesuffix(language.END))
        if chosen.endswith(language.END):
            break
        opening = ""
    return steps
