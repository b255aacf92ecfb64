import math
import random
import re
from dataclasses import replace
from functools import cache

import pytest

from planners.pddl import values
from planners.solving import FastDownward, Outcome, Status
from planners.validation import validate
from schema_forge.combiner import counting
from schema_forge.combiner.best import best_sets
from schema_forge.combiner.counting import count_sets
from schema_forge.combiner.explanation import explain
from schema_forge.combiner.family import Coupling, Family, Option
from schema_forge.combiner.planning import find_plan
from schema_forge.combiner.relaxation import relaxed_family, relaxed_problem
from tests.combiner.worlds import every_set, random_world, shortest

# The last three hold rare cases: a condition that a stand-in hides, and an add that overrules a delete.
SEEDS = [*range(100), 326, 570, 691]
# Small problems take the paths of large ones when the limits are this low.
LIMITS = {
    "usual": {},
    "greedy": {"planners.search.portfolio.SHORTEST_EFFORT": 0},
    "proofs": {
        "planners.search.portfolio.SHORTEST_EFFORT": 0,
        "planners.search.portfolio.QUICK_EFFORT": 0,
    },
    "factors": {
        "planners.grounding.narrowing.MAX_PRODUCT": 0,
        "planners.search.portfolio.SHORTEST_EFFORT": 0,
    },
    "few rows": {"planners.grounding.grounder.MAX_ROWS": 2},
    "few alternatives": {"planners.grounding.facts.MAX_ALTERNATIVES": 2},
    "few facts": {"planners.grounding.facts.MAX_FACTS": 9},
}


@pytest.fixture(params=LIMITS)
def limits(request, monkeypatch):
    for name, value in LIMITS[request.param].items():
        monkeypatch.setattr(name, value)


class Exhaustive:
    """Stands in for Fast Downward where thousands of calls would be too slow."""

    def solve(self, domain, problem, time_limit):
        plan = shortest(domain, problem)
        return Outcome(Status.UNSOLVABLE if plan is None else Status.SOLVED, plan)


@cache
def truth(seed):
    """Each set with the names of the problems that it solves."""
    family, problems = random_world(seed)
    return [
        (picks, {each.name for each in problems if shortest(family.domain(picks), each) is not None})
        for picks in every_set(family)
    ]


def mixed(seed):
    return len({frozenset(solved) for _, solved in truth(seed)}) > 1


def test_the_seeds_hold_families_of_both_solvable_and_unsolvable_sets():
    assert sum(map(mixed, SEEDS)) > len(SEEDS) / 3


def test_fast_downward_agrees_set_by_set():
    for seed in [seed for seed in SEEDS if mixed(seed)][:3]:
        family, problems = random_world(seed)
        solvable = [
            picks
            for picks in every_set(family)
            if all(FastDownward().solve(family.domain(picks), each).plan is not None for each in problems)
        ]
        ranking = best_sets(family, problems, top=family.size, distinct_plans=False)
        listed = [each.picks for each in ranking.sets if len(each.plans) == len(problems)]
        assert sorted(listed, key=str) == sorted(solvable, key=str), seed
        assert count_sets(family, problems).solvable == len(solvable), seed


def test_counts_are_exact(limits, monkeypatch):
    for seed in SEEDS:
        monkeypatch.setattr(counting, "MAX_BITMAP", seed % 2 * 10**6)
        family, problems = random_world(seed)
        counts = count_sets(family, problems, planner=Exhaustive())
        solvable = sum(len(solved) == len(problems) for _, solved in truth(seed))
        assert (counts.sets, counts.solvable, counts.undecided) == (family.size, solvable, 0), seed


def test_reachable_sets_are_those_that_solve_the_relaxed_problems():
    for seed in SEEDS[:40]:
        family, problems = random_world(seed)
        domains = map(relaxed_family(family).domain, every_set(family))
        plans = ([shortest(domain, relaxed_problem(each)) for each in problems] for domain in domains)
        counts = count_sets(family, problems)
        assert counts.solvable <= counts.reachable == sum(None not in own for own in plans), seed


def test_the_best_sets_solve_the_most_at_the_least_cost(limits):
    for seed in SEEDS:
        family, problems = random_world(seed)
        rng = random.Random(seed)
        pairs = [frozenset(rng.sample(list(rng.choice(truth(seed))[0].items()), 2)) for _ in range(3)]
        family = replace(family, couplings=tuple(map(Coupling, pairs, (0.5, 2.0, math.inf))))
        max_cost = rng.choice([5.0, 100.0])
        allowed = [(family.cost(picks), solved) for picks, solved in truth(seed)]
        allowed = [(cost, len(solved)) for cost, solved in allowed if cost <= max_cost]
        most = max((solved for _, solved in allowed), default=0)
        ranking = best_sets(
            family, problems, top=6, distinct_plans=False, max_cost=max_cost, planner=Exhaustive()
        )
        assert ranking.complete
        found = [(each.cost, len(each.plans)) for each in ranking.sets]
        assert found == sorted(each for each in allowed if each[1] == most)[:6], seed


def test_alternatives_have_valid_and_distinct_plans(limits):
    for seed in SEEDS:
        family, problems = random_world(seed)
        sets = best_sets(family, problems, top=4, planner=Exhaustive()).sets
        best = min((-len(solved), family.cost(picks)) for picks, solved in truth(seed))
        assert (-len(sets[0].plans), sets[0].cost) == best, seed
        assert len({tuple(each.plans.items()) for each in sets}) == len(sets), seed
        for each in sets:
            solved = [problem for problem in problems if problem.name in each.plans]
            assert all(validate(each.domain, problem, each.plans[problem.name]).valid for problem in solved)


def test_renaming_everything_changes_no_result():
    names = dict(zip("pqrstcd", "zyxwvnm", strict=True))

    def renamed(value):
        text = re.sub(r"'([pqrstcd])'", lambda found: repr(names[found[1]]), repr(value))
        return eval(text, {**vars(values), "Family": Family, "Option": Option})

    for seed in SEEDS:
        family, problems = random_world(seed)
        found = [(each.picks, each.plans) for each in best_sets(family, problems, top=4).sets]
        again = [(each.picks, each.plans) for each in best_sets(*renamed((family, problems)), top=4).sets]
        assert again == renamed(found), seed


def test_small_problems_get_a_shortest_plan_or_a_cause():
    for seed in SEEDS:
        family, (problem, *_) = random_world(seed)
        domain = family.domain(every_set(family)[0])
        plan, expected = find_plan(domain, problem, time_limit=0).plan, shortest(domain, problem)
        if expected is None:
            assert plan is None
            assert explain(domain, problem).goal, seed
        else:
            assert validate(domain, problem, plan).valid
            assert len(plan) == len(expected), seed
            assert not explain(domain, problem).goal, seed
