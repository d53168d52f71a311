"""Reading XML with errors that name the file and the line."""

import gzip
import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from forethought.core.errors import InputError

Element: TypeAlias = etree._Element
MAX_BYTES = 256 * 2**20


class ElementError(ValueError):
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


def top_elements(file: Path, root: str) -> Iterator[Element]:
    """The root's children one by one, each freed after use. Entities are never expanded. `.gz` is unpacked."""
    parser = etree.XMLPullParser(
        events=("start",), tag=f"{{*}}{root}", resolve_entities=False, remove_comments=True, remove_pis=True
    )
    top, size, finished = None, 0, False
    with gzip.open(file) if file.suffix.lower() == ".gz" else file.open("rb") as stream:
        while not finished:
            chunk = stream.read(2**18)
            size, finished = size + len(chunk), not chunk
            if size > MAX_BYTES:
                raise InputError(f"{file}: larger than the limit of {MAX_BYTES // 2**20} MiB")
            if not size:
                raise InputError(f"{file}: the file is empty")
            if not finished:
                parser.feed(chunk)
            elif (found := etree.QName(parser.close()).localname) != root:
                raise InputError(f"{file}: the root element is <{found}>, not <{root}>")
            for _, element in parser.read_events():
                top = element if top is None else top
            # The last child may still be growing.
            for child in [] if top is None else top[: None if finished else -1]:
                if isinstance(child.tag, str):
                    if child.tag.startswith("{"):
                        for element in child.iter("{*}*"):
                            element.tag = etree.QName(element).localname
                    yield child
                child.clear()
                child.getparent().remove(child)


def text(element: Element, name: str) -> str:
    value = element.get(name)
    if value is None:
        raise ElementError(element, f"lacks the attribute '{name}'")
    return value


def number(element: Element, name: str, default: float | None = None) -> float:
    if default is not None and element.get(name) is None:
        return default
    value = text(element, name)
    try:
        if abs(parsed := float(value)) < math.inf:
            return parsed
    except ValueError:
        pass
    raise ElementError(element, f'has {name}="{value}", which is not a number')


def child(element: Element, name: str) -> Element:
    found = element.find(name)
    if found is None:
        raise ElementError(element, f"lacks a <{name}>")
    return found
