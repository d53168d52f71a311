"""The meanings that rollouts cannot supply: what the task asks, which things it names, and what things portend."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from forethought.core.calibration import calibrate
from forethought.core.frames import clearance
from forethought.core.observation import Observation
from forethought.core.program import Step
from forethought.core.task import Task
from forethought.core.vehicle import GROUND_CLEARANCE
from forethought.llm.session import LLMSession
from forethought.perception.embeddings import embed
from forethought.prompts.loader import Labelled
from forethought.tasks.landmarks import BOX
from forethought.tasks.parser import Reading, nearest_examples, read_task
from forethought.tasks.skills.skill import Skill
from forethought.tasks.syntax import LANGUAGE, Language

HARMLESS_THRESHOLD = 0.6
"""Above even odds, because a wrong yes is a crash and a wrong no is only a detour."""
HAZARD_THRESHOLD = 0.5
SAME_SKILL = 0.8
"""The sentence similarity at which a task is taken to ask for a stored skill."""
LARGEST_LITTER = (2.5, 1.3)
"""Length and height. Nothing larger is driven into, whatever it is said to be, unless it lies flat."""
TOUCHING = 0.2
"""Metres."""


class ObjectJudgements(NamedTuple):
    """Sets of labels."""

    harmless: set[int]
    """They can be driven over."""
    hazard_cue: set[int]
    """Someone may be about to come into the road near them."""


class TaskInterpreter:
    """Understands nothing: it follows the route or goes straight on, and avoids all that is not flat."""

    language: Language = LANGUAGE

    def read(self, task: str, in_view: Sequence[str]) -> Reading:
        """`in_view` are the words of the things in view, nearest first."""
        return Reading((), 1.0)

    def classify_objects(self, observation: Observation, tracks: np.ndarray) -> ObjectJudgements:
        # Only its words tell floodwater from gravel, and swerving round every flat thing does more harm than good.
        flat = tracks["height"] <= GROUND_CLEARANCE
        return ObjectJudgements(set(tracks["label"][flat].tolist()) - set(tracks["label"][~flat].tolist()), set())

    def matches(self, things: Iterable[str], named: str) -> dict[str, float]:
        """For each thing's words, the probability that it is what the task names."""
        return dict.fromkeys(things, 0.0)

    def is_done(self, task: str, completed_steps: str) -> bool:
        return True

    def skill_for(self, task: str, skills: list[Skill]) -> Skill | None:
        return next((skill for skill in skills if skill.words.casefold().rstrip(".") in task.casefold()), None)


class OracleInterpreter(TaskInterpreter):
    """Is told the task's goals, and which things are solid."""

    def __init__(self, task: Task) -> None:
        assert task.program is not None, "the expert needs an env made with privileged=True"
        self._program = task.program

    def read(self, task: str, in_view: Sequence[str]) -> Reading:
        return Reading(self._program, 1.0)

    def classify_objects(self, observation: Observation, tracks: np.ndarray) -> ObjectJudgements:
        labels = observation.box_labels
        solid = observation.arrays["box_truth"][: len(labels), 1] > 0
        return ObjectJudgements(set(labels[~solid].tolist()) - set(labels[solid].tolist()), set())


class LLMInterpreter(TaskInterpreter):
    """Asks the model, one narrow question at a time."""

    def __init__(self, session: LLMSession, language: Language = LANGUAGE) -> None:
        self.session = session
        self.language = language
        self._probabilities: dict[tuple[str, ...], float] = {}

    def read(self, task: str, in_view: Sequence[str]) -> Reading:
        return read_task(self.session, self.language, task, in_view)

    def probabilities(self, name: str, things: Iterable[str], **fields: str) -> dict[str, float]:
        """Asks only about the things that are new."""
        keys = {thing: (name, thing, *fields.values()) for thing in things}
        new = [thing for thing, key in keys.items() if key not in self._probabilities]
        # What a thing is does not depend on the task. Asked alone, its answer serves every later episode.
        for group in [new] if fields or self.session.model.chat else [[thing] for thing in new]:
            answers = self.ask(name, [{"thing": thing, **fields} for thing in group])
            self._probabilities.update(zip(map(keys.__getitem__, group), answers, strict=True))
        return {thing: self._probabilities[key] for thing, key in keys.items()}

    def ask(self, name: str, cases: list[dict[str, str]]) -> list[float]:
        return self.session.probabilities(name, cases)

    def _labels_above(self, name: str, threshold: float, observation: Observation, tracks: np.ndarray) -> set[int]:
        words = {label: observation.words(label) for label in dict.fromkeys(tracks["label"].tolist())}
        probabilities = self.probabilities(name, words.values())
        return {label for label, thing in words.items() if probabilities[thing] > threshold}

    def classify_objects(self, observation: Observation, tracks: np.ndarray) -> ObjectJudgements:
        is_small = (tracks["length"] < LARGEST_LITTER[0]) & (tracks["height"] < LARGEST_LITTER[1])
        is_small |= tracks["height"] <= GROUND_CLEARANCE
        small = tracks[is_small]
        large = tracks[~is_small]
        harmless = self._labels_above("harmless", HARMLESS_THRESHOLD, observation, small) - set(large["label"].tolist())
        # What touches something large may be fixed to it, as a door or a load is, however light it sounds.
        harmless -= {
            int(one["label"])
            for one in small[small["height"] > GROUND_CLEARANCE]
            if one["label"] in harmless
            and any(clearance(one[BOX].item(), box) < TOUCHING for box in large[BOX].tolist())
        }
        lingering = tracks[(tracks["sightings"] > 2) & (tracks["top_speed"] < 3.0)]
        return ObjectJudgements(harmless, self._labels_above("hazard", HAZARD_THRESHOLD, observation, lingering))

    def matches(self, things: Iterable[str], named: str) -> dict[str, float]:
        return self.probabilities("match", things, target=named)

    def skill_for(self, task: str, skills: list[Skill]) -> Skill | None:
        nearest = max(skills, key=lambda skill: embed(skill.words) @ embed(task), default=None)
        return super().skill_for(task, skills) or (
            nearest if nearest and embed(nearest.words) @ embed(task) > SAME_SKILL else None
        )

    def is_done(self, task: str, completed_steps: str) -> bool:
        return self.ask("goal", [{"task": task, "done": completed_steps}])[0] > 0.5


class EmbeddingInterpreter(LLMInterpreter):
    """The baseline: sentence similarity to the prompt set's examples stands in for every answer about meaning."""

    def read(self, task: str, in_view: Sequence[str]) -> Reading:
        """The nearest example's plan, with the whole task in place of each thing's words."""

        def about_the_task(step: Step) -> Step:
            return step._replace(thing=step.thing and step.thing._replace(words=task))

        ((_, steps),) = nearest_examples(self.session.prompts, task, 1, self.language)
        return Reading(tuple(map(about_the_task, self.language.parse_steps(steps))), 1.0)

    def ask(self, name: str, cases: list[dict[str, str]]) -> list[float]:
        examples: Labelled = getattr(self.session.prompts.examples, name)

        def likeness(case: dict[str, str]) -> float:
            if len(case) == 2:
                return float(np.dot(*map(embed, case.values())))
            others = ([one for one in side if one != case] or side for side in (examples.positive, examples.negative))
            yes, no = (max(embed(one["thing"]) @ embed(case["thing"]) for one in side) for side in others)
            return yes - no

        known = np.array([likeness(case) for case in examples.positive + examples.negative]) if cases else np.zeros(0)
        return [
            calibrate(known, np.arange(len(known)) < len(examples.positive)).probability(likeness(case))
            for case in cases
        ]
