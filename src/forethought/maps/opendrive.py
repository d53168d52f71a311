"""OpenDRIVE files to plain records, one per road and junction."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from forethought.core.errors import InputError
from forethought.io.xml import Element, ElementError, child, choice, naming, number, text, top_elements
from forethought.maps.geometry import SHAPES, Segment, profile, reference_line

MAX_BYTES = 256 * 2**20
MAX_ROAD_METRES = 100_000
MAX_LANE_METRES = 10_000_000
MAX_LANES = 200_000
MAX_LANE_ID = 1000
MAX_PER_ROAD = 1000
"""Lane sections, signals, or corners of crosswalks."""
METRES_PER_SECOND = {"m/s": 1.0, "km/h": 1 / 3.6, "mph": 0.44704}
MOTORWAY_SPEED = 130 / 3.6
"""The advisory speed on Germany's unrestricted motorways. It stands for "no limit", since drivers need a number."""
TRAFFIC_LIGHT_TYPE = "1000001"
"""OpenDRIVE's signal type for a plain traffic light."""
STOP_SIGN_TYPE = "206"
"""Its signal type for a stop sign: the number in the German catalogue."""

Cubics = list[tuple[float, ...]]
"""A piecewise cubic, as records of (start, a, b, c, d) in order."""


@dataclass(slots=True)
class Lane:
    """A `<lane>`. Its id is positive left of the reference line. Its stations count from its section's start."""

    id: int
    type: str
    reversed: bool
    widths: Cubics
    borders: Cubics
    marks: list[tuple[float, str]]
    """Each road mark's start and type."""
    limits: list[tuple[float, float]]
    """Each speed limit's start and value in m/s, or 0 where it is not stated."""
    predecessors: list[int]
    successors: list[int]


class Section(NamedTuple):
    """A `<laneSection>`: the stretch between two road stations, and its lanes by id."""

    start: float
    end: float
    lanes: dict[int, Lane]


class Link(NamedTuple):
    """The road or junction that an end of a road meets. `at_end` says which end of that other road."""

    to_junction: bool
    id: str
    at_end: bool


class SignalPlace(NamedTuple):
    """Where a signal applies: its own position, or a reference to it."""

    id: str
    s: float
    orientation: str
    lanes: list[tuple[int, int]]
    """Ranges of the lane ids that it is valid for. With none, `orientation` decides."""


@dataclass(slots=True)
class Road:
    """A `<road>`. `line` is where it stands in the file, and `junction` is "-1" outside junctions."""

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
    """A junction's way from an incoming road onto a connecting one. `lanes` pairs their lane ids."""

    line: int
    incoming: str
    connecting: str
    at_end: bool
    lanes: list[tuple[int, int]]


@dataclass
class Document:
    """All that is used of an OpenDRIVE file. Ids are the file's own, and links are not yet resolved."""

    roads: dict[str, Road] = field(default_factory=dict)
    connections: list[Connection] = field(default_factory=list)
    signal_types: dict[str, str] = field(default_factory=dict)
    controller_of_signal: dict[str, str] = field(default_factory=dict)
    junction_of_controller: dict[str, str] = field(default_factory=dict)
    junctions: set[str] = field(default_factory=set)
    crosswalks: list[np.ndarray] = field(default_factory=list)
    """Outlines, as (n, 3) world points."""


@dataclass
class _Extent:
    """Totals that decide how long a map takes to build. They are checked before that work is done."""

    lanes: int = 0
    lane_metres: float = 0.0
    curve_metres: float = 0.0

    def add(self, element: Element, road: Road, corners: int) -> None:
        if max(len(road.sections), len(road.signals), corners) > MAX_PER_ROAD:
            raise ElementError(element, f"has more than {MAX_PER_ROAD} lane sections, signals or crosswalk corners")
        for section in road.sections:
            lanes = max(len(section.lanes.keys() - {0}), 1)
            self.lanes += lanes
            self.lane_metres += lanes * (section.end - section.start)
        # These shapes are integrated from end to end for each section or corner that lies on them.
        curves = [segment.length for segment in road.segments if segment.shape not in ("line", "arc")]
        self.curve_metres += sum(curves) + max(curves, default=0.0) * (len(road.sections) - 1 + corners)
        if self.lanes > MAX_LANES:
            raise ElementError(element, f"takes the map past the limit of {MAX_LANES} lanes")
        if max(self.lane_metres, self.curve_metres) > MAX_LANE_METRES:
            raise ElementError(
                element, f"takes the map past the limit of {MAX_LANE_METRES // 1000} km of lanes or curves"
            )


def read_opendrive(file: Path) -> Document:
    """Read a `.xodr` or `.xodr.gz` file one road at a time. One that is malformed or too large is an `InputError`."""
    document = Document()
    extent = _Extent()
    with naming(file):
        for element in top_elements(file, "OpenDRIVE", MAX_BYTES):
            if element.tag == "road":
                road = _road(element)
                if document.roads.setdefault(road.id, road) is not road:
                    raise ElementError(element, f"repeats the id {road.id}")
                for signal in element.iterfind("signals/signal"):
                    document.signal_types[text(signal, "id")] = signal.get("type", "").strip()
                crosswalks = list(filter(_is_crosswalk, element.iterfind("objects/object")))
                corners = sum(len(list(crosswalk.iter("object", "cornerRoad"))) for crosswalk in crosswalks)
                extent.add(element, road, corners)
                document.crosswalks += [_checked_outline(crosswalk, road) for crosswalk in crosswalks]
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
    length = number(element, "length", limit=math.inf)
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
        left_hand=_word(element, "rule") == "lht",
        segments=sorted(segments, key=lambda segment: segment.s),
        elevation=_cubics(element, "elevationProfile/elevation", "s"),
        lane_offset=_cubics(element, "lanes/laneOffset", "s"),
        limits=[(number(road_type, "s", 0), _road_limit(road_type)) for road_type in element.iterfind("type")],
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
    values = [number(shape, name, limit=math.inf) for name in SHAPES[shape.tag][1]]
    if shape.tag == "paramPoly3":
        values.append(length if _word(shape, "pRange") == "arclength" else 1.0)
    start = complex(number(element, "x"), number(element, "y"))
    return Segment(number(element, "s"), start, number(element, "hdg"), length, shape.tag, tuple(values))


def _lane(element: Element) -> Lane:
    return Lane(
        id=_lane_id(element, "id"),
        type=element.get("type", "none").lower(),
        reversed=_word(element, "direction") == "reversed",
        widths=_cubics(element, "width", "sOffset"),
        borders=_cubics(element, "border", "sOffset"),
        marks=[(number(mark, "sOffset", 0), _word(mark, "type")) for mark in element.iterfind("roadMark")],
        limits=[(number(speed, "sOffset", 0), _limit(speed)) for speed in element.iterfind("speed")],
        predecessors=[_lane_id(link, "id") for link in element.iterfind("link/predecessor")],
        successors=[_lane_id(link, "id") for link in element.iterfind("link/successor")],
    )


def _word(element: Element, name: str) -> str:
    return element.get(name, "").strip().lower()


def _lane_id(element: Element, name: str) -> int:
    return int(number(element, name, limit=MAX_LANE_ID))


def _cubics(element: Element, path: str, start: str) -> Cubics:
    # Over a very short stretch, a coefficient may rightly be huge.
    records = [
        tuple(number(record, name, limit=math.inf) for name in (start, *"abcd")) for record in element.iterfind(path)
    ]
    return sorted(records, key=lambda record: record[0])


def _road_limit(road_type: Element) -> float:
    """Where a motorway states no speed, a town's default would be far too slow."""
    speed = road_type.find("speed")
    stated = 0.0 if speed is None else _limit(speed)
    return MOTORWAY_SPEED if stated <= 0 and _word(road_type, "type") == "motorway" else stated


def _limit(element: Element) -> float:
    """Metres per second, or 0 where the file does not say."""
    if _word(element, "max") == "no limit":
        return MOTORWAY_SPEED
    if _word(element, "max") == "undefined":
        return 0.0
    return number(element, "max") * METRES_PER_SECOND[choice(element, "unit", METRES_PER_SECOND, "m/s")]


def _link(element: Element | None) -> Link | None:
    if element is None:
        return None
    return Link(_word(element, "elementType") == "junction", text(element, "elementId"), _at_end(element))


def _at_end(element: Element) -> bool:
    return _word(element, "contactPoint") == "end"


def _connection(element: Element) -> Connection:
    lanes = [(_lane_id(link, "from"), _lane_id(link, "to")) for link in element.iterfind("laneLink")]
    connecting = element.get("linkedRoad") or text(element, "connectingRoad")
    return Connection(element.sourceline, text(element, "incomingRoad"), connecting, _at_end(element), lanes)


def _signal(element: Element) -> SignalPlace:
    lanes = [(int(number(valid, "fromLane")), int(number(valid, "toLane"))) for valid in element.iterfind("validity")]
    return SignalPlace(text(element, "id"), number(element, "s"), element.get("orientation", "none"), lanes)


def _is_crosswalk(element: Element) -> bool:
    return _word(element, "type") == "crosswalk" or "Crosswalk" in element.get("name", "")


def _checked_outline(element: Element, road: Road) -> np.ndarray:
    try:
        with np.errstate(over="raise", invalid="raise"):
            return _outline(element, road)
    except FloatingPointError as error:
        raise ElementError(element, f"lies on impossible geometry: {error}") from error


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
