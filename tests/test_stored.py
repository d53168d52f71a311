"""What an earlier release wrote still opens. `stored/README.md` says how each file was made."""

import gzip
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from PIL import Image
from support import ROOT, SHORT, cli, records

import forethought
from forethought.llm.cache import CachedModel
from forethought.llm.interface import Answer, Question, Reply
from forethought.llm.loading import open_model
from forethought.llm.settings import ModelSettings
from forethought.tasks.skills.skill import load_skills
from forethought.training.data import find

STORED = ROOT / "tests/stored"
QUESTION = Question("Pick.", "Best: ", ("stop.", "slow down.", "pull over."))


@pytest.fixture(autouse=True)
def copy_of_the_files(scratch_folder):
    shutil.copytree(STORED, ".", dirs_exist_ok=True)


@pytest.fixture
def stored_reply(monkeypatch):
    for name in [name for name in os.environ if re.search("URL|BASE|HOST|ENDPOINT|REGION|LOCATION|GATEWAY", name)]:
        # The local model may still have to be downloaded.
        if not name.startswith("HF_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("FORETHOUGHT_CACHE", str(Path("cache").resolve()))

    def read(name, **settings):
        chosen = ModelSettings(name=name, offline=True, **settings)
        return CachedModel(open_model(chosen), chosen).ask([QUESTION], 0)

    return read


def test_a_run_is_reported_with_its_own_records_and_totals():
    written, totals = records("run"), json.loads(Path("run/summary.json").read_text())
    (results,) = forethought.report("run").variants.values()
    assert [{key: record[key] for key in written[0]} for record in results.episodes] == written
    for key in ("finished", "errors", "success_rate", "driving_score", "sim_seconds", "llm", "done_claims", "by_map"):
        assert results.summary[key] == totals[key]
    assert records("run") == written


def test_a_runs_replay_opens_in_todays_page(page):
    Path("run/report.html").unlink()
    page.goto(forethought.report("run").report.resolve().as_uri())
    page.wait_for_selector(".branch.chosen")
    assert "Pull over behind the white van." in page.inner_text("#task")


def test_a_runs_trace_becomes_a_video_to_its_last_frame():
    with Image.open(forethought.video("run", "replay.gif")) as video:
        assert video.n_frames == 71


@pytest.mark.xdist_group("model")
def test_a_run_can_be_compared_with_one_of_today():
    assert cli("run", "pull-over.yaml", "--out", "today").returncode == 0
    assert forethought.report("run", "today", out="both").differences["today"]["pairs"] == 1


@pytest.mark.parametrize(
    ("name", "base_url"),
    [
        ("openai:m", ""),
        ("openai:m", "http://127.0.0.1:35837/v1"),
        ("anthropic:m", ""),
        ("ollama:m", ""),
        ("chat:own_model:make", ""),
    ],
)
def test_a_hosted_models_call_is_found_in_the_cache(stored_reply, monkeypatch, name, base_url):
    monkeypatch.setenv("OPENAI_BASE_URL", base_url)
    assert stored_reply(name) == Reply((Answer((-2.3026, -0.2231, -2.3026), "A van is ahead."),), 1, 100)


def test_a_local_models_call_is_found_in_the_cache(stored_reply):
    reply = stored_reply("hf:HuggingFaceTB/SmolLM2-360M-Instruct", taught=False)
    assert reply == Reply((Answer((-0.0235, -3.7656, -10.5273)),), 1, 7)


def test_a_skill_is_read_and_an_agent_takes_it():
    (skill,) = load_skills(Path("skills"))
    assert (skill.words, skill.steps) == ("stay four seconds behind", ["keep gap: 4 s"])
    assert forethought.run(SHORT, agent="physics", settings={"agent.skills": "skills"}).episodes[0]["success"]


def test_every_sample_is_read():
    samples = find("samples", ["collected"])
    first, second = (samples[number] for number in range(len(samples)))
    assert first.past.shape == second.future.shape == (128, 128, 7)
    assert [first.past.sum(), second.future.sum()] == pytest.approx([3634, 13038], abs=0.5)
    assert (len(first.trajectories), len(second.trajectories)) == (38, 45)
    assert second.pose[:2] == pytest.approx((8.26, -1.75), abs=0.01)


def test_every_lesson_is_read():
    archive = find("lessons", ["collected"])
    lessons = [archive[number] for number in range(len(archive))]
    assert [one.observed.weights.sum() for one in lessons] == pytest.approx([3634, 10867, 10303, 10594], abs=0.5)
    assert all(one.maneuvers.shape == (8, 9) and len(one.nodes) == 8 for one in lessons)
    assert lessons[0].nodes["value"][0] == pytest.approx(60.83, abs=0.01)


def test_no_file_holds_a_machines_path():
    files = [file for file in STORED.rglob("*") if file.is_file() and file.suffix != ".pyc"]
    contents = {file.name: (gzip.decompress if file.suffix == ".gz" else bytes)(file.read_bytes()) for file in files}
    paths = [name for name, content in contents.items() if re.search(rb"/(tmp|work|root|home|Users)/", content)]
    assert contents and paths == []
