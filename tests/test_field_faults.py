"""Faults that users of similar tools report, where no test of one part already covers them."""

import gc
import json
import sys
from pathlib import Path

import numpy as np
import pytest
from readers import copy_samples, edit
from support import SHORT, played, street, write_yaml

import forethought
from forethought import load_map
from forethought.agent.baselines import Idle
from forethought.envs.drive import DriveEnv
from forethought.evaluation import runner
from forethought.maps.routing import route_ahead

SLOW_MODEL = """
import json, time
from langchain_core.language_models.chat_models import SimpleChatModel

class Slow(SimpleChatModel):
    _llm_type = "slow"

    def _call(self, messages, *_, **__):
        time.sleep(0.6)
        if "Allowed answers: " not in messages[-1].content:
            return json.dumps({"plan": "drive on."})
        allowed = json.loads(messages[-1].content.rpartition("Allowed answers: ")[2])
        return json.dumps({"answer": allowed[0]})
"""


def one_lane_road(number, x, heading, length, shape, onward):
    """Its end joins a lane of a road, given as (road, contact point, lane)."""
    return f"""<road id="{number}" length="{length}" junction="-1">
<link><successor elementType="road" elementId="{onward[0]}" contactPoint="{onward[1]}"/></link>
<planView><geometry s="0" x="{x}" y="0" hdg="{heading}" length="{length}">{shape}</geometry></planView>
<lanes><laneOffset s="0" a="2" b="0" c="0" d="0"/><laneSection s="0"><right><lane id="-1" type="driving">
<link><successor id="{onward[2]}"/></link><width sOffset="0" a="4" b="0" c="0" d="0"/>
</lane></right></laneSection></lanes></road>"""


def walk(roads, metres):
    Path("own.xodr").write_text(f"<OpenDRIVE>{''.join(roads)}</OpenDRIVE>")
    road_map = load_map("own.xodr")
    return route_ahead(road_map, road_map.nearest(0, 0, 0), metres)


def test_a_walk_ends_where_lanes_meet_head_to_head():
    east = one_lane_road(1, 0, 0, 50, "<line/>", (2, "end", -1))
    west = one_lane_road(2, 100, np.pi, 50, "<line/>", (1, "end", -1))
    route = walk([east, west], 500)
    assert route.length == pytest.approx(50, abs=0.1) and set(route.lane) == {0}


def test_a_walk_on_a_lane_that_follows_itself_is_bounded_and_stays_on_it():
    route = walk([one_lane_road(1, 0, 0, 100 * np.pi, '<arc curvature="0.02"/>', (1, "start", -1))], 1e12)
    assert route.length == pytest.approx(50_000, rel=1e-3)
    assert abs(np.hypot(route.path.table[:, 0], route.path.table[:, 1] - 50) - 50).max() < 0.05


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('elementId="9"', 'elementId="8"', "line 2: junction 8"),
        ('connectingRoad="2"', 'connectingRoad="3"', "line 30: road 3"),
        ('to="-1"', 'to="-2"', "line 30: lane -2 of road 2"),
    ],
)
def test_a_link_to_what_the_map_lacks_is_named_by_line(old, new, message):
    copy_samples()
    edit("map.xodr", old, new)
    with pytest.warns(forethought.InputWarning, match=rf"map\.xodr: .* dead end: {message}"):
        load_map("map.xodr")


def test_both_layouts_of_a_route_file_run_under_the_later_rules():
    copy_samples()
    for file in ("first/routes.xml", "routes.xml"):
        (record,) = forethought.run(file, agent="cruise", rules="leaderboard2.1", lidar=False).episodes
        assert record["status"] != "error" and record["completion"] > 0.1 and record["route"]["hazards"]


def test_an_episode_with_no_record_stays_in_the_denominator():
    forethought.evaluate(write_yaml("short.yaml", SHORT), agent="cruise", seeds=4, workers=0, out="out")
    file = Path("out/episodes.jsonl")
    file.write_text(file.read_text().splitlines(keepends=True)[0])
    (results,) = forethought.report("out").variants.values()
    assert [results.summary[key] for key in ("planned", "finished", "success_rate", "driving_score")] == [
        4,
        1,
        0.25,
        25,
    ]


def test_hundreds_of_resets_with_a_lidar_leave_memory_flat():
    env = DriveEnv(street(actors=[{"ahead": 30}]), sensors={"channels": 4, "columns": 64})

    def blocks_after(seeds):
        for seed in seeds:
            env.reset(seed=seed)
        gc.collect()
        return sys.getallocatedblocks()

    early, late = blocks_after(range(20)), blocks_after(range(20, 320))
    # Python's own caches take up to a thousand blocks. A stage kept from each reset would take far more.
    assert late - early < 2000


def test_a_slow_model_shows_in_the_progress_and_its_latency_is_reported(monkeypatch, capsys):
    Path("slow_model.py").write_text(SLOW_MODEL)
    monkeypatch.setattr(runner, "SLOW_SECONDS", 0.2)
    monkeypatch.setattr(runner, "LOG_SECONDS", 0.0)
    options = {"agent": "direct", "model": "chat:slow_model:Slow", "structured": False, "worlds": 0}
    results = forethought.run(SHORT | {"timeout": 0.3}, progress=True, **options)
    assert "thinking for" in capsys.readouterr().err
    assert json.loads((results.folder / "summary.json").read_text())["llm"]["latency_seconds"] >= 0.6


@pytest.mark.parametrize("limit", [{"keep_lane": True}, {"max_speed": 5}, {"obey_signals": True}])
def test_only_braking_fails_even_though_it_breaks_no_limit(limit):
    referee = played(street(success=[limit], timeout=1), Idle()).referee
    assert not referee.verdict.success and referee.driving_score < 1
