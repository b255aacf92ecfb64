"""The effects that best explain the logs, and the states that they then passed through."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from planners.pddl.formulas import bind
from planners.pddl.literals import Literal, Role
from planners.pddl.mistakes import counted
from planners.pddl.values import And, Atom, Problem, State
from planners.semantics import World
from schema_forge.evidence.linking import readings_of
from schema_forge.evidence.logs.conditions import TOLERANCE
from schema_forge.evidence.logs.history import History
from schema_forge.evidence.logs.observing import RELIABLE, Trust, trust_in
from schema_forge.evidence.logs.timelines import TIE, Segment, SwitchSearch, Timeline, effect_on, odds_along
from schema_forge.evidence.posterior import MOST_LIKELY, PROVED, REFUTED
from schema_forge.evidence.traces import moves_of
from schema_forge.inference.beliefs import LIKELY, Beliefs, Part, flip_cost, from_log_odds, log_odds
from schema_forge.inference.priors import possible_literals, prior
from schema_forge.task.log_values import Log
from schema_forge.task.values import Task

# Flipping a part costs less than one lasting change that is left unexplained, however sure the replies are.
LEAST_COST, MOST_COST = 0.1, 5.0
# However long a fact is seen to stay as it is, it counts for no more than this.
MOST_SEEN = 3 * RELIABLE
CHANGES_TO_LIFT = 3
# In logs with wrong entries, a new effect gains this much by chance, times the root of its action's steps.
CHANCE_FIT = 1.5
_SLOTS = (Role.ADDS, Role.DELETES, Role.NEEDS, Role.FORBIDS)

Switch = tuple[str, Part]


@dataclass(frozen=True)
class Fitted:
    """`misfits` describes the entries that no rule explains."""

    beliefs: Beliefs
    histories: list[History]
    misfits: list[str]


def fit_effects(task: Task, beliefs: Beliefs, logs: Sequence[Log]) -> Fitted:
    """The logged actions have fixed parameters."""
    cases, trust = [_Case(task, beliefs, each) for each in logs], trust_in(logs)
    uses = Counter(step.action for each in logs for step in each.steps)
    priors = _candidates(task, beliefs, cases, uses)
    switches = list(priors)
    believed = {index for index, (action, part) in enumerate(switches) if beliefs[action].includes(part)}
    costs = {
        index: LEAST_COST + min(flip_cost(max(REFUTED, min(priors[action, part], MOST_LIKELY))), MOST_COST)
        for index, (action, part) in enumerate(switches)
        if action not in task.written and not beliefs[action].is_stated(part)
    }
    for index in costs.keys() - believed if min(trust.listed, trust.absent) < RELIABLE else ():
        costs[index] += CHANCE_FIT * uses[switches[index][0]] ** 0.5
    parts: dict[str, list[tuple[int, Part]]] = defaultdict(list)
    for index, (action, part) in enumerate(switches):
        parts[action].append((index, part))
    for case in cases:
        case.lay_out(parts, trust)
    search = SwitchSearch((line for case in cases for _, line in case.lines.values()), believed, costs)
    search.climb()
    findings = _Findings()
    histories = [case.history(search.on, findings) for case in cases]
    revised = dict(beliefs)
    for index in costs:
        (action, part), is_on = switches[index], index in search.on
        if part.role.is_condition or not (is_on or part in beliefs[action].probability):
            continue
        if (misfit := search.misfit(index)) > TIE or is_on != (index in believed):
            margin = max(
                LEAST_COST, misfit + (costs[index] if is_on == (index in believed) else -costs[index])
            )
            probability = from_log_odds(log_odds(LIKELY) + (margin if is_on else -margin))
            reason = findings.reason(index, is_on)
            revised[action] = revised[action].revised({part: max(REFUTED, min(probability, PROVED))}, reason)
    return Fitted(revised, histories, findings.misfits)


def _candidates(
    task: Task, beliefs: Beliefs, cases: Sequence["_Case"], uses: Counter[str]
) -> dict[Switch, float]:
    """The believed literal conditions, and each effect that is possible, with their priors."""
    found: dict[Switch, float] = {}
    for action in uses:
        belief = beliefs[action]
        unwritten = possible_literals(belief, (Role.ADDS, Role.DELETES), {})
        for part in (*belief.probability, *unwritten):
            is_basic = isinstance(part, Literal) and part.atom.predicate in task.vocabulary.basic_predicates
            if not part.role.is_condition or (is_basic and belief.includes(part)):
                found[action, part] = prior(belief, part)
    distant: dict[tuple[str, Role, str], dict[tuple[_Case, int], Literal]] = defaultdict(dict)
    for case in cases:
        for index, change in case.distant_changes():
            distant[case.moves[index].action, change.role, change.atom.predicate][case, index] = change
    for (action, _, _), changes in distant.items():
        # A rare one is likelier a wrong entry than a rule.
        for (case, index), change in list(changes.items())[
            : CHANGES_TO_LIFT * (len(changes) > uses[action] // TOLERANCE)
        ]:
            state = case.log.states[index].true
            for part, each in readings_of(beliefs, action, case.moves[index].binding, change, state).items():
                # Below a plain literal, which says the same where a type has one object.
                found.setdefault((action, part), each * prior(beliefs[action], part))
    return found


class _Findings:
    """Where each effect shows in the logs, where it fails to, and the entries that fit no rule."""

    def __init__(self) -> None:
        self.shown: dict[int, list[tuple[History, int]]] = defaultdict(list)
        self.missed: dict[int, tuple[History, int]] = {}
        self.misfits: list[str] = []

    def reason(self, switch: int, is_on: bool) -> str:
        if is_on and (shown := self.shown[switch]):
            steps = len(set(shown))
            return f"your logs show it at {counted(steps, 'step')}, such as {History.place(*shown[0])}"
        if not is_on and switch in self.missed:
            return f"your logs show otherwise after {History.place(*self.missed[switch])}"
        return "it is the likeliest way to fit your logs"


class _Case:
    """One log. `lines` has each fact's timeline, and the moments at which its segments start."""

    def __init__(self, task: Task, beliefs: Beliefs, log: Log) -> None:
        self.log, self.beliefs, self.vocabulary = log, beliefs, task.vocabulary
        self.moves = moves_of(log.steps, {action: belief.fixed for action, belief in beliefs.items()})
        start = State(log.states[0].true, log.states[0].values)
        self.world = World(task.vocabulary, Problem(log.source, log.objects, start, And()))
        self.lines: dict[Atom, tuple[list[int], Timeline]] = {}

    @cached_property
    def rough_states(self) -> list[State]:
        """By the believed effects, except where the log says otherwise."""
        states = [self.world.problem.init]
        for move, seen in zip(self.moves, self.log.states[1:], strict=True):
            effect = self.beliefs[move.action].likeliest.effect
            after = self.world.change(effect, states[-1], move.binding).after(states[-1])
            facts = seen.true | {fact for fact in after.facts - seen.true if seen.truth(fact) is None}
            states.append(State(facts, {**after.values, **seen.values}))
        return states

    def distant_changes(self) -> Iterator[tuple[int, Literal]]:
        """The lasting changes to facts about objects that the step does not name."""
        states = self.log.states
        for index, (before, after) in enumerate(pairwise(states)):
            named = {*self.log.steps[index].args, *self.vocabulary.constants}
            for fact in sorted(each for each in before.true ^ after.true if not named.issuperset(each.args)):
                value = fact in after.true
                was = {each.truth(fact) for each in states[max(0, index - 1) : index + 1]}
                if before.truth(fact) is not None and after.truth(fact) is not None and was != {True, False}:
                    yield index, Literal(Role.ADDS if value else Role.DELETES, fact)

    def lay_out(self, parts: dict[str, list[tuple[int, Part]]], trust: Trust) -> None:
        states = self.log.states
        touches: dict[Atom, dict[int, dict[Role, tuple[int, ...]]]] = defaultdict(dict)
        for index, move in enumerate(self.moves):
            for switch, part in parts[move.action]:
                for role, fact in self._ground(part, index):
                    own = touches[fact].setdefault(index, {})
                    own[role] = (*own.get(role, ()), switch)
        cuts: dict[Atom, set[int]] = {fact: {index + 1 for index in own} for fact, own in touches.items()}
        for fact in states[0].true | states[0].false:
            cuts.setdefault(fact, set())
        coverage: dict[str, set[int]] = defaultdict(set)
        for moment, (before, after) in enumerate(pairwise(states), 1):
            for fact in (before.true ^ after.true) | (before.false ^ after.false):
                cuts.setdefault(fact, set()).add(moment)
            is_alike = before.is_partial == after.is_partial
            for predicate in before.complete ^ after.complete if is_alike else self.vocabulary.predicates:
                coverage[predicate].add(moment)
        for fact in sorted(cuts):
            starts, segments = sorted({0, *cuts[fact], *coverage[fact.predicate]}), []
            for start, end in pairwise([*starts, len(states)]):
                into, out = touches[fact].get(start - 1, {}), touches[fact].get(end - 1, {})
                weights = (min(MOST_SEEN, (end - start) * each) for each in trust.costs(states[start], fact))
                slots = [(out if role.is_condition else into).get(role, ()) for role in _SLOTS]
                segments.append(Segment._make([*slots, *weights]))
            self.lines[fact] = starts, tuple(segments)

    def _ground(self, part: Part, index: int) -> list[tuple[Role, Atom]]:
        binding = self.moves[index].binding
        if isinstance(part, Literal):
            return [(part.role, bind(part.atom, binding))]
        change = self.world.change(part.formula, self.rough_states[index], binding)
        return [*((Role.ADDS, f) for f in change.adds), *((Role.DELETES, f) for f in change.deletes)]

    def history(self, on: set[int], findings: _Findings) -> History:
        odds = {fact: odds_along(line, on) for fact, (_, line) in self.lines.items()}
        seen = self.log.states

        def odds_at(fact: Atom, moment: int) -> float:
            if fact in odds:
                return odds[fact][bisect_right(self.lines[fact][0], moment) - 1]
            return -RELIABLE if fact.predicate in seen[moment].complete | seen[0].complete else 0.0

        is_whole = self.vocabulary.basic_predicates <= {name for each in seen for name in each.complete}
        suspect, unseen = set[int](), {index for index, state in enumerate(seen[1:]) if not state}
        history = History(
            self.log.source, self.world, self.moves, self._states(odds), odds_at, is_whole, suspect, unseen
        )
        for fact, (starts, line) in self.lines.items():
            for start, segment, before, now in zip(
                starts, line, [0.0, *odds[fact]], odds[fact], strict=False
            ):
                effect, place = effect_on(segment, on), (history, start - 1)
                if start and now and (now > 0) != (before > 0 if effect is None else effect):
                    if effect is not None or before:
                        suspect.add(start - 1)
                        findings.misfits.append(
                            f"{fact} is {str(now > 0).lower()} after {history.place(start - 1)}"
                        )
                elif now and seen[start].truth(fact) is (now < 0):
                    findings.misfits.append(
                        f"{fact} is {str(now < 0).lower()} in state {start + 1} of {history.source}"
                    )
                for switch in (segment.adds if now > 0 else segment.deletes) if now * before <= 0 else ():
                    findings.shown[switch].append(place)
                for switch in segment.deletes if now > 0 else segment.adds:
                    findings.missed.setdefault(switch, place)
        return history

    def _states(self, odds: dict[Atom, list[float]]) -> list[State]:
        flips: dict[int, set[Atom]] = defaultdict(set)
        for fact, own in odds.items():
            for start, before, now in zip(self.lines[fact][0], [0.0, *own], own, strict=False):
                if (before > 0) != (now > 0):
                    flips[start].add(fact)
        states = [State()]
        for moment in range(len(self.log.states)):
            values = self.rough_states[moment].values if self.vocabulary.functions else {}
            states.append(State(states[-1].facts ^ flips[moment], values))
        return states[1:]
