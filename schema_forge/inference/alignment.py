"""Renames the variables of an action's candidates so that the same role has the same name in all of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from planners.pddl.formulas import conjoin, conjuncts, free_variables, fresh_name, function_terms, substitute
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.types import is_subtype
from planners.pddl.values import (
    EQUALS,
    Action,
    Atom,
    Domain,
    Exists,
    Formula,
    NumericEffect,
    Timed,
    TypedName,
)
from schema_forge.candidates.amounts import untimed
from schema_forge.candidates.canonical import formula_key
from schema_forge.candidates.matching import best_matching
from schema_forge.candidates.normal_form import normal_form, split_equivalence
from schema_forge.candidates.timing import with_times, without_times
from schema_forge.candidates.values import Candidate
from schema_forge.inference.beliefs import Clause, Part, Reading, negation_of, parts_of, variables_in

# Matching weights that break ties. A shared literal weighs 1.
SAME_FACT, SAME_NAME, SAME_TYPE = 0.3, 0.2, 0.1


@dataclass(frozen=True)
class _Traits:
    """What a candidate can be matched by. Names, types and facts in any role are pseudo-literals."""

    variables: tuple[TypedName, ...]
    parts: tuple[Part, ...]
    weights: dict[Literal, float]
    votes: int


def align(candidates: Sequence[Candidate], vocabulary: Domain) -> tuple[tuple[TypedName, ...], list[Reading]]:
    """The shared variables, in the order that the replies favour, and each candidate's reading in them."""
    lead = sum(len(each.votes) * (-1 if each.schema.duration is None else 1) for each in candidates)
    traits = [_traits(candidate, is_durative=lead >= 0) for candidate in candidates]
    frame = _Frame(vocabulary)
    bindings: dict[int, dict[str, str]] = {}
    # The second pass matches each candidate against all the others, not only those before it.
    for index in 2 * sorted(range(len(traits)), key=lambda index: -traits[index].votes):
        if index in bindings:
            frame.count(traits[index], bindings[index], -1)
        bindings[index] = frame.match(traits[index])
        frame.count(traits[index], bindings[index], +1)
    variables = _name_slots(traits, bindings, frame)
    order = list(variables.values())
    clauses: dict[tuple[Role, str], Part] = {}
    readings = []
    for index, each in enumerate(traits):
        names = {own: variables[slot].name for own, slot in bindings[index].items()}
        parts = [_renamed(part, names, order, clauses) for part in each.parts]
        own = tuple(replace(variable, name=names[variable.name]) for variable in each.variables)
        readings.append(Reading(index, own, tuple(dict.fromkeys(parts))))
    return tuple(order), readings


class _Frame:
    """The slots so far, and how often each trait was seen in them."""

    def __init__(self, vocabulary: Domain) -> None:
        self.vocabulary = vocabulary
        self.types: dict[str, Counter[str]] = {}
        self.weights: dict[Literal, float] = defaultdict(float)

    def type_of(self, slot: str) -> str:
        return max(self.types[slot], key=self.types[slot].__getitem__)

    def match(self, traits: _Traits) -> dict[str, str]:
        slot_types = {slot: self.type_of(slot) for slot in self.types}
        compatible = {
            (variable.name, slot)
            for variable in traits.variables
            for slot, other in slot_types.items()
            if is_subtype(self.vocabulary, variable.type, other)
            or is_subtype(self.vocabulary, other, variable.type)
        }
        binding = best_matching(traits.weights, self.weights, lambda own, slot: (own, slot) in compatible)
        for variable in traits.variables:
            if variable.name not in binding:
                binding[variable.name] = f"?{len(self.types)}"
                self.types[binding[variable.name]] = Counter()
        return binding

    def count(self, traits: _Traits, binding: dict[str, str], sign: int) -> None:
        for variable in traits.variables:
            self.types[binding[variable.name]][variable.type] += sign * traits.votes
        for trait, weight in traits.weights.items():
            shared = trait.bind(binding)
            self.weights[shared] = round(self.weights[shared] + sign * weight * traits.votes, 6)


def _traits(candidate: Candidate, is_durative: bool) -> _Traits:
    schema = _without_outer_exists(
        with_times(candidate.schema) if is_durative else without_times(candidate.schema)
    )
    conditions = (each for whole in conjuncts(schema.precondition) for each in split_equivalence(whole))
    written = parts_of(replace(schema, precondition=conjoin(conditions)))
    # Where a fact is both added and deleted, the add wins.
    parts = tuple(
        part for part in written if not (part.role is Role.DELETES and negation_of(part) in written)
    )
    used = variables_in(parts)
    variables = tuple(variable for variable in schema.parameters if variable.name in used)
    weights = {}
    for part in parts:
        if isinstance(part, Literal):
            weights[part] = 1.0
            weights[pseudo_literal("fact", part.atom.predicate, *part.atom.args)] = SAME_FACT
        else:
            weights |= dict.fromkeys(_clause_traits(part, {each.name for each in variables}), SAME_FACT)
    for variable in variables:
        weights[pseudo_literal("name", variable.name, variable.name)] = SAME_NAME
        weights[pseudo_literal("type", variable.type, variable.name)] = SAME_TYPE
    return _Traits(variables, parts, weights, len(candidate.votes))


def _clause_traits(clause: Clause, parameters: set[str]) -> Iterator[Literal]:
    """Its functions and its timed literals, whose variables may occur nowhere else."""
    formula = untimed(clause.formula)
    terms = [("number", term) for term in function_terms(formula)]
    if isinstance(clause.formula, Timed):
        terms += [(each.role.value, each.atom) for each in literals_in(formula, clause.role)]
    for kind, atom in terms:
        if free_variables(atom) <= parameters:
            yield pseudo_literal(kind, atom.predicate, *atom.args)


def pseudo_literal(kind: str, label: str, *terms: str) -> Literal:
    """Lets `best_matching` weigh a trait of the terms, such as a name, like a literal."""
    return Literal(Role.NEEDS, Atom(f"{kind} {label}", terms))


def _without_outer_exists(schema: Action) -> Action:
    """Turn the variables of a top-level `exists` in the precondition into parameters."""
    parameters = list(schema.parameters)
    conditions: list[Formula] = []
    for condition in conjuncts(schema.precondition):
        if not isinstance(condition, Exists):
            conditions.append(condition)
            continue
        names = {}
        for variable in condition.variables:
            names[variable.name] = fresh_name(variable.name, (each.name for each in parameters))
            parameters.append(replace(variable, name=names[variable.name]))
        conditions.append(substitute(condition.body, names))
    return replace(schema, parameters=tuple(parameters), precondition=conjoin(conditions))


def _name_slots(
    traits: list[_Traits], bindings: dict[int, dict[str, str]], frame: _Frame
) -> dict[str, TypedName]:
    """Each slot gets its commonest name and type. Slots go by their mean place among the parameters."""
    names: dict[str, list[str]] = defaultdict(list)
    places: dict[str, int] = defaultdict(int)
    for index, each in enumerate(traits):
        for place, variable in enumerate(each.variables):
            slot = bindings[index][variable.name]
            names[slot] += [variable.name] * each.votes
            places[slot] += place * each.votes
    chosen: dict[str, str] = {}
    for slot in sorted(names, key=lambda slot: -len(names[slot])):
        ranked = [name for name, _ in Counter(names[slot]).most_common()]
        free = next((name for name in ranked if name not in chosen.values()), ranked[0])
        chosen[slot] = fresh_name(free, chosen.values())
    ordered = sorted(names, key=lambda slot: places[slot] / len(names[slot]))
    return {slot: TypedName(chosen[slot], frame.type_of(slot)) for slot in ordered}


def _renamed(
    part: Part, names: dict[str, str], order: list[TypedName], clauses: dict[tuple[Role, str], Part]
) -> Part:
    """The part in the shared variables. Parts that mean the same come out equal."""
    if isinstance(part, Clause):
        formula = substitute(part.formula, names)
        if isinstance(untimed(formula), NumericEffect):
            formula = normal_form(formula)
        return clauses.setdefault(
            (part.role, formula_key(normal_form(formula), {})), Clause(part.role, formula)
        )
    literal = part.bind(names)
    if literal.atom.predicate != EQUALS:
        return literal
    places = {variable.name: place for place, variable in enumerate(order)}
    terms = sorted(literal.atom.args, key=lambda term: places.get(term, len(places)))
    return Literal(literal.role, Atom(EQUALS, tuple(terms)))
