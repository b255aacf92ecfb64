"""Signs that a prompt, or the limit for its reply, does not fit in a model's context window."""

import re

CHARACTERS_PER_TOKEN = 4
SMALLEST_WINDOW = 256
WINDOW_STEP = 1024
MARKER_TOKENS = 4  # a cut prompt misses its window's size by a few

# Tokenizers split text into such pieces first, and then give each at least one token.
_PIECE = re.compile(r"[^\W\d_]+|\d+|[^\w\s]++(?![^\W\d_])")
_TOO_LARGE = re.compile(
    r"too large|context (?:length|window|size)|max_model_len"
    r"|tokens\b.*(?:at most|less than or equal to|must be <=)",
    re.IGNORECASE,
)
_WINDOW = re.compile(r"context length is (\d+)")
_PROMPT = re.compile(r"(\d+) (?:input tokens|in the messages)")
_CEILING = re.compile(r"(?:at most|less than or equal to|must be <=) `?(\d+)")


def is_too_large(complaint: str) -> bool:
    return bool(_TOO_LARGE.search(complaint))


def room_for_reply(complaint: str) -> int | None:
    """The largest limit that the server would take, where its complaint tells."""
    if (window := _WINDOW.search(complaint)) and (prompt := _PROMPT.search(complaint)):
        return int(window[1]) - int(prompt[1])
    ceiling = _CEILING.search(complaint)
    return int(ceiling[1]) if ceiling else None


def fewest_tokens(prompt: str) -> int:
    """An estimate that errs low."""
    return int(0.9 * min(len(_PIECE.findall(prompt)), len(prompt) / CHARACTERS_PER_TOKEN))


def is_window_size(tokens: int) -> bool:
    sizes = (SMALLEST_WINDOW, 2 * SMALLEST_WINDOW, max(1, round(tokens / WINDOW_STEP)) * WINDOW_STEP)
    return any(abs(tokens - size) <= MARKER_TOKENS for size in sizes)
