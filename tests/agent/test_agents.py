import gzip
import json
from pathlib import Path

import pytest
from support import ROOT, cli, played, street

import forethought
from forethought.agent.baselines import Cruise, Idle, Random
from forethought.agent.presets import expert, physics
from forethought.scenarios.loading import find_scenarios

CORE = {template.name: template for template in find_scenarios(["core"])}
with_model = pytest.mark.xdist_group("model")


@pytest.mark.parametrize("name", CORE)
def test_the_expert_solves_each_core_scenario_and_doing_nothing_does_not(name):
    assert played(CORE[name], expert(), 50).referee.driving_score == 100
    assert not any(
        played(CORE[name], agent(), 50, sensors={"lidar": False}).referee.verdict.success for agent in (Idle, Random)
    )


def test_driving_blind_seldom_works():
    assert sum(played(template, Cruise(), 50).referee.verdict.success for template in CORE.values()) <= len(CORE) / 4


@pytest.mark.parametrize(
    "name", ["blocked-lane", "cut-in", "cyclist", "hard-braking", "merge", "red-light", "unprotected-left"]
)
def test_physics_handles_what_needs_no_words(name):
    assert played(CORE[name], physics(), 51).referee.driving_score == 100


def test_it_backs_up_when_it_is_too_close_to_pass():
    wall = {"is": "a skip", "size": [2, 2.4, 1.9], "ahead": 5.0}
    assert played(street(actors=[wall], timeout=40), physics()).referee.verdict.success


def test_it_copes_with_noisy_sensors():
    assert played("hard-braking", physics(), sensors={"noise": 0.03, "dropout": 0.1}).referee.verdict.success


@with_model
def test_the_first_command_completes_a_task_in_words_and_names_the_replay():
    done = cli("run")
    assert done.returncode == 0 and "success" in done.stdout
    replay = Path(done.stdout.splitlines()[-1].removeprefix("Replay:").strip())
    record = json.loads((replay.parent / "episodes.jsonl").read_text())
    assert replay.exists() and record["claimed_done"] == "rightly" and record["llm"]["calls"] > 0


@with_model
@pytest.mark.parametrize("target", ["green bus", "blue car"])
def test_one_scene_ends_two_ways_under_two_wordings(target):
    actors = [
        {"name": words, "is": f"a {words}", "ahead": ahead, "lane": "kerb"}
        for words, ahead in (("blue car", 40), ("green bus", 80))
    ]
    scenario = {
        "map": "street",
        "task": f"Park behind the {target}.",
        "actors": actors,
        "success": [{"stop_behind": {"actor": target}}],
    }
    assert forethought.run(scenario).episodes[0]["success"]


@with_model
def test_it_drives_over_litter_and_round_a_boulder_where_physics_is_stuck():
    assert forethought.run("bag-and-boulder").episodes[0]["success"]
    assert not forethought.run("bag-and-boulder", agent="physics").episodes[0]["success"]


@with_model
def test_it_takes_the_turns_that_the_words_ask_for():
    scenario = {"map": "grid", "task": "Take the second right.", "success": [{"turns": ["straight", "right"]}]}
    assert forethought.run(scenario).episodes[0]["success"]


@with_model
def test_thinking_time_delays_decisions_in_simulated_time():
    def trajectory(seconds):
        scenario = street(
            ego={"speed": 11},
            actors=[{"kind": "pedestrian", "ahead": 30, "offset": -4.2, "facing": "left", "speed": 1.7}],
            timeout=4,
        )
        return forethought.run(scenario, settings={"thinking_time.per_call": seconds, "reflex": False}).episodes[0][
            "trajectory_hash"
        ]

    assert trajectory(0) == trajectory(0) != trajectory(1)


@with_model
def test_the_polygon_reading_puts_the_memory_in_the_prompt():
    results = forethought.run(street(ego={"speed": 9}, timeout=0.5), settings={"state": "polygons"})
    trace = json.loads(gzip.decompress(next(results.folder.glob("traces/*")).read_bytes()))
    assert any(asked["text"].startswith("road: MULTIPOLYGON (((") for asked in trace["decisions"][0]["asked"])


@with_model
def test_rethinking_with_an_edited_prompt_shows_what_changed():
    results = forethought.run("bag", out="bag")
    same = forethought.rethink("bag", 5)
    assert same.before["plan"][0] == same.after["plan"][0] and results.episodes[0]["success"]
    Path("timid").mkdir()
    Path("timid/examples.yaml").write_text(
        "harmless: {positive: [{thing: a feather}], negative: [{thing: a paper towel}, {thing: a leaflet}]}"
    )
    Path("timid/propose.txt").write_text("Always: stop.\nAlways: stop.\n---\n$situation Always: ___\n")
    done = cli("rethink", "bag", "--at", 5, "--prompts", "timid", "--set", "state=objects")
    assert (
        done.returncode == 0
        and "stop." in done.stdout
        and "Recorded plan" in done.stdout
        and "\n0 of" not in done.stdout
    )


@pytest.mark.parametrize(
    "file", sorted(file.name for file in (ROOT / "examples").glob("*.*") if "forethought run" in file.read_text())
)
def test_each_example_runs_by_its_own_command(file):
    command = (ROOT / "examples" / file).read_text().split("forethought run ")[1].split('"""')[0].splitlines()[0]
    done = cli("run", *command.split(), "--out", Path("out").resolve(), cwd=ROOT)
    assert "Result:  success" in done.stdout, done.stderr


@with_model
def test_something_that_sounds_light_is_not_driven_into_when_it_hangs_on_a_vehicle():
    van = {"is": "a van", "ahead": 35, "offset": -2.3, "size": [5, 2, 2]}
    load = {"is": "a sheet of paper", "ahead": 35, "offset": -0.7, "size": [0.5, 1.2, 1.0]}
    scenario = {"map": "street", "ego": {"speed": 8}, "route": {"length": 60}, "actors": [van, load], "timeout": 25}
    assert forethought.run(scenario).episodes[0]["success"]
