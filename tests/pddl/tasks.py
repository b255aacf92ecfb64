"""Small tasks for the tests, and seeded random ones."""

import random
from itertools import product

from planners.pddl.reader import parse_domain, parse_problem
from planners.pddl.types import objects_of
from planners.pddl.values import (
    Action,
    And,
    Atom,
    Domain,
    Exists,
    Forall,
    Imply,
    Not,
    Or,
    Problem,
    State,
    Step,
    TypedName,
    When,
)
from planners.semantics import World

DOMAIN = """\
(define (domain post)
  (:requirements :strips :typing :negative-preconditions)
  (:types van parcel - thing thing town - object)
  (:predicates (at ?x - thing ?t - town) (in ?p - parcel ?v - van) (road ?a ?b - town) (full ?v - van))
  (:action drive
    :parameters (?v - van ?a ?b - town)
    :precondition (and (at ?v ?a) (road ?a ?b))
    :effect (and (at ?v ?b) (not (at ?v ?a))))
  (:action load
    :parameters (?p - parcel ?v - van ?t - town)
    :precondition (and (at ?p ?t) (at ?v ?t) (not (full ?v)))
    :effect (and (in ?p ?v) (full ?v) (not (at ?p ?t))))
  (:action unload
    :parameters (?p - parcel ?v - van ?t - town)
    :precondition (and (in ?p ?v) (at ?v ?t))
    :effect (and (at ?p ?t) (not (in ?p ?v)) (not (full ?v)))))
"""
PROBLEM = """\
(define (problem one-box)
  (:domain post)
  (:objects red - van box - parcel ayr hull - town)
  (:init (at red ayr) (at box ayr) (road ayr hull))
  (:goal (at box hull)))
"""
PLAN = "(load box red ayr)\n(drive red ayr hull)\n(unload box red hull)\n"
STEPS = (
    Step("load", ("box", "red", "ayr")),
    Step("drive", ("red", "ayr", "hull")),
    Step("unload", ("box", "red", "hull")),
)

TOLLS = """(define (domain tolls) (:predicates (at ?a) (road ?a ?b))
  (:functions (total-cost) - number (toll ?a ?b) - number)
  (:action go :parameters (?a ?b) :precondition (and (at ?a) (road ?a ?b))
    :effect (and (not (at ?a)) (at ?b) (increase (total-cost) (toll ?a ?b)))))"""
DETOUR = """(define (problem detour) (:domain tolls) (:objects a b c)
  (:init (at a) (road a b) (road b c) (road a c) (= (toll a b) 1) (= (toll b c) 2.0) (= (toll a c) 9))
  (:goal (at c)) (:metric minimize (total-cost)))"""


def parsed(domain_text=DOMAIN, problem_text=PROBLEM):
    domain = parse_domain(domain_text)
    return domain, parse_problem(problem_text, domain)


def saved(folder, domain=DOMAIN, problem=PROBLEM, plan=PLAN):
    paths = [folder / name for name in ("domain.pddl", "problem.pddl", "my.plan")]
    for path, text in zip(paths, (domain, problem, plan), strict=True):
        path.write_text(text, encoding="utf-8")
    return paths


def endless():
    """Thirteen pigeons and twelve holes: no plan, and far too many states to prove it."""
    domain = """(define (domain roost) (:types bird hole)
      (:predicates (free ?h - hole) (out ?b - bird) (home ?b - bird) (sits ?b - bird ?h - hole))
      (:action enter :parameters (?b - bird ?h - hole) :precondition (and (free ?h) (out ?b))
        :effect (and (home ?b) (sits ?b ?h) (not (out ?b)) (not (free ?h))))
      (:action leave :parameters (?b - bird ?h - hole) :precondition (sits ?b ?h)
        :effect (and (out ?b) (free ?h) (not (home ?b)) (not (sits ?b ?h)))))"""
    birds, holes = [f"b{i}" for i in range(13)], [f"h{i}" for i in range(12)]
    facts = [f"(out {bird})" for bird in birds] + [f"(free {hole})" for hole in holes]
    return (
        domain,
        f"""(define (problem full) (:objects {" ".join(birds)} - bird {" ".join(holes)} - hole)
        (:init {" ".join(facts)}) (:goal (and {" ".join(f"(home {bird})" for bird in birds)})))""",
    )


class RandomTask:
    """`rich` adds or, imply and when; `quantified` adds exists and forall; `unions` adds either."""

    def __init__(self, seed, rich=True, quantified=True, unions=False):
        self.random = random.Random(seed)
        self.rich, self.quantified = rich, quantified
        self.types = ["object", "wide", "narrow", "other", *["(either narrow other)"] * (2 * unions)]
        self.arities = {f"p{i}": self.random.randrange(3) for i in range(4)}
        predicates = {name: tuple(TypedName(f"?a{i}") for i in range(n)) for name, n in self.arities.items()}
        types = {"wide": "object", "other": "object", "narrow": "wide"}
        actions = {f"act{i}": self.action(f"act{i}") for i in range(4)}
        self.domain = Domain(
            "random", types=types, constants={"k": "other"}, predicates=predicates, actions=actions
        )
        names = ["k", "w", "n1", "n2"]
        facts = [Atom(name, args) for name, n in self.arities.items() for args in product(names, repeat=n)]
        init = frozenset(fact for fact in facts if self.random.random() < 0.5)
        goal = And((self.condition(names, 2), self.literal(names)))
        self.problem = Problem("random", {"w": "wide", "n1": "narrow", "n2": "narrow"}, State(init), goal)

    def steps(self):
        return [
            Step(action.name, args)
            for action in self.domain.actions.values()
            for args in product(*(objects_of(self.domain, self.problem, p.type) for p in action.parameters))
        ]

    def action(self, name):
        parameters = tuple(self.variable(f"?x{i}") for i in range(self.random.randrange(3)))
        terms = ["k", *(parameter.name for parameter in parameters)]
        precondition = And(tuple(self.condition(terms, 2) for _ in range(self.random.randrange(3))))
        return Action(name, parameters, precondition, And(tuple(self.effect(terms, 2) for _ in range(3))))

    def variable(self, name):
        return TypedName(name, self.random.choice(self.types))

    def variables(self):
        return tuple(map(self.variable, self.random.sample(["?x0", "?y", "?z"], self.random.randint(1, 2))))

    def literal(self, terms):
        name = self.random.choice(list(self.arities))
        atom = Atom(name, tuple(self.random.choices(terms, k=self.arities[name])))
        return atom if self.random.random() < 0.6 else Not(atom)

    def condition(self, terms, depth):
        kinds = ["literal"] * 4 + ["="] + [Or, Imply, Not] * self.rich + [Exists, Forall] * self.quantified
        kind = self.random.choice(kinds) if depth else "literal"
        if kind == "literal":
            return self.literal(terms)
        if kind == "=":
            return Atom("=", tuple(self.random.choices(terms, k=2)))
        if kind in (Exists, Forall):
            variables = self.variables()
            inside = [*terms, *(variable.name for variable in variables)]
            return kind(variables, self.condition(inside, depth - 1))
        first, second = self.condition(terms, depth - 1), self.condition(terms, depth - 1)
        return {Or: Or((first, second)), Imply: Imply(first, second), Not: Not(And((first, second)))}[kind]

    def effect(self, terms, depth):
        kind = self.random.choice([None] * 3 + [When] * self.rich + [Forall] * self.quantified)
        if kind is None or not depth:
            return self.literal(terms)
        if kind is When:
            return When(self.condition(terms, 1), self.effect(terms, depth - 1))
        variables = self.variables()
        return Forall(variables, self.effect([*terms, *(variable.name for variable in variables)], depth - 1))


def apply(step, state, domain, problem):
    """The state after the step, whether or not its precondition holds."""
    action = domain.actions[step.action]
    binding = {parameter.name: arg for parameter, arg in zip(action.parameters, step.args, strict=True)}
    return World(domain, problem).change(action.effect, state, binding).after(state)
