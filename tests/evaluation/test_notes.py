"""What the results say of themselves: privileged agents, versions of the rules, and variants that drove alike."""

import csv
import json
from pathlib import Path

import pytest
from support import SHORT, records, write_yaml
from typer.testing import CliRunner

import forethought
from forethought.cli.main import app

LATER_KEYS = {"rules_version": 2, "privileged": False, "seconds_over_limit": 1.5, "closest_approach": 3.0, "comfort": 1}
PEEK = """
from forethought.agent.baselines import Cruise
class Peek(Cruise):
    def __init__(self):
        super().__init__()
        self.privileged = True
"""


def stored(out, agent="cruise", **keys):
    """A run whose records have, of the keys that came with version 2 of the rules, only these."""
    forethought.run(SHORT | {"task": "Drive on."}, agent=agent, out=out)
    rows = [{key: value for key, value in row.items() if key not in LATER_KEYS} | keys for row in records(out)]
    Path(out, "episodes.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return out


def printed(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def said(words, terminal, folder):
    """Whether the terminal, and each file of a comparison, has these words."""
    files = [Path(folder, name).read_text() for name in ("summary.md", "comparison.json", "report.html")]
    return {words in text for text in [terminal, *files]}


def test_the_table_ends_with_the_task_and_the_later_keys_and_older_records_get_defaults():
    forethought.report(stored("new", **LATER_KEYS), stored("old"), out="both")
    with open("both/episodes.csv", encoding="utf-8-sig") as file:
        heading, new, old = (row[-8:] for row in csv.reader(file))
    assert heading == ["cause", "task", "claimed_done", *LATER_KEYS]
    assert new[1:] == ["Drive on.", "", "2", "False", "1.5", "3.0", "1"]
    assert old[3:] == ["1", "", "", "", ""]


@pytest.mark.parametrize(
    ("agent", "keys", "privileged"),
    [("cruise", {"privileged": True}, True), ("expert", {}, True), ("cruise", LATER_KEYS, False), ("cruise", {}, None)],
)
def test_a_privileged_run_is_called_so(agent, keys, privileged):
    terminal = printed("report", stored("a", agent, **keys), "--out", "out")
    assert said("a is privileged", terminal, "out") == {bool(privileged)}
    assert ("a (privileged)" in terminal) == bool(privileged)
    assert forethought.report("a").variants["a"].summary["privileged"] is privileged


def test_a_single_privileged_episode_says_so_on_the_terminal_and_the_page(page):
    stored("out", privileged=True, rules_version=2)
    write_yaml("short.yaml", SHORT | {"task": "Drive on."})
    assert "privileged" in printed("run", "short.yaml", "--agent", "cruise", "--out", "out")
    assert {"privileged": True, "rules_version": 2}.items() <= json.loads(Path("out/summary.json").read_text()).items()
    page.goto(Path("out/report.html").resolve().as_uri())
    assert page.is_visible("#notes") and "privileged" in page.inner_text("#notes")


@pytest.mark.parametrize("differ", [True, False])
def test_a_comparison_across_versions_of_the_rules_says_so(differ):
    other = stored("b") if differ else stored("b", rules_version=2)
    terminal = printed("report", stored("a", rules_version=2), other, "--out", "out")
    assert said("Different versions of the rules", terminal, "out") == {differ}
    assert ("a: version 2; b: version 1" in terminal) == differ


def test_episodes_judged_by_older_rules_are_neither_reused_nor_lost():
    stored("old")
    before = {file: file.read_bytes() for file in Path("old").rglob("*") if file.is_file()}
    with pytest.raises(forethought.InputError, match="judged by version 1 of the rules"):
        forethought.run(SHORT | {"task": "Drive on."}, agent="cruise", out="old")
    assert {file: file.read_bytes() for file in before} == before
    summary = forethought.report("old").variants["old"].summary
    assert (summary["finished"], summary["rules_version"]) == (1, 1)


def test_an_agent_that_asks_for_the_ground_truth_only_once_it_is_made_is_privileged_too():
    Path("peek.py").write_text(PEEK)
    terminal = printed(
        "eval", str(write_yaml("s.yaml", SHORT)), "--agent", "peek.py:Peek", "--workers", "0", "--out", "out"
    )
    for text in (terminal, Path("out/summary.md").read_text(), Path("out/report.html").read_text()):
        assert "(privileged)" in text
    assert json.loads(Path("out/summary.json").read_text())["privileged"] is True


def test_variants_that_drove_identically_are_named_whether_or_not_one_is_the_baseline():
    Path("twins.py").write_text("from forethought.agent.baselines import Cruise, Idle")
    agents = {"a": "cruise", "b": "idle", "c": "twins.py:Cruise", "d": "twins.py:Idle"}
    grid = {
        "scenarios": str(write_yaml("s.yaml", SHORT)),
        "also": {name: {"agent": one} for name, one in agents.items()},
    }
    terminal = printed("ablate", str(write_yaml("grid.yaml", grid)), "--seeds", "2", "--workers", "0", "--out", "out")
    assert (
        said("c drove identically to a", terminal, "out") == said("d drove identically to b", terminal, "out") == {True}
    )
    assert said("b drove identically", terminal, "out") == {False}


def test_episodes_with_no_trajectory_are_not_identical():
    runs = [stored(name, status="error", trajectory_hash=None) for name in "ab"]
    assert forethought.report(*runs).differences["b"]["identical_to"] is None
