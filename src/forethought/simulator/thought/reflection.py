"""Self-reflection: predictions that rollouts showed to be wrong are kept, and recalled in like situations.

They are stored as lessons, so `train language` takes their folder as it takes collected drives.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forethought.alignment.features import VectorFeatures
from forethought.alignment.lessons import LessonFile, pack_lessons
from forethought.core.outcome import Outcome
from forethought.io.files import write_whole
from forethought.simulator.thought.features import maneuver_features, vector_features
from forethought.simulator.thought.recording import lesson_of
from forethought.simulator.tree import Assessment, ManeuverPrior, Node, Tree
from forethought.worldmodel.state import BEVState

ALIKE = 0.6
"""The distance between the features of two scenes, or of two maneuvers, within which they count as the same."""
TRUST = 0.9
"""The share of the probability that goes to a recalled outcome."""
MAX_RECALLED = 2000
"""Files. The newest are read."""


class _Mistake(NamedTuple):
    """A scene that the model misjudged, with what its first maneuvers really led to."""

    key: np.ndarray
    maneuvers: np.ndarray
    outcomes: np.ndarray


def _key(features: VectorFeatures) -> np.ndarray:
    return np.append(features.ego, features.agents[:2])


class Reflections:
    """A folder of the model's mistakes, which outlasts the episode."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder / "lessons"
        self.folder.mkdir(parents=True, exist_ok=True)
        self._mistakes: list[_Mistake] = []
        for file in sorted(self.folder.glob("[!.]*.npz"), key=lambda file: file.stat().st_mtime)[-MAX_RECALLED:]:
            self._learn(LessonFile(file))

    def _learn(self, lessons: LessonFile) -> None:
        for lesson in map(lessons.__getitem__, range(len(lessons))):
            first = lesson.nodes["parent"] < 0
            outcomes = lesson.nodes["outcome"][first]
            self._mistakes.append(_Mistake(_key(lesson.features), lesson.maneuvers[first], outcomes))

    def review(self, tree: Tree, observed: BEVState) -> None:
        """Keep a decision in which the model took a first maneuver for harmful and it was not, or the other way."""
        assessed = [node for node in tree.root.children if node.assessment.outcome_probabilities]
        if any((node.assessment.harm_probability > 0.5) != node.harmful for node in assessed):
            content = pack_lessons([lesson_of(tree, observed)])
            write_whole(self.folder / f"reflection-{hashlib.sha256(content).hexdigest()[:16]}.npz", content)
            self._learn(LessonFile(content))

    def recall(self, tree: Tree, first_nodes: Sequence[Node]) -> list[Outcome | None]:
        """What each maneuver led to in the most like scene, if there is one."""
        key = _key(vector_features(tree.scene))
        distances = [np.linalg.norm(key - mistake.key) for mistake in self._mistakes]
        if not distances or min(distances) > ALIKE:
            return [None] * len(first_nodes)
        mistake = self._mistakes[int(np.argmin(distances))]
        outcomes: list[Outcome | None] = []
        for node in first_nodes:
            features = maneuver_features(node.maneuver, tree.scene.ego.station, 1)
            apart = np.linalg.norm(mistake.maneuvers - features, axis=1)
            outcomes.append(Outcome(mistake.outcomes[apart.argmin()]) if apart.min() < ALIKE else None)
        return outcomes


class ReflectivePrior:
    """A prior that remembers its mistakes."""

    def __init__(self, prior: ManeuverPrior, reflections: Reflections) -> None:
        self.prior = prior
        self.reflections = reflections

    def rank(self, tree: Tree, parents: Sequence[Node]) -> list[Assessment]:
        return self.prior.rank(tree, parents)

    def predict(self, tree: Tree, nodes: Sequence[Node]) -> list[Assessment]:
        assessments = self.prior.predict(tree, nodes)
        if not nodes or nodes[0].depth > 1:
            return assessments
        return list(map(_corrected, assessments, self.reflections.recall(tree, nodes)))


def _corrected(assessment: Assessment, recalled: Outcome | None) -> Assessment:
    if recalled is None:
        return assessment
    probabilities = {outcome: (1 - TRUST) * share for outcome, share in assessment.outcome_probabilities.items()}
    probabilities[recalled] = probabilities.get(recalled, 0.0) + TRUST
    return assessment._replace(outcome_probabilities=probabilities)
