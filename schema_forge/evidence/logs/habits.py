"""Conditions that the replies lack, and that the order and the objects of real steps suggest.

A condition that always held may have done so by chance. It is likelier if an earlier step brought it about,
and more so if the step could have come sooner without it, or could have taken other objects that lack it.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import log, prod

from planners.pddl.formulas import atoms, bind, free_variables
from planners.pddl.literals import Literal, Role
from planners.pddl.mistakes import counted
from planners.pddl.values import Exists
from planners.semantics import Binding
from schema_forge.evidence.linking import readings_of
from schema_forge.evidence.logs.conditions import always_met
from schema_forge.evidence.logs.history import History, Use
from schema_forge.inference.beliefs import (
    Belief,
    Beliefs,
    Clause,
    Part,
    from_log_odds,
    variables_in,
)
from schema_forge.inference.priors import IDLE_PARAMETER, possible_literals

# The odds of a condition that always held, before the signs below. The other forms are rarer than a fact.
ODDS, NEGATIVE, QUANTIFIED = 0.05, 0.5, 0.7
# The factor for each time that a step came after what brought it about, waited for it, or picked its objects.
ORDERED, WAITED, PICKED = 2.0, 3.0, 2.5
# The factor if a step that brought it about would otherwise have served no later step.
PURPOSE = 3.0
# A habit is no more than a doubt until steps have waited for it, or picked by it, this often.
DOUBT, TELLING, HABIT = 0.3, 8, 0.8
MAX_USES, MAX_MOMENTS, MAX_OTHER_OBJECTS, MAX_FACTS_TO_LIFT = 24, 60, 8, 24


def with_habits(beliefs: Beliefs, action: str, uses: Sequence[Use], noun: str, most: float = HABIT) -> Belief:
    """`noun` names the evidence for the user. No probability is lowered, nor raised above `most`."""
    belief = beliefs[action]
    literals = possible_literals(belief, (Role.NEEDS, Role.FORBIDS), {})
    written = (part for part in belief.probability if part.role.is_condition)
    candidates = [
        part
        for part in dict.fromkeys((*written, *literals, *_about_other_objects(beliefs, *uses[0])))
        if not (belief.includes(part) or belief.is_stated(part))
        and free_variables(part.formula) <= {*belief.fixed}
        and not _is_own_effect(belief, part)
        and always_met(part, uses)
    ]
    # A step has no reason to name an object of which its rules say nothing.
    idle = {*belief.fixed} - variables_in(belief.likely)
    sample = uses[:: -(-len(uses) // MAX_USES)]
    openings = [_Openings(belief, *use) for use in sample] if candidates else []
    for part in candidates:
        # Steps that follow one and the same earlier step show one decision, and count once.
        signs = {sign[0]: sign[1:] for each in reversed(openings) if (sign := each.sign(part))}
        if not signs:
            continue
        odds = ODDS * (QUANTIFIED if isinstance(part, Clause) else 1 if part.role.is_positive else NEGATIVE)
        odds = max(odds, belief.probability.get(part, 0)) * prod(factor for factor, _ in signs.values())
        is_telling = sum(factor > ORDERED for factor, _ in signs.values()) >= TELLING
        limit = HABIT if is_telling and not isinstance(part.formula, Exists) else DOUBT
        if isinstance(part, Literal) and part.role is Role.NEEDS and not idle.isdisjoint(part.atom.args):
            odds *= IDLE_PARAMETER
        causes = ((history, index) for history, index in signs if history.moves[index].action != action)
        if isinstance(part, Literal) and any(_served_nothing(beliefs, *each) for each in causes):
            odds *= PURPOSE
        probability = min(from_log_odds(log(odds)), most, limit)
        if probability > belief.probability.get(part, 0):
            shown = max(reversed(signs.values()), key=lambda sign: sign[0])[1]
            reason = f"it holds whenever {noun} this action, at {counted(len(uses), 'step')}: {shown}"
            belief = belief.revised({part: probability}, reason)
    return belief


def _served_nothing(beliefs: Beliefs, history: History, index: int) -> bool:
    """Whether none of the next steps is believed to need what this one changed."""
    changed = history.states[index].facts ^ history.states[index + 1].facts
    return not any(
        each.role.is_condition and bind(each.atom, move.binding) in changed
        for move in history.moves[index + 1 : index + MAX_MOMENTS]
        for each in beliefs[move.action].likely_literals
    )


def _is_own_effect(belief: Belief, part: Part) -> bool:
    """Nobody takes a step for what is so already, and that is no rule."""
    return (
        isinstance(part, Literal)
        and part.role is Role.FORBIDS
        and belief.includes(Literal(Role.ADDS, part.atom))
    )


def _about_other_objects(beliefs: Beliefs, history: History, index: int) -> Iterator[Part]:
    """Readings of the facts that came about before this step, and that name objects which it does not."""
    move, state = history.moves[index], history.states[index]
    named = {*move.binding.values(), *history.world.domain.constants}
    changed = [
        fact for fact in sorted(state.facts - history.states[0].facts) if not named.issuperset(fact.args)
    ]
    shapes = {
        (fact.predicate, tuple(name if name in named else "" for name in fact.args)): fact for fact in changed
    }
    linked = (fact for fact in changed if fact not in shapes.values())
    for fact in islice([*shapes.values(), *linked], MAX_FACTS_TO_LIFT):
        for part in readings_of(beliefs, move.action, move.binding, Literal(Role.NEEDS, fact), state):
            if len(list(atoms(part.formula))) <= 2:
                yield part


class _Openings:
    """The earlier moments at which a step was possible too, and the other objects that it could have had."""

    def __init__(self, belief: Belief, history: History, index: int) -> None:
        self.history, self.index, self.binding = history, index, history.moves[index].binding
        self.conditions = [part for part in belief.likely if part.role.is_condition]
        self.earlier = list(dict.fromkeys([*range(index - 1, max(-1, index - MAX_MOMENTS), -1), 0]))
        self.open = [moment for moment in self.earlier if self._is_possible(self.binding, moment)]
        others = (
            {**self.binding, each.name: name}
            for each in belief.likeliest.parameters
            for name in history.world.objects_of(each.type)[:MAX_OTHER_OBJECTS]
            if name != self.binding[each.name]
        )
        self.others = [each for each in others if self._is_possible(each, index)]

    def _is_possible(self, binding: Binding, moment: int) -> bool:
        return all(self.history.support(part, binding, moment) > 0 for part in self.conditions)

    def sign(self, part: Part) -> tuple[Use, float, str] | None:
        """The step that speaks for the condition, its factor, and the same in words."""
        history, step = self.history, self.history.place(self.index)
        if history.support(part, self.binding, self.index) <= 0:
            return None
        lacking = [moment for moment in self.earlier if history.support(part, self.binding, moment) <= 0]
        if lacking:
            cause = history.moves[lacking[0]].action
            has_waited = any(history.support(part, self.binding, moment) < 0 for moment in self.open)
            factor = WAITED if has_waited else ORDERED
            return (history, lacking[0]), factor, f"{step} comes after {cause}"
        if isinstance(part, Literal) and any(
            history.support(part, each, self.index) < 0 for each in self.others
        ):
            return (history, self.index), PICKED, f"{step} passes over objects that lack it"
        return None
