import json
from pathlib import Path

import pytest
from support import ROOT, cli

from forethought import InputError
from forethought.llm.interface import Writing
from forethought.llm.session import LLMSession
from forethought.prompts.loader import load_prompts
from forethought.tasks.skills.skill import load_skills
from forethought.tasks.skills.synthesis import synthesise

FITTED = {"format": 1, "words": "so", "cost": "", "top_speed": None, "headway": 1.3, "side": 0, "acceleration": 2.3}


class Writer:
    identity, chat, taught = "", False, True

    def __init__(self, *plans, confidence=1.0):
        self.plans, self.confidence, self.requests = list(plans), confidence, []

    def write(self, request, seed):
        self.requests.append(request)
        return Writing(self.plans.pop(0), self.confidence)


def learn(model, words):
    return synthesise(LLMSession(model, load_prompts("default"), 0), words)


def read(content):
    Path("skill.json").write_text(json.dumps(content))
    return load_skills(Path())[0]


def test_an_unsafe_value_goes_back_to_the_model_and_the_safe_plan_is_stored():
    model = Writer("keep gap: 0.2 s.", "keep gap: 0.6 s.")
    skill = learn(model, "Stay 0.2 seconds behind.")
    assert "nearest safe value is 0.6 s" in model.requests[1].query
    assert ['"0.2"' in request.grammar for request in model.requests] == [True, False]
    assert json.loads(skill.save(Path("skills")).read_text())["format"] == 2
    assert load_skills(Path("skills"))[0].program[0].quantity.value == 0.6


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (Writer("keep gap: 0.2 s.", "keep gap: 0.5 s.", "keep gap: 1 m."), "no safe way"),
        (Writer("turn left."), "could not be read"),
        (Writer("hurry.", confidence=0.1), "not sure that .* means 'hurry'"),
    ],
)
def test_no_skill_comes_of_a_plan_that_is_unsafe_a_goal_or_a_guess(model, message):
    with pytest.raises(InputError, match=message):
        learn(model, "Stay 0.2 seconds behind.")


def test_format_1_is_read_as_the_settings_that_are_not_usual():
    assert load_skills(ROOT / "tests/stored/skills")[0].steps == ["keep gap: 4 s"]
    assert read(FITTED).steps == []
    steps = read(FITTED | {"top_speed": 8.5, "side": -0.75, "acceleration": 1}).steps
    assert steps == ["keep below: 8.5 m/s", "keep right: 0.2 m", "accelerate below: 1 m/s2"]


@pytest.mark.parametrize(
    ("step", "message"), [("turn left", "not a setting"), ("keep gap: 0.1 s", "unsafe"), ("fly", "unknown step")]
)
def test_a_faulty_file_is_refused_by_name_and_cause(step, message):
    with pytest.raises(InputError, match=rf"skill\.json: steps\[0\]: .*{message}"):
        read({"format": 2, "words": "so", "steps": [step]})


@pytest.mark.xdist_group("model")
def test_a_described_skill_is_stored_and_then_driven():
    from forethought.bench.body import SKILLS, demonstrate

    words = "Stay four seconds behind."
    assert "keep gap: 4 s" in cli("skill", words).stdout
    check = SKILLS[words][1]
    assert check(demonstrate(words, True, Path("skills"))) and not check(demonstrate(words, True, None))
    next(Path("skills").iterdir()).write_text("{")
    with pytest.raises(InputError, match=r"\.json: not JSON"):
        load_skills(Path("skills"))
