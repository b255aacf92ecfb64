"""Mends near misses without a model. A repair is made only where the vocabulary leaves one reading."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations, permutations

from planners.pddl.formulas import (
    conjoin,
    conjuncts,
    free_variables,
    fresh_name,
    is_variable,
    map_children,
    map_functions,
    substitute,
)
from planners.pddl.types import is_subtype, members
from planners.pddl.values import (
    DURATION,
    EQUALS,
    OBJECT,
    TOTAL_COST,
    Action,
    And,
    Atom,
    Comparison,
    Exists,
    Forall,
    Formula,
    Not,
    NumericEffect,
    TypedName,
)
from schema_forge.candidates.amounts import folded, spelt_out, untimed
from schema_forge.candidates.spelling import nearest_name
from schema_forge.task.values import Task

MAX_ARITY_TO_REARRANGE = 5

VariableTypes = dict[str, str]


def repair_schema(action: Action, task: Task) -> tuple[Action, tuple[str, ...]]:
    """The mended action, and a note for each repair. Mistakes with no clear repair stay in it."""
    repairer = _Repairer(task)
    return folded(repairer.repair(spelt_out(action))), tuple(dict.fromkeys(repairer.notes))


class _Repairer:
    def __init__(self, task: Task) -> None:
        self.vocabulary = task.vocabulary
        self.objects = task.objects
        self.derived = {*task.derived, *(rule.predicate for rule in task.vocabulary.derived)}
        self.parameters: VariableTypes = {}
        self.notes: list[str] = []

    def repair(self, action: Action) -> Action:
        unbound = free_variables(And((action.precondition, action.effect)))
        unbound -= {parameter.name for parameter in action.parameters}
        constants = {}
        for parameter in (*action.parameters, *map(TypedName, sorted(unbound))):
            if constant := self._constant_meant(parameter):
                constants[parameter.name] = constant
                self.notes.append(f"read {parameter.name} as the constant {constant}")
            elif parameter.name not in unbound:
                self.parameters.setdefault(parameter.name, self._known_type(parameter.type))
        precondition, effect = action.precondition, action.effect
        if constants:
            precondition, effect = substitute(precondition, constants), substitute(effect, constants)
        conditions = conjuncts(precondition)
        precondition = conjoin(self._formula(part, {}) for part in conditions if not self._is_type_test(part))
        effect = conjoin(
            part for part in conjuncts(self._formula(effect, {})) if not self._sets_derived(part)
        )
        parameters = tuple(TypedName(*entry) for entry in self.parameters.items())
        return replace(action, parameters=parameters, precondition=precondition, effect=effect)

    def _constant_meant(self, parameter: TypedName) -> str | None:
        """`?phone - item` and `?x - phone` both mean the constant `phone`, unless there are other phones."""
        for word in (parameter.type, parameter.name[1:]):
            constant = nearest_name(word, self.vocabulary.constants, typos=False)
            if constant and not (constant in self.vocabulary.types and self._has_others(constant)):
                own = self.vocabulary.constants[constant]
                is_foreign = parameter.type not in self.vocabulary.types or parameter.type == constant
                return constant if is_foreign or self._fits(own, parameter.type) else None
        return None

    def _has_others(self, name: str) -> bool:
        """Whether an object other than the constant `name` has the type `name`. True with no objects."""
        declared = {**self.objects, **self.vocabulary.constants}
        others = {own for each, own in declared.items() if each != name}
        return not self.objects or any(is_subtype(self.vocabulary, own, name) for own in others)

    def _known_type(self, name: str) -> str:
        known = {OBJECT, *self.vocabulary.types}
        if known.issuperset(members(name)):
            return name
        meant = nearest_name(name, known) or OBJECT
        self.notes.append(f"replaced the unknown type {name}")
        return meant

    def _sets_derived(self, effect: Formula) -> bool:
        """Such an effect only repeats what the definition brings about."""
        literal = untimed(effect)
        atom = literal.body if isinstance(literal, Not) else literal
        if isinstance(atom, Atom) and atom.predicate in self.derived:
            self.notes.append(f"dropped the effect on {atom}, which is derived")
            return True
        return False

    def _is_type_test(self, condition: Formula) -> bool:
        """Takes `(car ?c)` as the type of `?c`."""
        match condition:
            case Atom(name, (term,)) if name not in self.vocabulary.predicates and term in self.parameters:
                if name in self.vocabulary.types and self._fits(self.parameters[term], name):
                    self._narrow(term, name, {})
                    self.notes.append(f"read {condition} as a type")
                    return True
        return False

    def _formula(self, formula: Formula, scope: VariableTypes) -> Formula:
        if isinstance(formula, Atom):
            return formula if self._is_well_typed(formula, scope) else self._atom(formula, scope)
        if isinstance(formula, Comparison | NumericEffect):
            return map_functions(formula, lambda term: self._function(term, scope))
        if isinstance(formula, Exists | Forall):
            inner = scope | {variable.name: self._known_type(variable.type) for variable in formula.variables}
            body = self._formula(formula.body, inner)
            return type(formula)(
                tuple(TypedName(each.name, inner[each.name]) for each in formula.variables), body
            )
        return map_children(formula, lambda part: self._formula(part, scope))

    def _is_well_typed(self, atom: Atom, scope: VariableTypes) -> bool:
        slots = self.vocabulary.predicates.get(atom.predicate)
        if slots is None or len(slots) != len(atom.args):
            return False
        return all(
            (own := self._type_of(term, scope)) and is_subtype(self.vocabulary, own, slot.type)
            for term, slot in zip(atom.args, slots, strict=True)
        )

    def _atom(self, atom: Atom, scope: VariableTypes) -> Formula:
        if atom == Atom("true") and "true" not in self.vocabulary.predicates:
            self.notes.append("read (true) as (and)")
            return And()
        return self._mended(atom, scope, self.vocabulary.predicates)

    def _function(self, term: Atom, scope: VariableTypes) -> Atom:
        return (
            term if term in (DURATION, TOTAL_COST) else self._mended(term, scope, self.vocabulary.functions)
        )

    def _mended(
        self, atom: Atom, scope: VariableTypes, declared: Mapping[str, tuple[TypedName, ...]]
    ) -> Atom:
        predicate = EQUALS if atom.predicate == EQUALS else nearest_name(atom.predicate, declared)
        if predicate is None:
            return atom
        terms = tuple(self._term(term, scope) for term in atom.args)
        if predicate != EQUALS and all(self._type_of(term, scope) for term in terms):
            slots = declared[predicate]
            if arranged := self._arrange(terms, slots, scope):
                terms = arranged
                for term, slot in zip(terms, slots, strict=True):
                    self._narrow(term, slot.type, scope)
            elif not slots:
                terms = ()
        mended = Atom(predicate, terms)
        if mended != atom:
            self.notes.append(f"read {atom} as {mended}")
        return mended

    def _term(self, term: str, scope: VariableTypes) -> str:
        """An undeclared term is a misspelt one, or else a parameter that the model forgot to list."""
        if self._type_of(term, scope):
            return term
        meant = nearest_name(term, [*scope, *self.parameters], typos=False)
        if not meant and not is_variable(term):
            meant = nearest_name(term, self.vocabulary.constants)
        if meant:
            return meant
        type_name = self.objects.get(term) or nearest_name(term, self.vocabulary.types)
        if not type_name and not is_variable(term):
            return term
        variable = "?" + term.lstrip("?")
        self.parameters[variable] = type_name or OBJECT
        self.notes.append(f"made {variable} a parameter")
        return variable

    def _arrange(
        self, terms: tuple[str, ...], slots: tuple[TypedName, ...], scope: VariableTypes
    ) -> tuple[str, ...] | None:
        """The one way to put the terms in the slots by type: as given, reordered, fewer, or filled up."""

        def fit(chosen: tuple[str, ...], into: tuple[TypedName, ...]) -> bool:
            return all(
                self._fits(self._type_of(term, scope), slot.type)
                for term, slot in zip(chosen, into, strict=True)
            )

        if len(terms) == len(slots) and fit(terms, slots):
            return terms
        if max(len(terms), len(slots)) > MAX_ARITY_TO_REARRANGE:
            return None
        if len(terms) >= len(slots):
            ways = {way for way in permutations(terms, len(slots)) if fit(way, slots)}
            return ways.pop() if len(ways) == 1 else None
        ways = {
            filled
            for places in combinations(range(len(slots)), len(terms))
            if fit(terms, tuple(slots[place] for place in places))
            and (filled := self._fill(dict(zip(places, terms, strict=True)), slots))
        }
        if len(ways) != 1:
            return None
        way = ways.pop()
        for term, slot in zip(way, slots, strict=True):
            if not self._type_of(term, scope):
                self.parameters[term] = slot.type
        return way

    def _fill(self, placed: dict[int, str], slots: tuple[TypedName, ...]) -> tuple[str, ...] | None:
        """Each empty slot takes the one spare parameter of its type, or a new one if there is none."""
        for place, slot in enumerate(slots):
            if place not in placed:
                spare = [
                    name
                    for name, own in self.parameters.items()
                    if name not in placed.values() and is_subtype(self.vocabulary, own, slot.type)
                ]
                if len(spare) > 1:
                    return None
                placed[place] = (
                    spare[0] if spare else fresh_name(slot.name, [*self.parameters, *placed.values()])
                )
        return tuple(placed[place] for place in range(len(slots)))

    def _narrow(self, term: str, wanted: str, scope: VariableTypes) -> None:
        owner = scope if term in scope else self.parameters
        if term in owner and not is_subtype(self.vocabulary, owner[term], wanted):
            owner[term] = wanted
            self.notes.append(f"narrowed {term} to the type {wanted}")

    def _type_of(self, term: str, scope: VariableTypes) -> str:
        """Empty for a term that nothing declares."""
        return scope.get(term) or self.parameters.get(term) or self.vocabulary.constants.get(term, "")

    def _fits(self, own: str, wanted: str) -> bool:
        return is_subtype(self.vocabulary, own, wanted) or is_subtype(self.vocabulary, wanted, own)
