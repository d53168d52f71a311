"""Whole tasks as a passenger might put them, with what is in view and with their plans."""

import re
from typing import NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.tasks.parser import Example
from forethought.tasks.quoting import numbers_of, phrases_of, quotes_in, without_article, words_of
from forethought.tasks.steps.table import STEPS, StepType
from forethought.tasks.syntax import END, MAX_STEPS, THAT_ONE, THEN, UNITS
from forethought.training.curriculum.slots import SLOT, Filler, Phrase
from forethought.training.curriculum.text import Text, Wording, pick
from forethought.training.curriculum.things import ANY_CLASS, Referent, with_articles_mended
from forethought.training.curriculum.typing_slips import as_sentences, carelessly, with_a_slip, with_phrases

COMPOSED = "task"
UTTERANCE = "utterance"
OWN_STEP = "own_step"
OWN_STEP_SHARE = 0.02
"""As many tasks again are shown a user's step that they have no use for."""
MOST_UTTERANCES = 0.4
UTTERANCE_SHARE = 1 / 3000
"""For each one that has been written, so that a few are not learnt by heart."""
SHARES = {"pronoun": 0.14, "manner": 0.3, "chatter": 0.2, "careless": 0.15, "slip": 0.12}
IN_VIEW_SHARES = (0.4, 0.3, 0.15, 0.1, 0.05)
"""Of none, one, two and so on."""
TRIES = 20


class Drawn(NamedTuple):
    """A task, and all that its prompt shows."""

    text: str
    plan: str
    in_view: list[str]
    named: list[Referent]
    examples: list[Example]
    own_steps: list[StepType]


class Curriculum:
    """Draws tasks from the text."""

    def __init__(self, rng: np.random.Generator, text: Text) -> None:
        self.rng = rng
        self.text = text

    def _happens(self, name: str) -> bool:
        return self.rng.random() < SHARES[name]

    def task(self, neatly: bool = False) -> Drawn:
        """A draw that no plan can quote, as when a phrase grows too long, is made again."""
        spoken = min(MOST_UTTERANCES, UTTERANCE_SHARE * len(self.text.slots.get(UTTERANCE, ())))
        own = 0.0 if neatly else OWN_STEP_SHARE
        slot = pick(self.rng, [UTTERANCE, OWN_STEP, COMPOSED], [spoken, own, 1 - spoken - own])
        for _ in range(TRIES):
            try:
                return self.draw(slot, {}, neatly)
            except InputError:
                continue
        return self.draw(slot, {}, neatly)

    def draw(self, slot: str, forced: dict[str, Wording], neatly: bool = False) -> Drawn:
        """From one slot, with the `forced` wordings. If `neatly`, it has no small talk and no slips."""
        filler = Filler(self.rng, self.text, pronoun=slot == COMPOSED and self._happens("pronoun"))
        filler.forced = dict(forced)
        shown = None
        if slot == OWN_STEP or (not neatly and self.rng.random() < OWN_STEP_SHARE):
            shown = filler.forced.setdefault(OWN_STEP, pick(self.rng, self.text.slots[OWN_STEP]))
        text, plan = filler.draw(slot)
        if len(filler.named) > 1 and THAT_ONE in plan:
            # The pronoun would seem to mean the other thing.
            filler = Filler(self.rng, self.text)
            filler.forced = dict(forced) | ({OWN_STEP: shown} if shown else {})
            text, plan = filler.draw(slot)
        if shown and slot != OWN_STEP and plan.count("cannot:"):
            # The step that is shown might be the very one that it asks for.
            shown = None
        if slot != UTTERANCE:
            text = self._framed(filler, text, chatty=not neatly and THAT_ONE not in plan)
        task = _tidied(Phrase(text, plan))
        if not neatly and self._happens("slip") and THAT_ONE not in plan:
            task = with_a_slip(self.rng, task)
        if not neatly and self._happens("careless"):
            task = task._replace(text=carelessly(task.text))
        in_view = self._in_view(filler, points=THAT_ONE in plan)
        drawn = Drawn(task.text, _quoting(task, in_view), in_view, filler.named, [], [])
        return self._with_own_step(drawn, shown, is_used=slot == OWN_STEP) if shown else drawn

    def _framed(self, filler: Filler, text: str, chatty: bool) -> str:
        if self._happens("manner") or "manner" in filler.forced:
            text = filler.draw("manner", it=Phrase(text, "")).text
        sentences = [filler.introduction, text]
        if (chatty and self._happens("chatter")) or "chatter" in filler.forced:
            aside = Filler(self.rng, self.text)
            aside.forced = filler.forced
            sentences.insert(pick(self.rng, [0, 2]), aside.draw("chatter").text)
        return " ".join(map(as_sentences, filter(None, sentences)))

    def _in_view(self, filler: Filler, points: bool) -> list[str]:
        count = pick(self.rng, range(len(IN_VIEW_SHARES)), IN_VIEW_SHARES)
        count = 1 if points and self.rng.random() < 0.25 else count
        labels = [filler.things.any_label(pick(self.rng, [ANY_CLASS, "vehicle"])) for _ in range(count)]
        if labels and filler.named and self.rng.random() < 0.35:
            labels[self.rng.integers(count)] = filler.things.label(pick(self.rng, filler.named))
        return labels

    def _with_own_step(self, drawn: Drawn, wording: Wording, is_used: bool) -> Drawn:
        """Its verb is often made up, so that the plan can only be had from the examples."""
        template = wording.plan or ""
        verb = re.split(r"[ $:]", template)[0]
        made_up = "".join(pick(self.rng, letters) for letters in ("bdfgklmnprstvz", "aeiou", "bgklmnprstx"))
        name = pick(self.rng, [verb, verb, made_up])
        alike = [one for one in self.text.slots[OWN_STEP] if one.plan == template]
        examples = []
        for _ in range(pick(self.rng, [1, 1, 2])):
            example = _tidied(Filler(self.rng, self.text).fill(pick(self.rng, alike)))
            examples.append((example.text, [_quoting(example, []).removesuffix(END).replace(verb, name, 1)]))
        kinds = {"side": "SIDE", "nth": "N"} | {dimension.lower(): dimension.value for dimension in UNITS}
        form = SLOT.sub(lambda slot: f" {kinds.get(slot[1], 'THING')}", template.replace(verb, name, 1))
        own = STEPS[0]._replace(form=" ".join(form.split()))
        plan = drawn.plan.replace(verb, name, 1) if is_used else drawn.plan
        return drawn._replace(plan=plan, examples=examples, own_steps=[own])


def _tidied(task: Phrase) -> Phrase:
    """A refusal of any part is the whole plan."""
    steps = re.sub(" (?=[:,])", "", " ".join(task.plan.split())).removesuffix(END).split(THEN)
    steps = [step for step in steps if step.startswith(("cannot:", "refuse as "))][:1] or steps
    if len(steps) > MAX_STEPS:
        raise InputError(f"'{task.plan}' has more than {MAX_STEPS} steps")
    text = with_articles_mended(as_sentences(task.text))
    return Phrase(text, with_phrases(THEN.join(steps) + END, with_articles_mended))


def _quoting(task: Phrase, in_view: list[str]) -> str:
    """Its plan, with each phrase as the text has it. Raises `InputError` for a phrase or number that the text lacks."""
    spans = {phrase.lower(): phrase for phrase in reversed(phrases_of(task.text))}
    spans[THAT_ONE] = without_article(in_view[0]) if len(in_view) == 1 else THAT_ONE

    def as_in_text(phrase: str) -> str:
        if span := spans.get(" ".join(words_of(phrase)).lower()):
            return span
        raise InputError(f"'{phrase}' is not a short span of '{task.text}', for the plan '{task.plan}'")

    for quote in quotes_in(task.plan):
        if quote.amount and quote.amount not in numbers_of(task.text):
            raise InputError(f"{quote.amount} is not a number of '{task.text}', for the plan '{task.plan}'")
    return with_phrases(task.plan, as_in_text)
