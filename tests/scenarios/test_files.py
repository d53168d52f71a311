from dataclasses import replace
from pathlib import Path

import pytest
from support import cli, street, write_yaml

from forethought import InputError, evaluate, generate_town
from forethought.envs.drive import DriveEnv
from forethought.scenarios.loading import SUITES, find_scenario, find_scenarios

TEXT = """name: café
map: street
task: Arrête-toi derrière le van.
actors:
  - {name: van, is: a van, ahead: {between: [40, 60]}, lane: kerb}
success:
  - stop_behind: {actor: van, within: 8}
"""


@pytest.mark.parametrize(
    "content",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("kerb", "Kerb").encode(),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(content):
    Path("clean.yaml").write_text(TEXT, encoding="utf-8")
    Path("my scenario.YML").write_bytes(content)
    assert find_scenario("my scenario.YML").draw(1) == find_scenario("clean.yaml").draw(1)


def test_ranges_are_drawn_by_seed():
    Path("one.yaml").write_text(TEXT, encoding="utf-8")
    drawn = [find_scenario("one.yaml").draw(seed).actors[0].ahead for seed in (1, 1, 2, 3)]
    assert drawn[0] == drawn[1] and len(set(drawn)) == 3 and all(40 <= ahead <= 60 for ahead in drawn)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"timeuot": 3}, "unknown key 'timeuot': did you mean 'timeout'"),
        ({"actors": [{"ahaed": 3}]}, r"actors\[0\]: unknown key 'ahaed': did you mean 'ahead'"),
        ({"actors": [{"ahead": 30, "behaviour": [{"brak": {}}]}]}, "did you mean 'brake'"),
        ({"actors": [{"ahead": 30, "lane": 5}]}, "lane 5 is off the road"),
        ({"actors": [{"ahead": 900}]}, "900 m ahead is off the road"),
        ({"actors": [{"at": [0, 500]}]}, "off the road"),
        ({"actors": [{"ahead": 1}]}, "inside the ego"),
        ({"actors": [{"ahead": 30, "speed": {"between": [-1, 5]}}]}, r"actors\[0\].speed"),
        ({"ego": {"speed": {"between": [5]}}}, "not a range"),
        ({"ego": {"speed": float("nan")}}, "ego.speed"),
        ({"map": "stret"}, "did you mean 'street'"),
        ({"map": "gone.xodr"}, "gone.xodr does not exist"),
        ({"route": {"length": 900}}, "the road ends after 410"),
        ({"route": None}, "nothing to achieve"),
        ({"success": [{"stop_behind": {"actor": "van"}}]}, "no actor is named 'van'"),
        ({"success": [{"turns": ["left"]}], "route": None, "task": "Left."}, "do not allow left"),
        ({"script": [{"lights": {}}]}, "no junction 1"),
        ({"hazards": [{"type": "BlockedIntersection"}]}, "BlockedIntersection.*no junction"),
        ({"hazards": [{"type": "Accident", "distnce": 3}]}, "did you mean 'distance'"),
        ({"format": 2}, "format"),
    ],
)
def test_a_mistake_is_named_with_its_file(change, message):
    with pytest.raises(InputError, match=rf"bad\.yaml: .*{message}"):
        DriveEnv(write_yaml("bad.yaml", street(**change))).reset(seed=0)


def hidden_among(right, wrong, count=3):
    return {"one_of": [right] * (count - 2) + [wrong, right]}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"actors": [hidden_among({"ahead": 30}, {"ahead": 30, "sped": 1})]}, "did you mean 'speed'"),
        ({"actors": [hidden_among({"ahead": 30}, {"ahead": 30, "sped": 1}, 50)]}, "did you mean 'speed'"),
        ({"ego": hidden_among({"speed": 1}, {"speed": hidden_among(1, "fast")})}, "ego.speed"),
        ({"ego": {"speed": hidden_among(1, {"between": [-2, 5]})}}, "ego.speed"),
        ({"ego": {"speed": hidden_among(1, {"between": [5, 2]})}}, "not a range"),
        ({"map": hidden_among("street", "stret")}, "did you mean 'street'"),
        ({"actors": [{"ahead": 30, "lane": hidden_among(0, 7)}]}, "lane 7 is off the road"),
        ({"cases": {"a": {}, "b": {"timeout": hidden_among(5, "soon")}}}, "b: timeout"),
    ],
)
def test_a_mistake_in_any_option_is_refused_when_the_file_is_read(change, message):
    with pytest.raises(InputError, match=rf"bad\.yaml: .*{message}"):
        find_scenarios([write_yaml("bad.yaml", street(**change))])


def test_a_mistake_in_an_option_is_not_counted_against_the_agent():
    file = write_yaml("bad.yaml", street(timeout=1, actors=[hidden_among({"ahead": 30}, {"ahaed": 30}, 9)]))
    done = cli("eval", file, "--agent", "idle", "--out", "out")
    assert done.returncode == 2 and "did you mean 'ahead'" in done.stderr and not Path("out").exists()


def test_a_draw_that_does_not_fit_the_map_is_refused_before_the_run():
    file = write_yaml("far.yaml", street(timeout=0.2, actors=[{"ahead": {"between": [30, 460]}}]))
    with pytest.raises(InputError, match=r"far\.yaml: .*off the road.*drawn by seed \d+"):
        evaluate(file, agent="idle", seeds=30, workers=0, out="out")
    assert not Path("out").exists()


def test_every_option_of_the_bundled_scenarios_can_be_set_up():
    templates = find_scenarios(sorted(SUITES.iterdir()))
    for template in templates:
        replace(template, source=template.name).check_options(None)
    assert any("one_of" in str(template.document) for template in templates)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 25))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"- a list", "keys with values"),
        (b"map: street\nmap: grid", "line 2: the key 'map' is repeated"),
        (b"map: street\n\tego: 1", "line 2"),
        ("task: café au lait".encode("cp1252"), "not UTF-8"),
        (b"map: !!python/object/apply:os.getcwd []", "constructor"),
        (b"a: " + b"[" * 5000, "nested"),
        (BOMB.encode(), "aliases"),
        (b"a: &a [*a]", "aliases"),
        (b"#" * 2**21, "limit"),
    ],
)
def test_a_file_that_is_not_a_scenario_is_refused(content, message):
    Path("bad.yaml").write_bytes(content)
    with pytest.raises(InputError, match=message):
        find_scenario("bad.yaml")


def test_a_map_file_is_found_beside_its_scenario():
    Path("suite").mkdir()
    Path("suite/own.xodr").write_text(generate_town(5))
    env = DriveEnv(write_yaml("suite/drive.yaml", street(map="own.xodr")))
    assert env.reset(seed=0)[0]["pose"].tolist() != env.reset(seed=1)[0]["pose"].tolist()


def test_two_scenarios_cannot_share_a_name():
    files = [write_yaml(f"{n}.yaml", street(name="same", timeout=n + 1)) for n in range(2)]
    with pytest.raises(InputError, match="both named 'same'"):
        find_scenarios(files)
