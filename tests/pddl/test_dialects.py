"""PDDL as competitions and models write it: odd names, several parents, fences and refused features."""

import random

import pytest

from planners.grounding.grounder import Grounder
from planners.pddl.mistakes import Kind
from planners.pddl.plans import parse_plan
from planners.pddl.reader import inspect_domain, inspect_problem, parse_domain, parse_problem
from planners.pddl.strict import strict_task
from planners.pddl.to_tarski import to_tarski
from planners.pddl.types import ancestors, common_type, objects_of, overlaps, parents
from planners.pddl.values import Step
from planners.pddl.writer import write_domain, write_plan, write_problem
from planners.solving.fast_downward import FastDownward
from planners.validation import validate
from schema_forge.measures.checking import check_files
from tests.pddl.tasks import DETOUR, DOMAIN, PLAN, PROBLEM, TOLLS, parsed, saved

HARBOUR = """(define (domain harbour) (:types duck - boat duck - car boat car - vehicle)
  (:predicates (afloat ?b - boat) (taxed ?c - car))
  (:action launch :parameters (?b - boat) :effect (afloat ?b))
  (:action tax :parameters (?c - car) :effect (taxed ?c)))"""
FLEET = """(define (problem fleet) (:domain harbour) (:objects tug - boat cab - car dukw - duck) (:init)
  (:goal (and (afloat dukw) (forall (?c - car) (taxed ?c)))))"""


def errors(reading):
    return [mistake for mistake in reading.mistakes if not mistake.is_warning]


@pytest.mark.parametrize("name", ["ayr", "hull", "red", "van", "parcel", "town", "road", "drive", "?a", "?v"])
def test_any_name_may_end_in_a_hyphen(name):
    def renamed(text):
        words = text.replace("(", "( ").replace(")", " )").split()
        return " ".join(word + "-" * (word == name) for word in words).replace("( ", "(").replace(" )", ")")

    assert not inspect_domain(renamed(DOMAIN)).mistakes
    domain, problem = parsed(renamed(DOMAIN), renamed(PROBLEM))
    plan = parse_plan("\n".join(map(renamed, PLAN.splitlines())))
    assert validate(domain, problem, plan).valid
    assert parsed(write_domain(domain), write_problem(problem, domain)) == (domain, problem)
    assert parse_plan(write_plan(plan)) == plan


def test_a_hyphen_before_a_type_may_still_lack_its_space():
    assert parsed(DOMAIN.replace("parcel - thing", "parcel- thing"), PROBLEM.replace(" - ", "- ")) == parsed()


def test_a_type_with_two_parents():
    domain, problem = parsed(HARBOUR, FLEET)
    assert ancestors(domain, "duck") == ["duck", "boat", "car", "vehicle", "object"]
    assert overlaps(domain, "boat", "car")
    assert common_type(domain, "duck", "car") == "car"
    assert parse_domain(write_domain(domain)) == domain
    plan = FastDownward().solve(domain, problem).plan
    assert sorted(map(str, plan)) == ["(launch dukw)", "(tax cab)", "(tax dukw)"]
    assert [len(action.factors[0]) for action in Grounder.of(domain, problem).ground_all()] == [2, 2]
    assert len(to_tarski(domain, problem).actions) == 2


@pytest.mark.parametrize("seed", range(20))
def test_single_parents_allow_the_same_steps(seed):
    rng = random.Random(seed)
    links = " ".join(f"t{i} - t{j}" for i in range(1, 6) for j in rng.sample(range(i), min(i, 2)))
    actions = " ".join(f"(:action a{i} :parameters (?x - t{i}) :effect (done))" for i in range(6))
    domain, problem = parsed(
        f"(define (domain d) (:types {links}) (:predicates (done)) {actions})",
        f"(define (problem p) (:objects {' '.join(f'o{i} - t{i}' for i in range(6))}) (:goal (done)))",
    )
    strict = strict_task(domain, problem)
    assert all(len(parents(strict.domain, name)) == 1 for name in strict.domain.types)
    for i in range(6):
        steps = (Step(f"a{i}", (name,)) for name in problem.objects)
        allowed = [step.args[0] for step in steps if validate(strict.domain, strict.problem, (step,)).valid]
        assert allowed == objects_of(domain, problem, f"t{i}")


@pytest.mark.parametrize(
    "layout",
    [
        "{d}{p}",
        "{p}\n; The domain\n{d}",
        "Both files (as asked); enjoy:\n```pddl\n{d}```\n2) The problem:\n~~~\n{p}~~~\n```\n(a plan)\n```",
        "```lisp {d}{p}```",
        "Domain:\n{d}\nProblem:\n{p}\nNote: 1) roads are one-way.",
        "```\n{d}\n{p}",
    ],
)
def test_definitions_are_found_among_other_text(layout):
    text = layout.format(d=DOMAIN, p=PROBLEM)
    assert parsed(text, text) == parsed()
    (found,) = errors(inspect_problem(text.replace("x hull", "x hul"), parse_domain(text)))
    assert "(at box hull)" in text.splitlines()[found.line - 1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (PROBLEM + PROBLEM, "holds 2 problems; split it"),
        (f"```\n{PROBLEM}```\nOr rather:\n```\n(:goal (at box ayr))\n```", "outside (define"),
    ],
)
def test_no_pddl_is_skipped_silently(text, said):
    (found,) = errors(inspect_problem(text, parse_domain(DOMAIN)))
    assert said in str(found)


def test_check_reads_the_problem_in_the_domains_file(tmp_path):
    assert check_files(saved(tmp_path, DOMAIN + PROBLEM)[0]).valid
    assert check_files(saved(tmp_path, DOMAIN + PROBLEM.replace("x hull", "x hul"))[0]).errors == 1


@pytest.mark.parametrize(
    ("old", "new", "name"),
    [
        ("(:goal (at c))", "(:goal (and (preference p (at c)) (preference (at b))))", "a preference"),
        ("(:goal (at c))", "(:goal (sometime (at c)))", "a trajectory constraint"),
        ("(:action go", "(:process drift) (:event leak) " * 300 + "(:action go", "PDDL+"),
        (
            "(not (at ?a))",
            "(decrease (toll ?a ?b) (* #t 2)) (increase (toll ?b ?a) #t)",
            "a continuous effect",
        ),
    ],
    ids=range(4),
)
def test_a_feature_is_refused_once_by_name(tmp_path, old, new, name):
    problem = DETOUR.replace(old, new).replace("2.0", "2.5").replace("minimize", "maximize")
    report = check_files(*saved(tmp_path, TOLLS.replace(old, new), problem)[:2])
    (found,) = (mistake for mistakes in report.mistakes.values() for mistake in mistakes)
    assert found.kind is Kind.UNSUPPORTED
    assert found.message.startswith(name)


def test_a_fix_for_a_type_breaks_no_other_atom():
    text = HARBOUR.replace(":effect (afloat ?b)", ":effect (and (afloat ?b) (taxed ?b))")
    (found,) = inspect_domain(text.replace("duck - car", "")).mistakes
    assert found.fix.startswith("add boat - car to :types")
    assert "declare ?b" not in found.fix
    mended = parse_domain(text.replace("duck - car", "boat - car"))
    assert objects_of(mended, parse_problem(FLEET, mended), "car") == ["tug", "cab", "dukw"]
