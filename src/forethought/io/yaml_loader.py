"""YAML as its writers mean it, within bounds."""

import re
from itertools import pairwise
from typing import Any, ClassVar

import yaml

from forethought.core.warning import first_few

MAX_DEPTH = 32
MAX_VALUES = 200_000
CHARACTERS_PER_VALUE = 16
TAG = "tag:yaml.org,2002:"
PLAIN = {TAG + name for name in ("null", "bool", "merge", "float", "str", "seq", "map")}
WHOLE_NUMBER = re.compile(r"[-+]?[0-9][0-9_]{0,30}$")
EXPONENT_FORM = re.compile(r"[-+]?([0-9]+\.?|[0-9]*\.[0-9]+)[eE][-+]?[0-9]+$")
STEP_NAME = re.compile(r"(.+:)?[A-Za-z_]\w*")
INDENTATION_OR_TAB = re.compile(r"(?<![^\r\n\ufeff])([ \t]+)(?=[^ \t\r\n#\0])|\t")


class Loader(yaml.SafeLoader):
    """Gives only what JSON could hold, and refuses slips that YAML would accept in silence.

    Of a repeated key, YAML keeps the last. In `{lane:kerb}` and `{is: a big, red van}`, it finds a key with no value.
    """

    yaml_constructors: ClassVar[dict[Any, Any]] = {
        **{tag: build for tag, build in yaml.SafeLoader.yaml_constructors.items() if tag in (None, *PLAIN)},
        TAG + "int": lambda loader, node: int(loader.construct_scalar(node).replace("_", "")),
    }

    def __init__(self, content: str | bytes) -> None:
        super().__init__(content)
        self.depth = 0
        self.values = 0
        self.doubts: list[str] = []
        """What was read as YAML has it, but may have been meant otherwise."""
        self._slips: list[tuple[int, str]] = []
        self._absent_values: set[int] = set()
        self._without_tabs = INDENTATION_OR_TAB.sub(lambda found: found[1] or " ", self.buffer)

    def peek(self, index: int = 0) -> str:
        """YAML allows a tab wherever a space does not indent, but PyYAML's scanner looks only for spaces.

        The scanner takes the text of a value by another method, so a tab inside one is kept.
        """
        character = self._without_tabs[self.pointer + index]
        return " " if character == "\t" and self.flow_level else character

    def parse_flow_mapping_empty_value(self) -> Any:
        """The parser comes here for an entry between braces that has no colon."""
        event: Any = super().parse_flow_mapping_empty_value()
        self._absent_values.add(event.start_mark.index)
        return event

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
        """Counts depth and values, so that a huge document is refused while it is being read."""
        self.depth += 1
        self.values += 1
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
        """Refuses a repeated key, and notes each key that has no value."""
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                continue
            # `{vanish}` and `{mine.py:Wave}` are steps with no parameters. A key on its own is never dropped later.
            may_be_step = len(node.value) == 1 and STEP_NAME.fullmatch(key.value)
            if value.start_mark.index in self._absent_values and not may_be_step:
                self._slips.append((key.start_mark.line + 1, _missing_value(key.value)))
            elif key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"the key '{key.value}' is repeated", problem_mark=key.start_mark)
            seen.add(key.value)
        return node

    def compose_sequence_node(self, anchor: Any) -> Any:
        """Notes `[10,5, 3]`, where a comma with no space after it, among others that have one, may be a decimal one."""
        node = super().compose_sequence_node(anchor)
        gaps = [
            (after.start_mark.index - before.end_mark.index, before, after) for before, after in pairwise(node.value)
        ]
        if any(gap > 1 for gap, _, _ in gaps):
            self.doubts += [
                f"line {before.start_mark.line + 1}: {before.value},{after.value} is read as two numbers"
                for gap, before, after in gaps
                if gap == 1 and before.tag == after.tag == TAG + "int" and str(after.value).isdigit()
            ]
        return node

    def construct_document(self, node: Any) -> Any:
        """Reports the noted slips together, and checks the size before any alias is expanded."""
        if self._slips:
            in_order = sorted(self._slips, key=lambda slip: slip[0])
            raise yaml.YAMLError(first_few([f"line {line}: {cause}" for line, cause in in_order]))
        _left_after_expanding(node, MAX_VALUES)
        return super().construct_document(node)


def _missing_value(entry: str) -> str:
    shown = entry[:60]
    if re.match(r"[\w.]+:", entry):
        return f"'{shown}' needs a space after its colon"
    if entry[:1].isdigit():
        return f"',{shown}' is a key with no value (write a number with a decimal point and no comma)"
    return f"'{shown}' is a key with no value (give it one, or put quotes around text that has a comma)"


def _left_after_expanding(node: yaml.Node, budget: int, depth: int = 0) -> int:
    """Of a budget of values. A long text counts as several, since each use of it may be copied."""
    budget -= 1 + (len(node.value) // CHARACTERS_PER_VALUE if isinstance(node, yaml.ScalarNode) else 0)
    if budget < 0 or depth > MAX_DEPTH:
        raise yaml.YAMLError(f"with its aliases expanded, it passes {MAX_VALUES} values or {MAX_DEPTH} levels")
    for item in node.value if isinstance(node, yaml.CollectionNode) else ():
        for part in item if isinstance(item, tuple) else (item,):
            budget = _left_after_expanding(part, budget, depth + 1)
    return budget
