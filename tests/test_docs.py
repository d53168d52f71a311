import re

import pytest
import yaml
from support import ROOT, played, write_yaml

from forethought.agent.presets import expert
from forethought.bench import PARTS
from forethought.evaluation.grid import read_grid
from forethought.evaluation.settings import KEYS
from forethought.perception.camera.datasets import Classes
from forethought.scenarios.behaviours.steps import STEPS

COUNT = tuple("123456789")
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


@pytest.mark.parametrize(
    ("page", "printed"),
    [("environment.md", "["), ("evaluation.md", "1.0 "), ("world-model.md", COUNT), ("cameras.md", COUNT)],
)
def test_the_python_examples_run(page, printed, capsys):
    (example,) = blocks(page, "python")
    exec(example, {})
    assert capsys.readouterr().out.startswith(printed)


def test_the_scenario_example_can_be_completed():
    (example,) = blocks("scenarios.md", "yaml")
    assert played(write_yaml("example.yaml", yaml.safe_load(example)), expert()).referee.verdict.success


def test_the_grid_example_is_valid():
    (example,) = blocks("evaluation.md", "yaml")
    assert len(read_grid(write_yaml("grid.yaml", yaml.safe_load(example)), {})[1]) == 5


def test_the_classes_example_is_valid():
    (example,) = blocks("cameras.md", "yaml")
    assert Classes.model_validate(yaml.safe_load(example)).classes[3][-1] == "green"


def test_every_bench_part_that_the_results_name_exists_and_each_has_its_figures():
    assert set(re.findall(r"bench ([a-z]+)`", (ROOT / "docs/results.md").read_text())) == set(PARTS)


def test_every_setting_and_step_is_documented():
    text = "".join(page.read_text() for page in PAGES)
    names = [key.removesuffix(".name").rpartition(".")[2] for key in KEYS] + list(STEPS)
    assert [name for name in names if not re.search(rf"[`.-]{name}`", text)] == []


def test_links_lead_somewhere():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text())]
    assert links and [link for page, link in links if not (page.parent / link).exists()] == []
