"""Seeded questions, as the files that `load_questions` reads."""

import json
import random
from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import pairwise

from planners.errors import InputError
from planners.pddl.reader import parse_domain
from planners.pddl.values import OBJECT, And, Atom, Problem, State
from planners.pddl.writer import write_domain, write_problem
from schema_forge.reasoning.kinds.game24 import is_solvable

MAX_REPEATS = 2000  # draws in a row that give nothing new, after which there is likely no more

BLOCKSWORLD = """
(define (domain blocksworld)
  (:predicates (on ?x ?y) (on-table ?x) (clear ?x) (holding ?x) (hand-empty))
  (:action pick-up :parameters (?x)
    :precondition (and (hand-empty) (clear ?x) (on-table ?x))
    :effect (and (holding ?x) (not (hand-empty)) (not (clear ?x)) (not (on-table ?x))))
  (:action put-down :parameters (?x)
    :precondition (holding ?x)
    :effect (and (on-table ?x) (clear ?x) (hand-empty) (not (holding ?x))))
  (:action unstack :parameters (?x ?y)
    :precondition (and (hand-empty) (clear ?x) (on ?x ?y))
    :effect (and (holding ?x) (clear ?y) (not (hand-empty)) (not (clear ?x)) (not (on ?x ?y))))
  (:action stack :parameters (?x ?y)
    :precondition (and (holding ?x) (clear ?y))
    :effect (and (on ?x ?y) (clear ?x) (hand-empty) (not (holding ?x)) (not (clear ?y)))))
"""

GROWTH = {2: "doubles", 3: "triples", 4: "quadruples", 5: "grows fivefold"}
SPREADERS = (
    ("patch of duckweed", "pond"),
    ("mould", "loaf"),
    ("ivy", "wall"),
    ("oil slick", "bay"),
    ("frost", "window"),
    ("moss", "roof"),
)
UNITS = ("minutes", "hours", "days", "weeks")

Files = Mapping[str, str]


def blocksworld(count: int, size: int, seed: int) -> Files:
    """`size` blocks in random towers, to be made into one tower."""
    domain = parse_domain(BLOCKSWORLD)
    problems = _distinct(lambda dice: write_problem(_towers(dice, size), domain), count, seed)
    width = len(str(count))
    named = {f"problems/p{number:0{width}}.pddl": text for number, text in enumerate(problems, 1)}
    return {"domain.pddl": write_domain(domain), **named}


def growth(count: int, size: int, seed: int) -> Files:
    """Exponential growth in the style of the Cognitive Reflection Test, up to `size` periods from the end."""
    return {"questions.jsonl": "".join(_distinct(lambda dice: _growth_row(dice, size), count, seed))}


def game24(count: int, size: int, seed: int) -> Files:
    """`size` numbers from 1 to 13 that can make 24."""
    return {"questions.jsonl": "".join(_distinct(lambda dice: _game24_row(dice, size), count, seed))}


# Each with its usual size, and the sizes that make sense.
GENERATORS = {
    "blocksworld": (blocksworld, 6, range(2, 201)),
    "crt": (growth, 3, range(1, 11)),
    "game24": (game24, 4, range(2, 6)),
}


def generate(kind: str, count: int, size: int | None = None, seed: int = 0) -> Files:
    generator, usual, sizes = GENERATORS[kind]
    if size is not None and size not in sizes:
        raise InputError(f"the size for {kind} is from {sizes[0]} to {sizes[-1]}")
    return generator(count, size or usual, seed)


def _distinct(draw: Callable[[random.Random], str], count: int, seed: int) -> list[str]:
    dice = random.Random(seed)
    found: dict[str, None] = {}
    while len(found) < count:
        new = next((text for _ in range(MAX_REPEATS) if (text := draw(dice)) not in found), None)
        if new is None:
            raise InputError(f"only {len(found)} different questions of this size were found, not {count}")
        found[new] = None
    return list(found)


def _towers(dice: random.Random, size: int) -> Problem:
    blocks = [f"b{number}" for number in range(1, size + 1)]
    while True:
        order = dice.sample(blocks, size)
        cuts = sorted(dice.sample(range(1, size), dice.randrange(min(size, 2 + size // 3))))
        init = {Atom("hand-empty")}
        for tower in (order[start:stop] for start, stop in pairwise([0, *cuts, size])):
            init |= {Atom("clear", (tower[0],)), Atom("on-table", (tower[-1],))}
            init |= {Atom("on", pair) for pair in pairwise(tower)}
        goal = tuple(Atom("on", pair) for pair in pairwise(dice.sample(blocks, size)))
        if not init.issuperset(goal):
            return Problem("towers", dict.fromkeys(blocks, OBJECT), State(frozenset(init)), And(goal))


def _growth_row(dice: random.Random, size: int) -> str:
    factor, periods = dice.choice(list(GROWTH)), dice.randint(1, size)
    period, total = dice.randint(2, 9), dice.randint(2, 9)
    (thing, place), unit = dice.choice(SPREADERS), dice.choice(UNITS)
    question = (
        f"The {thing} {GROWTH[factor]} in area every {period}X {unit}, and covers the whole {place} after "
        f"{total}Y {unit}. After how many {unit} does it cover 1/{factor**periods} of the {place}? "
        "Answer in terms of X and Y."
    )
    return _line(question=question, answer=f"{total}*Y - {period * periods}*X", kind="maths")


def _game24_row(dice: random.Random, size: int) -> str:
    while True:
        numbers = sorted(dice.choices(range(1, 14), k=size))
        if is_solvable([Fraction(number) for number in numbers]):
            return _line(numbers=numbers)


def _line(**fields: object) -> str:
    return json.dumps(fields) + "\n"
