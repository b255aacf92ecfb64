import random
from itertools import permutations

from planners.pddl.literals import Literal, Role, action_from, literals_of
from planners.pddl.reader import parse_action
from planners.pddl.values import Atom, TypedName
from schema_forge.candidates.canonical import canonical_key


def random_action(chance, size):
    names = [f"?v{index}" for index in range(size)]
    roles = [Role.NEEDS, Role.ADDS]
    literals = {Literal(chance.choice(roles), Atom("p", tuple(chance.choices(names, k=2)))) for _ in range(3)}
    return action_from("a", map(TypedName, names), sorted(literals))


def equal_by_trying_all(first, second):
    names = [parameter.name for parameter in first.parameters]
    bindings = (dict(zip(names, order, strict=True)) for order in permutations(names))
    return any(
        {each.bind(binding) for each in literals_of(first)} == literals_of(second) for binding in bindings
    )


def test_keys_are_equal_exactly_for_renamings():
    chance = random.Random(0)
    pairs = [(random_action(chance, 3), random_action(chance, 3)) for _ in range(1500)]
    expected = [equal_by_trying_all(*pair) for pair in pairs]
    assert any(expected)
    assert [canonical_key(first) == canonical_key(second) for first, second in pairs] == expected


def cycles(*lengths, seed):
    chance = random.Random(seed)
    names = [f"?v{index}" for index in range(sum(lengths))]
    order = iter(chance.sample(names, len(names)))
    rings = [[next(order) for _ in range(length)] for length in lengths]
    edges = [
        Literal(Role.NEEDS, Atom("p", (ring[at - 1], name))) for ring in rings for at, name in enumerate(ring)
    ]
    return canonical_key(action_from("a", map(TypedName, names), edges))


def test_variables_that_look_alike_are_still_told_apart():
    assert cycles(6, 3, 3, seed=0) == cycles(3, 6, 3, seed=1) != cycles(6, 6, seed=2)


def test_quantified_variables_are_renamed_too():
    text = "(:action a :parameters (?x) :effect (forall (?y) (when (or (p ?x ?y) (q ?y)) (r ?y))))"
    same = "(:action a :parameters (?y) :effect (forall (?z) (when (or (q ?z) (p ?y ?z)) (r ?z))))"
    other = text.replace("(p ?x ?y)", "(p ?y ?x)")
    keys = [canonical_key(parse_action(each)) for each in (text, same, other)]
    assert keys[0] == keys[1] != keys[2]
