"""YAML as its writers mean it, within bounds."""

import re
from typing import Any, ClassVar

import yaml

MAX_DEPTH = 32
MAX_VALUES = 200_000
CHARACTERS_PER_VALUE = 16
TAG = "tag:yaml.org,2002:"
PLAIN = {TAG + name for name in ("null", "bool", "merge", "float", "str", "seq", "map")}
WHOLE_NUMBER = re.compile(r"[-+]?[0-9][0-9_]{0,30}$")
EXPONENT_FORM = re.compile(r"[-+]?([0-9]+\.?|[0-9]*\.[0-9]+)[eE][-+]?[0-9]+$")


class Loader(yaml.SafeLoader):
    """Gives only what JSON could hold, and refuses a repeated key, where YAML would silently keep the last."""

    yaml_constructors: ClassVar[dict[Any, Any]] = {
        **{tag: build for tag, build in yaml.SafeLoader.yaml_constructors.items() if tag in (None, *PLAIN)},
        TAG + "int": lambda loader, node: int(loader.construct_scalar(node).replace("_", "")),
    }
    depth = values = 0

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        """YAML 1.1 would read 040 as 32, 12:30 as 750, 2024-01-31 as a date and 1e3 as text."""
        if kind is not yaml.ScalarNode or not implicit[0]:
            return super().resolve(kind, value, implicit)
        if WHOLE_NUMBER.match(value):
            return TAG + "int"
        if EXPONENT_FORM.match(value):
            return TAG + "float"
        tag = super().resolve(kind, value, implicit)
        return tag if tag in PLAIN and ":" not in value else TAG + "str"

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.depth, self.values = self.depth + 1, self.values + 1
        if self.depth > MAX_DEPTH:
            raise yaml.MarkedYAMLError(problem=f"nested more than {MAX_DEPTH} deep", problem_mark=self.get_mark())
        if self.values > MAX_VALUES:
            raise yaml.YAMLError(f"holds more than the limit of {MAX_VALUES} values")
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node

    def compose_scalar_node(self, anchor: Any) -> Any:
        node = super().compose_scalar_node(anchor)
        if found := re.search("[\0\ud800-\udfff]", node.value):
            raise yaml.MarkedYAMLError(problem=f"{found[0]!a} is not a character", problem_mark=node.start_mark)
        return node

    def compose_mapping_node(self, anchor: Any) -> Any:
        node, seen = super().compose_mapping_node(anchor), set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key '{key.value}' is repeated", problem_mark=key.start_mark)
            seen.add(key.value)
        return node

    def construct_document(self, node: Any) -> Any:
        _left_after_expanding(node, MAX_VALUES)
        return super().construct_document(node)


def _left_after_expanding(node: yaml.Node, budget: int, depth: int = 0) -> int:
    """Of a budget of values. A long text counts as several, since each use of it may be copied."""
    budget -= 1 + (len(node.value) // CHARACTERS_PER_VALUE if isinstance(node, yaml.ScalarNode) else 0)
    if budget < 0 or depth > MAX_DEPTH:
        raise yaml.YAMLError(f"with its aliases expanded, it passes {MAX_VALUES} values or {MAX_DEPTH} levels")
    for item in node.value if isinstance(node, yaml.CollectionNode) else ():
        for part in item if isinstance(item, tuple) else (item,):
            budget = _left_after_expanding(part, budget, depth + 1)
    return budget
