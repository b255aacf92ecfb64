"""A model's reasoning, which comes before its answer and is no part of it."""

import re

from schema_forge.llm.replies import FAILED, FILTERED, Reply
from schema_forge.llm.values import CUT_OFF

_OPENS = re.compile(r"<(?:think|thinking|thought|reasoning)>|\[THINK\]", re.IGNORECASE)
_CLOSES = re.compile(r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]", re.IGNORECASE)


def without_thinking(text: str) -> str:
    """What follows the model's thinking. Some servers leave out the opening tag."""
    return _OPENS.split(_CLOSES.split(text)[-1])[0]


def with_thinking_blanked(text: str) -> str:
    """As `without_thinking`, but each line of the answer keeps its number."""
    rest = _CLOSES.split(text)[-1]
    return "\n" * (text.count("\n") - rest.count("\n")) + without_thinking(rest)


def why_unfinished(reply: Reply) -> str | None:
    """Why a reply that was stopped early may hold drafts alone. None if its reasoning is known to be over."""
    if reply.finish_reason == FILTERED:
        return "a content filter blocked the reply"
    if reply.finish_reason in FAILED:
        return "the server broke the reply off"
    if reply.finish_reason != CUT_OFF:
        return None
    *thoughts, rest = _CLOSES.split(reply.text)
    if _OPENS.search(rest):
        return "the reply was cut off inside its reasoning"
    was_counted_apart = reply.tokens and 0 < reply.tokens.reasoning < reply.tokens.completion
    if thoughts or was_counted_apart or not rest.strip():
        return None
    return "the reply was cut off at the token limit, so a schema in it may be only a draft"
