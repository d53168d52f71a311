"""Cases for the yes-or-no prompts: whether a thing is the one named, and whether a task has been done."""

from collections.abc import Iterator
from typing import NamedTuple

from forethought.core.program import Step, Thing
from forethought.tasks.quoting import quotes_in
from forethought.tasks.reporting import AND_THEN, report_of
from forethought.tasks.syntax import LANGUAGE, THAT_ONE
from forethought.training.curriculum.drawing import Curriculum, Drawn
from forethought.training.curriculum.slots import Phrase
from forethought.training.curriculum.text import choose_alternatives, pick
from forethought.training.curriculum.things import Things, with_articles_mended
from forethought.training.curriculum.typing_slips import with_a_slip

LOOK_NOT_SHOWN = 0.65
"""The chance to teach for "a van" as the white van: it will do, but one that is seen to be white does better."""
MOST_WRITTEN_MATCHES = 0.35
WRITTEN_MATCH_SHARE = 1 / 600
"""For each one that has been written."""
OPPOSITES = {
    "stop behind THING": "stop ahead of THING",
    "turn SIDE before THING": "turn SIDE after THING",
    "follow THING": "overtake THING",
}
STOPS = ("stopped", "pulled", "waited", "let")
PASSES = ("passed", "overtook", "went", "drove")
"""The first words of reports that could pass for each other."""


class Case(NamedTuple):
    """A prompt's fields, and the chance of a yes."""

    fields: dict[str, str]
    chance: float


class Deed(NamedTuple):
    """A completed step, with the seen things' own words."""

    step: Step
    thing: str
    other: str


def match_cases(curriculum: Curriculum) -> list[Case]:
    """A few labels for one target."""
    rng = curriculum.rng
    written = curriculum.text.tables.matches
    if rng.random() < min(MOST_WRITTEN_MATCHES, WRITTEN_MATCH_SHARE * len(written)):
        target = pick(rng, list(written))
        sides = ((written[target].fits, 1.0), (written[target].unfit, 0.0))
        labels = [(choose_alternatives(rng, pick(rng, side)), chance) for side, chance in sides]
        target = choose_alternatives(rng, target)
    else:
        things = Things(rng, curriculum.text.tables)
        thing = things.draw()
        target = thing.called
        labels = [(things.label(thing), 1.0), (things.wrong_label(thing), 0.0)]
        if thing.look and rng.random() < 0.25:
            labels.append((things.bare_label(thing), LOOK_NOT_SHOWN))
        elif rng.random() < 0.4:
            labels.append((things.wrong_label(thing), 0.0))
    if rng.random() < 0.05:
        target = with_a_slip(rng, Phrase(target, "")).text
    return [Case({"target": target, "thing": label}, chance) for label, chance in labels if label]


def goal_cases(curriculum: Curriculum) -> list[Case]:
    """For one task, a true account of it and one with a slip."""
    task, deeds = _done(curriculum)
    accounts = {_account(slipped): 0.0 for slipped in _slips(curriculum, task, deeds) if slipped}
    accounts.pop(_account(deeds), None)
    chosen = {_account(deeds): 1.0} | ({pick(curriculum.rng, list(accounts)): 0.0} if accounts else {})
    return [Case({"task": task.text, "done": done}, chance) for done, chance in chosen.items()]


def _report(deed: Deed) -> str:
    return report_of(LANGUAGE.types[deed.step.form], *deed)


def _account(deeds: list[Deed]) -> str:
    return AND_THEN.join(map(_report, deeds))


def _done(curriculum: Curriculum) -> tuple[Drawn, list[Deed]]:
    """A task with goals, no condition and no open side, and what a car did that fulfils it."""
    things = Things(curriculum.rng, curriculum.text.tables)

    def label(task: Drawn, thing: Thing | None) -> str:
        if not thing:
            return ""
        if named := [one for one in task.named if one.called.lower() == thing.words.lower()]:
            return things.label(named[0])
        return things.any_label("vehicle") if thing.words == THAT_ONE else with_articles_mended(f"a {thing.words}")

    while True:
        task = curriculum.task(neatly=True)
        goals = [step for step in LANGUAGE.parse(task.plan) if not LANGUAGE.types[step.form].is_setting]
        if goals and all(LANGUAGE.types[step.form].report and (step.side or "SIDE" not in step.form) for step in goals):
            return task, [Deed(step, label(task, step.thing), label(task, step.other)) for step in goals]


def _slips(curriculum: Curriculum, task: Drawn, deeds: list[Deed]) -> Iterator[list[Deed]]:
    rng = curriculum.rng
    at = int(rng.integers(len(deeds)))
    for deed in _slips_of(curriculum, task, deeds[at]):
        yield [*deeds[:at], deed, *deeds[at + 1 :]]
    if deeds[at].step.form != "drive on":
        yield [*deeds[:at], *deeds[at + 1 :]]
    yield deeds[::-1]


def _slips_of(curriculum: Curriculum, task: Drawn, deed: Deed) -> Iterator[Deed]:
    rng = curriculum.rng
    step = deed.step
    yield deed._replace(step=step._replace(side=-step.side))
    if step.number:
        yield deed._replace(step=step._replace(number=pick(rng, [one for one in range(1, 5) if one != step.number])))
    for quote in [quote for quote in quotes_in(step.text) if quote.amount][:1]:
        wrong = f"{float(quote.amount) * pick(rng, [0.5, 2, 3]):g}"
        yield deed._replace(step=step._replace(text=step.text.replace(quote.amount, wrong, 1)))
    for named in task.named:
        is_meant = step.thing and step.thing.words.lower() == named.called.lower()
        if is_meant and (label := Things(rng, curriculum.text.tables).wrong_label(named)):
            yield deed._replace(thing=label)
    if opposite := (OPPOSITES | {second: first for first, second in OPPOSITES.items()}).get(step.form):
        yield deed._replace(step=step._replace(form=opposite))
    other = _done(curriculum)[1][0]
    verbs = {_report(one).split()[0] for one in (deed, other)}
    if len(verbs) == 2 and not (verbs <= set(STOPS) or verbs <= set(PASSES)):
        yield other._replace(thing=deed.thing or other.thing)
