"""A plan's doubts, each told at its step: what we assumed there, and what follows if that is wrong."""

import re
from dataclasses import dataclass

from planners.pddl.formulas import atoms, substitute
from planners.pddl.literals import Literal, Role
from planners.pddl.types import objects_of
from planners.pddl.values import Domain, Not, Plan, Problem
from planners.verdicts import binding_of
from schema_forge.candidates.amounts import is_duration
from schema_forge.result.values import Doubt
from schema_forge.result.wording import terms_for, types_in
from schema_forge.task.values import Task
from schema_forge.task.wording import formula_in_words, name_of, step_in_words


@dataclass(frozen=True, slots=True)
class Assumption:
    """`number` is that of the step, from 1."""

    doubt: Doubt
    number: int
    step: str
    assumed: str
    otherwise: str

    def __str__(self) -> str:
        return f"Step {self.number} ({self.step}): we assumed that {self.assumed}. If not, {self.otherwise}."


def steps_in_words(task: Task, domain: Domain, plan: Plan) -> list[str]:
    return [step_in_words(task, domain.actions[step.action], step) for step in plan]


def assumption_of(task: Task, domain: Domain, problem: Problem, plan: Plan, doubt: Doubt) -> Assumption:
    """The doubt must be about an action that the plan uses."""
    schema, part, index = domain.actions[doubt.action], doubt.part, _step_concerned(domain, plan, doubt)
    types = types_in(doubt)
    binding, terms = binding_of(schema, plan[index]), terms_for(task, part, schema, types)
    absent = [kind for kind in types.values() if not objects_of(domain, problem, kind)]
    formula = substitute(part.formula, binding)
    if part.role is Role.FORBIDS:
        # Any object without the fact would do, so the step fails only if they all have it.
        terms = {name: re.sub("^some ", "every ", words) for name, words in terms.items()}
    said, opposite = (formula_in_words(task, each, terms) for each in (formula, Not(formula)))
    if is_duration(part.formula):
        assumed = said if doubt.included else opposite
    elif isinstance(part, Literal) and part.role.is_condition and absent:
        assumed = f"it can be done although there is no {name_of(task, absent[0])}"
    elif part.role.is_condition and not doubt.included and doubt.failure:
        assumed = f"it can be done although {opposite}"
    elif part.role.is_condition:
        assumed = f"it {'matters' if doubt.included else 'does not matter'} whether {said}"
    elif not isinstance(part, Literal):
        assumed = said if doubt.included else f"it does not have the effect that {said}"
    elif doubt.included:
        assumed = f"afterwards {said}"
    elif part.role is Role.DELETES:
        assumed = f"afterwards it is still true that {opposite}"
    else:
        assumed = f"it does not make it true that {said}"
    step = step_in_words(task, schema, plan[index])
    return Assumption(doubt, index + 1, step, assumed, _consequence(plan, doubt, index))


def _consequence(plan: Plan, doubt: Doubt, index: int) -> str:
    if doubt.failure is None:
        return "the plan may fail"
    if doubt.failure.index == len(plan):
        return "the goal is missed"
    return "the plan stops there" if doubt.failure.index == index else f"step {doubt.failure.index + 1} fails"


def _step_concerned(domain: Domain, plan: Plan, doubt: Doubt) -> int:
    """For a condition, the step that it stops. For an effect, the last to touch what is then missed."""
    own = [index for index, step in enumerate(plan) if step.action == doubt.action]
    if (failure := doubt.failure) is None:
        return own[0]
    if doubt.part.role.is_condition and failure.index in own:
        return failure.index
    earlier = [index for index in own if index < failure.index] or own[:1]
    missed = {atom for each in failure.missing for atom in atoms(each)}

    def touches(index: int) -> bool:
        binding = binding_of(domain.actions[doubt.action], plan[index])
        return not missed.isdisjoint(atoms(substitute(doubt.part.formula, binding)))

    return next(filter(touches, reversed(earlier)), earlier[-1])
