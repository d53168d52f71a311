"""The two ways in which a model advises a tree: by reading sentences, or by reading state tokens."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from forethought.alignment.features import VectorFeatures, maneuver_features
from forethought.alignment.lessons import OUTCOMES
from forethought.core.maneuver import ManeuverType
from forethought.llm.session import LLMSession, Usage
from forethought.simulator.motion.proposals import LINE_WORDS
from forethought.simulator.tree import Node, Tree

if TYPE_CHECKING:
    from forethought.alignment.reader import StateReader

PROMPTED_OUTCOMES = ("progress", "delay", "offence", "crash")
"""What the four answers of the outcome prompt stand for, in their order."""
USUAL_KINDS = (ManeuverType.FOLLOW, ManeuverType.SLOW, ManeuverType.STOP, ManeuverType.WAIT, ManeuverType.CHANGE_LANE)


class TextPrior:
    def __init__(self, session: LLMSession, task: str, geometry: str = "") -> None:
        """`geometry` is polygon text, which the model reads before each state's words."""
        self.session = session
        self.task = task
        self.geometry = geometry

    def _fields(self, tree: Tree, node: Node) -> dict[str, str]:
        return {"situation": self.geometry + tree.situation(node), "task": self.task}

    def propose(self, tree: Tree, parents: Sequence[Node]) -> None:
        offers = [sorted({child.maneuver.kind for child in parent.children}) for parent in parents]
        # A local model scores every kind, so that one answer serves whichever of them a state turns out to offer.
        listed = offers if self.session.model.chat else [list(ManeuverType)] * len(parents)
        cases = [
            (self._fields(tree, parent), [f"{kind}." for kind in kinds])
            for parent, kinds in zip(parents, listed, strict=True)
        ]
        for parent, offered, kinds, answer in zip(
            parents, offers, listed, self.session.choose("propose", cases), strict=True
        ):
            scores = dict(zip(kinds, answer.scores, strict=True))
            total = np.logaddexp.reduce([scores[kind] for kind in offered])
            for child in parent.children:
                kind = child.maneuver.kind
                child.prior = float(kind == ManeuverType.STOP) if answer.fallback else math.exp(scores[kind] - total)

    def imagine(self, tree: Tree, nodes: Sequence[Node]) -> None:
        cases = [
            ({**self._fields(tree, node.parent), "maneuver": str(node.maneuver.kind)}, ())
            for node in nodes
            if node.parent
        ]
        usual = (({**fields, "maneuver": str(kind)}, ()) for fields, _ in cases for kind in USUAL_KINDS)
        for node, answer in zip(nodes, self.session.choose("outcome", cases, likely_next=usual), strict=True):
            node.outcome_probabilities = dict(zip(PROMPTED_OUTCOMES, map(math.exp, answer.scores), strict=True))
            node.outcome_text = answer.words


class TokenPrior:
    """One pass both proposes a level's maneuvers and imagines them."""

    def __init__(
        self,
        reader: "StateReader",
        tokens: Any,
        briefing: VectorFeatures,
        usage: Usage,
        shuffle: np.random.Generator | None,
    ) -> None:
        self.reader = reader
        self.tokens = tokens
        self.briefing = briefing
        self.usage = usage
        self.shuffle = shuffle

    def propose(self, tree: Tree, parents: Sequence[Node]) -> None:
        from forethought.alignment.reader import METRES, SPEED

        level = [child for parent in parents for child in parent.children]
        if not level:
            return
        nodes = [*dict.fromkeys(node for parent in parents for node in parent.plan()), *level]
        numbers = np.array([maneuver_features(node.maneuver, tree.scene.pilot.station, node.depth) for node in nodes])
        places: dict[Node | None, int] = {node: number for number, node in enumerate(nodes)}
        foresight, tokens = self.reader.score_maneuvers(
            self.tokens, self.briefing, numbers, [places.get(node.parent, -1) for node in nodes]
        )
        self.usage.calls = self.usage.calls + 1
        self.usage.tokens = self.usage.tokens + tokens
        rows = [places[node] for node in level]
        rows = self.shuffle.permutation(rows).tolist() if self.shuffle else rows
        chances = foresight.outcome.softmax(-1).tolist()
        collision_objects = foresight.collision_object[:, : max(len(self.briefing.words), 1)].argmax(-1)
        for node, row in zip(level, rows, strict=True):
            metres, speed = (foresight.motion[row].numpy() * (METRES, SPEED)).tolist()
            node.outcome_probabilities = dict(zip(OUTCOMES, chances[row], strict=True))
            node.motion = (metres, speed)
            node.prior = math.exp(min(float(foresight.rank_logit[row]), 50.0))
            thing = [*self.briefing.words, "something"][int(collision_objects[row])]
            line = tree.scene.line
            endings = {
                "near miss": f", too close to {thing}",
                "missed goal": ", past the place to stop",
                "offence": f", running {LINE_WORDS[line.signal] if line else 'a signal'}",
                "crash": f", hitting {thing}",
            }
            node.outcome_text = (
                f"{metres:.0f} m on at {speed:.0f} m/s{endings.get(OUTCOMES[np.argmax(chances[row])], '')}."
            )
        for parent in parents:
            total = sum(child.prior for child in parent.children)
            for child in parent.children:
                child.prior /= total

    def imagine(self, tree: Tree, nodes: Sequence[Node]) -> None:
        pass


class CachedPrior:
    """Between deliberations, what the model last said of each first maneuver still stands."""

    def __init__(self, earlier: Tree) -> None:
        self._said = {
            str(node.maneuver): (node.prior, node.outcome_probabilities) for node in reversed(earlier.root.children)
        }

    def propose(self, tree: Tree, parents: Sequence[Node]) -> None:
        for child in tree.root.children if tree.root in parents else ():
            child.prior, child.outcome_probabilities = self._said.get(str(child.maneuver), (0.0, {}))

    def imagine(self, tree: Tree, nodes: Sequence[Node]) -> None:
        pass
