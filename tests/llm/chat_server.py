"""A chat server on the loopback address that speaks OpenAI's, Anthropic's and Ollama's protocols."""

import json
import time
from http.server import BaseHTTPRequestHandler

from forethought.llm.cache import CachedModel
from forethought.llm.interface import Question
from forethought.llm.loading import open_model
from forethought.llm.settings import ModelSettings

KEY = "sk-test-0123456789abcdef"
QUESTION = Question("Pick.", "Best: ", ("stop.", "slow down.", "pull over."))


def ask(count=1, name="openai:m", **settings):
    return open_model(ModelSettings(name=name, **settings)).ask([QUESTION] * count, 0)


def cached(name="openai:m", **settings):
    chosen = ModelSettings(name=name, **settings)
    return CachedModel(open_model(chosen), chosen)


def reply_text(answer="stop", thought="<b>The car rolls on.</b>"):
    return json.dumps({"thought": thought, "answer": answer, "confidence": 0.8})


def plan_reply(plan="drive on.", sure=True):
    return json.dumps({"thought": "It asks for this.", "plan": plan, "sure": sure})


class Scripted(BaseHTTPRequestHandler):
    """Plays the server's `script` of faults, and then picks the first allowed answer, or plans to drive on.

    A step may be a function of the request.
    """

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((time.monotonic(), request))
        allowed = request["messages"][-1]["content"].partition("Allowed answers: ")[2]
        usual = reply_text(json.loads(allowed)[0]) if allowed else plan_reply()
        step = self.server.script.pop(0) if self.server.script else self.server.otherwise
        step = step(request) if callable(step) else step
        time.sleep(step.get("delay", 0))
        if "body" in step:
            body = step["body"]
        elif "error" in step:
            body = {"error": step["error"]}
        elif "status" in step:
            body = {"error": {"message": f"refused {self.headers['Authorization']}", "code": step.get("code")}}
        else:
            protocol = {"/v1/messages": _anthropic, "/api/chat": _ollama}.get(self.path, _openai)
            body = protocol(step.get("content", usual), step)
        try:
            self.send_response(step.get("status", 200))
            for name, value in {"Content-Type": "application/json", **step.get("headers", {})}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())
        except ConnectionError:
            pass

    def log_message(self, *arguments):
        pass


def _openai(content, step):
    message = {"role": "assistant", "content": content, **step.get("message", {})}
    return {
        "id": "1",
        "model": "m",
        "choices": [{"index": 0, "finish_reason": step.get("finish", "stop"), "message": message}],
        "usage": {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100},
    }


def _anthropic(content, step):
    blocks = [{"type": "text", "text": step["preface"]}] if "preface" in step else []
    if content:
        blocks.append({"type": "tool_use", "id": "toolu_1", "name": "choice", "input": json.loads(content)})
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "m",
        "content": blocks,
        "stop_reason": step.get("finish", "tool_use"),
        "usage": {"input_tokens": 90, "output_tokens": 10},
    }


def _ollama(content, step):
    return {
        "model": "m",
        "message": {"role": "assistant", "content": content, **step.get("message", {})},
        "done": True,
        "done_reason": step.get("finish", "stop"),
        "prompt_eval_count": 90,
        "eval_count": 10,
    }
