"""What the logs teach of one action bears on a like one that they do not show."""

from collections.abc import Collection, Iterator

from planners.pddl.formulas import is_variable
from planners.pddl.literals import Literal, Role
from schema_forge.inference.beliefs import Belief, Beliefs, from_log_odds, log_odds

# What a like action's rule adds to the log odds of a doubt, and the least doubt that it bears on.
LIKE_ACTION = 1.4
LEAST_DOUBT = 0.1


def by_analogy(beliefs: Beliefs, action: str, logged: Collection[str]) -> Belief:
    """Two actions are alike if they add the same fact, as all ways to pick a thing up do."""
    belief, raised = beliefs[action], set[Literal]()
    for other in logged:
        for part in _shared(beliefs[other], belief):
            probability = belief.probability.get(part, 0)
            if probability >= LEAST_DOUBT and not belief.includes(part) and part not in raised:
                raised.add(part)
                reason = f"{other}, which your logs show, is like this action and has it"
                belief = belief.revised({part: from_log_odds(log_odds(probability) + LIKE_ACTION)}, reason)
    return belief


def _shared(model: Belief, belief: Belief) -> Iterator[Literal]:
    """The model's literals about the objects of an add that both actions have, in the other's variables."""
    for theirs in (each for each in model.likely_literals if each.role is Role.ADDS):
        for ours in belief.likely_literals:
            if ours.bind(belief.types) == theirs.bind(model.types) and any(map(is_variable, ours.atom.args)):
                names = dict(zip(theirs.atom.args, ours.atom.args, strict=True))
                literals = (each for each in model.likely_literals if {*each.atom.args} <= names.keys())
                yield from (each.bind(names) for each in literals)
