"""Ties the objects of a fact to those of a step, so that what is learned from one case is the rule meant.

That `db` is not migrated stops `(start-app web1)` because of `(uses web1 db)`. The rule is then about the
databases that the server uses, and not about some database or all.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from itertools import product

from planners.pddl.dynamics import dynamics_of
from planners.pddl.formulas import conjoin, fresh_name
from planners.pddl.literals import Literal, Role
from planners.pddl.values import Atom, Exists, Forall, Formula, Imply, Problem, TypedName, When
from planners.semantics import Binding
from schema_forge.evidence.editing import admits
from schema_forge.inference.beliefs import Belief, Beliefs, Clause, Part, argument_types
from schema_forge.inference.priors import atoms_over

MAX_LINKS = 3
MAX_LIFTINGS = 8
# The probability of each reading of a fact, before other evidence. A later link counts for a share of it.
DIRECT, LINKED, LINKED_OTHERWISE, UNLINKED, UNLINKED_OTHERWISE, LATER_LINK = 0.3, 0.25, 0.1, 0.05, 0.02, 0.3

Chain = tuple[Atom, ...]


def static_predicates(beliefs: Beliefs, problems: Iterable[Problem] = ()) -> Set[str]:
    vocabulary = next(iter(beliefs.values())).vocabulary
    return dynamics_of(vocabulary, (each.likeliest for each in beliefs.values()), problems).static


def is_linked(beliefs: Beliefs, state: Set[Atom], binding: Binding, fact: Atom) -> bool:
    """Whether the fact names none of the step's objects, and yet all of its own belong to one of them."""
    return bool(fact.args) and {*fact.args} <= {
        name for each in link_to(beliefs, state, binding, fact) for name in each.args
    }


def link_to(beliefs: Beliefs, state: Set[Atom], binding: Binding, fact: Atom) -> Chain:
    """The facts that tie one of the fact's objects to the step, if the step names none of them.

    Where a tool happens to lie does not make it the step's own, so a chain of passing facts counts only if
    it is a single fact that the step's object leads, as in `(uses web1 db)`.
    """
    named, static = {*binding.values()}, static_predicates(beliefs)
    for chain in links(beliefs, state, fact, named, fact.args)[:1] if named.isdisjoint(fact.args) else ():
        if all(each.predicate in static for each in chain) or (len(chain) == 1 and chain[0].args[0] in named):
            return chain
    return ()


def links(
    beliefs: Beliefs, state: Set[Atom], fact: Atom, named: Collection[str], strangers: Collection[str]
) -> list[Chain]:
    """The chains of one fact, or else of two, from a step's objects to the strangers. Static ones lead."""
    static = static_predicates(beliefs)
    facts = sorted(each for each in state if each != fact and len(set(each.args)) > 1)
    starts = [each for each in facts if not set(named).isdisjoint(each.args)]
    ends = [each for each in facts if not set(strangers).isdisjoint(each.args)]
    chains: list[Chain] = [(each,) for each in starts if each in ends]
    chains = chains or [(one, two) for one, two in product(starts, ends) if {*one.args} & {*two.args}]
    chains.sort(key=lambda chain: [(each.predicate not in static, len(each.args)) for each in chain])
    shapes = {tuple(each.predicate for each in chain): chain for chain in reversed(chains)}
    return sorted(shapes.values(), key=chains.index)[:MAX_LINKS]


def readings_of(
    beliefs: Beliefs, action: str, binding: Binding, literal: Literal, state: Set[Atom]
) -> dict[Part, float]:
    """The parts by which the step could need, or cause, this ground literal, each with its probability."""
    belief = beliefs[action]
    known = {*binding.values(), *belief.vocabulary.constants}
    strangers = [name for name in literal.atom.args if name not in known]
    found: dict[Part, float] = {}
    if not strangers:
        for _, (atom,) in _liftings(belief, binding, (literal.atom,)):
            found[Literal(literal.role, atom)] = DIRECT
        return found
    for rank, chain in enumerate([*links(beliefs, state, literal.atom, binding.values(), strangers), ()]):
        odds = (LINKED, LINKED_OTHERWISE) if chain else (UNLINKED, UNLINKED_OTHERWISE)
        for variables, (atom, *lifted) in _liftings(belief, binding, (literal.atom, *chain)):
            forms = _quantified(variables, lifted, Literal(literal.role, atom))
            for part, probability in zip(forms, odds, strict=False):
                found.setdefault(part, probability * (LATER_LINK if rank and chain else 1))
    return found


def _quantified(variables: tuple[TypedName, ...], chain: list[Atom], literal: Literal) -> list[Clause]:
    """The likelier form first."""
    link: Formula = chain[0] if len(chain) == 1 else conjoin(chain)
    if not literal.role.is_condition:
        return [
            Clause(Role.ADDS, Forall(variables, When(link, literal.formula) if chain else literal.formula))
        ]
    every = Forall(variables, Imply(link, literal.formula) if chain else literal.formula)
    some = Exists(variables, conjoin([*chain, literal.formula]) if chain else literal.formula)
    forms = (some, every) if literal.role is Role.NEEDS and not chain else (every, some)
    return [Clause(Role.NEEDS, each) for each in forms]


def _liftings(
    belief: Belief, binding: Binding, facts: Chain
) -> Iterator[tuple[tuple[TypedName, ...], Chain]]:
    """The facts over the step's variables, with a new variable for each object that it does not name."""
    vocabulary = belief.vocabulary
    terms = {name: [name] for name in vocabulary.constants}
    for variable, name in reversed(list(binding.items())):
        terms[name] = [variable, *terms.get(name, ())]
    new: list[TypedName] = []
    for name, type_name in argument_types(vocabulary, [Literal(Role.NEEDS, each) for each in facts]):
        if name not in terms:
            stem = type_name if type_name in vocabulary.types else "object"
            new.append(TypedName(fresh_name(f"?{stem}", [*belief.types, *(v.name for v in new)]), type_name))
            terms[name] = [new[-1].name]
    types: Mapping[str, set[str]] = {each.name: {each.type} for each in (*belief.likeliest.parameters, *new)}
    choices = (
        atoms_over(each.predicate, [terms[name] for name in each.args], MAX_LIFTINGS) for each in facts
    )
    for lifted in product(*choices):
        if all(admits(vocabulary, Literal(Role.NEEDS, each), types) for each in lifted):
            yield tuple(new), lifted
