"""How often the model answers the agent's questions rightly, on the cases that were used to develop its prompts."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from forethought.core.task import Goal, GoalType, Objective
from forethought.evaluation.settings import Settings
from forethought.io.documents import read_yaml
from forethought.llm.loading import open_model
from forethought.llm.session import LLMSession
from forethought.prompts.loader import load_prompts
from forethought.tasks.interpreters import HARMLESS_THRESHOLD, HAZARD_THRESHOLD, EmbeddingInterpreter, LLMInterpreter
from forethought.tasks.language import objective_of

QUESTIONS = Path(__file__).with_name("questions.yaml")


def _share(right: Sequence[object]) -> float:
    return round(sum(map(bool, right)) / len(right), 3)


def uncached_session(settings: Settings) -> LLMSession:
    """One that bypasses the call cache, so that every answer is the model's own of today."""
    return LLMSession(open_model(settings.model), load_prompts(settings.prompts), 0)


def _without_words(objective: Objective) -> Objective:
    """Without the words for things, which may rightly be cut in several ways."""

    def stripped(branch: Sequence[Goal]) -> tuple[Goal, ...]:
        return tuple(goal._replace(words="") for goal in branch if goal.type != GoalType.DRIVE)

    return replace(
        objective,
        goals=stripped(objective.goals),
        otherwise=stripped(objective.otherwise),
        condition=objective.condition and "?",
    )


def accuracy(settings: Settings, file: Path = QUESTIONS) -> dict[str, Any]:
    """Each beside sentence similarity in the model's place."""
    cases = read_yaml(file)
    session = uncached_session(settings)
    figures = {}
    for suffix, interpreter in (("", LLMInterpreter(session)), ("_by_similarity", EmbeddingInterpreter(session))):
        figures[f"plan{suffix}"] = _share(
            [
                _without_words(interpreter.read(task)) == _without_words(objective_of(steps))
                for task, steps in cases["plan"].items()
            ]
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
