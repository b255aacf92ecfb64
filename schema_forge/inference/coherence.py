"""Decides together the parts of an action that depend on each other."""

from planners.pddl.literals import Literal
from schema_forge.inference.beliefs import EVEN_ODDS, LIKELY, Belief, Part, flip_cost, negation_of
from schema_forge.inference.facts import Facts

OUTVOTED = LIKELY / 2
BARELY_LIKELY = LIKELY + 0.05


def consistent(belief: Belief) -> Belief:
    """Keep the likelier of two conflicting parts, and the likeliest effect if none is likely."""
    probability = dict(belief.probability)
    taken: list[Part] = []
    for part in sorted(belief.likely, key=lambda part: -probability[part]):
        if negation_of(part) in taken or not belief.fits([*taken, part]):
            probability[part] = OUTVOTED
        else:
            taken.append(part)
    effects = [part for part in belief.support if not part.role.is_condition and belief.fits([*taken, part])]
    if effects and all(part.role.is_condition for part in taken):
        probability[max(effects, key=probability.__getitem__)] = BARELY_LIKELY
    return belief.revised({part: new for part, new in probability.items() if new != belief.probability[part]})


def coherent(belief: Belief, facts: Facts) -> Belief:
    """With one of the forms of a rule over which replies split, where single votes take all or none."""
    return _as_strict_as_a_reply(_applicable(belief, facts), facts)


def _applicable(belief: Belief, facts: Facts) -> Belief:
    """Without the conditions that, on top of likelier ones, stop the action everywhere.

    What most replies wrote stays: the problems may have no use for the action, or be impossible.
    """
    if facts.can_meet(belief.likely, belief.types):
        return belief
    taken = [part for part in belief.likely if belief.support.get(part, 0.0) > EVEN_ODDS]
    if not facts.can_meet(taken, belief.types):
        return belief
    dropped: dict[Part, float] = {}
    for part in sorted(belief.likely, key=lambda part: -belief.probability[part]):
        if facts.can_meet([*taken, part], belief.types):
            taken.append(part)
        else:
            dropped[part] = OUTVOTED
    return belief.revised(dropped, "with it, the action could not be taken in any problem")


def _as_strict_as_a_reply(belief: Belief, facts: Facts) -> Belief:
    """If every reply has a condition that the action lacks, with those of the reply that is nearest."""
    lacking = [
        [
            p
            for p in reading.parts
            if isinstance(p, Literal) and p.role.is_condition and not belief.includes(p)
        ]
        for reading in belief.readings
    ]
    if not all(lacking):
        return belief
    for parts in sorted(lacking, key=lambda parts: sum(flip_cost(belief.probability[p]) for p in parts)):
        together = [*belief.likely, *parts]
        clashes = any(negation_of(part) in together for part in parts)
        if not clashes and belief.fits(together) and facts.can_meet(together, belief.types):
            reason = "no reply allows the action without some such condition"
            return belief.revised(dict.fromkeys(parts, BARELY_LIKELY), reason)
    return belief
