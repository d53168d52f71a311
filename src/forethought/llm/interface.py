"""What the planner asks of a language model: a choice among allowed answers, or a text under a grammar."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from forethought.core.errors import InputError


@dataclass(frozen=True)
class Question:
    """A text with a blank: `preamble`, `query`, one of the `answers`, then `sequel`."""

    preamble: str
    """Instructions and examples. Questions that share it share its computation."""
    query: str
    answers: tuple[str, ...]
    sequel: str = ""
    """If given, a local model ranks the answers by how likely each makes this text. Small models do that far better
    than they classify."""
    taught: bool = False
    """The model's task adapter is to answer it."""


@dataclass(frozen=True)
class Answer:
    """What a model made of one `Question`."""

    scores: tuple[float, ...]
    """The log probability of each allowed answer, normalised over them."""
    words: str = ""
    """What the model said on the way, such as the state that it predicts. Local models only score."""
    fallback: bool = False
    """The reply could not be read, so the scores are even and the asker takes the safe choice."""


@dataclass(frozen=True)
class Reply:
    """The answers, in the order of the questions, and the passes or requests and the tokens that they took."""

    answers: tuple[Answer, ...]
    calls: int
    tokens: int
    provisional: bool = False
    """The token limit made a fallback of some answer, so the model should be asked afresh next time."""


@dataclass(frozen=True)
class Request:
    """A text to be written after `preamble` and `query`."""

    preamble: str
    query: str
    grammar: str
    """In Lark's notation, as llguidance reads it. A local model can write nothing else."""
    taught: bool = False
    likely: tuple[str, ...] = ()
    """Texts that the answer may well repeat in part. They only save a local model passes."""
    guide: str = ""
    """The grammar in words, for a chat model. What that writes must still be checked."""
    correction: str = ""
    """For a chat model: its last answer, and what was wrong with it."""


class Choice(NamedTuple):
    """One place where the grammar left a local model a choice. Probabilities are over the whole vocabulary."""

    start: int
    """In characters of the text."""
    likeliest: tuple[tuple[str, float], ...]
    """Allowed tokens with their probabilities. The first was written."""


@dataclass(frozen=True)
class Writing:
    """What a model made of one `Request`. The text is empty if the reply could not be read."""

    text: str
    confidence: float
    """As a chat model states it. For a local model, the probability of all its `choices`."""
    choices: tuple[Choice, ...] = ()
    words: str = ""
    calls: int = 0
    tokens: int = 0
    provisional: bool = False
    """As for a `Reply`."""


class Unanswered(InputError):
    """The model cannot answer these questions, though it may answer others. It costs one episode, not the run."""

    def __init__(self, message: str, tokens: int = 0) -> None:
        super().__init__(message)
        self.tokens = tokens
        """Spent in vain."""


class LanguageModel(Protocol):
    """What local models, hosted ones and the wrappers around them have in common."""

    identity: str
    """Changes whenever the answers could: the weights, the endpoint or a setting."""
    chat: bool
    """It states an answer. Otherwise its scores are raw token probabilities, which need calibrating."""
    taught: bool
    """It has an adapter for the questions about tasks."""

    def ask(self, questions: Sequence[Question], seed: int) -> Reply:
        """Answer all the questions together: one forward pass, or concurrent requests."""

    def write(self, request: Request, seed: int) -> Writing:
        """Write one text: greedily under the grammar, or in one chat request."""
