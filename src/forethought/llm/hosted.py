"""Any LangChain chat model: structured replies, a level's calls side by side, and patience with a busy server."""

import json
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from langchain_core.language_models import BaseChatModel

from forethought.core.errors import RunStopped, Unavailable, redact
from forethought.llm.interface import Answer, Question, Reply
from forethought.llm.replies import read_reply
from forethought.llm.settings import ModelSettings

INSTRUCTIONS = (
    "Fill in the blank (___) in the user's text with one of the allowed answers. Reply with one JSON object: "
    '"thought" is one short sentence on what is the case or will happen next, "answer" is the allowed answer, '
    'and "confidence" is a number from 0 to 1.'
)
PASSING_STATUSES = {408, 409, 425, 429}
LONGEST_WAIT = 120.0


class HostedModel:
    chat, taught = True, False

    def __init__(self, connect: Callable[[], BaseChatModel], settings: ModelSettings, where: str = "") -> None:
        """`where` is whatever else decides the answers, such as the endpoint."""
        self.settings, self._connect = settings, connect
        self.identity = json.dumps(
            [settings.name, where, settings.temperature, settings.max_tokens, settings.structured, INSTRUCTIONS]
        )
        self._has_answered = False

    @cached_property
    def client(self) -> BaseChatModel:
        """Made on the first question that the cache cannot answer, so a replay needs no key."""
        try:
            return self._connect()
        except Exception as error:
            raise Unavailable(self._explain(error)) from None

    def ask(self, questions: Sequence[Question], seed: int) -> Reply:
        client = self.client
        pool = ThreadPoolExecutor(self.settings.concurrency)
        try:
            results = list(pool.map(lambda question: self._ask_patiently(client, question), questions))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return Reply(tuple(answer for answer, _ in results), len(questions), sum(tokens for _, tokens in results))

    def _ask_patiently(self, client: BaseChatModel, question: Question) -> tuple[Answer, int]:
        attempt = 0
        while True:
            try:
                result = self._ask(client, question)
            except Exception as error:
                status = getattr(error, "status_code", None) or getattr(
                    getattr(error, "response", None), "status_code", None
                )
                names = " ".join(kind.__name__ for kind in type(error).__mro__)
                # A server that has never answered is taken to be dead; one that has may be restarting.
                unreachable = "Timeout" in names or ("Connect" in names and self._has_answered)
                busy = (
                    status
                    and (status in PASSING_STATUSES or status >= 500)
                    and getattr(error, "code", "") != "insufficient_quota"
                )
                if not (unreachable or busy):
                    raise Unavailable(self._explain(error)) from None
                wait = _retry_after(error) or 0.5 * 2**attempt
                if attempt >= self.settings.retries or wait > LONGEST_WAIT:
                    cause = (
                        f"asks for a wait of {wait:.0f} s"
                        if attempt < self.settings.retries
                        else f"gave up after {attempt + 1} tries"
                    )
                    raise RunStopped(f"{self._explain(error)} ({cause})") from None
                time.sleep(wait)
                attempt += 1
            else:
                self._has_answered = True
                return result

    def _ask(self, client: BaseChatModel, question: Question) -> tuple[Answer, int]:
        allowed = list(dict.fromkeys(answer.rstrip(".") or answer for answer in question.answers))
        text = f"{question.query}___{question.sequel}\n\nAllowed answers: {json.dumps(allowed, ensure_ascii=False)}"
        messages = [("system", f"{INSTRUCTIONS}\n\n{question.preamble.strip()}"), ("human", text)]
        if not self.settings.structured:
            message, parsed = client.invoke(messages), None
        else:
            try:
                result: Any = client.with_structured_output(_schema(allowed), include_raw=True).invoke(messages)
            except Exception as error:
                # OpenAI's client raises for a reply that was cut short or filtered. Neither is the server's fault.
                if not type(error).__name__.endswith("FinishReasonError"):
                    raise
                completion = getattr(error, "completion", None)
                content = completion.choices[0].message.content if completion else ""
                return read_reply(
                    content or "", question.answers
                ), completion.usage.total_tokens if completion and completion.usage else 0
            # The text is read afresh where there is one, because only the text shows whether it was cut short.
            message, parsed = result["raw"], None if result["raw"].text else result["parsed"]
        # Where a server reports no usage, four characters to a token keeps the budget meaningful.
        estimate = (sum(len(content) for _, content in messages) + len(message.text)) // 4
        tokens = message.usage_metadata["total_tokens"] if message.usage_metadata else estimate
        return read_reply(parsed if isinstance(parsed, dict) else message.text, question.answers), tokens

    def _explain(self, error: Exception) -> str:
        cause = " ".join(str(error).split())
        return redact(f"model '{self.settings.name}' failed: {type(error).__name__}: {cause}")[:600]


def _schema(allowed: list[str]) -> dict[str, Any]:
    properties = {
        "thought": {"type": "string"},
        "answer": {"type": "string", "enum": allowed},
        "confidence": {"type": "number"},
    }
    return {
        "title": "choice",
        "description": "The answer that fills the blank.",
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _retry_after(error: Exception) -> float:
    """Seconds, from a header that holds either seconds or a date. Zero without one."""
    header = getattr(getattr(error, "response", None), "headers", {}).get("retry-after", "")
    try:
        return (
            float(header)
            if header.replace(".", "", 1).isdecimal()
            else max(parsedate_to_datetime(header).timestamp() - time.time(), 0.0)
        )
    except ValueError:
        return 0.0


def openai_model(name: str, settings: ModelSettings) -> HostedModel:
    base_url = os.environ.get("OPENAI_BASE_URL") or None

    def connect() -> BaseChatModel:
        from langchain_openai import ChatOpenAI

        key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not key and not base_url:
            raise ValueError("set OPENAI_API_KEY, or OPENAI_BASE_URL for a compatible server")
        # Compatible servers know the older name for the length limit; OpenAI's newer models refuse it.
        length = (
            {"extra_body": {"max_tokens": settings.max_tokens}}
            if base_url
            else {"max_completion_tokens": settings.max_tokens}
        )
        options: dict[str, Any] = {
            "temperature": settings.temperature,
            "timeout": settings.timeout,
            "max_retries": 0,
            **length,
        }
        return ChatOpenAI(model=name, base_url=base_url, api_key=lambda: key or "none", **options)

    address = urlsplit(base_url or "")
    return HostedModel(connect, settings, address.netloc.rpartition("@")[2] + address.path.rstrip("/"))


def provider_model(settings: ModelSettings) -> HostedModel:
    """`PROVIDER:NAME`, for any provider that LangChain knows."""

    def connect() -> BaseChatModel:
        try:
            from langchain.chat_models import init_chat_model
        except ImportError:
            raise ImportError(
                "providers other than openai need `pip install langchain`, and their own package"
            ) from None
        sampling: dict[str, Any] = {} if settings.temperature is None else {"temperature": settings.temperature}
        return init_chat_model(
            settings.name, timeout=settings.timeout, max_retries=0, max_tokens=settings.max_tokens, **sampling
        )

    return HostedModel(connect, settings)
