"""Takes a checker's verdicts into the beliefs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from planners.pddl.values import And
from schema_forge.evidence.editing import likeliest_domain
from schema_forge.evidence.posterior import Posterior
from schema_forge.evidence.quantify import closed
from schema_forge.evidence.traces import Trace, is_scheduled, replay
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.task.values import CheckerVerdict, Task

SOURCE = "your checker"


def posterior_of(
    task: Task, beliefs: Beliefs, traces: Sequence[Trace], verdicts: Sequence[CheckerVerdict]
) -> Posterior:
    """Each action keeps the parameters that the checker first saw. Verdicts on others are left out."""
    seen = {action: names for each in reversed(verdicts) for action, names in each.parameters.items()}
    fixed = {action: _fixed(task, belief, seen.get(action)) for action, belief in beliefs.items()}
    return Posterior(task, fixed, traces, (each for each in verdicts if _fits(task, fixed, each)))


def corrected(posterior: Posterior) -> tuple[Beliefs, list[Trace]]:
    """The beliefs after the verdicts, and those of the verdicts' traces that their domain meets."""
    beliefs = posterior.revised(posterior.likeliest())
    domain = likeliest_domain(posterior.task.vocabulary, beliefs)
    return beliefs, [each for each in _traces(posterior) if (replay(each, domain) is not None) == each.works]


def _traces(posterior: Posterior) -> Iterator[Trace]:
    for verdict in (each for each in posterior.verdicts if not is_scheduled(each.plan)):
        moves, problem, step = posterior.moves(verdict), verdict.problem, verdict.step
        if step and step <= len(moves):
            yield Trace(problem, moves[:step], And(), False, SOURCE)
        else:
            yield Trace(problem, moves, problem.goal, verdict.works, SOURCE)


def _fixed(task: Task, belief: Belief, seen: tuple[str, ...] | None) -> Belief:
    if belief.action in task.signatures or belief.action in task.written:
        return belief
    if seen is None or belief.fixed or not {*seen} <= belief.types.keys():
        seen = tuple(each.name for each in belief.likeliest.parameters)
    belief = closed(replace(belief, fixed=seen))
    # The parts that come and go must not change the parameters' types.
    narrowed = {each.name: each for each in belief.likeliest.parameters}
    return replace(belief, variables=tuple(narrowed.get(each.name, each) for each in belief.variables))


def _fits(task: Task, beliefs: Beliefs, verdict: CheckerVerdict) -> bool:
    def is_same(action: str) -> bool:
        is_users = action in task.signatures or action in task.written
        return is_users or beliefs[action].fixed == verdict.parameters.get(action)

    return all(
        step.action in beliefs and len(step.args) == len(beliefs[step.action].fixed) and is_same(step.action)
        for step in verdict.plan
    )
