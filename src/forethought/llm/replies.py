"""Reading a chat model's reply. What is unambiguous is read; anything else is a fallback."""

import math
import string
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage
from langchain_core.utils.json import parse_partial_json

from forethought.core.errors import redact
from forethought.llm.interface import Answer, Writing

ASSUMED_CONFIDENCE = 0.9
"""For a reply that states none between 0 and 1."""
UNSURE_CONFIDENCE = 0.25
"""For a text of which the model says that it is not sure."""
MAX_REPLY_CHARACTERS = 20_000
MAX_WORDS_CHARACTERS = 400
FINISH_REASON_FIELDS = ("finish_reason", "stop_reason", "stopReason", "done_reason")
OUT_OF_TOKENS = {"length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"}
FILTERED = {"content_filter", "content_filtered", "guardrail_intervened", "refusal", "safety", "prohibited_content"}


def normalise_answer(answer: str) -> str:
    """Without case, extra spaces or punctuation at its ends, so that "Yes." matches "yes"."""
    return " ".join(answer.casefold().split()).strip(string.punctuation + " ")


def ran_out_of_tokens(message: AIMessage) -> bool:
    """Whether the reply was ended by the token limit, and not by the model."""
    return not OUT_OF_TOKENS.isdisjoint(_finish_reasons(message))


def was_filtered(message: AIMessage) -> bool:
    """Whether the provider withheld the reply. A model that declines in its own words has replied."""
    return not FILTERED.isdisjoint(_finish_reasons(message))


def _finish_reasons(message: AIMessage) -> set[str]:
    metadata = message.response_metadata
    in_responses_api = (metadata.get("incomplete_details") or {}).get("reason")
    return {str(reason).lower() for reason in (*map(metadata.get, FINISH_REASON_FIELDS), in_responses_api)}


def begins_its_answer(text: str, in_json: bool) -> bool:
    """Whether a reply got past its reasoning. Where the answer has to be JSON, any other text is reasoning."""
    said = _after_reasoning(text)
    return said.startswith(("{", "```")) if in_json else bool(said)


def read_message(message: AIMessage, answers: Sequence[str], keys: Sequence[str] = ()) -> Answer:
    """From the first part of the message that holds an answer: a tool call, or else the text."""
    readings = [read_reply(part, answers, keys) for part in _parts(message)]
    return next((reading for reading in readings if not reading.fallback), readings[0])


def read_writing(message: AIMessage, keys: Sequence[str] = ()) -> Writing:
    """From the first part that holds a plan. One that was cut short is not read, since it may have lost steps."""
    for part in [] if ran_out_of_tokens(message) else _parts(message):
        fields = part if isinstance(part, dict) else _fields(part)[0] if "}" in part else {}
        fields = {str(key).casefold(): value for key, value in fields.items()}
        if plan := _cleaned(fields.get("plan"), keys):
            is_sure = str(fields.get("sure", True)).casefold() == "true"
            words = _cleaned(fields.get("thought"), keys)[:MAX_WORDS_CHARACTERS]
            return Writing(plan, ASSUMED_CONFIDENCE if is_sure else UNSURE_CONFIDENCE, words=words)
    return Writing("", 0.0)


def _cleaned(said: object, keys: Sequence[str]) -> str:
    text = " ".join(redact(said, keys).split()) if isinstance(said, str) else ""
    return text[:MAX_REPLY_CHARACTERS].encode(errors="replace").decode()


def _parts(message: AIMessage) -> list[str | dict[str, Any]]:
    parts: list[str | dict[str, Any]] = [call["args"] for call in message.tool_calls]
    reasoning = str(message.additional_kwargs.get("reasoning_content", "")).strip()
    if ran_out_of_tokens(message):
        # A chat template may write the opening <think> itself, so text that was cut off may be all reasoning.
        parts.append(message.text if begins_its_answer(message.text, in_json=True) else "")
    elif not message.text.strip() and reasoning.startswith("{") and reasoning.endswith("}"):
        # A schema keeps the model from closing its reasoning, so some servers file the whole reply as that.
        parts.append(reasoning)
    else:
        parts.append(message.text)
    return parts


def read_reply(reply: str | dict[str, Any], answers: Sequence[str], keys: Sequence[str] = ()) -> Answer:
    """`keys` are redacted from the model's words, as are those in the environment."""
    fields, cut_short = (reply, False) if isinstance(reply, dict) else _fields(reply)
    fields = {str(key).casefold(): value for key, value in fields.items()}
    said = fields.get("answer")
    allowed = [normalise_answer(answer) for answer in answers]
    said = normalise_answer(said) if isinstance(said, str) else ""
    fitting = [answer for answer in allowed if said and (answer.startswith(said) if cut_short else answer == said)]
    if len(set(fitting)) != 1:
        return Answer((-math.log(len(answers)),) * len(answers), fallback=True)
    confidence = fields.get("confidence")
    stated = confidence if isinstance(confidence, int | float) and 0 <= confidence <= 1 else ASSUMED_CONFIDENCE
    # Whatever it says of its confidence, the answer that it gave stays the likeliest.
    probability = min(max(stated, 0.55), 0.999)
    others = max(len(answers) - 1, 1)
    scores = [
        math.log(probability if number == allowed.index(fitting[0]) else (1 - probability) / others)
        for number in range(len(answers))
    ]
    words = _cleaned(fields.get("thought"), keys)[:MAX_WORDS_CHARACTERS]
    return Answer(tuple(round(score, 4) for score in scores), words)


def _after_reasoning(text: str) -> str:
    said = text.rpartition("</think>")[2].strip()
    return "" if "<think>" in said else said


def _fields(text: str) -> tuple[dict[str, Any], bool]:
    """The reply's fields, and whether it ends in the middle of its answer."""
    text = _after_reasoning(text)[-MAX_REPLY_CHARACTERS:]
    if "{" not in text:
        lines = [line for line in text.splitlines() if line.strip() and not line.startswith("```")] or [""]
        return {"answer": lines[-1].rpartition(":")[2]}, False
    body = text[text.index("{") : text.rfind("}") + 1 or None]
    try:
        parsed = parse_partial_json(body)
    except (ValueError, RecursionError):
        parsed = None
    if not isinstance(parsed, dict) or not parsed:
        return {}, False
    return parsed, "}" not in text and str(list(parsed)[-1]).casefold() == "answer" and body.count('"') % 2 == 1
