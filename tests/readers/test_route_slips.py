"""Route and result files that the leaderboards use in spite of a flaw."""

import json
from pathlib import Path

import pytest
from support import ROOT, cli, records

import forethought
from forethought import InputError
from forethought.scenarios.loading import find_scenario, find_scenarios
from readers import READERS, copy_samples, edit

WARNING = "forethought: warning: "


@pytest.fixture(autouse=True)
def samples(scratch_folder):
    copy_samples()


def write_route(name, *points, weathers=""):
    positions = "".join(f'<position x="{x}" y="{y}" z="0"/>' for x, y in points)
    Path(name).write_text(
        f'<routes><route id="1" town="street"><weathers>{weathers}</weathers>'
        f"<waypoints>{positions}</waypoints></route></routes>"
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<weathers>", '<weathers><weathr cloudiness="90"/>', "line 3: the tag <weathr> .did you mean 'weather'"),
        ("cloudiness", 'fog_densty="2" cloudiness', "line 3: the attribute 'fog_densty' .did you mean 'fog_density'"),
        ("<waypoints>", "<remark>wet</remark><waypoints>", "line 4: the tag <remark>"),
    ],
)
def test_a_slip_that_cannot_change_the_drive_is_a_warning(old, new, message):
    expected = READERS["routes.xml"]()
    edit("routes.xml", old, new)
    with pytest.warns(UserWarning, match=f"routes.xml: .*{message}"):
        assert READERS["routes.xml"]() == expected


@pytest.mark.parametrize(
    ("old", "new"), [("scenarios>", "scenaris>"), ('<position x="150"', '<postion x="150"'), ("waypoints>", "points>")]
)
def test_a_slip_that_would_lose_a_waypoint_or_a_hazard_is_refused(old, new):
    edit("routes.xml", old, new)
    with pytest.raises(InputError, match="did you mean"):
        READERS["routes.xml"]()


def test_a_slip_that_many_files_share_is_one_warning():
    Path("set").mkdir()
    for name in "abc":
        write_route(f"set/{name}.xml", (0, 1.75), (30, 1.75), weathers="<wether/>")
    with pytest.warns(UserWarning, match=r"a\.xml and 2 more: .*<wether>") as warned:
        assert len(find_scenarios(sorted(Path("set").iterdir()))) == 3
    assert len(warned) == 1


@pytest.mark.parametrize(
    ("points", "named"),
    [
        ([(0, 1.75), (80, 31.25)], r"waypoint 2 at \(80, 31.25\) is 30 m away"),
        ([(0, 501.75), (80, 1.75)], r"waypoint 1 at \(0, 501.75\) is 500 m away"),
    ],
)
def test_a_far_waypoint_stands_for_the_nearest_lane_and_is_quoted_as_written(points, named):
    write_route("far.xml", *points)
    with pytest.warns(UserWarning, match=rf"far\.xml: .*{named}"):
        route = find_scenario("far.xml").set_up(0, None)[1].route
    assert route.path.pose(0)[:2] == pytest.approx((0, -1.75), abs=0.1)
    assert route.path.pose(route.length)[:2] == pytest.approx((80, -1.75), abs=0.1)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('x="150" y="1.75"', 'x="-5" y="1.75"', r"waypoint 2 at \(-5, 1.75\)"),
        ('x="60" y="1.75"', 'x="60" y="44.5"', r"trigger at \(60.0, 44.5\)"),
    ],
)
def test_a_refusal_quotes_the_route_files_own_numbers(old, new, message):
    edit("routes.xml", old, new)
    with pytest.raises(InputError, match=message):
        READERS["routes.xml"]()


@pytest.mark.parametrize("workers", [0, 2])
def test_the_command_line_shows_each_warning_once_and_drives(workers):
    write_route("flawed.xml", (0, 1.75), (25, 21.75), weathers="<wether/>")
    done = cli("eval", "flawed.xml", "--agent", "expert", "--seeds", 3, "--workers", workers, "--out", "out")
    tag, waypoint = [line for line in done.stderr.splitlines() if "episodes" not in line]
    assert tag.startswith(f"{WARNING}flawed.xml: ") and "<wether>" in tag
    assert waypoint.startswith(f"{WARNING}flawed.xml: ") and "(25, 21.75)" in waypoint
    assert [record["status"] for record in records("out")] == ["success"] * 3


def test_a_route_that_is_counted_twice_is_named():
    results = json.loads(Path("results.json").read_text())
    first, *_ = routes = results["_checkpoint"]["records"]
    routes.append(first)
    Path("twice.json").write_text(json.dumps(results))
    done = cli("score", "twice.json", "--rules", "bench2drive", "--json")
    assert done.stderr == f"{WARNING}twice.json: a repeated route is counted each time: {first['route_id']} 2 times\n"
    assert json.loads(done.stdout)["routes"] == len(routes)


@pytest.mark.filterwarnings("error::UserWarning")
def test_the_repetitions_of_a_run_are_not_taken_for_repeats():
    write_route("short.xml", (0, 1.75), (25, 1.75))
    forethought.evaluate("short.xml", agent="expert", seeds=2, workers=0, out="out")
    assert forethought.score("out/results.json", "leaderboard2.1")["routes"] == 2


def test_a_first_edition_route_length_is_of_straight_lines_as_the_manual_says():
    Path("first/routes.xml").write_text(
        '<routes><route id="0" town="highway">'
        '<waypoint x="0" y="8.75" z="0"/><waypoint x="24" y="1.75" z="0"/></route></routes>'
    )
    forethought.run("first/routes.xml", agent="expert", out="out")
    (record,) = json.loads(Path("out/results.json").read_text())["_checkpoint"]["records"]
    assert record["meta"]["route_length"] == 25
    manual = ROOT / "docs/leaderboards.md"
    assert "`route_length` is the sum of the straight lines" in " ".join(manual.read_text().split())
