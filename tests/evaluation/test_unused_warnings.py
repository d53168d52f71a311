"""A setting that cannot affect the run is named before it starts."""

import re
import warnings

import pytest
from support import ROOT, SHORT, cli, write_yaml

import forethought


def warned(verb, *arguments, **options):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        verb(*arguments, **options)
    ours = [one for one in caught if "no effect" in str(one.message)]
    assert all(one.category is forethought.InputWarning for one in ours)
    return [str(one.message) for one in ours]


def test_run_and_evaluate_warn_of_settings_from_any_source():
    config = write_yaml("config.yaml", {"depth": 2})
    (message,) = warned(forethought.run, SHORT, agent="idle", config=config, settings={"width": 2})
    assert message.startswith("simulator.depth, simulator.width have no effect: the agent 'idle'")
    scenario = write_yaml("short.yaml", SHORT)
    assert "carla.port" in warned(forethought.evaluate, scenario, agent="idle", port=1, workers=0)[0]
    assert warned(forethought.evaluate, scenario, agent="idle", workers=0) == []


def test_the_command_line_gives_one_plain_line():
    done = cli("run", write_yaml("short.yaml", SHORT), "--agent", "idle", "--model", "openai:m")
    assert done.returncode == 0
    assert done.stderr == "forethought: warning: model.name has no effect: the agent 'idle' asks no language model\n"


def test_a_grid_names_only_what_affects_none_of_the_variants_that_have_it():
    grid = {
        "scenarios": str(write_yaml("short.yaml", SHORT)),
        "settings": {"agent": "physics", "depth": 2, "camera_fov": 90, "search": "dfs"},
        "grid": {"search": ["bfs", "greedy"], "width": [2], "transition": ["physics", "llm"]},
        "also": {"blind": {"agent": "cruise", "search": "bfs"}},
    }
    messages = warned(forethought.ablate, write_yaml("grid.yaml", grid), workers=0)
    assert [message.partition(" has no effect")[0] for message in messages] == [
        "sensors.camera_fov",
        "simulator.search",
        "simulator.transition=llm",
        "simulator.search (in 'blind')",
    ]


@pytest.mark.xdist_group("model")
def test_rethink_warns_unless_it_is_given_the_manuals_prompts():
    folder = forethought.run(SHORT | {"timeout": 0.5}).folder
    (advised,) = re.findall(r"rethink .*--prompts (\w+)", (ROOT / "docs/evaluation.md").read_text())
    assert warned(forethought.rethink, folder, 0, prompts=advised) == []
    messages = warned(forethought.rethink, folder, 0, prompts="cautious", settings={"reflex": False})
    assert [message.split()[0] for message in messages] == ["prompts", "agent.reflex"]
    with pytest.warns(forethought.InputWarning, match="agent.meaning has no effect"):
        unshuffled = forethought.rethink(folder, 0, settings={"meaning": "shuffled"})
    assert unshuffled.after["asked"] == forethought.rethink(folder, 0).after["asked"]
