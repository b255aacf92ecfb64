"""The body of a chat completion, as the many servers that imitate OpenAI's really fill it in."""

import json
from typing import Any

import msgspec

from schema_forge.llm.values import REFUSED, Completion
from schema_forge.replies.values import Tokens


class _Message(msgspec.Struct):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None


class _Choice(msgspec.Struct):
    message: _Message | None = None
    finish_reason: str | None = None


class _Details(msgspec.Struct):
    reasoning_tokens: int | None = None


class _Usage(msgspec.Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    completion_tokens_details: _Details | None = None


class _Body(msgspec.Struct):
    choices: list[_Choice]
    usage: _Usage | None = None


def read_completion(body: str) -> Completion:
    """Raises ValueError if the body is something else. An empty or refused reply is still a reply."""
    # A cut-off reply can end in half a surrogate pair, which only the standard decoder lets through.
    answer = msgspec.convert(json.loads(body), _Body)
    choice = answer.choices[0] if answer.choices else _Choice()
    message = choice.message or _Message()
    text = message.refusal or message.content or ""
    if isinstance(text, list):
        text = "".join(str(part.get("text", "")) for part in text if part.get("type") == "text")
    finish_reason = REFUSED if message.refusal else choice.finish_reason
    return Completion(text.encode(errors="replace").decode(), _tokens(answer.usage), finish_reason)


def _tokens(usage: _Usage | None) -> Tokens | None:
    if usage is None or not (usage.prompt_tokens or usage.completion_tokens):
        return None
    details = usage.completion_tokens_details or _Details()
    return Tokens(usage.prompt_tokens or 0, usage.completion_tokens or 0, details.reasoning_tokens or 0)
