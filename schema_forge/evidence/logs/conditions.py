"""The conditions that logged steps refute, and those that they always meet."""

from collections.abc import Iterator, Sequence, Set

from planners.pddl.formulas import function_terms
from planners.pddl.literals import Literal, Role
from planners.pddl.mistakes import counted
from planners.pddl.values import Atom
from schema_forge.evidence.logs.history import SURE, History, Use
from schema_forge.evidence.posterior import REFUTED
from schema_forge.inference.beliefs import Belief, Part
from schema_forge.inference.priors import inequalities, possible_literals

# One step in this many may break a condition, where the entry or our reading of it may be wrong.
TOLERANCE = 8
# The probabilities of a condition that held at the only use of an action with no reply, and at very many.
SEEN_ONCE, SEEN_OFTEN = 0.5, 0.95
MIRRORED, NEVER_SEEN = 0.2, 0.4


def counterexample(part: Part, uses: Sequence[Use]) -> Use | None:
    """A step that refutes the condition: one that surely breaks it, or one of too many that seem to."""
    broken = []
    for history, index in uses:
        if (odds := history.support(part, history.moves[index].binding, index)) < 0:
            broken.append((history, index))
            is_doubtful = index in history.unseen or not history.suspect.isdisjoint((index - 1, index))
            is_sure = odds <= -SURE and not is_doubtful
            if is_sure or len(broken) > len(uses) // TOLERANCE:
                return broken[-1]
    return None


def without_refuted(belief: Belief, uses: Sequence[Use]) -> Belief:
    """A condition on numbers is left alone unless the logs give them."""
    has_numbers = all(history.states[0].values for history, _ in uses)
    for part in dict.fromkeys((*belief.probability, *inequalities(belief, belief.likeliest.parameters))):
        is_readable = has_numbers or not any(function_terms(part.formula))
        if part.role.is_condition and is_readable and (use := counterexample(part, uses)):
            belief = belief.revised({part: REFUTED}, f"{History.place(*use)} ran without it")
    return belief


def always_met(part: Part, uses: Sequence[Use]) -> bool:
    """It is known to hold at most of the steps, and none refutes it."""
    if counterexample(part, uses):
        return False
    return 2 * sum(each.support(part, each.moves[index].binding, index) > 0 for each, index in uses) > len(
        uses
    )


def with_all_that_held(belief: Belief, uses: Sequence[Use]) -> Belief:
    """With no reply to go by, the safe guess is that the action needs each fact that always held."""
    held = [each for each in possible_literals(belief, [Role.NEEDS], {}) if always_met(each, uses)]
    probability = SEEN_OFTEN - (SEEN_OFTEN - SEEN_ONCE) / len(uses) ** 0.5
    mirrored = set(_mirrored(held, uses))
    reason = f"it holds whenever your logs take this action, at {counted(len(uses), 'step')}"
    return belief.revised({each: MIRRORED if each in mirrored else probability for each in held}, reason)


def with_all_that_may_hold(belief: Belief, recorded: Set[str]) -> Belief:
    """Of an action that no log shows, the safe guess is that it needs each kind of fact that logs record."""
    facts: dict[tuple[str, frozenset[str]], Literal] = {}
    for each in possible_literals(belief, [Role.NEEDS], {}):
        if each.atom.predicate in recorded and len({*each.atom.args}) == len(each.atom.args):
            facts.setdefault((each.atom.predicate, frozenset(each.atom.args)), each)
    return belief.revised(dict.fromkeys(facts.values(), NEVER_SEEN))


def _mirrored(held: Sequence[Literal], uses: Sequence[Use]) -> Iterator[Literal]:
    """Of a relation that always goes both ways, one way is enough: that in the order of the parameters."""

    def mirror(fact: Atom) -> Atom:
        return Atom(fact.predicate, fact.args[::-1])

    for rank, each in enumerate(held):
        if Literal(each.role, mirror(each.atom)) in held[:rank]:
            states = (state for history, index in uses for state in history.states[index : index + 2])
            name = each.atom.predicate
            if all(mirror(fact) in state for state in states for fact in state if fact.predicate == name):
                yield each
