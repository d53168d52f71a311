import gzip
import math
from pathlib import Path

import numpy as np
import pytest
from support import cli

from forethought import InputError, generate_town, load_map
from forethought.maps.catalog import find_map
from forethought.maps.network import LaneKind, onto_lane
from forethought.maps.roadmap import LanePlace

LANES = """<laneSection s="0"><center><lane id="0" type="none"/></center>
<left><lane id="1" type="driving"><width sOffset="0" a="4" b="0" c="0" d="0"/></lane></left>
<right><lane id="-1" type="driving"><width sOffset="0" a="4" b="{widening}" c="0" d="0"/></lane></right>
</laneSection>"""


def road(shape="<line/>", length=20, rule="RHT", link="", offset=0, widening=0, climb=0):
    return f"""<?xml version="1.0"?>
<OpenDRIVE><road id="7" length="{length}" junction="-1" rule="{rule}"><link>{link}</link>
<planView><geometry s="0" x="0" y="0" hdg="0" length="{length}">{shape}</geometry></planView>
<elevationProfile><elevation s="0" a="1" b="{climb}" c="0" d="0"/></elevationProfile>
<lanes><laneOffset s="0" a="{offset}" b="0" c="0" d="0"/>{LANES.format(widening=widening)}</lanes></road></OpenDRIVE>"""


def load(text, name="map.xodr"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return load_map(Path(name).resolve())


def right_lane(road_map):
    return road_map.centre(int(np.flatnonzero(road_map.lanes["id"] == -1)[0]))


PARABOLA = 10 * math.sqrt(1.04) + 50 * math.asinh(0.2)
"""The length of v = 0.005 u^2 up to u = 20."""


@pytest.mark.parametrize(
    ("shape", "length", "end"),
    [
        ("<line/>", 20, (20, 0)),
        ('<arc curvature="0.05"/>', 10 * math.pi, (20, 20)),
        ('<arc curvature="0"/>', 20, (20, 0)),
        # The Fresnel integrals C(1) and S(1), scaled by 20.
        (f'<spiral curvStart="0" curvEnd="{math.pi / 20}"/>', 20, (15.5979, 8.7652)),
        ('<poly3 a="0" b="0" c="0.005" d="0"/>', PARABOLA, (20, 2)),
        (
            '<paramPoly3 aU="0" bU="20" cU="0" dU="0" aV="0" bV="0" cV="2" dV="0" pRange="normalized"/>',
            PARABOLA,
            (20, 2),
        ),
    ],
)
def test_each_geometry_ends_where_its_formula_says(shape, length, end):
    last = right_lane(load(road(shape, length, offset=2)))[-1]
    assert (last["x"], last["y"]) == pytest.approx(end, abs=0.01)


def test_widths_and_elevation_follow_their_polynomials():
    last = right_lane(load(road(widening=0.1, climb=0.05)))[-1]
    assert (last["y"], last["z"], last["width"]) == pytest.approx((-3, 2, 6), abs=1e-3)


def test_left_hand_traffic_reverses_the_lanes():
    assert np.diff(right_lane(load(road()))["x"]).min() > 0
    assert np.diff(right_lane(load(road(rule="LHT"), "left.xodr"))["x"]).max() < 0


def test_gzip_a_byte_order_mark_and_a_namespace_give_the_same_map():
    plain = load(road()).network.points
    variants = {
        "a.XODR.GZ": gzip.compress(road().encode()),
        "b.xodr": road().replace("\n", "\r\n").encode("utf-8-sig"),
        "c.xodr": road().replace("<OpenDRIVE>", '<OpenDRIVE xmlns="urn:opendrive">'),
    }
    for name, content in variants.items():
        assert (load(content, name).network.points == plain).all()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (road()[:300], "line 5"),
        ("<OpenDRIVE/>", "no roads"),
        ("<routes/>", "root element"),
        (road("<squiggle/>"), "line 3: <geometry>"),
        (road(length="far"), "not a number"),
        (road(length=1e9), "long"),
        (road(widening=1e200), "impossible geometry"),
    ],
)
def test_a_broken_map_is_refused_by_file_and_cause(text, cause):
    with pytest.raises(InputError, match=rf"map\.xodr: .*{cause}"):
        load(text)


def with_signals(*signals):
    return road().replace("</road>", f"<signals>{''.join(signals)}</signals></road>")


def signal(name, kind):
    return f'<signal id="{name}" s="15" orientation="+" type="{kind}"/>'


@pytest.mark.parametrize(("kind", "lights"), [(1000001, 1), (1000002, 0), (1000008, 1), (1000012, 1), (1000020, 1)])
def test_an_arrow_is_a_light_and_a_signal_for_pedestrians_is_not(kind, lights):
    assert load(with_signals(signal("a", kind))).summary()["lights"] == lights


def test_the_main_light_governs_a_line_that_has_an_arrow_too():
    assert load(with_signals(signal("arrow", 1000011), signal("main", 1000001))).signal_ids == ["main"]


@pytest.mark.parametrize(
    ("road_type", "speed", "kmh"),
    [
        ("motorway", '<speed max="no limit"/>', 130),
        ("rural", '<speed max="No Limit" unit="mph"/>', 130),
        ("motorway", '<speed max="undefined"/>', 130),
        ("motorway", "", 130),
        ("motorway", '<speed max="80" unit="km/h"/>', 80),
        ("town", '<speed max="undefined"/>', 50),
        ("town", "", 50),
    ],
)
def test_a_road_that_states_no_speed_gets_one_that_suits_it(road_type, speed, kmh):
    text = road().replace("<planView>", f'<type s="0" type="{road_type}">{speed}</type><planView>')
    assert right_lane(load(text))["limit"] == pytest.approx(kmh / 3.6)


CROPPED = {
    "junction 4": road(link='<successor elementType="junction" elementId="4"/>'),
    "road 99": road(link='<predecessor elementType="road" elementId="99" contactPoint="start"/>'),
    "road 12": road().replace(
        "</road>",
        '</road><junction id="4"><connection incomingRoad="7" connectingRoad="12" contactPoint="start">'
        '<laneLink from="-1" to="-1"/></connection></junction>',
    ),
    "lane -3 of road 7": road(link='<successor elementType="road" elementId="7" contactPoint="start"/>').replace(
        'id="-1" type="driving">', 'id="-1" type="driving"><link><successor id="-3"/></link>'
    ),
    "signal 8": with_signals('<signalReference id="8" s="15" orientation="+"/>'),
}


@pytest.mark.parametrize("missing", CROPPED)
def test_a_link_to_what_the_map_lacks_is_a_dead_end(missing):
    with pytest.warns(UserWarning, match=rf"map\.xodr: .*not in the map.*line \d: {missing}"):
        road_map = load(CROPPED[missing])
    assert [road_map.successors(lane) for lane in range(len(road_map.lanes))] == [[], []]


def test_a_map_from_the_cache_gives_its_warning_too():
    Path("cropped.xodr").write_text(CROPPED["junction 4"])
    first, second = (cli("maps", "info", "cropped.xodr") for _ in range(2))
    assert first.stderr == second.stderr and first.stderr.count("\n") == 1
    assert first.stderr.startswith("forethought: warning: cropped.xodr: ") and second.returncode == 0


def test_entities_are_refused_and_never_expanded():
    Path("secret").write_text("<road/>")
    text = road().replace("<OpenDRIVE>", '<!DOCTYPE OpenDRIVE [<!ENTITY x SYSTEM "secret">]><OpenDRIVE>&x;')
    with pytest.raises(InputError, match="the entity 'x'"):
        load(text)


def test_a_seed_fixes_a_town_and_towns_vary():
    assert generate_town(1) == generate_town(1) != generate_town(2)
    towns = [load_map(f"town-{seed}") for seed in range(4)]
    assert all(sum(town.summary()[part] for town in towns) for part in ("lights", "stop_signs", "crosswalks"))
    for town in towns:
        driving = np.flatnonzero(town.lanes["kind"] == LaneKind.DRIVING).tolist()
        assert {LaneKind.PARKING, LaneKind.SIDEWALK} <= set(town.lanes["kind"])
        for lane in driving:
            end = town.pose(LanePlace(lane, town.length(lane)))
            assert town.successors(lane)
            assert all(math.dist(end[:2], town.pose(LanePlace(on, 0.0))[:2]) < 0.01 for on in town.successors(lane))


def against_carla(file, spacing):
    """The share of CARLA's waypoints within 5 cm of our lane centres, and the lanes whose successors differ."""
    carla = pytest.importorskip("carla")
    ours = load_map(file)
    theirs = carla.Map("map", gzip.decompress(file.read_bytes()).decode() if file.suffix == ".gz" else file.read_text())
    index = {(ours.road_ids[lane["road"]], lane["section"], lane["id"]): n for n, lane in enumerate(ours.lanes)}

    def lane_of(waypoint):
        return index[str(waypoint.road_id), waypoint.section_id, waypoint.lane_id]

    errors = []
    differing = []
    for waypoint in theirs.generate_waypoints(spacing):
        lane = lane_of(waypoint)
        at = waypoint.transform.location
        stations = ours.centre(lane)["road_s"]
        guess = abs(stations - waypoint.s).argmin() / (len(stations) - 1) * ours.length(lane)
        errors.append(math.hypot(*onto_lane(ours.lanes, ours.network.points, lane, guess, at.x, -at.y)[1:]))

    def is_sliver(lane):
        return np.ptp(ours.centre(lane)["road_s"]) < 0.03

    def beyond_slivers(lane):
        return {last for on in ours.successors(lane) for last in (beyond_slivers(on) if is_sliver(on) else [on])}

    for lane in np.flatnonzero((ours.lanes["kind"] == LaneKind.DRIVING) & (ours.lanes["length"] > 0.05)).tolist():
        first, last = ours.centre(lane)["road_s"][[0, -1]].tolist()
        middle = theirs.get_waypoint_xodr(
            int(ours.road_ids[ours.lanes["road"][lane]]), int(ours.lanes["id"][lane]), (first + last) / 2
        )
        found = {
            lane_of(on) for on in middle.next(abs(last - first) / 2 + 0.03) if on.lane_type == carla.LaneType.Driving
        }
        if found != beyond_slivers(lane):
            differing.append((ours.road_ids[ours.lanes["road"][lane]], int(ours.lanes["id"][lane])))
    return np.mean(np.array(errors) < 0.05), differing


@pytest.mark.carla
@pytest.mark.parametrize("name", ["street", "grid", "highway", "town-3"])
def test_carla_reads_our_maps_as_we_do(name):
    assert against_carla(find_map(name), 1.0) == (1.0, [])


TOWNS = [f"Town{number}" for number in ("01", "02", "03", "04", "05", "06", "07", "10HD", "11", "12", "13", "15")]
OTHERS = [
    "esmini_e6mini-lht",
    "esmini_fabriksgatan_traffic_lights",
    "esmini_multi_intersections",
    "roadrunner_Issue274",
]


@pytest.mark.carla
@pytest.mark.parametrize("name", [*TOWNS, *OTHERS, "asam_Ex_Bidirectional_Junction"])
def test_we_read_published_maps_as_carla_does(name, data):
    within, differing = against_carla(find_map(name, data / "maps"), 10.0 if name in TOWNS[8:11] else 1.0)
    assert within >= 0.999
    # CARLA drops two links that this file's junction states, because its lanes do not repeat them.
    assert differing == ([("1", -1), ("3", -1)] if name.startswith("asam") else [])
