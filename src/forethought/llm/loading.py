"""From a model's name to the model."""

import hashlib
from functools import lru_cache

from forethought.core.errors import InputError
from forethought.core.plugins import load_plugin, plugin_source
from forethought.llm.interface import LanguageModel
from forethought.llm.local import LocalModel
from forethought.llm.settings import ModelSettings

# One at a time, so that a grid over models does not hold them all in memory.
_local_model = lru_cache(maxsize=1)(LocalModel)


def open_model(settings: ModelSettings) -> LanguageModel:
    """Downloads a local model if need be, but loads no weights and makes no call."""
    provider, _, name = settings.name.partition(":")
    if not name:
        raise InputError(
            f"model '{settings.name}' should be hf:NAME_OR_FOLDER, openai:NAME, PROVIDER:NAME or chat:module:factory"
        )
    if provider == "hf":
        return _local_model(name, settings.threads)
    from forethought.llm import hosted

    if provider == "chat":
        source = hashlib.sha256(plugin_source(name, "chat model")).hexdigest()
        return hosted.HostedModel(load_plugin(name, "chat model"), settings, source)
    return hosted.openai_model(name, settings) if provider == "openai" else hosted.provider_model(settings)
