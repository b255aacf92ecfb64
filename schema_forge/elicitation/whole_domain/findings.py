"""What a planner finds wrong with one reply's domain."""

from collections.abc import Iterator
from dataclasses import replace

from planners.pddl.values import Domain, Problem
from planners.solving import Status
from schema_forge.candidates.reading import Usable, read_reply
from schema_forge.combiner.explanation import explain
from schema_forge.combiner.planning import find_plan
from schema_forge.llm.replies import Reply
from schema_forge.task.values import Task

SECONDS_FOR_A_PROBLEM = 2.0
MAX_FINDINGS = 3


def domain_of(task: Task, reply: Reply) -> Domain | None:
    """The reply's domain, if it has every action."""
    schemas = {
        each.schema.name: each.schema for each in read_reply(task, reply).values() if isinstance(each, Usable)
    }
    schemas |= task.kept
    return replace(task.vocabulary, actions=schemas) if schemas.keys() == task.actions.keys() else None


def unsolved(task: Task, reply: Reply, problems: list[Problem]) -> Iterator[tuple[Problem, str]]:
    """Each of these problems that is proved to have no plan in the reply's domain, and why."""
    domain = domain_of(task, reply)
    for problem in problems if domain else ():
        assert domain is not None
        if find_plan(domain, problem, time_limit=SECONDS_FOR_A_PROBLEM).status is Status.UNSOLVABLE:
            yield (
                problem,
                f"{problem.name} has no plan. {' '.join(explain(domain, problem).message.splitlines())}",
            )
