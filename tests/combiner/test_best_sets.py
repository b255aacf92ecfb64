import math
from dataclasses import replace

from planners.grounding.grounder import Grounder
from planners.grounding.narrowing import narrow
from planners.pddl.reader import parse_action
from planners.pddl.values import Step
from planners.search.effort import Effort
from planners.search.forward import greedy
from planners.search.portfolio import QUICK_EFFORT
from planners.solving import Outcome, Status
from planners.validation import validate
from schema_forge.combiner import best, diagram
from schema_forge.combiner.best import best_sets
from schema_forge.combiner.counting import count_sets
from schema_forge.combiner.family import Family, Option
from schema_forge.combiner.planning import find_plan
from tests.combiner.worlds import action, domain_of, problem_of


def family_of(predicates, *texts):
    """An action's options cost 0, 1, 2 and so on."""
    options = {}
    for schema in map(parse_action, texts):
        own = options.get(schema.name, ())
        options[schema.name] = (*own, Option(schema, len(own)))
    return Family(domain_of(predicates), options)


def chain(length, width=10):
    """Each link works only with its two last options."""
    predicates = " ".join(f"(at{place})" for place in range(length + 1))
    texts = [
        action(f"link{place}", f"(at{place})", f"(at{place + (option >= width - 2)})")
        for place in range(length)
        for option in range(width)
    ]
    family = family_of(predicates, *texts)
    return family, [problem_of(family.vocabulary, "(at0)", f"(at{length})")]


def travel():
    family = family_of(
        "(home) (there) (ticket) (rested)",
        action("fly", "(home)", "(there)"),
        action("fly", "(home)", "(there) (not (home))"),
        action("fly", "(home) (ticket)", "(there)"),
        action("buy", "", "(ticket)"),
        action("nap", "", "(rested)"),
        action("nap", "(home)", "(rested)"),
    )
    return family, [problem_of(family.vocabulary, "(home)", "(there)")]


class Answering:
    def __init__(self, outcome):
        self.calls, self.outcome = 0, outcome

    def solve(self, domain, problem, time_limit):
        self.calls += 1
        return self.outcome


def test_a_family_too_large_to_list_is_searched_and_counted():
    family, problems = chain(34)
    ranking = best_sets(family, problems)
    assert ranking.complete
    assert set(ranking.sets[0].picks.values()) == {8}
    counts = count_sets(family, problems)
    assert (counts.sets, counts.solvable, counts.undecided) == (10**34, 2**34, 0)


def test_a_search_that_is_cut_short_says_so_and_still_finds_a_set(monkeypatch):
    monkeypatch.setattr(best, "PATIENCE", 0)
    ranking = best_sets(*chain(6), top=3, distinct_plans=False)
    assert not ranking.complete
    assert [len(each.plans["p"]) for each in ranking.sets] == [6, 6, 6]


def test_sets_that_there_is_no_time_for_are_undecided():
    counts = count_sets(*chain(5), time_limit=0)
    assert (counts.solvable, counts.undecided, counts.maybe_reachable) == (0, 10**5, 10**5)


def test_sets_that_there_is_no_memory_for_are_undecided(monkeypatch):
    monkeypatch.setattr(diagram, "MAX_NODES", 64)
    counts = count_sets(*chain(20))
    assert counts.solvable <= 2**20 <= counts.solvable + counts.undecided
    assert counts.undecided


def test_alternatives_differ_in_their_plans_and_not_in_an_unused_action():
    sets = best_sets(*travel(), top=5).sets
    assert [[step.action for step in each.plans["p"]] for each in sets] == [["fly"], ["buy", "fly"]]
    assert [each.cost for each in sets] == [0, 2]


def test_a_blamed_option_is_not_offered_again():
    offered = []

    def accept(domain):
        offered.append(domain)
        return None if "ticket" in repr(domain.actions["fly"]) else ["fly"]

    (found,) = best_sets(*travel(), accept=accept).sets
    assert found.picks == {"fly": 2, "buy": 0, "nap": 0}
    assert len(offered) == 3


def test_nothing_is_returned_when_nothing_is_accepted():
    ranking = best_sets(*travel(), accept=lambda domain: [])
    assert (ranking.sets, ranking.complete) == ((), True)


def test_the_cheapest_set_stands_when_a_plan_would_cost_too_much():
    (found,) = best_sets(*chain(2), max_cost=15).sets
    assert (found.cost, found.plans) == (0, {})


def test_an_option_of_infinite_cost_is_never_picked():
    family, problems = travel()
    dear = Option(family.options["fly"][0].schema, math.inf)
    family = Family(family.vocabulary, {**family.options, "fly": (dear, family.options["fly"][2])})
    assert {each.picks["fly"] for each in best_sets(family, problems, top=9, distinct_plans=False).sets} == {
        1
    }


def test_a_family_of_no_actions_has_one_set():
    family = Family(domain_of("(done)"), {})
    assert count_sets(family, [problem_of(family.vocabulary, "(done)", "(done)")]).solvable == 1
    assert best_sets(family, [problem_of(family.vocabulary, "", "(done)")]).sets[0].plans == {}


def crowd():
    """Tying has 20 to the power of 5 steps, and its first option is no use."""
    variables = "?a ?b ?c ?d ?e"
    near = "(near ?a ?b) (near ?b ?c) (near ?c ?d) (near ?d ?e)"
    family = family_of(
        "(near ?x ?y) (tied ?x) (loose ?x) (seed ?x)",
        action("tie", near, "(loose ?a)", variables),
        action("tie", near, "(tied ?a)", variables),
        action("tie", f"{near} (seed ?a)", "(tied ?a)", variables),
        action("spread", "", "(near ?x ?y)", "?x ?y"),
        action("spread", "", "(near ?x ?y) (loose ?x)", "?x ?y"),
    )
    objects = " ".join(f"o{number}" for number in range(20))
    return family, [problem_of(family.vocabulary, "(seed o0)", "(tied o0)", objects)]


def test_one_planner_call_certifies_all_the_sets_of_a_huge_schema():
    planner = Answering(Outcome(Status.SOLVED, (Step("spread", ("o0",) * 2), Step("tie", ("o0",) * 5))))
    counts = count_sets(*crowd(), planner=planner)
    assert (counts.solvable, counts.undecided, planner.calls) == (4, 0, 1)
    assert best_sets(*crowd(), planner=planner).sets[0].final == {"p"}


def test_a_set_on_which_the_planner_gives_up_is_undecided():
    planner = Answering(Outcome(Status.GAVE_UP))
    counts = count_sets(*crowd(), planner=planner)
    assert (counts.solvable, counts.undecided) == (0, 4)
    assert not best_sets(*crowd(), planner=planner).complete


def test_find_plan_hands_over_only_what_needs_a_huge_schema_and_only_if_it_has_time():
    family, (problem,) = crowd()
    domain = family.domain({"tie": 1, "spread": 0})
    planner = Answering(Outcome(Status.UNSOLVABLE))
    assert find_plan(domain, problem, time_limit=0, planner=planner).status is Status.GAVE_UP
    glue = parse_action(action("glue", "", "(tied ?x)", "?x"))
    glued = replace(domain, actions={**domain.actions, "glue": glue})
    assert find_plan(glued, problem, planner=planner).plan == (Step("glue", ("o0",)),)
    assert planner.calls == 0
    assert find_plan(domain, problem, time_limit=60, planner=planner) == planner.outcome


def test_many_goals_that_one_action_gives_need_no_planner():
    domain = domain_of("(got ?x)", action("get", "", "(got ?x)", "?x"))
    objects = [f"o{number}" for number in range(40)]
    problem = problem_of(domain, "", " ".join(f"(got {each})" for each in objects), " ".join(objects))
    grounder = Grounder.of(domain, problem)
    task = narrow(grounder.ground_all(), grounder.facts.init, grounder.goals)
    assert len(greedy(task, Effort(QUICK_EFFORT))) == 40


def test_independent_parameters_do_not_multiply():
    variables = [f"?x{number}" for number in range(8)]
    needs, does = (" ".join(f"({name}{n} {x})" for n, x in enumerate(variables)) for name in ("raw", "done"))
    domain = domain_of(f"{needs} {does}", action("cook", needs, does, " ".join(variables)))
    objects = [f"o{number}" for number in range(30)]
    init = " ".join(f"(raw{number} {name})" for number in range(8) for name in objects)
    problem = problem_of(domain, init, "(done0 o7) (done5 o9)", " ".join(objects))
    assert validate(domain, problem, find_plan(domain, problem, time_limit=0).plan).valid


def test_a_resource_that_is_needed_twice_is_proved_short_among_countless_states():
    domain = domain_of(
        "(at ?x ?l) (has ?x) (place ?l) (wood ?x) (raft) (fire) (packed)",
        action("get", "(at ?x ?l)", "(has ?x) (not (at ?x ?l))", "?x ?l"),
        action("drop", "(has ?x) (place ?l)", "(at ?x ?l) (not (has ?x))", "?x ?l"),
        action("build", "(has ?x) (wood ?x)", "(raft) (not (has ?x))", "?x"),
        action("burn", "(has ?x) (wood ?x)", "(fire) (not (has ?x))", "?x"),
    )
    things, places = [f"t{number}" for number in range(12)], ["beach", "cave", "hill", "lake"]
    init = [*(f"(at {each} beach)" for each in things), *(f"(place {each})" for each in places), "(wood t0)"]
    goal = ["(raft) (fire)", *(f"(has {each})" for each in things[1:])]
    problem = problem_of(domain, " ".join(init), " ".join(goal), " ".join(things + places))
    assert find_plan(domain, problem, time_limit=0).status is Status.UNSOLVABLE
