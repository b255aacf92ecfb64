"""The ways in which replies are often nearly right, which a checker's verdicts are first explained by."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import combinations

from planners.pddl.formulas import atoms, fresh_name, substitute
from planners.pddl.literals import Literal, Role
from planners.pddl.types import is_subtype
from planners.pddl.values import Atom, Forall, Not, Problem, TypedName
from schema_forge.inference.beliefs import Belief, Beliefs, Clause, Part, part_of, variables_in
from schema_forge.inference.priors import candidate_parts, in_time
from schema_forge.task.values import CheckerVerdict, Task

# That the replies meant two parameters of one type the other way round, as names alone cannot tell.
SWAPPED = 0.12
# That a fact which is wrongly taken for an add is a condition: "to pass the test, study" has both.
MISPLACED = 0.3
# That they took one relation for another between the same objects, as "at" for "in".
MISNAMED = 0.15
# That an action ends an attribute's old value, as painting does a colour: if it sets a new one, and if not.
REPLACED, WIPED = 0.08, 0.02
# The refusals of an action that has never run, after which we try another guess at its parameters.
PATIENCE = 3


def realigned(task: Task, belief: Belief, verdicts: Iterable[CheckerVerdict]) -> Belief:
    """Where the replies speak of one object and the signature has two like it, we guessed which they meant.

    The guesses take turns for as long as the checker lets no step of the action pass.
    """
    is_voted = belief.readings and all(part.role.is_condition for part in belief.decisions)
    if belief.action not in task.signatures or not is_voted or any(map(belief.is_stated, belief.decisions)):
        return belief
    refusals = 0
    for verdict in verdicts:
        if any(step.action == belief.action for step in verdict.ran):
            break
        refusals += any(
            step.action == belief.action for step in verdict.plan[len(verdict.ran) : verdict.step or 0]
        )
    used = variables_in(belief.likely)
    swaps = [pair for pair in _like_pairs(belief) if len(used.intersection(pair)) == 1]
    if not (turn := refusals // PATIENCE % (len(swaps) + 1)):
        return belief
    first, second = swaps[turn - 1]
    moved = {
        part_of(substitute(part.formula, {first: second, second: first}), part.role.is_condition): each
        for part, each in belief.probability.items()
    }
    old = {part: SWAPPED * each for part, each in belief.probability.items()}
    changed = {part: each for part, each in (old | moved).items() if each != belief.probability.get(part)}
    return belief.revised(
        changed, f"the checker refused each step with {first} and {second} the other way round"
    )


def _like_pairs(belief: Belief) -> list[tuple[str, str]]:
    return [(a.name, b.name) for a, b in combinations(belief.likeliest.parameters, 2) if a.type == b.type]


def priors_of(task: Task, beliefs: Beliefs) -> dict[str, dict[Part, float]]:
    """Each part that a checker may show an action to have or lack, with its prior."""
    attributes, priors = _attributes(beliefs, task.problems), {}
    for action, belief in beliefs.items():
        own = priors[action] = (
            {} if action in task.written else candidate_parts(belief, beliefs, task.problems)
        )
        for part, probability in list(_confusions(belief, own.keys())):
            if part in own and not belief.includes(part):
                own[part] = max(own[part], probability)
        if own:
            own |= in_time(belief, _lost_values(belief, attributes))
    return priors


def _confusions(belief: Belief, possible: Set[Part]) -> Iterator[tuple[Literal, float]]:
    pairs = _like_pairs(belief)
    for part, probability in belief.probability.items():
        if not isinstance(part, Literal) or belief.is_stated(part):
            continue
        if part.role is Role.ADDS and belief.includes(part):
            yield Literal(Role.NEEDS, part.atom), MISPLACED * (1 - probability)
        if len(part.atom.args) > 1 and belief.includes(part):
            others = (Literal(part.role, Atom(name, part.atom.args)) for name in belief.vocabulary.predicates)
            rivals = [each for each in others if each in possible and not _mentions(belief, each.atom)]
            yield from ((each, MISNAMED * (1 - probability / 2) / len(rivals)) for each in rivals)
        for first, second in pairs:
            # Where the action speaks of both, as a move does of its two places, their roles are plain.
            swapped = part.bind({first: second, second: first})
            if not _mentions(belief, swapped.atom):
                yield swapped, SWAPPED * probability


def _mentions(belief: Belief, atom: Atom) -> bool:
    return any(belief.includes(Literal(role, atom)) for role in Role)


def _attributes(beliefs: Beliefs, problems: Sequence[Problem]) -> set[str]:
    """The relations that actions add, that none deletes, and that give no object two values in a problem."""
    effects = {(each.role, each.atom.predicate) for own in beliefs.values() for each in own.likely_literals}
    found = {name for role, name in effects if role is Role.ADDS and (Role.DELETES, name) not in effects}
    for facts in (own for problem in problems for own in (problem.init.facts, set(atoms(problem.goal)))):
        owners = Counter((fact.predicate, fact.args[:1]) for fact in facts)
        found -= {name for (name, _), values in owners.items() if values > 1}
    return found


def _lost_values(belief: Belief, attributes: Set[str]) -> dict[Part, float]:
    """The effects that end an attribute of a parameter, whatever its value. An add wins over them."""
    vocabulary, found = belief.vocabulary, dict[Part, float]()
    added = {(x.atom.predicate, *x.atom.args[:1]) for x in belief.likely_literals if x.role is Role.ADDS}
    for name, slots in vocabulary.predicates.items():
        if name not in attributes or len(slots) != 2:
            continue
        old = TypedName(fresh_name("?old", belief.types), slots[1].type)
        for owner in belief.likeliest.parameters:
            if is_subtype(vocabulary, owner.type, slots[0].type):
                effect = Forall((old,), Not(Atom(name, (owner.name, old.name))))
                found[Clause(Role.ADDS, effect)] = REPLACED if (name, owner.name) in added else WIPED
    return found
