"""What the model makes of a task's words: which maneuver it asks for, which way, and at which thing."""

import string
from dataclasses import dataclass

import numpy as np

from forethought.control.task import Objective
from forethought.core.errors import InputError, suggest
from forethought.core.maneuver import Turn
from forethought.prompts.loader import PromptSet
from forethought.simulator.counsel import Counsel
from forethought.worldmodel.semantics import embed, embed_together

EXAMPLES_SHOWN = 8
LONGEST_NAME = 6
"""Words."""
PULL_OVER, TURN = "pull over", "turn"
MEANINGS = {
    "keep driving": Objective(),
    PULL_OVER: Objective(),
    TURN: Objective(),
    "stop now": Objective(halt=True),
    "left lane": Objective(lanes_over=1),
    "right lane": Objective(lanes_over=-1),
}


def _ways() -> dict[str, tuple[Turn, ...]]:
    """The turns that the model chooses between. A small model does best when one spelling follows the task's own."""
    ways: dict[str, tuple[Turn, ...]] = {}
    sides = {"left": Turn.LEFT, "right": Turn.RIGHT}
    for side, turn in sides.items():
        for passed, forms in enumerate(
            (["", "next ", "first "], ["second ", "straight, ", "pass one, "], ["third ", "pass two, "])
        ):
            ways |= {f"{form}{side}": (Turn.STRAIGHT,) * passed + (turn,) for form in forms}
        ways |= {f"{side}, {later}": (turn, second) for later, second in sides.items()}
    return ways


WAYS = _ways()


@dataclass(frozen=True)
class Reading:
    objective: Objective = Objective()  # noqa: RUF009
    target: str = ""
    """The task's own words for the thing to stop behind."""


def check_meanings(prompts: PromptSet) -> None:
    for meaning in prompts.examples.task:
        if meaning not in MEANINGS:
            raise InputError(f"examples.yaml: task: unknown meaning '{meaning}': {suggest(meaning, MEANINGS)}")


def read_task(counsel: Counsel, task: str) -> Reading:
    bank = [(text, meaning) for meaning, texts in counsel.prompts.examples.task.items() for text in texts]
    nearness = embed_together(tuple(text for text, _ in bank)) @ embed(task) if bank else []
    shown = "\n".join(
        "{} => {}.".format(*bank[number]) for number in np.argsort(nearness, kind="stable")[-EXAMPLES_SHOWN:]
    )
    (answer,) = counsel.choose("task", [({"task": task, "examples": shown}, [f"{meaning}." for meaning in MEANINGS])])
    meaning = "keep driving" if answer.fallback else list(MEANINGS)[int(np.argmax(answer.scores))]
    if meaning == TURN:
        return Reading(Objective(_read_way(counsel, task)))
    return Reading(MEANINGS[meaning], _read_target(counsel, task) if meaning == PULL_OVER else "")


def _read_way(counsel: Counsel, task: str) -> tuple[Turn, ...]:
    """Within one form of the prompt, the spellings of a way add up. Across forms, they must agree."""
    totals = dict.fromkeys(WAYS.values(), 0.0)
    for form in counsel.forms("way"):
        (answer,) = counsel.choose(form, [({"task": task}, [f"{spelling}." for spelling in WAYS])])
        if answer.fallback:
            return ()
        for way in totals:
            totals[way] += np.logaddexp.reduce(
                [score for score, its in zip(answer.scores, WAYS.values(), strict=True) if its == way]
            )
    return max(totals, key=totals.__getitem__)


def _read_target(counsel: Counsel, task: str) -> str:
    """The model picks one of the task's own phrases."""
    words = [word for word in (word.strip(string.punctuation) for word in task.split()) if word] or [task]
    spans = (words[first:last] for first in range(len(words)) for last in range(first + 1, first + LONGEST_NAME + 1))
    phrases = list(dict.fromkeys(" ".join(span) for span in spans))
    (answer,) = counsel.choose("target", [({"task": task}, [f"{phrase}." for phrase in phrases])])
    return task if answer.fallback else phrases[int(np.argmax(answer.scores))]
