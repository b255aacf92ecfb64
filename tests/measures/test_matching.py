import random
from itertools import permutations

import pytest

from planners.pddl.literals import Literal, Role
from planners.pddl.values import Atom
from schema_forge.candidates.matching import best_matching, hits

ARITIES = {"flag": 0, "red": 1, "big": 1, "on": 2, "between": 3}


def needs(predicate, *terms):
    return Literal(Role.NEEDS, Atom(predicate, terms))


def random_literals(rng, terms, count):
    predicates = rng.choices(list(ARITIES), [1, 3, 3, 6, 1], k=count)
    return list(dict.fromkeys(needs(name, *rng.choices(terms, k=ARITIES[name])) for name in predicates))


def weight(literals, target, matching):
    return sum(target.get(literal, 0) for literal in hits(literals, matching))


@pytest.mark.parametrize("seed", range(60))
def test_it_equals_trying_every_matching(seed):
    rng = random.Random(seed)
    own, other = ["?a", "?b", "?c", "?d"], ["?d", "?c", "?x"]
    literals = random_literals(rng, [*own, "home"], 10)
    target = {aim: rng.choice([0.2, 1, 1, 3]) for aim in random_literals(rng, [*other, "home"], 14)}
    banned = {(rng.choice(own), rng.choice(other)) for _ in range(seed % 3)}
    every = (set(zip(order, other, strict=False)) - banned for order in permutations(own))

    found = best_matching(literals, target, lambda *pair: pair not in banned)

    assert len(set(found.values())) == len(found)
    assert banned.isdisjoint(found.items())
    best = max(weight(literals, target, dict(pairs)) for pairs in every)
    assert weight(literals, target, found) == pytest.approx(best)


def test_ties_go_by_order_of_appearance():
    target = {needs("red", "?z"): 1, needs("red", "?a"): 1}
    assert best_matching([needs("red", "?a"), needs("red", "?b")], target) == {"?a": "?z", "?b": "?a"}
    assert best_matching([needs("red", "?b"), needs("red", "?a")], target) == {"?b": "?z", "?a": "?a"}


def test_a_variable_in_no_hit_is_left_out():
    assert best_matching([needs("red", "?a"), needs("big", "?b")], {needs("red", "?b"): 1}) == {"?a": "?b"}
    assert best_matching([], {}) == {}


def test_many_interchangeable_variables_are_all_matched():
    literals = [needs("red", f"?a{index}") for index in range(25)]
    target = {needs("red", f"?b{index}"): 1 + index for index in range(24)}
    assert len(best_matching(literals, target)) == 24


def test_absurd_input_gets_a_one_to_one_answer():
    rng = random.Random(0)
    literals = random_literals(rng, [f"?a{index}" for index in range(300)], 1500)
    target = dict.fromkeys(random_literals(rng, [f"?b{index}" for index in range(300)], 1500), 1)
    found = best_matching(literals, target)
    assert len(set(found.values())) == len(found) > 50
