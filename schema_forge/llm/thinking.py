"""A model's reasoning, which comes before its answer and is no part of it."""

import re

THINKING_OPENS = re.compile(r"<(?:think|thinking|thought|reasoning)>|\[THINK\]", re.IGNORECASE)
THINKING_CLOSES = re.compile(r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]", re.IGNORECASE)


def without_thinking(text: str) -> str:
    """What follows the model's thinking. Some servers leave out the opening tag."""
    return THINKING_OPENS.split(THINKING_CLOSES.split(text)[-1])[0]


def with_thinking_blanked(text: str) -> str:
    """As `without_thinking`, but each line of the answer keeps its number."""
    rest = THINKING_CLOSES.split(text)[-1]
    return "\n" * (text.count("\n") - rest.count("\n")) + without_thinking(rest)
