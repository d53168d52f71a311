import json
import random
import re
from types import SimpleNamespace

import pytest

from forethought.bench import talk2car
from forethought.bench.talk2car import Command, Verdict
from forethought.bench.talk2car_matching import matches
from forethought.core.errors import InputError
from forethought.tasks.syntax import LANGUAGE

parse = LANGUAGE.parse


@pytest.mark.parametrize(
    ("reading", "reference"),
    [
        ("turn left at junction 1", "turn left"),
        ("pass: old kiosk then turn left", "turn left after: kiosk"),
        ("turn left after: kiosk", "pass: kiosk then turn left at junction 1"),
        ("drive on then turn left then drive on", "turn left"),
        ("if: coach then halt then else then drive on", "if: coach then halt"),
        ("keep lane then slow down then halt", "slow down then keep lane then halt"),
        ("take care: horse then take care: jogger", "take care: jogger then take care: horse"),
        ("stop in: 0.3 km", "stop in: 300 m"),
        ("follow: big Green farm tractor", "follow: green tractor"),
        ("follow: tractor to our left", "follow: tractor, on the left"),
        ("follow: oncoming tractor", "follow: tractor, oncoming"),
        ("stop near: jogger, near: old kiosk", "stop near: jogger, near: kiosk"),
        ("stop near: jogger by the kiosk", "stop near: jogger, near: kiosk"),
        ("pass: red tram then follow: red jeep", "pass: tram then follow: red jeep"),
        ("follow: horse and cart", "follow: horse and cart"),
    ],
)
def test_what_drives_alike_matches(reading, reference):
    assert matches(parse(reading), parse(reference))


@pytest.mark.parametrize(
    ("reading", "reference"),
    [
        ("turn right", "turn left"),
        ("turn left at junction 2", "turn left"),
        ("turn left at junction 2", "turn left at junction 3"),
        ("pass: kiosk then turn left at junction 2", "turn left after: kiosk"),
        ("stop near: tram", "stop beside: tram"),
        ("turn left", "turn left then halt"),
        ("turn left then halt", "turn left"),
        ("halt then turn left", "turn left then halt"),
        ("turn left then slow down", "slow down then turn left"),
        ("slow down, for: 5 s then hurry", "hurry then slow down, for: 5 s"),
        ("halt then drive on", "halt"),
        ("drive on, for: 50 m then turn left", "turn left"),
        ("stop in: 30 ft", "stop in: 30 m"),
        ("keep gap: 3 m", "keep gap: 3 s"),
        ("slow down: 5 km/h", "slow down"),
        ("halt, for: 5 s", "halt, for: 5 min"),
        ("slow down, until: tram", "slow down, while: tram"),
        ("halt, until: jeep", "halt, until: tram"),
        ("take care", "take care: horse"),
        ("follow: tractor", "follow: green tractor"),
        ("follow: tramp", "follow: tram"),
        ("follow: tram", "follow second: tram"),
        ("follow: tram", "follow: tram, on the left"),
        ("follow: tram, on the left", "follow: tram"),
        ("follow: tram to our left, on the right", "follow: tram, on the left"),
        ("follow: tram to our right, on the left", "follow: tram, on the left"),
        ("follow: tram, not: red", "follow: tram"),
        ("follow: tram, not: red", "follow: tram, not: green"),
        ("stop near: jogger", "stop near: jogger, near: kiosk"),
        ("stop near: jogger, near: kiosk", "stop near: jogger"),
        ("stop near: jogger, before: kiosk", "stop near: jogger, after: kiosk"),
        ("stop between: jeep, and: coach", "stop between: jeep, and: tram"),
        ("pass: tram to follow the jeep then follow: jeep", "pass: tram then follow: jeep"),
        ("stop near: tram so I can wave", "stop near: tram"),
    ],
)
def test_what_drops_adds_or_changes_something_does_not_match(reading, reference):
    assert not matches(parse(reading), parse(reference))


@pytest.mark.parametrize(
    ("reading", "is_sure", "references", "verdict"),
    [
        ("halt", True, ["pull over", "halt"], Verdict.RIGHT),
        ("halt", False, ["halt"], Verdict.RIGHT_BUT_ASKED),
        ("turn somewhere", True, ["turn somewhere"], Verdict.RIGHT_BUT_ASKED),
        ("turn somewhere", True, ["turn left"], Verdict.WRONG_BUT_ASKED),
        ("hurry", False, ["halt"], Verdict.WRONG_BUT_ASKED),
        ("refuse as unsafe", True, ["halt"], Verdict.WRONG_BUT_ASKED),
        ("cannot: sing", True, [], Verdict.WRONG_BUT_ASKED),
        ("hurry", True, ["halt"], Verdict.SILENTLY_WRONG),
        ("drive on", True, [], Verdict.SILENTLY_WRONG),
    ],
)
def test_verdicts(reading, is_sure, references, verdict):
    assert talk2car.judge(parse(reading), is_sure, [parse(one) for one in references]) == verdict


def test_braces_hold_alternatives():
    assert talk2car.expand("{take care{: horse|} then |}halt") == [
        "take care: horse then halt",
        "halt",
        "take care then halt",
    ]


def test_figures_are_shares_of_every_command(monkeypatch):
    long = " ".join(["please"] * 19) + " halt"
    plans = {long: "halt", "go left": "turn somewhere", "go right": "turn left", "sing": "cannot: sing"}
    references = [(parse("halt"),), (parse("turn left"),), (parse("turn right"),), ()]
    clock = SimpleNamespace(now=0)

    def read_task(session, language, task):
        clock.now += len(task.split())
        return SimpleNamespace(program=language.parse(plans.get(task, "halt")), confidence=0.9, is_sure=True)

    monkeypatch.setattr(talk2car, "read_task", read_task)
    monkeypatch.setattr(talk2car, "time", SimpleNamespace(perf_counter=lambda: clock.now))
    commands = [Command("token", text, programs) for text, programs in zip(plans, references, strict=True)]
    assert talk2car.figures(list(talk2car.read_commands(None, commands))) == {
        "talk2car_expressible": 0.75,
        "talk2car_right": 0.25,
        "talk2car_silently_wrong": 0.25,
        "talk2car_asked": 0.5,
        "read_seconds": 20,
    }


@pytest.mark.parametrize(("split", "count"), [("test", 200), ("development", 150)])
def test_every_reference_parses_and_matches_itself(split, count):
    references = talk2car.load_references(split)
    assert len(references) == count
    assert all(matches(program, program) for programs in references.values() for program in programs)


@pytest.fixture
def published(data):
    if not (data / talk2car.COMMANDS).is_file():
        pytest.skip(f"FORETHOUGHT_DATA has no {talk2car.COMMANDS}")
    return json.loads((data / talk2car.COMMANDS).read_text())["commands"]


@pytest.mark.parametrize(
    ("split", "pool", "count"), [("test", range(600, 1163), 200), ("development", range(600), 150)]
)
def test_the_commands_are_the_seeded_draw(published, split, pool, count):
    drawn = [published[number]["command_token"] for number in sorted(random.Random(16).sample(pool, count))]
    assert [command.token for command in talk2car.load_commands(split)] == drawn


@pytest.mark.parametrize("split", talk2car.SPLITS)
def test_key_words_lie_within_nine_words_of_their_command(published, split):
    for command in talk2car.load_commands(split):
        words = re.findall(r"\w+", command.text)
        spans = [set(words[first : first + 9]) for first in range(len(words))]
        steps = [step for program in command.references for step in program]
        for thing in filter(None, (one for step in steps for one in (step.thing, step.clause and step.clause.thing))):
            for keys in (thing.words, thing.anchor):
                assert any(set(keys.split()) <= span for span in spans), (command.token, keys)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "set FORETHOUGHT_DATA"), ("[1]", "is not a file of"), ('{"commands": []}', "lacks 150")],
)
def test_missing_or_wrong_data_is_named(tmp_path, monkeypatch, content, cause):
    monkeypatch.setenv("FORETHOUGHT_DATA", str(tmp_path))
    if content:
        (tmp_path / talk2car.COMMANDS).parent.mkdir()
        (tmp_path / talk2car.COMMANDS).write_text(content)
    with pytest.raises(InputError, match=cause):
        talk2car.load_commands("development")


def test_an_unknown_split_is_named():
    with pytest.raises(InputError, match="unknown split 'train'"):
        talk2car.load_references("train")
