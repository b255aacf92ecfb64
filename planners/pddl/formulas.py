"""Walking and rewriting formulas."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from planners.pddl.expressions import map_terms, terms_in
from planners.pddl.values import (
    And,
    Atom,
    Comparison,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    NumericEffect,
    Or,
    Timed,
    TypedName,
    When,
)

Linked = TypeVar("Linked")


def is_variable(term: str) -> bool:
    return term.startswith("?")


def children(formula: Formula) -> tuple[Formula, ...]:
    match formula:
        case Atom() | Comparison() | NumericEffect():
            return ()
        case And(parts) | Or(parts):
            return parts
        case Imply(condition, body) | When(condition, body):
            return (condition, body)
        case _:
            return (formula.body,)


def map_children(formula: Formula, rewrite: Callable[[Formula], Formula]) -> Formula:
    """The same connective over rewritten children."""
    match formula:
        case Atom() | Comparison() | NumericEffect():
            return formula
        case Not(body):
            return Not(rewrite(body))
        case Timed(time, body):
            return Timed(time, rewrite(body))
        case And(parts) | Or(parts):
            return type(formula)(tuple(map(rewrite, parts)))
        case Imply(condition, body) | When(condition, body):
            return type(formula)(rewrite(condition), rewrite(body))
        case Exists(variables, body) | Forall(variables, body):
            return type(formula)(variables, rewrite(body))


def walk(formula: Formula) -> Iterator[Formula]:
    yield formula
    for child in children(formula):
        yield from walk(child)


def atoms(formula: Formula) -> Iterator[Atom]:
    return (part for part in walk(formula) if isinstance(part, Atom))


def function_terms(formula: Formula) -> Iterator[Atom]:
    """The functions that the formula reads or changes, with their arguments."""
    for part in walk(formula):
        if isinstance(part, Comparison):
            yield from (*terms_in(part.left), *terms_in(part.right))
        elif isinstance(part, NumericEffect):
            yield from (part.target, *terms_in(part.amount))


def map_functions(formula: Formula, rewrite: Callable[[Atom], Atom]) -> Formula:
    """The formula with each of its `function_terms` rewritten."""
    match formula:
        case Comparison(operator, left, right):
            return Comparison(operator, map_terms(left, rewrite), map_terms(right, rewrite))
        case NumericEffect(operator, target, amount):
            return NumericEffect(operator, rewrite(target), map_terms(amount, rewrite))
    return map_children(formula, lambda child: map_functions(child, rewrite))


def conjuncts(formula: Formula) -> Iterator[Formula]:
    """The parts of a conjunction, however deeply its `and`s are nested."""
    if isinstance(formula, And):
        for part in formula.parts:
            yield from conjuncts(part)
    else:
        yield formula


def conjoin(parts: Iterable[Formula]) -> And:
    """One flat conjunction, without repeats."""
    return And(tuple(dict.fromkeys(conjuncts(And(tuple(parts))))))


def free_variables(formula: Formula) -> set[str]:
    if isinstance(formula, Atom):
        return set(filter(is_variable, formula.args))
    if isinstance(formula, Comparison | NumericEffect):
        return {name for term in function_terms(formula) for name in term.args if is_variable(name)}
    found: set[str] = set().union(*map(free_variables, children(formula)))
    if isinstance(formula, Exists | Forall):
        found -= {variable.name for variable in formula.variables}
    return found


def connected_components(
    items: Iterable[Linked], variables: Callable[[Linked], Iterable[str]]
) -> list[list[Linked]]:
    """The items, grouped where a chain of shared variables links them. The last item's group is last."""
    groups: list[tuple[set[str], list[Linked]]] = []
    for item in items:
        names = set(variables(item))
        linked = [group for group in groups if not names.isdisjoint(group[0])]
        members = []
        for group in linked:
            groups.remove(group)
            names |= group[0]
            members += group[1]
        groups.append((names, [*members, item]))
    return [members for _, members in groups]


def bind(atom: Atom, binding: Mapping[str, str]) -> Atom:
    return Atom(atom.predicate, tuple([binding.get(term, term) for term in atom.args]))


def substitute(formula: Formula, binding: Mapping[str, str]) -> Formula:
    """Replace free terms. A quantified variable that would capture a replacement gets a new name."""
    if isinstance(formula, Atom):
        return bind(formula, binding)
    if isinstance(formula, Comparison | NumericEffect):
        return map_functions(formula, lambda term: bind(term, binding))
    if not isinstance(formula, Exists | Forall):
        return map_children(formula, lambda child: substitute(child, binding))
    taken = {binding.get(name, name) for name in free_variables(formula)}
    renamed = {}
    for variable in formula.variables:
        renamed[variable.name] = fresh_name(variable.name, taken)
        taken.add(renamed[variable.name])
    variables = tuple(TypedName(renamed[variable.name], variable.type) for variable in formula.variables)
    return type(formula)(variables, substitute(formula.body, {**binding, **renamed}))


def fresh_name(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if it is taken."""
    used = set(taken)
    numbered = (f"{name}{number}" for number in range(2, len(used) + 3))
    return name if name not in used else next(option for option in numbered if option not in used)
