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
PULL_OVER = "pull over"


def _meanings() -> dict[str, Objective]:
    """The answers that the model chooses between. A small model does best when one follows the task's own order."""
    meanings = {"keep driving": Objective(), PULL_OVER: Objective(), "stop now": Objective(halt=True)}
    sides = {"left": Turn.LEFT, "right": Turn.RIGHT}
    for side, turn in sides.items():
        meanings[f"{side} lane"] = Objective(lanes_over=int(turn))
        for passed, forms in enumerate((["next"], ["second", "straight, then"], ["third", "two straight, then"])):
            meanings |= {f"{form} {side}": Objective((Turn.STRAIGHT,) * passed + (turn,)) for form in forms}
        meanings |= {f"{side}, then {later}": Objective((turn, second)) for later, second in sides.items()}
    return meanings


MEANINGS = _meanings()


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
    shown = "\n".join("{} => {}.".format(*bank[number]) for number in np.argsort(nearness, kind="stable")[-EXAMPLES_SHOWN:])
    (answer,) = counsel.choose("task", [({"task": task, "examples": shown}, [f"{meaning}." for meaning in MEANINGS])])
    if answer.fallback:
        return Reading()
    chances: dict[tuple[Objective, bool], float] = {}
    for (meaning, objective), score in zip(MEANINGS.items(), answer.scores, strict=True):
        chances[objective, meaning == PULL_OVER] = chances.get((objective, meaning == PULL_OVER), 0.0) + np.exp(score)
    objective, at_a_thing = max(chances, key=chances.__getitem__)
    return Reading(objective, _read_target(counsel, task) if at_a_thing else "")


def _read_target(counsel: Counsel, task: str) -> str:
    """The model picks one of the task's own phrases."""
    words = [word for word in (word.strip(string.punctuation) for word in task.split()) if word] or [task]
    spans = (words[first:last] for first in range(len(words)) for last in range(first + 1, first + LONGEST_NAME + 1))
    phrases = list(dict.fromkeys(" ".join(span) for span in spans))
    (answer,) = counsel.choose("target", [({"task": task}, [f"{phrase}." for phrase in phrases])])
    return task if answer.fallback else phrases[int(np.argmax(answer.scores))]
