"""A planning problem whose plans are those that work in one domain and fail in another.

The second domain runs beside the first, on its own copy of the symbols that the two treat differently.
Each action comes in two forms: one while the second domain follows, and one that leaves it behind.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from planners.pddl.formulas import (
    atoms,
    conjoin,
    conjuncts,
    fresh_name,
    function_terms,
    map_children,
    map_functions,
    substitute,
    walk,
)
from planners.pddl.literals import is_literal
from planners.pddl.requirements import Feature, features_of
from planners.pddl.types import objects_of
from planners.pddl.values import (
    TOTAL_COST,
    Action,
    And,
    Atom,
    Comparison,
    DerivedRule,
    Domain,
    Exists,
    Formula,
    Not,
    NumericEffect,
    Or,
    Plan,
    Problem,
    State,
    Step,
    TypedName,
)
from schema_forge.measures.f1 import parameter_partners

PREFIX = "compared--"
LEFT_BEHIND = Atom(f"{PREFIX}left-behind")


@dataclass(frozen=True)
class _Counterpart:
    """The other domain's action in this action's variables. `own` are the parameters that only it has."""

    own: tuple[TypedName, ...] = ()
    conditions: tuple[Formula, ...] = (Or(),)
    effects: tuple[Formula, ...] = ()


def divergence(domain: Domain, other: Domain, problem: Problem) -> tuple[Domain, Problem]:
    """Its plans, through `original_plan`, solve `problem` in `domain` but not in `other`."""
    kinds = list(dict.fromkeys(each.type for action in other.actions.values() for each in action.parameters))
    counterparts = {name: _counterpart(action, other, kinds) for name, action in domain.actions.items()}
    copied = _treated_differently(domain, other, counterparts.items())
    is_numeric = any(Feature.NUMERIC in features_of(each, problem) for each in (domain, other))
    functions = {**other.functions, **domain.functions} if is_numeric else {}
    numbers = [name for name in copied if name in functions]
    predicates = {**other.predicates, **domain.predicates, LEFT_BEHIND.predicate: ()}
    predicates |= {
        f"{PREFIX}copy-{name}": other.predicates.get(name, predicates[name])
        for name in copied
        if name in predicates
    }
    predicates |= {_is_a(kinds, kind, "?x").predicate: (TypedName("?x"),) for kind in kinds}
    forms = [
        form for name, action in domain.actions.items() for form in _forms(action, counterparts[name], copied)
    ]
    both = replace(
        domain,
        types={**other.types, **domain.types},
        constants={**other.constants, **domain.constants},
        predicates=predicates,
        actions={form.name: form for form in forms},
        functions=functions | {f"{PREFIX}copy-{name}": functions.get(name, ()) for name in numbers},
        derived=(
            *domain.derived,
            *(_copy_of_rule(rule, copied) for rule in other.derived if rule.predicate in copied),
        ),
    )
    values = dict(problem.init.values) if is_numeric else {}
    values |= {_copy_of_atom(term, copied): value for term, value in values.items()}
    init = problem.init.facts.union(
        (_copy_of_atom(fact, copied) for fact in problem.init),
        (_is_a(kinds, kind, name) for kind in kinds for name in objects_of(other, problem, kind)),
    )
    misses = [Not(_copy(part, copied)) for part in conjuncts(problem.goal) if _mentions(part, copied)]
    return both, Problem(
        problem.name,
        problem.objects,
        State(init, values),
        conjoin([problem.goal, Or((LEFT_BEHIND, *misses))]),
    )


def original_plan(plan: Plan, domain: Domain) -> Plan:
    actions = [domain.actions[step.action.removeprefix(PREFIX)] for step in plan]
    return tuple(
        Step(action.name, step.args[: len(action.parameters)])
        for action, step in zip(actions, plan, strict=True)
    )


def _forms(action: Action, counterpart: _Counterpart, copied: Collection[str]) -> tuple[Action, Action]:
    known = set(conjuncts(action.precondition))
    conditions = [part for each in counterpart.conditions if (part := _copy(each, copied)) not in known]
    effects = [
        _copy(part, copied)
        for part in counterpart.effects
        if any(each.predicate in copied for each in _symbols(part, changed=True))
    ]
    followed = Action(
        action.name,
        action.parameters + counterpart.own,
        conjoin([action.precondition, Not(LEFT_BEHIND), *conditions]),
        conjoin([action.effect, *effects]),
    )
    follows = Exists(counterpart.own, And(tuple(conditions))) if counterpart.own else And(tuple(conditions))
    alone = Action(
        PREFIX + action.name,
        action.parameters,
        conjoin([action.precondition, Or((LEFT_BEHIND, Not(follows))) if conditions else LEFT_BEHIND]),
        conjoin([action.effect, LEFT_BEHIND]),
    )
    return followed, alone


def _counterpart(action: Action, other: Domain, kinds: list[str]) -> _Counterpart:
    if action.name not in other.actions:
        return _Counterpart()
    theirs = other.actions[action.name]
    partners = parameter_partners(theirs, action, other)
    own: list[TypedName] = []
    for parameter in theirs.parameters:
        if parameter.name not in partners:
            partners[parameter.name] = fresh_name(
                parameter.name, [each.name for each in (*action.parameters, *own)]
            )
            own.append(replace(parameter, name=partners[parameter.name]))
    typed = [_is_a(kinds, each.type, partners[each.name]) for each in theirs.parameters]
    conditions = (*typed, *conjuncts(substitute(theirs.precondition, partners)))
    return _Counterpart(tuple(own), conditions, tuple(conjuncts(substitute(theirs.effect, partners))))


def _treated_differently(
    domain: Domain, other: Domain, counterparts: Iterable[tuple[str, _Counterpart]]
) -> list[str]:
    unequal: list[Formula] = []
    conditional: list[Formula] = []
    for name, counterpart in counterparts:
        if name in other.actions:
            unequal += set(conjuncts(domain.actions[name].effect)).symmetric_difference(counterpart.effects)
            conditional += [part for part in counterpart.effects if not is_literal(part)]
    # Once the two states can differ, a conditional effect may fire in only one of them.
    names = {
        atom.predicate
        for part in unequal + (conditional if unequal or domain.derived != other.derived else [])
        for atom in _symbols(part, changed=True)
    }
    names |= {
        name for name, own in domain.predicates.items() if len(other.predicates.get(name, own)) != len(own)
    }
    if names or domain.derived != other.derived:
        names |= {rule.predicate for rule in (*domain.derived, *other.derived)}
    every = {**other.predicates, **domain.predicates, **other.functions, **domain.functions}
    return [name for name in every if name in names - {TOTAL_COST.predicate}]


def _symbols(formula: Formula, changed: bool = False) -> list[Atom]:
    """Its atoms and its functions: all of those, or only the ones that it changes."""
    targets = (part.target for part in walk(formula) if isinstance(part, NumericEffect))
    return [*atoms(formula), *(targets if changed else function_terms(formula))]


def _copy_of_rule(rule: DerivedRule, copied: Collection[str]) -> DerivedRule:
    return DerivedRule(
        _copy_of_atom(rule.head, copied).predicate, rule.parameters, _copy(rule.condition, copied)
    )


def _is_a(kinds: list[str], kind: str, term: str) -> Atom:
    return Atom(f"{PREFIX}type-{kinds.index(kind)}", (term,))


def _mentions(formula: Formula, predicates: Collection[str]) -> bool:
    return any(atom.predicate in predicates for atom in _symbols(formula))


def _copy(formula: Formula, copied: Collection[str]) -> Formula:
    if isinstance(formula, Atom):
        return _copy_of_atom(formula, copied)
    if isinstance(formula, Comparison | NumericEffect):
        return map_functions(formula, lambda term: _copy_of_atom(term, copied))
    return map_children(formula, lambda child: _copy(child, copied))


def _copy_of_atom(atom: Atom, copied: Collection[str]) -> Atom:
    return Atom(f"{PREFIX}copy-{atom.predicate}", atom.args) if atom.predicate in copied else atom
