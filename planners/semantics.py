"""What PDDL means: when a formula holds, and what an effect changes."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cache, partial

from planners.pddl.formulas import bind, conjuncts, free_variables, substitute
from planners.pddl.literals import is_literal
from planners.pddl.types import objects_of
from planners.pddl.values import (
    EQUALS,
    And,
    Atom,
    Domain,
    Exists,
    Forall,
    Formula,
    Imply,
    Not,
    Or,
    Problem,
    State,
    When,
)

Binding = Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Change:
    """What a step does."""

    adds: frozenset[Atom]
    deletes: frozenset[Atom]

    def after(self, state: State) -> State:
        return state.changed(self.adds, self.deletes)


class World:
    """Evaluates formulas over one problem's objects."""

    def __init__(self, domain: Domain, problem: Problem) -> None:
        self.domain = domain
        self.problem = problem
        self.objects_of = cache(partial(objects_of, domain, problem))

    def holds(self, formula: Formula, state: Set[Atom], binding: Binding) -> bool:
        match formula:
            case Atom():
                atom = bind(formula, binding)
                return len(set(atom.args)) == 1 if atom.predicate == EQUALS else atom in state
            case Not(body):
                return not self.holds(body, state, binding)
            case And(parts):
                return all(self.holds(part, state, binding) for part in parts)
            case Or(parts):
                return any(self.holds(part, state, binding) for part in parts)
            case Imply(condition, body) | When(condition, body):
                return not self.holds(condition, state, binding) or self.holds(body, state, binding)
            case Exists(_, body):
                return any(
                    self.holds(body, state, inner) for inner in self._bindings(formula, state, binding)
                )
            case Forall(_, body):
                return all(
                    self.holds(body, state, inner) for inner in self._bindings(formula, state, binding)
                )

    def unmet(self, condition: Formula, state: Set[Atom], binding: Binding) -> Iterator[Formula]:
        """The false parts of a condition. A false `forall` is shown by its false instances."""
        for part in conjuncts(condition):
            if isinstance(part, Forall):
                for inner in self._bindings(part, state, binding):
                    yield from self.unmet(part.body, state, inner)
            elif not self.holds(part, state, binding):
                yield substitute(part, binding)

    def change(self, effect: Formula, state: Set[Atom], binding: Binding) -> Change:
        fired = list(self._fired(effect, state, binding))
        adds = frozenset(atom for atom, is_added in fired if is_added)
        return Change(adds, frozenset(atom for atom, is_added in fired if not is_added))

    def _fired(self, effect: Formula, state: Set[Atom], binding: Binding) -> Iterator[tuple[Atom, bool]]:
        for part in conjuncts(effect):
            match part:
                case Atom():
                    yield bind(part, binding), True
                case Not(Atom() as atom):
                    yield bind(atom, binding), False
                case When(condition, body) if self.holds(condition, state, binding):
                    yield from self._fired(body, state, binding)
                case Forall(_, body):
                    for inner in self._bindings(part, state, binding):
                        yield from self._fired(body, state, inner)

    def _bindings(self, formula: Exists | Forall, state: Set[Atom], outer: Binding) -> Iterator[Binding]:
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
                if all(self.holds(guard, state, inner) for guard in due[depth]):
                    yield from extend(depth + 1, inner)

        return extend(0, outer)


def _guard(formula: Exists | Forall) -> Formula:
    """A condition without which a binding makes no difference to the formula."""
    if isinstance(formula, Exists):
        return formula.body
    return formula.body.condition if isinstance(formula.body, Imply | When) else And()
