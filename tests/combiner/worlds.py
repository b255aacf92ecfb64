"""Random small families, and an oracle that shares nothing with the combiner."""

import random
from dataclasses import replace
from itertools import islice, product

from planners.pddl.formulas import substitute
from planners.pddl.reader import parse_action, parse_domain, parse_problem
from planners.pddl.types import objects_of
from planners.pddl.values import And, Not, Step
from planners.validation import holds
from schema_forge.combiner.family import Family, Option
from tests.pddl.tasks import apply

ARITIES = {"p": 0, "q": 0, "r": 1, "s": 1, "t": 2}
VOCABULARY = parse_domain(
    "(define (domain d) (:types thing) (:constants c - thing)"
    " (:predicates (p) (q) (r ?x - thing) (s ?x - thing) (t ?x ?y - thing)))"
)
OBJECTS = ("c", "d")


def atom(rng, terms):
    predicate = rng.choice(list(ARITIES))
    return f"({' '.join([predicate, *(rng.choice(terms) for _ in range(ARITIES[predicate]))])})"


def literal(rng, terms, negative=0.3):
    return f"(not {atom(rng, terms)})" if rng.random() < negative else atom(rng, terms)


def condition(rng, terms):
    inner = [*terms, "?z", "?z"]
    forms = [
        f"(or {literal(rng, terms)} {literal(rng, terms)})",
        f"(not (= {rng.choice(terms)} {rng.choice(terms)}))",
        f"(exists (?z - thing) (and {literal(rng, inner)} {literal(rng, inner)}))",
        f"(forall (?z - thing) (imply {literal(rng, inner)} {literal(rng, inner)}))",
    ]
    return rng.choice(forms) if rng.random() < 0.25 else literal(rng, terms)


def effect(rng, terms):
    inner = [*terms, "?z", "?z"]
    forms = [
        f"(when {condition(rng, terms)} {literal(rng, terms, 0.5)})",
        f"(forall (?z - thing) (when {literal(rng, inner)} {literal(rng, inner, 0.5)}))",
    ]
    return rng.choice(forms) if rng.random() < 0.2 else literal(rng, terms, 0.45)


def options(rng, name, count):
    """Like replies, they share most of their parts."""
    variables = ["?x", "?y"][: rng.randint(0, 2)]
    terms = [*variables, *variables, "c"]
    conditions = [condition(rng, terms) for _ in range(2)]
    effects = [effect(rng, terms) for _ in range(5)]
    for _ in range(count):
        parameters = " ".join(f"{each} - thing" for each in rng.sample(variables, len(variables)))
        needs, does = (" ".join(rng.sample(own, rng.randint(1, len(own)))) for own in (conditions, effects))
        text = f"(:action {name} :parameters ({parameters}) :precondition (and {needs}) :effect (and {does}))"
        yield Option(parse_action(text), rng.randint(0, 6) / 2)


def random_world(seed, sizes=(3, 3, 2)):
    rng = random.Random(seed)
    family = Family(VOCABULARY, {f"a{n}": tuple(options(rng, f"a{n}", size)) for n, size in enumerate(sizes)})
    domain = family.domain(rng.choice(every_set(family)))
    return family, [random_problem(rng, domain, f"p{number}") for number in range(rng.randint(1, 2))]


def random_problem(rng, domain, name):
    """The goal is mostly what some far state of this domain has changed."""
    init = " ".join(atom(rng, OBJECTS) for _ in range(6))
    problem = problem_of(VOCABULARY, init, condition(rng, OBJECTS), "d - thing", name)
    *_, (far, _) = islice(explore(domain, problem), 12)
    changed = [*sorted(far - problem.init), *map(Not, sorted(problem.init - far))]
    extra = [problem.goal] if rng.random() < 0.3 or not changed else []
    return replace(problem, goal=And((*rng.sample(changed, min(len(changed), 3)), *extra)))


def every_set(family):
    return [family.picks(choice) for choice in product(*map(range, family.sizes))]


def shortest(domain, problem):
    """A shortest plan, or None."""
    reached = explore(domain, problem)
    return next((plan for state, plan in reached if holds(problem.goal, state, domain, problem)), None)


def explore(domain, problem):
    steps = []
    for schema in domain.actions.values():
        for args in product(*(objects_of(domain, problem, each.type) for each in schema.parameters)):
            binding = {each.name: arg for each, arg in zip(schema.parameters, args, strict=True)}
            steps.append((Step(schema.name, args), substitute(schema.precondition, binding)))
    plans, queue = {problem.init: ()}, [problem.init]
    for state in queue:
        yield state, plans[state]
        for step, precondition in steps:
            if holds(precondition, state, domain, problem):
                after = apply(step, state, domain, problem)
                if after not in plans:
                    plans[after] = (*plans[state], step)
                    queue.append(after)


def domain_of(predicates, *actions):
    return parse_domain(f"(define (domain d) (:predicates {predicates}) {' '.join(actions)})")


def action(name, needs, does, parameters=""):
    return f"(:action {name} :parameters ({parameters}) :precondition (and {needs}) :effect (and {does}))"


def problem_of(domain, init, goal, objects="", name="p"):
    text = f"(define (problem {name}) (:domain d) (:objects {objects}) (:init {init}) (:goal (and {goal})))"
    return parse_problem(text, domain)
