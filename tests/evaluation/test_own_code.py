"""A result belongs to the code that the user's files hold now."""

import importlib
import os
import py_compile
import sys
import types
from pathlib import Path

import pytest
from support import records, write_yaml

import forethought
from forethought import InputError, RunStopped

START = {"name": "start", "map": "street", "ego": {"speed": 0}, "route": {"length": 8}, "timeout": 4}
AGENT = """
from forethought import Control
{top}
class Driver:
    def reset(self, task): pass
    def act(self, observation):
        {inside}
        return Control(throttle={pedal})
"""
IMPORTS = {
    "at the top": ("import tuning", "pass", "tuning.py"),
    "in a function": ("", "import tuning", "tuning.py"),
    "from a package": ("from parts import tuning", "pass", "parts/tuning.py"),
    "from a package, in a function": ("", "import parts.tuning as tuning", "parts/tuning.py"),
    "through a relative import": ("", "from kit import tuning", "kit/values.py"),
    "by a computed name": ("import importlib", "tuning = importlib.import_module('tun' + 'ing')", "tuning.py"),
    "from a folder that it adds": (
        "import os, sys; sys.path.append(os.path.dirname(__file__) + '/lib')",
        "import tuning",
        "lib/tuning.py",
    ),
}
SEARCH = """
def search(tree, width, rng):
    import tuning
    return max(tree.expand([tree.root]), key=lambda node: (2 * tuning.PEDAL - 1) * node.prediction.state.station)
"""
TRANSITION = """
from forethought.simulator.transitions import physics
def transition(tree, nodes):
    import tuning
    return [one._replace(reward=(2 * tuning.PEDAL - 1) * 1000 * one.state.speed) for one in physics(tree, nodes)]
"""
BEHAVIOUR = """
from forethought import Behaviour
class Speak(Behaviour):
    needs_actor = False
    def play(self, stage, actor):
        import tuning
        open("played", "a").write(str(tuning.PEDAL))
"""


def write(name, text):
    """Always with one time stamp, as for an edit within the same second."""
    file = Path(name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    os.utime(file, (1e9, 1e9))


def plain_agent(pedal):
    return AGENT.format(top="", inside="pass", pedal=pedal)


def agent_with_helper(folder, how, pedal):
    top, inside, helper = IMPORTS[how]
    write(f"{folder}/driver.py", AGENT.format(top=top, inside=inside, pedal="tuning.PEDAL"))
    write(f"{folder}/kit/__init__.py", "from . import values as tuning")
    write(f"{folder}/{helper}", f"PEDAL = {pedal}")
    return f"{folder}/{helper}"


def evaluate(scenario=START, workers=0, **options):
    return forethought.evaluate(write_yaml("start.yaml", scenario), workers=workers, **options)


def statuses(results):
    return [record["status"] for record in results.episodes]


def ablated(workers=0, settings=None, **axes):
    grid = {"scenarios": str(write_yaml("start.yaml", START)), "grid": axes, "settings": settings or {}}
    found = forethought.ablate(write_yaml("grid.yaml", grid), workers=workers)
    return [statuses(one)[0] for one in found.variants.values()]


@pytest.mark.parametrize(("stem", "workers"), [("agent", 0), ("agent", 1), ("random", 0), ("numpy", 0), ("a.b", 0)])
def test_two_files_of_one_name_are_two_agents_whatever_else_has_that_name(stem, workers):
    for folder, pedal in (("fast", 1), ("still", 0)):
        write(f"{folder}/{stem}.py", "import random, numpy; random.seed, numpy.pi" + plain_agent(pedal))
    assert ablated(workers, agent=[f"fast/{stem}.py:Driver", f"still/{stem}.py:Driver"]) == ["success", "timeout"]


@pytest.mark.parametrize(("how", "workers"), [*((how, 0) for how in IMPORTS), ("from a folder that it adds", 1)])
def test_each_folder_has_its_own_helpers(how, workers):
    agent_with_helper("fast", how, 1)
    agent_with_helper("still", how, 0)
    assert ablated(workers, agent=["fast/driver.py:Driver", "still/driver.py:Driver"]) == ["success", "timeout"]


@pytest.mark.parametrize("how", IMPORTS)
@pytest.mark.parametrize("agent", ["driver.py:Driver", "driver:Driver"])
def test_an_edited_helper_is_new_code_though_its_size_time_and_bytecode_are_the_same(agent, how):
    py_compile.compile(agent_with_helper(".", how, 1))
    first = evaluate(agent=agent)
    agent_with_helper(".", how, 0)
    assert statuses(first) + statuses(evaluate(agent=agent)) == ["success", "timeout"]
    with pytest.raises(InputError, match="agent code has changed"):
        evaluate(agent=agent, out=first.folder)


def test_a_file_that_the_agent_does_not_import_is_not_its_code():
    agent_with_helper(".", "at the top", 1)
    first = evaluate(agent="driver.py:Driver")
    write("plots.py", "print('unrelated')")
    assert evaluate(agent="driver.py:Driver").folder == first.folder


def test_one_process_runs_each_version_of_a_file():
    found = []
    for pedal in (1, 0, 1):
        write("edited.py", plain_agent(pedal))
        found.append(forethought.run(START, agent="edited.py:Driver"))
    assert [statuses(one)[0] for one in found] == ["success", "timeout", "success"]
    assert found[0].folder == found[2].folder != found[1].folder


@pytest.mark.parametrize(("role", "source"), [("search", SEARCH), ("transition", TRANSITION)], ids=["search", "step"])
def test_a_searchs_or_a_transitions_helper_counts_too(role, source):
    write("part.py", source)
    found = []
    for pedal in (1, 0):
        write("tuning.py", f"PEDAL = {pedal}")
        found += statuses(evaluate(agent="physics", settings={role: f"part:{role}"}))
    assert found == ["success", "timeout"]


@pytest.mark.parametrize("how", ["in a function", "by a computed name"])
def test_an_agent_and_a_behaviour_keep_their_own_helpers_within_one_episode(how):
    agent_with_helper("car", how, 1)
    write("world/speak.py", BEHAVIOUR)
    write("world/tuning.py", "PEDAL = 0")
    script = ["world/speak.py:Speak", {"wait": {"seconds": 0.5}}, "world/speak.py:Speak"]
    assert statuses(evaluate(START | {"script": script}, agent="car/driver.py:Driver")) == ["success"]
    assert set(Path("played").read_text()) == {"0"}


STEP = "speak.py:Speak"
CAR = {"ahead": 60}
DEED = {"name": "d", "scripts": {"car": [STEP]}}
PLACES = {
    "an act's actor": {"acts": [{"actors": [CAR | {"behaviour": [{STEP: {}}]}]}]},
    "an act's script": {"acts": [{"script": ["speak:Speak"]}]},
    "an option of a step": {"script": [{"one_of": [{"wait": {"seconds": 1}}, STEP, {"wait": {"seconds": 2}}]}]},
    "an option of an actor": {"actors": [{"one_of": [CAR, CAR | {"behaviour": [STEP]}, CAR]}]},
    "a storyboard": {
        "actors": [CAR | {"name": "car"}],
        "storyboard": {"acts": [{"name": "a", "maneuvers": [[{"name": "e", "actions": [DEED]}]]}]},
    },
}


@pytest.mark.parametrize("place", PLACES)
def test_a_behaviour_counts_anywhere_in_a_scenario(place):
    folders = set()
    for version in ("first", "other"):
        write("speak.py", BEHAVIOUR.replace('"played"', repr(version)))
        write("tuning.py", "PEDAL = 1")
        results = evaluate(START | PLACES[place], agent="cruise", seeds=6)
        assert results.summary["errors"] == 0 and Path(version).exists()
        folders.add(results.folder)
    assert len(folders) == 2


def test_a_behaviours_helper_counts_too():
    write("speak.py", BEHAVIOUR)
    write("tuning.py", "PEDAL = 1")
    evaluate(START | {"script": [STEP]}, agent="cruise", out="out")
    write("tuning.py", "PEDAL = 0")
    with pytest.raises(InputError, match="a behaviour that it names"):
        evaluate(START | {"script": [STEP]}, agent="cruise", out="out")


def test_text_that_looks_like_a_plug_in_is_not_run():
    write("speak.py", "open('played', 'w')")
    evaluate(START | {"task": STEP, "actors": [CAR | {"name": STEP, "is": STEP}]}, agent="cruise")
    assert not Path("played").exists()


EDITOR = """
from pathlib import Path
from forethought import Control
class Driver:
    def reset(self, task):
        editing = task.seed == 1 and Path("edit").exists()
        if editing: Path("tuning.py").write_text("PEDAL = 0")
        import tuning
        if editing and {undo}: Path("tuning.py").write_text("PEDAL = 1")
        self.pedal = tuning.PEDAL
    def act(self, observation): return Control(throttle=self.pedal)
"""


@pytest.mark.parametrize("workers", [0, 1])
def test_an_edit_during_a_run_stops_it_and_undoing_the_edit_lets_it_resume(workers):
    write("driver.py", EDITOR.format(undo=False))
    write("tuning.py", "PEDAL = 1")
    write("edit", "")
    options = {"agent": "driver.py:Driver", "seeds": 3, "out": "out"}
    with pytest.raises(RunStopped, match=r"driver.py:Driver' has changed"):
        evaluate(workers=workers, **options)
    assert [record["seed"] for record in records("out")] == [0]
    write("tuning.py", "PEDAL = 1")
    Path("edit").unlink()
    assert statuses(evaluate(**options)) == ["success"] * 3


def test_an_edit_that_was_run_is_caught_even_if_it_is_undone_within_the_episode():
    write("driver.py", EDITOR.format(undo=True))
    write("tuning.py", "PEDAL = 1")
    write("edit", "")
    with pytest.raises(RunStopped, match="has changed"):
        evaluate(agent="driver.py:Driver", seed=1, out="out")
    assert records("out") == []


def test_a_module_that_the_program_imported_is_shared_until_its_file_is_edited(monkeypatch):
    source = AGENT.format(top="SEEN = []", inside="SEEN.append(observation.time)", pedal="{}")
    write("held.py", source.format(1))
    monkeypatch.syspath_prepend(Path.cwd())
    held = importlib.import_module("held")
    assert statuses(evaluate(agent="held:Driver")) == ["success"] and held.SEEN
    write("held.py", source.format(0))
    with pytest.warns(UserWarning, match="'held' as this program holds it differs"):
        assert statuses(evaluate(agent="held:Driver")) == ["timeout"]


def test_a_class_defined_again_in_a_notebook_is_new_code(monkeypatch):
    notebook = types.ModuleType("cells")
    monkeypatch.setitem(sys.modules, "cells", notebook)
    found = []
    for pedal in (1, 0):
        exec(plain_agent(pedal), vars(notebook))
        found += statuses(evaluate(agent="cells:Driver"))
    assert found == ["success", "timeout"]


def test_a_plug_in_can_use_dataclasses_and_pickle_its_helpers_classes():
    write("net.py", "import dataclasses\n@dataclasses.dataclass\nclass Net:\n    pedal: 'float' = 1.0")
    top = "import pickle, net"
    write("driver.py", AGENT.format(top=top, inside="pass", pedal="pickle.loads(pickle.dumps(net.Net())).pedal"))
    assert statuses(evaluate(agent="driver.py:Driver")) == ["success"]
