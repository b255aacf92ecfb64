"""Seeded random tasks, against our own reader and against tarski and Fast Downward."""

import random
from dataclasses import replace

import pytest
from tarski.evaluators.simple import evaluate
from tarski.search.operations import is_applicable, progress
from tarski.syntax.transform.action_grounding import ground_schema_into_plain_operator_from_grounding

from planners.pddl.plans import parse_plan
from planners.pddl.reader import inspect_domain, inspect_problem, parse_action, parse_domain, parse_problem
from planners.pddl.strict import strict_task
from planners.pddl.syntax import tokens
from planners.pddl.to_tarski import to_tarski
from planners.pddl.values import And
from planners.pddl.writer import write_action, write_domain, write_plan, write_problem
from planners.solving import FastDownward, Status
from planners.validation import holds, validate
from schema_forge.candidates.plans import extract_plan, inspect_plan
from tests.pddl.tasks import DETOUR, DOMAIN, PLAN, PROBLEM, STEPS, TOLLS, RandomTask, apply, parsed


def tarski_replay(domain, problem, plan):
    """How many steps tarski can take, and whether the goal holds after all of them."""
    task, names = to_tarski(domain, problem), strict_task(domain, problem)
    state = task.init
    for index, step in enumerate(plan):
        schema = task.get_action(names.actions[step.action])
        operator = ground_schema_into_plain_operator_from_grounding(
            schema, [names.objects[a] for a in step.args]
        )
        if not is_applicable(state, operator):
            return index, False
        state = progress(state, operator)
    return len(plan), bool(evaluate(task.goal, state))


def is_allowed(step, state, domain, problem):
    return validate(domain, replace(problem, init=state, goal=And()), (step,)).valid


def wander(task, length):
    """Mostly steps that can be taken, and now and then any step."""
    state, plan = task.problem.init, []
    for _ in range(length):
        allowed = [step for step in task.steps() if is_allowed(step, state, task.domain, task.problem)]
        plan.append(task.random.choice(allowed if allowed and task.random.random() < 0.9 else task.steps()))
        state = apply(plan[-1], state, task.domain, task.problem)
    return tuple(plan)


def shortest(task):
    frontier, seen, depth = {task.problem.init}, set(), 0
    while frontier:
        if any(holds(task.problem.goal, state, task.domain, task.problem) for state in frontier):
            return depth
        seen |= frontier
        moves = ((step, state) for state in frontier for step in task.steps())
        after = {
            apply(*move, task.domain, task.problem)
            for move in moves
            if is_allowed(*move, task.domain, task.problem)
        }
        frontier, depth = after - seen, depth + 1
    return None


def test_what_is_written_reads_back_the_same():
    for seed in range(200):
        task = RandomTask(seed)
        assert parse_domain(write_domain(task.domain)) == task.domain
        assert parse_problem(write_problem(task.problem, task.domain), task.domain) == task.problem
        assert parse_plan(write_plan(task.steps())) == tuple(task.steps())
        for action in RandomTask(seed, unions=True).domain.actions.values():
            assert parse_action(write_action(action)) == action


def test_the_validator_agrees_with_tarski():
    verdicts = set()
    for seed in range(40):
        task = RandomTask(seed, rich=False, quantified=False)
        plan = wander(task, 5)
        verdict = validate(task.domain, task.problem, plan)
        assert tarski_replay(task.domain, task.problem, plan) == (len(verdict.changes), verdict.valid), seed
        verdicts.add("valid" if verdict.valid else "step" if verdict.failure.step else "goal")
    assert verdicts == {"valid", "step", "goal"}


def test_fast_downward_agrees_with_a_search_through_the_validator():
    """Tarski cannot evaluate quantifiers, so the full language is held to Fast Downward."""
    statuses = set()
    for seed in range(30):
        task = RandomTask(seed, unions=True)
        outcome = FastDownward(optimal=True).solve(task.domain, task.problem)
        assert (None if outcome.plan is None else len(outcome.plan)) == shortest(task), seed
        statuses.add(outcome.status)
    assert statuses == {Status.SOLVED, Status.UNSOLVABLE}


def test_tarski_reads_the_full_language_and_the_strict_task_means_the_same():
    for seed in range(15):
        task = RandomTask(seed, unions=True)
        assert len(to_tarski(task.domain, task.problem).actions) == 4
        strict, plan = strict_task(task.domain, task.problem), wander(task, 4)
        ours, theirs = (
            validate(task.domain, task.problem, plan),
            validate(strict.domain, strict.problem, plan),
        )
        assert (ours.states, ours.valid) == (theirs.states, theirs.valid)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("box", "parcel"),
        ("box", "drive"),
        ("box", "7up"),
        ("road", "max"),
        ("town", "number"),
        ("full", "van"),
    ],
)
def test_tarski_replays_a_task_with_names_that_it_refuses(old, new):
    domain, problem = parsed(DOMAIN.replace(old, new), PROBLEM.replace(old, new))
    plan = FastDownward().solve(domain, problem).plan
    assert plan == parse_plan(PLAN.replace(old, new))
    assert tarski_replay(domain, problem, plan) == (3, True)


def test_tarski_takes_costs_and_arguments_wider_than_declared():
    assert to_tarski(*parsed(TOLLS, DETOUR)).plan_metric is not None
    loose = DOMAIN.replace("(?v - van ?a ?b - town)", "(?v - van ?a ?b)")
    assert tarski_replay(*parsed(loose), STEPS) == (3, True)


def test_the_suites_plans_replay_in_tarski(suites):
    for folder in sorted(suites.glob("dark/*-detailed")):
        texts = [(folder / name).read_text(encoding="utf-8") for name in ("reference/domain.pddl", "p0.pddl")]
        domain, problem = parsed(*texts)
        plan = FastDownward().solve(domain, problem).plan
        assert tarski_replay(domain, problem, plan) == (len(plan), True)


def damaged(text, generator):
    words = [word.spelling for word in tokens(text)]
    for _ in range(generator.randint(1, 4)):
        at = generator.randrange(len(words))
        words[at : at + generator.randrange(2)] = generator.choices(
            [*words, "\n", "?", "é"], k=generator.randrange(3)
        )
    return " ".join(words)


def test_damaged_text_is_read_or_explained():
    generator, (domain, _) = random.Random(0), parsed()
    for _ in range(500):
        for reading in (
            inspect_domain(damaged(DOMAIN, generator)),
            inspect_problem(damaged(PROBLEM, generator), domain),
        ):
            assert reading.value is not None or reading.mistakes
            assert all(mistake.line and mistake.fix for mistake in reading.mistakes)
        text = damaged(PLAN, generator)
        read = inspect_plan(text, domain)
        assert not read.is_prose or read.plan == extract_plan(text, domain)
