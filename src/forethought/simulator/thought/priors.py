"""The two ways in which a model scores a tree's maneuvers: by reading sentences, or by reading state tokens."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from forethought.alignment.features import VectorFeatures
from forethought.core.maneuver import ManeuverType
from forethought.core.outcome import Outcome
from forethought.llm.session import LLMSession, Usage
from forethought.simulator.thought.features import maneuver_features
from forethought.simulator.tree import Assessment, Node, Tree

if TYPE_CHECKING:
    from forethought.alignment.reader import StateReader

PROMPTED_OUTCOMES = (Outcome.PROGRESS, Outcome.DELAY, Outcome.OFFENCE, Outcome.CRASH)
"""What the four answers of the outcome prompt stand for, in their order."""
USUAL_KINDS = (ManeuverType.FOLLOW, ManeuverType.SLOW, ManeuverType.STOP, ManeuverType.WAIT, ManeuverType.CHANGE_LANE)
MAX_LOGIT = 50.0


class TextPrior:
    """Asks the `propose` and `outcome` prompts about each state in words."""

    def __init__(self, session: LLMSession, task: str, geometry: str = "") -> None:
        """`geometry` is polygon text, which the model reads before each state's words."""
        self.session = session
        self.task = task
        self.geometry = geometry

    def _fields(self, tree: Tree, node: Node) -> dict[str, str]:
        return {"situation": self.geometry + tree.situation(node), "task": self.task}

    def rank(self, tree: Tree, parents: Sequence[Node]) -> list[Assessment]:
        offers = [sorted({child.maneuver.kind for child in parent.children}) for parent in parents]
        # A local model scores every kind, so that one answer serves whichever of them a state turns out to offer.
        listed = offers if self.session.model.chat else [list(ManeuverType)] * len(parents)
        cases = [
            (self._fields(tree, parent), [f"{kind}." for kind in kinds])
            for parent, kinds in zip(parents, listed, strict=True)
        ]
        answers = self.session.choose("propose", cases)
        assessments = []
        for parent, offered, kinds, answer in zip(parents, offers, listed, answers, strict=True):
            scores = dict(zip(kinds, answer.scores, strict=True))
            total = np.logaddexp.reduce([scores[kind] for kind in offered])
            for kind in (child.maneuver.kind for child in parent.children):
                prior = float(kind == ManeuverType.STOP) if answer.fallback else math.exp(scores[kind] - total)
                assessments.append(Assessment(prior))
        return assessments

    def predict(self, tree: Tree, nodes: Sequence[Node]) -> list[Assessment]:
        cases = [
            ({**self._fields(tree, node.parent), "maneuver": str(node.maneuver.kind)}, ())
            for node in nodes
            if node.parent
        ]
        usual = (({**fields, "maneuver": str(kind)}, ()) for fields, _ in cases for kind in USUAL_KINDS)
        assessments = []
        for node, answer in zip(nodes, self.session.choose("outcome", cases, likely_next=usual), strict=True):
            probabilities = dict(zip(PROMPTED_OUTCOMES, map(math.exp, answer.scores), strict=True))
            assessments.append(Assessment(node.assessment.prior, probabilities, answer.words))
        return assessments


class TokenPrior:
    """One pass of the state reader both ranks a level's maneuvers and predicts their outcomes."""

    def __init__(
        self,
        reader: "StateReader",
        tokens: Any,
        features: VectorFeatures,
        usage: Usage,
        shuffle: np.random.Generator | None,
    ) -> None:
        """Its passes are added to `usage`. With `shuffle`, a control, each node gets another node's scores."""
        self.reader = reader
        self.tokens = tokens
        self.features = features
        self.usage = usage
        self.shuffle = shuffle

    def rank(self, tree: Tree, parents: Sequence[Node]) -> list[Assessment]:
        level = [child for parent in parents for child in parent.children]
        if not level:
            return []
        unscaled = dict(zip(level, self._read(tree, parents, level), strict=True))
        assessments = []
        for parent in parents:
            total = sum(unscaled[child].prior for child in parent.children)
            assessments += [unscaled[child]._replace(prior=unscaled[child].prior / total) for child in parent.children]
        return assessments

    def predict(self, tree: Tree, nodes: Sequence[Node]) -> list[Assessment]:
        return [node.assessment for node in nodes]

    def _read(self, tree: Tree, parents: Sequence[Node], level: list[Node]) -> list[Assessment]:
        from forethought.alignment.reader import METRES, SPEED

        nodes = [*dict.fromkeys(node for parent in parents for node in parent.plan()), *level]
        row_of: dict[Node | None, int] = {node: row for row, node in enumerate(nodes)}
        maneuvers = np.array([maneuver_features(node.maneuver, tree.scene.ego.station, node.depth) for node in nodes])
        heads, tokens = self.reader.score_maneuvers(
            self.tokens, self.features, maneuvers, [row_of.get(node.parent, -1) for node in nodes]
        )
        self.usage.calls += 1
        self.usage.tokens += tokens

        rows = [row_of[node] for node in level]
        probabilities = heads.outcome.softmax(-1).tolist()
        things = self.features.words or ("something",)
        hit = heads.collision_object[:, : len(things)].argmax(-1)
        assessments = []
        for row in self.shuffle.permutation(rows).tolist() if self.shuffle else rows:
            metres, speed = (heads.motion[row].numpy() * (METRES, SPEED)).tolist()
            ending = _ending(tree, Outcome(int(np.argmax(probabilities[row]))), things[int(hit[row])])
            assessments.append(
                Assessment(
                    prior=math.exp(min(float(heads.rank_logit[row]), MAX_LOGIT)),
                    outcome_probabilities=dict(zip(Outcome, probabilities[row], strict=True)),
                    outcome_text=f"{metres:.0f} m on at {speed:.0f} m/s{ending}.",
                    motion=(metres, speed),
                )
            )
        return assessments


def _ending(tree: Tree, outcome: Outcome, thing: str) -> str:
    line = tree.scene.line
    return {
        Outcome.NEAR_MISS: f", too close to {thing}",
        Outcome.MISSED_GOAL: ", past the place to stop",
        Outcome.OFFENCE: f", running {line.words if line else 'a signal'}",
        Outcome.CRASH: f", hitting {thing}",
    }.get(outcome, "")


class CachedPrior:
    """Between deliberations, what the model last said of each first maneuver still stands."""

    def __init__(self, earlier: Tree) -> None:
        # Its words and its motion were for the state that the ego was in then.
        self._said = {
            str(node.maneuver): Assessment(node.assessment.prior, node.assessment.outcome_probabilities)
            for node in reversed(earlier.root.children)
        }

    def rank(self, tree: Tree, parents: Sequence[Node]) -> list[Assessment]:
        nothing = Assessment()
        return [
            self._said.get(str(child.maneuver), nothing) if parent is tree.root else nothing
            for parent in parents
            for child in parent.children
        ]

    def predict(self, tree: Tree, nodes: Sequence[Node]) -> list[Assessment]:
        return [node.assessment for node in nodes]
