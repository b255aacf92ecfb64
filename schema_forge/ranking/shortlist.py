"""Searches the sets of schemas for the domain that we believe, and for its alternatives.

That a problem has a plan is evidence about the domain only where the user asserts it. For any other problem,
a set that gives up a likely rule is no more than an alternative.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from planners.errors import InputError
from planners.pddl.formulas import fresh_name
from planners.pddl.values import Domain, Problem
from schema_forge.combiner.best import RankedSet, Ranking, best_sets
from schema_forge.combiner.family import Family
from schema_forge.evidence.constraining import RepairedBeliefs
from schema_forge.evidence.traces import same_problem
from schema_forge.inference.beliefs import EVEN_ODDS, Authority, Belief, Beliefs, parts_of
from schema_forge.ranking.options import options_of
from schema_forge.result.values import Doubt
from schema_forge.settings import Settings
from schema_forge.task.answers import solvability
from schema_forge.task.values import Evidence, SolvableExample, Task


@dataclass(frozen=True)
class Shortlist:
    """The believed set first, then the best others of the `searched`.

    If `complete`, no set was passed over for a worse one. The user says that the `asserted` problems have a
    plan, and `unmet` names those that have none in the believed set.
    """

    sets: tuple[RankedSet, ...]
    complete: bool
    searched: int
    unmet: tuple[str, ...]
    asserted: tuple[Problem, ...]


def shortlist(
    task: Task, evidence: Evidence, known: RepairedBeliefs, settings: Settings, give_up_agreed: bool = False
) -> Shortlist:
    def search(family: Family, problems: Sequence[Problem], top: int) -> Ranking:
        ranking = best_sets(
            family,
            problems,
            top=top,
            accept=known.accept,
            time_limit=settings.time_limit,
            planner=settings.planner,
        )
        if not ranking.sets:
            raise InputError(
                "found no domain that meets all the examples and answers; check them, or raise --time-limit"
            )
        return ranking

    wanted = known.specification.not_ruled_out(task.problems)
    problems, asserted = _with_asserted(task, evidence, wanted, settings.assume_solvable)
    family = _family(task.vocabulary, known.beliefs, settings, give_up_agreed)
    ranking = search(family, problems, settings.top)
    sets, complete = ranking.sets, ranking.complete
    if len(asserted) < len(problems) and any(rules_given_up(known.beliefs, known.domain, sets[0].domain)):
        required = search(family, asserted, 1)
        (base,) = required.sets
        held = {action: _held_to(belief, base.domain) for action, belief in known.beliefs.items()}
        believed = search(_family(task.vocabulary, held, settings), problems, 1)
        sets = (replace(believed.sets[0], cost=base.cost + believed.sets[0].cost), *sets)
        complete = required.complete and believed.complete
    unmet = tuple(problem.name for problem in asserted if problem.name not in sets[0].plans)
    names = {problem.name for problem in wanted}
    own = (
        replace(each, plans={name: plan for name, plan in each.plans.items() if name in names})
        for each in sets
    )
    return Shortlist(tuple(own), complete and known.complete, family.size, unmet, tuple(asserted))


def rules_given_up(beliefs: Beliefs, believed: Domain, other: Domain) -> Iterator[Doubt]:
    """Where the other domain is more lenient than the believed one, against better than even odds."""
    for action, belief in beliefs.items():
        ours, theirs = parts_of(believed.actions[action]), parts_of(other.actions[action])
        for part in (each for each in (*ours, *theirs) if (each in ours) != (each in theirs)):
            doubt = Doubt(action, part, part in ours, belief.probability[part])
            is_stricter = part.role.is_condition and not doubt.included
            is_stored = belief.decided_by(part) is Authority.STORED_DOMAIN
            if not is_stricter and (doubt.risk < EVEN_ODDS or is_stored):
                yield doubt


def _with_asserted(
    task: Task, evidence: Evidence, wanted: list[Problem], assume_all: bool
) -> tuple[list[Problem], list[Problem]]:
    """The problems to search for, those of the examples included, and the ones asserted to have a plan."""
    claimed = [each.problem for each in solvability(task, evidence) if isinstance(each, SolvableExample)]
    problems = list(wanted)
    for problem in claimed:
        if not any(same_problem(problem, each) for each in problems):
            taken = (each.name for each in (*task.problems, *problems))
            problems.append(replace(problem, name=fresh_name(problem.name, taken)))
    return problems, [
        each for each in problems if assume_all or any(same_problem(each, other) for other in claimed)
    ]


def _family(vocabulary: Domain, beliefs: Beliefs, settings: Settings, give_up_agreed: bool = False) -> Family:
    limit = None if settings.uses("search") else 1
    return Family(
        vocabulary, {action: options_of(belief, give_up_agreed)[:limit] for action, belief in beliefs.items()}
    )


def _held_to(belief: Belief, domain: Domain) -> Belief:
    """The belief with each part fixed as in the domain, except those included only as a precaution."""
    parts = parts_of(domain.actions[belief.action])
    fixed = (part for part in belief.probability if not (part in parts and belief.is_toss_up(part)))
    return belief.stated({part: part in parts for part in fixed})
