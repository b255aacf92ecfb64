"""The plans that a checker's verdicts rule out, whatever the domain."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from planners.pddl.formulas import conjoin
from planners.pddl.values import EQUALS, Atom, Domain, Not, Plan, Problem, Step, Time, Timed
from schema_forge.evidence.traces import same_problem, same_start
from schema_forge.result.values import Solution
from schema_forge.task.values import CheckerVerdict, Task

REFUSED = "The checker refused the domain's plan, and no rule was found that explains why."


def refuses(verdict: CheckerVerdict, problem: Problem, plan: Plan) -> bool:
    """Whether the plan is the one refused, or starts with the steps that were."""
    if verdict.works:
        return False
    if verdict.step and verdict.step <= len(verdict.plan):
        return plan[: verdict.step] == verdict.plan[: verdict.step] and same_start(verdict.problem, problem)
    return plan == verdict.plan and same_problem(verdict.problem, problem)


def is_refused(verdicts: Iterable[CheckerVerdict], problem: Problem, plan: Plan) -> bool:
    return any(refuses(each, problem, plan) for each in verdicts)


def without_refused_plans(
    task: Task, verdicts: Sequence[CheckerVerdict], solutions: list[Solution]
) -> list[Solution]:
    """A domain allows a refused plan only where no rule that we can write explains the refusal."""
    problems = {problem.name: problem for problem in task.problems}
    best, *others = (
        replace(
            each,
            plans={
                name: plan
                for name, plan in each.plans.items()
                if not is_refused(verdicts, problems[name], plan.steps)
            },
        )
        for each in solutions
    )
    return [best, *(each for each in others if each.plans)] if verdicts else solutions


def without_refused_steps(domain: Domain, verdicts: Iterable[CheckerVerdict], problem: Problem) -> Domain:
    """The domain less each step that was refused in this problem and never ran."""
    own = [each for each in verdicts if same_start(each.problem, problem)]
    refused = {each.plan[each.step - 1] for each in own if each.step and each.step <= len(each.plan)}
    actions = dict(domain.actions)
    for step in sorted(
        {Step(each.action, each.args) for each in refused} - {step for each in own for step in each.ran}
    ):
        schema = actions[step.action]
        pairs = zip(schema.parameters, step.args, strict=True)
        same = conjoin(Atom(EQUALS, (parameter.name, name)) for parameter, name in pairs)
        other = Not(same) if schema.duration is None else Timed(Time.START, Not(same))
        actions[step.action] = replace(schema, precondition=conjoin([schema.precondition, other]))
    # A planner reads the objects that a domain names only as its constants.
    return replace(domain, actions=actions, constants={**domain.constants, **problem.objects})
