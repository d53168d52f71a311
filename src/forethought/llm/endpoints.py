"""Which server a provider's client will call, worked out without making the client, since that needs a key."""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from forethought.core.errors import is_secret

PREFIXES = {
    "anthropic": ["ANTHROPIC"],
    "anthropic_bedrock": ["ANTHROPIC", "AWS"],
    "azure_ai": ["AZURE"],
    "azure_openai": ["AZURE", "OPENAI"],
    "bedrock": ["AWS", "BEDROCK"],
    "cohere": ["CO", "COHERE"],
    "google": ["GOOGLE", "GEMINI", "VERTEX"],
    "google_anthropic_vertex": ["GOOGLE", "ANTHROPIC"],
    "ibm": ["WATSONX"],
    "mistralai": ["MISTRAL"],
    "ollama": ["OLLAMA"],
    "openai": ["OPENAI"],
}
"""How a provider's environment variables begin. Those of any other begin with its name."""
ENDPOINT_WORDS = {"URL", "BASE", "HOST", "ENDPOINT", "REGION", "LOCATION"}
ANY_PROVIDERS_ENDINGS = ("_BASE_URL", "_API_BASE")
OPENAI_HOSTS = (".openai.com", ".openai.azure.com")
GATEWAY = "LANGSMITH_GATEWAY"
"""LangChain sends a provider's requests through this proxy, unless the provider's own variable is set."""


def openai_base_url() -> str | None:
    """OpenAI's client reads the first of these variables, and LangChain the second."""
    return os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE") or None


def is_openai(base_url: str) -> bool:
    """Whether the server is OpenAI's own, in any region or at Azure."""
    return (urlsplit(base_url).hostname or "").endswith(OPENAI_HOSTS)


def provider_endpoint(provider: str) -> str:
    """Text that differs between a provider's servers and holds no credentials. Empty for its default server."""
    if provider == "openai":
        base_url = openai_base_url()
        return _without_credentials(base_url) if base_url else _describe([GATEWAY])
    if provider == "litellm":
        return any_endpoint()
    family = provider.partition("_")[0]
    prefixes = PREFIXES.get(provider) or PREFIXES.get(family) or [family.upper()]
    return _describe([GATEWAY, *_endpoint_variables(prefixes)])


def any_endpoint(code: bytes = b"") -> str:
    """The same for a client that may be any provider's. `code` makes it, and may read variables of its own."""
    prefixes = [prefix for known in PREFIXES.values() for prefix in known]
    by_ending = [name for name in os.environ if name.endswith(ANY_PROVIDERS_ENDINGS)]
    quoted = [name.decode() for name in re.findall(rb"""["'](\w+)["']""", code)]
    own = [name for name in quoted if _names_an_endpoint(name) or "://" in os.environ.get(name, "")]
    return _describe([GATEWAY, *_endpoint_variables(prefixes), *by_ending, *own])


def _endpoint_variables(prefixes: list[str]) -> list[str]:
    return [name for name in os.environ if name.partition("_")[0] in prefixes and _names_an_endpoint(name)]


def _names_an_endpoint(variable: str) -> bool:
    return not ENDPOINT_WORDS.isdisjoint(variable.split("_")) and not is_secret(variable)


def _describe(variables: Iterable[str]) -> str:
    values = {name: _without_credentials(os.environ[name]) for name in variables if os.environ.get(name)}
    return json.dumps(values, sort_keys=True) if values else ""


def _without_credentials(url: str) -> str:
    address = urlsplit(url if "://" in url else f"//{url}")
    # A query may choose the deployment, and may as well hold a key.
    query = f"?{hashlib.sha256(address.query.encode()).hexdigest()[:16]}" if address.query else ""
    return address.netloc.rpartition("@")[2] + address.path.rstrip("/") + query
