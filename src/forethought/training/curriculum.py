"""Tasks in words with their plans, drawn from a grammar, and the questions that the agent would ask about them."""

import re
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

import numpy as np

from forethought.core.task import Goal, GoalType
from forethought.tasks import language

GRAMMAR = Path(__file__).with_name("curriculum.yaml")
OTHER_SIDE = {"left": "right", "right": "left"}


class Referent(NamedTuple):
    """An object that a task speaks of. `colour` indexes the grammar's colours."""

    kind: str
    colour: int
    called: str
    """As a task names it."""
    by_colour: bool
    """The task names its colour, so one of another colour does not match."""


class Phrase(NamedTuple):
    """Some words, and the steps that they should be restated as."""

    text: str
    steps: list[str]


class Curriculum:
    """Draws from the grammar in `curriculum.yaml`. It remembers the objects that it has named, to label them later."""

    def __init__(self, rng: np.random.Generator, grammar: dict[str, Any]) -> None:
        self.rng = rng
        self.grammar = grammar
        self._things = dict[str, Referent]()

    def pick(self, options: Any) -> Any:
        """One of the options, or of a mapping's keys. Listing one several times makes it likelier."""
        return list(options)[self.rng.integers(len(options))]

    def _choose(self, wordings: list[str]) -> Template:
        return Template(re.sub(r"\{([^{}]*)\}", lambda found: self.pick(found[1].split("|")), self.pick(wordings)))

    def say(self, rule: str, **names: str) -> str:
        """One wording of a grammar rule. Any `$name` that is not given is drawn at random."""
        side = self.pick(OTHER_SIDE)
        grammar = self.grammar
        spare = {"side": side, "junction": self.pick(grammar["junctions"]), "street": self.pick(grammar["streets"])}
        return self._choose(grammar[rule]).substitute(spare | {"other": self.thing().called} | names)

    def skill(self) -> Phrase:
        """Its steps are the terms of its cost, each about another signal."""
        parts: dict[str, tuple[str, str]] = {}
        for _ in range(self.pick([1, 1, 2, 2])):
            term = self.pick(self.grammar["skills"])
            rule = self.grammar["skills"][term]
            number = self.pick(rule.get("numbers", [0]))
            said = self.pick([number, self.grammar["number words"].get(number, number)])
            signal = term.partition("(")[2].partition(",")[0].rpartition("_")[2]
            parts[signal] = self._choose(rule["wordings"]).substitute(n=said), Template(term).substitute(n=number)
        texts, terms = zip(*parts.values(), strict=True)
        text = self.say("both", a=texts[0], b=texts[1]) if texts[1:] else texts[0]
        return Phrase(f"{text[0].upper()}{text[1:]}.", list(terms))

    def thing(self, plainly: bool = False) -> Referent:
        """A random object. If `plainly`, it is called by its name or colour, and never by its use."""
        kind = self.pick(self.grammar["things"])
        colour = int(self.rng.integers(len(self.grammar["colours"])))
        shade = self.pick(self.grammar["colours"][colour])
        known = self.grammar["things"][kind]
        name = self.pick([kind, *known["names"]])
        ways = [name, f"{shade} {name}", f"{shade} {self.pick(['one', 'vehicle', name])}"]
        ways += [] if plainly else [self.pick(known["uses"])] * 3 + [f"{name} painted {shade}"]
        called = self.pick(ways)
        self._things[called] = Referent(kind, colour, called, shade in called.split() or f"{shade} " in called)
        return self._things[called]

    def label(self, thing: Referent, right: bool) -> str:
        """A scene's words for the thing, or for one that differs in what the task names."""
        kind = thing.kind
        colour = thing.colour
        colours = self.grammar["colours"]
        any_kind = thing.by_colour and thing.called.endswith((" one", " vehicle"))
        if not right and thing.by_colour and (any_kind or self.rng.random() < 0.5):
            colour = self.pick([other for other in range(len(colours)) if other != colour])
        elif not right:
            kinds = self.grammar["things"]
            kind = self.pick([one for one in kinds if not {*kinds[one]["names"]} & {*kinds[kind]["names"]}])
        shade = self.pick(colours[colour]) if thing.by_colour or self.rng.random() < 0.3 else ""
        words = " ".join(filter(None, [self.pick(["", "", "", self.pick(self.grammar["adjectives"])]), shade, kind]))
        return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"

    def goal(self) -> Phrase:
        """One turn, lane change, halt or stop behind something."""
        kind = self.pick(["turn"] * 4 + ["stop"] * 4 + ["lane", "halt"])
        side = self.pick(OTHER_SIDE)
        number = self.pick([1, 1, 2, 2, 3])
        nth = self.pick(self.grammar["ordinals"][number])
        if kind == "turn":
            text = self.say(
                self.pick(["turn", "turn", f"turn {number}"]), side=side, opposite=OTHER_SIDE[side], nth=nth
            )
            return Phrase(text, [f"turn {side} at junction {number}"])
        if kind == "lane":
            return Phrase(self.say("change lane", side=side), [f"change lane {side}"])
        if kind == "halt":
            return Phrase(self.say("halt"), ["halt"])
        rule = self.pick(
            ["stop behind"] * 6
            + ["stop behind counted"] * 3
            + ["stop after"] * 2
            + ["stop behind any", "stop behind 2"]
        )
        thing = self.thing(plainly=rule != "stop behind").called
        other = self.thing().called
        rank = {"stop behind counted": number, "stop behind any": 1, "stop behind 2": 2}.get(rule, 0)
        steps = [f"pass: {other}"] * (rule == "stop after") + [f"{list(language.AT_THINGS)[rank]} {thing}"]
        return Phrase(self.say(rule, thing=thing, other=other, nth=nth), steps)

    def rule(self) -> Phrase:
        """A constraint on the whole drive: no overtaking, or a speed limit."""
        if self.rng.random() < 0.5:
            return Phrase(self.say("never overtake"), [language.NO_OVERTAKING])
        kmh = self.pick(self.grammar["speeds"])
        return Phrase(self.say("keep below", speed=self.pick(self.grammar["speeds"][kmh])), [f"keep below: {kmh} km/h"])

    def _drive_on(self) -> Phrase:
        return Phrase(self.say("drive on"), ["drive on"])

    def _conditional(self) -> Phrase:
        thing = self.thing(plainly=self.rng.random() < 0.7).called
        there = Phrase(self.say("stop behind it"), [f"stop behind: {thing}"])
        a = self.pick([there, self.goal()])
        b = self.pick([self._drive_on(), self.goal()])
        rule = self.pick(["conditions"] * 3 + ["unless", "half conditions"])
        parts = {"if": self.say("if", thing=thing), "else": self.say("else"), "a": a.text, "b": b.text, "thing": thing}
        return Phrase(
            self.say(rule, **parts),
            [f"if: {thing}", *a.steps, *([] if rule.startswith("half") else ["else", *b.steps])],
        )

    def _vague(self) -> Phrase:
        number = self.pick([1, 1, 2])
        side = self.pick(["somewhere"] * 2 + list(OTHER_SIDE))
        turn = (
            self.say("turn somewhere", nth=self.pick(self.grammar["ordinals"][number])),
            f"turn {side} at junction {number}",
        )
        text, step = self.pick([turn, (self.say("change lane somewhere"), f"change lane {side}")])
        return Phrase(text if side == "somewhere" else f"{text}. {self.say('replies', side=side)[:-1]}", [step])

    def _clauses(self) -> Phrase:
        kind = self.pick(
            ["goal"] * 5
            + ["sequence"] * 4
            + ["if"] * 3
            + ["rule"] * 2
            + ["on", "on", "vague", "vague", "refuse", "refuse", "pass"]
        )
        a = self.goal()
        b = self.goal()
        if kind == "sequence":
            if (form := self.rng.random()) < 0.12:
                sides = self.pick(OTHER_SIDE), self.pick(OTHER_SIDE)
                steps = [f"turn {side} at junction 1" for side in sides]
                return Phrase(self.say("two turns", side=sides[0], later=sides[1]), steps)
            if form < 0.22 and "straight" not in (drive_on := self._drive_on().text):
                return Phrase(self.say("after a while", a=drive_on, b=b.text), b.steps)
            if self.rng.random() < 0.15:
                last = self.goal()
                b = Phrase(f"{b.text}, then {last.text}", b.steps + last.steps)
                return Phrase(f"{a.text}, {b.text}", a.steps + b.steps)
            return Phrase(self.say("sequences", a=a.text, b=b.text), a.steps + b.steps)
        if kind == "rule":
            rule = self.rule()
            other = self.pick([a, self._drive_on(), self._drive_on(), None])
            if not other:
                return rule
            first, second = self.pick([(rule, other), (other, rule)])
            return Phrase(
                self.say("together", a=first.text, b=second.text), rule.steps + (a.steps if other is a else [])
            )
        if kind == "pass":
            thing = self.thing().called
            texts = (
                self.say("after passing", thing=thing, then=a.text),
                f"{self.say('pass', thing=thing)}, then {a.text}",
            )
            return Phrase(self.pick(texts), [f"pass: {thing}", *a.steps])
        if kind == "refuse":
            step = self.pick(language.REFUSALS)
            return Phrase(self.say(step), [step])
        single = Phrase(self.say("corrections", a=a.text), a.steps) if self.rng.random() < 0.2 else a
        return (
            single if kind == "goal" else {"if": self._conditional, "vague": self._vague, "on": self._drive_on}[kind]()
        )

    def task(self) -> Phrase:
        """A whole task as a passenger might put it, with its plan."""
        text, steps = self._clauses()
        text = self.say("manners", a=text)
        if self.rng.random() < 0.93:
            text = re.sub(r"(^|\. )(\w)", lambda found: found[1] + found[2].upper(), text)
        return Phrase(text + ("?" if text.lower().startswith("could") else self.pick("......!")), steps)

    def seen(self, condition: str, holds: bool) -> str:
        """How an account of a drive begins, for a task with a condition."""
        label = self.label(self._things[condition], True) if holds else ""
        return language.describe_condition(condition, label) + ", then "

    def completed_steps(self, goals: tuple[Goal, ...], right: bool) -> str:
        """What a car did that fulfils the goals or, by one slip, does not."""
        done = list(goals)
        slip = -1 if right else self.rng.integers(len(goals))
        wrong_thing = not right and bool(goals[slip].words) and self.rng.random() < 0.6
        if not right and not wrong_thing:
            goal = goals[slip]
            others = language.objective_of(self.goal().steps).goals[-1:]
            slips = [(*goals[:slip], goal._replace(side=-goal.side), *goals[slip + 1 :]), goals[:-1], goals[::-1]]
            slips += [(*goals[:slip], *others, *goals[slip + 1 :])]
            if goal.rank > 0:
                slips.append((*goals[:slip], goal._replace(rank=goal.rank % 3 + 1), *goals[slip + 1 :]))
            done = list(self.pick([one for one in slips if one and one != goals] or [(Goal(GoalType.DRIVE),)]))
        labels = [
            self.label(self._things[goal.words], not (wrong_thing and number == slip)) if goal.words else ""
            for number, goal in enumerate(done)
        ]
        return ", then ".join(map(language.describe_completed_step, done, labels))
