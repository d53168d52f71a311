"""Writing roads and junctions as OpenDRIVE 1.4."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from lxml import etree

from forethought.io.xml import Element
from forethought.maps.geometry import Segment

LANE_WIDTH = 3.5
"""Of a driving lane, in metres."""
TAPER_METRES = 30.0
"""The length over which a lane opens or closes."""


@dataclass(frozen=True)
class Profile:
    """One half of a two-way road, from the centre line outwards."""

    lanes: int = 1
    edge: tuple[tuple[str, float], ...] = (("parking", 2.5), ("sidewalk", 3.0))
    """The OpenDRIVE type and the width in metres of each strip beyond the driving lanes."""
    limit_kmh: float = 40
    centre_mark: str = "broken"

    @property
    def paved(self) -> float:
        """Metres from the centre line to the kerb."""
        return self.lanes * LANE_WIDTH + sum(width for kind, width in self.edge if kind != "sidewalk")


class Strip(NamedTuple):
    """A lane in one section."""

    type: str
    width: float
    mark: str = "none"
    end_width: float | None = None
    predecessor: int | None = None
    successor: int | None = None


def add(parent: Element, tag: str, **attributes: object) -> Element:
    """Append a child element and return it. Floats are written to 12 digits."""

    def formatted(value: object) -> str:
        return f"{value:.12g}" if isinstance(value, float) else str(value)

    return etree.SubElement(parent, tag, {name: formatted(value) for name, value in attributes.items()})


def rounded(points: Sequence[complex], radius: float) -> list[Segment]:
    """Lines through the points, with each corner cut by an arc of the radius, or the largest that fits."""
    segments: list[Segment] = []

    def extend(start: complex, heading: float, length: float, curvature: float = 0.0) -> None:
        if length > 1e-6:
            s = segments[-1].s + segments[-1].length if segments else 0.0
            values = (curvature,) if curvature else ()
            segments.append(Segment(s, start, heading, length, "arc" if curvature else "line", values))

    position = points[0]
    for number, (corner, after) in enumerate(pairwise(points[1:]), 1):
        heading = cmath.phase(corner - position)
        turn = cmath.phase((after - corner) / (corner - position))
        if abs(turn) < 1e-6:
            continue
        share = 1.0 if number == len(points) - 2 else 0.5
        tangent = min(radius * math.tan(abs(turn) / 2), abs(corner - position), abs(after - corner) * share)
        fitted = tangent / math.tan(abs(turn) / 2)
        extend(position, heading, abs(corner - position) - tangent)
        extend(corner - cmath.rect(tangent, heading), heading, fitted * abs(turn), math.copysign(1 / fitted, turn))
        position = corner + cmath.rect(tangent, heading + turn)
    extend(position, cmath.phase(points[-1] - position), abs(points[-1] - position))
    return segments


def length_of(segments: Sequence[Segment]) -> float:
    """The length of a reference line, in metres."""
    return segments[-1].s + segments[-1].length


def end_of(segments: Sequence[Segment]) -> tuple[complex, float]:
    """The position and heading at which a reference line ends."""
    position, heading = segments[-1].at(np.array([segments[-1].length]))
    return complex(position[0]), float(heading[0])


def strips(profile: Profile) -> list[Strip]:
    """The lanes of one half of a road, from the centre line outwards."""
    marks = ["broken"] * (profile.lanes - 1) + ["solid"]
    return [Strip("driving", LANE_WIDTH, mark) for mark in marks] + [Strip(*edge) for edge in profile.edge]


class Writer:
    """An OpenDRIVE document being built. Roads, junctions and signals take their ids from one counter."""

    def __init__(self, name: str) -> None:
        self.root = etree.Element("OpenDRIVE")
        header = add(self.root, "header", revMajor=1, revMinor=4, name=name, vendor="Forethought")
        add(header, "geoReference").text = "+proj=tmerc +lat_0=0 +lon_0=0"
        self._last_id = 0

    def new_id(self) -> int:
        self._last_id += 1
        return self._last_id

    def road(
        self,
        segments: Sequence[Segment],
        limit_kmh: float,
        sections: Sequence[tuple[float, Sequence[Strip], Sequence[Strip]]],
        centre_mark: str = "none",
        junction: int = -1,
    ) -> Element:
        """Each section is its start, its left strips and its right strips."""
        length = length_of(segments)
        road_id = self.new_id()
        road = add(self.root, "road", name=f"Road {road_id}", length=length, id=road_id, junction=junction)
        add(road, "link")
        add(add(road, "type", s=0, type="town" if limit_kmh < 70 else "motorway"), "speed", max=limit_kmh, unit="km/h")
        plan = add(road, "planView")
        for one in segments:
            geometry = add(
                plan, "geometry", s=one.s, x=one.start.real, y=one.start.imag, hdg=one.heading, length=one.length
            )
            add(geometry, one.shape, **({"curvature": one.values[0]} if one.values else {}))
        add(add(road, "elevationProfile"), "elevation", s=0, a=0, b=0, c=0, d=0)
        lanes = add(road, "lanes")
        add(lanes, "laneOffset", s=0, a=0, b=0, c=0, d=0)
        ends = [*(section[0] for section in sections[1:]), length]
        for (start, left, right), end in zip(sections, ends, strict=True):
            section = add(lanes, "laneSection", s=start)
            for side, numbered in (
                ("left", list(enumerate(left, 1))[::-1]),
                ("center", [(0, Strip("none", 0, centre_mark))]),
                ("right", [(-number, strip) for number, strip in enumerate(right, 1)]),
            ):
                group = add(section, side) if numbered else section
                for lane_id, strip in numbered:
                    _lane(group, lane_id, strip, end - start)
        add(road, "objects")
        add(road, "signals")
        return road

    def text(self) -> str:
        """The XML, with its elements in the order that the standard demands."""
        order = ["header", "road", "controller", "junction"]
        self.root[:] = sorted(self.root, key=lambda element: order.index(element.tag))
        return etree.tostring(self.root, pretty_print=True, xml_declaration=True, encoding="UTF-8").decode()


def link(road: Element, at_end: bool, other: Element, other_at_end: bool | None = None) -> None:
    """Join an end of a road to an end of another road, or to a junction."""
    contact = {} if other_at_end is None else {"contactPoint": "end" if other_at_end else "start"}
    links = road.find("link")
    element = add(
        links, "successor" if at_end else "predecessor", elementType=other.tag, elementId=other.get("id"), **contact
    )
    links.insert(len(links) if at_end else 0, element)


def _lane(group: Element, lane_id: int, strip: Strip, length: float) -> None:
    lane = add(group, "lane", id=lane_id, type=strip.type, level="false")
    if lane_id:
        links = add(lane, "link")
        for name, other in (("predecessor", strip.predecessor), ("successor", strip.successor)):
            if other is not None:
                add(links, name, id=other)
        growth = 0.0 if strip.end_width is None else strip.end_width - strip.width
        add(lane, "width", sOffset=0, a=strip.width, b=0, c=3 * growth / length**2, d=-2 * growth / length**3)
    change = "both" if strip.mark == "broken" and lane_id else "none"
    add(lane, "roadMark", sOffset=0, type=strip.mark, color="white", width=0.15, laneChange=change)
