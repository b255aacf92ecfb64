"""From beliefs to ranked solutions: search the sets, plan in each, and rate the plans."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from planners.errors import InputError
from planners.pddl.values import Domain, Plan, Problem
from planners.solving import Status
from planners.validation import validate
from schema_forge.combiner.best import Accept, RankedSet, best_sets
from schema_forge.combiner.family import Family
from schema_forge.combiner.planning import find_plan, without_huge_actions
from schema_forge.inference.beliefs import Beliefs
from schema_forge.parallel import spread
from schema_forge.ranking.caution import careful_plan
from schema_forge.ranking.confidence import as_drafted, rate_plan
from schema_forge.ranking.no_plan import why_no_plan
from schema_forge.ranking.options import options_of
from schema_forge.result.values import NoPlan, RatedPlan, Solution
from schema_forge.settings import Settings
from schema_forge.task.values import Task

# The search has a plan already, so the default planner is not given long to find a better one.
SECONDS_TO_IMPROVE = 10.0

Job = tuple[Domain, Problem, Plan]
# The plans for a problem that the user knows to work, as steps of a domain.
Vouched = Callable[[Domain, Problem], Sequence[Plan]]


@dataclass(frozen=True)
class Shortlist:
    """The best sets of the `searched`. If `complete`, none was passed over for a worse one."""

    sets: tuple[RankedSet, ...]
    complete: bool
    searched: int
    solves_all: bool

    @property
    def solved(self) -> int:
        return len(self.sets[0].plans)


def shortlist(task: Task, beliefs: Beliefs, settings: Settings, accept: Accept | None = None) -> Shortlist:
    limit = None if settings.uses("search") else 1
    family = Family(
        task.vocabulary, {action: options_of(belief)[:limit] for action, belief in beliefs.items()}
    )
    ranking = best_sets(
        family,
        task.problems,
        top=settings.top,
        accept=accept,
        time_limit=settings.time_limit,
        planner=settings.planner,
    )
    if not ranking.sets:
        raise InputError(
            "found no domain that meets all the examples and answers; check them, or raise --time-limit"
        )
    return Shortlist(
        ranking.sets, ranking.complete, family.size, len(ranking.sets[0].plans) == len(task.problems)
    )


def solutions_of(
    task: Task, beliefs: Beliefs, sets: Sequence[RankedSet], settings: Settings, vouched: Vouched
) -> list[Solution]:
    """The solutions whose plans differ. The best set comes with its safest plans, then its plain ones."""
    planned = partial(_planned, task, beliefs, settings)
    best = planned(sets[:1])[0]
    plain = [best, *(planned(sets[1:]) if best.plans.keys() == sets[0].plans.keys() else ())]
    plain = [_with_certainty(task, each, vouched) for each in plain]
    best = _safest(task, beliefs, plain[0], settings, vouched)
    distinct: dict[object, Solution] = {}
    for solution in (best, *plain):
        if len(solution.plans) == len(best.plans):
            distinct.setdefault(tuple((name, plan.steps) for name, plan in solution.plans.items()), solution)
    ranked = list(distinct.values())[: settings.top]
    return [_discounted(task, each, vouched) for each in ranked] if task.drafted else ranked


def unsolved_in(
    task: Task, beliefs: Beliefs, best: Solution, found: Shortlist, settings: Settings
) -> dict[str, NoPlan]:
    unsolved = {}
    for problem in task.problems:
        if problem.name in best.plans:
            continue
        # A plan that only the search has is one on which the user's own planner gave up.
        known = problem.name in found.sets[0].plans
        proved = not known and _is_unsolvable(best.domain, problem, settings)
        unsolved[problem.name] = why_no_plan(best.domain, beliefs, problem, proved)
    return unsolved


def _is_unsolvable(domain: Domain, problem: Problem, settings: Settings) -> bool:
    outcome = find_plan(domain, problem, time_limit=settings.time_limit, planner=settings.planner)
    return outcome.status is Status.UNSOLVABLE


def _with_certainty(task: Task, solution: Solution, vouched: Vouched) -> Solution:
    sure = {
        problem.name: RatedPlan(plan.steps, 1.0)
        for problem in task.problems
        if (plan := solution.plans.get(problem.name)) and plan.steps in vouched(solution.domain, problem)
    }
    return replace(solution, plans={**solution.plans, **sure})


def _discounted(task: Task, solution: Solution, vouched: Vouched) -> Solution:
    plans = {name: as_drafted(plan) for name, plan in solution.plans.items()}
    return _with_certainty(task, replace(solution, plans=plans), vouched)


def _safest(task: Task, beliefs: Beliefs, plain: Solution, settings: Settings, vouched: Vouched) -> Solution:
    """A plan that is known to work comes first, unless a planner that the user chose has a cheaper one."""
    plans, jobs = dict(plain.plans), []
    for problem in task.problems:
        cost = partial(_cost, plain.domain, problem)
        known, found = min(vouched(plain.domain, problem), key=cost, default=None), plans.get(problem.name)
        if known is not None and (
            settings.has_default_planner or not found or cost(known) <= cost(found.steps)
        ):
            plans[problem.name] = RatedPlan(known, 1.0)
        elif found and settings.uses("caution") and settings.has_default_planner:
            jobs.append((plain.domain, problem, found.steps))
    careful = spread(partial(_careful, beliefs, settings), jobs, settings.workers)
    plans |= {problem.name: plan for (_, problem, _), plan in zip(jobs, careful, strict=True)}
    return replace(plain, plans={each.name: plans[each.name] for each in task.problems if each.name in plans})


def _cost(domain: Domain, problem: Problem, plan: Plan) -> int:
    return validate(domain, problem, plan).cost


def _planned(task: Task, beliefs: Beliefs, settings: Settings, sets: Sequence[RankedSet]) -> list[Solution]:
    places = [(each, problem) for each in sets for problem in task.problems if problem.name in each.plans]
    rated = spread(partial(_plan, beliefs, settings), places, settings.workers)
    return [
        Solution(
            ranked.domain,
            ranked.cost,
            {
                problem.name: plan
                for (each, problem), plan in zip(places, rated, strict=True)
                if plan and each is ranked
            },
        )
        for ranked in sets
    ]


def _plan(beliefs: Beliefs, settings: Settings, place: tuple[RankedSet, Problem]) -> RatedPlan | None:
    """The planner's plan. The search's will do where the default planner gives up or has had its turn."""
    ranked, problem = place
    found = ranked.plans[problem.name]
    plan: Plan | None = found
    if not settings.has_default_planner:
        plan = settings.planner.solve(ranked.domain, problem, settings.time_limit).plan
    elif problem.name not in ranked.hard:
        lighter = without_huge_actions(ranked.domain, problem, found)
        plan = (
            settings.planner.solve(lighter, problem, min(settings.time_limit, SECONDS_TO_IMPROVE)).plan
            or found
        )
    return None if plan is None else rate_plan(ranked.domain, beliefs, problem, plan, settings.weights.plans)


def _careful(beliefs: Beliefs, settings: Settings, job: Job) -> RatedPlan:
    domain, problem, plain = job
    plan, precautions = careful_plan(domain, beliefs, problem, plain)
    return replace(rate_plan(domain, beliefs, problem, plan, settings.weights.plans), precautions=precautions)
