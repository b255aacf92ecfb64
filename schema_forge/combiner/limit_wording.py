"""The limit that blocks a task with numbers, derived facts or time, in words."""

from collections.abc import Iterable, Iterator

from planners.diagnosis.relaxations import Limit
from planners.pddl.expressions import write_number
from planners.pddl.formulas import atoms, conjuncts, free_variables, function_terms, substitute
from planners.pddl.requirements import is_temporal
from planners.pddl.values import And, Atom, Formula, Or, State
from planners.pddl.writer import write_formula
from planners.semantics import World
from planners.verdicts import readings
from schema_forge.task.values import Task
from schema_forge.task.wording import fact_in_words


def limit_in_words(limit: Limit, world: World, goal: str) -> Iterator[str]:
    """`goal` names what the relaxed task's plan reaches."""
    failure, state, deadline = limit.verdict.failure, limit.verdict.states[-1], limit.relaxation.deadline
    assert failure is not None
    if deadline:
        event = f"{write_formula(deadline.effect)} at time {write_number(deadline.time)}"
        yield f"A deadline is in the way: the problem has {event}, and without that a plan reaches {goal}."
    elif limit.relaxation.several:
        timed = " and deadlines" if world.problem.timed_literals else ""
        yield f"Numeric conditions{timed} are in the way: without them all, a plan reaches {goal}."
    else:
        kind = "limit" if limit.relaxation.measured else "condition"
        yield f"A {kind} of {limit.relaxation.action} is in the way: without it, a plan reaches {goal}."
    if failure.step and failure.missing and not is_temporal(world.domain, world.problem):
        needed = " and ".join(map(write_formula, failure.missing))
        yield f"  In that plan, {failure.step} needs {needed}{readings(failure.missing, state, world)}."
    else:
        yield f"  In that plan, {failure.message}."
    for fact in dict.fromkeys(atoms(And(failure.missing))):
        if not free_variables(fact):
            yield from _derivation(fact, state, world)


def cases_of(fact: Atom, world: World) -> list[Formula]:
    """The conditions of which each makes a derived fact true."""
    cases: list[Formula] = []
    for rule in (each for each in world.domain.derived if each.predicate == fact.predicate):
        for_fact = substitute(rule.condition, dict(zip(rule.head.args, fact.args, strict=True)))
        only, *others = [*conjuncts(for_fact)] or [for_fact]
        cases += only.parts if isinstance(only, Or) and not others else [for_fact]
    return cases


def _derivation(fact: Atom, state: State, world: World) -> Iterator[str]:
    """Why a derived fact is true, or what it would take."""
    cases = cases_of(fact, world)
    if holding := [case for case in cases if world.holds(case, state, {})]:
        yield f"  {fact} follows from {write_formula(holding[0])}."
    elif cases:
        yield f"  {fact} needs {' or '.join(map(write_formula, cases))}{readings(cases, state, world)}."


def glossary(formulas: Iterable[Formula], task: Task) -> Iterator[str]:
    """What the user said that the facts and numbers in the formulas mean."""
    whole = And(tuple(formulas))
    for term in dict.fromkeys([*function_terms(whole), *atoms(whole)]):
        if task.meanings.get(term.predicate):
            yield f"  {term}: {fact_in_words(task, term)}"
