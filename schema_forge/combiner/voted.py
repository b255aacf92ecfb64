"""The family of a library's candidates, as they were written."""

import math

from planners.pddl.values import Domain
from schema_forge.candidates.values import Library
from schema_forge.combiner.family import Family, Option


def voted_family(vocabulary: Domain, library: Library) -> Family:
    """A candidate costs the log of how many times more votes the action's favourite has.

    An action with no candidate is left out.
    """
    options = {}
    for action, candidates in library.candidates.items():
        votes = [len(candidate.votes) or 1 for candidate in candidates]
        costs = [math.log(max(votes) / own) for own in votes]
        options[action] = tuple(map(Option, (candidate.schema for candidate in candidates), costs))
    return Family(vocabulary, {action: own for action, own in options.items() if own})
