"""Which known name a model meant."""

import re
from collections.abc import Collection
from functools import lru_cache
from os.path import commonprefix

from planners.pddl.names import pddl_name

# Shorter names are too often one letter from a different word.
MIN_LENGTH_FOR_TYPOS = 6


def nearest_name(word: str, known: Collection[str], typos: bool = True) -> str | None:
    """The one known name that differs in case and separators alone, or else by a single slip."""
    if word in known:
        return word
    letters = _letters(word)
    matches = [name for name in known if _letters(name) == letters]
    if not matches and typos:
        long_enough = (name for name in known if len(name) >= MIN_LENGTH_FOR_TYPOS)
        matches = [name for name in long_enough if _is_one_slip(letters, _letters(name))]
    return matches[0] if len(matches) == 1 else None


@lru_cache(maxsize=4096)
def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower() if name.isascii() else pddl_name(name))


def _is_one_slip(first: str, second: str) -> bool:
    """One letter added, dropped, changed or swapped with its neighbour. Digits tell names apart."""
    shared = len(commonprefix([first, second]))  # noqa: RUF071
    first, second = first[shared:], second[shared:]
    if first[:1].isdigit() or second[:1].isdigit():
        return False
    swapped = first[1:2] + first[:1] + first[2:]
    return first[1:] in (second, second[1:]) or second[1:] == first or swapped == second
