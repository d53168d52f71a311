"""Reading the YAML and JSON files that users write, and explaining what is wrong with them."""

import json
import re
import reprlib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from forethought.core.errors import InputError, suggest, too_large
from forethought.core.warning import first_few, warn
from forethought.io.yaml_loader import Loader

MAX_BYTES = 2**20
MAX_JSON_BYTES = 64 * 2**20
MAX_JSON_VALUES = 2_000_000
MAX_NUMBER = 1e10
"""Products of a few such numbers are still finite."""

Item = TypeVar("Item")
Many = Annotated[list[Item], Field(fail_fast=True)]
"""A list that may be long. Only its first fault is reported, so the rest are not looked for."""


def tidy(text: str) -> str:
    """One spelling for text that reads the same: single spaces, and accents composed with their letters."""
    return " ".join(unicodedata.normalize("NFC", text).replace("\0", " ").split())


def refuse_huge_numbers(name: str, value: Any) -> None:
    """Raise `ValueError`, for a validator, if the value or anything nested in it is beyond `MAX_NUMBER`."""
    if isinstance(value, int | float):
        if abs(value) > MAX_NUMBER:
            raise ValueError(f"{name}: should lie between {-MAX_NUMBER:g} and {MAX_NUMBER:g}")
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            refuse_huge_numbers(name, item)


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

    @model_validator(mode="after")
    def _numbers_are_in_range(self) -> Self:
        for name in sorted(self.model_fields_set):
            refuse_huge_numbers(name, getattr(self, name))
        return self


class AnyOfKeys(Strict):
    """Every key is optional, but one must be given."""

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.model_fields_set:
            keys = [field.alias or name for name, field in type(self).model_fields.items()]
            raise ValueError(f"needs one of {', '.join(keys)}")
        return self


Model = TypeVar("Model", bound=BaseModel)


def validate(model: type[Model], given: Any, source: object) -> Model:
    """Build a pydantic model, or raise an `InputError` that starts with `source` and gives the first problem."""
    try:
        return model.model_validate(given)
    except ValidationError as error:
        raise InputError(f"{source}: {explain(error)}") from error


def validate_json(model: type[Model], content: bytes, source: object) -> Model:
    """As `validate`, from JSON text of at most `MAX_JSON_VALUES` values."""
    return validate(model, _parse_json(content, source), source)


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
        if problem["type"] == "string_type" and isinstance(problem["input"], bool):
            return "should be text, so a word such as yes or no needs quotes"
        if problem["type"] == "missing":
            return "is missing"
        return problem["msg"].removeprefix("Value error, ").removeprefix("Input ")

    first = problems[0]
    causes = dict.fromkeys(cause(problem) for problem in problems if place(problem) == place(first))
    written = first["input"][:60] if isinstance(first["input"], str) else reprlib.repr(first["input"])[:60]
    given = "empty" if first["input"] is None else repr(written)
    shown = "" if first["type"] in ("value_error", "missing", "too_long") else f", not {given}"
    return f"{place(first)}: ".removeprefix(": ") + ", or ".join(causes) + shown


def parse_yaml(content: str | bytes, source: object) -> Any:
    """Plain lists, dictionaries and scalars. A fault is an `InputError` with `source`, the line and a likely cause."""
    try:
        loader = Loader(content)
        document = loader.get_single_data()
    except yaml.MarkedYAMLError as error:
        raise InputError(f"{source}: {_located(error)}") from error
    except yaml.reader.ReaderError as error:
        raise InputError(f"{source}: not UTF-8 text: {error.reason} at position {error.position}") from error
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise InputError(f"{source}: {error}") from error
    except LookupError as error:
        raise InputError(f"{source}: a value does not fit its !!tag") from error
    if loader.doubts:
        warn(f"{first_few(loader.doubts)}. Write a decimal point, or a space after the comma", source)
    return document


def _located(error: yaml.MarkedYAMLError) -> str:
    mark = error.problem_mark
    if mark is None:
        return str(error.problem)
    if (mark.buffer or "")[mark.pointer :].startswith("\t"):
        return f"line {mark.line + 1}: it is indented with a tab, where YAML allows only spaces"
    # Text pasted from a web page has these, and nothing on the screen shows them.
    before, space, _ = (mark.buffer or "")[: (mark.pointer or 0) + 1].partition("\N{NO-BREAK SPACE}")
    hint = f"; line {len((before + space).splitlines())} has a no-break space, which YAML does not take for a space"
    return f"line {mark.line + 1}: {error.problem}{hint if space else _colon_hint(mark)}"


def _colon_hint(mark: Any) -> str:
    """YAML takes `map:street` for the start of a text, and stumbles only on the next line that is not empty."""
    lines = list(enumerate((mark.buffer or "").splitlines()[: mark.line + 1], start=1))
    filled = [(number, line) for number, line in lines if line.strip("\0 \t")[:1] not in ("", "#")]
    for number, line in filled[-2:]:
        if found := re.match(r"[\ufeff\s-]*(\w[\w.]*:[^\s\0]{1,40})", line):
            return f"; on line {number}, '{found[1]}' needs a space after its colon"
    return ""


def _parse_json(content: bytes, source: object) -> Any:
    if sum(map(content.count, b",[{")) > MAX_JSON_VALUES:
        raise InputError(f"{source}: holds more than the limit of {MAX_JSON_VALUES} values")
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source}: not JSON: {error if content else 'the file is empty'}") from error


def read_bytes(file: Path, limit: int = MAX_BYTES) -> bytes:
    """A file's content. One of more than `limit` bytes is refused without being read to its end."""
    try:
        with file.open("rb") as stream:
            content = stream.read(limit + 1)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    if len(content) > limit:
        raise InputError(f"{file}: {too_large(limit)}")
    return content


def read_yaml(file: Path) -> dict[str, Any]:
    """A YAML file whose top level must be keys with values."""
    document = parse_yaml(read_bytes(file), file)
    if not isinstance(document, dict):
        raise InputError(f"{file}: {'the file is empty' if document is None else 'should hold keys with values'}")
    return document
