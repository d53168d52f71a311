"""What a failed request means. Each provider's client raises its own classes, so they are read by what they hold."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

PASSING_STATUSES = {408, 409, 425, 429}
OLLAMA_STREAM_ERROR = -1
"""The status that Ollama's client gives an error that comes after the reply has begun."""
CONTEXT_OVERFLOW = (
    r"ContextOverflow|context[ _]?(length|window|size|limit)|(prompt|input) is too long|maximum model length"
    r"|exceeds? the (maximum number of tokens|configured limit)|`inputs` tokens \+"
)
CONTENT_FILTER = r"content[ _]?(filter|policy|management policy)|usage polic|\bflagged\b|moderation_blocked"
NO_MESSAGE = r"TypeError: ('NoneType' object is not iterable|Received response with null value for .choices)"
"""How clients fail on a successful response that holds no message. Some keep nothing of what it held instead."""


@dataclass(frozen=True)
class Failure:
    """An exception from a client, in terms that hold for every provider."""

    kind: str
    """The names of its class and of those that it derives from."""
    message: str
    body: str
    """The server's own account, whose code and type the message may leave out."""
    status: int
    """The HTTP status, or the one that an error inside a successful response stands for. Zero if there is none."""
    headers: Mapping[str, str]

    @classmethod
    def of(cls, error: Exception) -> "Failure":
        """Read any client's exception, including an error that came inside a successful response."""
        response = getattr(error, "response", None)
        status = getattr(error, "status_code", None) or getattr(response, "status_code", None)
        status = status if isinstance(status, int) else 0
        message = f"{type(error).__name__}: {error}"
        # A gateway that has already sent its status can only report its upstream's failure in the body.
        if status < 300 and (reported := _error_in_body(error)):
            status = _status_meant(reported)
            message = f"the server replied with an error: {reported}"
        elif status < 300 and re.match(NO_MESSAGE, message):
            status = 502
            message = f"the server's reply holds no message ({message})"
        kind = " ".join(ancestor.__name__ for ancestor in type(error).__mro__)
        headers = getattr(response, "headers", None) or getattr(error, "headers", None) or {}
        return cls(kind, message, str(getattr(error, "body", "")), status, headers)

    def mentions(self, pattern: str) -> bool:
        """Whether a regular expression is found in its kind, message or body, in any case."""
        return bool(re.search(pattern, f"{self.kind} {self.message} {self.body}", re.IGNORECASE))

    @property
    def about_the_prompt(self) -> bool:
        """This prompt is too long or was filtered, so others may still be answered."""
        if self.status in (401, 402, 429):
            return False
        return self.status == 413 or self.mentions(CONTEXT_OVERFLOW) or self.mentions(CONTENT_FILTER)

    def may_pass(self, has_answered: bool) -> bool:
        """Whether to try again. A server that has never answered is taken to be dead; one that has may restart."""
        if "Timeout" in self.kind:
            return True
        if "Connect" in self.kind or "TransportError" in self.kind:
            return has_answered
        return (self.status in PASSING_STATUSES or self.status >= 500) and not self.mentions("insufficient_quota")

    @property
    def retry_after(self) -> float:
        """The seconds that the server asks us to wait, or zero. `Retry-After` holds either seconds or a date."""
        for header, seconds_per_unit in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
            if re.fullmatch(r"\d+\.?\d*", value := self.headers.get(header, "")):
                return float(value) * seconds_per_unit
        try:
            return max(parsedate_to_datetime(self.headers.get("retry-after", "")).timestamp() - time.time(), 0.0)
        except ValueError:
            return 0.0


def reported_error(body: Any) -> Any:
    """The error in a response of OpenAI's protocol, wherever the server has put it. None if it holds a message."""
    if not isinstance(body, dict):
        return f"this is not a chat completion, so check the base URL: {str(body)[:80]}"
    choice = (body.get("choices") or [{}])[0]
    if error := body.get("error") or choice.get("error"):
        return error
    if body.get("object") == "error":
        return {name: value for name, value in body.items() if value is not None}
    return None if choice else {"code": 502, "message": "it holds no message"}


def _error_in_body(error: Exception) -> Any:
    """LangChain raises the body's error as it is, or else attaches the response that its client could not parse."""
    if error.args and isinstance(error.args[0], dict):
        return error.args[0]
    if getattr(error, "status_code", None) == OLLAMA_STREAM_ERROR:
        return getattr(error, "error", None)
    response: Any = getattr(error, "response", None)
    with suppress(AttributeError, ValueError):
        if response.url.path.endswith("/chat/completions"):
            return reported_error(response.json() if response.text.lstrip().startswith("{") else response.text)
    return None


def _status_meant(reported: Any) -> int:
    code = str(reported.get("code")) if isinstance(reported, dict) else ""
    if re.fullmatch(r"[45]\d\d", code):
        return int(code)
    if re.search(r"rate.?limit|too many requests|overloaded|busy", str(reported), re.IGNORECASE):
        return 429
    return 500 if "server_error" in str(reported) else 400
