"""The corpus's short notation, which spares each file the parameter lists and the parentheses.

    types: {item: clay pot}                       # parent: children
    predicates:
      stored item place: the item is kept at the place
    actions:
      get:
        - at p, stored i p => have i, not stored i p
        - the terse description
        - the detailed description
    init: at hall, stored clay1 hall
    goal: have clay1

A term that is a type's name, perhaps with a number, has that type. Any other takes the type that its first
predicate asks for. A type of which the problem names no object gets one, so that it can be made.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from string import digits

from planners.pddl.literals import Literal, Role, action_from
from planners.pddl.values import EQUALS, OBJECT, Action, And, Atom, Domain, Problem, State, TypedName


@dataclass(frozen=True)
class CorpusNotation:
    """One file of the corpus."""

    description: str
    predicates: dict[str, str]
    actions: dict[str, tuple[str, str, str]]
    init: str
    goal: str
    types: dict[str, str] = field(default_factory=dict)


def domain_of(name: str, notation: CorpusNotation) -> Domain:
    signatures = {words[0]: words[1:] for words in map(str.split, notation.predicates)}
    types = dict.fromkeys([*notation.types, *(each for used in signatures.values() for each in used)], OBJECT)
    types |= {child: parent for parent, children in notation.types.items() for child in children.split()}
    predicates = {predicate: _parameters(used) for predicate, used in signatures.items()}
    vocabulary = Domain(name, types=types, predicates=predicates)
    actions = {action: _action(action, rule, vocabulary) for action, (rule, *_) in notation.actions.items()}
    return replace(vocabulary, actions=actions)


def meanings_of(notation: CorpusNotation) -> dict[str, str]:
    return {signature.split()[0]: meaning for signature, meaning in notation.predicates.items()}


def problem_of(notation: CorpusNotation, domain: Domain) -> Problem:
    init, goal = _literals(notation.init, Role.NEEDS), _literals(notation.goal, Role.NEEDS)
    objects = _term_types([*init, *goal], domain)
    inhabited = {*objects.values(), *domain.types.values()}
    objects |= {f"{name}1": name for name in domain.types if name not in inhabited}
    facts = frozenset(literal.atom for literal in init)
    return Problem("example", objects, State(facts), And(tuple(literal.formula for literal in goal)))


def _parameters(types: list[str]) -> tuple[TypedName, ...]:
    return tuple(
        TypedName(f"?{name}{position if types.count(name) > 1 else ''}", name)
        for position, name in enumerate(types, 1)
    )


def _action(name: str, rule: str, vocabulary: Domain) -> Action:
    conditions, effects = rule.split("=>")
    literals = [*_literals(conditions, Role.NEEDS), *_literals(effects, Role.ADDS)]
    types = _term_types(literals, vocabulary)
    variables = {term: f"?{term}" for term in types}
    parameters = [TypedName(variables[term], type_name) for term, type_name in types.items()]
    return action_from(name, parameters, [literal.bind(variables) for literal in literals])


def _literals(text: str, role: Role) -> list[Literal]:
    def literal(words: list[str]) -> Literal:
        if words[0] == "not":
            return Literal(role.opposite, Atom(words[1], tuple(words[2:])))
        return Literal(role, Atom(words[0], tuple(words[1:])))

    return [literal(part.split()) for part in text.split(",") if part.strip()]


def _term_types(literals: Iterable[Literal], vocabulary: Domain) -> dict[str, str]:
    types: dict[str, str] = {}
    for atom in (literal.atom for literal in literals if literal.atom.predicate != EQUALS):
        for term, parameter in zip(atom.args, vocabulary.predicates[atom.predicate], strict=True):
            named = term.rstrip(digits)
            types.setdefault(term, named if named in vocabulary.types else parameter.type)
    return types
