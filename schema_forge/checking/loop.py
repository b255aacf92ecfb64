"""Proposes plans to a checker until each problem has one that it accepts, or its calls are spent."""

import logging
import time
from dataclasses import replace
from pathlib import Path

from planners.errors import InputError
from planners.pddl.mistakes import counted, quoted
from planners.pddl.values import Problem
from planners.text import printable
from schema_forge.checking.answers import Checker, ask, check_consistent
from schema_forge.checking.command import CommandChecker, checker_arguments
from schema_forge.checking.proposing import Proposal, Proposer
from schema_forge.checking.store import load_verdicts, store_verdict
from schema_forge.evidence.constraining import constrain
from schema_forge.evidence.posterior import Posterior
from schema_forge.evidence.traces import parameter_names, same_problem
from schema_forge.evidence.verdicts import posterior_of
from schema_forge.pipeline import decide
from schema_forge.result.values import Result, Study
from schema_forge.settings import Settings
from schema_forge.support import defaults
from schema_forge.task.values import CheckerVerdict, Evidence

# The calls that a problem gets before the next has its turn, and may teach what it lacks.
TURN = 4

log = logging.getLogger(__name__)


def verify(
    studied: Study,
    evidence: Evidence,
    settings: Settings,
    checker: Checker | str,
    calls: int = defaults.CHECKER_CALLS,
    store: Path | None = None,
) -> Result:
    """`calls` is the limit for each problem. Each verdict is added to `store` as soon as it is heard."""
    if calls < 1:
        raise InputError("the checker needs at least one call for each problem")
    task, start = studied.task, time.perf_counter()
    if isinstance(checker, str):
        checker = CommandChecker(checker_arguments(checker), task.vocabulary, settings.time_limit)
    judge = checker
    evidence = load_verdicts(evidence, task, store) if store else evidence
    known = constrain(task, replace(evidence, verdicts=()), studied.beliefs, settings)
    posterior = posterior_of(task, known.beliefs, known.specification.traces, evidence.verdicts)
    problems = sorted(known.specification.not_ruled_out(task.problems), key=lambda each: len(each.objects))
    proposers = [Proposer(posterior, problem, settings) for problem in problems]
    verdicts, spent = list(evidence.verdicts), {problem.name: 0 for problem in problems}
    # How many verdicts there were when a problem last had no plan to propose.
    stuck: dict[str, int] = {}

    def is_open(problem: Problem) -> bool:
        has_news = stuck.get(problem.name) != len(verdicts)
        return spent[problem.name] < calls and has_news and not _is_verified(posterior, problem)

    def put(problem: Problem, proposal: Proposal) -> bool:
        verdict = ask(judge, task, problem, proposal.plan)
        names = parameter_names(posterior.domain(proposal.diagnosis).actions.values())
        verdict = replace(
            verdict, parameters={step.action: tuple(names[step.action]) for step in verdict.plan}
        )
        check_consistent(verdict, verdicts, store)
        if store:
            store_verdict(store, task, verdict)
        verdicts.append(verdict)
        spent[problem.name] += 1
        log.info("checker: %s, call %d of %d: %s", problem.name, spent[problem.name], calls, _told(verdict))
        posterior.observe(verdict)
        return verdict.works

    while waiting := [each for each in proposers if is_open(each.problem)]:
        for proposer in (each for each in waiting for _ in range(TURN) if is_open(each.problem)):
            problem = proposer.problem
            if (proposal := proposer.propose()) is None:
                stuck[problem.name] = len(verdicts)
            elif (
                put(problem, proposal)
                and spent[problem.name] < calls
                and (cheaper := proposer.cheaper(proposal.plan))
            ):
                put(problem, cheaper)
    checking = time.perf_counter() - start
    result = decide(studied, replace(evidence, verdicts=tuple(verdicts)), settings)
    notes = [
        f"the checker accepted no plan for {name} in {counted(count, 'call')}"
        + ("; run again to go on from there" if count == calls else ", and no other plan was found to try")
        for name, count in spent.items()
        if not (name in result.plans and result.plans[name].verified)
    ]
    return replace(
        result,
        checker_calls=sum(spent.values()),
        notes=(*result.notes, *notes),
        seconds={"checking": checking, **result.seconds},
    )


def _is_verified(posterior: Posterior, problem: Problem) -> bool:
    return any(each.works and same_problem(each.problem, problem) for each in posterior.verdicts)


def _told(verdict: CheckerVerdict) -> str:
    if verdict.works:
        return f"accepted a plan of {counted(len(verdict.plan), 'step')}"
    if verdict.step is None:
        told = f"refused a plan of {counted(len(verdict.plan), 'step')}"
    elif verdict.step > len(verdict.plan):
        told = "the goal is missed"
    else:
        told = f"refused step {verdict.step}, {verdict.plan[verdict.step - 1]}"
    return f"{told}: {printable(quoted(verdict.message))}" if verdict.message else told
