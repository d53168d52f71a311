import csv
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.stats import binomtest
from support import SHORT, cli, street, write_yaml

import forethought
from forethought import InputError
from forethought.evaluation.statistics import paired_difference, wilson
from forethought.reports import report as reports

MARKUP = '=1+1</script><img src=x onerror="throw 1">'


@pytest.mark.parametrize(("successes", "trials"), [(0, 10), (7, 10), (75, 75)])
def test_wilson_agrees_with_scipy(successes, trials):
    assert wilson(successes, trials) == pytest.approx(
        tuple(binomtest(successes, trials).proportion_ci(method="wilson"))
    )


def alarms(scenarios, seeds, variants, spread, effect=0.0, trials=1000):
    """How often any variant is called different. `spread` lets each be better on some scenarios and worse on others."""
    rng = np.random.default_rng(0)
    raised = 0
    for _ in range(trials):
        skill = rng.normal(0.5, 1.5, (1, scenarios, 1)) + rng.normal(0, spread, (variants + 1, scenarios, 1))
        skill[1:] += effect
        outcomes = (rng.logistic(size=(variants + 1, scenarios, seeds)) < skill).astype(float)
        raised += any(paired_difference(one - outcomes[0], variants).significant for one in outcomes[1:])
    return raised / trials


@pytest.mark.parametrize(
    "case", [(15, 5, 1, 0.0), (15, 5, 1, 2.0), (15, 5, 5, 2.0), (220, 1, 1, 1.0), (3, 20, 1, 2.0), (1, 50, 1, 0.0)]
)
def test_no_true_difference_raises_a_false_alarm_about_one_time_in_twenty_at_most(case):
    rate = alarms(*case)
    print(f"scenarios, seeds, variants, spread {case}: {rate:.1%}")
    # Two standard errors of this simulation above 5%.
    assert rate < 0.064


def test_a_true_difference_is_found():
    assert alarms(15, 5, 1, 0.5, effect=2.0, trials=200) > 0.8


@pytest.fixture
def ablation():
    blocked = street(
        name=MARKUP,
        task=MARKUP,
        ego={"speed": 9},
        actors=[{"is": MARKUP, "ahead": 30}],
        route={"length": 60},
        timeout=12,
    )
    files = [str(write_yaml(f"{number}.yaml", one)) for number, one in enumerate((SHORT, blocked))]
    grid = {
        "scenarios": files,
        "seeds": 2,
        "settings": {"agent": "physics"},
        "grid": {"search": ["greedy", "bfs"], "reflex": [True]},
    }
    return forethought.ablate(
        write_yaml("grid.yaml", grid | {"also": {"blind": {"agent": "cruise"}}, "baseline": {"search": "bfs"}}),
        workers=0,
    )


def test_an_ablation_pairs_the_same_episodes_and_its_report_can_be_rebuilt(ablation):
    assert ablation.baseline == "reflex=True search=bfs" and len(ablation.variants) == 3
    assert (ablation.differences["blind"]["pairs"], ablation.differences["blind"]["success"]["mean"]) == (4, -0.5)
    ablation.report.unlink()
    assert "baseline" in cli("report", ablation.folder).stdout and ablation.report.exists()
    with (ablation.folder / "episodes.csv").open(encoding="utf-8-sig") as file:
        assert {row["scenario"] for row in csv.DictReader(file)} == {"short", f"'{MARKUP}"}
    assert "| blind | 4/4 | 0 | 50% (15 to 85) | -50 " in (ablation.folder / "summary.md").read_text()
    assert json.loads((ablation.folder / "comparison.json").read_text())["baseline"] == ablation.baseline


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"grid": {"serch": ["bfs"]}}, "did you mean 'search'"),
        ({"grid": {"search": ["bfs", "astar"]}}, "unknown search 'astar'"),
        ({"grid": {"depth": [1, 99]}}, "depth"),
        ({"grid": {"prompts": ["default", "missing"]}}, "prompt set 'missing'"),
        ({"grid": {"depth": list(range(20)), "width": list(range(20))}}, "1 to 256"),
        ({"baseline": "depth=3"}, "not a variant"),
    ],
)
def test_a_faulty_grid_is_refused_before_anything_runs(change, message):
    grid = {"scenarios": "bag", "settings": {"agent": "physics"}, "grid": {"depth": [1, 2]}} | change
    with pytest.raises(InputError, match=message):
        forethought.ablate(write_yaml("grid.yaml", grid), out="out")
    assert not Path("out").exists()


def test_the_report_sorts_links_failures_and_shows_two_variants_side_by_side(ablation, page, monkeypatch):
    monkeypatch.setattr(reports, "EMBEDDED_BYTES", 0)
    forethought.report(ablation.folder)
    page.goto(ablation.report.resolve().as_uri())
    assert page.locator("#plots circle").count() == 3 + 2 and page.locator("#scenarios tbody tr").count() == 2
    page.get_by_role("button", name="Score").click()
    assert "collided with " + MARKUP in page.locator("#episodes tbody tr").first.inner_text()
    page.check("#failures")
    assert page.locator("#episodes tbody tr").count() == 2
    page.get_by_role("link", name="replay").first.click()
    page.select_option("#beside", label=ablation.baseline)
    page.wait_for_selector(".player >> nth=1")
    assert MARKUP in page.inner_text("#task") and page.locator("img").count() == 0


@pytest.mark.xdist_group("model")
def test_the_replay_scrubs_and_shows_the_tree_with_its_prompts(page):
    page.goto(forethought.run("bag").report.resolve().as_uri())
    page.wait_for_selector(".branch.chosen")
    pictures = [page.locator("canvas").nth(n).evaluate("canvas => canvas.toDataURL()") for n in range(2)]
    page.locator(".question summary").first.click()
    assert "Keep going down the street" in page.inner_text(".question pre") and "proposed" in page.inner_text(".tree")
    page.locator("#scrub").fill("4")
    assert page.inner_text("#clock") == "4.0 s"
    assert all(page.locator("canvas").nth(n).evaluate("canvas => canvas.toDataURL()") != pictures[n] for n in range(2))
    page.click("#play")
    page.wait_for_function("() => now > 4.3")


def test_an_episode_as_a_gif_and_an_mp4():
    import imageio_ffmpeg

    folder = forethought.run(SHORT, agent="cruise").folder
    assert cli("report", folder, "--video", "a.gif").returncode == 0
    frames = Image.open("a.gif").n_frames
    assert imageio_ffmpeg.count_frames_and_secs(str(forethought.video(folder, "a.mp4")))[0] == frames > 8
