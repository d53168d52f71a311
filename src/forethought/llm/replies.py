"""Reading a chat model's reply. What is unambiguous is read; anything else is a fallback."""

import math
import string
from collections.abc import Sequence
from typing import Any

from langchain_core.utils.json import parse_partial_json

from forethought.llm.interface import Answer

ASSUMED_CONFIDENCE = 0.9
MAX_REPLY_CHARACTERS = 20_000
MAX_WORDS_CHARACTERS = 400


def plain(answer: str) -> str:
    return " ".join(answer.casefold().split()).strip(string.punctuation + " ")


def read_reply(reply: str | dict[str, Any], answers: Sequence[str]) -> Answer:
    fields, cut_short = (reply, False) if isinstance(reply, dict) else _fields(reply)
    fields = {str(key).casefold(): value for key, value in fields.items()}
    said, allowed = fields.get("answer"), [plain(answer) for answer in answers]
    said = plain(said) if isinstance(said, str) else ""
    fitting = [answer for answer in allowed if said and (answer.startswith(said) if cut_short else answer == said)]
    if len(set(fitting)) != 1:
        return Answer((-math.log(len(answers)),) * len(answers), fallback=True)
    confidence = fields.get("confidence")
    stated = confidence if isinstance(confidence, int | float) and 0 <= confidence <= 1 else ASSUMED_CONFIDENCE
    # Whatever it says of its confidence, the answer that it gave stays the likeliest.
    chance, others = min(max(stated, 0.55), 0.999), max(len(answers) - 1, 1)
    scores = [
        math.log(chance if number == allowed.index(fitting[0]) else (1 - chance) / others)
        for number in range(len(answers))
    ]
    thought = fields.get("thought")
    words = " ".join(thought.split())[:MAX_WORDS_CHARACTERS] if isinstance(thought, str) else ""
    return Answer(tuple(round(score, 4) for score in scores), words.encode(errors="replace").decode())


def _fields(text: str) -> tuple[dict[str, Any], bool]:
    """The reply's fields, and whether it ends in the middle of its answer."""
    text = text.rpartition("</think>")[2].strip()[-MAX_REPLY_CHARACTERS:]
    if "<think>" in text:
        return {}, False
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
