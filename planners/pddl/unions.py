"""Rewriting `either` types, which Fast Downward and tarski refuse, into plain PDDL of the same meaning."""

from collections.abc import Mapping
from dataclasses import replace

from planners.pddl.formulas import conjoin, fresh_name, map_children
from planners.pddl.types import common_type, members
from planners.pddl.values import (
    EQUALS,
    Action,
    And,
    Atom,
    Domain,
    Exists,
    Forall,
    Formula,
    Imply,
    Or,
    TypedName,
    When,
)

Variables = tuple[TypedName, ...]


def without_unions(domain: Domain) -> Domain:
    """Each union becomes its members' common type, and a condition keeps its variable to the members."""

    def widened(signatures: Mapping[str, Variables]) -> dict[str, Variables]:
        return {name: _widened(parameters, domain) for name, parameters in signatures.items()}

    actions = {name: _plain_action(action, domain) for name, action in domain.actions.items()}
    return replace(
        domain, predicates=widened(domain.predicates), functions=widened(domain.functions), actions=actions
    )


def plain_formula(formula: Formula, domain: Domain, is_effect: bool = False) -> Formula:
    if isinstance(formula, When):
        return When(plain_formula(formula.condition, domain), plain_formula(formula.body, domain, True))
    formula = map_children(formula, lambda child: plain_formula(child, domain, is_effect))
    if not isinstance(formula, Exists | Forall) or not (guards := _guards(formula.variables)):
        return formula
    variables = _widened(formula.variables, domain)
    if isinstance(formula, Exists):
        return Exists(variables, conjoin((*guards, formula.body)))
    return Forall(variables, (When if is_effect else Imply)(And(guards), formula.body))


def _plain_action(action: Action, domain: Domain) -> Action:
    precondition, guards = plain_formula(action.precondition, domain), _guards(action.parameters)
    return replace(
        action,
        parameters=_widened(action.parameters, domain),
        precondition=conjoin((*guards, precondition)) if guards else precondition,
        effect=plain_formula(action.effect, domain, is_effect=True),
    )


def _widened(variables: Variables, domain: Domain) -> Variables:
    return tuple(TypedName(variable.name, common_type(domain, variable.type)) for variable in variables)


def _guards(variables: Variables) -> tuple[Formula, ...]:
    return tuple(
        Or(tuple(_has_type(variable.name, member) for member in members(variable.type)))
        for variable in variables
        if len(members(variable.type)) > 1
    )


def _has_type(variable: str, type_name: str) -> Formula:
    witness = fresh_name(f"?some-{type_name}", [variable])
    return Exists((TypedName(witness, type_name),), Atom(EQUALS, (witness, variable)))
