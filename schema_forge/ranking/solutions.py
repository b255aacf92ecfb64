"""From the shortlisted sets to ranked solutions: plan in each, and rate the plans."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from planners.pddl.values import Domain, Plan, Problem
from planners.search.portfolio import shortest_plan, without_huge_actions
from planners.solving import Ending, Interrupted
from schema_forge.combiner.best import RankedSet
from schema_forge.combiner.earlier_plans import EarlierPlan, still_good
from schema_forge.combiner.planning import needs_planner
from schema_forge.inference.beliefs import Beliefs
from schema_forge.ranking.caution import careful_plan
from schema_forge.ranking.confidence import discounted, rate_plan
from schema_forge.ranking.costs import costed, expense
from schema_forge.ranking.definitions import with_definition_doubts
from schema_forge.ranking.shortlist import rules_given_up
from schema_forge.result.values import RatedPlan, Solution
from schema_forge.settings import Settings
from schema_forge.support.parallel import spread
from schema_forge.task.values import Task

# The search has a plan already, so the default planner is not given long to find a better one.
SECONDS_TO_IMPROVE = 10.0

PlanningJob = tuple[Domain, Problem, RatedPlan]
# The plans for a problem that the user knows to work, as steps of a domain.
Vouched = Callable[[Domain, Problem], Sequence[Plan]]


def solutions_of(
    task: Task, beliefs: Beliefs, sets: Sequence[RankedSet], settings: Settings, vouched: Vouched
) -> list[Solution]:
    """The solutions whose plans differ. The believed set comes with its safest plans, then its plain ones.

    An alternative that solves a further problem comes second, and is listed whatever `top` is.
    """
    best = plain = _improved(task, beliefs, settings, sets[0])
    others: list[Solution] = []
    try:
        is_interrupted = any(each.ending is Ending.INTERRUPTED for each in plain.plans.values())
        if plain.plans.keys() == sets[0].plans.keys() and not is_interrupted:
            others = _planned(task, beliefs, settings, sets[1:], min(settings.time_limit, SECONDS_TO_IMPROVE))
        best = _safest(task, beliefs, plain, settings, vouched)
    except KeyboardInterrupt:  # It must not lose the plans that took long to improve.
        if not any(problem.metric for problem in task.problems):
            raise
    rescue = [each for each in others if each.plans.keys() - best.plans.keys()][:1]
    distinct: dict[object, Solution] = {}
    for solution in (best, *rescue, plain, *others):
        if len(solution.plans) >= len(best.plans):
            distinct.setdefault(tuple((name, plan.steps) for name, plan in solution.plans.items()), solution)
    ranked = list(distinct.values())[: max(settings.top, 1 + len(rescue))]
    return [_qualified(task, beliefs, best, solution, vouched) for solution in ranked]


def never_confident(solution: Solution) -> Solution:
    return replace(solution, plans={name: discounted(plan) for name, plan in solution.plans.items()})


def _qualified(
    task: Task, beliefs: Beliefs, best: Solution, solution: Solution, vouched: Vouched
) -> Solution:
    """Each plan with what it rests on: the user's word, their own actions, or rules given up."""
    given_up = list(rules_given_up(beliefs, best.domain, solution.domain))
    plans = {}
    for problem in (each for each in task.problems if each.name in solution.plans):
        plan = solution.plans[problem.name]
        used = {step.action for step in plan.steps}
        fatal = {(doubt.action, doubt.part) for doubt in plan.doubts}
        conditions = [each for each in given_up if (each.action, each.part) in fatal]
        if not conditions and problem.name not in best.plans:
            # No single rule stops the plan, but together they do.
            conditions = [each for each in given_up if each.action in used]
        if plan.steps in vouched(solution.domain, problem):
            plan = RatedPlan(plan.steps, 1.0, verified=True)
        else:
            plan = replace(plan, in_users_domain=(used or task.actions.keys()) <= task.written)
            plan = with_definition_doubts(task, solution.domain, problem, plan)
        plan = costed(solution.domain, beliefs, problem, plan)
        plans[problem.name] = replace(plan, conditions=tuple(conditions))
    return replace(solution, plans=plans)


def _safest(task: Task, beliefs: Beliefs, plain: Solution, settings: Settings, vouched: Vouched) -> Solution:
    """A plan that is known to work comes first, unless a planner that the user chose has a cheaper one."""
    plans, jobs = dict(plain.plans), []
    for problem in task.problems:
        cost = partial(expense, plain.domain, problem)
        known, found = min(vouched(plain.domain, problem), key=cost, default=None), plans.get(problem.name)
        if known is not None and (
            settings.has_default_planner or not found or cost(known) <= cost(found.steps)
        ):
            plans[problem.name] = RatedPlan(known, 1.0)
        elif (
            found
            and found.ending is not Ending.INTERRUPTED
            and settings.uses("caution")
            and settings.has_default_planner
        ):
            jobs.append((plain.domain, problem, found))
    careful = spread(partial(_careful, beliefs, settings), jobs, settings.workers)
    plans |= {problem.name: plan for (_, problem, _), plan in zip(jobs, careful, strict=True)}
    return replace(plain, plans={each.name: plans[each.name] for each in task.problems if each.name in plans})


def _improved(task: Task, beliefs: Beliefs, settings: Settings, ranked: RankedSet) -> Solution:
    """Problems with a metric are planned in this process, so that Ctrl-C keeps the best plans so far."""
    costly = [each for each in task.problems if each.metric and each.name in ranked.plans]
    rest = replace(task, problems=tuple(each for each in task.problems if not each.metric))
    (solution,) = _planned(rest, beliefs, settings, [ranked], settings.time_limit)
    plans: dict[str, RatedPlan | None] = dict(solution.plans)
    is_interrupted = False
    for problem in costly:
        known = [ranked.plans[problem.name]]
        try:
            if not is_interrupted:
                plans[problem.name] = _plan(beliefs, settings, settings.time_limit, (ranked, problem))
                continue
        except KeyboardInterrupt as stop:
            is_interrupted = True
            known += [stop.outcome.plan or ()] if isinstance(stop, Interrupted) else []
        steps = min(known, key=partial(expense, ranked.domain, problem))
        rated = rate_plan(ranked.domain, beliefs, problem, steps, settings.weights.plans)
        plans[problem.name] = replace(rated, ending=Ending.INTERRUPTED)
    return replace(
        solution, plans={each.name: plan for each in task.problems if (plan := plans.get(each.name))}
    )


def _planned(
    task: Task, beliefs: Beliefs, settings: Settings, sets: Sequence[RankedSet], seconds: float
) -> list[Solution]:
    """`seconds` is the time in which a cheaper plan is looked for, where a problem has a metric."""
    places = [(each, problem) for each in sets for problem in task.problems if problem.name in each.plans]
    rated = spread(partial(_plan, beliefs, settings, seconds), places, settings.workers)
    pairs = list(zip(places, rated, strict=True))
    plans = ({problem.name: plan for (own, problem), plan in pairs if plan and own is each} for each in sets)
    return [Solution(each.domain, each.cost, own) for each, own in zip(sets, plans, strict=True)]


def _plan(
    beliefs: Beliefs, settings: Settings, seconds: float, place: tuple[RankedSet, Problem]
) -> RatedPlan | None:
    """The planner's plan, or the search's if the default planner gives up or the search already ran it."""
    ranked, problem = place
    found = ranked.plans[problem.name]
    plan: Plan | None = found
    ending = None
    if not settings.has_default_planner:
        outcome = settings.planner.solve(ranked.domain, problem, settings.time_limit)
        plan, ending = outcome.plan, outcome.ending
    elif kept := _kept(settings, ranked.domain, problem, found):
        plan, ending = kept.steps, kept.ending
    elif problem.metric or needs_planner(ranked.domain, problem):
        outcome = settings.planner.solve(ranked.domain, problem, seconds)
        cost = partial(expense, ranked.domain, problem)
        if outcome.plan is not None and cost(outcome.plan) <= cost(found):
            plan, ending = outcome.plan, outcome.ending
    elif problem.name not in ranked.final:
        plan = _shortened(settings, ranked.domain, problem, found)
    if plan is None:
        return None
    return replace(rate_plan(ranked.domain, beliefs, problem, plan, settings.weights.plans), ending=ending)


def _shortened(settings: Settings, domain: Domain, problem: Problem, found: Plan) -> Plan:
    if (shortest := shortest_plan(domain, problem)) is not None:
        return min(found, shortest, key=len)
    lighter = without_huge_actions(domain, problem, found)
    plan = settings.planner.solve(lighter, problem, min(settings.time_limit, SECONDS_TO_IMPROVE)).plan
    return min(plan or found, found, key=len)


def _kept(settings: Settings, domain: Domain, problem: Problem, found: Plan) -> EarlierPlan | None:
    cost = partial(expense, domain, problem)
    plans = still_good(settings.earlier.get(problem.name, ()), domain, problem)
    return next((each for each in plans if cost(each.steps) <= cost(found)), None)


def _careful(beliefs: Beliefs, settings: Settings, job: PlanningJob) -> RatedPlan:
    domain, problem, plain = job
    plan, precautions = careful_plan(
        domain,
        beliefs,
        problem,
        plain.steps,
        settings.weights.plans,
        min(settings.time_limit, SECONDS_TO_IMPROVE),
    )
    if not precautions:
        return plain
    price = max(0, round(expense(domain, problem, plan) - expense(domain, problem, plain.steps), 9))
    rated = rate_plan(domain, beliefs, problem, plan, settings.weights.plans)
    return replace(rated, precautions=precautions, price=price)
