"""The facts that a problem without a plan may have left out of its initial state."""

from dataclasses import replace
from itertools import islice

from planners.pddl.formulas import atoms
from planners.pddl.reader import parse_formula
from planners.pddl.values import EQUALS, Atom, Domain, Problem
from schema_forge.combiner.explanation import Explanation
from schema_forge.combiner.planning import find_plan

MAX_TRIED = 4
MAX_FOUND = 2


def missing_at_start(domain: Domain, problem: Problem, cause: Explanation) -> tuple[tuple[Atom, ...], ...]:
    """Sets of facts, each of which was found to give the problem a plan. None merely states the goal."""
    roots = [each.fact for each in cause.obstacles if not (each.action or each.missing or each.undone_by)]
    blocked = [each.missing for each in reversed(cause.obstacles) if each.action and each.missing]
    allowed, goal = domain.basic_predicates - {EQUALS}, set(atoms(problem.goal))
    candidates: list[tuple[Atom, ...]] = []
    for texts in dict.fromkeys([*((each,) for each in roots), *blocked, tuple(roots)]):
        parts = [part for text in texts for part in parse_formula(text).parts]
        facts = tuple(each for each in parts if isinstance(each, Atom) and each.predicate in allowed)
        if facts and len(facts) == len(parts) and goal.isdisjoint(facts):
            candidates.append(facts)

    def helps(facts: tuple[Atom, ...]) -> bool:
        mended = replace(problem, init=problem.init.changed(facts))
        return find_plan(domain, mended, time_limit=0).plan is not None

    found = list(islice(filter(helps, candidates[:MAX_TRIED]), MAX_FOUND))
    return tuple(each for each in found if not any({*other} < {*each} for other in found))
