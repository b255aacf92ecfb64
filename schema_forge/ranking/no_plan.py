"""Why a problem has no plan, and the least that would have to change."""

from collections.abc import Sequence
from functools import partial

from planners.pddl.values import Domain, Problem
from planners.solving import Status
from schema_forge.combiner.best import best_sets
from schema_forge.combiner.explanation import explain
from schema_forge.combiner.family import Family, Option
from schema_forge.combiner.planning import find_plan, needs_planner
from schema_forge.inference.beliefs import Belief, Beliefs, Part, parts_of
from schema_forge.inference.forms import is_coherent
from schema_forge.ranking.definitions import redefined, rival_definitions
from schema_forge.ranking.shortlist import Shortlist
from schema_forge.ranking.start_facts import missing_at_start
from schema_forge.result.amounts import definition_in_words
from schema_forge.result.values import Doubt, NoPlan, Solution, Study
from schema_forge.settings import Settings

SECONDS_FOR_CHANGES = 2.0
PLANNER_GAVE_UP = "The planner gave up before it found a plan or ruled one out; raise --time-limit."
SEARCH_GAVE_UP = (
    "The search for a domain stopped at its limit, so one with a plan may exist; raise --time-limit."
)


def why_no_plan(
    problem: Problem,
    studied: Study,
    beliefs: Beliefs,
    found: Shortlist,
    solutions: Sequence[Solution],
    settings: Settings,
) -> NoPlan:
    """It is a proof only if no action lacks replies, and no search stopped early."""
    domain = solutions[0].domain
    rank = next((rank for rank, each in enumerate(solutions, 1) if problem.name in each.plans), None)
    conditions = solutions[rank - 1].plans[problem.name].conditions if rank else ()
    # A plan that only the search has is one on which the user's own planner gave up.
    # Where only a planner can read the task, the search has given it the whole time already.
    is_repeat = not found.complete and needs_planner(domain, problem)
    seconds = min(settings.time_limit, SECONDS_FOR_CHANGES) if is_repeat else settings.time_limit
    plan = partial(find_plan, time_limit=seconds, planner=settings.planner)
    if problem.name in found.sets[0].plans or plan(domain, problem).status is not Status.UNSOLVABLE:
        return NoPlan(False, PLANNER_GAVE_UP, conditions, rank)
    found_cause = explain(domain, problem, studied.task, settings.time_limit)
    explanation = found_cause.message
    no_plan = partial(
        NoPlan, cause=found_cause, missing_at_start=missing_at_start(domain, problem, found_cause)
    )
    if missing := studied.unanswered:
        cause = f"There is no usable reply for {', '.join(missing)}, so a plan may well exist."
        return no_plan(False, f"{cause}\n{explanation}", conditions, rank, lacks_actions=True)
    for rival in rival_definitions(studied.task):
        if plan(redefined(domain, rival), problem, time_limit=SECONDS_FOR_CHANGES).plan is not None:
            explanation = (
                f"There would be a plan if {definition_in_words(studied.task, rival)}.\n{explanation}"
            )
            break
    changes = conditions or _fewest_changes(domain, beliefs, problem)
    if not found.complete:
        return no_plan(False, f"{SEARCH_GAVE_UP}\n{explanation}", changes, rank)
    return no_plan(True, explanation, changes, rank)


def _fewest_changes(domain: Domain, beliefs: Beliefs, problem: Problem) -> tuple[Doubt, ...]:
    had = {action: parts_of(schema) for action, schema in domain.actions.items()}
    changes = {action: _changes(had[action], beliefs[action]) for action in had}
    options = {
        name: tuple(Option(beliefs[name].schema(_flipped(had[name], flips)), len(flips)) for flips in own)
        for name, own in changes.items()
    }
    family = Family(Family.of(domain).vocabulary, options)
    best = best_sets(family, [problem], time_limit=SECONDS_FOR_CHANGES).sets
    return tuple(
        Doubt(action, part, part in had[action], beliefs[action].probability[part])
        for action, pick in (best[0].picks.items() if best and best[0].plans else ())
        for part in changes[action][pick]
    )


def _changes(had: tuple[Part, ...], belief: Belief) -> list[list[Part]]:
    """Nothing, one condition or effect, or all the conditions."""
    singles = [[part] for part in belief.probability if part in had or not part.role.is_condition]
    changes = [
        [],
        *singles,
        [part for part in had if part.role.is_condition and part not in belief.durations],
    ]
    return [
        flips
        for flips in changes
        if not flips or (belief.fits(parts := _flipped(had, flips)) and is_coherent(belief, parts))
    ]


def _flipped(had: tuple[Part, ...], flips: list[Part]) -> list[Part]:
    return [part for part in (*had, *flips) if (part in had) != (part in flips)]
