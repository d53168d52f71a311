"""From a model's name to the model."""

from functools import lru_cache
from pathlib import Path

from forethought.core.errors import InputError
from forethought.io.files import content_digest
from forethought.io.pretrained import base_hash
from forethought.io.weights import read_card, shipped
from forethought.llm.interface import LanguageModel
from forethought.llm.local import LocalModel
from forethought.llm.settings import ModelSettings


# One at a time, so that a grid over models does not hold them all in memory.
@lru_cache(maxsize=1)
def _local_model(name: str, threads: int, task_weights: Path | None, content: str | None) -> LocalModel:
    return LocalModel(name, threads, task_weights)


def taught_weights(settings: ModelSettings, part: str) -> Path | None:
    """For `tasks` or `language`: the file given, which must fit the model, or else the shipped one if that does."""
    provider, _, name = settings.name.partition(":")
    given = settings.task_weights if part == "tasks" else settings.language_weights
    if given and provider != "hf":
        raise InputError(f"{given}: only a local model takes weights, not '{settings.name}'")
    if provider != "hf" or not settings.taught:
        return None
    if given:
        read_card(given, part, base_hash(name))
        return given
    trained_on = read_card(shipped(part), part)["depends_on"]["model"]
    return shipped(part) if trained_on == base_hash(name)["model"] else None


def open_model(settings: ModelSettings) -> LanguageModel:
    """Downloads a local model if need be, but loads no weights and makes no call."""
    provider, _, name = settings.name.partition(":")
    if not name:
        raise InputError(
            f"model '{settings.name}' should be hf:NAME_OR_FOLDER, openai:NAME, PROVIDER:NAME or chat:module:factory"
        )
    if provider == "hf":
        task_weights = taught_weights(settings, "tasks")
        return _local_model(name, settings.threads, task_weights, task_weights and content_digest(task_weights))
    from forethought.llm import providers

    if provider == "chat":
        return providers.factory_model(name, settings)
    return providers.openai_model(name, settings) if provider == "openai" else providers.provider_model(settings)
