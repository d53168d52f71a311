"""Teaching a local model to restate tasks as plans, match things to descriptions, detect goals and write costs.

The adapter is on only for these questions, so what the model knows without it is left as it was.
"""

from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from forethought.core.task import GoalType
from forethought.io.documents import read_yaml
from forethought.io.networks import arrays_of, restore
from forethought.io.weights import Card, read_weights
from forethought.llm.adapter import Adapter
from forethought.llm.interface import Question
from forethought.llm.local import LocalModel
from forethought.llm.session import LLMSession
from forethought.prompts.loader import DEFAULT, load_prompts
from forethought.tasks import language
from forethought.tasks.decoding import END
from forethought.tasks.skills.synthesis import MORE
from forethought.training.curriculum import GRAMMAR, Curriculum
from forethought.training.loop import DEVICE, Losses, Schedule, fit

RANK = 8
FROZEN_SHARE = 0.4
"""Of the layers, from the bottom: gradients stop above them, which saves a fifth of the time."""
RATE = 1.5e-3
LESSONS = ("plan", "skill", "goal", "plan", "match", "skill", "plan", "goal")
"""The prompt that each step teaches, in turn."""


def questions_for(lesson: str, session: LLMSession, curriculum: Curriculum) -> list[Question]:
    """Each has the right answer only."""
    found: list[Question] = []

    def yes_or_no(name: str, fields: dict[str, str], right: bool) -> None:
        question = session.question(name, fields)
        found.append(replace(question, answers=(question.answers[not right],)))

    while len(found) < {"plan": 6, "goal": 9, "match": 18, "skill": 8}[lesson]:
        text, steps = curriculum.task()
        objective = language.objective_of(steps)
        if lesson == "plan":
            found.append(
                session.question("plan", {"task": text, "examples": "", "steps": ""}, [language.plan_text(steps)])
            )
        elif lesson == "skill":
            words, terms = curriculum.skill()
            cost = f"{MORE} ".join(terms) + END
            found.append(session.question("skill", {"skill": words, "feedback": "", "cost": ""}, [cost]))
        elif lesson == "match":
            thing = curriculum.thing()
            for right in (True, False, curriculum.rng.random() < 0.3):
                yes_or_no("match", {"target": thing.called, "thing": curriculum.label(thing, right)}, right)
        elif goals := objective.otherwise if objective.otherwise and curriculum.rng.random() < 0.4 else objective.goals:
            if any(
                goal.type == GoalType.DRIVE or (goal.type in (GoalType.TURN, GoalType.CHANGE_LANE) and not goal.side)
                for goal in goals
            ):
                continue
            seen = curriculum.seen(objective.condition, goals is objective.goals) if objective.condition else ""
            for right in (True, False, curriculum.rng.random() < 0.5):
                yes_or_no("goal", {"task": text, "done": seen + curriculum.completed_steps(goals, right)}, right)
    return found


def train(name: str, start: Path | None, schedule: Schedule, card: Card) -> tuple[dict[str, np.ndarray], Card]:
    """The task adapter's arrays for a local model, and entries for their card. Its tasks are drawn from the grammar."""
    torch.manual_seed(schedule.seed)
    model = LocalModel(name, torch.get_num_threads(), training=True)
    grammar = read_yaml(GRAMMAR)
    network = model.parts[1].to(DEVICE)
    first_layer = int(FROZEN_SHARE * network.config.num_hidden_layers)
    adapter = model.adapter = Adapter(network, RANK, first_layer)
    if start:
        restore(adapter, read_weights(start, "tasks", card["depends_on"])[0], start)
    session = LLMSession(model, load_prompts(DEFAULT), schedule.seed)

    def losses_at(rng: np.random.Generator, done: float) -> Losses:
        lesson = LESSONS[round(done * schedule.steps) % len(LESSONS)]
        loss = -torch.cat(model.log_likelihoods(questions_for(lesson, session, Curriculum(rng, grammar)))[0]).mean()
        return {"loss": loss * (0.5 if lesson == "plan" else 1.0), lesson: loss}

    outcome = fit(adapter, losses_at, RATE / 2 if start else RATE, schedule, card)
    return arrays_of(adapter), outcome | {"rank": RANK, "first_layer": first_layer}
