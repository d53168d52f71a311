"""A local causal model that scores answers instead of generating them."""

import platform
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any

import numpy as np

from forethought.core.errors import InputError, Unavailable
from forethought.core.pretrained import fetch, fingerprint, load
from forethought.llm.interface import Answer, Question, Reply

if TYPE_CHECKING:
    from transformers import Cache

ROOT = -1
# The attention mask is square, so a larger tree is scored in several passes.
MAX_TREE_TOKENS = 2048


class TokenTree:
    """Token sequences merged on their common beginnings, so that each shared token is computed once."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int]) -> list[int]:
        """Returns the node of each token."""
        node, nodes = ROOT, []
        for token in tokens:
            if (node, token) not in self._children:
                self._children[node, token] = len(self.tokens)
                self.tokens.append(token)
                self.parents.append(node)
            node = self._children[node, token]
            nodes.append(node)
        return nodes

    def ancestry(self) -> np.ndarray:
        """(nodes, nodes): whether the column is the row or lies on the way to it."""
        sees = np.eye(len(self.tokens), dtype=bool)
        for node, parent in enumerate(self.parents):
            if parent != ROOT:
                sees[node] |= sees[parent]
        return sees


def _pack_weights(network: Any) -> None:
    """A plain linear layer rearranges its weights on every call, which is half the time of a pass over a few tokens."""
    import torch

    if not torch.backends.mkldnn.is_available() or platform.machine().lower() not in ("x86_64", "amd64"):
        return
    for layer in network.modules():
        if type(layer) is torch.nn.Linear:
            packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight, 64)
            multiply = torch.ops.mkldnn._linear_pointwise
            layer.forward = lambda x, f=multiply, w=packed, b=layer.bias: f(x, w, b, "none", [], "")  # type: ignore[method-assign, misc]
            layer.weight = torch.nn.Parameter(torch.empty(0), requires_grad=False)


class LocalModel:
    """Scores a whole tree level in one pass under a tree attention mask, after the preamble's kept cache."""

    chat = False

    def __init__(self, name: str, threads: int) -> None:
        self.name = name
        self.threads = threads
        self.identity = f"hf:{fingerprint(fetch(name))}:{threads}"
        self.preamble_cache = lru_cache(maxsize=16)(self._read_preamble)

    @cached_property
    def parts(self) -> tuple[Any, Any]:
        """The tokenizer and the network. Loaded on the first question that the cache cannot answer."""
        try:
            tokenizer, network = load(self.name, "AutoModelForCausalLM")
        except InputError as error:
            raise Unavailable(error) from error
        _pack_weights(network)
        return tokenizer, network

    def ask(self, questions: Sequence[Question], seed: int) -> Reply:
        import torch

        torch.set_num_threads(self.threads)
        answers: dict[Question, Answer] = {}
        calls = tokens = 0
        for preamble in dict.fromkeys(question.preamble for question in questions):
            waiting = [question for question in dict.fromkeys(questions) if question.preamble == preamble]
            while waiting:
                scored, used = self._score(preamble, waiting)
                answers.update(zip(waiting, scored, strict=False))
                waiting = waiting[len(scored) :]
                calls, tokens = calls + 1, tokens + used
        return Reply(tuple(answers[question] for question in questions), calls, tokens)

    def encode(self, text: str) -> list[int]:
        # A task that spells out a control token stays text.
        return self.parts[0](text, add_special_tokens=False, split_special_tokens=True)["input_ids"]

    def _read_preamble(self, preamble: str) -> "Cache":
        import torch

        tokenizer, network = self.parts
        with torch.inference_mode():
            return network.base_model(tokenizer(preamble.rstrip(), return_tensors="pt")["input_ids"]).cache

    def _score(self, preamble: str, questions: Sequence[Question]) -> tuple[list[Answer], int]:
        """Answer as many of the first questions as fit in one pass. Also returns the tokens computed."""
        import torch

        tree = TokenTree()
        readings: list[list[tuple[list[int], list[int]]]] = []  # by question and answer: (nodes, tokens they predict)
        for question in questions:
            if len(tree.tokens) > MAX_TREE_TOKENS:
                break
            # Tokenizers join white space to what follows it, so that at the preamble's end goes with the question.
            opening = (preamble + question.query)[len(preamble.rstrip()) :]
            readings.append([])
            for answer in question.answers:
                given = len(self.encode((opening + answer if question.sequel else opening).rstrip(" ")))
                tokens = self.encode(opening + answer + question.sequel)
                readings[-1].append((tree.add(tokens[:-1])[given - 1 :], tokens[given:]))

        network, cache = self.parts[1], self.preamble_cache(preamble)
        known = cache.get_seq_length()
        sees = torch.from_numpy(tree.ancestry())
        positions = known + sees.sum(1) - 1
        limit = getattr(network.config, "max_position_embeddings", np.inf)
        if positions.max() >= limit:
            raise InputError(f"a prompt of {positions.max() + 1} tokens exceeds the {limit} that '{self.name}' reads")
        mask = torch.zeros(len(sees), known + len(sees))
        mask[:, known:].masked_fill_(~sees, torch.finfo(torch.float32).min)
        wanted = sorted({node for reading in readings for nodes, _ in reading for node in nodes})
        with torch.inference_mode():
            try:
                logits = network(
                    torch.tensor([tree.tokens]),
                    attention_mask=mask[None, None],
                    position_ids=positions[None],
                    cache=cache,
                    logits_to_keep=torch.tensor(wanted),
                ).logits[0]
            finally:
                cache.crop(known - cache.get_seq_length())
            log_p = logits.log_softmax(-1).numpy()

        answers = []
        for reading in readings:
            totals = np.array(
                [log_p[np.searchsorted(wanted, nodes), np.array(tokens, int)].sum() for nodes, tokens in reading], float
            )
            answers.append(Answer(tuple((totals - np.logaddexp.reduce(totals)).round(4).tolist())))
        return answers, len(tree.tokens)
