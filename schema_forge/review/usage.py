"""How a task uses its predicates and functions, which tells a sensible reason from one that merely parses."""

from collections import defaultdict
from functools import cached_property

from planners.pddl.formulas import atoms, function_terms, walk
from planners.pddl.types import is_subtype
from planners.pddl.values import OBJECT, TOTAL_COST, Formula, NumericEffect, Problem
from schema_forge.evidence.traces import object_types
from schema_forge.result.values import Result
from schema_forge.scoring.stems import stems_of


class Usage:
    def __init__(self, result: Result, problem: Problem) -> None:
        self._result, self._problem = result, problem
        self._types = object_types(result.domain, problem)
        self._parts = [part for belief in result.beliefs.values() for part in belief.probability]

    def is_odd(self, fact: Formula) -> bool:
        """Whether it has an object in a place where the task has others, but none of its kind."""
        return any(
            (seen := self._seen.get((atom.predicate, place)))
            and not any(is_subtype(self._result.domain, self._types[name], each) for each in seen)
            for atom in atoms(fact)
            for place, name in enumerate(atom.args)
        )

    @cached_property
    def _seen(self) -> dict[tuple[str, int], set[str]]:
        """The types in each place of a predicate: in the problem, and in the actions as we believe them."""
        uses = [(atom, self._types) for atom in (*self._problem.init, *atoms(self._problem.goal))]
        seen = defaultdict(set)
        for belief in self._result.beliefs.values():
            uses += ((each.atom, dict(belief.types)) for each in belief.likely_literals)
        for atom, types in uses:
            for place, term in enumerate(atom.args):
                if types.get(term, OBJECT) != OBJECT:
                    seen[atom.predicate, place].add(types[term])
        return seen

    @cached_property
    def prices(self) -> set[str]:
        """The functions that only add up to the cost. They stop no step."""
        effects = (each for part in self._parts for each in walk(part.formula))
        costs = (each for each in effects if isinstance(each, NumericEffect) and each.target == TOTAL_COST)
        paid = {term.predicate for each in costs for term in function_terms(each)}
        conditions = (part.formula for part in self._parts if part.role.is_condition)
        tested = {term.predicate for each in conditions for term in function_terms(each)}
        return (paid - tested) | {TOTAL_COST.predicate}

    def are_comparable(self, first: str, second: str) -> bool:
        """Whether a reply relates the two functions, or their words suggest one unit."""
        task = self._result.task
        one, two = (stems_of(f"{name} {task.meanings.get(name, '')}") for name in (first, second))
        units = [task.meanings.get(name, "").lower().split()[:1] for name in (first, second)]
        together = ({term.predicate for term in function_terms(part.formula)} for part in self._parts)
        return (
            bool(one & two)
            or units[0] == units[1] != ["the"]
            or any({first, second} <= each for each in together)
        )
