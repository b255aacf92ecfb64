"""Handing a task to tarski."""

from typing import Any

from planners.pddl.strict import strict_task
from planners.pddl.values import Domain, Problem
from planners.pddl.writer import write_domain, write_problem


def to_tarski(domain: Domain, problem: Problem) -> Any:
    """The task as a `tarski.fstrips.Problem`. A name that tarski refuses gets a number: see `strict_task`."""
    from tarski.io import PDDLReader

    strict = strict_task(domain, problem)
    reader = PDDLReader(raise_on_error=True, theories=["equality"])
    reader.parse_domain_string(write_domain(strict.domain))
    return reader.parse_instance_string(write_problem(strict.problem, strict.domain))
