"""A problem that is known to have a plan speaks against each doubt under which it could have none.

Another mistake of ours could make up for the doubt, so it is tried in the most lenient plausible domain.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import log

from planners.pddl.literals import Role
from planners.pddl.values import Action, Problem
from planners.search.portfolio import quick_plan
from planners.solving import Status
from schema_forge.combiner.best import RankedSet
from schema_forge.inference.beliefs import Authority, Belief, Beliefs, from_log_odds, log_odds, parts_of
from schema_forge.ranking.doubts import doubts_about, fatal_among
from schema_forge.result.values import Doubt

# On the tasks that the weights are fitted on, such doubts came true at about this share of their odds.
ODDS_LEFT = 0.1
# The lenient domain has each add from this probability up, and lacks each other part with this much risk.
PLAUSIBLE = 0.1
LEAST_RISK = 0.05
MAX_SEARCHES = 40


def given_solvable(beliefs: Beliefs, believed: RankedSet, problems: Sequence[Problem]) -> Beliefs:
    """The beliefs, given that these problems have plans."""
    lenient = {name: _lenient(beliefs[name], schema) for name, schema in believed.domain.actions.items()}
    revised, refuted = dict(beliefs), set[Doubt]()
    searches = 0
    for problem, doubt in _fatal(beliefs, believed, problems):
        if doubt in refuted:
            continue
        belief = revised[doubt.action]
        against = _lenient(belief, believed.domain.actions[doubt.action], doubt)
        status = quick_plan(
            replace(believed.domain, actions=lenient | {doubt.action: against}), problem
        ).status
        if status is Status.UNSOLVABLE:
            refuted.add(doubt)
            odds = log_odds(doubt.probability) + log(ODDS_LEFT) * (-1 if doubt.included else 1)
            reason = f"{problem.name} would otherwise have no plan"
            revised[doubt.action] = belief.revised(
                {doubt.part: from_log_odds(odds)}, reason, Authority.SOLVABILITY
            )
        searches += 1
        if status is Status.GAVE_UP or searches == MAX_SEARCHES:
            break
    return revised


def _fatal(
    beliefs: Beliefs, believed: RankedSet, problems: Sequence[Problem]
) -> Iterator[tuple[Problem, Doubt]]:
    """Only a doubt that breaks the plan in hand can leave a problem with none. Small problems come first."""
    doubts = [
        doubt
        for name, schema in believed.domain.actions.items()
        for doubt in doubts_about(schema, beliefs[name])
        if LEAST_RISK <= doubt.risk < 1
        and beliefs[name].decided_by(doubt.part) is not Authority.STORED_DOMAIN
    ]
    solved = sorted(
        (each for each in problems if each.name in believed.plans), key=lambda each: len(each.init)
    )
    for problem in solved[:MAX_SEARCHES]:
        for doubt in fatal_among(doubts, believed.domain, beliefs, problem, believed.plans[problem.name]):
            yield problem, doubt


def _lenient(belief: Belief, schema: Action, against: Doubt | None = None) -> Action:
    """The action with its doubts settled in favour of plans, except the one that goes `against` them."""
    present = set(parts_of(schema))
    parts = {
        part: part in present or chance >= PLAUSIBLE
        if part.role is Role.ADDS
        else part in present and chance > 1 - PLAUSIBLE
        for part, chance in belief.probability.items()
    }
    if against:
        parts[against.part] = not against.included
    return belief.schema([part for part, is_kept in parts.items() if is_kept])
