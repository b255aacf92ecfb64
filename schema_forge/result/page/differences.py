"""How a rival schema differs from the chosen one."""

from collections.abc import Sequence

from schema_forge.inference.beliefs import Part

# Each part that only one of the two has, and whether that one is the rival.
Differences = list[tuple[Part, bool]]


def differences(rival: Sequence[Part], chosen: Sequence[Part]) -> Differences:
    only_rival = [(part, True) for part in rival if part not in chosen]
    return only_rival + [(part, False) for part in chosen if part not in rival]
