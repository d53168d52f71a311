"""The driver's decisions, as a replay shows them."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from forethought.agent.interface import Branch, DecisionReport
from forethought.control.lateral import offset_at
from forethought.llm.interface import Question
from forethought.llm.session import LLMSession
from forethought.simulator.motion.risk import success_probabilities
from forethought.simulator.planner import Decision
from forethought.simulator.thought.deliberation import world_as_polygons
from forethought.simulator.tree import Node, Tree
from forethought.worldmodel.sampling import WorldBelief

MAX_CHILDREN = 12
MAX_ANSWERS = 6
PATH_POINTS = 5


class DecisionReporter:
    """A decision is worth showing if the model took part in it, or if it changed the maneuver."""

    def __init__(self, session: LLMSession | None, predicts_success: bool) -> None:
        self._session = session
        self._predicts_success = predicts_success
        self._last: Decision | None = None
        self._report: DecisionReport | None = None

    def report(self, decision: Decision, world: Callable[[], WorldBelief]) -> DecisionReport | None:
        """Asking twice about one decision gives the same report."""
        if decision is not self._last:
            changed = self._last is None or str(decision.maneuver) != str(self._last.maneuver)
            self._report = self._describe(decision, world) if decision.deliberated or changed else None
            self._last = decision
        return self._report

    def _describe(self, decision: Decision, world: Callable[[], WorldBelief]) -> DecisionReport:
        tree = decision.tree
        plan = decision.choice.plan()
        transcript = self._session.take_transcript() if self._session else []
        with_success = self._predicts_success and decision.rolled_out and decision.deliberated
        return DecisionReport(
            plan=[str(node.maneuver) for node in plan],
            branches=_branches(tree, tree.root, plan, success_probabilities(tree) if with_success else {}),
            situation=tree.root.situation,
            deliberated=decision.deliberated,
            overruled=decision.overruled,
            polygons=world_as_polygons(world(), tree.scene.settings) if decision.deliberated else "",
            asked=[_asked(question, entry) for question, entry in transcript],
            preambles={entry["prompt"]: question.preamble for question, entry in transcript},
        )


def _asked(question: Question, entry: Mapping[str, Any]) -> dict[str, Any]:
    answer = entry["answer"]
    ranked = sorted(zip(question.answers, answer.scores, strict=True), key=lambda pair: -pair[1])
    return {
        "prompt": entry["prompt"],
        "fields": {name: value for name, value in entry["fields"].items() if name != "examples"},
        "given": entry["given"] if entry["prompt"] == "propose" else [],
        "text": f"{question.query}___{question.sequel}",
        "answers": [[text, round(math.exp(score), 3)] for text, score in ranked[:MAX_ANSWERS]],
        "chance": entry.get("chance"),
        "words": answer.words,
        "fallback": answer.fallback,
    }


def _branches(tree: Tree, parent: Node, plan: list[Node], success: Mapping[Node, float]) -> list[Branch]:
    """The chosen one first, and then the best."""
    path = tree.scene.ego.course.path
    branches = []
    for node in sorted(parent.children, key=lambda node: (node not in plan, -node.best().value))[:MAX_CHILDREN]:
        prediction = node.prediction
        said = node.assessment
        metres = prediction.state.station - node.start.station
        stations = [node.start.station + metres * point / (PATH_POINTS - 1) for point in range(PATH_POINTS)]
        branches.append(
            Branch(
                maneuver=str(node.maneuver),
                value=node.best().value,
                chosen=node in plan,
                outcome=": ".join(filter(None, [prediction.outcome.words, prediction.collision_object])),
                harmful=node.harmful,
                prior=said.prior,
                outcome_probabilities={outcome.words: share for outcome, share in said.outcome_probabilities.items()},
                outcome_text=said.outcome_text,
                path=[path.pose(station, offset_at(node.lateral, station))[:2] for station in stations],
                children=_branches(tree, node, plan, {}),
                success=success.get(node),
            )
        )
    return branches
