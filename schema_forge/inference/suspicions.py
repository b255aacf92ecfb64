"""Makes doubts of the preconditions that a reply left out, but thinks possible."""

from collections import Counter
from collections.abc import Iterator, Sequence

from planners.pddl.formulas import free_variables, substitute
from planners.pddl.literals import Literal
from planners.pddl.values import Exists
from schema_forge.candidates.matching import best_matching
from schema_forge.candidates.values import Candidate, Vote
from schema_forge.inference.beliefs import Belief, Part, part_of, parts_of


def suspected(belief: Belief, candidates: Sequence[Candidate]) -> dict[Part, float]:
    """Each with the share of the replies that suspect it."""
    votes = [vote for candidate in candidates for vote in candidate.votes]
    counts = Counter(part for vote in votes for part in _suspected(belief, vote))
    return {part: count / len(votes) for part, count in counts.items()}


def _suspected(belief: Belief, vote: Vote) -> Iterator[Part]:
    """In the belief's variables. One that has no counterpart there stands for some object."""
    if vote.written is None:
        return
    own = [part for part in parts_of(vote.written) if isinstance(part, Literal)]
    names = best_matching(
        own, {part: each for part, each in belief.probability.items() if isinstance(part, Literal)}
    )
    for formula in vote.suspicions:
        used = free_variables(formula)
        others = tuple(
            each for each in vote.written.parameters if each.name in used and each.name not in names
        )
        part = part_of(substitute(Exists(others, formula) if others else formula, names), True)
        if belief.fits([*belief.likely, part]):
            yield part
