"""Ways to predict what a maneuver leads to."""

from collections.abc import Sequence

from forethought.alignment.lessons import OUTCOMES
from forethought.control.lateral import offset_at
from forethought.control.pilot import free_road_acceleration
from forethought.simulator.rollout import CRASH, DISCOUNT, OFFENCE, FrenetState, Outcome, Prediction, roll_out
from forethought.simulator.tree import Node, Transition, Tree
from forethought.worldmodel.forecast import STEP, STEPS

IMAGINED = dict(zip(OUTCOMES, [Outcome.FINE, *list(Outcome)[1:]], strict=True))
DOUBT_WEIGHT = 1.5
"""Metres of progress given up where the model is sure of harm and the rollout finds none."""
CONVICTION = 30.0
LATER = 0.15
"""What a taught model's full belief in a safe first maneuver is worth, and the share of that for each later one."""
IMAGINED_HARM = 0.03
"""The share of a rollout's penalties that an imagined outcome carries: a model's chances are never near zero."""


def _start(node: Node) -> FrenetState:
    assert node.parent
    return node.parent.prediction.state


def physics(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """Rollouts alone."""
    return [roll_out(tree.scene, _start(node), node.maneuver, node.lateral, tree.due(node.depth)) for node in nodes]


def grounded(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """The model imagines, and a rollout checks each branch. Where they disagree about harm, the rollout wins."""
    assert tree.adviser
    tree.adviser.imagine(tree, nodes)
    return [
        rolled._replace(reward=rolled.reward - DOUBT_WEIGHT * node.harm_probability) if node.depth == 1 else rolled
        for node, rolled in zip(nodes, physics(tree, nodes), strict=True)
    ]


def _on_an_empty_road(tree: Tree, node: Node) -> tuple[float, float]:
    start = _start(node)
    maneuver = node.maneuver
    station = start.station
    speed = start.speed
    for _ in range(start.step, tree.due(node.depth)):
        orders = maneuver.speed, maneuver.stop_at, maneuver.aggressive
        speed += free_road_acceleration(tree.scene.pilot.course.road, node.lateral, station, speed, *orders) * STEP
        speed = max(speed, min(maneuver.speed, 0.0))
        station += speed * STEP
    return station, speed


def llm(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """The model alone says what happens. If it does not say where the ego gets to, the road is taken to be empty."""
    assert tree.adviser
    tree.adviser.imagine(tree, nodes)
    predictions = []
    for node in nodes:
        start = _start(node)
        due = tree.due(node.depth)
        chances = node.outcome_probabilities
        if node.motion:
            station = tree.scene.pilot.station + node.motion[0]
            speed = max(node.motion[1], 0.0)
            reward = CONVICTION * LATER ** (node.depth - 1) * node.prior * (1 - node.harm_probability / 2)
            onward = 0.0
        else:
            station, speed = _on_an_empty_road(tree, node)
            worth = 50 * chances["progress"] - IMAGINED_HARM * (CRASH * chances["crash"] + OFFENCE * chances["offence"])
            spans = (start.step, due), (due, STEPS)
            reward, onward = (worth * (DISCOUNT**first - DISCOUNT**last) for first, last in spans)
        node.situation = node.outcome_text
        state = FrenetState(due, station, offset_at(node.lateral, station), speed, node.lateral)
        predictions.append(Prediction(state, reward, onward, IMAGINED[max(chances, key=chances.__getitem__)]))
    return predictions


def no_transition(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """Predicts nothing, for the agent that does not think ahead."""
    return [Prediction(_start(node), 0.0, 0.0, Outcome.FINE) for node in nodes]


TRANSITIONS: dict[str, Transition] = {"grounded": grounded, "physics": physics, "llm": llm}
