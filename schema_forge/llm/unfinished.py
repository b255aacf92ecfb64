"""Replies that were stopped early."""

from schema_forge.llm.replies import FAILED, FILTERED, Reply
from schema_forge.llm.thinking import THINKING_CLOSES, THINKING_OPENS
from schema_forge.llm.values import CUT_OFF


def why_unfinished(reply: Reply) -> str | None:
    """Why a reply that was stopped early may hold drafts alone. None if its reasoning is known to be over."""
    if reply.finish_reason == FILTERED:
        return "a content filter blocked the reply"
    if reply.finish_reason in FAILED:
        return "the server broke the reply off"
    if reply.finish_reason != CUT_OFF:
        return None
    *thoughts, rest = THINKING_CLOSES.split(reply.text)
    if THINKING_OPENS.search(rest):
        return "the reply was cut off inside its reasoning"
    was_counted_apart = reply.tokens and 0 < reply.tokens.reasoning < reply.tokens.completion
    if thoughts or was_counted_apart or not rest.strip():
        return None
    return "the reply was cut off at the token limit, so a schema in it may be only a draft"
