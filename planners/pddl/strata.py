"""Stratification: the order in which derived predicates are worked out."""

from collections.abc import Sequence

from planners.pddl.literals import Role, literals_in
from planners.pddl.values import DerivedRule


class NotStratified(Exception):
    def __init__(self, predicate: str) -> None:
        super().__init__(f"the derived predicate {predicate} depends on its own negation")
        self.predicate = predicate


def strata_of(rules: Sequence[DerivedRule]) -> dict[str, int]:
    """A level for each derived predicate: above those that it negates, and not below those that it needs."""
    uses: dict[str, list[tuple[str, bool]]] = {rule.predicate: [] for rule in rules}
    for rule in rules:
        for literal in literals_in(rule.condition, Role.NEEDS):
            if literal.atom.predicate in uses:
                uses[literal.atom.predicate].append((rule.predicate, literal.role is Role.FORBIDS))
    levels = dict.fromkeys(uses, 0)
    waiting = list(uses)
    while waiting:
        used = waiting.pop()
        for user, is_negated in uses[used]:
            if levels[user] < levels[used] + is_negated:
                levels[user] = levels[used] + is_negated
                if is_negated and levels[user] > len(levels) and used in _dependents(user, uses):
                    raise NotStratified(user)
                waiting.append(user)
    return levels


def _dependents(predicate: str, uses: dict[str, list[tuple[str, bool]]]) -> set[str]:
    seen: set[str] = set()
    waiting = [predicate]
    while waiting:
        users = {user for user, _ in uses[waiting.pop()]} - seen
        seen |= users
        waiting += users
    return seen
