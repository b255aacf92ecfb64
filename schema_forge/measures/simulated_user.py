"""A stand-in for the person in `review`, who knows the reference domain and gives one fact an answer.

It sees what a person sees: the steps of a plan, a question, and the choices on offer. It picks one of
those choices, and knows nothing of probabilities or replies.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, product

from planners.errors import InputError
from planners.partial_steps import PartialAction
from planners.pddl.formulas import conjuncts, free_variables
from planners.pddl.literals import Role, is_literal, literals_in, literals_of
from planners.pddl.types import overlaps
from planners.pddl.values import Action, Domain, Formula, Not, State, Step
from planners.semantics import Binding, World
from schema_forge.measures.f1 import overlap, parameter_partners
from schema_forge.measures.validity import stop_in_reference
from schema_forge.pipeline import decide
from schema_forge.result.values import Result
from schema_forge.review.objections import contrary_reasons, objections, problem_named, rejection
from schema_forge.review.questions import open_doubts, questions
from schema_forge.review.rules import rule_question
from schema_forge.review.values import Question, QuestionKind
from schema_forge.settings import Settings
from schema_forge.task.values import Answer, ParameterAnswer, PlanAnswer, RuleAnswer

GUIDED, RANDOM = POLICIES = ("review", "random questions")
ANSWERS_A_PROBLEM = 10
MAX_FILLINGS = 20_000


@dataclass(frozen=True)
class Turn:
    """`answer` is None where the user could pick nothing, which counts as an answer too."""

    question: Question
    answer: Answer | None
    result: Result


def simulate(
    result: Result,
    reference: Domain,
    settings: Settings,
    policy: str = GUIDED,
    limit: int = ANSWERS_A_PROBLEM,
) -> Iterator[Turn]:
    """No problem takes more than `limit` answers, and the task no more than that for each of its problems."""
    chance, given, passed = random.Random(settings.seed), Counter[str | None](), set[Question]()
    for _ in range(limit * len(result.task.problems)):
        offered = (each for each in _offered(result, policy, chance) if each not in passed)
        if policy == GUIDED:
            offered = (each for each in offered if each.problem is None or given[each.problem] < limit)
        if (question := next(offered, None)) is None:
            return
        given[question.problem] += 1
        for answer in _answers(question, result, reference):
            answers = (*result.evidence.answers, replace(answer, source=f"answer {given.total()}"))
            try:
                result = decide(
                    result.study, replace(result.evidence, answers=answers), replace(settings, top=1)
                )
            except InputError:
                # As in the terminal, an answer that contradicts an earlier one is refused.
                continue
            yield Turn(question, answer, result)
            break
        else:
            passed.add(question)
            yield Turn(question, None, result)


def _offered(result: Result, policy: str, chance: random.Random) -> Iterator[Question]:
    if policy != RANDOM:
        return questions(result)
    topics = list(open_doubts(result))
    return (rule_question(result, *topic) for topic in chance.sample(topics, len(topics)))


def _answers(question: Question, result: Result, reference: Domain) -> Iterator[Answer]:
    """What the user would say, and what they would say instead if that were refused."""
    answers = [choice.answer for choice in question.choices]
    if question.kind is QuestionKind.PLAN:
        yield from _verdicts(answers[0], result, reference)
        return
    rules = [each for each in answers if isinstance(each, RuleAnswer)]
    yield from islice((each for each in rules if each.holds == _is_so(each, reference)), 1)
    yield from (each for each in rules if each.holds is None)


def _is_so(rule: RuleAnswer, reference: Domain) -> bool | None:
    """Whether the real action has the rule, with the objects in the roles that the question gives them."""
    shown, real = rule.shown[0], reference.actions.get(rule.action)
    if real is None or not is_literal(rule.formula):
        return None
    (literal,) = literals_in(rule.formula, Role.NEEDS if rule.is_condition else Role.ADDS)
    roles = _roles(shown, real)
    free = [each for each in shown.parameters if each.name in literal.atom.args and each.name not in roles]
    open_roles = [each for each in real.parameters if each.name not in roles.values()]
    choices = [[role.name for role in open_roles if overlaps(reference, role.type, own.type)] for own in free]
    readings = (
        roles | {own.name: role for own, role in zip(free, each, strict=True)} for each in product(*choices)
    )
    return any(literal.bind(reading) in literals_of(real) for reading in readings)


def _roles(own: Action, real: Action) -> dict[str, str]:
    """The real parameter that each of ours is, as far as what is said of it gives that away."""
    real_names = {each.name for each in real.parameters}
    return {name: role for name, role in overlap(own, real).matching.items() if role in real_names}


def _verdicts(accept: Answer, result: Result, reference: Domain) -> Iterator[Answer]:
    assert isinstance(accept, PlanAnswer)
    problem = problem_named(result, accept.problem)
    if (stop := stop_in_reference(accept.plan, result.domain, reference, problem)) is None:
        yield accept
        return
    done, state = stop
    world = World(reference, problem)
    offered = [
        choice.answer
        for choice in [
            *objections(result, problem.name, done + 1),
            *contrary_reasons(result, problem.name, done + 1),
        ]
    ]
    if done == len(accept.plan):
        missed = (part for part in conjuncts(problem.goal) if not world.holds(part, state, {}))
        reasons: Iterable[object] = map(_negated, missed)
    else:
        step = accept.plan[done]
        reasons = _reasons(step, result.domain.actions[step.action], world, state)
    gists = list(map(_gist, offered))
    yield from (offered[gists.index(reason)] for reason in dict.fromkeys(reasons) if reason in gists)
    yield rejection(result, problem.name, done + 1)


def _gist(answer: Answer) -> object:
    if isinstance(answer, ParameterAnswer):
        is_new = all(each.name != answer.parameter for each in answer.shown[0].parameters)
        return None if is_new else answer.parameter, answer.type
    return answer.because if isinstance(answer, PlanAnswer) else None


def _reasons(step: Step, own: Action, world: World, state: State) -> Iterator[object]:
    """Why the step cannot be taken in the real world, as the gists of answers."""
    if (action := world.domain.actions.get(step.action)) is None:
        return
    real = PartialAction(action, world)
    objects = {each.name: name for each, name in zip(own.parameters, step.args, strict=True)}
    types = {each.name: each.type for each in action.parameters}
    partners = parameter_partners(own, action, world.domain)
    misfits = [name for name, role in partners.items() if objects[name] not in real.objects[role]]
    given = {role: objects[name] for name, role in partners.items() if name not in misfits}
    meant = _roles(own, action)
    yield from ((name, types[partners[name]]) for name in misfits if name in meant)
    yield from map(_negated, real.unmet(_nearest_binding(real, given, state), state))
    yield from ((name, None) for name in misfits)
    yield from ((None, each.type) for each in action.parameters if each.name not in given)


def _negated(condition: Formula) -> Formula:
    return condition.body if isinstance(condition, Not) else Not(condition)


def _nearest_binding(real: PartialAction, given: Binding, state: State) -> Binding:
    """For the parameters that a step leaves out, the objects that come nearest to allowing it."""
    wanted = free_variables(real.action.precondition) - {*given}
    left_out = {each.name: each.type for each in real.action.parameters if each.name in wanted}
    fillings = islice(product(*(real.objects[name] for name in left_out)), MAX_FILLINGS)
    bindings = ({**given, **dict(zip(left_out, each, strict=True))} for each in fillings)

    def distance(binding: Binding) -> tuple[int, int, int]:
        repeats = len(binding) - len({*binding.values()})
        odd_types = sum(real.world.problem.objects.get(binding[name]) != left_out[name] for name in left_out)
        return repeats, len(real.unmet(binding, state)), odd_types

    return min(bindings, key=distance, default=given)
