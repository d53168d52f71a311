import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from forethought import InputError, load_map
from forethought.core.maneuver import Turn
from forethought.core.path import CURVATURE, SPACING
from forethought.maps.catalog import find_map, map_files
from forethought.maps.fetch import fetch_maps
from forethought.maps.routing import route_ahead, route_through


@given(st.integers(0, 3), st.lists(st.sampled_from(Turn), max_size=4))
def test_a_walk_is_smooth_and_stays_on_lanes(seed, turns):
    town = load_map(f"town-{seed}")
    route = route_ahead(town, town.nearest(*town.network.points[["x", "y"]][30].item(), radius=15), 900, turns)
    assert route.length == pytest.approx(900, abs=3)
    assert np.hypot(*np.diff(route.path.table[:, :2], axis=0).T) == pytest.approx(SPACING, abs=0.01)
    assert abs(route.path.table[:, CURVATURE]).max() < 0.2
    assert abs(route.lane_centre).max() < 2.0


def test_turns_are_taken_in_order():
    grid = load_map("grid")
    route = route_ahead(grid, grid.nearest(*grid.start), 300, [Turn.STRAIGHT, Turn.LEFT, Turn.RIGHT])
    assert [crossing.turn for crossing in route.crossings[:3]] == [Turn.STRAIGHT, Turn.LEFT, Turn.RIGHT]


def test_a_dead_end_is_a_shorter_route_and_a_ring_is_bounded():
    street = load_map("street")
    highway = load_map("highway")
    assert route_ahead(street, street.nearest(*street.start), 5000).length == pytest.approx(410, abs=1)
    assert route_ahead(highway, highway.nearest(*highway.start), 12_000).length == pytest.approx(12_000, abs=5)


def test_it_changes_lane_where_a_lane_ends_or_the_goal_is_on_another():
    highway = load_map("highway")
    assert sum(leg.changed for leg in route_ahead(highway, highway.nearest(0, -12.25), 500).legs) == 1
    route = route_through(highway, [(0, -8.75), (150, -1.75)])
    assert sum(leg.changed for leg in route.legs) == 2
    assert route.path.pose(route.length)[:2] == pytest.approx((150, -1.75), abs=0.1)


def test_an_unreachable_waypoint_is_named():
    with pytest.raises(InputError, match="waypoint 2"):
        route_through(load_map("street"), [(100, -1.75), (20, -1.75)])


def test_the_way_past_town03s_roundabout_is_legal_and_never_repeats_a_point(data):
    town = load_map("Town03", data / "maps")
    route = route_through(town, [(52.61, 7.84), (-84.81, -27.02)])
    for leg, following in zip(route.legs, route.legs[1:], strict=False):
        assert following.lane in (town.changes(leg.lane) if following.changed else town.successors(leg.lane))
    assert len(np.unique(route.path.table[:, :2].round(1), axis=0)) == len(route.path.table)
    assert route.length < 420


def test_towns_are_found_by_any_case_by_their_opt_name_and_in_an_installation(tmp_path, monkeypatch):
    folder = tmp_path / "CarlaUE4/Content/Carla/Maps/OpenDrive"
    folder.mkdir(parents=True)
    (folder / "Town10HD.xodr").write_text("")
    monkeypatch.setenv("CARLA_ROOT", str(tmp_path))
    assert find_map("town10hd_Opt") == folder / "Town10HD.xodr"
    with pytest.raises(InputError, match="maps fetch"):
        find_map("Town99")


def test_fetching_unpacks_the_twelve_towns(tmp_path, data):
    files = fetch_maps(tmp_path)
    assert len(files) == len(map_files(tmp_path)) == 12
    assert all(file.read_bytes() == (data / "maps/carla" / file.name).read_bytes() for file in files)
