import numpy as np
import pytest
from llm.chat_server import cached, plan_reply
from support import ROOT

from forethought.llm import decoding
from forethought.llm.grammars import allows
from forethought.llm.interface import Choice, Writing
from forethought.llm.loading import open_model
from forethought.llm.session import LLMSession
from forethought.llm.settings import ModelSettings
from forethought.llm.shuffled import Shuffled
from forethought.prompts.loader import load_prompts
from forethought.tasks.confidence import confidence_in
from forethought.tasks.parser import check_plans, read_task
from forethought.tasks.quoting import numbers_of, phrases_of
from forethought.tasks.syntax import LANGUAGE, Language, plan_text

with_model = pytest.mark.xdist_group("model")
TASK = "Stop behind the white van, but stay under thirty."
PLAN = "keep below: 30 km/h then stop behind: white van."
OWN = Language([LANGUAGE.types["halt"]._replace(form="circle THING", example=("Lap the tram.", "circle: tram"))])


def session_of(model, prompts="default"):
    return LLMSession(model, load_prompts(prompts), 0)


def written(reading):
    return plan_text(step.text for step in reading.program)


def test_numbers_are_found_however_they_are_spelt():
    found = numbers_of("30mph, 1,500 m, 2.5 s, twenty-five, three and a half, 9999999999 and .7")
    assert set(found) == {"30", "1500", "2.5", "25", "3.5", "0.7", "1", "2", "0.5"}


def test_phrases_hold_nothing_that_would_end_them():
    assert phrases_of("\u201cvan,then: café\u201d", ["a red bus"]) == ["van", "café", "red bus"]


def test_confidence_ignores_a_phrases_ends_but_not_which_thing_or_what_follows():
    def confidence(start, *likeliest):
        return confidence_in(Writing("pass: red van.", 0, (Choice(start, likeliest),)), "Pass the bus or a big red van")

    assert confidence(5, (" red", 0.5), (" big", 0.3), (" van", 0.1), (" Pass", 0.1)) == pytest.approx(0.9)
    assert confidence(9, (" van", 0.5), (".", 0.3)) == pytest.approx(0.8)
    assert confidence(13, (".", 0.5), (" ahead", 0.5)) == pytest.approx(1)
    assert confidence(13, (".", 0.5), (" then", 0.5)) == pytest.approx(0.5)
    assert confidence(0, (" pass", 0.1)) == pytest.approx(0.1)


def test_the_shuffled_control_writes_valid_plans_whatever_the_words():
    model = Shuffled(open_model(ModelSettings(name="openai:m")), np.random.default_rng(0))
    model.chat, model.taught = False, True
    plans = [written(read_task(session_of(model), LANGUAGE, TASK)) for _ in range(12)]
    assert len(set(plans)) > 8 and "." not in plans and PLAN not in plans


@with_model
@pytest.mark.usefixtures("empty_cache")
class TestChat:
    @pytest.mark.parametrize("name", ["openai:m", "anthropic:m", "ollama:m"])
    def test_one_call_shows_every_step_and_the_nearest_things_and_is_cached(self, server, name):
        server.script = [{"content": plan_reply(PLAN)}]
        session, in_view = session_of(cached(name)), ["a dog", "a bus", "a cat", "an owl", "a yak"]
        reading = read_task(session, OWN, TASK, in_view)
        assert written(reading) == PLAN and reading.is_sure and (session.usage.calls, session.usage.tokens) == (1, 100)
        assert read_task(session_of(cached(name, offline=True)), OWN, TASK, in_view) == reading
        ((_, request),) = server.requests
        assert all(form in str(request) for form in OWN.types) and "Seen: dog, bus, cat, owl\\n" in str(request)
        assert session.take_transcript()[0][0].answers == (PLAN,)

    @pytest.mark.parametrize(
        ("first", "cause"),
        [
            (plan_reply("keep below: 8.3 m/s."), "8.3 is not a number of the task"),
            (plan_reply("levitate."), "unknown step"),
            ('{"plan": "halt then turn', "not the JSON object"),
        ],
    )
    def test_a_faulty_plan_is_repaired_once(self, server, first, cause):
        server.script = [{"content": first}, {"content": plan_reply(PLAN, sure=False)}]
        reading = read_task(session_of(cached(cache=False)), LANGUAGE, TASK)
        assert written(reading) == PLAN and not reading.is_sure and cause in str(server.requests[1])
        server.otherwise = {"content": first}
        assert read_task(session_of(cached(cache=False)), LANGUAGE, TASK) == ((), 0) and len(server.requests) == 4


@with_model
class TestLocal:
    def test_guesses_change_nothing_but_the_passes(self, monkeypatch):
        guessing, plain = (session_of(open_model(ModelSettings())) for _ in range(2))
        reading = read_task(guessing, LANGUAGE, TASK)
        monkeypatch.setattr(decoding, "GUESSED_CHOICES", 0)
        again = read_task(plain, LANGUAGE, TASK)
        assert reading.program == again.program and reading.confidence == pytest.approx(again.confidence, rel=0.01)
        assert guessing.usage.calls < plain.usage.calls
        assert allows(LANGUAGE.constraint(phrases_of(TASK), numbers_of(TASK)), f" {written(reading)}")

    @pytest.mark.usefixtures("empty_cache")
    def test_a_reading_is_replayed_from_the_cache(self):
        name = ModelSettings().name
        reading = read_task(session_of(cached(name)), LANGUAGE, "Halt.")
        assert read_task(session_of(cached(name, offline=True)), LANGUAGE, "Halt.") == reading

    def test_a_released_prompt_set_still_reads_and_a_taught_model_sees_only_a_users_examples(self):
        session = session_of(open_model(ModelSettings()), str(ROOT / "tests/stored/run/prompts-used"))
        check_plans(session.prompts, LANGUAGE)
        assert written(read_task(session, OWN, "Stop the car now.", ["a dog"])) == "halt."
        query = session.take_transcript()[0][0].query
        assert query == "Task: Lap the tram.\nPlan: circle: tram.\nTask: Stop the car now.\nPlan: "
