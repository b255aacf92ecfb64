"""The words that two texts can share, without their endings."""

import re
from functools import lru_cache

_FUNCTION_WORDS = (
    "a an the this that these those is are be been being was were of its it they them their he she his "
    "her we our you your to from in on at by for with into onto as and or but if then so than not no has "
    "have had do does can cannot may must will should which who where when while there any some each "
    "every all one another other only also now still longer more first second true whether indicates "
    "currently s t object action"
)
_IGNORED = frozenset(_FUNCTION_WORDS.split())
_WORD = re.compile(r"(?<![?\w])[^\W_]+|(?<=_)[^\W_]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ied|ies|ed|es|(?<!s)s|e|y)$")


def words_of(text: str) -> list[str]:
    """In lower case, without variables."""
    return _WORD.findall(text.lower())


@lru_cache(maxsize=4096)
def stems_of(text: str) -> frozenset[str]:
    return frozenset(_stem(word) for word in words_of(text) if word not in _IGNORED)


def _stem(word: str) -> str:
    return re.sub(r"(\w)\1$|(?<=\w{3})y$", r"\1", _ENDING.sub("", word))
