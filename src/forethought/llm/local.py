"""A local causal model that scores answers, and writes under a grammar."""

import copy
import platform
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from forethought.core.errors import InputError, Unavailable
from forethought.io.files import content_digest
from forethought.io.pretrained import fetch, fingerprint, load
from forethought.io.weights import read_weights
from forethought.llm.interface import Answer, Question, Reply, Request, Writing
from forethought.llm.tokens import TokenTree, tree_attention

if TYPE_CHECKING:
    from llguidance import LLTokenizer
    from torch import Tensor
    from transformers import Cache

    from forethought.llm.adapter import Adapter

# The attention mask is square, so a larger tree is scored in several passes.
MAX_TREE_TOKENS = 2048
Scored = tuple[list[int], list[int]]
"""The nodes of a tree, and the tokens that they predict."""


def pack_weights(network: Any) -> None:
    """Leaves the network in float32, with its linear layers' weights in the order that the CPU reads them.

    A plain layer rearranges them on every call, which is half the time of a pass over a few tokens.
    """
    import torch

    # These operators are private, but no public route is both as fast and as exact. On one thread, plain float32
    # takes 1.6 to 1.7 times as long, `torch.utils.mkldnn` 1.4 to 1.5 and torchao's int8 about twice. bfloat16 is as
    # fast on a CPU that has instructions for it, but moves scores in their second decimal.
    layers = [layer for layer in network.modules() if type(layer) is torch.nn.Linear]
    if layers and torch.backends.mkldnn.is_available() and platform.machine().lower() in ("x86_64", "amd64"):
        # One buffer for all: a copy for each would leave holes as large as the model, which the allocator keeps.
        buffer = torch.empty(max(layer.weight.numel() for layer in layers))
        for layer in layers:
            widened = buffer[: layer.weight.numel()].view(layer.weight.shape).copy_(layer.weight)
            packed = torch.ops.mkldnn._reorder_linear_weight(widened, 64)
            layer.forward = partial(_multiply, layer, packed)  # type: ignore[method-assign]
            layer.weight = torch.nn.Parameter(torch.empty(0), requires_grad=False)
        del buffer, widened
    network.float()


def _multiply(layer: Any, packed: "Tensor", inputs: "Tensor") -> "Tensor":
    import torch

    return torch.ops.mkldnn._linear_pointwise(inputs, packed, layer.bias, "none", [], "")


def _after_preamble(asked: Question | Request) -> str:
    """Tokenizers join white space to what follows it, so that at the preamble's end goes with the query."""
    return (asked.preamble + asked.query)[len(asked.preamble.rstrip()) :]


class LocalModel:
    """Scores a whole tree level in one pass under a tree attention mask, after the preamble's kept cache."""

    chat = False

    def __init__(self, name: str, threads: int, task_weights: Path | None = None, training: bool = False) -> None:
        self.name = name
        self.threads = threads
        self._task_weights = task_weights
        self._training = training
        self.identity = f"hf:{fingerprint(fetch(name))}:{threads}"
        if task_weights:
            self.identity += f":{content_digest(task_weights)}"
        self.taught = bool(task_weights) or training
        self.adapter: Adapter | None = None
        self.preamble_cache = lru_cache(maxsize=16)(self._read_preamble)

    @cached_property
    def parts(self) -> tuple[Any, Any]:
        """The tokenizer and the network. Loaded on the first question that the cache cannot answer."""
        from forethought.io.networks import restore
        from forethought.llm.adapter import Adapter

        try:
            tokenizer, network = load(self.name, "AutoModelForCausalLM", as_stored=not self._training)
        except InputError as error:
            raise Unavailable(error) from error
        if self._task_weights:
            arrays, card = read_weights(self._task_weights, "tasks")
            self.adapter = restore(Adapter(network, card["rank"], card["first_layer"]), arrays, self._task_weights)
        if not self._training:
            pack_weights(network)
        return tokenizer, network

    def ask(self, questions: Sequence[Question], seed: int) -> Reply:
        """Scores are rounded to four decimals. Nothing is sampled, so the seed is not used."""
        import torch

        torch.set_num_threads(self.threads)
        answers: dict[Question, Answer] = {}
        calls = tokens = 0
        for kind in dict.fromkeys((question.preamble, question.taught) for question in questions):
            waiting = [
                question for question in dict.fromkeys(questions) if (question.preamble, question.taught) == kind
            ]
            while waiting:
                with torch.inference_mode():
                    scored, used = self.log_likelihoods(waiting)
                for question, totals in zip(waiting, scored, strict=False):
                    answers[question] = Answer(tuple(totals.double().log_softmax(0).numpy().round(4).tolist()))
                waiting = waiting[len(scored) :]
                calls = calls + 1
                tokens = tokens + used
        return Reply(tuple(answers[question] for question in questions), calls, tokens)

    @cached_property
    def _vocabulary(self) -> "LLTokenizer":
        from llguidance.hf import from_tokenizer

        tokenizer, network = self.parts
        try:
            return from_tokenizer(tokenizer, max(network.config.vocab_size, len(tokenizer)), slices=[])
        except ValueError as error:
            raise Unavailable(f"model '{self.name}' cannot write under a grammar: {error}") from error

    def write(self, request: Request, seed: int) -> Writing:
        """Greedily, so the seed is not used. The grammar should begin with the space that follows the query."""
        import torch

        from forethought.llm.decoding import decode

        torch.set_num_threads(self.threads)
        network = self.parts[1]
        opening = self.encode(_after_preamble(request).rstrip(" "))
        with torch.inference_mode():
            cache = self.preamble_cache(request.preamble)
        known = cache.get_seq_length()
        cached: list[int] = []
        used = 0

        def predict(written: list[int], lengths: list[int]) -> np.ndarray:
            nonlocal cached, used
            tokens = opening + written
            self._check_length(known + len(tokens))
            wanted = [len(opening) + length - 1 for length in lengths]
            same = [old == new for old, new in zip(cached, tokens[: wanted[0]], strict=False)]
            kept = [*same, False].index(False)
            if kept < len(cached):
                cache.crop(kept - len(cached))
            keep = torch.tensor(wanted) - kept
            logits = network(torch.tensor([tokens[kept:]]), cache=cache, logits_to_keep=keep).logits[0]
            cached = tokens
            used += len(tokens) - kept
            return logits.softmax(-1).numpy()

        try:
            with torch.inference_mode(), self._adapted(request.taught):
                writing = decode(request.grammar, self._vocabulary, predict, list(map(self.encode, request.likely)))
        finally:
            if cache.get_seq_length() > known:
                cache.crop(known - cache.get_seq_length())
        return replace(writing, tokens=used)

    def encode(self, text: str) -> list[int]:
        """Token ids, with no special tokens added."""
        # A task that spells out a control token stays text.
        return self.parts[0](text, add_special_tokens=False, split_special_tokens=True)["input_ids"]

    def _read_preamble(self, preamble: str) -> "Cache":
        """With no adapter, so that training need not read it again after every step."""
        import torch

        tokenizer, network = self.parts
        with torch.no_grad():
            tokens = tokenizer(preamble.rstrip(), return_tensors="pt")["input_ids"]
            return network.base_model(tokens.to(network.device)).cache

    def token_tree(self, questions: Sequence[Question]) -> tuple[TokenTree, list[list[Scored]]]:
        """Of as many of the first questions as fit in one pass, with what is scored for each one's answers."""
        tree = TokenTree()
        readings: list[list[Scored]] = []
        for question in questions:
            if len(tree.tokens) > MAX_TREE_TOKENS:
                break
            opening = _after_preamble(question)
            readings.append([])
            before_answer = len(self.encode(opening.rstrip(" ")))
            for answer in question.answers:
                given = len(self.encode((opening + answer).rstrip(" "))) if question.sequel else before_answer
                tokens = self.encode(opening + answer + question.sequel)
                readings[-1].append((tree.add(tokens[:-1])[given - 1 :], tokens[given:]))
        return tree, readings

    def _check_length(self, tokens: int) -> None:
        limit = getattr(self.parts[1].config, "max_position_embeddings", np.inf)
        if tokens > limit:
            raise InputError(f"a prompt of {tokens} tokens exceeds the {limit} that '{self.name}' reads")

    def _adapted(self, taught: bool) -> AbstractContextManager[None]:
        return self.adapter.on() if self.adapter and taught else nullcontext()

    def log_likelihoods(self, questions: Sequence[Question]) -> tuple[list["Tensor"], int]:
        """Of each answer, for as many of the first questions as fit in one pass. Also returns the tokens computed.

        The questions share their preamble, and are all taught or all not.
        """
        import torch

        tree, readings = self.token_tree(questions)
        network = self.parts[1]
        cache = self.preamble_cache(questions[0].preamble)
        known = cache.get_seq_length()
        if self._training:
            cache = copy.deepcopy(cache)
        mask, positions = tree_attention(tree.parents, known)
        self._check_length(int(positions.max()) + 1)
        wanted = sorted({node for reading in readings for nodes, _ in reading for node in nodes})
        try:
            with self._adapted(questions[0].taught):
                logits = network(
                    torch.tensor([tree.tokens], device=network.device),
                    attention_mask=mask[None, None].to(network.device, network.dtype),
                    position_ids=positions[None].to(network.device),
                    cache=cache,
                    logits_to_keep=torch.tensor(wanted, device=network.device),
                ).logits[0]
        finally:
            cache.crop(known - cache.get_seq_length())
        answers = [answer for reading in readings for answer in reading]
        rows = np.searchsorted(wanted, [node for nodes, _ in answers for node in nodes])
        picked = logits.float().log_softmax(-1)[rows, [token for _, tokens in answers for token in tokens]]
        totals = torch.stack([part.sum() for part in picked.split([len(tokens) for _, tokens in answers])])
        return list(totals.split([len(reading) for reading in readings])), len(tree.tokens)
