"""What PDDL means: when a formula holds, and what an effect changes."""

from collections.abc import Iterator, Mapping, Set
from functools import cache, partial

from planners.changes import Change, RunningState, Update
from planners.derivation import Derivation
from planners.pddl.expressions import Undefined, evaluate, map_terms
from planners.pddl.formulas import bind, conjuncts, free_variables, substitute
from planners.pddl.literals import is_literal
from planners.pddl.strata import strata_of
from planners.pddl.types import is_subtype, objects_of
from planners.pddl.values import (
    EQUALS,
    And,
    Atom,
    Comparison,
    DerivedRule,
    Domain,
    Exists,
    Expression,
    Forall,
    Formula,
    Imply,
    Not,
    Number,
    NumericEffect,
    Or,
    Problem,
    State,
    Timed,
    When,
)

Binding = Mapping[str, str]

# Sums of decimals are inexact, so numbers this close count as equal, as in Kairos.
TOLERANCE = 1e-6


class World:
    """Evaluates formulas over one problem's objects.

    A plain set of facts has the problem's initial numbers. Derived facts follow from the others.
    """

    def __init__(self, domain: Domain, problem: Problem) -> None:
        self.domain = domain
        self.problem = problem
        self.objects_of = cache(partial(objects_of, domain, problem))
        self._strata = strata_of(domain.derived) if domain.derived else {}
        self._rules: dict[str, list[DerivedRule]] = {}
        for rule in domain.derived:
            self._rules.setdefault(rule.predicate, []).append(rule)
        self._last_derived: tuple[Set[Atom] | None, dict[Atom, bool]] = (None, {})

    def holds(self, formula: Formula, state: Set[Atom], binding: Binding) -> bool:
        """A condition that needs a number that has no value is false, and so is its negation."""
        try:
            return self._holds(formula, state, binding)
        except Undefined:
            return False

    def value(self, expression: Expression, state: Set[Atom], binding: Binding) -> Number:
        """Raises `Undefined`."""
        values = state.values if isinstance(state, RunningState | State) else self.problem.init.values
        return evaluate(map_terms(expression, lambda term: bind(term, binding)), values)

    def _holds(
        self, formula: Formula, state: Set[Atom], binding: Binding, within: Derivation | None = None
    ) -> bool:
        match formula:
            case Atom():
                atom = bind(formula, binding)
                if atom.predicate in self._strata:
                    return (within or self._derivation(state)).holds(atom)
                return len(set(atom.args)) == 1 if atom.predicate == EQUALS else atom in state
            case Not(body):
                return not self._holds(body, state, binding, within)
            case And(parts):
                return all(self._holds(part, state, binding, within) for part in parts)
            case Or(parts):
                return any(self._holds(part, state, binding, within) for part in parts)
            case Imply(condition, body) | When(condition, body):
                return not self._holds(condition, state, binding, within) or self._holds(
                    body, state, binding, within
                )
            case Exists(_, body) | Forall(_, body):
                ways = self._bindings(formula, state, binding, within)
                results = (self._holds(body, state, inner, within) for inner in ways)
                return any(results) if isinstance(formula, Exists) else all(results)
            case Comparison(operator, left, right):
                return compare(operator, self.value(left, state, binding), self.value(right, state, binding))
            case Timed(_, body):
                return self._holds(body, state, binding, within)
            case NumericEffect():
                return False

    def _derivation(self, state: Set[Atom]) -> Derivation:
        if isinstance(state, RunningState):
            known = state.derived
        else:
            if self._last_derived[0] is not state or isinstance(state, set):
                self._last_derived = (state, {})
            known = self._last_derived[1]
        return Derivation(self._strata, known, partial(self._follows, state))

    def _follows(self, state: Set[Atom], fact: Atom, within: Derivation) -> bool:
        for rule in self._rules[fact.predicate]:
            pairs = list(zip(rule.parameters, fact.args, strict=True))
            fits = all(self._has_type(arg, parameter.type) for parameter, arg in pairs)
            if fits and self._holds(rule.condition, state, {each.name: arg for each, arg in pairs}, within):
                return True
        return False

    def _has_type(self, name: str, type_name: str) -> bool:
        own = self.problem.objects.get(name) or self.domain.constants.get(name)
        return own is not None and is_subtype(self.domain, own, type_name)

    def unmet(self, condition: Formula, state: Set[Atom], binding: Binding) -> Iterator[Formula]:
        """The false parts of a condition. A false `forall` is shown by its false instances."""
        for part in conjuncts(condition):
            if isinstance(part, Forall):
                for inner in self._bindings(part, state, binding):
                    yield from self.unmet(part.body, state, inner)
            elif not self.holds(part, state, binding):
                yield substitute(part, binding)

    def change(self, effect: Formula, state: Set[Atom], binding: Binding) -> Change:
        """Times are ignored: `planners.schedules` gives each its turn."""
        try:
            fired = list(self._fired(effect, state, binding))
        except Undefined as cause:
            return Change(undefined=str(cause))
        return Change(
            frozenset([each for each in fired if isinstance(each, Atom)]),
            frozenset([each.body for each in fired if isinstance(each, Not) and isinstance(each.body, Atom)]),
            tuple([each for each in fired if isinstance(each, Update)]),
        )

    def _fired(self, effect: Formula, state: Set[Atom], binding: Binding) -> Iterator[Atom | Not | Update]:
        for part in conjuncts(effect):
            match part:
                case Atom():
                    yield bind(part, binding)
                case Not(Atom() as atom):
                    yield Not(bind(atom, binding))
                case When(condition, body) if self._holds(condition, state, binding):
                    yield from self._fired(body, state, binding)
                case Timed(_, body):
                    yield from self._fired(body, state, binding)
                case NumericEffect(operator, target, amount):
                    update = Update(operator, bind(target, binding), self.value(amount, state, binding))
                    if operator != "assign":
                        self.value(target, state, binding)
                    if operator == "scale-down" and not update.amount:
                        raise Undefined(f"it divides {update.target} by zero")
                    yield update
                case Forall(_, body):
                    for inner in self._bindings(part, state, binding):
                        yield from self._fired(body, state, inner)

    def _bindings(
        self, formula: Exists | Forall, state: Set[Atom], outer: Binding, within: Derivation | None = None
    ) -> Iterator[Binding]:
        """The bindings that matter. Each guard is tested once its variables are bound, which prunes early."""
        variables = formula.variables
        position = {variable.name: depth for depth, variable in enumerate(variables)}
        due: list[list[Formula]] = [[] for _ in variables]
        for guard in filter(is_literal, conjuncts(_guard(formula))) if len(variables) > 1 else ():
            due[max((position.get(name, 0) for name in free_variables(guard)), default=0)].append(guard)

        def extend(depth: int, binding: Binding) -> Iterator[Binding]:
            if depth == len(variables):
                yield binding
                return
            for name in self.objects_of(variables[depth].type):
                inner = {**binding, variables[depth].name: name}
                if all(self._passes(guard, state, inner, within) for guard in due[depth]):
                    yield from extend(depth + 1, inner)

        return extend(0, outer)

    def _passes(self, guard: Formula, state: Set[Atom], binding: Binding, within: Derivation | None) -> bool:
        try:
            return self._holds(guard, state, binding, within)
        except Undefined:
            return True


def compare(operator: str, left: Number, right: Number, tolerance: float = TOLERANCE) -> bool:
    if operator in ("<", ">"):
        return left < right if operator == "<" else left > right
    return (operator == ">=" or left <= right + tolerance) and (operator == "<=" or left >= right - tolerance)


def _guard(formula: Exists | Forall) -> Formula:
    """A condition without which a binding makes no difference to the formula."""
    if isinstance(formula, Exists):
        return formula.body
    return formula.body.condition if isinstance(formula.body, Imply | When) else And()
