"""Skills from words: the model writes a cost, and a manner of driving is fitted to it in mental simulation."""

import hashlib
import os
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
from pydantic import AfterValidator, Field

from forethought.control.style import BRAKE, DrivingStyle
from forethought.core.errors import InputError
from forethought.core.following import cruising, following
from forethought.core.jit import kernel
from forethought.io.documents import Strict, read_bytes, tidy, validate_json
from forethought.io.files import files_in, write_whole
from forethought.llm.session import LLMSession
from forethought.simulator.rollout import QUEUE_GAP
from forethought.tasks.skills.costs import SIGNALS, Cost, parse_cost

TRIES = 3
MAX_TERMS = 3
GOOD_ENOUGH = 0.15
OPENINGS = [f"{function}({signal}," for signal in SIGNALS for function in ("near", "below", "above")]
NUMBERS = (
    "0.1",
    "0.3",
    "0.5",
    "0.8",
    "1",
    "1.5",
    "2",
    "3",
    "4",
    "5",
    "6",
    "8",
    *map(str, range(10, 55, 5)),
    "60",
    "70",
    "80",
    "100",
)
MORE = " plus"
END = "."
ROOM = 0.8
"""Metres on each side of a car in the middle of a usual lane."""
ROAD_SPEED = 30.0
LEAD_SPEED = 8.0
BOUNDS = {"top_speed": (1.0, ROAD_SPEED), "headway": (0.6, 8.0), "side": (-0.9, 0.9), "acceleration": (0.3, 3.5)}
"""No skill may tailgate, or leave its lane."""


def _says_what_it_is(words: str) -> str:
    if not any(letter.isalnum() for letter in words):
        raise ValueError("should describe the skill: with no words it would fit every task")
    return tidy(words)


class Skill(Strict):
    format: Literal[1] = 1
    words: Annotated[str, AfterValidator(_says_what_it_is)]
    cost: str
    top_speed: Annotated[float, Field(ge=1)] | None
    headway: Annotated[float, Field(ge=0.6, le=8)]
    side: Annotated[float, Field(ge=-1, le=1)]
    acceleration: Annotated[float, Field(ge=0.3, le=3.5)]

    def apply(self, style: DrivingStyle) -> DrivingStyle:
        fitted = self.model_dump(include={"headway", "side", "acceleration"})
        return style._replace(**fitted, top_speed=min(style.top_speed, self.top_speed or style.top_speed))

    def save(self, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{hashlib.sha256(self.words.casefold().encode()).hexdigest()[:16]}.json"
        write_whole(file, self.model_dump_json(indent=2))
        return file


def load_skills(folder: Path | None) -> list[Skill]:
    if folder and not os.path.isdir(folder):
        raise InputError(f"the skills folder {folder} does not exist")
    return [validate_json(Skill, read_bytes(file), file) for file in files_in(folder, ".json")] if folder else []


@kernel
def _rehearse(top_speed: float, headway: float, acceleration: float, gap: float) -> tuple[float, float, float]:
    """Two minutes from rest behind a steady leader: the last speed and gap, and the most acceleration."""
    speed = most = 0.0
    for _ in range(600):
        asked = min(
            cruising(speed, top_speed, acceleration, BRAKE),
            following(speed, gap, LEAD_SPEED, QUEUE_GAP, headway, BRAKE),
        )
        speed = max(speed + 0.2 * asked, 0.0)
        most = max(most, asked)
        gap += 0.2 * (LEAD_SPEED - speed)
    return speed, gap, most


def signals_of(top_speed: float, headway: float, side: float, acceleration: float) -> dict[str, float]:
    free, _, peak = _rehearse(top_speed, headway, acceleration, 1e6)
    speed, gap, _ = _rehearse(top_speed, headway, acceleration, 20.0)
    values = 3.6 * free, min(gap / max(speed, 0.1), 10.0), ROOM * (1 + side), ROOM * (1 - side), peak
    return dict(zip(SIGNALS, values, strict=True))


def fit_manner(cost: Cost) -> tuple[dict[str, float], float]:
    """The parameters of least cost, and that cost. What the cost leaves open stays as usual."""
    from scipy.optimize import differential_evolution

    usual = np.array([ROAD_SPEED, DrivingStyle().headway, 0.0, DrivingStyle().acceleration])
    spans = np.ptp(list(BOUNDS.values()), axis=1)

    def total(parameters: np.ndarray) -> float:
        return cost(signals_of(*parameters)) + 0.05 * float((abs(parameters - usual) / spans).sum())

    best = differential_evolution(total, list(BOUNDS.values()), seed=0, maxiter=60, tol=1e-4, polish=False, x0=usual).x
    best = np.where(abs(best - usual) / spans < 0.02, usual, best).round(2)
    return dict(zip(BOUNDS, best.tolist(), strict=True)), cost(signals_of(*best))


def write_cost(session: LLMSession, words: str, feedback: str, barred: set[str]) -> str:
    """A term at a time, by choosing among valid ones. `barred` are terms that have failed."""
    terms: list[str] = []

    def choose(begun: str, answers: list[str]) -> str:
        fields = {"skill": words, "feedback": feedback, "cost": "".join(f"{term}{MORE} " for term in terms) + begun}
        (answer,) = session.choose("skill", [(fields, answers)])
        if answer.fallback:
            raise InputError("the model's reply could not be read as a cost")
        return answers[int(np.argmax(answer.scores))]

    while len(terms) < MAX_TERMS:
        opening = (
            choose("", [one for one in OPENINGS if not any(one.partition("(")[2] in term for term in terms)]) + " "
        )
        rest = choose(
            opening,
            [f"{number}){end}" for number in NUMBERS for end in (END, MORE) if f"{opening}{number})" not in barred],
        )
        terms.append(opening + rest.removesuffix(MORE).removesuffix(END))
        if rest.endswith(END):
            break
    return " + ".join(terms)


def synthesise(session: LLMSession, words: str) -> Skill:
    feedback = ""
    barred = set[str]()
    for _ in range(TRIES):
        text = write_cost(session, words, feedback, barred)
        parameters, cost = fit_manner(parse_cost(text))
        if cost < GOOD_ENOUGH:
            top_speed = parameters["top_speed"] if parameters["top_speed"] < ROAD_SPEED else None
            return Skill(words=words, cost=text, **parameters | {"top_speed": top_speed})
        reached = signals_of(*parameters.values())
        worst = max(text.split(" + "), key=lambda term: parse_cost(term)(reached))
        signal = next(name for name in SIGNALS if f"({name}," in worst)
        feedback += f"Failed: {worst}, as {signal} can only reach {reached[signal]:.1f}.\n"
        barred.add(worst)
    raise InputError(f"no safe way of driving fits '{words}'. {' '.join(feedback.split())}")
