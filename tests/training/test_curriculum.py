import shutil
from pathlib import Path

import numpy as np
import pytest

from forethought.training.curriculum.checking import check_task, check_wordings
from forethought.training.curriculum.drawing import Curriculum
from forethought.training.curriculum.judging import goal_cases, match_cases
from forethought.training.curriculum.text import FOLDER, load_text
from forethought.training.loop import Schedule


@pytest.fixture(scope="module")
def text():
    return load_text()


def test_every_wording_gives_a_plan_that_the_decoder_could_write(text):
    outcomes = list(check_wordings(text))
    assert len(outcomes) > 200 and [one for one in outcomes if isinstance(one, str)] == []


def test_so_does_a_task_with_slips_small_talk_and_things_in_view(text):
    curriculum = Curriculum(np.random.default_rng(0), text)
    tasks = [curriculum.task() for _ in range(300)]
    for task in tasks:
        check_task(task)
    assert {len(task.in_view) for task in tasks} == {0, 1, 2, 3, 4} and any(task.examples for task in tasks)
    assert not any("that one" in task.plan for task in tasks if len(task.in_view) == 1)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('"hover": ["hover"]', "unknown step"),
        ('"keep speed: 5 km/h": ["at a walk"]', "5 is not a number"),
        ('"follow: bus": ["follow the van"]', "'bus' is not a short span"),
        ('"turn $side": ["turn"]', "has $side"),
        ('"halt": ["{stop|halt"]', "is left in"),
    ],
)
def test_a_faulty_wording_is_reported_by_file_and_cause(entry, cause):
    shutil.copytree(FOLDER, "text")
    Path("text/mine.yaml").write_text(f"utterance: {{{entry}}}")
    (problem,) = check_wordings(load_text(Path("text")), ["mine.yaml"])
    assert problem.startswith("mine.yaml") and cause in problem


@pytest.mark.parametrize("draw", [match_cases, goal_cases])
def test_yes_or_no_cases_are_balanced(text, draw):
    curriculum = Curriculum(np.random.default_rng(0), text)
    assert 0.35 < np.mean([case.chance for _ in range(100) for case in draw(curriculum)]) < 0.6


def test_a_timed_schedule_ends_its_learning_rate_with_its_time():
    schedule = Schedule(100_000, 0, Path(), seconds=100)
    assert [schedule.share_at(200, seconds) for seconds in (10, 70, 100)] == pytest.approx([1, 0.5, 0], abs=0.01)
