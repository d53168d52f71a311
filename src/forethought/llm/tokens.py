"""Many short texts in one pass: a tree of tokens, each of which attends only to its own beginning."""

from collections.abc import Sequence
from typing import Any

import numpy as np

ROOT = -1


class TokenTree:
    """Token sequences merged on their common beginnings, so that each shared token is computed once."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int]) -> list[int]:
        """Returns the node of each token."""
        node = ROOT
        nodes = []
        for token in tokens:
            if (node, token) not in self._children:
                self._children[node, token] = len(self.tokens)
                self.tokens.append(token)
                self.parents.append(node)
            node = self._children[node, token]
            nodes.append(node)
        return nodes


def tree_attention(parents: Sequence[int], known: int) -> tuple[Any, Any]:
    """The additive mask and the positions of a tree's nodes, which all see `known` tokens before them."""
    import torch

    ancestry = np.eye(len(parents), dtype=bool)
    for node, parent in enumerate(parents):
        if parent != ROOT:
            ancestry[node] |= ancestry[parent]
    sees = torch.from_numpy(ancestry)
    mask = torch.zeros(len(parents), known + len(parents))
    mask[:, known:].masked_fill_(~sees, torch.finfo(torch.float32).min)
    return mask, known + sees.sum(1) - 1
