import os
import threading
from contextlib import ExitStack
from http.server import ThreadingHTTPServer

import pytest
from llm.chat_server import KEY, Scripted


@pytest.fixture
def start_server():
    with ExitStack() as stack:

        def start():
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Scripted))
            server.requests = []
            server.script = []
            server.otherwise = {}
            server.url = f"http://127.0.0.1:{server.server_port}"
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(server.shutdown)
            return server

        yield start


@pytest.fixture
def server(start_server, monkeypatch):
    """Every provider's client is pointed at it, whatever the developer's own environment says."""
    server = start_server()
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_", "OLLAMA_", "LANGSMITH_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("OLLAMA_HOST", server.url)
    return server


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    """A port may be used twice in one run of the tests, and its cached answers would be too."""
    monkeypatch.setenv("FORETHOUGHT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"
