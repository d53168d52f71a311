"""Skills from words: the model writes a plan of settings."""

from forethought.core.errors import InputError
from forethought.llm.session import LLMSession
from forethought.tasks.parser import Vocabulary, examples_for, examples_text, write_plan
from forethought.tasks.quoting import numbers_of, phrases_of, quotes_in
from forethought.tasks.skills.safety import nearest_safe
from forethought.tasks.skills.skill import SETTINGS, Skill
from forethought.tasks.syntax import LANGUAGE

TRIES = 3
PACES = ("5", "10")
"""In km/h: of walking and of running, which a skill may name with no number."""


def synthesise(session: LLMSession, words: str) -> Skill:
    """Raises `InputError` if the model is unsure of the words, or writes no plan that is safe."""
    shown = [
        (task, steps)
        for task, steps in examples_for(session, LANGUAGE, words)
        if all(step.form in SETTINGS for step in LANGUAGE.parse_steps(steps))
    ]
    numbers = [*numbers_of(words), *PACES]
    feedback = ""
    for _ in range(TRIES):
        # `$cost` is for prompt files that use it.
        fields = {"skill": words, "examples": examples_text(shown), "feedback": feedback, "cost": ""}
        reading = write_plan(
            session, LANGUAGE, "skill", fields, words, Vocabulary(phrases_of(words), numbers, SETTINGS)
        )
        steps = [step.text for step in reading.program]
        if not steps:
            raise InputError("the model's reply could not be read as a plan of settings")
        # An untaught local model is sure of nothing, and none is sure of a number that it was made to change.
        if not (reading.is_sure or feedback) and (session.model.chat or session.taught("skill")):
            raise InputError(f"the model is not sure that '{words}' means '{', '.join(steps)}': say it another way")
        unsafe = {step.text: nearest_safe(step) for step in reading.program if nearest_safe(step)}
        if not unsafe:
            return Skill(words=words, steps=steps)
        for step, safe in unsafe.items():
            feedback += f"Failed: {step}, as the nearest safe value is {safe}.\n"
            failed = float(quotes_in(step)[0].amount)
            numbers = [*(number for number in numbers if float(number) != failed), safe.split()[0]]
    raise InputError(f"no safe way of driving fits '{words}'. {' '.join(feedback.split())}")
