"""How often the model answers the agent's questions rightly, on words that no prompt or suite holds."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from forethought.agent.understanding import LIKELY_MEANT, SURELY_HARMLESS
from forethought.control.task import Objective
from forethought.core.documents import read_yaml
from forethought.evaluation.settings import Settings
from forethought.llm.cache import CachedModel
from forethought.llm.loading import open_model
from forethought.prompts.loader import load_prompts
from forethought.simulator.counsel import Counsel
from forethought.simulator.reading import MEANINGS, PULL_OVER, TURN, WAYS, read_task
from forethought.worldmodel.semantics import embed

SAID = {meaning: meaning for meaning in MEANINGS if meaning != TURN} | {way: f"turn {way}" for way in WAYS}


def _share(right: Sequence[object]) -> float:
    return round(sum(map(bool, right)) / len(right), 3)


QUESTIONS = Path(__file__).with_name("questions.yaml")


def accuracy(settings: Settings, file: Path = QUESTIONS) -> dict[str, Any]:
    """Each beside its commonest answer. The task is also read by sentence similarity to the allowed answers."""
    cases, prompts = read_yaml(file), load_prompts(settings.prompts)
    uncached = settings.model.model_copy(update={"cache": False})
    counsel = Counsel(CachedModel(open_model(settings.model), uncached), prompts, 0)

    def sense(meaning: str) -> tuple[Objective, bool]:
        return Objective(WAYS[meaning]) if meaning in WAYS else MEANINGS[meaning], meaning == PULL_OVER

    tasks = [(text, meaning) for meaning, texts in cases["task"].items() for text in texts]
    readings = [read_task(counsel, text) for text, _ in tasks]
    right = [
        (one.objective, bool(one.target)) == sense(meaning) for one, (_, meaning) in zip(readings, tasks, strict=True)
    ]
    figures = {
        "task": _share(right),
        "task_by_similarity": _share(
            [
                sense(max(SAID, key=lambda one: embed(SAID[one]) @ embed(text))) == sense(meaning)
                for text, meaning in tasks
            ]
        ),
        "task_commonest": round(max(Counter(sense(meaning) for _, meaning in tasks).values()) / len(tasks), 3),
    }
    for name, threshold in (("harmless", SURELY_HARMLESS), ("match", LIKELY_MEANT), ("goal", 0.5)):
        positive, negative = cases[name]["positive"], cases[name]["negative"]
        said = np.array(counsel.chances(name, positive + negative)) > threshold
        truth = np.arange(len(said)) < len(positive)
        figures[name] = _share((said == truth).tolist())
        figures[f"{name}_false_yes"] = _share(said[~truth].tolist())
        figures[f"{name}_commonest"] = round(max(len(positive), len(negative)) / len(said), 3)
    return figures
