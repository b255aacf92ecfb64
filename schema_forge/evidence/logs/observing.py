"""How far the states in logs can be taken at their word."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import log

from planners.pddl.formulas import conjuncts
from planners.pddl.literals import Role, is_literal, literals_in
from planners.pddl.values import Atom
from schema_forge.task.log_values import Log, Observation
from schema_forge.task.values import Task

# The most that one entry counts for, in log odds.
RELIABLE, MOST_OF_SILENCE = 8.0, 1.0


@dataclass(frozen=True)
class Trust:
    """The log odds that an entry is right: a fact that a state lists, and one that it leaves out.

    A partial state that leaves a fact out counts against it only as `unlisted` says for its predicate.
    """

    listed: float
    absent: float
    unlisted: Mapping[str, float]

    def costs(self, state: Observation, fact: Atom) -> tuple[float, float]:
        """What the state counts against the fact's being false, and against its being true."""
        if fact in state.true:
            return self.listed, 0.0
        if fact in state.false:
            return 0.0, self.listed
        if fact.predicate in state.complete:
            return 0.0, self.absent
        return 0.0, self.unlisted.get(fact.predicate, 0.0) if state.is_partial else 0.0


def trust_in(logs: Sequence[Log]) -> Trust:
    """Estimated from the facts that flicker: they change and change back, in steps that do not name them."""
    steady = missing = spurious = 0
    for each in logs:
        states = zip(each.states, each.states[1:], each.states[2:], strict=False)
        for (before, now, after), first, second in zip(states, each.steps, each.steps[1:], strict=False):
            named, seen = {*first.args, *second.args}, before.complete & now.complete & after.complete
            kept = before.true & after.true
            steady += len(kept) if seen else 0
            missing += sum(f.predicate in seen and not named.issuperset(f.args) for f in kept - now.true)
            spurious += sum(
                f.predicate in seen and not named.issuperset(f.args)
                for f in now.true - before.true - after.true
            )

    def odds(wrong: int) -> float:
        return min(RELIABLE, log((steady + 2) / (wrong + 1))) if wrong else RELIABLE

    # Where much is left out, a fact that is listed only once is no sign of invention.
    return Trust(max(odds(spurious), RELIABLE - odds(missing)), odds(missing), _unlisted(logs))


def _unlisted(logs: Sequence[Log]) -> dict[str, float]:
    """The more often partial states repeat a fact, the more their silence tells."""
    listed, dropped = Counter[str](), Counter[str]()
    for before, after in (pair for each in logs for pair in pairwise(each.states)):
        if before.is_partial and after.is_partial:
            listed.update(fact.predicate for fact in before.true)
            dropped.update(fact.predicate for fact in before.true - after.true)
    return {name: min(MOST_OF_SILENCE, log((listed[name] + 1) / (dropped[name] + 1))) for name in listed}


def with_what_is_implied(task: Task, logs: Sequence[Log]) -> list[Log]:
    """With the start and the goal of each log's problem, and with no word on what the logs do not record."""
    basic = frozenset(task.vocabulary.basic_predicates)
    recorded = {fact.predicate for each in logs for state in each.states for fact in state.true}
    initial = {fact.predicate for problem in task.problems for fact in problem.init}
    implied = []
    for each in logs:
        (first, *later), unlisted = each.states, (basic - recorded) | _omitted(each)
        later = [replace(state, complete=state.complete - unlisted) for state in later]
        first = replace(first, complete=first.complete - (initial - recorded))
        if each.problem and (each.solves or _agrees(first, each.problem.init.facts)):
            first = Observation(each.problem.init.facts, complete=basic, values=each.problem.init.values)
        if each.problem and each.solves:
            later[-1] = _with_goal(later[-1], each)
        implied.append(replace(each, states=(first, *later)))
    return implied


def _agrees(state: Observation, facts: frozenset[Atom]) -> bool:
    return state.true <= facts and all(state.truth(fact) is not False for fact in facts)


def _omitted(each: Log) -> set[str]:
    """The predicates that only the first state lists, because they never change."""
    later = {fact.predicate for state in each.states[1:] for fact in state.true}
    named = set(each.steps[0].args)
    strangers = Counter(fact.predicate for fact in each.states[0].true if not named.issuperset(fact.args))
    # A single fact may be one that the first step ends, such as the place that it leaves.
    return (
        strangers.keys() - later if any(strangers[name] > 1 for name in strangers.keys() - later) else set()
    )


def _with_goal(state: Observation, each: Log) -> Observation:
    goals = (goal for goal in conjuncts(each.problem.goal) if is_literal(goal)) if each.problem else ()
    unseen = [x for goal in goals for x in literals_in(goal, Role.NEEDS) if state.truth(x.atom) is None]
    true = {literal.atom for literal in unseen if literal.role.is_positive}
    return replace(state, true=state.true | true, false=state.false | ({x.atom for x in unseen} - true))
