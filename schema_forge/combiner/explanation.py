"""Why a problem has no plan, in words."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from planners.diagnosis.goal_conflicts import clashing_goals, spoilers
from planners.diagnosis.missing_values import missing_in_words, missing_values
from planners.diagnosis.obstacles import Obstacle, Reach
from planners.diagnosis.relaxations import Limit, Questions
from planners.grounding.grounder import Grounder
from planners.grounding.masks import TooLarge
from planners.grounding.narrowing import reachable
from planners.pddl.formulas import conjuncts
from planners.pddl.requirements import CLASSICAL, features_of
from planners.pddl.values import Domain, Problem
from planners.pddl.writer import write_formula
from planners.semantics import World
from planners.solving import Status
from schema_forge.combiner.limit_wording import glossary, limit_in_words
from schema_forge.task.values import Task

# For the planner's calls, where the task has numbers, derived facts or time.
SECONDS = 8.0


@dataclass(frozen=True)
class Explanation:
    """`goal` holds the parts of the goal that are out of reach, alone or together. It is empty if unknown."""

    goal: tuple[str, ...]
    obstacles: tuple[Obstacle, ...]
    message: str
    limits: tuple[Limit, ...] = field(default=(), compare=False)


UNKNOWN = Explanation((), (), "No single goal fact or condition was found to be the cause.")


def explain(
    domain: Domain, problem: Problem, task: Task | None = None, time_limit: float = SECONDS
) -> Explanation:
    """Claims only what it has proved, so it may be asked after a planner gave up too.

    With a `task`, a limit is also told in the user's words.
    """
    found = _cause(domain, problem, task, time_limit)
    if notes := missing_in_words(missing_values(domain, problem)):
        return replace(found, message=f"{found.message}\n{notes}")
    return found


def _cause(domain: Domain, problem: Problem, task: Task | None, time_limit: float) -> Explanation:
    if not features_of(domain, problem) <= CLASSICAL:
        return _blocked(domain, problem, task, time_limit) or UNKNOWN
    with suppress(TooLarge):
        if found := _out_of_reach(domain, problem) or _undone(domain, problem):
            return found
    return UNKNOWN


def _blocked(domain: Domain, problem: Problem, task: Task | None, time_limit: float) -> Explanation | None:
    questions, world = Questions(domain, problem, min(time_limit, SECONDS)), World(domain, problem)
    status = questions.ask(domain, questions.problem).status
    if status is Status.SOLVED:
        return None
    proved = questions.clashing_goals() if status is Status.UNSOLVABLE else []
    goal = tuple(map(write_formula, proved))
    together = " together" if len(goal) > 1 else ""
    headline = f"The goal needs {' and '.join(goal)}, which no sequence of actions brings about{together}."
    lines, named = [headline] if goal else [], list(proved)
    limits = tuple(questions.limits(proved or list(conjuncts(problem.goal))))
    for limit in limits:
        lines += limit_in_words(limit, world, "that goal" if goal else "the goal")
        named += limit.verdict.failure.missing if limit.verdict.failure else ()
    if task and (meanings := list(glossary(named, task))):
        lines += ["In the task's words:", *meanings]
    return Explanation(goal, (), "\n".join(lines), limits) if lines else None


def _out_of_reach(domain: Domain, problem: Problem) -> Explanation | None:
    grounder = Grounder.of(domain, problem)
    reach = Reach(grounder, reachable(grounder.ground_all(), grounder.facts.init), problem)
    missing = [part for part in conjuncts(problem.goal) if not reach.includes(part)]
    if not missing:
        return None
    goal = tuple(map(write_formula, missing))
    headline = f"The goal needs {' and '.join(goal)}, which no sequence of actions brings about."
    return _explanation(goal, headline, reach.obstacles(missing))


def _undone(domain: Domain, problem: Problem) -> Explanation | None:
    parts, smaller = clashing_goals(domain, problem)
    if not parts:
        return None
    goal = tuple(map(write_formula, parts))
    headline = (
        f"The goal needs {' and '.join(goal)}, which no sequence of actions brings about together."
        if len(goal) > 1
        else f"The goal needs {goal[0]}, but every way there undoes something that it needs later."
    )
    return _explanation(goal, headline, spoilers(domain, smaller))


def _explanation(goal: tuple[str, ...], headline: str, obstacles: list[Obstacle]) -> Explanation:
    return Explanation(goal, tuple(obstacles), "\n".join([headline, *map(str, obstacles)]))
