"""Skills from words: the model writes a cost, and a driving style is fitted to it in simulation."""

from collections.abc import Sequence

import numpy as np

from forethought.control.style import COMFORT_DECELERATION, STANDSTILL_GAP, DrivingStyle
from forethought.core.errors import InputError
from forethought.core.following import cruising, following
from forethought.core.jit import kernel
from forethought.llm.session import LLMSession
from forethought.tasks.decoding import Grammar, decode
from forethought.tasks.skills.costs import SIGNALS, Cost, parse_cost
from forethought.tasks.skills.skill import Skill

TRIES = 3
MAX_TERMS = 3
GOOD_ENOUGH = 0.15
"""The most cost that a fitted style may be left with."""
OPENINGS = [f"{function}({signal}," for signal in SIGNALS for function in ("near", "below", "above")]
NUMBERS = [
    f"{number:g}" for number in (0.1, 0.3, 0.5, 0.8, 1, 1.5, 2, 3, 4, 5, 6, 8, *range(10, 55, 5), 60, 70, 80, 100)
]
MORE = " plus"
"""What the model writes between terms."""
ROOM = 0.8
"""Metres on each side of a car in the middle of a usual lane."""
ROAD_SPEED = 30.0
LEAD_SPEED = 8.0
"""In m/s, on the simulated road that styles are fitted on."""
BOUNDS = {"top_speed": (1.0, ROAD_SPEED), "headway": (0.6, 8.0), "side": (-0.9, 0.9), "acceleration": (0.3, 3.5)}
"""No skill may tailgate, or leave its lane."""


@kernel
def _simulate(top_speed: float, headway: float, acceleration: float, gap: float) -> tuple[float, float, float]:
    """Two minutes from rest behind a steady leader: the last speed and gap, and the most acceleration."""
    speed = most = 0.0
    for _ in range(600):
        asked = min(
            cruising(speed, top_speed, acceleration, COMFORT_DECELERATION),
            following(speed, gap, LEAD_SPEED, STANDSTILL_GAP, headway, COMFORT_DECELERATION),
        )
        speed = max(speed + 0.2 * asked, 0.0)
        most = max(most, asked)
        gap += 0.2 * (LEAD_SPEED - speed)
    return speed, gap, most


def signals_of(top_speed: float, headway: float, side: float, acceleration: float) -> dict[str, float]:
    """The value of each of the `SIGNALS` under a style."""
    free, _, peak = _simulate(top_speed, headway, acceleration, 1e6)
    speed, gap, _ = _simulate(top_speed, headway, acceleration, 20.0)
    values = 3.6 * free, min(gap / max(speed, 0.1), 10.0), ROOM * (1 + side), ROOM * (1 - side), peak
    return dict(zip(SIGNALS, values, strict=True))


def fit_style(cost: Cost) -> tuple[dict[str, float], float]:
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
    fields = {"skill": words, "feedback": feedback}

    def openings(written: Sequence[str]) -> list[str]:
        return [one for one in OPENINGS if not any(one.partition("(")[2] in term for term in written)]

    def endings(opening: str) -> list[str]:
        return [f"{number})" for number in NUMBERS if f"{opening} {number})" not in barred]

    terms, readable = decode(session, "skill", fields, "cost", Grammar(MORE, MAX_TERMS, [], openings, endings))
    if not readable:
        raise InputError("the model's reply could not be read as a cost")
    return " + ".join(terms)


def synthesise(session: LLMSession, words: str) -> Skill:
    """Raises `InputError` if no safe style meets any cost that the model writes."""
    feedback = ""
    barred = set[str]()
    for _ in range(TRIES):
        text = write_cost(session, words, feedback, barred)
        parameters, cost = fit_style(parse_cost(text))
        if cost < GOOD_ENOUGH:
            top_speed = parameters["top_speed"] if parameters["top_speed"] < ROAD_SPEED else None
            return Skill(words=words, cost=text, **parameters | {"top_speed": top_speed})
        reached = signals_of(*parameters.values())
        worst = max(text.split(" + "), key=lambda term: parse_cost(term)(reached))
        signal = next(name for name in SIGNALS if f"({name}," in worst)
        feedback += f"Failed: {worst}, as {signal} can only reach {reached[signal]:.1f}.\n"
        barred.add(worst)
    raise InputError(f"no safe way of driving fits '{words}'. {' '.join(feedback.split())}")
