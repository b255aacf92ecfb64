"""Checking formulas and actions against a domain's vocabulary, wherever they came from."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import permutations

from planners.pddl.formulas import children, is_variable
from planners.pddl.mistakes import Kind, Mistake, counted, quoted, suggest
from planners.pddl.types import is_subtype, members, overlaps
from planners.pddl.values import EQUALS, OBJECT, Action, Atom, Domain, Exists, Forall, Formula, TypedName
from planners.pddl.writer import write_signature

MAX_REORDERED = 5
_EQUALITY = (TypedName("?a"), TypedName("?b"))

Scope = Mapping[str, str]
"""The type of each variable, constant and object that may be used."""

Finding = tuple[Atom | TypedName, Mistake]
"""A mistake with the very value that it is about, by which a reader finds its line."""


def action_mistakes(action: Action, domain: Domain) -> list[Mistake]:
    """Where the action departs from the vocabulary. Only a type that is too wide is a mere warning."""
    return list(dict.fromkeys(mistake for _, mistake in action_findings(action, domain)))


def action_findings(action: Action, domain: Domain) -> Iterator[Finding]:
    scope = _extended(domain.constants, action.parameters)
    yield from type_findings(action.parameters, domain)
    yield from formula_findings(action.precondition, scope, domain)
    yield from formula_findings(action.effect, scope, domain)
    if isinstance(action.cost, Atom):
        yield from atom_findings(action.cost, scope, domain, is_function=True)


def type_findings(names: Iterable[TypedName], domain: Domain) -> Iterator[Finding]:
    for name in names:
        for member in members(name.type):
            if member != OBJECT and member not in domain.types:
                fix = suggest(member, domain.types, f"add {member} to :types")
                text = quoted(f"{name.name} - {name.type}")
                yield name, Mistake(Kind.UNKNOWN_TYPE, f"the type {member} is not declared", fix, text)


def formula_findings(formula: Formula, scope: Scope, domain: Domain) -> Iterator[Finding]:
    if isinstance(formula, Atom):
        yield from atom_findings(formula, scope, domain)
        return
    if isinstance(formula, Exists | Forall):
        yield from type_findings(formula.variables, domain)
        scope = _extended(scope, formula.variables)
    for child in children(formula):
        yield from formula_findings(child, scope, domain)


def atom_findings(atom: Atom, scope: Scope, domain: Domain, is_function: bool = False) -> Iterator[Finding]:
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
        if term not in scope:
            yield atom, _unknown_term(atom, term, wanted, scope)
        elif not is_subtype(domain, scope[term], wanted) and _are_declared(domain, scope[term], wanted):
            yield atom, _wrong_type(atom, position, parameters or (), scope, domain)


def _extended(scope: Scope, variables: Iterable[TypedName]) -> Scope:
    return {**scope, **{variable.name: variable.type for variable in variables}}


def _are_declared(domain: Domain, *type_names: str) -> bool:
    return all(name == OBJECT or name in domain.types for union in type_names for name in members(union))


def _unknown_predicate(atom: Atom, scope: Scope, declared: Iterable[str], noun: str) -> Mistake:
    parameters = [TypedName("?" + term.lstrip("?"), scope.get(term, OBJECT)) for term in atom.args]
    declare = f"add {quoted(write_signature(atom.predicate, parameters))} to :{noun}s"
    message = f"the {noun} {atom.predicate} is not declared"
    return Mistake(
        Kind.UNKNOWN_PREDICATE, message, suggest(atom.predicate, declared, declare), quoted(str(atom))
    )


def _unknown_term(atom: Atom, term: str, wanted: str, scope: Scope) -> Mistake:
    declaration = term if wanted == OBJECT else f"{term} - {wanted}"
    if is_variable(term):
        fix = suggest(term, filter(is_variable, scope), f"add {declaration} to :parameters")
        message = f"the variable {term} is not a parameter, and no forall or exists binds it"
        return Mistake(Kind.UNBOUND_VARIABLE, message, fix, quoted(str(atom)))
    declare = f"add {declaration} to the domain's :constants or, if only a problem uses it, to its :objects"
    fix = f"write ?{term}" if f"?{term}" in scope else suggest(term, scope, declare)
    return Mistake(Kind.UNKNOWN_CONSTANT, f"the name {term} is not declared", fix, quoted(str(atom)))


def _wrong_type(
    atom: Atom, position: int, parameters: tuple[TypedName, ...], scope: Scope, domain: Domain
) -> Mistake:
    term, wanted = atom.args[position], parameters[position].type
    message = (
        f"argument {position + 1} of {atom.predicate} has the type {wanted}, but {term} has {scope[term]}"
    )
    fix = f"declare {term} - {wanted}, or widen {write_signature(atom.predicate, parameters)}"
    if overlaps(domain, scope[term], wanted):
        return Mistake(Kind.WIDE_TYPE, message, fix, quoted(str(atom)), is_warning=True)
    for args in permutations(atom.args) if len(atom.args) <= MAX_REORDERED else ():
        if all(
            is_subtype(domain, scope.get(a, OBJECT), p.type) for a, p in zip(args, parameters, strict=True)
        ):
            fix = f"write {Atom(atom.predicate, args)}"
            break
    return Mistake(Kind.WRONG_TYPE, message, fix, quoted(str(atom)))
