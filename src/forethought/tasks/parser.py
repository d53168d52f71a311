"""What the model makes of a task's words. It only ever chooses between allowed steps, so every plan is valid."""

import string

import numpy as np

from forethought.core.errors import InputError
from forethought.llm.session import LLMSession
from forethought.perception.embeddings import embed, embed_together
from forethought.prompts.loader import PromptSet
from forethought.tasks import language
from forethought.tasks.decoding import Grammar, decode

EXAMPLES_SHOWN = 6
MAX_STEPS = 8
LONGEST_NAME = 9
"""Words."""


def check_plans(prompts: PromptSet) -> None:
    """Raise `InputError` if an example's plan is not in the language."""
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

    def endings(opening: str) -> list[str]:
        return list(language.SPEEDS) if opening == language.KEEP_BELOW else _phrases(task)

    grammar = Grammar(language.THEN, MAX_STEPS, language.WHOLE_STEPS, lambda _: language.OPENINGS, endings)
    return decode(session, "plan", fields, "steps", grammar)[0]
