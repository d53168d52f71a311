"""Reading XML with errors that name the file and the line."""

import gzip
import math
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from forethought.core.errors import InputError, suggest, too_large
from forethought.io.documents import MAX_NUMBER

Element: TypeAlias = etree._Element
MAX_TAGS = 4_000_000
MAX_CHILDREN = 200_000
MAX_CHILD_BYTES = 4 * 2**20
"""Only one child of the root is in memory at a time, and its tree may take fifty times its text."""


class ElementError(ValueError):
    """A fault at an element's line. `naming` turns it into an `InputError` with the file's name."""

    def __init__(self, element: Element, cause: str) -> None:
        super().__init__(f"line {element.sourceline}: <{element.tag}> {cause}")


@contextmanager
def naming(file: Path) -> Iterator[None]:
    """Turn whatever goes wrong while reading a file into one message that starts with its name."""
    try:
        yield
    except etree.XMLSyntaxError as error:
        raise InputError(f"{file}: not well-formed XML: {error.msg}") from error
    except (ElementError, OSError, EOFError, zlib.error) as error:
        raise InputError(f"{file}: {getattr(error, 'strerror', None) or error}") from error


def _chunks(file: Path, limit: int) -> Iterator[bytes]:
    """Ends with an empty one. `.gz` is unpacked, and the limit is on what comes out."""
    size = 0
    tags = 0
    with gzip.open(file) if file.suffix.lower() == ".gz" else file.open("rb") as stream:
        while chunk := stream.read(2**18):
            size += len(chunk)
            tags += chunk.count(b"<")
            if size > limit:
                raise InputError(f"{file}: {too_large(limit)}")
            if tags > MAX_TAGS:
                raise InputError(f"{file}: holds more than the limit of {MAX_TAGS} tags")
            yield chunk
    if not size:
        raise InputError(f"{file}: the file is empty")
    yield b""


def top_elements(file: Path, root: str, limit: int) -> Iterator[Element]:
    """The root's children one by one, each freed after use. `limit` is in bytes."""
    parser = etree.XMLPullParser(
        events=("start",), tag=f"{{*}}{root}", resolve_entities=False, remove_comments=True, remove_pis=True
    )
    top = None
    held = 0
    children = 0
    for chunk in _chunks(file, limit):
        if held > MAX_CHILD_BYTES:
            cause = f"no <{root}> begins" if top is None else f"a child of <{root}> does not end"
            raise InputError(f"{file}: {cause} within the limit of {MAX_CHILD_BYTES // 2**20} MiB")
        held += len(chunk)
        if chunk:
            parser.feed(chunk)
        elif (found := etree.QName(parser.close()).localname) != root:
            raise InputError(f"{file}: the root element is <{found}>, not <{root}>")
        for _, element in parser.read_events():
            top = _without_entities(element) if top is None else top
        # The last child may still be growing.
        for child in [] if top is None else top[: -1 if chunk else None]:
            held = 0
            children += 1
            if children > MAX_CHILDREN:
                raise InputError(f"{file}: <{root}> holds more than the limit of {MAX_CHILDREN} elements")
            if isinstance(child.tag, str):
                if child.tag.startswith("{"):
                    for element in child.iter("{*}*"):
                        element.tag = element.tag.rpartition("}")[2]
                yield child
            child.clear()
            child.getparent().remove(child)


def _without_entities(root: Element) -> Element:
    """Expanded, they could fill the memory or read other files. Left out, they would change the meaning unseen."""
    declarations = root.getroottree().docinfo.internalDTD
    for entity in declarations.iterentities() if declarations is not None else ():
        raise ElementError(root, f"comes with the entity '{entity.name}', and entities are not supported")
    return root


def text(element: Element, name: str) -> str:
    """An attribute that must be present."""
    value = element.get(name)
    if value is None:
        raise ElementError(element, f"lacks the attribute '{name}'")
    return value


def number(element: Element, name: str, default: float | None = None, limit: float = MAX_NUMBER) -> float:
    """An attribute as a finite number within `limit` of zero. With no default, it must be present."""
    if default is not None and element.get(name) is None:
        return default
    value = text(element, name)
    try:
        parsed = float(value)
    except ValueError:
        parsed = math.nan
    if not math.isfinite(parsed):
        raise ElementError(element, f'has {name}="{value}", which is not a number')
    if abs(parsed) > limit:
        raise ElementError(element, f'has {name}="{value}", which is past the limit of {limit:g}')
    return parsed


def choice(element: Element, name: str, options: Collection[str], default: str | None = None) -> str:
    """One of some words, written in any letter case."""
    if default is not None and element.get(name) is None:
        return default
    value = text(element, name).strip()
    for option in options:
        if option.lower() == value.lower():
            return option
    raise ElementError(element, f'has {name}="{value}", which is not supported: {suggest(value, options)}')


def flag(element: Element, name: str, default: bool = False) -> bool:
    """An attribute written as true, false, 1 or 0."""
    return choice(element, name, ("true", "false", "1", "0"), str(default).lower()) in ("true", "1")


def child(element: Element, name: str) -> Element:
    """The first child of this name, which must exist."""
    found = element.find(name)
    if found is None:
        raise ElementError(element, f"lacks a <{name}>")
    return found
