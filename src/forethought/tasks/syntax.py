"""How a program is written. One grammar, made from the table of steps, serves both to parse and to constrain a model."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from forethought.core.errors import InputError, suggest
from forethought.core.program import LAST, THAT_ONE, Clause, Dimension, Program, Quantity, Step, Thing
from forethought.io.plugins import load_plugin
from forethought.tasks.steps.base import Pursuit
from forethought.tasks.steps.table import STEPS, StepType

if TYPE_CHECKING:
    from lark import Lark, Tree

THEN = " then "
END = "."
MAX_STEPS = 8
MAX_STEP_CHARACTERS = 400
SIDES = {"left": 1, "right": -1, "somewhere": 0}
RANKS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "last": LAST}
PLACES = ("on the left", "on the right", "oncoming", "behind us")
RELATIONS = ("after", "before", "near")
UNITS = {
    Dimension.LENGTH: {"m": 1.0, "km": 1000.0, "ft": 0.3048, "yards": 0.9144, "miles": 1609.344, "car lengths": 4.5},
    Dimension.TIME: {"s": 1.0, "min": 60.0},
    Dimension.SPEED: {"km/h": 1 / 3.6, "mph": 0.44704, "m/s": 1.0},
    Dimension.ACCELERATION: {"m/s2": 1.0},
    Dimension.SHARE: {"percent": 0.01},
}
"""Each unit in metres and seconds."""
_DIMENSION_OF = {unit: dimension for dimension, units in UNITS.items() for unit in units}


def plan_text(steps: Iterable[str]) -> str:
    """Steps, joined as a model writes them."""
    return THEN.join(steps) + END


class Language:
    """The bundled steps, and a user's own."""

    def __init__(self, extra: Sequence[StepType] = ()) -> None:
        self.extra = tuple(extra)
        self.types = {one.form: one for one in (*STEPS, *extra)}

    def parse(self, text: str) -> Program:
        """Of a whole plan. Raises `InputError` for a step that the language lacks."""
        return self.parse_steps(text.strip().removesuffix(END).split(THEN))

    def parse_steps(self, steps: Iterable[str]) -> Program:
        """Of a plan as a list."""
        return tuple(self._parse_step(step.strip()) for step in steps)

    def constraint(self, phrases: Iterable[str], numbers: Iterable[str], forms: Iterable[str] = ()) -> str:
        """A Lark grammar of the plans that use only these phrases and numbers, and these forms if any are given.

        A plan is one terminal, since a lexer could not tell where a phrase ends and "then" begins.
        """
        rules = self._rules(forms or self.types, str.upper)
        plan = f"PLAN: STEP ({json.dumps(THEN)} STEP){{0,{MAX_STEPS - 1}}} {json.dumps(END)}"
        words = f"WORDS: {_one_of([*phrases, THAT_ONE])}"
        return "\n".join(['start: " " PLAN', plan, *rules, words, f"AMOUNT: {_one_of(numbers)}"])

    def _rules(self, forms: Iterable[str], name: Callable[[str], str]) -> list[str]:
        """`name` makes terminals of the rules, or leaves them rules."""
        numbered = {f"form_{number}": form for number, form in enumerate(self.types) if form in set(forms)}
        rules = {
            "step": f"({' | '.join(numbered)}) clause?",
            **{rule: _rule_for(form) for rule, form in numbered.items()},
            "clause": '", " (lasting (length | time) | ending thing)',
            "lasting": '"for"',
            "ending": '"until" | "while"',
            "thing": '(" " rank)? ": " words (", " place)? (", not: " unlike)? (", " relation ": " anchor)?',
            "unlike": "words",
            "anchor": "words",
            "side": _one_of(SIDES),
            "count": _one_of("123456789"),
            "rank": _one_of(RANKS),
            "place": _one_of(PLACES),
            "relation": _one_of(RELATIONS),
            **{one.lower(): f'": " amount " " {one.lower()}_unit' for one in UNITS},
            **{f"{one.lower()}_unit": _one_of(units) for one, units in UNITS.items()},
        }
        # Everything outside quotes is a rule's name.
        named = re.compile(r'("(?:[^"\\]|\\.)*")|\w+')
        return [named.sub(lambda found: found[1] or name(found[0]), f"{rule}: {body}") for rule, body in rules.items()]

    @cached_property
    def _parser(self) -> "Lark":
        from lark import Lark

        rules = [*self._rules(self.types, str), r"words: /[^,:]+/", r"amount: /[0-9]{1,6}(\.[0-9]{1,6})?/"]
        return Lark("\n".join(rules), start="step", keep_all_tokens=True)

    def _parse_step(self, text: str) -> Step:
        from lark import UnexpectedInput

        if len(text) > MAX_STEP_CHARACTERS:
            raise InputError(f"the step '{text[:40]}...' is longer than {MAX_STEP_CHARACTERS} characters")
        try:
            body, *clause = self._parser.parse(text).children
        except UnexpectedInput as error:
            examples = [step for one in self.types.values() for step in one.example[1].split(THEN)]
            raise InputError(f"unknown step '{text}': {suggest(text, examples)}") from error
        form = list(self.types)[int(body.data.removeprefix("form_"))]
        return Step(form, **_slots(body), clause=_clause(clause[0]) if clause else None, text=text)


def _one_of(texts: Iterable[str]) -> str:
    return " | ".join(json.dumps(text, ensure_ascii=False) for text in dict.fromkeys(texts))


def _rule_for(form: str) -> str:
    """A form is words and slots. A slot in brackets may be left out, and a bar parts the kinds that it takes."""
    slots = {"SIDE": '" " side', "N": '" " count', "THING": "thing", "WORDS": '": " words'}
    slots |= {one: one.lower() for one in UNITS}
    pieces: list[str] = []
    for word in form.split():
        kinds = word.strip("[]").split("|")
        if all(kind in slots for kind in kinds):
            pieces.append(f"({' | '.join(slots[kind] for kind in kinds)})" + "?" * word.startswith("["))
        else:
            # A comma ends a thing's words.
            before = "" if not pieces else ", " if pieces[-1] == "(thing)" else " "
            pieces.append(json.dumps(before + word))
    return " ".join(pieces)


def _parts(tree: "Tree") -> list[tuple[str, Any]]:
    """The rules directly below, by name."""
    return [(child.data, child) for child in tree.children if not isinstance(child, str)]


def _text(tree: "Tree") -> str:
    return "".join(tree.scan_values(lambda value: True))


def _slots(tree: "Tree") -> dict[str, Any]:
    slots: dict[str, Any] = {}
    for rule, part in _parts(tree):
        if rule == "side":
            slots["side"] = SIDES[_text(part)]
        elif rule == "count":
            slots["number"] = int(_text(part))
        elif rule == "words":
            slots["words"] = _text(part)
        elif rule == "thing":
            texts = {name: _text(one) for name, one in _parts(part)}
            rank = RANKS.get(texts.pop("rank", ""), 0)
            slots["other" if "thing" in slots else "thing"] = Thing(**texts, rank=rank, box=None)
        elif rule.upper() in UNITS:
            amount, unit = (_text(one) for _, one in _parts(part))
            dimension = _DIMENSION_OF[unit]
            slots["quantity"] = Quantity(float(amount) * UNITS[dimension][unit], dimension)
    return slots


def _clause(tree: "Tree") -> Clause:
    return Clause(_text(_parts(tree)[0][1]), **_slots(tree))


LANGUAGE = Language()


def language_with(references: Sequence[str]) -> Language:
    """With a user's own steps, each named as `file.py:NAME`. Raises `InputError` for one that cannot be used."""
    language = LANGUAGE
    for reference in references:
        row = load_plugin(reference, "step")
        if not (isinstance(row, StepType) and isinstance(row.pursuit, type) and issubclass(row.pursuit, Pursuit)):
            raise InputError(f"the step '{reference}' should be a StepType whose pursuit is a subclass of Pursuit")
        if row.form in language.types or not re.fullmatch(r"[a-z]+( [\w|\[\]]+)*", row.form):
            raise InputError(f"the step '{reference}' needs a new form that begins with a word, not '{row.form}'")
        language = Language([*language.extra, row])
        if row.form not in [step.form for step in language.parse(row.example[1])]:
            raise InputError(f"the plan in the example of the step '{reference}' does not use it")
    return language
