import json
import os
import random
import resource
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import COMMAND, SHORT, cli, records, write_yaml

import forethought
from forethought import InputError

FAULTY = """
import os, signal, time
from pathlib import Path
from forethought.agent.baselines import Cruise

class Faulty(Cruise):
    def act(self, observation):
        if observation.time > 0.5 and Path("faults").exists():
            seed = self.pilot.task.seed
            print("chatter on standard output")
            if seed == 1: raise ValueError("the first error")
            if seed == 2: time.sleep(600)
            if seed == 3: os.kill(os.getpid(), signal.SIGKILL)
            if seed == 4: return [float("nan"), 0, 0]
        return super().act(observation)
"""
SEEDS = 400


def evaluate(out, **options):
    return forethought.evaluate(
        write_yaml("short.yaml", SHORT), **{"agent": "cruise", "workers": 0, "out": out, **options}
    )


def start(out, **options):
    write_yaml("short.yaml", SHORT)
    arguments = ["eval", "short.yaml", "--agent", "cruise", "--seeds", str(SEEDS), "--workers", "2", "--out", out]
    return subprocess.Popen(
        [*COMMAND, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, **options
    )


def lines_in(out):
    file = Path(out, "episodes.jsonl")
    return file.read_bytes().count(b"\n") if file.exists() else 0


def until_progress(process, out):
    before = lines_in(out)
    while lines_in(out) <= before and process.poll() is None:
        time.sleep(0.005)


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    forethought.evaluate(
        write_yaml(folder / "short.yaml", SHORT), agent="cruise", seeds=SEEDS, workers=0, out=folder / "out"
    )
    return records(folder / "out")


def test_the_result_files_hold_what_the_manual_promises():
    folder = evaluate("out", seeds=2).folder
    summary = json.loads((folder / "summary.json").read_text())
    expected = {"format": 1, "planned": 2, "finished": 2, "errors": 0, "success_rate": 1, "driving_score": 100}
    assert expected.items() <= summary.items()
    assert summary["sim_seconds"] > 0 and summary["wall_seconds"] > 0 and summary["llm"]["fallbacks"] == 0
    assert [(record["id"], record["scenario"], record["seed"], record["collisions"]) for record in records(folder)] == [
        ("short-0", "short", 0, 0), ("short-1", "short", 1, 0),
    ]  # fmt: skip
    assert (
        len(list(folder.glob("traces/*"))) == 2
        and "numba" in json.loads((folder / "config.json").read_text())["versions"]
    )


def test_a_seed_gives_one_record_in_any_process_and_order():
    def hashes(scenarios, **options):
        results = forethought.evaluate(*scenarios, agent="physics", seeds=2, out=f"out{options['workers']}", **options)
        return {record["id"]: record for record in results.episodes}

    scenarios = ["second-left", "unprotected-left", "cut-in"]
    assert hashes(scenarios, workers=0) == hashes(scenarios[::-1], workers=2)


def test_a_script_with_no_main_guard_runs_once_and_its_agents_chatter_stays_off_standard_output():
    write_yaml("short.yaml", SHORT)
    Path("faulty.py").write_text(FAULTY)
    Path("faults").touch()
    Path("script.py").write_text(
        "import forethought\n"
        "open('started', 'a').write('once')\n"
        "print(forethought.evaluate('short.yaml', agent='faulty:Faulty', workers=1).episodes[0]['status'])\n"
    )
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, timeout=400)
    assert done.stdout == "success\n" and "chatter" in done.stderr
    assert Path("started").read_text() == "once"


def test_an_agent_that_raises_hangs_or_dies_leaves_an_error_that_a_repeat_retries():
    Path("faulty.py").write_text(FAULTY)
    Path("faults").touch()
    options = {"agent": "faulty:Faulty", "seeds": 6, "workers": 2}
    evaluate("warm", agent="cruise")
    results = evaluate("out", settings={"hang_seconds": 15}, **options)
    reasons = [record["reason"] for record in results.episodes if record["status"] == "error"]
    assert [
        cause in reason for cause, reason in zip(["the first error", "hung", "signal 9", "NaN"], reasons, strict=True)
    ] == [True] * 4
    assert (results.summary["errors"], results.summary["success_rate"]) == (4, 2 / 6)
    Path("faults").unlink()
    assert evaluate("out", **options).episodes == evaluate("clean", **options).episodes


@pytest.mark.xdist_group("crashes")
def test_sigkill_at_twenty_random_moments_loses_and_doubles_nothing(undisturbed):
    rng = random.Random(0)
    kills = 0
    starting = 0.0
    for attempt in range(1, 21):
        process = start("out")
        began = time.monotonic()
        if attempt % 4:
            until_progress(process, "out")
            starting = time.monotonic() - began
        else:
            # While it starts up and rewrites the folder, however fast the machine is.
            time.sleep(starting * rng.uniform(0.2, 1))
        time.sleep(rng.uniform(0, 0.08))
        kills += process.poll() is None
        process.kill()
        process.communicate()
    assert kills == 20 and 0 < lines_in("out") < SEEDS
    assert evaluate("out", seeds=SEEDS).episodes == records("out") == undisturbed


@pytest.mark.xdist_group("crashes")
def test_ctrl_c_leaves_a_report_and_a_second_run_cannot_share_the_folder(undisturbed):
    process = start("out", start_new_session=True)
    until_progress(process, "out")
    with pytest.raises(InputError, match="another run"):
        evaluate("out")
    os.killpg(process.pid, signal.SIGINT)
    assert "Traceback" not in process.communicate()[1] and process.returncode == 130
    assert json.loads(Path("out/summary.json").read_text())["finished"] == lines_in("out") < SEEDS
    assert Path("out/report.html").exists()
    assert evaluate("out", seeds=SEEDS).episodes == undisturbed


@pytest.mark.xdist_group("crashes")
def test_a_write_that_fails_half_way_stops_the_run_resumably(undisturbed):
    # As on a full disk, a write takes part of a line and then fails.
    process = start("out", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, 40_000)))
    message = process.communicate()[1]
    assert process.returncode == 3 and "cannot write" in message and "Traceback" not in message
    assert evaluate("out", seeds=SEEDS).episodes == undisturbed


@pytest.mark.parametrize("kept", [0, 30, -30, -1])
def test_a_run_whose_last_record_was_cut_short_resumes(kept):
    whole = evaluate("out", seeds=3).episodes
    file = Path("out/episodes.jsonl")
    file.write_bytes(file.read_bytes()[:kept])
    assert evaluate("out", seeds=3).episodes == records("out") == whole


def test_more_seeds_extend_a_run_and_fewer_lose_nothing():
    evaluate("out", seeds=2)
    assert [evaluate("out", seeds=seeds).summary["planned"] for seeds in (3, 1)] == [3, 1]
    assert len(records("out")) == 3
    assert len(Path("out/timings.jsonl").read_text().splitlines()) == 3


def test_a_changed_configuration_never_mixes_into_old_results():
    before = evaluate("out").episodes
    with pytest.raises(InputError, match=r"decision_hz was 10.*now 20"):
        evaluate("out", settings={"decision_hz": 20})
    with pytest.raises(InputError, match="'short' or its map has changed"):
        forethought.evaluate(write_yaml("short.yaml", SHORT | {"timeout": 9}), agent="cruise", out="out")
    assert records("out") == before
    assert evaluate(None).folder == evaluate(None, seeds=2).folder != evaluate(None, agent="idle").folder


def test_a_damaged_record_or_a_later_format_is_named_and_left_alone():
    evaluate("out", seeds=2)
    file = Path("out/episodes.jsonl")
    file.write_text(damaged := "oops\n" + file.read_text())
    assert "line 1 is damaged" in cli("report", "out").stderr and file.read_text() == damaged
    file.unlink()
    Path("out/config.json").write_text('{"format": 2}')
    with pytest.raises(InputError, match="not in format 1"):
        evaluate("out")
