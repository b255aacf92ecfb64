"""Plan costs beside LAMA's and Kairos's in equal time: `python -m benchmarks.cheap_plans [DOMAIN PROBLEM]...`

Without files, it generates seeded problems of three kinds. Each planner may use the same processor time, over
all its processes and threads, so that other work on the machine makes no difference.
"""

import random
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import permutations
from pathlib import Path

import click

from benchmarks.timing import children_cpu
from planners.files import read_text
from planners.pddl.plans import printed_plan
from planners.pddl.reader import parse_domain, parse_problem, read_domain, read_problem
from planners.pddl.requirements import is_temporal
from planners.pddl.values import Domain, Plan, Problem
from planners.pddl.writer import write_domain, write_problem
from planners.solving import default_planner
from planners.solving.fast_downward import bundled_binaries
from planners.solving.incumbent import Incumbent
from planners.solving.limits import LimitReached
from planners.solving.workspace import open_workspace
from planners.validation import validate

NO_LIMIT = 1_000_000
COURIER = """(define (domain courier) (:types van parcel town)
  (:predicates (van-at ?v - van ?t - town) (lies ?p - parcel ?t - town) (in ?p - parcel ?v - van)
    (road ?a ?b - town))
  (:functions (km ?a ?b - town) (total-cost))
  (:action drive :parameters (?v - van ?a ?b - town) :precondition (and (van-at ?v ?a) (road ?a ?b))
    :effect (and (not (van-at ?v ?a)) (van-at ?v ?b) (increase (total-cost) (km ?a ?b))))
  (:action load :parameters (?p - parcel ?v - van ?t - town) :precondition (and (van-at ?v ?t) (lies ?p ?t))
    :effect (and (not (lies ?p ?t)) (in ?p ?v) (increase (total-cost) 1)))
  (:action unload :parameters (?p - parcel ?v - van ?t - town) :precondition (and (van-at ?v ?t) (in ?p ?v))
    :effect (and (not (in ?p ?v)) (lies ?p ?t) (increase (total-cost) 1))))"""
DYEING = """(define (domain dyeing) (:types vat colour cloth)
  (:predicates (holds ?v - vat ?c - colour) (wants ?x - cloth ?c - colour) (dyed ?x - cloth))
  (:functions (rinse ?a ?b - colour) (soak ?x - cloth ?v - vat) (total-cost))
  (:action refill :parameters (?v - vat ?a ?b - colour) :precondition (and (holds ?v ?a) (not (holds ?v ?b)))
    :effect (and (not (holds ?v ?a)) (holds ?v ?b) (increase (total-cost) (rinse ?a ?b))))
  (:action dye :parameters (?x - cloth ?v - vat ?c - colour) :precondition (and (holds ?v ?c) (wants ?x ?c))
    :effect (and (dyed ?x) (increase (total-cost) (soak ?x ?v)))))"""
STACKS = """(define (domain stacks) (:predicates (on ?a ?b) (clear ?a) (crate ?a))
  (:functions (weight ?a) (total-cost))
  (:action shift :parameters (?c ?from ?to)
    :precondition (and (crate ?c) (on ?c ?from) (clear ?c) (clear ?to) (not (= ?c ?to)))
    :effect (and (not (on ?c ?from)) (clear ?from) (on ?c ?to) (not (clear ?to))
      (increase (total-cost) (weight ?c)))))"""

# A problem's objects, initial state and goal.
Parts = tuple[str, list[str], list[str]]


def names(prefix: str, count: int) -> list[str]:
    return [f"{prefix}{number}" for number in range(count)]


def courier(size: int, chance: random.Random) -> Parts:
    towns, parcels, vans = names("t", size + 3), names("p", size), names("v", 2)
    ring = zip(towns, [*towns[1:], towns[0]], strict=True)
    roads = {frozenset(pair) for pair in [*ring, *(chance.sample(towns, 2) for _ in towns)]}
    init = [f"(van-at {van} {chance.choice(towns)})" for van in vans]
    for road in sorted(map(sorted, roads)):
        km = chance.randint(5, 60)
        init += [f"(road {a} {b}) (= (km {a} {b}) {km})" for a, b in permutations(road)]
    start, goal = ([f"(lies {parcel} {chance.choice(towns)})" for parcel in parcels] for _ in range(2))
    return f"{' '.join(towns)} - town {' '.join(parcels)} - parcel {' '.join(vans)} - van", init + start, goal


def dyeing(size: int, chance: random.Random) -> Parts:
    vats, colours, cloths = names("v", 3), names("c", size), names("x", 2 * size)
    init = [f"(holds {vat} {chance.choice(colours)})" for vat in vats]
    init += [f"(= (rinse {a} {b}) {chance.randint(5, 80)})" for a, b in permutations(colours, 2)]
    init += [f"(wants {cloth} {chance.choice(colours)})" for cloth in cloths]
    init += [f"(= (soak {cloth} {vat}) {chance.randint(1, 30)})" for cloth in cloths for vat in vats]
    objects = f"{' '.join(vats)} - vat {' '.join(colours)} - colour {' '.join(cloths)} - cloth"
    return objects, init, [f"(dyed {cloth})" for cloth in cloths]


def stacks(size: int, chance: random.Random) -> Parts:
    crates, floors = names("c", size), names("f", 4)

    def piled() -> tuple[list[str], list[str]]:
        tops, facts = list(floors), []
        for crate in chance.sample(crates, size):
            pile = chance.randrange(len(tops))
            facts.append(f"(on {crate} {tops[pile]})")
            tops[pile] = crate
        return facts, [f"(clear {top})" for top in tops]

    init = [f"(crate {crate}) (= (weight {crate}) {chance.randint(1, 40)})" for crate in crates]
    return " ".join(crates + floors), init + [fact for facts in piled() for fact in facts], piled()[0]


def generated(seed: int) -> Iterator[tuple[Domain, Problem]]:
    for text, make in ((COURIER, courier), (DYEING, dyeing), (STACKS, stacks)):
        domain = parse_domain(text)
        for size in (8, 14):
            objects, init, goal = make(size, random.Random(f"{seed} {size}"))
            problem = f"""(define (problem {domain.name}-{size}) (:objects {objects}) (:init {" ".join(init)})
              (:goal (and {" ".join(goal)})) (:metric minimize (total-cost)))"""
            yield domain, parse_problem(problem, domain)


class Rationed(Incumbent):
    """Calls off the searches once their processes have used so many seconds between them."""

    def __init__(self, domain: Domain, problem: Problem, seconds: float) -> None:
        super().__init__(domain, problem)
        self._last_second = children_cpu() + seconds

    def is_over(self) -> bool:
        if children_cpu() > self._last_second:
            self.call_off()
        return super().is_over()


def ours(domain: Domain, problem: Problem, seconds: float) -> Plan | None:
    best = Rationed(domain, problem, seconds)
    return default_planner().for_task(domain, problem).improve(best, NO_LIMIT).plan


def peer(command: Sequence[object], domain: Domain, problem: Problem, seconds: float) -> Plan | None:
    """The best plan on disk when its time is up."""
    best = Rationed(domain, problem, seconds)
    with open_workspace(NO_LIMIT) as workspace:
        workspace.write("domain.pddl", write_domain(domain))
        workspace.write("problem.pddl", write_problem(problem, domain))
        with suppress(LimitReached):
            workspace.run([*map(str, command), "domain.pddl", "problem.pddl"], collect=best.is_over)
        for path in workspace.folder.glob("plan*"):
            best.offer(printed_plan(read_text(path), domain, is_temporal(domain, problem)))
    return best.plan


DRIVER = (sys.executable, bundled_binaries().parents[2] / "fast-downward.py")
KAIROS = Path(sys.executable).with_name("kairos")
PLANNERS: dict[str, Callable[[Domain, Problem, float], Plan | None]] = {
    "ours": ours,
    "LAMA": partial(peer, (*DRIVER, "--plan-file", "plan", "--alias", "lama")),
    "Kairos": partial(peer, (KAIROS, "--output", "plan", "--timeout", NO_LIMIT)),
}


@click.command()
@click.argument("files", nargs=-1)
@click.option("--seconds", default=10.0)
@click.option("--seed", default=0)
def main(files: tuple[str, ...], seconds: float, seed: int) -> None:
    domains = map(read_domain, files[::2])
    given = [(domain, read_problem(path, domain)) for domain, path in zip(domains, files[1::2], strict=True)]
    for domain, problem in given or generated(seed):
        cells = [problem.name]
        for name, planner in PLANNERS.items():
            plan = planner(domain, problem, seconds)
            cells.append(f"{name} {'no plan' if plan is None else validate(domain, problem, plan).cost}")
        print(*cells, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
