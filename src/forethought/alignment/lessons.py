"""Decisions kept to learn from: what the agent saw, what it weighed, and what rollouts made of each branch."""

import io
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forethought.alignment.features import EGO_FEATURES, MAX_AGENTS, VectorFeatures, maneuver_features, vector_features
from forethought.core.frames import Pose
from forethought.simulator.rollout import Outcome
from forethought.simulator.tree import Node, Tree
from forethought.worldmodel.experience import FORMAT, SHADES, ArrayFile
from forethought.worldmodel.state import FOOTPRINT, SCENERY, BEVState

OUTCOMES = ("progress", "delay", "near miss", "missed goal", "offence", "crash")
DELAYED = 1.0
"""In m/s."""
NODE = np.dtype(
    [("parent", "i2"), ("outcome", "i2"), ("culprit", "i2"), ("metres", "f4"), ("speed", "f4"), ("value", "f4")]
)
"""`parent` is -1 for a first maneuver, and `collision_object` is `MAX_AGENTS` for none of the briefing's things."""


class Lesson(NamedTuple):
    observed: BEVState
    """Scenery only."""
    actors: np.ndarray
    """`FOOTPRINT`s in the ego's frame, labelled by their place in `words`."""
    words: list[str]
    briefing: VectorFeatures
    maneuvers: np.ndarray
    """(nodes, MANEUVER_NUMBERS)"""
    nodes: np.ndarray


def outcome_word(node: Node) -> str:
    outcome = node.prediction.outcome
    state = node.prediction.state
    if outcome > Outcome.FINE:
        return OUTCOMES[outcome]
    return "delay" if outcome == Outcome.FINE and abs(state.speed) < DELAYED else "progress"


def lesson_of(tree: Tree, observed: BEVState) -> Lesson:
    """The first maneuvers, and the branches under the best and the worst of those that were searched further."""
    scene = tree.scene
    briefing = vector_features(tree.scene)
    chosen = list(tree.root.children)
    for depth in (1, 2):
        grown = sorted((one for one in chosen if one.depth == depth and one.children), key=lambda one: one.best().value)
        chosen += [child for parent in dict.fromkeys([*grown[-1:], *grown[: depth == 1]]) for child in parent.children]
    here = scene.pilot.station
    pose = observed.pose
    tracks = scene.tracks
    nodes = [
        (
            chosen.index(node.parent) if node.depth > 1 and node.parent else -1,
            OUTCOMES.index(outcome_word(node)),
            briefing.words.index(node.prediction.collision_object)
            if node.prediction.collision_object in briefing.words
            else MAX_AGENTS,
            node.prediction.state.station - here,
            node.prediction.state.speed,
            node.best().value,
        )
        for node in chosen
    ]
    actors = np.zeros(len(tracks), FOOTPRINT)
    (labels, numbers) = np.unique(tracks["label"], return_inverse=True)
    actors["x"], actors["y"] = pose.to_local(np.column_stack([tracks["x"], tracks["y"]])).T
    actors["yaw"] = tracks["yaw"] - pose.yaw
    actors["label"] = numbers
    actors["length"] = tracks["length"]
    actors["width"] = tracks["width"]
    return Lesson(
        BEVState(observed.weights, observed.words, Pose(0.0, 0.0, 0.0)),
        actors,
        [scene.pilot.observation.words(label) for label in labels],
        briefing,
        np.array([maneuver_features(node.maneuver, here, node.depth) for node in chosen], np.float32),
        np.array(nodes, NODE),
    )


class LessonRecorder:
    """Keeps the decisions of one drive that differ enough from the last, and more of those with harm in view."""

    def __init__(self) -> None:
        self.lessons: list[Lesson] = []
        self._last = -math.inf

    def wants(self, tree: Tree) -> bool:
        observation = tree.scene.pilot.observation
        pause = 0.7 if tree.scene.stop_target or any(node.harmful for node in tree.root.children) else 2.0
        if wanted := observation.time - self._last >= pause * (1 if abs(observation.speed) > DELAYED else 2.5):
            self._last = observation.time
        return wanted


def pack_lessons(lessons: list[Lesson]) -> bytes:
    arrays = {"format": np.array(FORMAT), "count": np.array(len(lessons))}
    for number, (observed, actors, words, (ego, things, _), maneuvers, nodes) in enumerate(lessons):
        weights = np.rint(observed.weights.transpose(2, 0, 1) * SHADES).astype(np.uint8, order="C")
        parts = weights, actors, np.array(words, str), np.append(ego, things), maneuvers, nodes
        arrays |= {f"{name}{number}": part for name, part in zip(Lesson._fields, parts, strict=True)}
    np.savez_compressed(file := io.BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


class LessonFile(ArrayFile):
    def __init__(self, source: Path | bytes) -> None:
        super().__init__(source)
        self._count = int(self.read("count")[0])

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> Lesson:
        weights, actors, words, numbers, maneuvers, nodes = self.read(*(f"{name}{number}" for name in Lesson._fields))
        observed = BEVState(
            weights.transpose(1, 2, 0).astype(np.float32, order="C") / SHADES, SCENERY, Pose(0.0, 0.0, 0.0)
        )
        briefing = VectorFeatures(numbers[:EGO_FEATURES], numbers[EGO_FEATURES:].reshape(MAX_AGENTS, -1))
        return Lesson(observed, actors, words.tolist(), briefing, maneuvers, nodes)
