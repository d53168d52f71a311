"""LangChain's client for OpenAI, set up for the many servers that speak its protocol."""

import os
from typing import Any

from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI
from pydantic import BaseModel, SecretStr

from forethought.llm.endpoints import is_openai
from forethought.llm.failures import reported_error
from forethought.llm.settings import ModelSettings


class ErrorInBody(Exception):
    """An error that came with the status 200."""

    def __init__(self, reported: Any, headers: dict[str, str]) -> None:
        super().__init__(reported if isinstance(reported, dict) else {"message": reported})
        self.headers = headers


class CompatibleChat(ChatOpenAI):
    """Keeps two things that compatible servers send and `ChatOpenAI` drops: reasoning, and errors in the body."""

    include_response_headers: bool = True

    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        body = response.model_dump(warnings=False) if isinstance(response, BaseModel) else response
        if reported := reported_error(body):
            raise ErrorInBody(reported, (generation_info or {}).get("headers", {}))
        result = super()._create_chat_result(response, generation_info)
        message = body["choices"][0]["message"]
        if reasoning := message.get("reasoning_content") or message.get("reasoning"):
            result.generations[0].message.additional_kwargs["reasoning_content"] = reasoning
        return result


def connect_openai(name: str, base_url: str | None, settings: ModelSettings) -> ChatOpenAI:
    """Makes no call. A server other than OpenAI's may need no key."""
    key = os.environ.get("OPENAI_API_KEY", "").strip()
    if not key and not base_url:
        raise ValueError("set OPENAI_API_KEY, or OPENAI_BASE_URL for a compatible server")
    options: dict[str, Any] = {"temperature": settings.temperature, "timeout": settings.timeout, "max_retries": 0}
    if not base_url or is_openai(base_url):
        options["max_completion_tokens"] = settings.max_tokens
    else:
        # Some servers ignore the newer name in silence, whereas a model that wants it refuses the older one.
        options["extra_body"] = {"max_tokens": settings.max_tokens}
    return CompatibleChat(model=name, base_url=base_url, api_key=SecretStr(key or "none"), **options)
