"""Reading the YAML files that users write, and explaining what is wrong with them."""

from codecs import BOM_UTF8
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError, model_validator

from forethought.core.errors import InputError, suggest

MAX_BYTES = 2**20
MAX_DEPTH = 32
MAX_VALUES = 200_000


class Strict(BaseModel):
    """Refuses unknown keys by name, with the nearest valid spelling."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in given if isinstance(given, dict) else ():
            if key not in known:
                raise ValueError(f"unknown key '{key}': {suggest(str(key), known)}")
        return given


class AnyOfKeys(Strict):
    """Every key is optional, but one must be given."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set:
            raise ValueError(f"needs one of {', '.join(type(self).model_fields)}")
        return self


Model = TypeVar("Model", bound=BaseModel)


def validate(model: type[Model], given: Any, source: object) -> Model:
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise InputError(f"{source}: {explain(error)}") from error


def validate_json(model: type[Model], content: bytes, source: object) -> Model:
    try:
        return model.model_validate_json(content.removeprefix(BOM_UTF8))
    except ValidationError as error:
        raise InputError(f"{source}: {explain(error)}") from error


def explain(error: ValidationError) -> str:
    """The first problem, as `actors[2].lane: cause`. A value that fits no side of a union gets each side's demand."""
    problems = error.errors()

    def place(problem: Mapping[str, Any]) -> str:
        keys = [key for key in problem["loc"] if isinstance(key, int) or key.isidentifier()]
        keys = [key for key in keys if key not in ("int", "float", "str", "bool")]
        return "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in keys).lstrip(".")

    def cause(problem: Mapping[str, Any]) -> str:
        if problem["type"] == "model_type":
            return "should be keys with values"
        return (
            "is missing"
            if problem["type"] == "missing"
            else problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
        )

    first = problems[0]
    causes = dict.fromkeys(cause(problem) for problem in problems if place(problem) == place(first))
    shown = "" if first["type"] in ("value_error", "missing") else f", not {str(first['input'])[:60]!r}"
    return f"{place(first)}: ".removeprefix(": ") + ", or ".join(causes) + shown


class _Loader(yaml.SafeLoader):
    """Bounds nesting, and refuses a repeated key, where YAML would silently keep the last."""

    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise yaml.MarkedYAMLError(problem=f"nested more than {MAX_DEPTH} deep", problem_mark=self.get_mark())
        node = super().compose_node(parent, index)
        self.depth -= 1
        if isinstance(node, yaml.MappingNode):
            seen = set()
            for key, _ in node.value:
                if isinstance(key, yaml.ScalarNode) and key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"the key '{key.value}' is repeated", problem_mark=key.start_mark
                    )
                seen.add(str(key.value) if isinstance(key, yaml.ScalarNode) else "")
        return node


def _count(node: yaml.Node | None, budget: int, depth: int = 0) -> int:
    """What is left of a budget of values once aliases are expanded."""
    if budget < 0 or depth > MAX_DEPTH:
        raise yaml.YAMLError(f"its aliases expand past {MAX_VALUES} values or {MAX_DEPTH} levels")
    if isinstance(node, yaml.CollectionNode):
        for item in node.value:
            for part in item if isinstance(item, tuple) else (item,):
                budget = _count(part, budget, depth + 1)
    return budget - 1


def parse_yaml(content: str | bytes, source: object) -> Any:
    try:
        loader = _Loader(content)
        node = loader.get_single_node()
        _count(node, MAX_VALUES)
        return None if node is None else loader.construct_document(node)
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise InputError(f"{source}: {line}{error.problem}") from error
    except yaml.reader.ReaderError as error:
        raise InputError(f"{source}: not UTF-8 text: {error.reason} at position {error.position}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{source}: {error}") from error


def read_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with file.open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    if len(content) > limit:
        raise InputError(f"{file}: larger than the limit of {limit // 2**10} KiB")
    return content


def read_yaml(file: Path) -> dict[str, Any]:
    document = parse_yaml(read_bytes(file), file)
    if not isinstance(document, dict):
        raise InputError(f"{file}: {'the file is empty' if document is None else 'should hold keys with values'}")
    return document
