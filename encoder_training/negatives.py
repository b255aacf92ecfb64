"""Wrong schemas, made from a right one by one fault or a few."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, product
from random import Random

from encoder_training.mutexes import are_mutex, atoms_in
from planners.pddl.literals import Literal, Role, action_from, is_strips, literals_of
from planners.pddl.values import Action, Atom, Domain
from schema_forge.candidates.canonical import canonical_key
from schema_forge.inference.invariants import MutexGroup
from schema_forge.inference.priors import atoms_over, fitting_terms

MAX_ATOMS_PER_PREDICATE = 30
MAX_TRIES = 20

_OTHER_SIDE = {
    Role.NEEDS: Role.ADDS,
    Role.ADDS: Role.NEEDS,
    Role.FORBIDS: Role.DELETES,
    Role.DELETES: Role.FORBIDS,
}


Edit = tuple[list[Literal], list[Literal]]
"""What to remove, and what to add."""


@dataclass(frozen=True)
class Subject:
    """A schema to damage, with what is known of its domain, and the `mistakes` that models made in it."""

    schema: Action
    domain: Domain
    mutexes: Sequence[MutexGroup]
    mistakes: Sequence[Edit] = ()

    @cached_property
    def literals(self) -> list[Literal]:
        return sorted(literals_of(self.schema))

    @cached_property
    def unused_atoms(self) -> list[Atom]:
        """The well-typed facts about its parameters that it does not mention."""
        used = {literal.atom for literal in self.literals}
        return [atom for name in self.domain.predicates for atom in self._atoms(name) if atom not in used]

    @cached_property
    def atoms(self) -> list[Atom]:
        return [*self.unused_atoms, *dict.fromkeys(each.atom for each in self.literals)]

    @cached_property
    def key(self) -> str:
        """Equal for schemas that differ only in names, order, and literals that can change nothing."""
        if not is_strips(self.schema):
            return canonical_key(self.schema)
        effective = [literal for literal in self.literals if not self._is_redundant(literal)]
        terms = {term for literal in effective for term in literal.atom.args}
        parameters = [parameter for parameter in self.schema.parameters if parameter.name in terms]
        return canonical_key(action_from("", parameters, effective))

    def edit(self, remove: Iterable[Literal] = (), add: Iterable[Literal] = ()) -> "Subject":
        literals = sorted({*self.literals} - {*remove} | {*add})
        schema = action_from(self.schema.name, self.schema.parameters, literals)
        return replace(self, schema=schema)

    def distance(self, other: "Subject") -> int:
        return len({*self.literals} ^ {*other.literals})

    def is_mutex_with(self, atom: Atom, role: Role) -> bool:
        """Whether the fact cannot hold together with one that the schema has in this role."""
        return any(are_mutex(atom, other, self.mutexes) for other in atoms_in(self.schema, role))

    def _atoms(self, predicate: str) -> Iterator[Atom]:
        choices = fitting_terms(
            self.domain, predicate, {own.name: {own.type} for own in self.schema.parameters}
        )
        atoms = atoms_over(predicate, choices, MAX_ATOMS_PER_PREDICATE)
        return (atom for atom in atoms if len(set(atom.args)) == len(atom.args))

    def _is_redundant(self, literal: Literal) -> bool:
        roles = {other.role for other in self.literals if other.atom == literal.atom}
        match literal.role:
            case Role.ADDS:
                return Role.NEEDS in roles
            case Role.DELETES:
                return bool(roles & {Role.FORBIDS, Role.ADDS}) or self.is_mutex_with(literal.atom, Role.NEEDS)
            case Role.FORBIDS:
                return self.is_mutex_with(literal.atom, Role.NEEDS)
            case Role.NEEDS:
                return False


def swap(subject: Subject) -> list[Edit]:
    """A condition becomes an effect, or the reverse, or one of each."""
    singles = [[literal] for literal in subject.literals]
    pairs = [
        [a, b] for a, b in combinations(subject.literals, 2) if a.role.is_condition != b.role.is_condition
    ]
    return [
        (moved, [Literal(_OTHER_SIDE[each.role], each.atom) for each in moved]) for moved in singles + pairs
    ]


def negation(subject: Subject) -> list[Edit]:
    return [([each], [Literal(each.role.opposite, each.atom)]) for each in subject.literals]


def removal(subject: Subject) -> list[Edit]:
    return [([each], []) for each in subject.literals]


def mutex_addition(subject: Subject) -> list[Edit]:
    """A fact that cannot hold with one beside it. A fact and its own negation are the plainest such pair."""
    pairs = product(subject.atoms, (Role.NEEDS, Role.ADDS))
    mutex = [Literal(role, atom) for atom, role in pairs if subject.is_mutex_with(atom, role)]
    denials = [Literal(each.role.opposite, each.atom) for each in subject.literals]
    return [([], [literal]) for literal in mutex * 2 + denials]


def missing_delete(subject: Subject) -> list[Edit]:
    return [([each], []) for each in subject.literals if each.role is Role.DELETES]


def swapped_arguments(subject: Subject) -> list[Edit]:
    """Two arguments are swapped, or a fact is about another parameter of the same type."""
    return [
        ([each], [Literal(each.role, atom)])
        for each in subject.literals
        for atom in subject.atoms
        if atom.predicate == each.atom.predicate and atom != each.atom
    ]


def invented_precondition(subject: Subject) -> list[Edit]:
    return [
        ([], [Literal(role, atom)]) for atom in subject.unused_atoms for role in (Role.NEEDS, Role.FORBIDS)
    ]


def invented_effect(subject: Subject) -> list[Edit]:
    added = [Literal(role, atom) for atom in subject.unused_atoms for role in (Role.ADDS, Role.DELETES)]
    consumed = [Literal(Role.DELETES, atom) for atom in atoms_in(subject.schema, Role.NEEDS)]
    return [([], [literal]) for literal in added + consumed]


def real_mistake(subject: Subject) -> list[Edit]:
    return list(subject.mistakes)


Corruption = Callable[[Subject], list[Edit]]

# How often each is drawn.
FAULTS: dict[Corruption, float] = {
    swap: 1.5,
    negation: 1.5,
    removal: 3.0,
    mutex_addition: 1.5,
    missing_delete: 1.0,
    swapped_arguments: 1.0,
    invented_precondition: 2.0,
    invented_effect: 2.0,
}


def damage(right: Subject, rng: Random, faults: int = 1, kind: Corruption | None = None) -> Subject | None:
    """A schema with this many faults that is not equivalent to the right one, if one can be found."""
    for _ in range(MAX_TRIES if is_strips(right.schema) else 0):
        wrong = right
        for fault in [kind] * faults if kind else rng.choices(list(FAULTS), list(FAULTS.values()), k=faults):
            if edits := fault(wrong):
                wrong = wrong.edit(*rng.choice(edits))
        if wrong.key != right.key:
            return wrong
    return None
