"""Teaching a local model to restate tasks as plans, to match things to descriptions and to detect goals.

The adapter is on only for these questions, so what the model knows without it is left as it was.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from forethought.io.networks import PREFIX, arrays_of, restore
from forethought.io.weights import Card, read_weights, write_weights
from forethought.llm.adapter import Adapter
from forethought.llm.interface import Question
from forethought.llm.local import LocalModel
from forethought.llm.session import LLMSession
from forethought.prompts.loader import DEFAULT, load_prompts
from forethought.tasks.parser import plan_fields
from forethought.training.curriculum.drawing import Curriculum
from forethought.training.curriculum.judging import goal_cases, match_cases
from forethought.training.curriculum.text import load_text
from forethought.training.frozen import USUAL_TOKENS, speed_up
from forethought.training.loop import DEVICE, Losses, Schedule, fit

RANK = 16
FROZEN_SHARE = 0.4
"""Of the layers, from the bottom: gradients stop above them, which saves a fifth of the time."""
RATE = 1e-3
PLAN_PASSES = 2
"""In each step, beside one pass of yes-or-no cases. Attention costs the square of a pass's length."""
MATCH_SHARE = 0.69
"""Of the yes-or-no passes. The others are about goals."""
CASES = {"match": match_cases, "goal": goal_cases}


class Example(NamedTuple):
    """A question, and the probability that each of its answers should have."""

    question: Question
    wanted: tuple[float, ...]


def examples_of(lesson: str, session: LLMSession, curriculum: Curriculum) -> list[Example]:
    """One for `plan`. For `match` and `goal`, a few that begin alike."""
    if lesson == "plan":
        task = curriculum.task()
        fields = plan_fields(task.text, task.in_view, task.examples)
        return [Example(session.question(lesson, fields, [task.plan]), (1.0,))]
    cases = CASES[lesson](curriculum)
    return [Example(session.question(lesson, fields), (chance, 1 - chance)) for fields, chance in cases]


def _one_pass(model: LocalModel, draw: Callable[[], list[Example]]) -> Tensor:
    """The loss of each of as many examples as fill a pass."""
    examples: list[Example] = []
    while len(model.token_tree([one.question for one in examples])[0].tokens) < USUAL_TOKENS:
        examples += draw()
    scores = model.log_likelihoods([one.question for one in examples])[0]
    return torch.stack([-score @ score.new_tensor(one.wanted) for one, score in zip(examples, scores, strict=False)])


def _start_from(file: Path, network: torch.nn.Module, card: Card) -> tuple[Adapter, Card]:
    """Any further ranks begin with no effect."""
    arrays, stored = read_weights(file, "tasks", card["depends_on"])
    shape = {"rank": max(RANK, stored["rank"]), "first_layer": stored["first_layer"]}
    adapter = Adapter(network, **shape)
    grown = arrays_of(adapter, torch.float32)
    for name in grown.keys() & arrays.keys():
        ranks = np.s_[: stored["rank"]] if name.startswith(f"{PREFIX}down") else np.s_[:, : stored["rank"]]
        if grown[name][ranks].shape == arrays[name].shape:
            grown[name][ranks] = arrays[name]
            arrays[name] = grown[name]
    return restore(adapter, arrays, file), shape


def train(name: str, start: Path | None, schedule: Schedule, card: Card) -> tuple[dict[str, np.ndarray], Card]:
    """The task adapter's arrays for a local model, and entries for their card.

    While it runs, a usable adapter is kept beside the checkpoint, in a file that ends in `.latest`.
    """
    torch.manual_seed(schedule.seed)
    text = load_text()
    model = LocalModel(name, torch.get_num_threads(), training=True)
    network = model.parts[1].to(DEVICE)
    if start:
        adapter, shape = _start_from(start, network, card)
    else:
        shape = {"rank": RANK, "first_layer": int(FROZEN_SHARE * network.config.num_hidden_layers)}
        adapter = Adapter(network, **shape)
    model.adapter = adapter
    speed_up(network)
    session = LLMSession(model, load_prompts(DEFAULT), schedule.seed)

    def losses_at(rng: np.random.Generator, done: float) -> Losses:
        curriculum = Curriculum(rng, text)
        judged = "match" if rng.random() < MATCH_SHARE else "goal"

        def losses_of(lesson: str) -> Tensor:
            return _one_pass(model, lambda: examples_of(lesson, session, curriculum))

        plans = torch.cat([losses_of("plan") for _ in range(PLAN_PASSES)])
        cases = losses_of(judged)
        counts = {"plans a step": torch.tensor(len(plans)), "cases a step": torch.tensor(len(cases))}
        return {"loss": plans.mean() + cases.mean(), "plan": plans.mean(), judged: cases.mean(), **counts}

    latest = schedule.checkpoint.with_suffix(".latest")

    def keep_latest(progress: Card) -> None:
        write_weights(latest, "tasks", arrays_of(adapter), card | shape | progress)

    outcome = fit(adapter, losses_at, RATE, schedule, card, keep_latest)
    latest.unlink(missing_ok=True)
    return arrays_of(adapter), outcome | shape
