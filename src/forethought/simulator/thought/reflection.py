"""Self-reflection: predictions that rollouts showed to be wrong are kept, and recalled in like situations.

They are stored as lessons, so `train language` takes their folder as it takes collected drives.
"""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from forethought.alignment.features import VectorFeatures, maneuver_features, vector_features
from forethought.alignment.lessons import OUTCOMES, LessonFile, lesson_of, pack_lessons
from forethought.io.files import write_whole
from forethought.simulator.tree import ManeuverPrior, Node, Tree
from forethought.worldmodel.state import BEVState

ALIKE = 0.6
"""The distance between briefings, or between maneuvers, within which they count as the same."""
TRUST = 0.9
MOST_RECALLED = 2000
"""The newest."""


def _key(briefing: VectorFeatures) -> np.ndarray:
    return np.append(briefing.ego, briefing.things[:2])


class Reflections:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "lessons"
        self.recalled = 0
        self.folder.mkdir(parents=True, exist_ok=True)
        self._known: list[tuple[np.ndarray, np.ndarray, np.ndarray]] = []
        for file in sorted(self.folder.glob("[!.]*.npz"), key=lambda file: file.stat().st_mtime)[-MOST_RECALLED:]:
            self._learn(LessonFile(file))

    def _learn(self, lessons: LessonFile) -> None:
        for lesson in map(lessons.__getitem__, range(len(lessons))):
            first = lesson.nodes["parent"] < 0
            self._known.append((_key(lesson.briefing), lesson.maneuvers[first], lesson.nodes["outcome"][first]))

    def review(self, tree: Tree, observed: BEVState) -> None:
        """Keep a decision in which the model took a first maneuver for harmful and it was not, or the other way."""
        if any(
            node.outcome_probabilities and (node.harm_probability > 0.5) != node.harmful for node in tree.root.children
        ):
            content = pack_lessons([lesson_of(tree, observed)])
            write_whole(self.folder / f"reflection-{hashlib.sha256(content).hexdigest()[:16]}.npz", content)
            self._learn(LessonFile(content))

    def correct(self, tree: Tree, nodes: Sequence[Node]) -> None:
        key = _key(vector_features(tree.scene))
        distances = [np.linalg.norm(key - known[0]) for known in self._known]
        if not distances or min(distances) > ALIKE:
            return
        _, maneuvers, outcomes = self._known[int(np.argmin(distances))]
        for node in nodes:
            apart = np.linalg.norm(maneuvers - maneuver_features(node.maneuver, tree.scene.pilot.station, 1), axis=1)
            if apart.min() < ALIKE:
                node.outcome_probabilities = {
                    word: (1 - TRUST) * chance for word, chance in node.outcome_probabilities.items()
                }
                word = OUTCOMES[outcomes[apart.argmin()]]
                node.outcome_probabilities[word] = node.outcome_probabilities.get(word, 0.0) + TRUST
                self.recalled = self.recalled + 1


class ReflectivePrior:
    """An adviser that remembers its mistakes."""

    def __init__(self, adviser: ManeuverPrior, reflections: Reflections) -> None:
        self.adviser = adviser
        self.reflections = reflections

    def propose(self, tree: Tree, parents: Sequence[Node]) -> None:
        self.adviser.propose(tree, parents)

    def imagine(self, tree: Tree, nodes: Sequence[Node]) -> None:
        self.adviser.imagine(tree, nodes)
        if nodes and nodes[0].depth == 1:
            self.reflections.correct(tree, nodes)
