"""Each step, driven by its plan with no model. The `commands` suite has a scene for most; these are the others."""

import numpy as np
import pytest
from support import ROOT, steps, told

from forethought import InputError
from forethought.core.maneuver import Turn
from forethought.tasks.syntax import LANGUAGE, language_with

OWN_STEP = f"{ROOT / 'examples/own_step.py'}:SHIFT"
FAR = [{"reach": {"ahead": 400}}]


def drive(plan, scenario, lidar=False, maps=None, **settings):
    """The ego at each step, what it said, and the driver."""
    agent, egos, said = told(plan, **settings), [], []
    for _ in steps({"task": "As planned.", **scenario}, agent, sensors={"lidar": lidar}, maps=maps):
        if hasattr(agent, "last_step"):
            egos.append(agent.last_step.plan.ego)
            said += [message for message in [agent.last_step.intent.message] if message]
    return egos, list(dict.fromkeys(said)), agent


def street(**more):
    return {"map": "street", "ego": {"speed": 6}} | more


def parked(*things):
    return [{"is": words, "ahead": ahead, "lane": lane} for words, ahead, lane in things]


ROW = parked(
    ("a red van", 40, "kerb"),
    ("a bus", 65, "kerb"),
    ("a blue van", 90, "kerb"),
    ("a green van", 100, "far kerb"),
    ("a red van", 115, "kerb"),
)


@pytest.mark.parametrize(
    ("thing", "ahead"),
    [
        (" second: van", 90),
        (" last: van", 115),
        (": van, on the left", 100),
        (": van, on the right, not: red", 90),
        (": red van, after: bus", 115),
        (": van, before: bus", 40),
        (" first: that one", 40),
    ],
)
def test_a_thing_is_found_by_order_side_negation_and_relation(thing, ahead):
    egos, said, _ = drive(f"stop beside{thing}", street(actors=ROW, success=FAR, timeout=25))
    assert egos[-1].observation.pose.x == pytest.approx(ahead, abs=2) and [one.kind for one in said] == ["done"]


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ("turn left", "no such turning"),
        ("take exit 2", "no roundabout"),
        ("change lane right", "no lane to the right"),
        ("keep speed: 90 km/h", "above the speed limit of 40"),
        ("stop in: 2 km", "road ends"),
        ("stop at the lights", "no lights"),
        ("wait for green", "no lights"),
        ("reverse, for: 100 m", "no room to reverse"),
        ("stop between: bus, and: green van then cannot: honk", "no step for 'honk'"),
        ("follow: tram, for: 50 m", "I find no tram"),
        ("halt, for: 20 m", "not a distance"),
        ("reverse, until: bus", "only for a distance or a time"),
        ("accelerate below: 0 m/s2", "never get going"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_reason(plan, reason):
    _, said, _ = drive(plan, street(actors=ROW[:2], success=[{"refuses": True}], timeout=45))
    assert [one.kind for one in said] == ["refusal"] and reason in said[0].text


def test_steps_are_recorded_with_their_times():
    plan = "keep below: 20 km/h then halt, for: 4 s then drive on, for: 30 m then pull over then drive gently"
    egos, said, agent = drive(plan, street(success=FAR, timeout=30))
    limit, halt, onward, pull_over, _ = agent.diagnostics().steps
    assert limit == ("keep below: 20 km/h", 0.0, None) and halt.began == 0
    at_rest = next(ego.time for ego in egos if ego.speed < 0.1)
    assert halt.ended == pytest.approx(at_rest + 4, abs=0.3) and halt.ended < onward.began < pull_over.began
    assert [one.text for one in said] == ["stopped, then drove on, then pulled over"] and egos[-1].offset < -2


def test_a_wait_after_a_stop_is_made_in_the_same_place():
    egos, _, agent = drive(
        "stop behind: red van then halt, for: 5 s then drive on", street(actors=ROW[:1], success=FAR, timeout=20)
    )
    _, wait, _ = agent.diagnostics().steps
    assert np.ptp([ego.station for ego in egos if wait.began < ego.time < wait.ended]) < 0.1


@pytest.mark.parametrize(("plan", "place"), [("stop at junction 4", (295, -2)), ("turn left at junction 4", (312, 10))])
def test_junctions_that_have_been_passed_still_count(plan, place):
    egos, said, agent = drive(plan, {"map": "grid", "ego": {"speed": 6}, "success": FAR, "timeout": 130})
    last = next(ego for ego in egos if ego.time >= agent.diagnostics().steps[0].ended)
    assert last.observation.pose[:2] == pytest.approx(place, abs=5) and said[0].kind == "done"


def test_a_refusal_cancels_the_turn_that_was_laid():
    scenario = {"map": "grid", "ego": {"speed": 6}, "success": [{"refuses": True}]}
    egos, _, _ = drive("keep speed: 200 km/h then turn left", scenario)
    assert egos[-1].crossings[0].turn == Turn.STRAIGHT


def test_a_tailgating_gap_is_refused_even_from_rest():
    leader = {"is": "a car", "ahead": 20, "speed": 8, "behaviour": [{"drive": {"speed": 8}}]}
    _, said, _ = drive("keep gap: 0.1 s", street(ego={"speed": 0}, actors=[leader], success=[{"refuses": True}]))
    assert "unsafe" in said[0].text


def test_a_setting_that_applies_only_near_a_thing_slows_only_there():
    plan = "keep lane, while: bus then keep below: 15 km/h, while: bus"
    egos, _, _ = drive(plan, street(actors=parked(("a bus", 120, "kerb")), success=[{"reach": {"ahead": 200}}]))
    speeds = np.interp([60, 120, 190], *zip(*((ego.station, ego.speed) for ego in egos), strict=True))
    assert speeds[1] < 15 / 3.6 < 10 < min(speeds[0], speeds[2])


def test_following_what_is_parked_means_waiting_behind_it():
    goal = [{"stop_behind": {"actor": "bus"}}]
    egos, said, _ = drive("follow: bus", street(actors=[ROW[1] | {"name": "bus"}], success=goal, timeout=25))
    assert egos[-1].time < 24 and egos[-1].offset < -2 and said == []


def test_a_rule_that_is_said_after_the_last_stop_holds_on_the_way_there():
    egos, _, _ = drive("stop in: 60 m then keep below: 25 km/h", street(success=FAR, timeout=15))
    assert max(ego.speed for ego in egos) < 25 / 3.6 and egos[-1].station == pytest.approx(60, abs=2)


def test_a_region_is_found_in_the_lidar():
    egos, said, _ = drive("stop near: vegetation", street(success=FAR, timeout=20), lidar=True)
    arrays = egos[-1].observation.arrays
    level = arrays["lidar_points"][arrays["lidar_labels"] == 7]
    assert said[0].text == "stopped near vegetation" and (abs(level[:, 0]) < egos[-1].size[0])[level[:, 1] < 0].any()


def test_acceleration_is_kept_below_what_was_asked():
    def most(plan):
        egos, _, _ = drive(plan, street(ego={"speed": 0}, success=FAR, timeout=6))
        return np.diff([ego.speed for ego in egos[::10]]).max()

    assert most("accelerate below: 0.8 m/s2") < 0.9 < 2 < most("drive on")


def test_a_users_step_steers_the_planner_by_its_margin_and_proposals():
    egos, said, _ = drive("shift left: 0.5 m", street(success=FAR, timeout=12), steps=[OWN_STEP])
    assert max(ego.offset for ego in egos) == pytest.approx(0.5, abs=0.1) and abs(egos[-1].offset) < 0.1
    assert [one.text for one in said] == ["shifted 0.5 m to the left"]


@pytest.mark.parametrize(
    ("references", "message"),
    [
        ([OWN_STEP.replace("SHIFT", "Shift")], "should be a StepType"),
        ([OWN_STEP, OWN_STEP], "needs a new form"),
        (["absent.py:STEP"], "could not be loaded"),
    ],
)
def test_a_faulty_step_of_a_users_is_named(references, message):
    with pytest.raises(InputError, match=message):
        language_with(references)


def test_each_exit_of_a_roundabout_leads_another_way(data):
    maps = data / "maps/carla"
    scenario = {"map": "Town03", "ego": {"at": [1.8, -75, 1.57], "speed": 6}, "success": FAR, "timeout": 30}
    # Its western road only leads in.
    headings = []
    for number in (1, 2, 3):
        egos, said, agent = drive(f"take exit {number}", scenario, maps=maps)
        ended = agent.diagnostics().steps[0].ended
        assert [one.kind for one in said] == ["done"]
        headings.append(next(ego for ego in egos if ego.time > ended + 1.5).observation.pose.yaw)
    assert np.cos(np.array(headings) - [0, np.pi / 2, -np.pi / 2]).min() > 0.8


@pytest.mark.parametrize("row", LANGUAGE.types.values(), ids=lambda row: row.form)
def test_every_step_has_an_example_that_uses_it_and_a_line_in_the_manual(row):
    assert row.form in [step.form for step in LANGUAGE.parse(row.example[1])]
    form = row.form.replace("|", "\\|")
    assert f"| `{form}` | {row.meaning} | {row.example[0]} |" in (ROOT / "docs/steps.md").read_text()
