"""A plan of places and the streets between them, turned into roads and junctions."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from forethought.io.xml import Element
from forethought.maps.opendrive import STOP_SIGN_TYPE, TRAFFIC_LIGHT_TYPE
from forethought.maps.towns.writer import LANE_WIDTH, Profile, Strip, Writer, add, end_of, link, rounded, strips

Rule = Literal["lights", "all stop", "side stop", "none"]
BEND_RADIUS = 35.0
"""Of a street's bends, in metres."""
CORNER_METRES = 7.0
"""How far a street ends short of the paved edge of the widest one at its junction."""


@dataclass(frozen=True)
class Street:
    """A two-way road of one cross-section."""

    points: Sequence[complex]
    """From one place to another, by way of its bends. Streets that share an end meet in a junction."""
    profile: Profile


class Arm(NamedTuple):
    """The end of a road at a junction. `at_end` says which of its ends that is."""

    road: Element
    at_end: bool
    position: complex
    inward: complex
    """A unit vector into the junction."""
    profile: Profile

    def lane_id(self, number: int, incoming: bool) -> int:
        """The OpenDRIVE id of an incoming or outgoing lane, counted from 1 at the centre line."""
        return -number if incoming == self.at_end else number

    def edge(self, metres: float, incoming: bool) -> complex:
        """The point so far from the centre line, on the side of the incoming or the outgoing lanes."""
        return self.position + self.inward * (-1j if incoming else 1j) * metres


def write_town(name: str, streets: Sequence[Street], rules: dict[complex, Rule]) -> str:
    """`rules` names each junction by its position, and says who gives way there."""
    writer = Writer(name)
    setback = {
        place: CORNER_METRES
        + max(street.profile.paved for street in streets if place in (street.points[0], street.points[-1]))
        for place in rules
    }
    arms: dict[complex, list[Arm]] = {place: [] for place in rules}
    for street in streets:
        points = list(street.points)
        for end, inner in ((0, 1), (-1, -2)):
            points[end] += cmath.rect(setback.get(points[end], 0), cmath.phase(points[inner] - points[end]))
        segments = rounded(points, BEND_RADIUS)
        half = strips(street.profile)
        road = writer.road(segments, street.profile.limit_kmh, [(0.0, half, half)], street.profile.centre_mark)
        ends = (segments[0].start, segments[0].heading + math.pi), end_of(segments)
        for at_end, (position, heading) in enumerate(ends):
            if (place := street.points[-at_end]) in arms:
                arms[place].append(Arm(road, bool(at_end), position, cmath.rect(1, heading), street.profile))
    for place, rule in rules.items():
        _junction(writer, sorted(arms[place], key=lambda arm: cmath.phase(arm.inward)), rule)
    return writer.text()


def _junction(writer: Writer, arms: Sequence[Arm], rule: Rule) -> None:
    junction_id = writer.new_id()
    junction = add(writer.root, "junction", id=junction_id, name=f"Junction {junction_id}")
    for number, source in enumerate(arms):
        link(source.road, source.at_end, junction)
        for target in arms:
            if target is source:
                continue
            turn = cmath.phase(-target.inward / source.inward)
            wide_in = source.profile.lanes
            wide_out = target.profile.lanes
            kerbside = target is arms[(number + 1) % len(arms)]
            if abs(turn) < math.pi / 4:
                pairs = [(lane, min(lane, wide_out)) for lane in range(1, wide_in + 1)]
            else:
                pairs = [(1, 1)] if turn > 0 else [(wide_in, wide_out)]
            for pair in pairs:
                _connect(writer, junction, source, target, pair, with_kerb=kerbside and pair == pairs[-1])

    def faces(arm: Arm, other: Arm) -> bool:
        return abs(cmath.phase(-arm.inward / other.inward)) < math.pi / 4

    through = [arm for arm in arms if any(faces(arm, other) for other in arms)] or list(arms)
    first = max(through, key=lambda arm: (arm.profile.lanes, abs(arm.inward.real)))
    main = [arm for arm in arms if arm is first or faces(arm, first)]
    side = [arm for arm in arms if all(arm is not other for other in main)]
    if rule == "lights":
        for sequence, phase in enumerate((main, side)):
            controller = add(writer.root, "controller", id=writer.new_id(), name=f"Phase {sequence}", sequence=sequence)
            add(junction, "controller", id=controller.get("id"), type=0, sequence=sequence)
            for arm in phase:
                add(controller, "control", signalId=_signal(writer, arm, TRAFFIC_LIGHT_TYPE), type="")
                _crosswalk(writer, arm)
    for arm in {"all stop": arms, "side stop": side}.get(rule, ()):
        _signal(writer, arm, STOP_SIGN_TYPE)


def _connect(
    writer: Writer, junction: Element, source: Arm, target: Arm, lanes: tuple[int, int], with_kerb: bool
) -> None:
    start = source.edge((lanes[0] - 1) * LANE_WIDTH, True)
    end = target.edge((lanes[1] - 1) * LANE_WIDTH, False)
    sine = (target.inward / source.inward).imag
    if abs(sine) > 0.5:
        bends = [start + source.inward * ((start - end) / target.inward).imag / sine]
    else:
        bends = [start + source.inward * abs(end - start) / 4, end + target.inward * abs(end - start) / 4]
    segments = rounded([start, *bends, end], radius=1e4)
    from_id = source.lane_id(lanes[0], True)
    to_id = target.lane_id(lanes[1], False)
    right = [Strip("driving", LANE_WIDTH, predecessor=from_id, successor=to_id)]
    if with_kerb:
        margins = [arm.profile.paved - lane * LANE_WIDTH for arm, lane in zip((source, target), lanes, strict=True)]
        right += [Strip("shoulder", margins[0], end_width=margins[1]), Strip("sidewalk", 3.0)]
    limit = min(source.profile.limit_kmh, target.profile.limit_kmh)
    road = writer.road(segments, limit, [(0.0, [], right)], junction=int(junction.get("id")))
    link(road, False, source.road, source.at_end)
    link(road, True, target.road, target.at_end)
    connection = add(
        junction,
        "connection",
        id=len(junction),
        incomingRoad=source.road.get("id"),
        connectingRoad=road.get("id"),
        contactPoint="start",
    )
    add(connection, "laneLink", **{"from": from_id, "to": -1})


def _before_junction(arm: Arm, metres: float) -> float:
    return float(arm.road.get("length")) - metres if arm.at_end else metres


def _signal(writer: Writer, arm: Arm, signal_type: str) -> int:
    signal_id = writer.new_id()
    light = signal_type == TRAFFIC_LIGHT_TYPE
    signal = add(
        arm.road.find("signals"),
        "signal",
        id=signal_id,
        name="Signal_3Light_Post01" if light else "Sign_Stop",
        s=_before_junction(arm, 3.5 if light else 0.5),
        t=(arm.profile.paved + 0.5) * arm.lane_id(1, True),
        zOffset=0,
        orientation="+" if arm.at_end else "-",
        dynamic="yes" if light else "no",
        country="OpenDRIVE",
        type=signal_type,
        subtype=-1,
    )
    low, high = sorted((arm.lane_id(1, True), arm.lane_id(arm.profile.lanes, True)))
    add(signal, "validity", fromLane=low, toLane=high)
    return signal_id


def _crosswalk(writer: Writer, arm: Arm) -> None:
    s = _before_junction(arm, 1.5)
    half = arm.profile.paved
    crossing = add(arm.road.find("objects"), "object", id=writer.new_id(), type="crosswalk", s=s, t=0, zOffset=0, hdg=0)
    outline = add(crossing, "outline")
    for u, v in ((-1.3, -half), (1.3, -half), (1.3, half), (-1.3, half), (-1.3, -half)):
        add(outline, "cornerLocal", u=u, v=v, z=0)
