"""Fits an action to the user's steps: their types, and for an example their exact parameters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from planners.pddl.formulas import conjoin, connected_components
from planners.pddl.literals import Role
from planners.pddl.types import common_type, is_subtype
from planners.pddl.values import OBJECT, Atom, Exists, Forall, Formula, Timed, TypedName, When
from schema_forge.evidence.editing import admits, retyped, with_user_decision
from schema_forge.inference.beliefs import Authority, Belief, Clause, Decision, Part, variables_in

LEAST_PROBABILITY = 0.1


def widened(belief: Belief, seen: Mapping[str, set[str]], source: str) -> Belief:
    """The belief whose variables take objects of the types `seen`, without the parts that do not."""
    vocabulary = belief.vocabulary
    for name, types in seen.items():
        if not all(is_subtype(vocabulary, each, belief.types[name]) for each in types):
            both = common_type(vocabulary, belief.types[name], *types)
            # Types with nothing in common are a mistake of the replies, and no reason to allow everything.
            belief = retyped(belief, name, common_type(vocabulary, *types) if both == OBJECT else both)
    for part in belief.probability:
        if not admits(vocabulary, part, seen):
            belief = with_user_decision(belief, part, False, source)
    return belief


def closed(belief: Belief) -> Belief:
    """The belief with no parameters but the fixed ones. What it says of other variables is quantified.

    A condition then asks that some object meets it, and an effect falls on the objects that do.
    """
    support = dict(belief.support)
    estimate = {part: each for part, each in belief.estimate.items() if not _outer(belief, [part])}
    decisions = {part: each for part, each in belief.decisions.items() if not _outer(belief, [part])}
    for clause, parts in _clauses(belief):
        if clause not in decisions or decisions[clause].by is not Authority.USER:
            weakest = min(parts, key=belief.probability.__getitem__)
            support[clause] = support.get(weakest, 0.0)
            decisions[clause] = Decision(
                belief.decided_by(weakest) or Authority.RULE,
                belief.includes(weakest),
                belief.probability[weakest],
                belief.reason(weakest) or "your example names fewer objects than the replies",
            )
    return replace(belief, support=support, estimate=estimate, decisions=decisions)


def _clauses(belief: Belief) -> Iterator[tuple[Part, Sequence[Part]]]:
    """Each quantified part, with the parts that it stands for."""
    outside = [
        part for part, p in belief.probability.items() if p >= LEAST_PROBABILITY and _outer(belief, [part])
    ]
    conditions = [part for part in outside if part.role.is_condition]
    likely = [part for part in conditions if belief.includes(part)]
    certain = [part for part in likely if belief.is_stated(part)]
    for part in conditions:
        group = _linked(belief, part, certain if part in certain else likely)
        if isinstance(timed := part.formula, Timed):
            # A quantifier cannot span times, so the conditions of each time find their own objects.
            group = [
                each for each in group if isinstance(each.formula, Timed) and each.formula.time is timed.time
            ]
        some = Exists(_outer(belief, group), conjoin(_untimed(each.formula) for each in group))
        yield Clause(Role.NEEDS, _at_time_of(part, some)), group
    for part in (part for part in outside if not part.role.is_condition):
        group = [each for each in _linked(belief, part, likely) if each != part]
        anchors = [each for each in group if isinstance(_untimed(each.formula), Atom)]
        variables = _outer(belief, [part, *group])
        if any(each.formula == part.formula for each in anchors):
            continue
        if belief.is_stated(part) or {*_outer(belief, [part])} <= {*_outer(belief, anchors)}:
            condition, effect = conjoin(_untimed(each.formula) for each in group), _untimed(part.formula)
            every = Forall(variables, When(condition, effect) if group else effect)
            yield Clause(Role.ADDS, _at_time_of(part, every)), [part]


def _untimed(formula: Formula) -> Formula:
    return formula.body if isinstance(formula, Timed) else formula


def _at_time_of(part: Part, formula: Formula) -> Formula:
    return Timed(part.formula.time, formula) if isinstance(part.formula, Timed) else formula


def _linked(belief: Belief, part: Part, others: Sequence[Part]) -> list[Part]:
    """The part and those of the others that a chain of outer variables ties to it, in the belief's order."""
    *_, group = connected_components([*others, part], lambda each: (v.name for v in _outer(belief, [each])))
    return [each for each in belief.probability if each in group]


def _outer(belief: Belief, parts: Sequence[Part]) -> tuple[TypedName, ...]:
    names = variables_in(parts).difference(belief.fixed)
    return tuple(each for each in belief.schema(parts).parameters if each.name in names) if names else ()
