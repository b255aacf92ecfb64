"""What a planner finds wrong with one reply's domain."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from planners.pddl.values import Domain, Problem
from planners.solving import Status
from schema_forge.candidates.definitions import with_definitions
from schema_forge.candidates.reading import Usable, read_reply
from schema_forge.combiner.explanation import explain
from schema_forge.combiner.planning import find_plan
from schema_forge.llm.replies import Reply
from schema_forge.task.values import Task

SECONDS_FOR_A_PROBLEM = 2.0


def domain_of(task: Task, replies: Sequence[Reply]) -> Domain | None:
    """The domain that the parts of one sample make, if they hold every action and definition."""
    task, _ = with_definitions(task, replies)
    read = (each for reply in replies for each in read_reply(task, reply).values())
    schemas = {each.schema.name: each.schema for each in read if isinstance(each, Usable)} | dict(task.kept)
    is_whole = schemas.keys() == task.actions.keys() and not task.undefined
    return replace(task.vocabulary, actions=schemas) if is_whole else None


def unsolved(domain: Domain, problems: Iterable[Problem]) -> Iterator[str]:
    """Why there is no plan, for each of the problems of which that is proved."""
    for problem in problems:
        if find_plan(domain, problem, time_limit=SECONDS_FOR_A_PROBLEM).status is Status.UNSOLVABLE:
            yield f"{problem.name} has no plan. {' '.join(explain(domain, problem).message.splitlines())}"
