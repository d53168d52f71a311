"""The two ways in which a model advises a tree: by reading sentences, or by reading state tokens."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from forethought.alignment.features import Briefing, maneuver_numbers
from forethought.alignment.lessons import OUTCOMES
from forethought.core.maneuver import Kind
from forethought.llm.session import Counsel, Usage
from forethought.simulator.motion.proposals import LINE_WORDS
from forethought.simulator.tree import Node, Tree

if TYPE_CHECKING:
    from forethought.alignment.reader import Reader

PROMPTED_OUTCOMES = ("progress", "delay", "offence", "crash")
"""What the four answers of the outcome prompt stand for, in their order."""
USUAL_KINDS = (Kind.FOLLOW, Kind.SLOW, Kind.STOP, Kind.WAIT, Kind.CHANGE_LANE)


class InWords:
    def __init__(self, counsel: Counsel, task: str, geometry: str = "") -> None:
        """`geometry` is polygon text, which the model reads before each state's words."""
        self.counsel, self.task, self.geometry = counsel, task, geometry

    def _fields(self, tree: Tree, node: Node) -> dict[str, str]:
        return {"situation": self.geometry + tree.situation(node), "task": self.task}

    def propose(self, tree: Tree, parents: Sequence[Node]) -> None:
        offers = [sorted({child.maneuver.kind for child in parent.children}) for parent in parents]
        # A local model scores every kind, so that one answer serves whichever of them a state turns out to offer.
        listed = offers if self.counsel.model.chat else [list(Kind)] * len(parents)
        cases = [
            (self._fields(tree, parent), [f"{kind}." for kind in kinds])
            for parent, kinds in zip(parents, listed, strict=True)
        ]
        for parent, offered, kinds, answer in zip(
            parents, offers, listed, self.counsel.choose("propose", cases), strict=True
        ):
            scores = dict(zip(kinds, answer.scores, strict=True))
            total = np.logaddexp.reduce([scores[kind] for kind in offered])
            for child in parent.children:
                kind = child.maneuver.kind
                child.proposed = float(kind == Kind.STOP) if answer.fallback else math.exp(scores[kind] - total)

    def imagine(self, tree: Tree, nodes: Sequence[Node]) -> None:
        cases = [
            ({**self._fields(tree, node.parent), "maneuver": str(node.maneuver.kind)}, ())
            for node in nodes
            if node.parent
        ]
        usual = (({**fields, "maneuver": str(kind)}, ()) for fields, _ in cases for kind in USUAL_KINDS)
        for node, answer in zip(nodes, self.counsel.choose("outcome", cases, likely_next=usual), strict=True):
            node.imagined = dict(zip(PROMPTED_OUTCOMES, map(math.exp, answer.scores), strict=True))
            node.foretold = answer.words


class FromTokens:
    """One pass both proposes a level's maneuvers and imagines them."""

    def __init__(
        self, reader: "Reader", tokens: Any, briefing: Briefing, usage: Usage, shuffle: np.random.Generator | None
    ) -> None:
        self.reader, self.tokens, self.briefing, self.usage, self.shuffle = reader, tokens, briefing, usage, shuffle

    def propose(self, tree: Tree, parents: Sequence[Node]) -> None:
        from forethought.alignment.reader import METRES, SPEED

        level = [child for parent in parents for child in parent.children]
        if not level:
            return
        nodes = [*dict.fromkeys(node for parent in parents for node in parent.plan()), *level]
        numbers = np.array([maneuver_numbers(node.maneuver, tree.scene.pilot.station, node.depth) for node in nodes])
        places: dict[Node | None, int] = {node: number for number, node in enumerate(nodes)}
        foresight, tokens = self.reader.consult(
            self.tokens, self.briefing, numbers, [places.get(node.parent, -1) for node in nodes]
        )
        self.usage.calls, self.usage.tokens = self.usage.calls + 1, self.usage.tokens + tokens
        rows = [places[node] for node in level]
        rows = self.shuffle.permutation(rows).tolist() if self.shuffle else rows
        chances, culprits = (
            foresight.outcome.softmax(-1).tolist(),
            foresight.culprit[:, : max(len(self.briefing.words), 1)].argmax(-1),
        )
        for node, row in zip(level, rows, strict=True):
            metres, speed = (foresight.motion[row].numpy() * (METRES, SPEED)).tolist()
            node.imagined, node.motion = dict(zip(OUTCOMES, chances[row], strict=True)), (metres, speed)
            node.proposed = math.exp(min(float(foresight.merit[row]), 50.0))
            thing, line = [*self.briefing.words, "something"][int(culprits[row])], tree.scene.line
            endings = {
                "near miss": f", too close to {thing}",
                "missed goal": ", past the place to stop",
                "offence": f", running {LINE_WORDS[line.signal] if line else 'a signal'}",
                "crash": f", hitting {thing}",
            }
            node.foretold = f"{metres:.0f} m on at {speed:.0f} m/s{endings.get(OUTCOMES[np.argmax(chances[row])], '')}."
        for parent in parents:
            total = sum(child.proposed for child in parent.children)
            for child in parent.children:
                child.proposed /= total

    def imagine(self, tree: Tree, nodes: Sequence[Node]) -> None:
        pass


class Remembered:
    """Between deliberations, what the model last said of each first maneuver still stands."""

    def __init__(self, earlier: Tree) -> None:
        self._said = {str(node.maneuver): (node.proposed, node.imagined) for node in reversed(earlier.root.children)}

    def propose(self, tree: Tree, parents: Sequence[Node]) -> None:
        for child in tree.root.children if tree.root in parents else ():
            child.proposed, child.imagined = self._said.get(str(child.maneuver), (0.0, {}))

    def imagine(self, tree: Tree, nodes: Sequence[Node]) -> None:
        pass
