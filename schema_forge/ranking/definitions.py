"""What follows if a derived predicate is defined as other replies have it."""

from collections.abc import Iterator
from dataclasses import replace

from planners.pddl.formulas import atoms
from planners.pddl.values import And, Domain, Problem
from planners.validation import validate
from schema_forge.candidates.definitions import believing
from schema_forge.result.values import RatedPlan, Study
from schema_forge.task.values import Definition, Task

# The share of the plans that a definition which no reply wrote would break.
UNWRITTEN_HARM = 0.5


def with_definition_doubts(task: Task, domain: Domain, problem: Problem, plan: RatedPlan) -> RatedPlan:
    """The plan with the rival definitions under which it fails, and less confidence for them."""
    used = [domain.actions[action] for action in {step.action for step in plan.steps}]
    read = {
        each.predicate
        for each in atoms(And((problem.goal, *(And((a.precondition, a.effect)) for a in used))))
    }
    for _ in domain.derived:
        read |= {
            atom.predicate
            for rule in domain.derived
            if rule.predicate in read
            for atom in atoms(rule.condition)
        }
    for own in (own for name, own in task.definitions.items() if name in read):
        fatal = [each for each in own[1:] if not validate(redefined(domain, each), problem, plan.steps).valid]
        unwritten = max(0.0, 1 - sum(each.probability for each in own))
        risk = sum(each.probability for each in fatal) + UNWRITTEN_HARM * unwritten
        plan = replace(
            plan,
            confidence=plan.confidence * (1 - risk),
            definition_doubts=(*plan.definition_doubts, *fatal),
            in_users_domain=False,
        )
    return plan


def redefined(domain: Domain, definition: Definition) -> Domain:
    others = (rule for rule in domain.derived if rule.predicate != definition.rule.predicate)
    return replace(domain, derived=(*others, definition.rule))


def rival_definitions(task: Task) -> list[Definition]:
    return sorted(
        (each for own in task.definitions.values() for each in own[1:]), key=lambda e: -e.probability
    )


def rival_studies(studied: Study) -> Iterator[Study]:
    """The study with each rival definition in the believed one's place, the likeliest first."""
    for rival in rival_definitions(studied.task):
        name = rival.rule.predicate
        task = believing(studied.task, [rival, *(e for e in studied.task.definitions[name] if e != rival)])
        beliefs = {
            action: replace(each, vocabulary=task.vocabulary) for action, each in studied.beliefs.items()
        }
        note = (
            f"{name} is defined as fewer replies have it, so that every problem known to have a plan has one"
        )
        yield replace(studied, task=task, beliefs=beliefs, notes=(*studied.notes, note))
