"""The truth of derived facts: the least fixed point of their rules, worked out on demand (tabling)."""

from collections.abc import Callable, Mapping

from planners.pddl.values import Atom


class Derivation:
    """Those of one state. `follows` applies the rules to a fact, and asks `holds` for the facts it needs."""

    def __init__(
        self,
        strata: Mapping[str, int],
        known: dict[Atom, bool],
        follows: Callable[[Atom, "Derivation"], bool],
    ) -> None:
        self._strata, self._known, self._follows = strata, known, follows
        self._stratum: int | None = None
        self._assumed_false: list[Atom] = []

    def holds(self, fact: Atom) -> bool:
        if fact not in self._known:
            if self._strata[fact.predicate] == self._stratum:
                self._assumed_false.append(fact)
                return False
            Derivation(self._strata, self._known, self._follows)._settle(fact)
        return self._known[fact]

    def _settle(self, wanted: Atom) -> None:
        """Within a stratum no fact is negated, so one is tried again only when another turns out true."""
        self._stratum = self._strata[wanted.predicate]
        dependents: dict[Atom, list[Atom]] = {wanted: []}
        waiting = {wanted: None}
        while waiting:
            fact, _ = waiting.popitem()
            if fact in self._known:
                continue
            self._assumed_false = []
            if self._follows(fact, self):
                self._known[fact] = True
                waiting.update(dict.fromkeys(dependents[fact]))
                continue
            for needed in self._assumed_false:
                if needed not in dependents:
                    waiting[needed] = None
                dependents.setdefault(needed, []).append(fact)
        for fact in dependents:
            self._known.setdefault(fact, False)
