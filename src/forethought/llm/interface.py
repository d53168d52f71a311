"""What the planner asks of a language model: a choice among allowed answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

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
