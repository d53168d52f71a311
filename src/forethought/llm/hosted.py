"""Any LangChain chat model: a level's calls side by side, with retries for a busy server."""

import json
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, cached_property

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from pydantic import SecretStr

from forethought.core.errors import RunStopped, Unavailable, redact
from forethought.llm.dialect import INSTRUCTIONS, Dialect
from forethought.llm.failures import Failure
from forethought.llm.interface import Answer, Question, Reply, Request, Unanswered, Writing
from forethought.llm.replies import begins_its_answer, ran_out_of_tokens, read_message, read_writing, was_filtered
from forethought.llm.settings import ModelSettings

LONGEST_WAIT = 120.0
"""Seconds. A server that asks for a longer wait stops the run."""


@dataclass(frozen=True)
class _Call:
    """How one question fared. Without an answer, `problem` says why."""

    answer: Answer | Writing | None
    tokens: int = 0
    problem: str = ""
    provisional: bool = False


class HostedModel:
    """A `LanguageModel` that makes one chat request for each question, in the richest form that its server takes."""

    chat = True
    taught = False

    def __init__(self, connect: Callable[[], BaseChatModel], settings: ModelSettings, where: str = "") -> None:
        """`where` is whatever else decides the answers, such as the endpoint."""
        self.settings = settings
        self._connect = connect
        self.identity = json.dumps(
            [settings.name, where, settings.temperature, settings.max_tokens, settings.structured, INSTRUCTIONS]
        )
        self._accepted: Dialect | None = None
        """The form of the last request that was answered."""
        self._keys: list[str] = []
        """The client's own, which need not have come from the environment."""

    @cached_property
    def client(self) -> BaseChatModel:
        """Made on the first question that the cache cannot answer, so a replay needs no key."""
        try:
            client = self._connect()
            self._keys = [value.get_secret_value() for value in vars(client).values() if isinstance(value, SecretStr)]
        except Exception as error:
            raise Unavailable(self._explain(Failure.of(error).message)) from None
        return client

    def ask(self, questions: Sequence[Question], seed: int) -> Reply:
        """Raises `Unanswered` if a prompt is refused, and `RunStopped` if the server stays busy. No seed is sent."""
        calls = self._call_all(questions)
        answers = tuple(call.answer for call in calls if isinstance(call.answer, Answer))
        tokens = sum(call.tokens for call in calls)
        return Reply(answers, len(questions), tokens, provisional=any(call.provisional for call in calls))

    def write(self, request: Request, seed: int) -> Writing:
        """In one call, which fails as those of `ask` do."""
        (call,) = self._call_all([request])
        assert isinstance(call.answer, Writing)
        return replace(call.answer, calls=1, tokens=call.tokens, provisional=call.provisional)

    def _call_all(self, questions: Sequence[Question | Request]) -> list[_Call]:
        first = Dialect(self.client, schema=self.settings.structured)
        pool = ThreadPoolExecutor(self.settings.concurrency)
        try:
            calls = list(
                pool.map(lambda question: self._ask_with_retries(self._accepted or first, question), questions)
            )
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        if problems := [call.problem for call in calls if call.problem]:
            raise Unanswered(self._explain(problems[0]), sum(call.tokens for call in calls))
        if self.settings.structured and self._accepted and not self._accepted.schema:
            _warn_of_no_schema(self.settings.name)
        return calls

    def _ask_with_retries(self, dialect: Dialect, question: Question | Request) -> _Call:
        retries = 0
        while True:
            try:
                message = dialect.send(question)
            except Exception as error:
                failure = Failure.of(error)
            else:
                self._accepted = dialect
                return self._read(message, dialect, question)
            if failure.about_the_prompt:
                return _Call(None, problem=failure.message)
            if plainer := dialect.without_what_was_refused(failure):
                dialect = plainer
            else:
                self._wait_or_stop(failure, retries)
                retries += 1

    def _wait_or_stop(self, failure: Failure, retries: int) -> None:
        cause = self._explain(failure.message)
        if not failure.may_pass(has_answered=self._accepted is not None):
            raise Unavailable(cause)
        if retries >= self.settings.retries:
            raise RunStopped(f"{cause} (gave up after {retries + 1} tries)")
        if failure.retry_after > LONGEST_WAIT:
            raise RunStopped(f"{cause} (asks for a wait of {failure.retry_after:.0f} s)")
        time.sleep(failure.retry_after or min(0.5 * 2**retries, LONGEST_WAIT))

    def _read(self, message: AIMessage, dialect: Dialect, question: Question | Request) -> _Call:
        # Where a server reports no usage, four characters to a token keeps the budget meaningful.
        estimate = (sum(len(text) for _, text in dialect.messages(question)) + len(message.text)) // 4
        tokens = (message.usage_metadata and message.usage_metadata["total_tokens"]) or estimate
        if was_filtered(message):
            return _Call(None, tokens, "the provider's content filter withheld the reply")
        answer: Answer | Writing
        if isinstance(question, Request):
            answer = read_writing(message, self._keys)
            unread = not answer.text
        else:
            answer = read_message(message, question.answers, self._keys)
            unread = answer.fallback
        if not (unread and ran_out_of_tokens(message)):
            return _Call(answer, tokens)
        if begins_its_answer(message.text, dialect.schema):
            return _Call(answer, tokens, provisional=True)
        limit = self.settings.max_tokens
        return _Call(None, tokens, f"it used up its {limit} tokens before it began to answer: raise model.max_tokens")

    def _explain(self, cause: str) -> str:
        return " ".join(redact(f"model '{self.settings.name}' failed: {cause}", self._keys).split())[:600]


@cache
def _warn_of_no_schema(name: str) -> None:
    """Once for each model in a process."""
    logging.getLogger("forethought").warning(
        "model '%s' refuses a JSON schema, so it is asked as with model.structured=false", name
    )
