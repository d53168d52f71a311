"""Slips that YAML accepts in silence, and harmless ones that its reader would refuse."""

from pathlib import Path

import pytest

from forethought import InputError
from forethought.io.documents import parse_yaml
from forethought.scenarios.loading import find_scenario
from readers import READERS, copy_samples, edit

YAML_FILES = [name for name in READERS if name.endswith(".yaml")]


def scenario(more):
    Path("mine.yaml").write_text(f"map: street\nroute: {{length: 90}}\n{more}\n")
    return find_scenario("mine.yaml").draw(0)


def test_one_refusal_names_every_entry_that_has_no_value():
    with pytest.raises(InputError) as refusal:
        scenario(
            "ego: {speed: 3,25, lane: 0}\n"
            "actors:\n"
            "  - {is: an old, rusty lorry, ahead: 40}\n"
            "  - {is: a cone, ahead: 60, offset:1}\n"
            "success: [{reach: {ahead: 20}, within:9}]"
        )
    for named in (
        "line 3: ',25' is a key with no value (write a number with a decimal point",
        "line 5: 'rusty lorry' is a key with no value",
        "line 6: 'offset:1' needs a space after its colon",
        "line 7: 'within:9' needs a space after its colon",
    ):
        assert named in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ego: {speed:5}", "line 3: 'speed:5' needs a space"),
        ("ego: {lane:kerb}", "'lane:kerb'"),
        ("timeout:20\nname: a", "on line 3, 'timeout:20' needs a space"),
        ("ego:\n  speed: 2\n  lane:kerb", "on line 5, 'lane:kerb' needs a space"),
        ("ego:\n\tspeed: 2", "line 4: .*indented with a tab"),
    ],
)
def test_a_missing_space_is_named_wherever_it_is(text, message):
    with pytest.raises(InputError, match=message):
        scenario(text)


def test_a_comma_that_may_be_a_decimal_one_is_warned_of():
    with pytest.warns(UserWarning, match="line 3: 20,5 is read as two numbers"):
        assert scenario("ego: {at: [20,5, -1]}").ego.at == [20, 5, -1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("[1,2,3]", [1, 2, 3]),
        ("{a: 1,b: 2,}", {"a": 1, "b": 2}),
        ("{a: , b: null}", {"a": None, "b": None}),
        ("[{vanish}, {my steps/own.py:Wave}]", [{"vanish": None}, {"my steps/own.py:Wave": None}]),
        ('{"a":1, "b":"x, y"}', {"a": 1, "b": "x, y"}),
        ("a: one, two at 12:30", {"a": "one, two at 12:30"}),
    ],
)
def test_what_only_looks_like_a_slip_is_read(written, meant):
    assert parse_yaml(written, "test") == meant


@pytest.mark.parametrize("name", YAML_FILES)
@pytest.mark.parametrize(("old", "new"), [("\n", "\t\n"), ("\n", "\t# note\n\t\n"), (": ", ":\t")])
def test_a_tab_that_does_not_indent_is_a_space(name, old, new):
    copy_samples()
    expected = READERS[name]()
    edit(name, old, new)
    assert READERS[name]() == expected


def test_a_tab_inside_text_is_kept():
    assert parse_yaml("a: 'x\ty'\t\nb: |\n  x\ty\n  \tz\nc: [x\ty,\t2]", "test") == {
        "a": "x\ty",
        "b": "x\ty\n\tz\n",
        "c": ["x\ty", 2],
    }
