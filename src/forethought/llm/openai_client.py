"""LangChain's client for OpenAI, set up for the many servers that speak its protocol."""

import os
from typing import Any
from urllib.parse import urlsplit

from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI

from forethought.llm.settings import ModelSettings

OPENAI_HOSTS = (".openai.com", ".openai.azure.com")


class ErrorInBody(Exception):
    """An error that came with the status 200."""

    def __init__(self, reported: Any, headers: dict[str, str]) -> None:
        super().__init__(reported if isinstance(reported, dict) else {"message": reported})
        self.headers = headers


class CompatibleChat(ChatOpenAI):
    """Keeps two things that compatible servers send and `ChatOpenAI` drops: reasoning, and errors in the body."""

    include_response_headers: bool = True

    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        choice = (getattr(response, "choices", None) or [None])[0]
        if reported := getattr(response, "error", None) or getattr(choice, "error", None):
            raise ErrorInBody(reported, (generation_info or {}).get("headers", {}))
        result = super()._create_chat_result(response, generation_info)
        message = getattr(choice, "message", None)
        if reasoning := getattr(message, "reasoning_content", None) or getattr(message, "reasoning", None):
            result.generations[0].message.additional_kwargs["reasoning_content"] = reasoning
        return result


def connect_openai(name: str, base_url: str | None, settings: ModelSettings) -> ChatOpenAI:
    """Makes no call. A server other than OpenAI's may need no key."""
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not key and not base_url:
        raise ValueError("set OPENAI_API_KEY, or OPENAI_BASE_URL for a compatible server")
    options: dict[str, Any] = {"temperature": settings.temperature, "timeout": settings.timeout, "max_retries": 0}
    if not base_url or (urlsplit(base_url).hostname or "").endswith(OPENAI_HOSTS):
        options["max_completion_tokens"] = settings.max_tokens
    else:
        # Some servers ignore the newer name in silence, whereas a model that wants it refuses the older one.
        options["extra_body"] = {"max_tokens": settings.max_tokens}
    return CompatibleChat(model=name, base_url=base_url, api_key=lambda: key or "none", **options)
