"""Whether every wording gives a plan that parses, and that the decoder could write for its text."""

from collections.abc import Collection, Iterator

import numpy as np

from forethought.core.errors import InputError
from forethought.llm.grammars import allows
from forethought.tasks.quoting import numbers_of, phrases_of
from forethought.tasks.syntax import LANGUAGE, Language
from forethought.training.curriculum.drawing import COMPOSED, OWN_STEP, UTTERANCE, Curriculum, Drawn
from forethought.training.curriculum.slots import SLOT
from forethought.training.curriculum.text import Text, Wording

Route = tuple[str, dict[str, Wording]]
"""A slot to draw from, and the wordings that lead from it to another slot."""
TRIES = 3
"""A wording may fail by chance, as when a long thing makes a phrase too long. Then training draws again."""


def check_task(task: Drawn) -> None:
    """Raises `InputError` unless the plan parses and the decoder's constraint allows it."""
    language = Language(task.own_steps) if task.own_steps else LANGUAGE
    forms = [step.form for step in language.parse(task.plan)]
    phrases = [phrase for phrase in phrases_of(task.text, task.in_view) if phrase in task.plan]
    if not allows(language.constraint(phrases, numbers_of(task.text), forms), f" {task.plan}"):
        raise InputError(f"the decoder could not write '{task.plan}' for '{task.text}'")
    if set(task.text) & set("{}|$[]"):
        raise InputError(f"a bracket, bar or $ is left in '{task.text}'")


def _routes(text: Text) -> dict[str, Route]:
    routes: dict[str, Route] = {slot: (slot, {}) for slot in (COMPOSED, UTTERANCE, OWN_STEP)}
    routes |= {slot: (COMPOSED, {}) for slot in ("manner", "chatter")}
    routes["reference"] = (COMPOSED, {COMPOSED: Wording("follow $thing", "follow $thing", 1, "")})
    routes["introduction"] = (COMPOSED, {COMPOSED: Wording("$introduction", "halt", 1, "")})
    waiting = list(routes)
    for slot in waiting:
        root, forced = routes[slot]
        for wording in text.slots.get(slot, ()):
            for used, _ in SLOT.findall(wording.text.replace("${", "$")):
                if used not in routes:
                    routes[used] = root, forced | {slot: wording}
                    waiting.append(used)
    return routes


def check_wordings(text: Text, files: Collection[str] = (), seed: int = 0) -> Iterator[Drawn | str]:
    """For each wording of the files, or of all: a task that uses it, or what is wrong with it."""
    curriculum = Curriculum(np.random.default_rng(seed), text)
    routes = _routes(text)
    for slot, wordings in text.slots.items():
        for wording in (one for one in wordings if not files or one.file in files):
            if slot not in routes:
                yield f"{wording.file}: no wording uses ${slot}"
                break
            root, forced = routes[slot]
            # An introduction is given its thing by a pronoun, and here has none.
            tried = wording._replace(text=wording.text.replace("$it", "$thing")) if slot == "introduction" else wording
            outcome = _first_sound(curriculum, root, forced | {slot: tried})
            yield outcome if isinstance(outcome, Drawn) else f"{wording.file}: {slot}: '{wording.text}': {outcome}"


def _first_sound(curriculum: Curriculum, slot: str, forced: dict[str, Wording]) -> Drawn | str:
    problem = ""
    for _ in range(TRIES):
        try:
            task = curriculum.draw(slot, forced, neatly=True)
            check_task(task)
        except InputError as error:
            problem = str(error)
        else:
            return task
    return problem
