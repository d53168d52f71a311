"""How often the model answers the agent's questions rightly, on the cases that were used to develop its prompts."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from forethought.core.task import GoalType, Objective
from forethought.evaluation.settings import Settings
from forethought.io.documents import read_yaml
from forethought.llm.loading import open_model
from forethought.llm.session import LLMSession
from forethought.prompts.loader import load_prompts
from forethought.tasks.interpreters import HAZARD_THRESHOLD, HARMLESS_THRESHOLD, EmbeddingInterpreter, LLMInterpreter
from forethought.tasks.language import objective_of

QUESTIONS = Path(__file__).with_name("questions.yaml")


def _share(right: Sequence[object]) -> float:
    return round(sum(map(bool, right)) / len(right), 3)


def uncached_session(settings: Settings) -> LLMSession:
    return LLMSession(open_model(settings.model), load_prompts(settings.prompts), 0)


def _gist(objective: Objective) -> Objective:
    """Without the words for things, which may rightly be cut in several ways."""
    goals, otherwise = (
        tuple(goal._replace(words="") for goal in branch if goal.type != GoalType.DRIVE)
        for branch in (objective.goals, objective.otherwise)
    )
    return replace(objective, goals=goals, otherwise=otherwise, condition=objective.condition and "?")


def accuracy(settings: Settings, file: Path = QUESTIONS) -> dict[str, Any]:
    """Each beside sentence similarity in the model's place."""
    cases = read_yaml(file)
    session = uncached_session(settings)
    figures = {}
    for suffix, mind in (("", LLMInterpreter(session)), ("_by_similarity", EmbeddingInterpreter(session))):
        figures[f"plan{suffix}"] = _share(
            [_gist(mind.read(task)) == _gist(objective_of(steps)) for task, steps in cases["plan"].items()]
        )
        for name, threshold in (
            ("harmless", HARMLESS_THRESHOLD),
            ("hazard", HAZARD_THRESHOLD),
            ("match", 0.5),
            ("goal", 0.5),
        ):
            positive = cases[name]["positive"]
            negative = cases[name]["negative"]
            said = np.array(mind.ask(name, positive + negative)) > threshold
            figures[name + suffix] = _share((said == (np.arange(len(said)) < len(positive))).tolist())
            figures[f"{name}{suffix}_false_yes"] = _share(said[len(positive) :].tolist())
    return dict(sorted(figures.items()))
