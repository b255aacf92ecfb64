import random
import sys
import time
from dataclasses import replace

import pytest

from planners.errors import InputError, PlannerError
from planners.pddl.formulas import atoms, free_variables, substitute
from planners.pddl.plans import parse_plan
from planners.pddl.reader import parse_action, parse_domain, parse_expression, parse_formula
from planners.pddl.rearranging import canonical
from planners.pddl.values import Atom, State, Step
from planners.pddl.writer import write_domain, write_formula, write_plan, write_problem
from planners.search.portfolio import quick_plan
from planners.semantics import World
from planners.solving import Status, default_planner
from planners.validation import validate
from schema_forge.candidates.canonical import canonical_key
from schema_forge.combiner.explanation import explain
from schema_forge.combiner.family import Family, Option
from schema_forge.combiner.judge import Judge
from schema_forge.combiner.planning import find_plan
from tests.pddl.beyond_classical import GRID, KILN, PLANS, TANKS, read

needs_kairos = pytest.mark.skipif(sys.platform != "linux", reason="Kairos has wheels for Linux only")
each_task = pytest.mark.parametrize("task", [TANKS, GRID, KILN], ids=["numeric", "derived", "temporal"])
# Kairos validates a conditional effect that spans a step, but does not plan with one.
PLAIN_KILN = (KILN[0].replace("(when (at start (fired", "(when (at end (fired"), KILN[1])


def written(domain, problem):
    return write_domain(domain), write_problem(problem, domain)


@each_task
def test_written_pddl_reads_back_with_the_same_meaning(task):
    again = read(written(*read(task)))
    assert read(written(*again)) == again
    plan = parse_plan(PLANS[task])
    assert parse_plan(write_plan(plan)) == plan
    for verdict in (validate(*again, plan), validate(*read(task), plan)):
        assert (verdict.failure, verdict.cost) == (None, {TANKS: 2.5, GRID: 3, KILN: 27}[task])


@pytest.mark.parametrize(
    ("task", "plan", "said"),
    [
        (TANKS, "(pump a b)\n" * 4, "but (level b) is 0.3 and (room b) is 0.3"),
        (TANKS, "(pump a c)", "(level c) has no value"),
        (GRID, "(fix x)", "it needs (safe x)"),
        (KILN, "(heat)", "needs a start and a duration"),
        (KILN, "1: (heat) [8]", "cannot start at 1.000: it needs (cheap)"),
        (KILN, "3: (heat) [10]", "it needs (<= ?duration 9), but ?duration is 10"),
        (KILN, "4.5: (heat) [8]", "a timed literal happens at the same time"),
        (KILN, "3: (heat) [2]\n4: (fire j) [2]", "step 2, (fire j), cannot go on at 5.000: it needs (hot)"),
        (KILN, "3: (heat) [8]\n3: (fire p) [3.333]\n4: (fire j) [2]", "it needs (glazed p)"),
    ],
)
def test_a_failure_says_why(task, plan, said):
    assert said in validate(*read(task), parse_plan(plan)).failure.message


@pytest.mark.parametrize(
    ("task", "old", "new", "said"),
    [
        (TANKS, "(>= (level ?a) 0.1)", "(>= (level ?a) ?duration)", "only a durative action has a duration"),
        (TANKS, "(>= (level ?a) 0.1)", "(>= (level ?a))", "compares two numbers"),
        (TANKS, "(>= (level ?a) 0.1)", "(>= (level ?a) 1e999)", "outside the limits"),
        (TANKS, "(decrease (level ?a) 0.1)", "(= (level ?a) 0)", "a comparison is no effect"),
        (GRID, "(live ?b)", "(safe ?b)", "depends on its own negation"),
        (GRID, ":effect (fixed ?a)", ":effect (live ?a)", "live is derived"),
        (KILN, "(over all (hot))", "(hot)", "each condition and effect has a time"),
        (KILN, "(at start (hot))", "(over all (hot))", "not over all"),
        (KILN, ":duration (= ?duration (/ (wall ?p) 3))", "", "has no duration"),
    ],
)
def test_a_mistake_is_named(task, old, new, said):
    with pytest.raises(InputError, match=said):
        parse_domain(task[0].replace(old, new))


def broken(plan, rng):
    steps = list(plan)
    place, other = rng.randrange(len(steps)), rng.choice(steps)
    step = steps.pop(place)
    if step.start is not None:
        starts = (other.start, other.start + other.duration, step.start + rng.choice((-1, 0.001, 1.5)))
        step = replace(step, start=rng.choice(starts))
    for _ in range(rng.choice((0, 1, 1, 2))):
        steps.insert(rng.randint(0, len(steps)), step)
    return tuple(steps)


@needs_kairos
@each_task
def test_verdicts_agree_with_kairos(task):
    import kairos

    domain, problem = read(task)
    rng, seen = random.Random(0), set()
    for _ in range(100):
        plan = broken(parse_plan(PLANS[task]), rng)
        ours = validate(domain, problem, plan)
        theirs = kairos.validate_plan(*written(domain, problem), kairos.parse_plan(write_plan(plan)))
        assert ours.valid == theirs.valid, write_plan(plan)
        assert not (ours.valid and problem.metric) or ours.cost == pytest.approx(theirs.metric)
        seen.add(ours.valid)
    assert seen == {True, False}


def test_a_long_chain_of_derived_facts_needs_no_deep_recursion():
    domain, problem = read(GRID)
    names = ["mains", *(f"n{number}" for number in range(400))]
    closed = frozenset(Atom("closed", tuple(names[place : place + 2])) for place in range(400))
    long = replace(problem, objects=dict.fromkeys(names[1:], "node"), init=State(closed))
    assert World(domain, long).holds(Atom("live", (names[-1],)), long.init, {})
    assert (
        validate(domain, long, (Step("open", ("n0", "n1")), Step("fix", (names[-1],)))).failure.step is None
    )


@needs_kairos
@pytest.mark.parametrize(
    ("task", "name"), [(TANKS, "Kairos"), (GRID, "Fast Downward"), (PLAIN_KILN, "Kairos")], ids=range(3)
)
def test_the_default_planner_goes_by_the_tasks_features(task, name):
    assert default_planner().for_task(*read(task)).name == name
    assert quick_plan(*read(task)).status is Status.GAVE_UP
    assert explain(*read(task)).goal == ()
    assert validate(*read(task), find_plan(*read(task)).plan).valid


@needs_kairos
def test_a_shortest_plan_is_not_passed_off_as_the_cheapest():
    outcome = default_planner(optimal=True).solve(*read(TANKS), time_limit=2)
    assert outcome.status is Status.GAVE_UP or validate(*read(TANKS), outcome.plan).cost == 2.5


def test_without_kairos_the_error_names_an_engine(monkeypatch):
    monkeypatch.setitem(sys.modules, "kairos", None)
    with pytest.raises(PlannerError, match="--engine enhsp"):
        default_planner().solve(*read(TANKS))


@needs_kairos
def test_the_judge_hands_a_numeric_set_to_the_planner():
    domain, problem = read(TANKS)
    options = {name: (Option(action, 0),) for name, action in domain.actions.items()}
    judge = Judge(Family(replace(domain, actions={}), options), problem, time.monotonic() + 20, None)
    assert judge.decide((0, 0), patient=False).status is Status.GAVE_UP
    assert validate(domain, problem, judge.decide((0, 0)).plan).valid
    assert judge.decide((0, 0), patient=False).borrowed


def test_names_that_look_numeric_stay_names():
    formula = parse_formula("(= ?duration ?x) (= ?x 3) (assign ?duration ?x) (at start home)")
    assert all(isinstance(part, Atom) for part in formula.parts)


@needs_kairos
def test_a_metric_may_name_a_cost_that_the_domain_lacks():
    import kairos

    domain, problem = written(*read((KILN[0], KILN[1].replace("(total-time)", "(total-cost)"))))
    assert kairos.validate_plan(domain, problem, kairos.parse_plan(PLANS[KILN])).metric == 16


def test_numeric_leaves_are_walked_like_others():
    formula = parse_formula("(at start (and (p ?x) (> (f ?y) -1.5)))")
    assert (free_variables(formula), list(atoms(formula))) == ({"?x", "?y"}, [Atom("p", ("?x",))])
    assert write_formula(substitute(formula, {"?y": "b"}).parts[1]) == "(at start (> (f b) -1.5))"
    assert parse_expression("total-cost") == Atom("total-cost")


@pytest.mark.parametrize(
    "forms",
    [
        ("(<= (+ (a) (b)) (c))", "(>= (- (c) (b)) (a))", "(not (> (* 2 (+ (b) (a))) (+ (c) (c))))"),
        ("(< 0.3 (a))", "(> (- (a) 0.1) 0.2)", "(> (/ (a) 3) 0.1)"),
        ("(= (a) (* (b) (c)))", "(= (* (c) (b)) (a))"),
        ("(decrease (a) (b))", "(assign (a) (- (a) (b)))", "(increase (a) (- (b)))"),
    ],
)
def test_forms_that_are_equal_after_rearranging(forms):
    is_effect = forms[0].startswith("(decrease")
    assert len({canonical(parse_formula(form, is_effect)) for form in forms}) == 1
    field = ":effect" if is_effect else ":precondition"
    assert len({canonical_key(parse_action(f"(:action a {field} {form})")) for form in forms}) == 1


@pytest.mark.parametrize("seed", range(5))
def test_rearranging_keeps_the_meaning(seed):
    rng, world = random.Random(seed), World(*read(TANKS))

    def expression(depth):
        if not depth:
            return rng.choice(("(a)", "(b)", "-2", "0.5", "3"))
        return f"({rng.choice('+-*')} {expression(depth - 1)} {expression(rng.randrange(depth))})"

    for _ in range(50):
        formula = parse_formula(
            f"({rng.choice(('<', '<=', '=', '>=', '>'))} {expression(3)} {expression(1)})"
        )
        state = State(values={Atom(name): rng.randint(-3, 3) for name in "ab"})
        assert world.holds(canonical(formula), state, {}) == world.holds(formula, state, {})
        assert canonical(canonical(formula)) == canonical(formula)
