"""Why a problem has no plan, in plain words."""

from collections.abc import Iterable, Iterator

from planners.diagnosis.obstacles import Obstacle
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_formula
from planners.pddl.steps import fits
from planners.pddl.values import Not
from schema_forge.result.values import Result
from schema_forge.task.wording import formula_in_words, name_of, step_in_words


def why_in_words(result: Result, problem: str) -> list[str]:
    """`NoPlan.explanation`, a sentence a line."""
    why = result.unsolved[problem]
    if why.cause is None or not why.cause.goal:
        return why.explanation.splitlines()
    goal = _facts(result, why.cause.goal)
    if not any(each.undone_by for each in why.cause.obstacles):
        headline = f"No sequence of actions reaches this part of the goal: {goal}."
    elif len(why.cause.goal) > 1:
        headline = f"No sequence of actions reaches these parts of the goal together: {goal}."
    else:
        headline = f"Every way to this part of the goal undoes something that it needs later: {goal}."
    preamble = why.explanation.removesuffix(why.cause.message).splitlines()
    return [*preamble, headline, *(_obstacle(result, each) for each in why.cause.obstacles)]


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
        return (
            f"The step {_step(result, obstacle.action)} would make it true that {fact}, but it {condition}."
        )
    if missing:
        return f"It can become true that {fact} only once {missing}."
    (formula,) = parse_formula(obstacle.fact).parts
    return f"At the start {formula_in_words(result.task, Not(formula))}, and no action changes that."


def _facts(result: Result, texts: Iterable[str]) -> str:
    return ", and ".join(formula_in_words(result.task, parse_formula(text)) for text in texts)


def _step(result: Result, text: str) -> str:
    """An obstacle names only the action where its steps were too many to look into."""
    (step,) = parse_plan(text if text.startswith("(") else f"({text})")
    if not fits(step, result.domain):
        return f'"{name_of(result.task, step.action)}"'
    return f'"{step_in_words(result.task, result.domain.actions[step.action], step)}"'
