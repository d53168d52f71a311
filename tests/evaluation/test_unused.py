"""Which settings count as unable to affect a run."""

import re
from fnmatch import filter as matching
from pathlib import Path

import pytest
import yaml
from support import ROOT, write_yaml

import forethought
from forethought.evaluation.grid import given_settings, read_grid
from forethought.evaluation.settings import KEYS, build, resolve
from forethought.evaluation.unused import RULES, Setup, unused_in_all, why_unused

HOSTED = {"model": "openai:m"}


def unused(given):
    flat = resolve(given, "test")
    setup = Setup(build(flat), has_routes=False)
    return {key.removesuffix(".name").rpartition(".")[2] for key in flat if why_unused(key, setup)}


def test_every_rule_names_real_settings():
    assert [pattern for rule in RULES for pattern in rule.keys.split() if not matching(KEYS, pattern)] == []


@pytest.mark.xdist_group("model")
@pytest.mark.parametrize(
    ("useful", "useless"),
    [
        ({"agent": "cruise", "map": False, "decision_hz": 5}, {"depth": 2, "reflex": False, "noise": 1} | HOSTED),
        ({"agent": "idle", "samples": True, "noise": 1}, {"prompts": "terse", "map": False}),
        ({"agent": f"{ROOT}/examples/careful_agent.py:Careful", "noise": 1}, {"search": "dfs", "role": "taxi"}),
        ({"agent": "physics", "search": "dfs", "width": 2}, {"transition": "llm", "worlds": 1, "per_call": 1}),
        ({"agent": "physics", "map": False, "worlds": 1, "transition": "own:one"}, {"prompts": "terse"} | HOSTED),
        ({"agent": "physics", "search": "greedy"}, {"width": 2, "depth": 2}),
        ({"agent": "physics", "search": "cot", "depth": 2}, {"width": 2}),
        ({"agent": "physics", "search": "own:one", "depth": 1, "width": 2}, {"port": 1, "subset": "1"}),
        ({"agent": "physics", "backend": "carla", "port": 1}, {"camera_fov": 90, "vision_weights": "w"}),
        ({"agent": "physics", "perception": "camera", "camera_fov": 90}, {"atlas": "a", "prediction": "L2"}),
        ({"agent": "physics", "memory": "L2", "atlas": "a", "decision": "L0"}, {"role": "taxi"}),
        ({"agent": "expert", "lidar": False}, {"noise": 1, "columns": 64}),
        ({"agent": "direct"} | HOSTED, {"search": "dfs", "transition": "llm", "threads": 2, "taught": False}),
        ({"prompts": "cautious", "temperature": 1, "simplifier": "cgal"} | HOSTED, {}),
        ({"threads": 1, "cache": False}, {"prompts": "cautious", "temperature": 1, "simplifier": "cgal"}),
        ({"prompts": "terse"}, {}),
        ({"prompts": "default"}, {}),
        ({"prompts": "cautious", "taught": False}, {}),
        ({"prompts": "cautious", "state": "objects"}, {}),
    ],
)
def test_exactly_the_settings_that_cannot_matter_are_found(useful, useless):
    assert unused(useful | useless) == set(useless)


@pytest.mark.parametrize(
    ("file", "more", "is_unused"),
    [
        ("outcome.txt", {}, False),
        ("outcome.txt", {"transition": "physics"}, True),
        ("outcome.txt", {"agent": "direct"}, True),
        ("harmless.txt", {"meaning": "similarity"}, True),
        ("harmless.2.txt", {}, True),
        ("skill.txt", {}, True),
    ],
)
def test_a_prompt_set_matters_only_if_a_prompt_that_it_changes_is_asked(file, more, is_unused):
    Path("own").mkdir()
    Path("own", file).write_text("Take care.\n" + (ROOT / "src/forethought/prompts/sets/default" / file).read_text())
    assert unused({"prompts": "own"} | HOSTED | more) == ({"prompts"} if is_unused else set())


@pytest.mark.parametrize(
    ("base", "more"),
    [
        ({"search": "greedy"}, {"depth": 5, "width": 1}),
        ({"search": "mcts", "depth": 1}, {"width": 1}),
        ({}, {"transition": "llm", "worlds": 0, "per_call": 2, "prediction": "L2"}),
        ({"agent": "expert"}, {"noise": 1, "dropout": 0.5, "perception": "camera"}),
        ({"agent": "cruise"}, {"noise": 1, "dropout": 0.5, "controller": "fixed"}),
    ],
)
def test_what_is_called_unused_does_not_change_the_drive(base, more):
    base = {"agent": "physics"} | base
    assert unused(base | more) == set(more)
    with pytest.warns(UserWarning, match="no effect"):
        plain, changed = (forethought.run("blocked-lane", settings=one).episodes[0] for one in (base, base | more))
    assert plain["trajectory_hash"] == changed["trajectory_hash"] is not None


@pytest.mark.xdist_group("model")
def test_every_setting_in_the_example_grids_can_have_an_effect():
    (block,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/evaluation.md").read_text(), re.DOTALL)
    for file in (ROOT / "examples/searches-and-prompts.yaml", write_yaml("grid.yaml", yaml.safe_load(block))):
        grid, variants, _ = read_grid(file, {})
        for setting in given_settings(grid, file, {}):
            assert unused_in_all(setting.key, [Setup(variants[name]) for name in setting.variants]) is None
