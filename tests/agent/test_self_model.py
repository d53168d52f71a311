from pathlib import Path

import pytest
from support import played, steps, street, told, write_yaml

import forethought
from forethought.agent.presets import physics
from forethought.agent.settings import AgentSettings
from forethought.scenarios.loading import find_scenarios
from forethought.simulator.motion.risk import success_probabilities

BODY = {template.name: template for template in find_scenarios(["body"])}


@pytest.mark.parametrize(
    ("name", "module"), [("gap-truck", "perception"), ("ice", "prediction"), ("weak-brakes", "prediction")]
)
def test_a_module_at_l1_passes_what_it_fails_at_l0(name, module):
    assert played(BODY[name], physics(), 100).referee.verdict.success
    assert not played(BODY[name], physics(AgentSettings(modules={module: "l0"})), 100).referee.verdict.success


def test_a_kept_map_shortens_the_second_search():
    def search():
        env = played(
            BODY["search"],
            told("stop behind: a yellow taxi", self_model="L2", atlas="atlas"),
            100,
            sensors={"lidar": False},
        )
        assert env.referee.verdict.success
        return env.metres

    assert search() > 1.2 * search()


def test_roles_change_where_it_halts_and_what_a_red_light_means():
    halt = {"map": "street", "task": "Stop.", "ego": {"speed": 6}, "success": [{"halt": True}]}
    assert played(halt, told("halt", role="taxi")).stage.offset < -2 < played(halt, told("halt")).stage.offset
    red = {"map": "grid", "route": {"length": 90}, "script": [{"lights": {"ego": "red"}}], "timeout": 25}
    red["success"] = [{"obey_signals": False}]
    verdicts = [played(red, physics(AgentSettings(role=role))).referee.verdict.success for role in ("ambulance", None)]
    assert verdicts == [True, False]


def test_a_maneuver_into_someones_way_has_little_chance():
    walker = {"kind": "pedestrian", "ahead": 28, "offset": -4.2, "facing": "left", "speed": 1.6}
    *_, _ = steps(street(ego={"speed": 11}, actors=[walker], timeout=0.5), agent := physics())
    chances = success_probabilities(agent.parts.planner.decide(agent.last_step.scene, None).tree).values()
    assert min(chances) < 0.5 and max(chances) > 0.9


def test_a_failures_cause_is_in_every_report(page):
    scenario = street(
        ego={"speed": 11}, actors=[{"ahead": 24, "size": [2, 12, 2]}], script=[{"fault": {"brakes": 0.2}}]
    )
    results = forethought.evaluate(write_yaml("s.yaml", scenario), agent="physics", seeds=2, workers=0)
    assert results.summary["failure_causes"] == {"own: weak brakes": 2}
    assert all("weak brakes" in Path(results.folder, name).read_text() for name in ("summary.md", "episodes.csv"))
    page.goto(results.report.resolve().as_uri())
    assert all("own: weak brakes" in page.inner_text(part) for part in ("#totals", "#episodes"))


@pytest.mark.parametrize(("facing", "slowed"), [("along", True), ("against", False)])
def test_it_slows_for_a_walker_who_cannot_see_it(facing, slowed):
    walker = {"kind": "pedestrian", "ahead": 50, "lane": "kerb", "facing": facing, "speed": 1}
    speeds = [
        env.stage.ego.speed for env in steps(street(ego={"speed": 9}, route={"length": 80}, actors=[walker]), physics())
    ]
    assert (min(speeds) < 4) == slowed
