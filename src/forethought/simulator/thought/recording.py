"""Turning a searched tree into a lesson."""

import math

import numpy as np

from forethought.alignment.features import MAX_AGENTS
from forethought.alignment.lessons import NODE, Lesson
from forethought.core.frames import Pose
from forethought.simulator.rollout import DELAYED_SPEED
from forethought.simulator.thought.features import maneuver_features, vector_features
from forethought.simulator.tree import Node, Tree
from forethought.worldmodel.state import FOOTPRINT, BEVState


def lesson_of(tree: Tree, observed: BEVState) -> Lesson:
    """The first maneuvers, and the branches under the best and the worst of those that were searched further."""
    scene = tree.scene
    here = scene.ego.station
    features = vector_features(scene)
    chosen = _instructive_nodes(tree)
    rows = []
    for node in chosen:
        prediction = node.prediction
        parent = chosen.index(node.parent) if node.depth > 1 and node.parent else -1
        hit = prediction.collision_object
        agent = features.words.index(hit) if hit in features.words else MAX_AGENTS
        state = prediction.state
        rows.append((parent, prediction.outcome, agent, state.station - here, state.speed, node.best().value))

    tracks = scene.tracks
    labels, numbers = np.unique(tracks["label"], return_inverse=True)
    actors = np.zeros(len(tracks), FOOTPRINT)
    actors["x"], actors["y"] = observed.pose.to_local(np.column_stack([tracks["x"], tracks["y"]])).T
    actors["yaw"] = tracks["yaw"] - observed.pose.yaw
    actors["label"] = numbers
    actors["length"] = tracks["length"]
    actors["width"] = tracks["width"]
    return Lesson(
        BEVState(observed.weights, observed.words, Pose(0.0, 0.0, 0.0)),
        actors,
        [scene.ego.observation.words(label) for label in labels],
        features,
        np.array([maneuver_features(node.maneuver, here, node.depth) for node in chosen], np.float32),
        np.array(rows, NODE),
    )


def _instructive_nodes(tree: Tree) -> list[Node]:
    chosen = list(tree.root.children)
    for depth in (1, 2):
        grown = sorted((one for one in chosen if one.depth == depth and one.children), key=lambda one: one.best().value)
        best_and_worst = [*grown[-1:], *(grown[:1] if depth == 1 else [])]
        chosen += [child for parent in dict.fromkeys(best_and_worst) for child in parent.children]
    return chosen


class LessonRecorder:
    """Keeps the decisions of one drive that differ enough from the last, and more of those with harm in view."""

    def __init__(self) -> None:
        self.lessons: list[Lesson] = []
        self._last_time = -math.inf

    def wants(self, tree: Tree) -> bool:
        ego = tree.scene.ego
        pause = 0.7 if tree.scene.stop_target or any(node.harmful for node in tree.root.children) else 2.0
        return ego.time - self._last_time >= pause * (1 if abs(ego.speed) > DELAYED_SPEED else 2.5)

    def add(self, tree: Tree, observed: BEVState) -> None:
        self._last_time = tree.scene.ego.time
        self.lessons.append(lesson_of(tree, observed))
