"""What the problems show of a condition: whether it can ever be met, and which others mean the same."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import product
from math import prod

from planners.pddl.dynamics import dynamics_of
from planners.pddl.formulas import bind, connected_components, is_variable
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.types import objects_of, overlaps
from planners.pddl.values import EQUALS, OBJECT, Problem
from planners.search.effort import Effort, Exhausted
from schema_forge.inference.beliefs import Beliefs, Part
from schema_forge.task.values import Task

# Past this many bindings of one group of conditions, the problem is taken to show nothing.
MAX_BINDINGS = 5_000

Types = Mapping[str, str]
# For each action, the types of its terms, and its parts.
Outline = Mapping[str, tuple[Types, Sequence[Part]]]


class Facts:
    """The task's initial states, and what the actions of an outline can make of them, judged by types."""

    def __init__(self, task: Task, outline: Outline) -> None:
        self._problems = task.problems
        self._exogenous = dynamics_of(task.vocabulary, (), task.problems).exogenous
        self._overlap = cache(partial(overlaps, task.vocabulary))
        self._objects = cache(lambda number, name: objects_of(task.vocabulary, task.problems[number], name))
        self._can_meet = cache(self._some_problem_meets)
        self._effects: dict[str, list[tuple[str, Literal, Types]]] = defaultdict(list)
        for action, (types, parts) in outline.items():
            for part in parts:
                for each in literals_in(part.formula, Role.ADDS) if not part.role.is_condition else ():
                    if not each.role.is_condition:
                        self._effects[each.atom.predicate].append((action, each, types))

    def achievers(self, condition: Literal, types: Types) -> set[str]:
        """The actions with an effect that could make the condition true."""
        wanted = [types.get(term, OBJECT) for term in condition.atom.args]
        return {
            action
            for action, effect, own in self._effects[condition.atom.predicate]
            if effect.role.is_positive == condition.role.is_positive
            and all(map(self._overlap, wanted, (own.get(term, OBJECT) for term in effect.atom.args)))
        }

    def is_fixed(self, condition: Literal, types: Types) -> bool:
        """Whether the condition holds only where it did at the start."""
        return condition.atom.predicate not in self._exogenous and not self.achievers(condition, types)

    def can_meet(self, parts: Iterable[Part], types: Types) -> bool:
        """False only if no state of any problem can meet the conditions among these parts."""
        conditions = (part for part in parts if isinstance(part, Literal) and part.role.is_condition)
        fixed = tuple(each for each in conditions if self.is_fixed(each, types))
        variables = dict.fromkeys(term for each in fixed for term in _variables(each))
        return not self._problems or self._can_meet(fixed, tuple((name, types[name]) for name in variables))

    def meaning(self, condition: Literal, types: Types) -> Hashable:
        """Equal for conditions that are true of the same objects at the start, and change together."""
        terms = condition.atom.args
        if list(terms) != _variables(condition) or condition.atom.predicate in {EQUALS, *self._exogenous}:
            return condition
        order = sorted(range(len(terms)), key=terms.__getitem__)
        changes = frozenset(
            (
                action,
                effect.role.is_positive == condition.role.is_positive,
                *(effect.atom.args[place] for place in order),
            )
            for action, effect, _ in self._effects[condition.atom.predicate]
        )
        truths: list[bool] = []
        for number, problem in enumerate(self._problems):
            choices = [self._objects(number, types[term]) for term in sorted(terms)]
            if prod(map(len, choices)) > MAX_BINDINGS:
                continue
            bindings = (dict(zip(sorted(terms), each, strict=True)) for each in product(*choices))
            truths += (_holds(condition, binding, problem) for binding in bindings)
        is_telling = len(set(truths)) == 2 or (truths and changes)
        return (frozenset(terms), tuple(truths), changes) if is_telling else condition

    def _some_problem_meets(self, conditions: Sequence[Literal], types: Sequence[tuple[str, str]]) -> bool:
        groups = list(connected_components(conditions, lambda each: set(_variables(each))))
        return any(
            all(self._meets(number, group, dict(types)) for group in groups)
            for number in range(len(self._problems))
        )

    def _meets(self, number: int, conditions: Sequence[Literal], types: Types) -> bool:
        problem, effort = self._problems[number], Effort(MAX_BINDINGS)
        variables = list(dict.fromkeys(term for each in conditions for term in _variables(each)))

        def extensions(binding: dict[str, str]) -> Iterator[bool]:
            effort.spend(1)
            due = (each for each in conditions if all(term in binding for term in _variables(each)))
            if not all(_holds(each, binding, problem) for each in due):
                return
            if len(binding) == len(variables):
                yield True
                return
            variable = variables[len(binding)]
            for name in self._objects(number, types[variable]):
                yield from extensions({**binding, variable: name})

        with suppress(Exhausted):
            return any(extensions({}))
        return True


def _variables(literal: Literal) -> list[str]:
    return list(dict.fromkeys(filter(is_variable, literal.atom.args)))


def _holds(condition: Literal, binding: Mapping[str, str], problem: Problem) -> bool:
    atom = bind(condition.atom, binding)
    is_true = len(set(atom.args)) == 1 if atom.predicate == EQUALS else atom in problem.init
    return is_true == condition.role.is_positive


def outline_of(beliefs: Beliefs) -> dict[str, tuple[Types, Sequence[Part]]]:
    return {action: (belief.types, belief.likely) for action, belief in beliefs.items()}
