import re
import unicodedata
from pathlib import Path

import pytest
from support import street, write_yaml

from forethought import InputError, load_map
from forethought.io.documents import parse_yaml
from forethought.scenarios.loading import find_scenario, find_scenarios
from readers import READERS, copy_samples, edit, staged


@pytest.fixture(autouse=True)
def samples_in_an_awkward_folder(scratch_folder, monkeypatch):
    Path("Mes scénarios [2]").mkdir()
    monkeypatch.chdir("Mes scénarios [2]")
    copy_samples()


@pytest.mark.parametrize("name", READERS)
def test_windows_line_ends_and_byte_order_marks_change_nothing(name):
    expected = READERS[name]()
    text = Path(name).read_text().replace("\n", "\r\n")
    for encoding in ("utf-8-sig", *["utf-16"] * (not name.endswith(".txt"))):
        Path(name).write_bytes(text.encode(encoding))
        assert READERS[name]() == expected


@pytest.mark.parametrize(
    "name", ["skills/gentle.json", "prompts/harmless.txt", "cars/all.xosc", "first/scenarios.json"]
)
def test_a_file_is_found_in_its_folder_in_any_letter_case(name):
    expected = READERS[name]()
    file = Path(name)
    file.rename(file.with_name(file.name.upper()))
    file.with_name(f"._{file.name}").write_bytes(b"\0\5\26\7Mac OS X")
    assert READERS[name]() == expected


def test_a_map_is_found_in_its_folder_in_any_letter_case():
    Path("map.xodr").rename("VILLAGE.XODR")
    assert load_map("Village", Path()).summary()["roads"] == 2


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("map.xodr", "elementType|contactPoint|pRange|unit|type"),
        ("story.xosc", r"type|priority|dynamics\w+|conditionEdge|triggering\w+|freespace|rule|state|\w+Type"),
        ("routes.xml", "direction value"),
        ("cars/all.xosc", "vehicleCategory"),
    ],
)
def test_a_keyword_means_the_same_in_capitals(name, keys):
    expected = READERS[name]()
    text, changes = re.subn(rf'\b({keys})="(\w+)"', lambda m: f'{m[1]}="{m[2].upper()}"', Path(name).read_text())
    Path(name).write_text(text)
    assert changes and READERS[name]() == expected


def test_a_first_edition_route_keeps_its_hazards_however_its_town_is_spelt():
    edit("first/routes.xml", "street", "Street")
    assert [hazard.type for hazard in staged("first/routes.xml")[0][0].hazards] == ["DynamicObjectCrossing"]


@pytest.mark.parametrize("name", ["scenario.yaml", "prompts/harmless.txt", "skills/gentle.json"])
def test_accents_read_the_same_composed_or_not(name):
    old, new = {
        "scenario.yaml": ("task: Pull", "name: café\ntask: Arrête. Pull"),
        "prompts/harmless.txt": ("Say", "Voilà. Say"),
        "skills/gentle.json": ("gently", "à l'aise"),
    }[name]
    edit(name, old, new)
    composed = READERS[name]()
    edit(name, new, unicodedata.normalize("NFD", new))
    assert READERS[name]() == composed


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("040", 40),
        ("09", 9),
        ("1e3", 1000.0),
        ("!!float 1e-3", 0.001),
        ("1_000", 1000),
        ("12:30", "12:30"),
        ("2024-01-31", "2024-01-31"),
        ("=", "="),
        ("off", False),
        ("{<<: {a: 1}, b: 2}", {"a": 1, "b": 2}),
    ],
)
def test_a_plain_value_is_what_it_looks_like(written, meant):
    assert repr(parse_yaml(written, "test")) == repr(meant)


def test_map_files_are_found_from_the_scenario_in_cases_in_ranges_and_by_windows_paths():
    Path("suite/own maps").mkdir(parents=True)
    file = Path("map.xodr").rename("suite/own maps/village.xodr").resolve()
    cases = {"a": {"map": r"own maps\village.xodr"}, "b": {"map": {"one_of": ["own maps/village.xodr"]}}}
    templates = find_scenarios([write_yaml("suite/drive.yaml", street(cases=cases))])
    assert [template.draw(0).map for template in templates] == [str(file)] * 2


def test_an_empty_name_is_the_files_own():
    assert find_scenario(write_yaml("plain.yaml", street(name=None))).name == "plain"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("scenario.yaml", "map: highway", "map:\N{NO-BREAK SPACE}highway", "line 1 has a no-break space"),
        ("scenario.yaml", "timeout: 45", "answer: No", "answer: .*needs quotes"),
        ("scenario.yaml", "cloudiness", "cloudines", "did you mean 'cloudiness'"),
        ("scenario.yaml", "direction: right", "direction: Left", "did you mean 'left'"),
        ("scenario.yaml", "ParkedObstacle", "PARKEDOBSTACLE", "did you mean 'ParkedObstacle'"),
        ("scenario.yaml", "lanes: 1", "lanes: 9", r"at 0.\d+ s: lane 9 is off the road"),
        ("scenario.yaml", "map: highway", r'map: "a\0.xodr"', "line 1: .* is not a character"),
        ("scenario.yaml", "map: highway", "map: ~nobody-at-all/a.xodr", "does not exist"),
        ("scenario.yaml", "after: lead", "after: laed", "no actor is named 'laed': did you mean 'lead'"),
        ("scenario.yaml", "actor: van, metres", "actor: Van, metres", "no actor is named 'Van': did you mean 'van'"),
        ("results.json", '"Completed"', '"completed"', "status: .*did you mean 'Completed'"),
        ("grid.yaml", "seeds: 2", "seeds:", "seeds: should be a valid integer, not empty"),
        ("config.yaml", "decision_hz", "decison_hz", "did you mean 'decision_hz'"),
        ("grid.yaml", "seeds", "Seeds", "did you mean 'seeds'"),
        ("grid.yaml", "  depth:", "  simulator.depth: [3]\n  depth:", "listed under two names"),
        ("routes.xml", 'z="0"/>', 'Z="0"/>', "line 5: .*did you mean 'z'"),
        ("routes.xml", '"left"', '"lfet"', "line 17: .*did you mean 'left'"),
        ("first/scenarios.json", "1.75", "NaN", r"transform\.y: should be a finite number"),
        ("first/scenarios.json", "Scenario3", "scenario3", "did you mean 'Scenario3'"),
        ("story.xosc", '"absolute"', '"absolut"', "line 16: .*did you mean 'absolute'"),
        ("story.xosc", 'entryName="saloon"', 'entryName="salon"', "line 7: .*did you mean 'saloon'"),
        ("story.xosc", "</Entities>", '<ScenarioObject name="lead"/></Entities>', "repeats the name lead"),
        ("map.xodr", 'id="1" length="40"', 'id="1" length="0"', "no length to drive"),
    ],
)
def test_what_cannot_be_read_as_meant_is_named(name, old, new, message):
    edit(name, old, new)
    with pytest.raises(InputError, match=f"{name}: .*{message}"):
        READERS[name]()
