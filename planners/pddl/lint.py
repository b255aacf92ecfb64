"""Checking formulas and actions against a domain's vocabulary, wherever they came from."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import permutations

from planners.pddl.expressions import terms_in
from planners.pddl.formulas import atoms, children, function_terms, is_variable
from planners.pddl.literals import Role, literals_in
from planners.pddl.mistakes import Kind, Mistake, counted, quoted, suggest
from planners.pddl.types import common_type, is_subtype, members, overlaps
from planners.pddl.values import (
    DURATION,
    EQUALS,
    OBJECT,
    TOTAL_COST,
    TOTAL_TIME,
    Action,
    And,
    Atom,
    Comparison,
    DerivedRule,
    Domain,
    Exists,
    Expression,
    Forall,
    Formula,
    NumericEffect,
    TypedName,
)
from planners.pddl.writer import write_signature

MAX_REORDERED = 5
_EQUALITY = (TypedName("?a"), TypedName("?b"))

LocatedMistake = tuple[Atom | TypedName, Mistake]
"""A mistake with the very value that it is about, by which a reader finds its line."""


@dataclass(frozen=True, slots=True)
class Scope:
    """The type of each variable and name that may be used, and the section that declares the names.

    `demands` holds the types that each is used as, so that no fix mends one atom by breaking another.
    `built_in` holds the functions that may be used here without a declaration.
    """

    types: Mapping[str, str]
    section: str
    demands: Mapping[str, set[str]] = field(default_factory=dict)
    built_in: tuple[Atom, ...] = (TOTAL_COST,)

    def including(self, variables: Iterable[TypedName]) -> "Scope":
        return replace(self, types={**self.types, **{variable.name: variable.type for variable in variables}})


def action_mistakes(action: Action, domain: Domain) -> list[Mistake]:
    """Where the action departs from the vocabulary. Only a type that is too wide is a mere warning."""
    return list(dict.fromkeys(mistake for _, mistake in action_findings(action, domain)))


def action_findings(action: Action, domain: Domain) -> Iterator[LocatedMistake]:
    demands = demanded_types(And((action.precondition, action.effect)), domain)
    scope = Scope(domain.constants, ":constants", demands).including(action.parameters)
    yield from type_findings(action.parameters, domain)
    if action.duration is not None:
        scope = replace(scope, built_in=(TOTAL_COST, DURATION))
        yield from formula_findings(action.duration, scope, domain)
    if domain.derived:
        changed = (each.atom for each in literals_in(action.effect, Role.ADDS) if not each.role.is_condition)
        yield from derived_findings(changed, domain)
    yield from formula_findings(action.precondition, scope, domain)
    yield from formula_findings(action.effect, scope, domain)
    if isinstance(action.cost, Atom):
        yield from atom_findings(action.cost, scope, domain, is_function=True)


def rule_mistakes(rule: DerivedRule, domain: Domain) -> list[Mistake]:
    return action_mistakes(Action(rule.predicate, rule.parameters, And((rule.head, rule.condition))), domain)


def derived_findings(stated: Iterable[Atom], domain: Domain) -> Iterator[LocatedMistake]:
    """Those of these facts, which an effect or `:init` sets, that only rules may set."""
    derived = {rule.predicate for rule in domain.derived}
    for atom in stated:
        if atom.predicate in derived:
            message = f"{atom.predicate} is derived, so only its rules make it true or false"
            yield (
                atom,
                Mistake(Kind.DECLARATION, message, "set the facts that it follows from", quoted(str(atom))),
            )


def metric_findings(expression: Expression, scope: Scope, domain: Domain) -> Iterator[LocatedMistake]:
    scope = replace(scope, built_in=(TOTAL_COST, TOTAL_TIME))
    for term in terms_in(expression):
        yield from atom_findings(term, scope, domain, is_function=True)


def demanded_types(formula: Formula, domain: Domain) -> dict[str, set[str]]:
    demands: dict[str, set[str]] = {}
    for atom in atoms(formula):
        for term, parameter in zip(atom.args, domain.predicates.get(atom.predicate, ()), strict=False):
            demands.setdefault(term, set()).add(parameter.type)
    return demands


def type_findings(names: Iterable[TypedName], domain: Domain) -> Iterator[LocatedMistake]:
    for name in names:
        for member in members(name.type):
            if member != OBJECT and member not in domain.types:
                fix = suggest(member, domain.types, f"add {member} to :types")
                text = quoted(f"{name.name} - {name.type}")
                yield name, Mistake(Kind.UNKNOWN_TYPE, f"the type {member} is not declared", fix, text)


def formula_findings(formula: Formula, scope: Scope, domain: Domain) -> Iterator[LocatedMistake]:
    if isinstance(formula, Atom):
        yield from atom_findings(formula, scope, domain)
        return
    if isinstance(formula, Comparison | NumericEffect):
        for term in function_terms(formula):
            yield from atom_findings(term, scope, domain, is_function=True)
    if isinstance(formula, Exists | Forall):
        yield from type_findings(formula.variables, domain)
        scope = scope.including(formula.variables)
    for child in children(formula):
        yield from formula_findings(child, scope, domain)


def atom_findings(
    atom: Atom, scope: Scope, domain: Domain, is_function: bool = False
) -> Iterator[LocatedMistake]:
    if is_function and atom in scope.built_in:
        return
    if is_function and atom == DURATION:
        message = "only a durative action has a duration"
        yield atom, Mistake(Kind.UNBOUND_VARIABLE, message, "use a number or a function", atom.predicate)
        return
    declared = domain.functions if is_function else domain.predicates
    parameters = _EQUALITY if atom.predicate == EQUALS else declared.get(atom.predicate)
    fits = parameters is not None and len(parameters) == len(atom.args)
    if parameters is None:
        yield atom, _unknown_predicate(atom, scope, declared, "function" if is_function else "predicate")
    elif not fits:
        message = f"{atom.predicate} takes {counted(len(parameters), 'argument')}, not {len(atom.args)}"
        fix = f"follow its declaration, {write_signature(atom.predicate, parameters)}"
        yield atom, Mistake(Kind.ARITY, message, fix, quoted(str(atom)))
    for position, term in enumerate(atom.args):
        wanted = parameters[position].type if parameters and fits else OBJECT
        if term not in scope.types:
            yield atom, _unknown_term(atom, term, wanted, scope)
        elif not is_subtype(domain, scope.types[term], wanted) and _are_declared(
            domain, scope.types[term], wanted
        ):
            yield atom, _wrong_type(atom, position, parameters or (), scope, domain)


def _are_declared(domain: Domain, *type_names: str) -> bool:
    return all(name == OBJECT or name in domain.types for union in type_names for name in members(union))


def _unknown_predicate(atom: Atom, scope: Scope, declared: Iterable[str], noun: str) -> Mistake:
    parameters = [TypedName("?" + term.lstrip("?"), scope.types.get(term, OBJECT)) for term in atom.args]
    declare = f"add {quoted(write_signature(atom.predicate, parameters))} to :{noun}s"
    message = f"the {noun} {atom.predicate} is not declared"
    return Mistake(
        Kind.UNKNOWN_PREDICATE, message, suggest(atom.predicate, declared, declare), quoted(str(atom))
    )


def _unknown_term(atom: Atom, term: str, wanted: str, scope: Scope) -> Mistake:
    declaration = term if wanted == OBJECT else f"{term} - {wanted}"
    if is_variable(term):
        declare = f"add {declaration} to :parameters" if scope.section == ":constants" else "name an object"
        fix = suggest(term, filter(is_variable, scope.types), declare)
        message = f"the variable {term} is not a parameter, and no forall or exists binds it"
        return Mistake(Kind.UNBOUND_VARIABLE, message, fix, quoted(str(atom)))
    fix = suggest(term, scope.types, f"add {declaration} to {scope.section}")
    fix = f"write ?{term}" if f"?{term}" in scope.types else fix
    return Mistake(Kind.UNKNOWN_CONSTANT, f"the name {term} is not declared", fix, quoted(str(atom)))


def _wrong_type(
    atom: Atom, position: int, parameters: tuple[TypedName, ...], scope: Scope, domain: Domain
) -> Mistake:
    term, wanted = atom.args[position], parameters[position].type
    own = scope.types[term]
    message = f"argument {position + 1} of {atom.predicate} must have the type {wanted}, but {term} has {own}"
    widened = list(parameters)
    widened[position] = TypedName(parameters[position].name, common_type(domain, wanted, own))
    fixes = []
    met = (demand for demand in scope.demands.get(term, ()) if is_subtype(domain, own, demand))
    if all(is_subtype(domain, wanted, demand) for demand in met):
        fixes.append(f"declare {term} - {wanted}")
    if own in domain.types and wanted in domain.types and not is_subtype(domain, wanted, own):
        fixes.append(f"add {own} - {wanted} to :types if every {own} is one")
    fix = ", or ".join((*fixes, f"change the declaration to {write_signature(atom.predicate, widened)}"))
    if overlaps(domain, own, wanted):
        return Mistake(Kind.WIDE_TYPE, message, fix, quoted(str(atom)), is_warning=True)
    for args in permutations(atom.args) if len(atom.args) <= MAX_REORDERED else ():
        pairs = zip(args, parameters, strict=True)
        if all(is_subtype(domain, scope.types.get(arg, OBJECT), slot.type) for arg, slot in pairs):
            return Mistake(Kind.WRONG_TYPE, message, f"write {Atom(atom.predicate, args)}", quoted(str(atom)))
    return Mistake(Kind.WRONG_TYPE, message, fix, quoted(str(atom)))
