"""What to ask next."""

from collections import defaultdict
from collections.abc import Iterator

from planners.pddl.values import Problem
from schema_forge.evidence.constraining import apply_evidence
from schema_forge.evidence.traces import same_problem
from schema_forge.inference.beliefs import Part, variables_in
from schema_forge.result.obstacles import why_in_words
from schema_forge.result.values import Result
from schema_forge.result.wording import doubt_in_words
from schema_forge.review.causes import cause_questions
from schema_forge.review.objections import plan_question
from schema_forge.review.obvious import is_obvious
from schema_forge.review.rules import rule_question
from schema_forge.review.values import Choice, Question, QuestionKind
from schema_forge.task.answers import edition_of, solvability
from schema_forge.task.values import SolvableAnswer, UnsolvableExample

# A part that is this sure, one way or the other, is not worth the user's time.
LEAST_DOUBT = 0.1
# What a doubt counts for if it only affects the domain, beside 1 for each plan that it could break.
DOMAIN_ONLY = 0.1
FURTHER_PARAMETER = 0.5
IF_IT_CAN = "If it can, our best guess is that"

Topic = tuple[str, Part]


def questions(result: Result) -> Iterator[Question]:
    """The most telling first: plans, since one look can settle many doubts, and what stands in their way."""
    yield from (
        plan_question(result, name)
        for name, plan in result.plans.items()
        if not (plan.verified or plan.in_users_domain)
    )
    for problem in (each for each in result.task.problems if each.name in result.unsolved):
        yield from unsolved_questions(result, problem)
    yield from rule_questions(result)


def unsolved_questions(result: Result, problem: Problem) -> Iterator[Question]:
    why, claims = result.unsolved[problem.name], solvability(result.task, result.evidence)
    claim = next((each for each in claims if same_problem(problem, each.problem)), None)
    if why.alternative and claim is None:
        yield _solvable_question(result, problem)
    if (why.proved or why.lacks_actions or why.changes) and not isinstance(claim, UnsolvableExample):
        yield from cause_questions(result, problem)
        changes, doubts = [(each.action, each.part) for each in why.changes], open_doubts(result)
        telling = (each for each in changes if each in doubts and not is_obvious(result, *each))
        yield from (rule_question(result, *each, problem.name) for each in telling)


def _solvable_question(result: Result, problem: Problem) -> Question:
    text = f"{problem.name} has no plan as things stand. Do you know that it can be done?"
    changes = (
        doubt_in_words(result.task, each, result.domain) for each in result.unsolved[problem.name].changes
    )
    choices = (
        Choice(words, SolvableAnswer(problem.name, solvable, edition_of(problem), question=text))
        for words, solvable in (("yes", True), ("no, it cannot be done", False))
    )
    details = (*why_in_words(result, problem.name), *(f"{IF_IT_CAN} {each}." for each in changes))
    return Question(QuestionKind.SOLVABLE, text, details, tuple(choices), problem.name)


def rule_questions(result: Result) -> Iterator[Question]:
    """Uncertainty sampling: by the variance of the answer, times the plans that depend on it."""
    plans_at_stake: dict[Topic, list[str]] = defaultdict(list)
    for name, plan in result.plans.items():
        for doubt in (*plan.doubts, *plan.precautions):
            plans_at_stake[doubt.action, doubt.part].append(name)
    values = {}
    for (action, part), probability in open_doubts(result).items():
        parameters = {each.name for each in result.domain.actions[action].parameters}
        stake = DOMAIN_ONLY + len(plans_at_stake[action, part])
        extra = len(variables_in([part]) - parameters)
        value = probability * (1 - probability) * stake * FURTHER_PARAMETER**extra
        if value >= LEAST_DOUBT * (1 - LEAST_DOUBT) * DOMAIN_ONLY:
            values[action, part] = value
    for topic in sorted(values, key=lambda topic: -values[topic]):
        if not is_obvious(result, *topic):
            yield rule_question(result, *topic, next(iter(plans_at_stake[topic]), None))


def open_doubts(result: Result) -> dict[Topic, float]:
    """The probability of each part on which the user has not answered."""
    declined = apply_evidence(result.task, result.evidence, result.study.beliefs).declined
    return {
        (action, part): probability
        for action, belief in result.beliefs.items()
        for part, probability in belief.probability.items()
        if not belief.is_stated(part) and (action, part) not in declined and belief.fits([part])
    }
