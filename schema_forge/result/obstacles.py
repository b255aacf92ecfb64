"""Why a problem has no plan, in plain words."""

from collections.abc import Iterable, Iterator

from planners.diagnosis.obstacles import Obstacle
from planners.diagnosis.relaxations import Limit
from planners.pddl.formulas import atoms, free_variables, function_terms
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_formula
from planners.pddl.steps import fits
from planners.pddl.values import And, Atom, Not, Or
from planners.semantics import World
from schema_forge.combiner.limit_wording import cases_of
from schema_forge.result.values import Result
from schema_forge.task.wording import (
    amount_in_words,
    formula_in_words,
    name_of,
    number_in_words,
    step_in_words,
)


def why_in_words(result: Result, problem: str) -> list[str]:
    """`NoPlan.explanation`, a sentence a line."""
    why = result.unsolved[problem]
    if (cause := why.cause) is None or not (cause.goal or cause.limits):
        return why.explanation.splitlines()
    lines = why.explanation.removesuffix(cause.message).splitlines()
    if len(cause.goal) > 1:
        lines += [f"No sequence of actions reaches all of this goal: {_facts(result, cause.goal)}."]
    elif cause.goal:
        lines += [f"No sequence of actions reaches this goal: {_facts(result, cause.goal)}."]
    world = World(result.domain, next(each for each in result.task.problems if each.name == problem))
    lines += (_obstacle(result, each) for each in cause.obstacles)
    return lines + [line for limit in cause.limits for line in _limit(result, limit, world)]


def remedies_in_words(result: Result, problem: str) -> Iterator[str]:
    """Each is a clause to follow "there would be a plan if, at the start,"."""
    for facts in result.unsolved[problem].missing_at_start:
        yield ", and ".join(formula_in_words(result.task, each) for each in facts)


def _obstacle(result: Result, obstacle: Obstacle) -> str:
    fact, missing = _facts(result, [obstacle.fact]), _facts(result, obstacle.missing)
    if obstacle.undone_by:
        spoiler = _step(result, obstacle.undone_by)
        waiting = _step(result, obstacle.action) if obstacle.action else "the goal"
        return f"After {spoiler} it is no longer so that {fact}, which {waiting} needs."
    if obstacle.action:
        condition = f"is possible only when {missing}" if missing else "needs something that is out of reach"
        match [part for text in obstacle.missing for part in parse_formula(text).parts]:
            case [Not(Atom() as blocker)]:
                condition = f"is impossible while {formula_in_words(result.task, blocker)}"
        return (
            f"The step {_step(result, obstacle.action)} would make it true that {fact}, but it {condition}."
        )
    if missing:
        return f"It can become true that {fact} only once {missing}."
    (formula,) = parse_formula(obstacle.fact).parts
    return f"At the start {formula_in_words(result.task, Not(formula))}, and no action changes that."


def _limit(result: Result, limit: Limit, world: World) -> Iterator[str]:
    task, relaxed, failure = result.task, limit.relaxation, limit.verdict.failure
    assert failure is not None
    if relaxed.deadline:
        event = formula_in_words(task, relaxed.deadline.effect)
        yield f"A deadline is in the way: from time {number_in_words(relaxed.deadline.time)}, {event}."
    elif relaxed.several:
        yield "Several limits together are in the way."
    else:
        kind = "limit" if relaxed.measured else "condition"
        yield f'A {kind} of "{name_of(task, relaxed.action)}" is in the way.'
    if not failure.missing:
        return
    state, missing = limit.verdict.states[-1], And(failure.missing)
    subject = (
        f"The step {_step(result, str(failure.step))} is possible" if failure.step else "The goal is met"
    )
    amounts = [
        f"{amount_in_words(task, term)} is {number_in_words(state.values[term])}"
        for term in dict.fromkeys(function_terms(missing))
        if term in state.values
    ]
    yield f"{subject} only when {formula_in_words(task, missing)}."
    if amounts:
        yield f"At that point {', and '.join(amounts)}."
    for fact in dict.fromkeys(each for each in atoms(missing) if not free_variables(each)):
        if cases := cases_of(fact, world):
            holding = [case for case in cases if world.holds(case, state, {})][:1]
            link, condition = ("because", holding[0]) if holding else ("only when", Or(tuple(cases)))
            derived, why = (formula_in_words(task, each) for each in (fact, condition))
            yield f"It is true that {derived} {link} {why}."


def _facts(result: Result, texts: Iterable[str]) -> str:
    return ", and ".join(formula_in_words(result.task, parse_formula(text)) for text in texts)


def _step(result: Result, text: str) -> str:
    """An obstacle names only the action where its steps were too many to look into."""
    (step,) = parse_plan(text if text.startswith("(") else f"({text})")
    if not fits(step, result.domain):
        return f'"{name_of(result.task, step.action)}"'
    return f'"{step_in_words(result.task, result.domain.actions[step.action], step)}"'
