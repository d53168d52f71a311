"""The habits of real chat servers, met through each provider's real client."""

import gzip
import json
from pathlib import Path

import pytest
from llm.chat_server import KEY, QUESTION, ask, cached, reply_text
from support import SHORT, write_yaml

import forethought
from forethought import InputError, RunStopped
from forethought.core.errors import Unavailable

pytestmark = pytest.mark.usefixtures("server", "empty_cache")
PROVIDERS = ["openai:m", "anthropic:m", "ollama:m"]
FACTORY = """
import os
from langchain_openai import ChatOpenAI

def make():
    return ChatOpenAI(model="m", max_retries=0, {})
"""


def factory(module, arguments=""):
    Path(f"{module}.py").write_text(FACTORY.format(arguments))
    return f"chat:{module}:make"


def refusal(message, status=400, **more):
    return {"status": status, "error": {"message": message, **more}}


def chosen(reply):
    (answer,) = reply.answers
    return None if answer.fallback else QUESTION.answers[answer.scores.index(max(answer.scores))]


@pytest.mark.parametrize("structured", [True, False])
@pytest.mark.parametrize(
    "error", [{"code": 429, "message": "Later."}, {"code": "502"}, {"type": "rate_limit_error"}, "Rate limit reached"]
)
def test_a_passing_error_inside_a_successful_response_is_retried_when_it_asks(server, error, structured):
    server.script = [{"error": error, "headers": {"retry-after-ms": "700"}}]
    assert chosen(ask(structured=structured)) == "stop."
    (first, _), (second, _) = server.requests
    assert second - first >= 0.7


@pytest.mark.parametrize("structured", [True, False])
def test_a_users_own_client_is_retried_after_such_an_error_too(server, structured):
    server.script = [{"error": {"code": 429, "message": "Later."}}]
    assert chosen(ask(name=factory("busy_model"), structured=structured)) == "stop."


@pytest.mark.parametrize("structured", [True, False])
@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("openai:m", {"object": "error", "message": "Later.", "code": 429}),
        ("openai:m", {"choices": [{"message": {"role": "assistant", "content": ""}, "error": {"code": 502}}]}),
        ("openai:m", {"choices": []}),
        ("openai:m", {"choices": None}),
        ("anthropic:m", {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}),
        ("ollama:m", {"error": "server busy, please try again"}),
    ],
)
def test_each_providers_successful_response_with_no_message_is_retried(server, name, body, structured):
    server.script = [{"body": body, "headers": {"retry-after-ms": "1"}}]
    assert chosen(ask(name=name, structured=structured)) == "stop." and len(server.requests) == 2


@pytest.mark.parametrize("structured", [True, False])
def test_a_web_page_in_place_of_a_reply_is_blamed_on_the_base_url(server, structured):
    server.otherwise = {"body": "<html>Welcome</html>"}
    with pytest.raises(Unavailable, match=r"check the base URL.*Welcome"):
        ask(structured=structured)


def test_a_lasting_error_inside_a_successful_response_is_quoted_and_not_retried(server):
    server.otherwise = {"error": {"code": 402, "message": "The account is empty."}}
    with pytest.raises(Unavailable, match="The account is empty"):
        ask()
    assert len(server.requests) == 1


def test_a_wait_in_milliseconds_comes_before_one_in_seconds(server):
    server.script = [{"status": 429, "headers": {"retry-after-ms": "20", "retry-after": "500"}}]
    assert chosen(ask()) == "stop."


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("System role not supported", 400),
        ("'messages[0].role' does not support 'system' with this model.", 400),
        ("Conversation roles must alternate", 500),
    ],
)
def test_a_server_that_refuses_system_messages_gets_the_instructions_from_the_user(server, words, status):
    server.otherwise = lambda request: refusal(words, status) if len(request["messages"]) > 1 else {}
    reply = ask(3, concurrency=1)
    (message,) = server.requests[-1][1]["messages"]
    assert message["role"] == "user" and "Fill in the blank" in message["content"] and "Pick." in message["content"]
    assert not any(answer.fallback for answer in reply.answers) and len(server.requests) == 4


def test_the_schema_is_strict_unless_the_server_refuses_that(server):
    server.script = [refusal("strict is not offered for this model")]
    assert chosen(ask()) == "stop."
    assert [request["response_format"]["json_schema"]["strict"] for _, request in server.requests] == [True, False]


def test_anthropics_tool_is_strict_unless_the_model_refuses_that(server):
    server.script = [refusal("'m' does not support strict tools.")]
    assert chosen(ask(name="anthropic:m")) == "stop."
    assert [request["tools"][0].get("strict") for _, request in server.requests] == [True, None]


def test_a_server_with_no_schemas_is_asked_without_one_and_the_user_is_told(server, caplog):
    server.otherwise = lambda request: refusal("Unknown: response_format") if "response_format" in request else {}
    assert chosen(ask(name="openai:plain")) == "stop."
    assert "model.structured=false" in caplog.text


def test_a_refusal_that_no_other_form_cures_stops_the_run(server):
    server.otherwise = refusal("no schema, system role or max_completion_tokens will do")
    with pytest.raises(Unavailable, match="will do"):
        ask()
    assert len(server.requests) == 5


def test_a_model_that_refuses_the_older_name_of_the_token_limit_gets_the_newer(server):
    server.otherwise = lambda request: refusal("Use 'max_completion_tokens'.") if "max_tokens" in request else {}
    ask(2, max_tokens=77, concurrency=1)
    limits = [(request.get("max_tokens"), request.get("max_completion_tokens")) for _, request in server.requests]
    assert limits == [(77, None), (None, 77), (None, 77)]


@pytest.mark.parametrize(
    ("name", "structured", "step"),
    [
        ("openai:m", True, {"content": None, "finish": "length"}),
        ("openai:m", False, {"content": None, "finish": "length", "message": {"reasoning_content": reply_text()}}),
        ("openai:m", False, {"content": "<think>The road", "finish": "length"}),
        ("openai:m", True, {"content": 'I might say {"answer": "pull over"}, but', "finish": "length"}),
        ("anthropic:m", True, {"content": None, "preface": "First, the road", "finish": "max_tokens"}),
        ("ollama:m", True, {"content": "", "finish": "length", "message": {"thinking": "The road"}}),
    ],
)
def test_reasoning_that_uses_up_the_tokens_is_an_error_that_is_paid_for_and_not_cached(server, name, structured, step):
    server.script = [step]
    model = cached(name, structured=structured)
    with pytest.raises(InputError, match=r"raise model\.max_tokens") as raised:
        model.ask([QUESTION] * 2, 0)
    assert not isinstance(raised.value, RunStopped) and model.spending.tokens == 200
    assert not any(answer.fallback for answer in model.ask([QUESTION] * 2, 0).answers)


def test_an_answer_that_is_cut_off_is_a_fallback_that_only_an_offline_replay_gets_again(server):
    server.script = [{"content": '{"thought": "The road is', "finish": "length"}]
    replies = [cached(offline=offline).ask([QUESTION], 0) for offline in (False, True, False, True)]
    assert list(map(chosen, replies)) == [None, None, "stop.", "stop."] and len(server.requests) == 2


@pytest.mark.parametrize("structured", [True, False])
@pytest.mark.parametrize(
    ("reasoning", "expected"), [(reply_text("pull over"), "pull over."), ('Is it {"answer": "stop"}? No.', None)]
)
def test_a_whole_reply_that_is_filed_as_reasoning_is_read(server, structured, reasoning, expected):
    server.otherwise = {"content": None, "message": {"reasoning_content": reasoning}}
    assert chosen(ask(structured=structured)) == expected


@pytest.mark.parametrize(
    ("name", "step"),
    [
        ("openai:m", refusal("Too long.", code="context_length_exceeded")),
        ("openai:m", refusal("'max_completion_tokens' is too large for the maximum context length")),
        ("openai:m", refusal("Too long.", 500, type="exceed_context_size_error")),
        ("openai:m", refusal("Blocked.", code="content_filter")),
        ("openai:m", {"error": {"code": 403, "message": "Flagged by moderation."}}),
        ("openai:m", {"content": None, "finish": "content_filter"}),
        ("anthropic:m", refusal("prompt is too long: 9 tokens > 8 maximum")),
        ("anthropic:m", {"content": None, "finish": "refusal"}),
    ],
)
def test_an_overflow_or_a_filter_is_no_answer_and_does_not_stop_the_run(server, name, step):
    server.otherwise = step
    with pytest.raises(InputError, match=f"model '{name}' failed") as raised:
        ask(name=name)
    assert not isinstance(raised.value, RunStopped) and len(server.requests) == 1


def test_an_overflow_costs_one_episode_which_a_rerun_plays_again(server):
    def statuses():
        scenario = write_yaml("s.yaml", SHORT)
        results = forethought.evaluate(scenario, seeds=2, workers=0, model="openai:m", out="out")
        return [record["status"] for record in results.episodes]

    server.script = [refusal("Too long.", code="context_length_exceeded")]
    assert statuses() == ["error", "success"]
    assert statuses() == ["success", "success"]


def test_anthropics_tool_call_is_read_whatever_text_comes_before_it(server):
    server.otherwise = {"preface": "Let me choose. Answer: stop", "content": reply_text("slow down")}
    assert chosen(ask(name="anthropic:m", max_tokens=77)) == "slow down."
    assert server.requests[0][1]["max_tokens"] == 77


@pytest.mark.filterwarnings("ignore:.*structured output")
def test_an_anthropic_model_that_cannot_be_made_to_call_a_tool_may_answer_in_text(server):
    Path("thinking_model.py").write_text(
        "from langchain_anthropic import ChatAnthropic\n"
        "def make():\n"
        "    return ChatAnthropic(model='m', max_tokens=2000, thinking={'type': 'enabled', 'budget_tokens': 1024})\n"
    )
    server.otherwise = {"preface": reply_text("slow down"), "content": None, "finish": "end_turn"}
    reply = ask(name="chat:thinking_model:make")
    assert (chosen(reply), reply.tokens) == ("slow down.", 100)


def test_ollama_gets_the_token_limit_and_the_allowed_answers(server):
    assert chosen(ask(name="ollama:m", max_tokens=77)) == "stop."
    ((_, request),) = server.requests
    assert request["options"].get("num_predict") == 77
    assert request["format"]["properties"]["answer"]["enum"] == ["stop", "slow down", "pull over"]


@pytest.mark.parametrize("name", PROVIDERS)
def test_the_time_limit_reaches_each_provider(server, name):
    server.otherwise = {"delay": 1}
    with pytest.raises(RunStopped, match=r"Timeout.*after 1 tries"):
        ask(name=name, timeout=0.1, retries=0)


@pytest.mark.parametrize(
    ("name", "variable", "path"),
    [
        ("openai:m", "OPENAI_BASE_URL", "/v1"),
        ("openai:m", "OPENAI_API_BASE", "/v1"),
        ("anthropic:m", "ANTHROPIC_BASE_URL", ""),
        ("anthropic:m", "ANTHROPIC_API_URL", ""),
        ("ollama:m", "OLLAMA_HOST", ""),
        ("", "OPENAI_API_BASE", "/v1"),
        ("base_url=os.environ['LAB_SERVER']", "LAB_SERVER", "/v1"),
    ],
)
def test_each_server_has_cached_answers_of_its_own(server, start_server, monkeypatch, name, variable, path):
    name = name if name in PROVIDERS else factory(f"model_at_{variable.lower()}", name)
    other = start_server()
    other.otherwise = {"content": reply_text("pull over")}
    if variable == "OPENAI_API_BASE":
        monkeypatch.delenv("OPENAI_BASE_URL")
    answers = []
    for one in (server, other, server):
        monkeypatch.setenv(variable, one.url + path)
        answers.append(chosen(cached(name).ask([QUESTION], 0)))
    assert answers == ["stop.", "pull over.", "stop."] and len(server.requests) == 1


@pytest.mark.parametrize(
    ("name", "variable"),
    [("azure_openai:m", "AZURE_OPENAI_ENDPOINT"), ("mistralai:m", "MISTRAL_BASE_URL"), ("groq:m", "GROQ_API_BASE")],
)
def test_any_providers_identity_has_its_own_endpoint_and_no_credentials(server, monkeypatch, name, variable):
    unset = cached(name).identity
    monkeypatch.setenv("OLLAMA_HOST", f"{server.url}/elsewhere")
    assert cached(name).identity == unset
    monkeypatch.setenv(variable, server.url.replace("//", f"//user:{KEY}@") + f"/v1?key={KEY}")
    assert f"127.0.0.1:{server.server_port}/v1" in cached(name).identity and KEY not in cached(name).identity


def test_a_key_that_is_echoed_in_a_reply_reaches_no_file(server, empty_cache):
    def echo(request):
        if "Allowed answers: " not in request["messages"][-1]["content"]:
            return {"content": json.dumps({"thought": f"You sent {KEY}", "plan": "drive on."})}
        allowed = json.loads(request["messages"][-1]["content"].rpartition("Allowed answers: ")[2])
        return {"content": reply_text(allowed[0], f"You sent {KEY}")}

    server.otherwise = echo
    folder = forethought.run(SHORT, model="openai:m", settings={"transition": "llm"}).folder
    (trace,) = [gzip.decompress(file.read_bytes()) for file in folder.glob("traces/*")]
    files = [file.read_bytes() for file in [*folder.rglob("*"), *empty_cache.rglob("*.sqlite")] if file.is_file()]
    assert not any(KEY.encode() in content for content in [trace, *files])
    assert b"You sent [redacted]" in trace


def test_a_key_is_redacted_where_words_are_cut_and_where_only_the_client_holds_it(server):
    own_key = "own-0123456789abcdef"
    server.otherwise = {"content": reply_text(thought=f"{own_key} {'a' * 365} {KEY} and more")}
    (answer,) = ask(name=factory("keyed_model", f"api_key='{own_key}'")).answers
    assert answer.words.count("[redacted]") == 2 and "0123" not in answer.words


def test_a_key_that_is_already_in_the_cache_is_redacted_when_it_is_read(server, monkeypatch):
    server.otherwise = {"content": reply_text(thought="It is other-0123456789")}
    cached().ask([QUESTION], 0)
    monkeypatch.setenv("OTHER_API_KEY", "other-0123456789")
    assert cached(offline=True).ask([QUESTION], 0).answers[0].words == "It is [redacted]"


def test_a_placeholder_key_that_spells_an_answer_leaves_the_answer(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "slow down")
    server.otherwise = {"content": reply_text("slow down")}
    assert chosen(ask()) == "slow down."
