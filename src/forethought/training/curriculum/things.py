"""Things as a task calls them, and as a scene labels them."""

import re
from typing import NamedTuple

import numpy as np

from forethought.tasks.quoting import LONGEST_PHRASE
from forethought.training.curriculum.text import Kind, Tables, choose_alternatives, pick

ANY_CLASS = "thing"
CLASS_SHARES = {"vehicle": 4.0, "person": 2.0, "landmark": 3.0}
"""Among things of any class. Other classes have 1."""


class Referent(NamedTuple):
    """A thing that a task speaks of."""

    group: str
    """Its class."""
    kind: str
    noun: str
    """The name, use or more general word that the task has for it."""
    look: str
    """The look that the task names, if it names one."""
    value: int
    called: str


def with_articles_mended(text: str) -> str:
    """Each "a" before a vowel's sound becomes "an"."""
    return re.sub(r"\b([Aa]) (?=[aei]|o(?!ne\b)|u(?!s|ni|t|-)|hour|8)", r"\1n ", text)


class Things:
    """Draws things, and labels that fit them or just fail to."""

    def __init__(self, rng: np.random.Generator, tables: Tables) -> None:
        self.rng = rng
        self.tables = tables

    def _say(self, wordings: list[str]) -> str:
        return choose_alternatives(self.rng, pick(self.rng, wordings))

    def _any_class(self) -> str:
        groups = list(self.tables.things)
        return pick(self.rng, groups, [CLASS_SHARES.get(group, 1.0) for group in groups])

    def draw(self, group: str = ANY_CLASS, plainly: bool = False) -> Referent:
        """If `plainly`, it is called by a noun with at most a look, and never by its use."""
        group = self._any_class() if group == ANY_CLASS else group
        kind = pick(self.rng, list(self.tables.things[group]))
        known = self.tables.things[group][kind]
        shared = self.tables.classes[group]
        uses = [] if plainly else known.uses
        sources = [[kind], known.names, known.general, shared.general, uses]
        source = pick(
            self.rng, sources, [share * bool(one) for share, one in zip((3, 3, 2, 1, 2), sources, strict=True)]
        )
        noun = self._say(source)
        thing = Referent(group, kind, noun, "", 0, noun)
        if source is uses:
            return thing
        asides = [] if plainly else known.asides + shared.asides
        if self.rng.random() < 0.45 and (look := self._any_look(group)):
            value = int(self.rng.integers(len(self.tables.looks[look].values)))
            thing = thing._replace(look=look, value=value, called=self._dressed(noun, look, value))
        elif asides and self.rng.random() < 0.25:
            aside = self._say(asides)
            thing = thing._replace(called=aside.replace("$name", noun), noun=noun if "$name" in aside else "")
        return thing if len(thing.called.split()) <= LONGEST_PHRASE else self.draw(group, plainly)

    def _any_look(self, group: str) -> str:
        looks = {name: look.weight for name, look in self.tables.looks.items() if group in look.classes}
        return pick(self.rng, list(looks), list(looks.values())) if looks else ""

    def _dressed(self, noun: str, look: str, value: int, as_label: bool = False) -> str:
        known = self.tables.looks[look]
        wording = self._say(known.wordings[:1] if as_label or self.rng.random() < 0.6 else known.wordings)
        return with_articles_mended(wording.replace("$name", noun).replace("$look", self._say(known.values[value])))

    def _label(self, group: str, kind: str, look: str = "", value: int = 0) -> str:
        names = self.tables.things[group][kind].names
        words = self._say(names) if names and self.rng.random() < 0.2 else kind
        return with_articles_mended(f"a {self._dressed(words, look, value, as_label=True) if look else words}")

    def _with_any_look(self, group: str, kind: str) -> str:
        look = self._any_look(group) if self.rng.random() < 0.4 else ""
        return self._label(
            group, kind, look, int(self.rng.integers(len(self.tables.looks[look].values))) if look else 0
        )

    def any_label(self, group: str = ANY_CLASS) -> str:
        """Of something that no task has named."""
        return self._with_any_look(*self.draw(group)[:2])

    def label(self, thing: Referent) -> str:
        """A scene's words for it."""
        if thing.look:
            return self._label(thing.group, thing.kind, thing.look, thing.value)
        return self._with_any_look(thing.group, thing.kind)

    def bare_label(self, thing: Referent) -> str:
        """With no look, so that it neither shows nor rules out the one that the task names."""
        return self._label(thing.group, thing.kind)

    def wrong_label(self, thing: Referent) -> str:
        """For a thing that differs in one respect that the task names. Empty if nothing does."""
        others = self._other_kinds(thing)
        if thing.look and (not others or self.rng.random() < 0.5):
            values = self.tables.looks[thing.look].values
            unlike = [number for number, one in enumerate(values) if not set(one) & set(values[thing.value])]
            return self._label(thing.group, thing.kind, thing.look, pick(self.rng, unlike))
        if not others:
            return ""
        words = set(f"{thing.kind} {thing.noun}".split())
        nearness = [1 + 3 * (group == thing.group) + 12 * bool(words & set(kind.split())) for group, kind in others]
        group, kind = pick(self.rng, others, nearness)
        if thing.look and group in self.tables.looks[thing.look].classes:
            return self._label(group, kind, thing.look, thing.value)
        return self._with_any_look(group, kind)

    def _other_kinds(self, thing: Referent) -> list[tuple[str, str]]:
        """The classes and names of the kinds that its noun surely does not mean."""
        own = self.tables.things[thing.group][thing.kind]
        names = {thing.kind, *own.names}
        related = {*names, *own.general, *own.maybe, thing.kind.split()[-1]}
        noun = set(thing.noun.split())

        def may_be_meant(group: str, kind: str, known: Kind) -> bool:
            if not noun:
                return group == thing.group
            shared = self.tables.classes[group]
            said = [kind, *known.names, *known.uses, *known.general, *known.maybe, *shared.general, *shared.maybe]
            is_akin = related & {kind, *known.names} or names & {*known.general, *known.maybe}
            return bool(is_akin) or any(noun <= set(re.split("[ {|}]", one)) for one in said)

        return [
            (group, kind)
            for group, kinds in self.tables.things.items()
            for kind, known in kinds.items()
            if not may_be_meant(group, kind, known)
        ]
