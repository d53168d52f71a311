"""OpenDRIVE files to plain records, one per road and junction."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.core.xml import Element, ElementError, child, naming, number, text, top_elements
from forethought.maps.geometry import SHAPES, Segment, profile, reference_line

MAX_ROAD_METRES = 100_000
MAX_LANE_METRES = 10_000_000
METRES_PER_SECOND = {"m/s": 1.0, "km/h": 1 / 3.6, "mph": 0.44704}

Cubics = list[tuple[float, ...]]


@dataclass(slots=True)
class Lane:
    id: int
    type: str
    reversed: bool
    widths: Cubics
    borders: Cubics
    marks: list[tuple[float, str]]
    limits: list[tuple[float, float]]
    predecessors: list[int]
    successors: list[int]


class Section(NamedTuple):
    start: float
    end: float
    lanes: dict[int, Lane]


class Link(NamedTuple):
    to_junction: bool
    id: str
    at_end: bool


class SignalPlace(NamedTuple):
    """Where a signal applies: its own position, or a reference to it."""

    id: str
    s: float
    orientation: str
    lanes: list[tuple[int, int]]


@dataclass(slots=True)
class Road:
    id: str
    line: int
    junction: str
    left_hand: bool
    segments: list[Segment]
    elevation: Cubics
    lane_offset: Cubics
    limits: list[tuple[float, float]]
    sections: list[Section]
    predecessor: Link | None
    successor: Link | None
    signals: list[SignalPlace]


class Connection(NamedTuple):
    line: int
    incoming: str
    connecting: str
    at_end: bool
    lanes: list[tuple[int, int]]


@dataclass
class Document:
    roads: dict[str, Road] = field(default_factory=dict)
    connections: list[Connection] = field(default_factory=list)
    signal_types: dict[str, str] = field(default_factory=dict)
    controller_of_signal: dict[str, str] = field(default_factory=dict)
    junction_of_controller: dict[str, str] = field(default_factory=dict)
    junctions: set[str] = field(default_factory=set)
    crosswalks: list[np.ndarray] = field(default_factory=list)
    """Outlines, as (n, 3) world points."""


def read_opendrive(file: Path) -> Document:
    document = Document()
    lane_metres = 0.0
    with naming(file):
        for element in top_elements(file, "OpenDRIVE"):
            if element.tag == "road":
                road = _road(element)
                if document.roads.setdefault(road.id, road) is not road:
                    raise ElementError(element, f"repeats the id {road.id}")
                lane_metres += sum((part.end - part.start) * (len(part.lanes) - 1) for part in road.sections)
                if lane_metres > MAX_LANE_METRES:
                    raise ElementError(element, f"takes the map past the limit of {MAX_LANE_METRES // 1000} lane km")
                for signal in element.iterfind("signals/signal"):
                    document.signal_types[text(signal, "id")] = signal.get("type", "")
                crossings = element.xpath("objects/object[@type='crosswalk' or contains(@name, 'Crosswalk')]")
                document.crosswalks += [_outline(crossing, road) for crossing in crossings]
            elif element.tag == "junction":
                document.junctions.add(text(element, "id"))
                document.connections += map(_connection, element.iterfind("connection"))
                for controller in element.iterfind("controller"):
                    document.junction_of_controller[text(controller, "id")] = text(element, "id")
            elif element.tag == "controller":
                for control in element.iterfind("control"):
                    document.controller_of_signal[text(control, "signalId")] = text(element, "id")
    if not document.roads:
        raise InputError(f"{file}: the map has no roads")
    return document


def _road(element: Element) -> Road:
    length = number(element, "length")
    if not 0 <= length <= MAX_ROAD_METRES:
        raise ElementError(element, f"is {length:g} m long, outside 0 to {MAX_ROAD_METRES} m")
    segments = [_segment(geometry) for geometry in child(element, "planView").iterfind("geometry")]
    parts = sorted(child(element, "lanes").iterfind("laneSection"), key=lambda part: number(part, "s"))
    if not segments or not parts:
        raise ElementError(element, f"{text(element, 'id')} lacks a <{'laneSection' if segments else 'geometry'}>")
    starts = [min(max(number(part, "s"), 0.0), length) for part in parts]
    return Road(
        id=text(element, "id"),
        line=element.sourceline,
        junction=element.get("junction", "-1"),
        left_hand=element.get("rule", "").upper() == "LHT",
        segments=sorted(segments, key=lambda segment: segment.s),
        elevation=_cubics(element, "elevationProfile/elevation", "s"),
        lane_offset=_cubics(element, "lanes/laneOffset", "s"),
        limits=[(number(speed.getparent(), "s"), _limit(speed)) for speed in element.iterfind("type/speed")],
        sections=[
            Section(start, end, {lane.id: lane for lane in map(_lane, part.iterfind("*/lane"))})
            for part, start, end in zip(parts, starts, [*starts[1:], length], strict=True)
        ],
        predecessor=_link(element.find("link/predecessor")),
        successor=_link(element.find("link/successor")),
        signals=[_signal(signal) for signal in element.xpath("signals/signal | signals/signalReference")],
    )


def _segment(element: Element) -> Segment:
    shape = next((inner for inner in element if inner.tag in SHAPES), None)
    if shape is None:
        raise ElementError(element, f"holds none of {', '.join(SHAPES)}")
    length = max(number(element, "length"), 1e-9)
    if length > MAX_ROAD_METRES:
        raise ElementError(element, f"is longer than {MAX_ROAD_METRES} m")
    values = [number(shape, name) for name in SHAPES[shape.tag][1]]
    if shape.tag == "paramPoly3":
        values.append(length if shape.get("pRange") == "arcLength" else 1.0)
    start = complex(number(element, "x"), number(element, "y"))
    return Segment(number(element, "s"), start, number(element, "hdg"), length, shape.tag, tuple(values))


def _lane(element: Element) -> Lane:
    return Lane(
        id=int(number(element, "id")),
        type=element.get("type", "none").lower(),
        reversed=element.get("direction") == "reversed",
        widths=_cubics(element, "width", "sOffset"),
        borders=_cubics(element, "border", "sOffset"),
        marks=[(number(mark, "sOffset", 0), mark.get("type", "none")) for mark in element.iterfind("roadMark")],
        limits=[(number(speed, "sOffset", 0), _limit(speed)) for speed in element.iterfind("speed")],
        predecessors=[int(number(link, "id")) for link in element.iterfind("link/predecessor")],
        successors=[int(number(link, "id")) for link in element.iterfind("link/successor")],
    )


def _cubics(element: Element, path: str, start: str) -> Cubics:
    records = [tuple(number(record, name) for name in (start, *"abcd")) for record in element.iterfind(path)]
    return sorted(records, key=lambda record: record[0])


def _limit(element: Element) -> float:
    """Metres per second, or 0 where the file sets none."""
    if element.get("max") in ("no limit", "undefined"):
        return 0.0
    unit = element.get("unit", "m/s")
    if unit not in METRES_PER_SECOND:
        raise ElementError(element, f"has the unit '{unit}', not one of {', '.join(METRES_PER_SECOND)}")
    return number(element, "max") * METRES_PER_SECOND[unit]


def _link(element: Element | None) -> Link | None:
    if element is None:
        return None
    return Link(element.get("elementType") == "junction", text(element, "elementId"), _at_end(element))


def _at_end(element: Element) -> bool:
    return element.get("contactPoint") == "end"


def _connection(element: Element) -> Connection:
    lanes = [(int(number(link, "from")), int(number(link, "to"))) for link in element.iterfind("laneLink")]
    connecting = element.get("linkedRoad") or text(element, "connectingRoad")
    return Connection(element.sourceline, text(element, "incomingRoad"), connecting, _at_end(element), lanes)


def _signal(element: Element) -> SignalPlace:
    lanes = [(int(number(valid, "fromLane")), int(number(valid, "toLane"))) for valid in element.iterfind("validity")]
    return SignalPlace(text(element, "id"), number(element, "s"), element.get("orientation", "none"), lanes)


def _outline(element: Element, road: Road) -> np.ndarray:
    def on_road(place: Element) -> tuple[complex, float]:
        position, heading = reference_line(road.segments, np.array([number(place, "s")]))
        return position[0] + 1j * np.exp(1j * heading[0]) * number(place, "t"), heading[0]

    points = np.array([on_road(corner)[0] for corner in element.iter("cornerRoad")])
    if len(points) < 3:
        local = np.array([complex(number(corner, "u"), number(corner, "v")) for corner in element.iter("cornerLocal")])
        if len(local) < 3:
            half = complex(number(element, "length", 0), number(element, "width", 0)) / 2
            local = np.array([half, -half.conjugate(), -half, half.conjugate()])
        centre, heading = on_road(element)
        points = centre + local * np.exp(1j * (heading + number(element, "hdg", 0)))
    return np.column_stack(
        [points.real, points.imag, profile(road.elevation, np.full(len(points), number(element, "s")))]
    )
