"""Problems for the three `dark` domains with ten times the objects of the suite's own, and small ones."""

import random
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise

from planners.pddl.values import And, Atom, Problem, State

FactWords = tuple[str, ...]


def large_problem(domain_name: str, seed: int) -> Problem:
    return GENERATORS[domain_name](random.Random(seed))


def small_ferry(seed: int) -> Problem:
    """Up to four cars, each to be taken to another of up to four ports."""
    rng = random.Random(seed)
    cars, ports = _named("car", rng.randint(1, 4)), _named("port", rng.randint(2, 4))
    trips = {car: rng.sample(ports, 2) for car in cars}
    start, goal = ([("parked", car, trip[end]) for car, trip in trips.items()] for end in (0, 1))
    return _problem(
        {"car": cars, "port": ports}, [("docked", rng.choice(ports)), ("deck-free",), *start], goal
    )


def _library(rng: random.Random) -> Problem:
    """30 books in 10 piles, to be put into 10 other piles."""
    books, categories = _named("book", 30), _named("category", 30)
    before, after = ([order[start::10] for start in range(10)] for order in (books, rng.sample(books, 30)))
    init: list[FactWords] = [("hands-free",)]
    for pile in before:
        init += [("accessible", pile[0]), ("on-table", pile[-1])]
        init += [("on-shelf", *pair) for pair in pairwise(pile)]
    for book, category in zip(books, categories, strict=True):
        init += [("belongs-to-category", book, category), ("shelf-empty", category)]
    goal = [("on-shelf", *pair) for pile in after for pair in pairwise(pile)]
    return _problem({"book": books, "category": categories}, init, goal)


def _dungeon(rng: random.Random) -> Problem:
    """An 8 by 10 grid of rooms, to be crossed from corner to corner."""
    cells, swords = _named("cell", 80), _named("sword", 10)
    lines = [cells[row : row + 10] for row in range(0, 80, 10)] + [cells[column::10] for column in range(10)]
    init: list[FactWords] = [("at-hero", cells[0]), ("arm-free",)]
    init += [("connected", *pair) for line in lines for way in (line, line[::-1]) for pair in pairwise(way)]
    places = rng.sample(cells[1:-1], 40)
    init += [("has-monster", cell) for cell in places[:20]] + [("has-trap", cell) for cell in places[20:30]]
    init += [("at-sword", *pair) for pair in zip(swords, places[30:], strict=True)]
    return _problem({"cells": cells, "swords": swords}, init, [("at-hero", cells[-1])])


def _minecraft(rng: random.Random) -> Problem:
    """160 locations and 60 things, of which 10 are to be collected."""
    places, grass, logs, new = _named("loc", 160), _named("grass", 20), _named("log", 10), _named("new", 30)
    init: list[FactWords] = [("agent_at", places[0]), ("handsfree", "steve")]
    for kind, things in (("is_grass", grass), ("is_log", logs), ("hypothetical", new)):
        init += [(kind, thing) for thing in things]
    init += [("at", thing, rng.choice(places)) for thing in grass + logs]
    goal = [("agent_at", places[-1]), *(("inventory", thing) for thing in rng.sample(grass, 10))]
    return _problem({"moveable": grass + logs + new, "agent": ["steve"], "static": places}, init, goal)


def _named(stem: str, count: int) -> list[str]:
    return [f"{stem}-{number}" for number in range(count)]


def _problem(
    objects: Mapping[str, list[str]], init: Iterable[FactWords], goal: Iterable[FactWords]
) -> Problem:
    types = {name: type_name for type_name, names in objects.items() for name in names}
    start, wanted = ([Atom(fact[0], fact[1:]) for fact in facts] for facts in (init, goal))
    return Problem("large", types, State(frozenset(start)), And(tuple(wanted)))


GENERATORS: dict[str, Callable[[random.Random], Problem]] = {
    "libraryworld": _library,
    "rpggame": _dungeon,
    "minecraft": _minecraft,
}
