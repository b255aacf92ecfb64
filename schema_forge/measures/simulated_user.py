"""A stand-in for the person in `review`, who knows the reference domain and gives one fact an answer.

It is held to the screen. It reads the first page of choices, and then one page of a search by the words of
what it has in mind. Of choices that read alike it takes the first. Of an action in a question it knows only
the rules that the question lists.
"""

import os
import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from planners.errors import InputError
from planners.partial_steps import PartialAction
from planners.pddl.formulas import conjuncts, free_variables
from planners.pddl.literals import Literal, Role, action_from, is_literal, literals_in, literals_of
from planners.pddl.types import overlaps
from planners.pddl.values import Action, Domain, Formula, Not, Plan, State, Step
from planners.semantics import Binding, World
from planners.verdicts import binding_of
from schema_forge.inference.beliefs import Part
from schema_forge.measures.f1 import overlap, parameter_partners
from schema_forge.measures.validity import stop_in_reference
from schema_forge.pipeline import decide
from schema_forge.ranking.accounting import encoder_of
from schema_forge.result.values import Result
from schema_forge.review.causes import telling_conditions
from schema_forge.review.corrections import Correction
from schema_forge.review.objections import objections, problem_named, rejection
from schema_forge.review.prose import search
from schema_forge.review.questions import open_doubts, questions
from schema_forge.review.rules import context_of, rule_question
from schema_forge.review.values import PAGE, Choice, Question, QuestionKind
from schema_forge.settings import Settings
from schema_forge.task.values import Answer, ParameterAnswer, PlanAnswer, RuleAnswer
from schema_forge.task.wording import formula_in_words, name_of

GUIDED, RANDOM = POLICIES = ("review", "random questions")
ANSWERS_A_PROBLEM = 10
MAX_FILLINGS = 20_000

# What a reason says: a fact, or a parameter (None if new) and its type (None if it should go).
Gist = Formula | tuple[str | None, str | None]


@dataclass(frozen=True)
class Turn:
    """`answer` is None where the user could pick nothing, which counts as an answer too.

    `seconds` is the CPU time of planning again, that of planners included.
    """

    question: Question
    answer: Answer | None
    result: Result
    seconds: float = 0.0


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
        for answer in _answers(question, result, reference, settings):
            answers = (*result.evidence.answers, replace(answer, source=f"answer {given.total()}"))
            start = _cpu_time()
            try:
                result = decide(
                    result.study,
                    replace(result.evidence, answers=answers),
                    replace(settings, top=1, earlier=result.as_earlier),
                )
            except InputError:
                # As in the terminal, an answer that contradicts an earlier one is refused.
                continue
            yield Turn(question, answer, result, _cpu_time() - start)
            break
        else:
            passed.add(question)
            yield Turn(question, None, result)


def _cpu_time() -> float:
    return sum(os.times()[:4])


def _offered(result: Result, policy: str, chance: random.Random) -> Iterator[Question]:
    if policy != RANDOM:
        return questions(result)
    topics = list(open_doubts(result))
    return (rule_question(result, *topic) for topic in chance.sample(topics, len(topics)))


def _answers(question: Question, result: Result, reference: Domain, settings: Settings) -> Iterator[Answer]:
    """What the user would say, and what they would say instead if that were refused."""
    answers = [choice.answer for choice in question.choices]
    match question.kind:
        case QuestionKind.PLAN:
            yield from _verdicts(answers[0], result, reference, settings)
        case QuestionKind.SOLVABLE:
            # Every problem of a suite has a plan.
            yield answers[0]
        case QuestionKind.CAUSE:
            yield from islice(_causes(question, result, reference), 1)
        case QuestionKind.RULE:
            rules = [each for each in answers if isinstance(each, RuleAnswer)]
            truth = _is_so(rules[0], reference, context_of)
            yield from (each for each in rules if each.holds == truth and truth is not None)
            yield from (each for each in rules if each.holds is None)


def _causes(question: Question, result: Result, reference: Domain) -> Iterator[Answer]:
    """The search is for the name of an action that really has such an effect."""
    rules = (each.answer for each in question.choices if isinstance(each.answer, RuleAnswer))
    right = [each for each in rules if _is_so(each, reference, telling_conditions)]
    found = search(result.task, question.choices, name_of(result.task, right[0].action)) if right else []
    yield from (each for each in _on_screen(question.choices, found) if each in right)


def _on_screen(listed: Sequence[Choice], found: Sequence[Choice]) -> list[Answer]:
    readable: dict[str, Answer] = {}
    for choice in (*listed[:PAGE], *found[:PAGE]):
        readable.setdefault(choice.words, choice.answer)
    return list(readable.values())


def _is_so(
    rule: RuleAnswer, reference: Domain, listed: Callable[[Action, Literal], list[Part]]
) -> bool | None:
    """Whether the real action has the rule, with its objects in the roles that the `listed` parts show."""
    shown, real = rule.shown[0], reference.actions.get(rule.action)
    if real is None or not is_literal(rule.formula):
        return None
    (literal,) = literals_in(rule.formula, Role.NEEDS if rule.is_condition else Role.ADDS)
    seen = (each for each in listed(shown, literal) if isinstance(each, Literal))
    roles = _roles(action_from(shown.name, shown.parameters, seen), real)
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


def _verdicts(accept: Answer, result: Result, reference: Domain, settings: Settings) -> Iterator[Answer]:
    assert isinstance(accept, PlanAnswer)
    problem = problem_named(result, accept.problem)
    if (stop := stop_in_reference(accept.plan, result.domain, reference, problem)) is None:
        yield accept
        return
    done, state = stop
    world = World(reference, problem)
    if done == len(accept.plan):
        missed = (part for part in conjuncts(problem.goal) if not world.holds(part, state, {}))
        reasons: Iterable[Gist] = map(_negated, missed)
    else:
        step = accept.plan[done]
        reasons = _reasons(step, result.domain.actions[step.action], world, state)
    in_mind, listed, found = list(dict.fromkeys(reasons)), objections(result, problem.name, done + 1), []
    if in_mind and in_mind[0] not in (_gist(each.answer) for each in listed[:PAGE]):
        said = _in_words(in_mind[0], result, accept.plan[done : done + 1])
        found = Correction(result, said, problem.name, done + 1, encoder_of(settings)).nearest
    offered = _on_screen(listed, found)
    gists = list(map(_gist, offered))
    yield from (offered[gists.index(reason)] for reason in in_mind if reason in gists)
    yield rejection(result, problem.name, done + 1)


def _in_words(gist: Gist, result: Result, steps: Plan) -> str:
    if not isinstance(gist, tuple):
        return formula_in_words(result.task, gist)
    (parameter, kind), (step,) = gist, steps
    name = binding_of(result.domain.actions[step.action], step).get(parameter or "")
    if kind is None:
        return f"{name} has nothing to do with it"
    return f"it takes some {kind}, not {name}" if name else f"it must also name some {kind}"


def _gist(answer: Answer) -> Gist | None:
    if isinstance(answer, ParameterAnswer):
        is_new = all(each.name != answer.parameter for each in answer.shown[0].parameters)
        return None if is_new else answer.parameter, answer.type
    return answer.because if isinstance(answer, PlanAnswer) else None


def _reasons(step: Step, own: Action, world: World, state: State) -> Iterator[Gist]:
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
    yield from ((None, each.type) for each in action.parameters if not real.objects[each.name])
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
