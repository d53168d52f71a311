"""The chat models that a name can stand for: OpenAI's protocol, LangChain's providers, and a user's own."""

import hashlib
from typing import Any

from langchain_core.language_models import BaseChatModel

from forethought.io.plugins import load_plugin, plugin_source
from forethought.llm.endpoints import any_endpoint, openai_base_url, provider_endpoint
from forethought.llm.hosted import HostedModel
from forethought.llm.settings import ModelSettings


def openai_model(name: str, settings: ModelSettings) -> HostedModel:
    """`openai:NAME`, at OpenAI or at a compatible server."""
    base_url = openai_base_url()

    def connect() -> BaseChatModel:
        # The import takes seconds, which a run from the cache is spared.
        from forethought.llm.openai_client import connect_openai

        return connect_openai(name, base_url, settings)

    return HostedModel(connect, settings, provider_endpoint("openai"))


def provider_model(settings: ModelSettings) -> HostedModel:
    """`PROVIDER:NAME`, for any provider that LangChain knows."""
    provider = settings.name.partition(":")[0]
    options: dict[str, Any] = {} if settings.temperature is None else {"temperature": settings.temperature}
    if provider == "ollama":
        # Its client ignores the usual names in silence.
        options |= {"num_predict": settings.max_tokens, "client_kwargs": {"timeout": settings.timeout}}
    else:
        options |= {"max_tokens": settings.max_tokens, "timeout": settings.timeout, "max_retries": 0}

    def connect() -> BaseChatModel:
        try:
            from langchain.chat_models import init_chat_model
        except ImportError:
            raise ImportError(
                "providers other than openai need `pip install langchain`, and their own package"
            ) from None
        return init_chat_model(settings.name, **options)

    return HostedModel(connect, settings, provider_endpoint(provider))


def factory_model(reference: str, settings: ModelSettings) -> HostedModel:
    """`chat:module:factory`. The factory is not called until a question needs it."""
    code = plugin_source(reference, "chat model")
    where = hashlib.sha256(code).hexdigest() + any_endpoint(code)
    return HostedModel(load_plugin(reference, "chat model"), settings, where)
