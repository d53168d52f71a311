"""The form of a request. Chat servers differ in what they take, and say so only by refusing."""

import inspect
import json
from dataclasses import dataclass, replace
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.exceptions import OutputParserException
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import LLMResult
from langchain_core.runnables import Runnable

from forethought.llm.failures import Failure
from forethought.llm.interface import Question, Request

INSTRUCTIONS = (
    "Fill in the blank (___) in the user's text with one of the allowed answers. Reply with one JSON object: "
    '"thought" is one short sentence on what is the case or will happen next, "answer" is the allowed answer, '
    'and "confidence" is a number from 0 to 1.'
)
WRITING_INSTRUCTIONS = (
    "Fill in the blank (___) in the user's text with a plan. Reply with one JSON object: "
    '"thought" is one short sentence on what is asked, "plan" is the whole plan, '
    'and "sure" is false if the words could well mean something else.'
)
REFUSES_SCHEMA = r"response.?format|schema|structured.?output|\btools?\b|tool_choice|grammar|\bstrict\b"
REFUSES_SYSTEM = (
    r"(system|developer)\W+(role|message|prompt|instruction)|role\b.{0,80}\b(system|developer)|roles must alternate"
    r"|only user\b"
)


@dataclass(frozen=True)
class Dialect:
    """A client, and which parts of a request its server is thought to take."""

    client: BaseChatModel
    schema: bool
    strict: bool = True
    """The server is told to enforce the schema, where the client has a way to say so."""
    system_role: bool = True

    def messages(self, question: Question | Request) -> list[tuple[str, str]]:
        """Each message's role and text."""
        if isinstance(question, Request):
            instructions = f"{WRITING_INSTRUCTIONS}\n\n{question.guide}\n\n{question.preamble.strip()}"
            text = f"{question.query}___\n\n{question.correction}".strip()
        else:
            instructions = f"{INSTRUCTIONS}\n\n{question.preamble.strip()}"
            allowed = json.dumps(_allowed(question), ensure_ascii=False)
            text = f"{question.query}___{question.sequel}\n\nAllowed answers: {allowed}"
        if self.system_role:
            return [("system", instructions), ("human", text)]
        return [("human", f"{instructions}\n\n{text}")]

    def send(self, question: Question | Request) -> AIMessage:
        """The model's whole reply, even one that was cut short or does not fit the schema."""
        if not self.schema:
            return self.client.invoke(self.messages(question))
        listener = _ReplyListener()
        try:
            result: Any = self._held_to(_schema(question)).invoke(self.messages(question), {"callbacks": [listener]})
        except OutputParserException:
            # Where a model cannot be made to call a tool, LangChain raises for a reply in text and drops it.
            if listener.reply is None:
                raise
            return listener.reply
        except Exception as error:
            if type(error).__name__ != "LengthFinishReasonError":
                raise
            return _cut_reply(error.completion)  # type: ignore[attr-defined]
        reply = result["raw"]
        if not (reply.text or reply.tool_calls) and isinstance(result["parsed"], dict):
            reply.content = json.dumps(result["parsed"])
        return reply

    def without_what_was_refused(self, failure: Failure) -> "Dialect | None":
        """The next form to try, or None if the failure is not about the form. No part is dropped twice."""
        # Some servers give a chat template's complaint the status 500.
        if failure.status not in (400, 404, 422, 500, 501) and "NotImplementedError" not in failure.kind:
            return None
        body = dict(getattr(self.client, "extra_body", None) or {})
        if "max_tokens" in body and failure.mentions("max_completion_tokens|parameter.{0,4}max_tokens"):
            # LangChain sends its own `max_tokens` under the newer name, `max_completion_tokens`.
            limit = body.pop("max_tokens")
            return replace(self, client=self.client.model_copy(update={"max_tokens": limit, "extra_body": body}))
        if self.schema and failure.mentions(REFUSES_SCHEMA):
            return replace(self, strict=False) if self._sends_strict else replace(self, schema=False)
        if self.system_role and failure.mentions(REFUSES_SYSTEM):
            return replace(self, system_role=False)
        return None

    def _held_to(self, schema: dict[str, Any]) -> Runnable:
        if not self._sends_strict:
            return self.client.with_structured_output(schema, include_raw=True)
        if self._is_anthropic:
            # Its client has no such argument, but passes on a tool that is written in Anthropic's own format.
            tool = {"name": schema["title"], "description": schema["description"], "input_schema": schema}
            return self.client.with_structured_output(tool | {"strict": True}, include_raw=True)
        return self.client.with_structured_output(schema, include_raw=True, strict=True)

    @property
    def _sends_strict(self) -> bool:
        has_argument = "strict" in inspect.signature(self.client.with_structured_output).parameters
        return self.strict and (has_argument or self._is_anthropic)

    @property
    def _is_anthropic(self) -> bool:
        return getattr(self.client, "_llm_type", "") == "anthropic-chat"


class _ReplyListener(BaseCallbackHandler):
    reply: AIMessage | None = None

    def on_llm_end(self, response: LLMResult, **_: Any) -> None:
        self.reply = getattr(response.generations[0][0], "message", None)


def _cut_reply(completion: Any) -> AIMessage:
    """OpenAI's client raises for a structured reply that reached the token limit."""
    reply = AIMessage(completion.choices[0].message.content or "", response_metadata={"finish_reason": "length"})
    if usage := completion.usage:
        reply.usage_metadata = {
            "input_tokens": usage.prompt_tokens,
            "output_tokens": usage.completion_tokens,
            "total_tokens": usage.total_tokens,
        }
    return reply


def _allowed(question: Question) -> list[str]:
    return list(dict.fromkeys(answer.rstrip(".") or answer for answer in question.answers))


def _schema(question: Question | Request) -> dict[str, Any]:
    properties: dict[str, Any] = {"thought": {"type": "string"}}
    if isinstance(question, Request):
        properties |= {"plan": {"type": "string"}, "sure": {"type": "boolean"}}
    else:
        properties |= {"answer": {"type": "string", "enum": _allowed(question)}, "confidence": {"type": "number"}}
    return {
        "title": "choice",
        "description": "The answer that fills the blank.",
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
