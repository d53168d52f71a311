"""A user's own goal or limit is judged like any other, and its code belongs to a run's configuration."""

from pathlib import Path

import pytest
from cheats import Blind
from support import ROOT, held, played, write_yaml

import forethought
from forethought import CustomGoal, InputError

GET_PAST = {f"{ROOT}/examples/no_stopping.py:GetPast": {"actor": "gate"}}
NO_STOPPING = {f"{ROOT}/examples/no_stopping.py:NoStopping": {"actor": "gate"}}
BRAKE = [0, 0, 1]
SOURCE = """
from forethought import CustomGoal, InputError
class Mine(CustomGoal):
    def watch(self, stage):
        while True: yield {answer}
class Fussy(Mine):
    def check(self, stage): raise InputError("it needs a hill")
class Plain(CustomGoal):
    def watch(self, stage): return ""
class Other: pass
"""


def scene(*success):
    gate = {"name": "gate", "kind": "prop", "ahead": 12, "lane": "sidewalk"}
    return {"map": "street", "task": "Go.", "actors": [gate], "success": list(success), "timeout": 8}


def write(answer='""'):
    Path("mine.py").write_text(SOURCE.format(answer=answer))


def test_a_custom_goal_is_met_or_says_what_is_missing():
    assert played(scene(GET_PAST), Blind()).referee.verdict.success
    assert held(scene(GET_PAST), BRAKE).referee.verdict.reason == "ran out of time: was still 12.0 m short of 'gate'"


def test_a_custom_limit_fails_the_episode_and_may_share_an_entry():
    scenario = scene({"reach": {"ahead": 30}} | NO_STOPPING) | {"ego": {"speed": 5}}
    assert played(scenario, Blind()).referee.verdict.success
    assert held(scenario, BRAKE).referee.verdict.reason.endswith("m from 'gate'; at least 15 needed")


def test_a_custom_goal_waits_its_turn():
    scenario = scene({"in_order": [{"halt": True}, GET_PAST]})
    assert "goal 2 of 2: was still" in held(scenario, BRAKE).referee.verdict.reason
    assert "goal 1 of 2: still moving" in played(scenario, Blind()).referee.verdict.reason


@pytest.mark.parametrize(
    ("criterion", "cause"),
    [
        ("absent.py:Mine", "the criterion 'absent.py:Mine' could not be loaded"),
        ("mine.py:Other", "not a subclass of CustomGoal or CustomLimit"),
        ({"mine.py:Mine": {"metres": 2}}, "mine.py:Mine: unknown key 'metres'"),
        ("mine.py:Fussy", "success: it needs a hill"),
        ("mine.py:Plain", "Plain.watch should yield once for each tick"),
        ("mine.py:Mine", "Mine.watch should yield what is wrong or an empty string, not True"),
        (NO_STOPPING, "nothing to achieve"),
        ({"in_order": [GET_PAST | NO_STOPPING]}, "`in_order` lists plain goals"),
    ],
)
def test_a_mistake_names_its_cause(criterion, cause):
    write(answer="True")
    with pytest.raises(InputError, match=cause):
        held(scene(criterion), BRAKE)


@pytest.mark.parametrize(
    "criterion",
    ["mine.py:Mine", {"mine:Mine": None}, {"in_order": ["mine.py:Mine"]}, {"one_of": [{"mine.py:Mine": {}}] * 2}],
)
def test_an_edit_starts_a_new_run_with_the_new_code(criterion):
    runs = []
    for answer in ('""', '"not yet"'):
        write(answer)
        runs.append(forethought.evaluate(write_yaml("task.yaml", scene(criterion)), agent="cruise", workers=0))
    assert [run.summary["success_rate"] for run in runs] == [1, 0]
    assert runs[0].folder != runs[1].folder


def test_an_edit_during_a_run_stops_it():
    write(answer="""open("mine.py", "a").write("#") and ''""")
    with pytest.raises(forethought.RunStopped, match=r"the code of the criterion 'mine\.py:Mine' has changed"):
        forethought.evaluate(write_yaml("task.yaml", scene("mine.py:Mine")), agent="cruise", workers=0)


class Waited(CustomGoal):
    seconds: float

    def watch(self, stage):
        while stage.time < self.seconds:
            yield "too soon"


def test_a_program_may_give_the_object_itself():
    runs = [forethought.run(scene(Waited(seconds=seconds)), agent="cruise") for seconds in (1, 20)]
    assert [run.summary["success_rate"] for run in runs] == [1, 0]
