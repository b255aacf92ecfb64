"""The schemas that the search may choose from for an action, each at its log odds below the likeliest."""

import heapq
from collections.abc import Iterator, Mapping
from itertools import islice

from planners.pddl.literals import Role
from schema_forge.candidates.amounts import is_cost
from schema_forge.combiner.family import Option
from schema_forge.inference.beliefs import EVEN_ODDS, Belief, Part, flip_cost
from schema_forge.inference.forms import is_coherent, rivals_of

MAX_COMBINATIONS = 24
# An effect less likely than this is never brought in to get a plan.
LEAST_EFFECT = 0.04


def options_of(belief: Belief, give_up_agreed: bool = False) -> tuple[Option, ...]:
    """The likeliest schema, then those that differ from it in doubtful parts, written or not."""
    likely = frozenset(belief.likely)
    prices = _prices(belief, give_up_agreed)
    # Another condition cannot help to find a plan, so only a whole reply brings one.
    helpful = [part for part in prices if part in likely or not part.role.is_condition]
    helpful.sort(key=prices.__getitem__)
    obstacles = [
        part
        for part in helpful
        if part in likely and part.role is not Role.ADDS and part not in belief.durations
    ]
    swaps = {part: likely.intersection(rivals_of(belief, part)) for part in prices if part not in likely}
    changes = [
        *islice(_cheapest_subsets(helpful, prices), MAX_COMBINATIONS),
        *(frozenset([part]) for part in helpful),
        *(frozenset([part, *ousted]) for part, ousted in swaps.items() if ousted and {*ousted} <= {*prices}),
        *(frozenset(obstacles[:count]) for count in range(2, len(obstacles) + 1)),
        *(likely.symmetric_difference(reading.parts).intersection(prices) for reading in belief.readings),
    ]
    options = []
    for flips in dict.fromkeys(changes):
        parts = [part for part in belief.probability if (part in likely) != (part in flips)]
        if not flips or (
            belief.fits(parts)
            and is_coherent(belief, parts)
            and any(not part.role.is_condition and not is_cost(part.formula) for part in parts)
        ):
            cost = round(sum(price for part, price in prices.items() if part in flips), 9)
            options.append(Option(belief.schema(parts), cost))
    return tuple(sorted(options, key=lambda option: option.cost))


def _prices(belief: Belief, give_up_agreed: bool) -> dict[Part, float]:
    """What it costs to go against the belief in each part where that is allowed.

    If a rule must go for a plan's sake, the first is one that stops its action in every problem.
    """
    return {
        part: flip_cost(min(probability, EVEN_ODDS) if part in belief.unmet else probability)
        for part, probability in belief.probability.items()
        if not (belief.is_stated(part) if give_up_agreed or part in belief.unmet else belief.is_settled(part))
        and (part.role.is_condition or probability >= LEAST_EFFECT)
        and not is_cost(part.formula)
    }


def _cheapest_subsets(parts: list[Part], prices: Mapping[Part, float]) -> Iterator[frozenset[Part]]:
    """Every subset of the parts, which are sorted by price, from the cheapest up."""
    waiting: list[tuple[float, tuple[int, ...]]] = [(0.0, ())]
    while waiting:
        _, chosen = heapq.heappop(waiting)
        yield frozenset(parts[index] for index in chosen)
        following = chosen[-1] + 1 if chosen else 0
        if following < len(parts):
            for subset in {(*chosen, following), (*chosen[:-1], following)}:
                heapq.heappush(waiting, (sum(prices[parts[index]] for index in subset), subset))
