"""Takes logs into the beliefs: first the effects and the states, and then the conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from planners.pddl.mistakes import counted
from planners.pddl.values import TOTAL_COST, Problem
from planners.semantics import World
from schema_forge.evidence.editing import likeliest_domain
from schema_forge.evidence.logs.analogy import by_analogy
from schema_forge.evidence.logs.conditions import with_all_that_held, with_all_that_may_hold, without_refuted
from schema_forge.evidence.logs.effects import Fitted, fit_effects
from schema_forge.evidence.logs.habits import with_habits
from schema_forge.evidence.logs.history import History, uses_by_action
from schema_forge.evidence.logs.observing import with_what_is_implied
from schema_forge.evidence.logs.parameters import with_types
from schema_forge.evidence.traces import Trace, replay
from schema_forge.inference.beliefs import Belief, Beliefs
from schema_forge.task.log_values import Log
from schema_forge.task.values import Task

# Each other domain that is tried must allow the traces, so they are kept few.
MAX_TRACE_STEPS = 300
# The share of all effects, the replies' and the logs', that both must have for the replies to be trusted.
LEAST_AGREEMENT = 0.6


@dataclass(frozen=True)
class Lessons:
    """`traces` are logs that run in the likeliest domain of the beliefs, and must go on doing so."""

    beliefs: Beliefs
    traces: tuple[Trace, ...]
    notes: tuple[str, ...]


def learn_from_logs(task: Task, beliefs: Beliefs, logs: Sequence[Log]) -> Lessons:
    logs = with_what_is_implied(task, with_types(beliefs, logs))
    fitted = fit_effects(task, beliefs, logs)
    notes = []
    if discredited := _discredited(task, beliefs, fitted):
        fitted = fit_effects(
            task, {**beliefs, **{action: _blank(beliefs[action]) for action in discredited}}, logs
        )
        notes.append(f"the replies fit badly, so these rest on the logs alone: {', '.join(discredited)}")
    learned = dict(fitted.beliefs)
    logged = uses_by_action(fitted.histories)
    for action, uses in logged.items():
        if action not in task.written:
            learned[action] = without_refuted(learned[action], uses)
            if not (learned[action].readings or action in task.kept):
                learned[action] = with_all_that_held(learned[action], uses)
            learned[action] = with_habits(learned, action, uses, "your logs take")
    for action in [each for each in learned if each not in logged and learned[each].readings]:
        learned[action] = by_analogy(learned, action, logged)
    notes += [
        f"no rule explains {counted(len(fitted.misfits), 'fact')} in your logs, so each is taken for a wrong "
        f"entry; the first: {first}"
        for first in fitted.misfits[:1]
    ]
    unknown = [
        action
        for action, own in learned.items()
        if not (action in logged or own.probability or own.readings or action in task.kept)
    ]
    if unknown:
        recorded = {fact.predicate for log in logs for state in log.states for fact in state.true}
        learned |= {action: with_all_that_may_hold(learned[action], recorded) for action in unknown}
        notes.append(f"no log shows {', '.join(unknown)}: the conditions are guesses, and no effect is known")
    return Lessons(learned, tuple(_traces(task, learned, logs, fitted.histories)), tuple(notes))


def _discredited(task: Task, beliefs: Beliefs, fitted: Fitted) -> list[str]:
    """Replies whose effects the logs mostly overrule are no guide to conditions either."""
    uses = uses_by_action(fitted.histories)
    seen = [
        action
        for action, own in uses.items()
        if beliefs[action].readings
        and action not in task.kept
        and any(each.is_whole and index not in each.unseen for each, index in own)
    ]
    said, shown = (
        {(action, part) for action in seen for part in own[action].likely if not part.role.is_condition}
        for own in (beliefs, fitted.beliefs)
    )
    # Logs teach no numbers, so there the replies are all that we have.
    is_poor = len(said & shown) < LEAST_AGREEMENT * len(said | shown) and not task.vocabulary.functions
    return [action for action in seen if is_poor and {each for each in said ^ shown if each[0] == action}]


def _blank(belief: Belief) -> Belief:
    """With nothing but its parameters and what the user has said."""
    stated = {part: each for part, each in belief.decisions.items() if belief.is_stated(part)}
    return Belief(belief.action, belief.vocabulary, belief.variables, decisions=stated, fixed=belief.fixed)


def _traces(
    task: Task, beliefs: Beliefs, logs: Sequence[Log], histories: Sequence[History]
) -> Iterator[Trace]:
    domain, steps = likeliest_domain(task.vocabulary, beliefs), 0
    for log, history in zip(logs, histories, strict=True):
        if history.suspect or not history.is_whole:
            continue
        problems = [each for each in task.problems if _is_solved(each, log, history)]
        if not problems and steps + len(log.steps) <= MAX_TRACE_STEPS:
            steps += len(log.steps)
            problems = [replace(history.world.problem, init=history.states[0])]
        traces = (Trace(each, tuple(history.moves), each.goal, True, log.source) for each in problems)
        yield from (each for each in traces if replay(each, domain) is not None)


def _is_solved(problem: Problem, log: Log, history: History) -> bool:
    """Whether the log starts just as the problem does, and ends at its goal."""
    start = history.states[0]
    values = {**problem.init.values, TOTAL_COST: 0}
    return (
        start.facts == problem.init.facts
        and {**start.values, TOTAL_COST: 0} == values
        and log.objects.keys() <= problem.objects.keys()
        and World(history.world.domain, problem).holds(problem.goal, history.states[-1], {})
    )
