"""A store of model calls that all workers share."""

import hashlib
import json
import math
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict, astuple, dataclass
from typing import TypeVar

from forethought.core.errors import RunStopped, redact
from forethought.io.files import cache_folder
from forethought.llm.interface import Answer, Choice, LanguageModel, Question, Reply, Request, Unanswered, Writing
from forethought.llm.settings import ModelSettings

FORMAT = 1
Result = TypeVar("Result", Reply, Writing)


@dataclass
class Spending:
    """What the calls really cost, as against what they would have cost with no cache."""

    tokens: int = 0
    requests: int = 0
    seconds: float = 0.0
    cache_hits: int = 0


class CachedModel:
    """Stores whole requests: a local model's scores depend, in their last bits, on what is asked along with them."""

    def __init__(self, model: LanguageModel, settings: ModelSettings, allowance: float = math.inf) -> None:
        self.model = model
        self.settings = settings
        self.allowance = allowance
        self.identity = model.identity
        self.chat = model.chat
        self.taught = model.taught
        self.spending = Spending()

    def ask(self, questions: Sequence[Question], seed: int) -> Reply:
        """The stored reply, or else the model's.

        Raises `RunStopped` for a new request when offline or out of tokens.
        """
        asked = [astuple(question) for question in questions]
        return self._stored_or_new(asked, seed, lambda: self.model.ask(questions, seed), _decode_reply)

    def write(self, request: Request, seed: int) -> Writing:
        """The stored text, or else the model's. Raises as `ask` does."""
        return self._stored_or_new(asdict(request), seed, lambda: self.model.write(request, seed), _decode_writing)

    def _stored_or_new(
        self, asked: object, seed: int, call: Callable[[], Result], decode: Callable[[str], Result]
    ) -> Result:
        # A chat model may sample, so its repetitions stay independent. A local model's scores need no seed.
        key = hashlib.sha256(json.dumps([self.identity, seed if self.chat else None, asked]).encode()).hexdigest()
        # A provisional reply is kept apart: it serves to replay its episode offline, and never in place of a call.
        provisional_key = f"{key}-provisional"
        if stored := self._find(key) or (self.settings.offline and self._find(provisional_key)):
            self.spending.cache_hits += 1
            return decode(stored[0])
        if self.settings.offline:
            raise RunStopped("model.offline is set, and the call cache has no answer to a question")
        if self.spending.tokens >= self.allowance:
            raise RunStopped(f"the budget of {self.settings.token_budget} tokens is spent")
        began = time.perf_counter()
        try:
            reply = call()
        except Unanswered as error:
            self._count(error.tokens, began)
            raise
        self._count(reply.tokens, began)
        if reply.provisional:
            self._execute("INSERT OR REPLACE INTO calls VALUES (?, ?)", provisional_key, _encode(reply))
            return reply
        # If another worker asked the same meanwhile, its answer stands, so that a replay matches both episodes.
        sql = "INSERT INTO calls VALUES (?, ?) ON CONFLICT DO UPDATE SET key = key RETURNING reply"
        kept = self._execute(sql, key, _encode(reply))
        return decode(kept[0]) if kept else reply

    def _count(self, tokens: int, began: float) -> None:
        self.spending.seconds += time.perf_counter() - began
        self.spending.tokens += tokens
        self.spending.requests += 1

    def _find(self, key: str) -> tuple[str] | None:
        return self._execute("SELECT reply FROM calls WHERE key = ?", key)

    def _execute(self, statement: str, *values: str) -> tuple[str] | None:
        if not self.settings.cache:
            return None
        file = cache_folder("calls") / f"calls-v{FORMAT}.sqlite"
        try:
            with closing(sqlite3.connect(file, timeout=60)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS calls (key TEXT PRIMARY KEY, reply TEXT) WITHOUT ROWID")
                return database.execute(statement, values).fetchone()
        except sqlite3.Error as error:
            raise RunStopped(f"the call cache {file} failed: {error}") from error


def _encode(reply: Reply | Writing) -> str:
    """Its fields in order, but for the last, `provisional`."""
    return json.dumps(astuple(reply)[:-1])


def _decode_writing(stored: str) -> Writing:
    text, confidence, rows, words, calls, tokens = json.loads(stored)
    choices = tuple(Choice(start, tuple(map(tuple, likeliest))) for start, likeliest in rows)
    return Writing(text, confidence, choices, words and redact(words), calls, tokens)


def _decode_reply(stored: str) -> Reply:
    rows, calls, tokens = json.loads(stored)
    # Whoever stored the words may not have known a key in them for one.
    answers = (Answer(tuple(scores), words and redact(words), fallback) for scores, words, fallback in rows)
    return Reply(tuple(answers), calls, tokens)
