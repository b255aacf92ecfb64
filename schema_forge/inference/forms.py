"""Pools the votes of the forms in which replies write one numeric or timed rule.

Forms are rivals if no reply writes both: a condition at start or over all, a bound of 2 or of 3, two costs.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from dataclasses import replace

from planners.pddl.expressions import terms_in
from planners.pddl.formulas import function_terms, walk
from planners.pddl.literals import Literal, Role
from planners.pddl.times import has_times
from planners.pddl.values import Comparison, Formula, Not, NumericEffect, Time, Timed
from schema_forge.candidates.amounts import is_duration, untimed
from schema_forge.candidates.canonical import formula_key
from schema_forge.candidates.normal_form import normal_form
from schema_forge.inference.beliefs import LIKELY, Authority, Belief, Clause, Decision, Part, part_of

# However many forms a rule has, their pooled probability stays below this.
MOST_LIKELY = 0.95
REASON = "the replies write this rule in several forms"


def rule_of(part: Part) -> Hashable | None:
    """What the forms of one rule share. None for a part with neither numbers nor a time."""
    if isinstance(part, Literal):
        return None
    if is_duration(part.formula):
        return "duration"
    formula = normal_form(untimed(part.formula))
    if isinstance(formula, NumericEffect):
        return formula.target
    if isinstance(formula, Comparison):
        return frozenset(terms_in(formula.left)), frozenset(terms_in(formula.right)), formula.operator[0]
    if changed := frozenset(e.target.predicate for e in walk(formula) if isinstance(e, NumericEffect)):
        return part.role, changed
    if isinstance(part.formula, Timed):
        return part.role, formula_key(formula, {})
    read = frozenset(term.predicate for term in function_terms(formula))
    return (part.role, "reads", read) if read else None


def rivals_of(belief: Belief, part: Part) -> list[Part]:
    if (rule := rule_of(part)) is None:
        return []
    beside = {other for reading in belief.readings if part in reading.parts for other in reading.parts}
    return [each for each in belief.probability if each not in {part, *beside} and rule_of(each) == rule]


def ousted_by(belief: Belief, part: Part) -> list[Part]:
    """The believed parts that cannot stay if this one comes in: an action has one cost and one duration."""
    if part.role.is_condition and not is_duration(part.formula):
        return []
    return list(filter(belief.includes, rivals_of(belief, part)))


def in_believed_forms(belief: Belief, part: Part) -> list[Part]:
    """The parts that mean what a user or a fact says, the believed first. It may have left out the time."""
    is_timeless = bool(belief.durations) and not has_times(part.formula) and not is_duration(part.formula)
    if not is_timeless and rule_of(part) is None:
        return [part]

    def key(each: Part) -> tuple[bool, str]:
        formula = untimed(each.formula) if is_timeless else each.formula
        return each.role.is_condition, formula_key(normal_form(formula), {})

    wanted = key(part)
    if forms := [each for each in belief.probability if key(each) == wanted]:
        return sorted(forms, key=lambda each: not belief.includes(each))
    if not is_timeless:
        return [part]
    time = Time.START if part.role.is_condition or isinstance(part.formula, Not) else Time.END
    return [part_of(Timed(time, part.formula), part.role.is_condition)]


def is_coherent(belief: Belief, parts: Collection[Part]) -> bool:
    """Whether the parts hold a duration if one is needed, and no two rival effects or durations."""
    has_duration = not belief.durations or any(is_duration(part.formula) for part in parts)
    new = (part for part in parts if not belief.includes(part))
    return has_duration and not any(other in parts for part in new for other in ousted_by(belief, part))


def pool_forms(belief: Belief) -> Belief:
    """Each rule is in if its forms together are likely, and then in its commonest form.

    A rival condition keeps its own odds, as meeting both is safe. A rival effect or duration is a doubt.
    """
    rules: dict[Hashable, list[Part]] = defaultdict(list)
    for part in belief.estimate:
        if (rule := rule_of(part)) is not None:
            rules[rule].append(part)
    if not rules:
        return belief
    decisions = dict(belief.decisions)
    for forms in rules.values():
        decisions.update(_decided(belief, forms))
    belief = replace(belief, decisions=decisions)
    undone = [part for part in belief.likely if _is_undone_at_start(belief, part.formula)]
    return belief.revised(dict.fromkeys(undone, LIKELY / 10), "the action itself ends this at its start")


def _decided(belief: Belief, forms: list[Part]) -> Iterator[tuple[Part, Decision]]:
    best = max(forms, key=lambda part: (belief.support[part], _caution(belief, part), belief.estimate[part]))
    rivals = rivals_of(belief, best)
    total = sum(belief.estimate[part] for part in (best, *rivals))
    own, is_needed = belief.estimate[best], is_duration(best.formula)
    if best.role.is_condition and not is_needed:
        if rivals:
            pooled = max(own, min(MOST_LIKELY, total))
            yield best, Decision(Authority.RULE, pooled > LIKELY, pooled, REASON)
    elif rivals or (is_needed and not belief.includes(best)):
        is_in = is_needed or total > LIKELY
        for part in forms:
            if part == best or part in rivals:
                share = belief.estimate[part] / max(1.0, total)
                yield part, Decision(Authority.RULE, is_in and part == best, share, REASON)
            elif is_needed:
                yield part, Decision(Authority.RULE, True, belief.estimate[part], REASON)


def _caution(belief: Belief, part: Part) -> bool:
    """Between equals: a condition holds throughout, things are taken at the start and given at the end."""
    if not isinstance(part.formula, Timed):
        return False
    time, body = part.formula.time, part.formula.body
    if part.role.is_condition:
        return time is Time.THROUGHOUT and not _is_undone_at_start(belief, part.formula)
    takes = isinstance(body, Not) or (isinstance(body, NumericEffect) and body.operator == "decrease")
    return time is (Time.START if takes else Time.END)


def _is_undone_at_start(belief: Belief, condition: Formula) -> bool:
    if not isinstance(condition, Timed) or condition.time is not Time.THROUGHOUT:
        return False
    opposite = condition.body.body if isinstance(condition.body, Not) else Not(condition.body)
    return belief.includes(Clause(Role.ADDS, Timed(Time.START, opposite)))
