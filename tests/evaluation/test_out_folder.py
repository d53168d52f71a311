"""What a folder's totals cover, and which of its files may be written over."""

import csv
import json
from pathlib import Path

import pytest
from PIL import Image
from support import SHORT, records, write_yaml

import forethought
from forethought import InputError

MINE = "my own work\n"
REPORT_FILES = ["summary.md", "report.html", "episodes.csv"]


def evaluate(out, *scenarios, **options):
    scenarios = scenarios or [write_yaml("short.yaml", SHORT)]
    return forethought.evaluate(*scenarios, **{"agent": "cruise", "workers": 0, "out": out, **options})


def ablate(out):
    grid = {
        "scenarios": str(write_yaml("short.yaml", SHORT)),
        "also": {one: {"agent": one} for one in ("idle", "cruise")},
    }
    return forethought.ablate(write_yaml("grid.yaml", grid), workers=0, out=out)


def contents(folder):
    return {file: file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


def put(name, text=MINE):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def test_totals_cover_the_seeds_asked_for_and_the_others_stay_stored():
    first = evaluate("out", seeds=3)
    second = evaluate("out", seed=100, seeds=2)
    assert [record["seed"] for record in second.episodes] == [100, 101]
    assert (second.summary["planned"], second.summary["other_episodes"]) == (2, 3)
    assert second.summary == forethought.report("out").variants["out"].summary
    with open("out/episodes.csv", encoding="utf-8-sig") as file:
        assert [row["seed"] for row in csv.DictReader(file)] == ["100", "101"]
    assert "also stores 3 episodes" in Path("out/summary.md").read_text()
    assert len(records("out")) == len(list(Path("out/traces").iterdir())) == 5
    again = evaluate("out", seeds=3)
    assert again.episodes == first.episodes and again.summary["wall_seconds"] == first.summary["wall_seconds"]
    assert len(Path("out/timings.jsonl").read_text().splitlines()) == 5


def test_a_deleted_scenario_leaves_the_totals_but_not_the_folder():
    Path("suite").mkdir()
    write_yaml("suite/short.yaml", SHORT)
    hopeless = write_yaml("suite/hopeless.yaml", SHORT | {"name": "hopeless", "timeout": 0.5})
    by_scenario = evaluate("out", "suite", seeds=2).summary["by_scenario"]
    assert {name: (one["episodes"], one["success_rate"]) for name, one in by_scenario.items()} == {
        "hopeless": (2, 0),
        "short": (2, 1),
    }
    hopeless.unlink()
    summary = evaluate("out", "suite", seeds=2).summary
    assert summary["success_rate"] == 1 and list(summary["by_scenario"]) == ["short"] and len(records("out")) == 4


def test_run_gives_the_episode_that_it_was_asked_for():
    forethought.run(SHORT, agent="cruise", out="out")
    assert [record["seed"] for record in forethought.run(SHORT, agent="cruise", seed=4, out="out").episodes] == [4]


VERBS = {
    "run": lambda: forethought.run(SHORT, agent="cruise", out="out"),
    "eval": lambda: evaluate("out"),
    "ablate": lambda: ablate("out"),
    "report": lambda: forethought.report(evaluate("other").folder, out="out"),
}


@pytest.mark.parametrize(
    ("verb", "name"),
    [
        *((verb, name) for verb in VERBS for name in REPORT_FILES),
        *(("eval", name) for name in ("summary.json", "timings.jsonl", "config.json", "traces/short-0.json.gz")),
        ("eval", "traces"),
        ("eval", ".lock"),
        ("ablate", "comparison.json"),
        ("ablate", "idle/summary.md"),
        ("report", "comparison.json"),
    ],
)
def test_a_users_file_is_refused_before_any_work(verb, name):
    put(f"out/{name}")
    with pytest.raises(InputError, match=Path(name).name):
        VERBS[verb]()
    assert contents("out") == {Path("out", name): MINE.encode()}


@pytest.mark.parametrize("verb", VERBS)
def test_other_files_are_left_alone_and_a_verb_replaces_its_own(verb):
    names = ["out/notes.md", "out/results.json", "out/.writing-plan/draft.txt", "out/traces/mine.txt"]
    for name in names:
        put(name)
    VERBS[verb]()
    VERBS[verb]()
    assert [Path(name).read_text() for name in names] == [MINE] * 4


@pytest.mark.parametrize("name", REPORT_FILES)
def test_a_users_file_is_safe_in_a_runs_folder_too(name):
    evaluate("out")
    put(f"out/{name}", Path("out", name).read_text() + MINE if name == "summary.md" else MINE)
    before = contents("out")
    for verb in (lambda: evaluate("out", seeds=2), lambda: forethought.report("out")):
        with pytest.raises(InputError, match=name):
            verb()
    assert contents("out") == before


def test_a_table_with_a_column_of_the_users_is_kept_and_one_with_fewer_columns_is_brought_up_to_date():
    table = evaluate("out").folder / "episodes.csv"
    ours = table.read_bytes()
    table.write_bytes(ours.replace(b"\r\n", b",my remark\r\n"))
    with pytest.raises(InputError, match=r"episodes\.csv"):
        forethought.report("out")
    table.write_bytes(ours.partition(b",task,")[0] + b"\r\n")
    forethought.report("out")
    assert b",task," in table.read_bytes()


def test_one_runs_report_does_not_replace_anothers():
    evaluate("one")
    evaluate("two", agent="idle")
    ablate("grid")
    put("mine/config.json", json.dumps({"format": 1}))
    with pytest.raises(InputError, match="holds a single run"):
        forethought.report("one", out="two")
    with pytest.raises(InputError, match="holds a comparison"):
        evaluate("grid")
    with pytest.raises(InputError, match="not written by Forethought"):
        evaluate("mine")


@pytest.mark.parametrize("name", ["a.gif", "a.mp4", "a.png"])
def test_a_picture_or_a_video_replaces_only_one_of_ours(name):
    def draw():
        forethought.paint("out", "road", 0.5, out=name) if name == "a.png" else forethought.video("out", name)

    evaluate("out")
    Image.new("RGB", (4, 4)).save(name, "PNG")
    mine = Path(name).read_bytes()
    with pytest.raises(InputError, match="not written by Forethought"):
        draw()
    assert Path(name).read_bytes() == mine
    Path(name).unlink()
    draw()
    draw()
