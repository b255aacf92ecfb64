"""Sets of ground literals as integers.

Fact `n` has two bits: `2n` says that it is true, and `2n + 1` that it is false. So every condition is a mask
that a state must contain, and a state that contains another can do all that the other can.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

MAX_FACTS = 12_000
POSITIVE = int("01" * MAX_FACTS, 2)
NEGATIVE = POSITIVE << 1
EVERYTHING = -1

# All facts that never change share the first two numbers.
ALWAYS = 0b0001
NEVER = 0b0100
CERTAIN = ALWAYS | NEVER << 1
IMPOSSIBLE = NEVER | ALWAYS << 1
# Part of every goal. A step with a condition too intricate for masks runs anyway, but may delete this.
LAWFUL = 0b010000


class TooLarge(Exception):
    """Grounding this would take too long or too much memory."""


class Unsupported(TooLarge):
    """The task has a feature that masks cannot hold. Like a large one, it is for a real planner."""


def opposite(literals: int) -> int:
    return (literals & POSITIVE) << 1 | (literals & NEGATIVE) >> 1


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def first_met(conditions: Iterable[int], state: int) -> int | None:
    for condition in conditions:
        if condition & state == condition:
            return condition
    return None
