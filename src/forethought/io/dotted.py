"""Nested keys as dotted ones."""

from collections.abc import Mapping
from typing import Any


def flatten(given: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """`{"a": {"b": 1}}` becomes `{"a.b": 1}`. Lists are left whole."""
    flat: dict[str, Any] = {}
    for key, value in given.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, Mapping) else {f"{prefix}{key}": value}
    return flat
