"""The body of a chat completion, as the many servers that imitate OpenAI's really fill it in."""

import json
from dataclasses import dataclass
from typing import Any

import msgspec

from schema_forge.llm.replies import FAILED, FILTERED, Tokens
from schema_forge.llm.values import CUT_OFF, REFUSED, Completion


class _Message(msgspec.Struct):
    content: str | list[dict[str, Any]] | None = None
    refusal: str | None = None
    reasoning: Any = None
    reasoning_content: Any = None


class _Choice(msgspec.Struct):
    message: _Message | None = None
    finish_reason: str | None = None


class _Details(msgspec.Struct):
    reasoning_tokens: int | None = None


class _Usage(msgspec.Struct):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None
    completion_tokens_details: _Details | None = None


class _Body(msgspec.Struct):
    choices: list[_Choice]
    usage: _Usage | None = None
    system_fingerprint: Any = None


@dataclass(frozen=True, slots=True)
class ResponseBody:
    completion: Completion
    from_ollama: bool = False


def error_in(body: str) -> object:
    """What a body that came with HTTP 200 says went wrong, or None. Gateways send the status early."""
    if not body.strip():
        return "the answer is empty"
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        return None
    match fields:
        case {"error": error} | [{"error": error}] if error:
            return error
        case {"object": "error"}:
            return fields
        case {"choices": [{"error": error}, *_]} if error:
            return error
        case {"choices": [{"finish_reason": reason}, *_]} if reason in FAILED:
            return f"the reply ended with finish_reason {reason}"
    return None


def read_answer(body: str) -> ResponseBody:
    """Raises ValueError if the body is something else. An empty or refused reply is still a reply."""
    # A cut-off reply can end in half a surrogate pair, which only the standard decoder lets through.
    answer = msgspec.convert(json.loads(body), _Body)
    choice = answer.choices[0] if answer.choices else _Choice()
    message = choice.message or _Message()
    finish_reason = REFUSED if message.refusal else choice.finish_reason
    # What a filter lets through is a fragment.
    text = "" if finish_reason == FILTERED else _text(message, finish_reason)
    completion = Completion(text.encode(errors="replace").decode(), _tokens(answer.usage), finish_reason)
    return ResponseBody(completion, from_ollama=answer.system_fingerprint == "fp_ollama")


def _text(message: _Message, finish_reason: str | None) -> str:
    """The model's answer, never its reasoning."""
    text = message.refusal or message.content or ""
    if isinstance(text, list):
        spoken = [part for part in text if part.get("type") == "text" and not part.get("thought")]
        text = "".join(str(part.get("text") or "") for part in spoken)
    thoughts = [
        each.strip() for each in (message.reasoning, message.reasoning_content) if isinstance(each, str)
    ]
    return "" if finish_reason == CUT_OFF and text.strip() in thoughts else text


def _tokens(usage: _Usage | None) -> Tokens | None:
    if usage is None or not (usage.prompt_tokens or usage.completion_tokens or usage.total_tokens):
        return None
    prompt, completion = usage.prompt_tokens or 0, usage.completion_tokens or 0
    # Gemini bills its thinking, but counts it in the total alone.
    unlisted = max(0, (usage.total_tokens or 0) - prompt - completion)
    details = usage.completion_tokens_details or _Details()
    return Tokens(prompt, completion + unlisted, details.reasoning_tokens or (unlisted if prompt else 0))
