"""Each kind of file that users write: a sample, and the call that reads it as far as a run would."""

import shutil
from pathlib import Path

from forethought.evaluation.grid import read_grid
from forethought.evaluation.settings import build, gather
from forethought.maps.catalog import load_map
from forethought.maps.roadmap import LanePlace
from forethought.maps.routing import route_ahead
from forethought.prompts.loader import load_prompts
from forethought.scenarios.leaderboard.results import score
from forethought.scenarios.loading import find_scenarios
from forethought.tasks.skills.skill import load_skills

SAMPLES = Path(__file__).parent / "samples"


def copy_samples():
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), encoding="utf-8")


def staged(file):
    """Each scenario of a file, and where its actors are after a second."""
    found = []
    for template in find_scenarios([file]):
        scenario, stage, referee = template.set_up(0, None)
        for _ in range(20):
            stage.advance()
            referee.update([])
        found.append((scenario, stage.cast.actors.tolist()))
    return found


def mapped(file):
    road_map = load_map(file)
    lanes = range(len(road_map.lanes))
    walks = [route_ahead(road_map, LanePlace(lane, 0.0), 100).length for lane in lanes[:10]]
    return road_map.summary(), road_map.network.points.tolist(), walks


READERS = {
    "scenario.yaml": lambda: staged("scenario.yaml"),
    "cases.yaml": lambda: staged("cases.yaml"),
    "grid.yaml": lambda: read_grid(Path("grid.yaml"), {}),
    "config.yaml": lambda: build(gather("config.yaml", None)),
    "prompts/harmless.txt": lambda: load_prompts("prompts").fingerprint,
    "prompts/examples.yaml": lambda: load_prompts("prompts").fingerprint,
    "skills/gentle.json": lambda: load_skills(Path("skills")),
    "routes.xml": lambda: staged("routes.xml"),
    "first/routes.xml": lambda: staged("first/routes.xml"),
    "first/scenarios.json": lambda: staged("first/routes.xml"),
    "results.json": lambda: score("results.json", "bench2drive"),
    "map.xodr": lambda: mapped("map.xodr"),
    "story.xosc": lambda: staged("story.xosc"),
    "cars/all.xosc": lambda: staged("story.xosc"),
}
