import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import numpy as np
import pytest
from llm.chat_server import KEY, QUESTION, ask
from support import SHORT, cli, free_port, records, write_yaml

import forethought
from forethought import RunStopped
from forethought.core.errors import Unavailable
from forethought.llm.endpoints import is_openai
from forethought.llm.loading import open_model
from forethought.llm.providers import provider_model
from forethought.llm.replies import read_reply
from forethought.llm.settings import ModelSettings


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ('{"answer": "SLOW Down"}', 1),
        ('```json\n{"Answer": "stop", "confidence": 7}\n```', 0),
        ('<think>{"answer": "stop"}?</think>{"answer": "pull over"}', 2),
        ('{"thought": "x", "answer": "slow d', 1),
        ("Let me see.\nAnswer: Pull over.", 2),
        ('{"thought": "x", "answer": "s', None),
        ('{"thought": "I could stop', None),
        ("<think>I should stop", None),
        ("I'm sorry, I can't help you stop.", None),
        ('{"answer": "fly"}', None),
        ('{"answer": ["stop"]}', None),
        ("{" * 5000, None),
        ("", None),
    ],
)
def test_a_reply_is_read_where_it_is_unambiguous(reply, expected):
    answer = read_reply(reply, QUESTION.answers)
    assert (None if answer.fallback else int(np.argmax(answer.scores))) == expected


def test_openais_own_servers_are_told_from_compatible_ones_by_their_host():
    assert is_openai("https://eu.api.openai.com/v1") and is_openai("https://lab.openai.azure.com/openai/v1/")
    assert not is_openai("http://127.0.0.1:8000/api.openai.com/v1")


def test_it_asks_for_a_schema_and_a_levels_calls_go_out_together(server):
    server.otherwise = {"delay": 0.5}
    reply = ask(6)
    times = [when for when, _ in server.requests]
    request = server.requests[0][1]
    assert request["response_format"]["json_schema"]["schema"]["properties"]["answer"]["enum"] == [
        "stop",
        "slow down",
        "pull over",
    ]
    assert (reply.calls, reply.tokens) == (6, 600) and sorted(times)[1] - min(times) < 0.5


def test_it_waits_as_long_as_retry_after_says_and_retries_a_time_out(server):
    server.script = [{"status": 429, "headers": {"Retry-After": "1.5"}}, {"status": 503}, {"delay": 2}]
    assert not ask(timeout=1).answers[0].fallback
    assert len(server.requests) == 4 and server.requests[1][0] - server.requests[0][0] >= 1.5


def test_a_server_that_stays_busy_stops_the_run(server):
    server.otherwise = {"status": 500}
    with pytest.raises(RunStopped, match="after 2 tries"):
        ask(retries=1)


def test_an_empty_account_is_not_retried(server):
    server.otherwise = {"status": 429, "code": "insufficient_quota"}
    with pytest.raises(Unavailable):
        ask()
    assert len(server.requests) == 1


def test_a_cut_reply_and_a_refusal_are_read_or_fall_back(server):
    server.script = [
        {"content": '{"answer": "pull o', "finish": "length"},
        {"content": None, "message": {"refusal": "No."}},
    ]
    assert [answer.fallback for _ in range(2) for answer in ask().answers] == [False, True]


@pytest.mark.parametrize("fault", ["key", "dead"])
def test_a_wrong_key_or_a_dead_endpoint_stops_the_run_with_no_score_and_no_key(server, monkeypatch, fault):
    server.otherwise = {"status": 401}
    if fault == "dead":
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://user:{KEY}@127.0.0.1:{free_port()}/v1")
    done = cli(
        "eval", write_yaml("s.yaml", SHORT), "--seeds", 50, "--workers", 1, "--model", "openai:m", "--out", "out"
    )
    assert done.returncode == 2 and done.stderr.splitlines()[-1].startswith("forethought: model 'openai:m' failed")
    assert records("out") == [] and len(server.requests) <= 1
    assert not any(KEY in text for text in [done.stderr, *(file.read_text() for file in Path("out").glob("*.*"))])


def test_a_budget_stops_the_run_resumably_and_a_rerun_needs_no_server(server, monkeypatch):
    def evaluate(out, **model):
        return forethought.evaluate(
            write_yaml("s.yaml", SHORT), seeds=3, workers=0, model="openai:m", out=out, settings={"model": model}
        )

    with pytest.raises(RunStopped, match="budget of 700"):
        evaluate("a", token_budget=700)
    assert 0 < len(records("a")) < 3
    finished = evaluate("a")
    asked = len(server.requests)
    assert finished.summary["llm"]["calls"] == asked and finished.summary["success_rate"] == 1
    monkeypatch.delenv("OPENAI_API_KEY")
    assert evaluate("b", offline=True).episodes == finished.episodes and len(server.requests) == asked


def test_a_predicted_state_in_words_is_what_the_next_level_is_asked_about(server):
    forethought.run(SHORT, model="openai:m", settings={"transition": "llm"})
    assert any("\n<b>The car rolls on.</b>" in request["messages"][-1]["content"] for _, request in server.requests)


def test_unreadable_replies_make_the_direct_agent_stop_and_are_counted(server):
    server.otherwise = {"content": "What a lovely day."}
    (record,) = forethought.run(SHORT | {"route": {"length": 60}}, agent="direct", model="openai:m").episodes
    assert record["llm"]["fallbacks"] == record["llm"]["calls"] > 0 and record["metres"] < 30


def test_any_langchain_chat_model_can_answer(server):
    Path("own_model.py").write_text(
        "from langchain_openai import ChatOpenAI\ndef make():\n    return ChatOpenAI(model='m')\n"
    )
    models = open_model(ModelSettings(name="chat:own_model:make")), provider_model(ModelSettings(name="openai:m"))
    assert [model.ask([QUESTION], 0).answers[0].words for model in models] == ["<b>The car rolls on.</b>"] * 2
    with pytest.raises(Unavailable, match="nobody:m"):
        open_model(ModelSettings(name="nobody:m")).ask([QUESTION], 0)


@pytest.mark.xdist_group("model")
def test_an_episode_against_a_real_compatible_server(monkeypatch):
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    port = free_port()
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        name,
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--dtype",
        "float32",
    ]
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
    with subprocess.Popen(command) as process:
        try:
            for _ in range(360):
                assert process.poll() is None
                try:
                    urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=5).close()
                    break
                except OSError:
                    time.sleep(0.5)
            # This server takes no schema, and the small model seldom keeps to the format by itself.
            settings = {
                "model": {"max_tokens": 24, "temperature": 0, "timeout": 200, "concurrency": 1, "structured": False}
            }
            results = forethought.run(SHORT, model=f"openai:{name}", settings=settings)
        finally:
            process.kill()
    assert (
        results.episodes[0]["success"] and results.summary["llm"]["tokens"] > 100 * results.summary["llm"]["calls"] > 0
    )
