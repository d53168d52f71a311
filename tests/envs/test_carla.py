"""The real CARLA client against the server in tests/wire. Unreal's physics and rendering are not tested."""

import os
import signal
import subprocess
import time
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from support import COMMAND, SHORT, cli, free_port, played, records, street, write_yaml
from wire.launch import SERVER, report, serving

import forethought
from forethought.agent.presets import expert, physics
from forethought.core.observation import Signal
from forethought.envs.carla.server import ServerLost
from forethought.envs.conformance import CHECKS
from forethought.envs.drive import DriveEnv
from forethought.envs.taxonomy import CLASSES

pytest.importorskip("carla")
pytestmark = pytest.mark.carla
MISBEHAVING = ("lost_first_frame", "late_sensors", "refuse=some", "dead_throttle", "no_road_lines")


def untouched(port):
    state = report(port)
    as_found = (state["map"], state["settings"][0], state["weather"][0]) == ("town-0", False, 5)
    return as_found and not (state["unknown"] or state["frozen"] or state["spawned"])


@pytest.fixture(scope="module", params=["embedded", "carla", "misbehaving carla"])
def env(request, tmp_path_factory):
    if request.param == "embedded":
        yield DriveEnv()
        return
    with serving(*MISBEHAVING * (request.param != "carla"), folder=tmp_path_factory.mktemp("server")) as port:
        with DriveEnv(backend="carla", port=port) as env:
            yield env
        assert untouched(port)


@pytest.mark.xdist_group("carla")
@pytest.mark.parametrize("claim", CHECKS)
def test_conformance(env, claim):
    assert CHECKS[claim](env)


def test_check_carla_prints_what_holds():
    with serving("no_road_lines") as port:
        done = cli("check-carla", "--port", port)
        assert done.returncode == 0 and untouched(port), done.stderr
    assert [line for line in done.stdout.splitlines() if not line.startswith("holds")] == [
        "no     the lidar sees road lines"
    ]


def test_lights_weather_and_cameras_follow_the_stage():
    scenario = {
        "map": "grid",
        "route": {"length": 100},
        "weather": {"cloudiness": 77},
        "script": [{"lights": {"ego": "yellow"}}],
    }
    with (
        serving("late_sensors") as port,
        gymnasium.make(
            "forethought/Drive-v0",
            scenario=scenario,
            backend="carla",
            port=port,
            sensors={"camera": True, "camera_hz": 10},
        ) as env,
    ):
        env.reset(seed=0)
        for _ in range(10):
            arrays = env.step([0, 1, 0])[0]
            assert tuple(arrays["camera_rgb"][0, 0]) == (round(10 * arrays["motion"][0]), 0, 200)
        state = report(port)
    assert (
        arrays["signal_states"][0] == Signal.YELLOW and list(state["lights"].values()).count(1) >= 1 and state["frozen"]
    )
    assert state["weather"][0] == 77 and [CLASSES[arrays["camera_labels"][row, 0]][0] for row in (0, -1)] == [
        "sky",
        "road",
    ]


def test_a_town_that_the_server_has_is_loaded_by_name(data):
    with (
        serving(f"maps={data / 'maps/carla'}") as port,
        DriveEnv(street(map="Town02"), backend="carla", port=port, maps=data / "maps") as env,
    ):
        env.reset(seed=0)
        assert report(port)["map"] == "Town02"


@pytest.mark.parametrize("agent", ["expert", "physics"])
def test_verdicts_match_the_embedded_back_end(agent):
    scenarios = ["hidden-pedestrian", "cut-in", "next-right"]
    with serving() as port:
        ours, theirs = (
            forethought.evaluate(*scenarios, agent=agent, workers=0, backend=one, port=port)
            for one in ("embedded", "carla")
        )
        assert untouched(port)
    assert [record["status"] for record in theirs.episodes] == [record["status"] for record in ours.episodes]


@pytest.mark.xdist_group("model")
def test_the_default_agent_completes_a_task_in_words():
    with serving() as port:
        assert forethought.run("pull-over", backend="carla", port=port).episodes[0]["success"]


def test_resets_leave_nothing_behind():
    with serving() as port, DriveEnv("pull-over", backend="carla", port=port, sensors={"lidar": False}) as env:
        counts = {(env.reset(seed=seed), len(report(port)["spawned"]))[1] for seed in range(25)}
    assert counts == {8}


@pytest.mark.parametrize(
    ("fault", "message"), [("version=0.9.15", "server is 0.9.15"), (None, "no CARLA server is listening")]
)
def test_a_wrong_or_missing_server_gets_one_message(fault, message):
    with serving(fault or "") as port:
        done = cli("run", "--agent", "idle", "--backend", "carla", "--port", port if fault else free_port())
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("fault", "reason"), [("refuse=all", "refused to spawn"), ("falls", "fallen through the world")]
)
def test_a_simulator_fault_is_an_error_record_and_the_server_is_tidied(fault, reason):
    with serving(fault) as port:
        (record,) = forethought.run(SHORT, agent="cruise", backend="carla", port=port).episodes
        assert record["status"] == "error" and reason in record["reason"] and untouched(port)


def test_death_mid_tick_raises_and_closing_does_not_hang():
    with serving("die_at=60") as port, DriveEnv(street(), backend="carla", port=port, carla={"timeout": 2}) as env:
        env.reset(seed=0)
        with pytest.raises(ServerLost):
            while True:
                env.step([0, 0, 1])


def test_a_lost_server_is_restarted_and_costs_no_record():
    settings = {
        "carla": {
            "command": f"{SERVER} {{port}} die_at=170",
            "timeout": 4,
            "servers": [f"127.0.0.1:{free_port()}" for _ in range(2)],
        }
    }
    results = forethought.evaluate(
        write_yaml("s.yaml", SHORT), agent="cruise", seeds=6, backend="carla", settings=settings
    )
    assert [record["status"] for record in results.episodes] == ["success"] * 6


def test_ctrl_c_leaves_the_server_as_it_was():
    with serving() as port:
        arguments = [
            "eval",
            write_yaml("s.yaml", street(timeout=3000)),
            "--agent",
            "idle",
            "--backend",
            "carla",
            "--port",
            str(port),
        ]
        process = subprocess.Popen([*COMMAND, *arguments, "--out", "out"], start_new_session=True)
        while len(report(port)["spawned"]) < 3:
            assert process.poll() is None
            time.sleep(0.1)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait() == 130 and untouched(port) and records(Path("out")) == []


def test_camera_perception_finds_actors_through_the_client():
    actors = [{"is": "a van", "ahead": 30, "size": [5.2, 2.0, 2.2]}]
    scenario = {"map": "street", "route": {"length": 60}, "ego": {"speed": 6}, "actors": actors, "timeout": 1}
    agent = physics()
    with serving() as port:
        env = played(scenario, agent, backend="carla", port=port, perception="camera")
    van = env.stage.cast.actors[1]
    tracks = agent.diagnostics().tracks
    assert np.hypot(tracks["x"] - van["x"], tracks["y"] - van["y"]).min() < 1.0


def test_an_openscenario_file_tells_the_same_story_on_both_back_ends(data):
    file = data / "xosc/StoryAddEntityAction.xosc"
    maps = data / "maps"
    with serving(f"maps={maps / 'carla'}") as port:
        ours, theirs = (
            played(file, expert(), maps=maps, backend=one, port=port).stage.story_log for one in ("embedded", "carla")
        )
    assert len(ours) == 4 and [(pytest.approx(time, abs=0.5), name) for time, name in ours] == theirs
