"""The same PDDL without what Fast Downward refuses: `either`, and a type called `number`.

Stricter parsers also refuse a type with two parents.
"""

from collections.abc import Mapping
from dataclasses import replace

from planners.pddl.formulas import conjoin, fresh_name, map_children
from planners.pddl.times import at_time, has_times
from planners.pddl.types import common_type, is_subtype, members, parents, union
from planners.pddl.values import (
    EQUALS,
    Action,
    And,
    Atom,
    DerivedRule,
    Domain,
    Exists,
    Forall,
    Formula,
    Imply,
    Or,
    Problem,
    Time,
    TypedName,
    When,
)

Variables = tuple[TypedName, ...]


def plain_domain(domain: Domain) -> Domain:
    """Each union becomes its members' common type, and a condition keeps its variable to the members."""

    def signatures(declared: Mapping[str, Variables]) -> dict[str, Variables]:
        return {name: _widened(parameters, domain) for name, parameters in declared.items()}

    return replace(
        domain,
        types={
            _plain_type(name, domain): union(_plain_type(parent, domain) for parent in parents(domain, name))
            for name in domain.types
        },
        constants={name: _plain_type(own, domain) for name, own in domain.constants.items()},
        predicates=signatures(domain.predicates),
        actions={name: _plain_action(action, domain) for name, action in domain.actions.items()},
        functions=signatures(domain.functions),
        derived=tuple(_plain_rule(rule, domain) for rule in domain.derived),
    )


def plain_problem(problem: Problem, domain: Domain) -> Problem:
    objects = {name: _plain_type(own, domain) for name, own in problem.objects.items()}
    return replace(problem, objects=objects, goal=_plain_formula(problem.goal, domain))


def with_single_parents(domain: Domain, problem: Problem) -> tuple[Domain, Problem]:
    """Each type keeps its first parent. Where a type is used that lost descendants, a union takes them in."""
    tree = replace(domain, types={name: parents(domain, name)[0] for name in domain.types})
    forks = [name for name in domain.types if domain.types[name] != tree.types[name]]
    if not forks:
        return domain, problem

    def whole(type_name: str) -> str:
        below = (name for name in forks if is_subtype(domain, name, type_name))
        return union(
            (*members(type_name), *(name for name in below if not is_subtype(tree, name, type_name)))
        )

    def retyped(variables: Variables) -> Variables:
        return tuple(TypedName(variable.name, whole(variable.type)) for variable in variables)

    def rewritten(formula: Formula) -> Formula:
        if isinstance(formula, Exists | Forall):
            return type(formula)(retyped(formula.variables), rewritten(formula.body))
        return map_children(formula, rewritten)

    actions = {
        name: replace(
            old,
            parameters=retyped(old.parameters),
            precondition=rewritten(old.precondition),
            effect=rewritten(old.effect),
        )
        for name, old in domain.actions.items()
    }
    predicates = {name: retyped(parameters) for name, parameters in domain.predicates.items()}
    functions = {name: retyped(parameters) for name, parameters in domain.functions.items()}
    derived = tuple(
        DerivedRule(old.predicate, retyped(old.parameters), rewritten(old.condition))
        for old in domain.derived
    )
    tree = replace(tree, predicates=predicates, actions=actions, functions=functions, derived=derived)
    return tree, replace(problem, goal=rewritten(problem.goal))


def _plain_formula(formula: Formula, domain: Domain, is_effect: bool = False) -> Formula:
    if isinstance(formula, When):
        return When(_plain_formula(formula.condition, domain), _plain_formula(formula.body, domain, True))
    formula = map_children(formula, lambda child: _plain_formula(child, domain, is_effect))
    if not isinstance(formula, Exists | Forall):
        return formula
    variables, guards = _widened(formula.variables, domain), _guards(formula.variables, domain)
    if not guards:
        return type(formula)(variables, formula.body)
    if isinstance(formula, Exists):
        return Exists(variables, conjoin((*guards, formula.body)))
    if has_times(formula.body):
        guards = at_time(Time.START, And(guards)).parts
    return Forall(variables, (When if is_effect else Imply)(And(guards), formula.body))


def _plain_action(action: Action, domain: Domain) -> Action:
    precondition, guards = _plain_formula(action.precondition, domain), _guards(action.parameters, domain)
    if action.duration is not None:
        guards = at_time(Time.START, And(guards)).parts
    return replace(
        action,
        parameters=_widened(action.parameters, domain),
        precondition=conjoin((*guards, precondition)) if guards else precondition,
        effect=_plain_formula(action.effect, domain, is_effect=True),
    )


def _plain_rule(rule: DerivedRule, domain: Domain) -> DerivedRule:
    plain = _plain_action(Action(rule.predicate, rule.parameters, rule.condition), domain)
    return DerivedRule(rule.predicate, plain.parameters, plain.precondition)


def _plain_type(type_name: str, domain: Domain) -> str:
    single = common_type(domain, type_name)
    return fresh_name("number-type", domain.types) if single == "number" else single


def _widened(variables: Variables, domain: Domain) -> Variables:
    return tuple(TypedName(variable.name, _plain_type(variable.type, domain)) for variable in variables)


def _guards(variables: Variables, domain: Domain) -> tuple[Formula, ...]:
    return tuple(
        Or(tuple(_has_type(variable.name, _plain_type(member, domain)) for member in members(variable.type)))
        for variable in variables
        if len(members(variable.type)) > 1
    )


def _has_type(variable: str, type_name: str) -> Formula:
    witness = fresh_name(f"?some-{type_name}", [variable])
    return Exists((TypedName(witness, type_name),), Atom(EQUALS, (witness, variable)))
