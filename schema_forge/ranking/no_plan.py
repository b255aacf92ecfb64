"""Why a problem has no plan, and the least that would have to change."""

from planners.pddl.values import Domain, Problem
from schema_forge.combiner.best import best_sets
from schema_forge.combiner.explanation import explain
from schema_forge.combiner.family import Family, Option
from schema_forge.inference.beliefs import Belief, Beliefs, Part, parts_of
from schema_forge.result.values import Doubt, NoPlan

SECONDS_FOR_CHANGES = 2.0


def why_no_plan(domain: Domain, beliefs: Beliefs, problem: Problem, proved: bool) -> NoPlan:
    if not proved:
        return NoPlan(
            False, "the planner gave up before it found a plan or ruled one out; raise --time-limit"
        )
    return NoPlan(True, explain(domain, problem).message, _fewest_changes(domain, beliefs, problem))


def _fewest_changes(domain: Domain, beliefs: Beliefs, problem: Problem) -> tuple[Doubt, ...]:
    had = {action: parts_of(schema) for action, schema in domain.actions.items()}
    changes = {action: _changes(had[action], beliefs[action]) for action in had}
    options = {
        action: tuple(
            Option(beliefs[action].schema(_flipped(had[action], flips)), len(flips)) for flips in own
        )
        for action, own in changes.items()
    }
    family = Family(Family.of(domain).vocabulary, options)
    best = best_sets(family, [problem], time_limit=SECONDS_FOR_CHANGES).sets
    return tuple(
        Doubt(action, part, part in had[action], beliefs[action].probability[part])
        for action, pick in (best[0].picks.items() if best and best[0].plans else ())
        for part in changes[action][pick]
    )


def _changes(had: tuple[Part, ...], belief: Belief) -> list[list[Part]]:
    """Nothing, one condition or effect, or all the conditions."""
    singles = [[part] for part in belief.probability if part in had or not part.role.is_condition]
    changes = [[], *singles, [part for part in had if part.role.is_condition]]
    return [flips for flips in changes if not flips or belief.fits(_flipped(had, flips))]


def _flipped(had: tuple[Part, ...], flips: list[Part]) -> list[Part]:
    return [part for part in (*had, *flips) if (part in had) != (part in flips)]
