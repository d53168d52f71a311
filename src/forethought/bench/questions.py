"""How often the model answers the agent's questions rightly, on the cases that were used to develop its prompts."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from forethought.core.program import Program, Step, Thing
from forethought.evaluation.settings import Settings
from forethought.io.documents import read_yaml
from forethought.llm.loading import open_model
from forethought.llm.session import LLMSession
from forethought.prompts.loader import load_prompts
from forethought.tasks.interpreters import HARMLESS_THRESHOLD, HAZARD_THRESHOLD, EmbeddingInterpreter, LLMInterpreter
from forethought.tasks.parser import nearest_examples, read_task
from forethought.tasks.syntax import LANGUAGE

QUESTIONS = Path(__file__).with_name("questions.yaml")


def _share(right: Sequence[object]) -> float:
    return round(sum(map(bool, right)) / len(right), 3)


def uncached_session(settings: Settings) -> LLMSession:
    """One that bypasses the call cache, so that every answer is the model's own of today."""
    return LLMSession(open_model(settings.model), load_prompts(settings.prompts), 0)


def _outline(program: Program) -> list[Step]:
    """Without the words for things, which may rightly be cut in several ways."""

    def bare(thing: Thing | None) -> Thing | None:
        return thing and thing._replace(words="", unlike="", anchor="")

    return [
        step._replace(
            thing=bare(step.thing),
            other=bare(step.other),
            clause=step.clause and step.clause._replace(thing=bare(step.clause.thing)),
            words="",
            text="",
        )
        for step in program
    ]


def accuracy(settings: Settings, file: Path = QUESTIONS) -> dict[str, Any]:
    """Each beside sentence similarity in the model's place."""
    cases = read_yaml(file)
    session = uncached_session(settings)
    figures = {}
    readers: dict[str, Callable[[str], Program]] = {
        "": lambda task: read_task(session, LANGUAGE, task).program,
        "_by_similarity": lambda task: LANGUAGE.parse_steps(nearest_examples(session.prompts, task, 1)[0][1]),
    }
    for suffix, interpreter in zip(readers, (LLMInterpreter(session), EmbeddingInterpreter(session)), strict=True):
        read = readers[suffix]
        figures[f"plan{suffix}"] = _share(
            [_outline(read(task)) == _outline(LANGUAGE.parse_steps(steps)) for task, steps in cases["plan"].items()]
        )
        for name, threshold in (
            ("harmless", HARMLESS_THRESHOLD),
            ("hazard", HAZARD_THRESHOLD),
            ("match", 0.5),
            ("goal", 0.5),
        ):
            positive = cases[name]["positive"]
            negative = cases[name]["negative"]
            predicted = np.array(interpreter.ask(name, positive + negative)) > threshold
            figures[name + suffix] = _share((predicted == (np.arange(len(predicted)) < len(positive))).tolist())
            figures[f"{name}{suffix}_false_yes"] = _share(predicted[len(positive) :].tolist())
    return dict(sorted(figures.items()))
