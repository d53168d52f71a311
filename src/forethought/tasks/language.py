"""The small language in which a model restates a task, a step at a time, and what each step means."""

from collections.abc import Sequence
from dataclasses import replace

from forethought.core.errors import InputError, suggest
from forethought.core.maneuver import Turn
from forethought.core.task import Goal, GoalType, Objective
from forethought.tasks.decoding import END

THEN = " then"
SIDES = {"left": 1, "right": -1, "somewhere": 0}
GOALS = {
    "drive on": Goal(GoalType.DRIVE),
    "halt": Goal(GoalType.HALT),
    **{f"change lane {word}": Goal(GoalType.CHANGE_LANE, side=side) for word, side in SIDES.items()},
    **{
        f"turn {word} at junction {number}": Goal(GoalType.TURN, side=side, rank=number)
        for word, side in SIDES.items()
        for number in (1, 2, 3)
    },
}
REFUSALS = {
    "refuse as impossible": "a car cannot do that",
    "refuse as unsafe": "that would be unsafe or against the law",
}
NO_OVERTAKING = "never overtake"
ELSE = "else"
WHOLE_STEPS = [*GOALS, NO_OVERTAKING, *REFUSALS, ELSE]

AT_THINGS = {
    "stop behind:": Goal(GoalType.STOP_BEHIND),
    **{
        f"stop behind {word}:": Goal(GoalType.STOP_BEHIND, rank=n)
        for n, word in enumerate(("first", "second", "third"), 1)
    },
    "pass:": Goal(GoalType.PASS),
}
IF = "if:"
KEEP_BELOW = "keep below:"
OPENINGS = [*AT_THINGS, IF, KEEP_BELOW]
"""Each is followed by a phrase of the task, but the last by a speed."""
SPEEDS = {f"{kmh} km/h": kmh / 3.6 for kmh in (*range(5, 50, 5), *range(50, 130, 10))}


def plan_text(steps: Sequence[str]) -> str:
    """As a model writes it."""
    return f"{THEN} ".join(steps) + END


def objective_of(steps: Sequence[str]) -> Objective:
    """Raises `InputError` for a step that the language lacks."""
    objective = Objective()
    branches = [list[Goal]()]
    for step in steps:
        opening, colon, rest = step.partition(":")
        opening = opening + colon
        rest = rest.strip()
        if opening in GOALS or opening in AT_THINGS:
            branches[-1].append((GOALS | AT_THINGS)[opening]._replace(words=rest))
        elif opening == KEEP_BELOW and rest in SPEEDS:
            objective = replace(objective, top_speed=SPEEDS[rest])
        elif opening == IF:
            objective = replace(objective, condition=rest)
        elif step == ELSE:
            branches.append([])
        elif step == NO_OVERTAKING:
            objective = replace(objective, overtaking=False)
        elif step in REFUSALS:
            return Objective(refusal=REFUSALS[step])
        else:
            raise InputError(f"unknown step '{step}': {suggest(step, [*WHOLE_STEPS, *OPENINGS])}")
    return replace(objective, goals=tuple(branches[0]), otherwise=tuple(branches[-1] if branches[1:] else ()))


def describe_completed_step(goal: Goal, words: str = "") -> str:
    """A goal that has been reached, as the goal detector is told of it. `words` are the thing's own."""
    side = "left" if goal.side > 0 else "right"
    return {
        GoalType.DRIVE: "drove on",
        GoalType.HALT: "stopped",
        GoalType.CHANGE_LANE: f"changed lane to the {side}",
        GoalType.TURN: ", ".join("went straight" if turn == Turn.STRAIGHT else f"turned {side}" for turn in goal.turns),
        GoalType.STOP_BEHIND: f"stopped behind {words}" + (f" (number {goal.rank})" if goal.rank > 1 else ""),
        GoalType.PASS: f"passed {words}",
    }[goal.type]


def describe_condition(condition: str, words: str) -> str:
    """How a condition turned out. `words` are those of the thing seen, if any was."""
    return f"saw {words}" if words else f"saw no {condition}"
