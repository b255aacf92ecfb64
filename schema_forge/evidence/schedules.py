"""Repairs the beliefs to meet what the user says of schedules, whose overlapping steps MaxSAT cannot follow.

One part is flipped at a time: the likeliest of those that bring the domain nearest to the specification.
"""

import time
from collections.abc import Iterator, Sequence

from planners.errors import InputError
from planners.pddl.literals import Role
from planners.pddl.values import Domain
from planners.validation import validate
from schema_forge.evidence.editing import likeliest_domain
from schema_forge.evidence.specification import Specification
from schema_forge.evidence.traces import Trace, schedule_of
from schema_forge.inference.beliefs import Belief, Beliefs, Part, flip_cost, variables_in
from schema_forge.inference.forms import in_believed_forms, ousted_by
from schema_forge.inference.priors import possible_literals, prior
from schema_forge.task.values import Task

# What becomes of a part that a repair brings in, or takes out. Another change may be right.
BROUGHT_IN, TAKEN_OUT = 0.7, 0.1
REASON = "it is the likeliest way to fit your examples and answers"


def repaired_in_time(task: Task, beliefs: Beliefs, spec: Specification) -> Beliefs:
    deadline = time.monotonic() + spec.time_limit
    while wrong := list(spec.counterexamples(domain := likeliest_domain(task.vocabulary, beliefs))):
        traces = [*(each for each in spec.traces if each.firm), *wrong]
        best, least = None, _distance(domain, traces)
        for changed in _neighbours(task, beliefs, wrong):
            if time.monotonic() > deadline or not least:
                break
            if (distance := _distance(likeliest_domain(task.vocabulary, changed), traces)) < least:
                best, least = changed, distance
        if best is None:
            why = _failure(domain, wrong[0]) or "the schedule works in every domain that was tried"
            raise InputError(
                f"found no domain that meets this: {why}; state the rule that is meant", wrong[0].source
            )
        beliefs = best
    return beliefs


def _neighbours(task: Task, beliefs: Beliefs, wrong: Sequence[Trace]) -> Iterator[Beliefs]:
    actions = dict.fromkeys(move.action for trace in wrong for move in trace.moves)
    stops = not all(each.works for each in wrong)
    flips = [
        (flip_cost(probability), action, part)
        for action in actions
        if action not in task.written
        for part, probability in _flippable(beliefs[action], stops)
    ]
    for _, action, part in sorted(flips, key=lambda flip: flip[0]):
        belief = beliefs[action]
        changes = {part: TAKEN_OUT}
        if not belief.includes(part):
            changes = {part: BROUGHT_IN, **dict.fromkeys(ousted_by(belief, part), TAKEN_OUT)}
        if not any(map(belief.is_stated, changes)):
            yield {**beliefs, action: belief.revised(changes, REASON)}


def _flippable(belief: Belief, stops: bool) -> Iterator[tuple[Part, float]]:
    names = {each.name for each in belief.likeliest.parameters}
    for part, probability in belief.probability.items():
        if not belief.is_stated(part) and part not in belief.durations and variables_in([part]) <= names:
            yield part, probability
    for literal in possible_literals(belief, [role for role in Role if stops or not role.is_condition], {}):
        if (part := in_believed_forms(belief, literal)[0]) not in belief.probability:
            yield part, prior(belief, literal)


def _distance(domain: Domain, traces: Sequence[Trace]) -> float:
    """The traces that are not met. A good one counts for less, the later and the more narrowly it fails."""
    total = 0.0
    for trace in traces:
        plan = schedule_of(trace, domain)
        if plan is None:
            total += 3 * trace.works
        elif failure := validate(domain, trace.posed, plan).failure:
            left = len(plan) - failure.index
            total += trace.works * (1 + (left + 1 - 1 / (1 + len(failure.missing))) / (len(plan) + 1))
        else:
            total += 3 * (not trace.works)
    return total


def _failure(domain: Domain, trace: Trace) -> str:
    if (plan := schedule_of(trace, domain)) is None:
        return "its steps do not name all of their actions' objects"
    failure = validate(domain, trace.posed, plan).failure
    return failure.message if failure else ""
