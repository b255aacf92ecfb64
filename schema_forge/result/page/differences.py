"""How a rival schema differs from the chosen one, and a plan from another."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from planners.pddl.values import Plan
from schema_forge.inference.beliefs import Part

# Each part that only one of the two has, and whether that one is the rival.
Differences = list[tuple[Part, bool]]


def differences(rival: Sequence[Part], chosen: Sequence[Part]) -> Differences:
    only_rival = [(part, True) for part in rival if part not in chosen]
    return only_rival + [(part, False) for part in chosen if part not in rival]


def edits(old: Plan, new: Plan) -> tuple[set[int], dict[int, range]]:
    """The positions of the new steps, and of the old steps that are gone from before each position."""
    matcher = SequenceMatcher(None, list(map(str, old)), list(map(str, new)), autojunk=False)
    changes = [each[1:] for each in matcher.get_opcodes() if each[0] != "equal"]
    added = {index for _, _, first, last in changes for index in range(first, last)}
    return added, {place: range(first, last) for first, last, place, _ in changes if first < last}
