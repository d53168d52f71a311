"""Ways to predict what a maneuver leads to."""

import math
from collections.abc import Sequence

from forethought.control.glide import offset_at
from forethought.control.pilot import pace
from forethought.core.maneuver import Kind
from forethought.simulator.rollout import CRASH, DISCOUNT, OFFENCE, Outcome, Prediction, State, roll_out
from forethought.simulator.tree import Node, Transition, Tree
from forethought.worldmodel.forecast import STEP, STEPS

IMAGINED = {"progress": Outcome.FINE, "delay": Outcome.FINE, "offence": Outcome.BREAKS_RULE, "crash": Outcome.CRASHES}
"""What the four answers of the outcome prompt stand for, in their order."""
DOUBT_WEIGHT = 1.5
"""Metres of progress given up where the model is sure of harm and the rollout finds none."""
USUAL_KINDS = (Kind.FOLLOW, Kind.SLOW, Kind.STOP, Kind.WAIT, Kind.CHANGE_LANE)
IMAGINED_HARM = 0.03
"""The share of a rollout's penalties that an imagined outcome carries: a model's chances are never near zero."""


def _start(node: Node) -> State:
    assert node.parent
    return node.parent.prediction.state


def physics(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """Rollouts alone."""
    return [roll_out(tree.scene, _start(node), node.maneuver, node.glide, tree.due(node.depth)) for node in nodes]


def _imagine(tree: Tree, nodes: Sequence[Node]) -> list[str]:
    """Fill in each node's `imagined`, and return the next states that a chat model put into words."""
    assert tree.counsel
    cases = [({**tree.fields(node.parent), "maneuver": str(node.maneuver.kind)}, ()) for node in nodes if node.parent]
    usual = (({**fields, "maneuver": str(kind)}, ()) for fields, _ in cases for kind in USUAL_KINDS)
    answers = tree.counsel.choose("outcome", cases, likely_next=usual)
    for node, answer in zip(nodes, answers, strict=True):
        node.imagined = dict(zip(IMAGINED, map(math.exp, answer.scores), strict=True))
    return [answer.words for answer in answers]


def grounded(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """The model imagines, and a rollout checks each branch. Where they disagree about harm, the rollout wins."""
    _imagine(tree, nodes)
    return [
        rolled._replace(
            reward=rolled.reward
            - DOUBT_WEIGHT * (node.imagined["crash"] + node.imagined["offence"]) * (node.depth == 1)
        )
        for node, rolled in zip(nodes, physics(tree, nodes), strict=True)
    ]


def llm(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """The model alone says what happens. Only the ego's own position is worked out, as if the road were empty."""
    predictions = []
    for node, words in zip(nodes, _imagine(tree, nodes), strict=True):
        start, due, chances = _start(node), tree.due(node.depth), node.imagined
        station, speed = start.station, start.speed
        for _ in range(start.step, due):
            acceleration = pace(
                tree.scene.pilot.course.road,
                node.glide,
                station,
                speed,
                node.maneuver.speed,
                node.maneuver.stop_at,
                node.maneuver.brisk,
            )
            speed = max(speed + acceleration * STEP, min(node.maneuver.speed, 0.0))
            station += speed * STEP
        worth = 50 * chances["progress"] - IMAGINED_HARM * (CRASH * chances["crash"] + OFFENCE * chances["offence"])
        reward, onward = (
            worth * (DISCOUNT**first - DISCOUNT**last) for first, last in ((start.step, due), (due, STEPS))
        )
        node.situation = words
        state = State(due, station, offset_at(node.glide, station), speed, node.glide)
        predictions.append(Prediction(state, reward, onward, IMAGINED[max(chances, key=chances.__getitem__)]))
    return predictions


def unexamined(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """Predicts nothing, for the agent that does not think ahead."""
    return [Prediction(_start(node), 0.0, 0.0, Outcome.FINE) for node in nodes]


TRANSITIONS: dict[str, Transition] = {"grounded": grounded, "physics": physics, "llm": llm}
