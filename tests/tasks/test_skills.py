from pathlib import Path

import pytest
from support import cli

from forethought import InputError
from forethought.bench.body import SKILLS, demonstrate
from forethought.llm.interface import Answer, Reply
from forethought.llm.session import LLMSession
from forethought.prompts.loader import load_prompts
from forethought.tasks.skills.costs import parse_cost
from forethought.tasks.skills.skill import load_skills
from forethought.tasks.skills.synthesis import fit_style, synthesise


@pytest.mark.parametrize(
    "text",
    [
        "__import__('os').system('x')",
        "kmh.real",
        "9**9**9",
        "[kmh]",
        "near(kmh)",
        "speed",
        "",
        "(" * 200,
        "1+" * 400 + "1",
        "\0",
    ],
)
def test_anything_but_the_small_language_is_refused(text):
    with pytest.raises(InputError, match="cannot be read"):
        parse_cost(text)


def test_parameters_are_fitted_to_what_the_cost_names_and_the_rest_stay_usual():
    parameters, cost = fit_style(parse_cost("near(headway, 4) + 2 * near(right_gap, 0.4)"))
    assert cost < 0.02
    assert parameters == pytest.approx({"top_speed": 30, "headway": 3.5, "side": -0.5, "acceleration": 2.3}, abs=0.1)


class Tailgater:
    """Wants a headway that is not safe, until it reads that this failed."""

    identity, chat, taught = "", True, False

    def ask(self, questions, seed):
        (question,) = questions
        wanted = ("near(headway,", "2)." if "headway can only reach" in question.query else "0.1).")
        return Reply((Answer(tuple(float(answer in wanted) for answer in question.answers)),), 1, 1)


def test_a_cost_that_cannot_be_met_safely_goes_back_to_the_model():
    assert synthesise(LLMSession(Tailgater(), load_prompts("default"), 0), "Stay close.").cost == "near(headway, 2)"


@pytest.mark.xdist_group("model")
def test_a_described_skill_is_stored_and_then_driven():
    words = "Stay four seconds behind."
    assert "headway" in cli("skill", words).stdout
    check = SKILLS[words][1]
    assert check(demonstrate(words, True, Path("skills"))) and not check(demonstrate(words, True, None))
    next(Path("skills").iterdir()).write_text("{")
    with pytest.raises(InputError, match=r"\.json: not JSON"):
        load_skills(Path("skills"))
