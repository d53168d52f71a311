"""Which model answers, and how it is reached."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from forethought.io.documents import Strict

DEFAULT_MODEL = "hf:HuggingFaceTB/SmolLM2-360M-Instruct"
TRANSPORT = {"timeout", "retries", "concurrency", "cache", "offline", "token_budget"}
"""Settings that cannot change an answer, so a run may be resumed with others."""


class ModelSettings(Strict):
    """The settings under `model.`."""

    name: str = DEFAULT_MODEL
    threads: Annotated[int, Field(ge=1, le=256)] = 1
    """For a local model. Fixed here, because the count changes the last bits of its scores."""
    language_weights: Path | None = None
    """The state reader's. By default the shipped ones, for the model that they were trained on."""
    task_weights: Path | None = None
    """The task adapter's, with the same default."""
    taught: bool = True
    """Without it, a local model has no adapters and answers from the prompts alone."""
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    """By default the provider's: some models refuse any other."""
    max_tokens: Annotated[int, Field(ge=1)] = 2048
    structured: bool = True
    """Ask for a JSON schema. Without it the format is only described in the prompt."""
    timeout: Annotated[float, Field(gt=0)] = 60.0
    """Seconds, for one request."""
    retries: Annotated[int, Field(ge=0, le=20)] = 5
    concurrency: Annotated[int, Field(ge=1, le=256)] = 8
    cache: bool = True
    offline: bool = False
    """Answer only from the cache."""
    token_budget: Annotated[int, Field(ge=1)] | None = None
    """The most new tokens that one command may spend."""
