"""Ways to predict what a maneuver leads to."""

from collections.abc import Sequence

from forethought.control.lateral import offset_at
from forethought.control.longitudinal import free_road_acceleration, longitudinal_command
from forethought.core.outcome import Outcome
from forethought.simulator.rollout import FrenetState, Prediction, roll_out
from forethought.simulator.tree import Node, Transition, Tree
from forethought.worldmodel.forecast import STEP, STEPS

LATER_SHARE = 0.15
"""Of the worth of the maneuver before, for each later one that a taught model believes in."""
PREDICTED_PROGRESS = 50
"""Metres, for a maneuver that a prompted model is sure will make progress."""
PREDICTED_HARM_SHARE = 0.03
"""Of a rollout's penalties, for a predicted outcome: a model's probabilities are never near zero."""


def physics(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """Rollouts alone."""
    return roll_out(tree.scene, [tree.rollout_of(node) for node in nodes])


def grounded(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """The model predicts, and a rollout checks each branch. Where they disagree about harm, the rollout wins."""
    tree.ask_for_outcomes(nodes)
    weight = tree.scene.settings.selection.predicted_harm_weight
    return [
        rolled._replace(reward=rolled.reward - weight * node.assessment.harm_probability) if node.depth == 1 else rolled
        for node, rolled in zip(nodes, physics(tree, nodes), strict=True)
    ]


def llm(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """The model alone says what happens. If it does not say where the ego gets to, the road is taken to be empty."""
    tree.ask_for_outcomes(nodes)
    predictions = []
    for node in nodes:
        said = node.assessment
        if said.motion:
            station = tree.scene.ego.station + said.motion[0]
            speed = max(said.motion[1], 0.0)
            weight = tree.scene.settings.selection.prior_weight_without_rollouts * LATER_SHARE ** (node.depth - 1)
            reward = weight * said.prior * (1 - said.harm_probability / 2)
            value_to_go = 0.0
        else:
            station, speed = _on_an_empty_road(tree, node)
            reward, value_to_go = _worth_of_outcomes(tree, node)
        # The next level is asked about the state that the model predicted, in its own words.
        node.situation = said.outcome_text
        state = FrenetState(tree.due(node.depth), station, offset_at(node.lateral, station), speed, node.lateral)
        likeliest = max(said.outcome_probabilities, key=said.outcome_probabilities.__getitem__)
        predictions.append(Prediction(state, reward, value_to_go, likeliest))
    return predictions


def no_transition(tree: Tree, nodes: Sequence[Node]) -> list[Prediction]:
    """Predicts nothing, for the agent that does not think ahead."""
    return [Prediction(node.start, 0.0, 0.0, Outcome.PROGRESS) for node in nodes]


def _on_an_empty_road(tree: Tree, node: Node) -> tuple[float, float]:
    course = tree.scene.ego.course
    command = longitudinal_command(node.maneuver)
    station = node.start.station
    speed = node.start.speed
    for _ in range(node.start.step, tree.due(node.depth)):
        speed += free_road_acceleration(course.road, course.limits, node.lateral, command, station, speed) * STEP
        speed = max(speed, min(command.speed, 0.0))
        station += speed * STEP
    return station, speed


def _worth_of_outcomes(tree: Tree, node: Node) -> tuple[float, float]:
    """Up to the node's state, and from there to the horizon."""
    scoring = tree.scene.settings.scoring
    probabilities = node.assessment.outcome_probabilities
    harm = scoring.collision * probabilities[Outcome.CRASH] + scoring.offence * probabilities[Outcome.OFFENCE]
    worth = PREDICTED_PROGRESS * probabilities[Outcome.PROGRESS] - PREDICTED_HARM_SHARE * harm
    start, due, horizon = ((scoring.discount**STEP) ** step for step in (node.start.step, tree.due(node.depth), STEPS))
    return worth * (start - due), worth * (due - horizon)


TRANSITIONS: dict[str, Transition] = {"grounded": grounded, "physics": physics, "llm": llm}
