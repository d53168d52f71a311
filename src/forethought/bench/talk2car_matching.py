"""Whether a program says what a reference says. A reference's things have only their key words."""

import math
import re
from collections.abc import Iterator
from itertools import permutations

from forethought.core.program import Program, Quantity, Step, Thing
from forethought.tasks.syntax import LANGUAGE

PLACE_WORDS = {"on the left": "left", "on the right": "right", "oncoming": "oncoming", "behind us": "behind"}
"""The word that keeps a place within a thing's words."""
OPPOSITES = {"on the left": "right", "on the right": "left"}
CONJUNCTIONS = {"and", "or", "but", "so", "because", "if", "until", "while"}
"""Words that hold one of these have run on into another part of the command."""
STOPS = ("halt", "pull over", "stop")
"""How the forms begin that leave the car at rest."""


def matches(program: Program, reference: Program) -> bool:
    """Only ways of writing that drive alike count as equal. Whatever else would do is a reference of its own."""
    things = [_words(thing.words) for step in reference for thing in _things(step) if thing]
    groups = _groups(_normalise(program))
    wanted = _groups(_normalise(reference))
    return list(map(len, groups)) == list(map(len, wanted)) and all(
        any(
            all(_step_matches(step, expected, things) for step, expected in zip(order, steps, strict=True))
            for order in permutations(group)
        )
        for group, steps in zip(groups, wanted, strict=True)
    )


def _normalise(program: Program) -> list[Step]:
    steps: list[Step] = []
    for step in _without_filler(program):
        if step.form == "turn SIDE at junction N" and step.number == 1:
            step = step._replace(form="turn SIDE", number=0)
        if step.form == "turn SIDE" and steps and steps[-1].form == "pass THING" and not steps[-1].clause:
            step = step._replace(form="turn SIDE after THING", thing=steps.pop().thing)
        steps.append(step)
    return steps[:-1] if steps and steps[-1].form == "else" else steps


def _without_filler(program: Program) -> Iterator[Step]:
    """A bare `drive on` says something only where it ends the program by leaving a stop."""
    for number, step in enumerate(program):
        leaves_stop = 0 < number == len(program) - 1 and program[number - 1].form.startswith(STOPS)
        if step.form != "drive on" or step.clause or leaves_stop:
            yield step


def _groups(steps: list[Step]) -> list[list[Step]]:
    """Adjacent settings are one group, as they take effect together. Any other step is a group of its own."""
    groups: list[list[Step]] = []
    for step in steps:
        if groups and _is_lasting(step) and _is_lasting(groups[-1][-1]):
            groups[-1].append(step)
        else:
            groups.append([step])
    return groups


def _is_lasting(step: Step) -> bool:
    """A setting that is neither timed nor ended by a thing."""
    return LANGUAGE.types[step.form].is_setting and (not step.clause or step.clause.word == "while")


def _things(step: Step) -> tuple[Thing | None, ...]:
    return step.thing, step.other, step.clause.thing if step.clause else None


def _quantities(step: Step) -> tuple[Quantity | None, ...]:
    return step.quantity, step.clause.quantity if step.clause else None


def _outline(step: Step) -> tuple[object, ...]:
    return step.form, step.side, step.number, step.clause and step.clause.word


def _step_matches(step: Step, expected: Step, things: list[set[str]]) -> bool:
    return (
        _outline(step) == _outline(expected)
        and all(map(_quantity_matches, _quantities(step), _quantities(expected)))
        and all(_thing_matches(one, other, things) for one, other in zip(_things(step), _things(expected), strict=True))
    )


def _quantity_matches(quantity: Quantity | None, expected: Quantity | None) -> bool:
    if quantity is None or expected is None:
        return quantity is expected
    return quantity.dimension == expected.dimension and math.isclose(quantity.value, expected.value)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _thing_matches(thing: Thing | None, expected: Thing | None, things: list[set[str]]) -> bool:
    """`things` has the key words of every thing in the reference."""
    if thing is None or expected is None:
        return thing is expected
    words = _words(thing.words)
    return (
        _words(expected.words) <= words
        and thing.rank == expected.rank
        and _keeps_place(thing, expected)
        and _keeps_relation(thing, expected)
        and _keeps_negation(thing, expected)
        and not _runs_on(words - _words(f"{expected.words} {expected.anchor}"), words, things)
    )


def _keeps_place(thing: Thing, expected: Thing) -> bool:
    """A place that the reference lacks is wrong, as it may rule out the thing that was meant."""
    words = _words(thing.words)
    if OPPOSITES.get(expected.place) in words:
        return False
    return thing.place == expected.place or (not thing.place and PLACE_WORDS[expected.place] in words)


def _keeps_relation(thing: Thing, expected: Thing) -> bool:
    anchor = _words(expected.anchor)
    if thing.relation:
        return thing.relation == expected.relation and anchor <= _words(thing.anchor)
    return anchor <= _words(thing.words)


def _keeps_negation(thing: Thing, expected: Thing) -> bool:
    return bool(thing.unlike) == bool(expected.unlike) and _words(expected.unlike) <= _words(thing.unlike)


def _runs_on(extra: set[str], words: set[str], things: list[set[str]]) -> bool:
    """`extra` are those of the words that are not the thing's own key words."""
    return bool(extra & CONJUNCTIONS) or any(keys <= words and keys & extra for keys in things)
