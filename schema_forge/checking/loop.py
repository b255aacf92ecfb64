"""Proposes plans to a checker until each problem has one that it accepts, or its calls are spent."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from planners.errors import InputError
from planners.pddl.mistakes import counted, quoted
from planners.pddl.values import Problem
from planners.text import printable
from schema_forge.checking.answers import Checker, ask, check_consistent
from schema_forge.checking.command import CommandChecker, checker_arguments
from schema_forge.checking.proposing import Proposal, Proposer
from schema_forge.checking.store import store_verdict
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
    restudy: Callable[[Sequence[CheckerVerdict]], Study] | None = None,
) -> Result:
    """`calls` is the limit for each problem. Each verdict is added to `store` as soon as it is heard.

    `restudy` takes refusals back to a model. It is called once, if half the calls leave a problem open.
    """
    if calls < 1:
        raise InputError("the checker needs at least one call for each problem")
    task, start = studied.task, time.perf_counter()
    if isinstance(checker, str):
        checker = CommandChecker(checker_arguments(checker), task.vocabulary, settings.time_limit)
    loop = _Loop(checker, settings, calls, store, evidence, list(evidence.verdicts))
    if restudy and (unverified := loop.run(studied, -(-calls // 2))):
        asked = [each for each in unverified if loop.spent[each.name]]
        refusals = [each for each in loop.verdicts if any(same_problem(each.problem, own) for own in asked)]
        if refusals:
            log.info("checker: sending %s back to the model", counted(len(refusals), "refusal"))
            studied = restudy(refusals)
    loop.run(studied, calls)
    checking = time.perf_counter() - start
    result = decide(studied, replace(evidence, verdicts=tuple(loop.verdicts)), settings)
    notes = [
        f"the checker accepted no plan for {name} in {counted(count, 'call')}"
        + ("; run again to go on from there" if count == calls else ", and no other plan was found to try")
        for name, count in loop.spent.items()
        if not (name in result.plans and result.plans[name].verified)
    ]
    return replace(
        result,
        checker_calls=sum(loop.spent.values()),
        notes=(*result.notes, *notes),
        seconds={"checking": checking, **result.seconds},
    )


@dataclass
class _Loop:
    """`spent` counts each problem's calls."""

    checker: Checker
    settings: Settings
    calls: int
    store: Path | None
    evidence: Evidence
    verdicts: list[CheckerVerdict]
    spent: dict[str, int] = field(default_factory=dict)

    def run(self, studied: Study, limit: int) -> list[Problem]:
        """Until each problem is verified, stuck, or has had `limit` calls. Returns those not verified."""
        task, spent, verdicts = studied.task, self.spent, self.verdicts
        known = constrain(task, replace(self.evidence, verdicts=()), studied.beliefs, self.settings)
        posterior = posterior_of(task, known.beliefs, known.specification.traces, verdicts)
        problems = sorted(
            known.specification.not_ruled_out(task.problems), key=lambda each: len(each.objects)
        )
        proposers = [Proposer(posterior, problem, self.settings) for problem in problems]
        spent |= {problem.name: spent.get(problem.name, 0) for problem in problems}
        # How many verdicts there were when a problem last had no plan to propose.
        stuck: dict[str, int] = {}

        def is_open(problem: Problem) -> bool:
            has_news = stuck.get(problem.name) != len(verdicts)
            return spent[problem.name] < limit and has_news and not _is_verified(posterior, problem)

        while waiting := [each for each in proposers if is_open(each.problem)]:
            for proposer in (each for each in waiting for _ in range(TURN) if is_open(each.problem)):
                problem = proposer.problem
                if (proposal := proposer.propose()) is None:
                    stuck[problem.name] = len(verdicts)
                elif (
                    self._put(posterior, problem, proposal)
                    and spent[problem.name] < self.calls
                    and (cheaper := proposer.cheaper(proposal.plan))
                ):
                    self._put(posterior, problem, cheaper)
        return [each for each in problems if not _is_verified(posterior, each)]

    def _put(self, posterior: Posterior, problem: Problem, proposal: Proposal) -> bool:
        verdict = ask(self.checker, posterior.task, problem, proposal.plan)
        names = parameter_names(posterior.domain(proposal.diagnosis).actions.values())
        verdict = replace(
            verdict, parameters={step.action: tuple(names[step.action]) for step in verdict.plan}
        )
        check_consistent(verdict, self.verdicts, self.store)
        if self.store:
            store_verdict(self.store, posterior.task, verdict)
        self.verdicts.append(verdict)
        call = self.spent[problem.name] = self.spent[problem.name] + 1
        log.info("checker: %s, call %d of %d: %s", problem.name, call, self.calls, _told(verdict))
        posterior.observe(verdict)
        return verdict.works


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
