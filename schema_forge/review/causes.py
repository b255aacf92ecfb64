"""Questions for a problem without a plan: which action achieves an unreachable fact?"""

from collections.abc import Iterator

from planners.pddl.formulas import free_variables, fresh_name
from planners.pddl.literals import Literal, Role, is_literal, literals_in
from planners.pddl.reader import parse_formula
from planners.pddl.types import is_subtype, objects_of
from planners.pddl.values import EQUALS, Action, Problem, TypedName
from schema_forge.combiner.explanation import explain
from schema_forge.evidence.schedules import REASON
from schema_forge.evidence.traces import object_types
from schema_forge.inference.beliefs import Part, parts_of
from schema_forge.inference.priors import atoms_over, prior
from schema_forge.result.obstacles import remedies_in_words
from schema_forge.result.values import Result
from schema_forge.result.wording import content_in_words, rule_in_words
from schema_forge.review.obvious import is_obvious
from schema_forge.review.prose import words_in
from schema_forge.review.rules import rule_answer
from schema_forge.review.values import Choice, Question, QuestionKind
from schema_forge.task.wording import fact_in_words

NEW_PARAMETER = 0.5
SHARED_WORD = 10.0
MAX_LIFTINGS = 100


def cause_questions(result: Result, problem: Problem) -> Iterator[Question]:
    """First the facts that the user made preconditions, then those that no action achieves."""
    explanation = result.unsolved[problem.name].cause or explain(result.domain, problem)
    roots = [each.fact for each in explanation.obstacles if each.action is None]
    others = [each.fact for each in reversed(explanation.obstacles)]
    texts = dict.fromkeys([*roots, *others, *explanation.goal])
    facts = (fact for text in texts for fact in parse_formula(text).parts)
    ground = (fact for fact in facts if is_literal(fact) and not free_variables(fact))
    wanted = [
        each for fact in ground for each in literals_in(fact, Role.ADDS) if each.atom.predicate != EQUALS
    ]
    required = {
        (part.role.is_positive, part.atom.predicate)
        for belief in result.beliefs.values()
        for part in belief.likely_literals
        if belief.is_stated(part)
        and part.role.is_condition
        and not _was_believed(result, belief.action, part)
    }
    wanted.sort(key=lambda each: (each.role.is_positive, each.atom.predicate) not in required)
    return (question for each in wanted if (question := _question(result, problem, each)).choices)


def _was_believed(result: Result, action: str, part: Part) -> bool:
    return action in result.study.beliefs and result.study.beliefs[action].includes(part)


def _question(result: Result, problem: Problem, wanted: Literal) -> Question:
    truth = "true" if wanted.role is Role.ADDS else "false"
    fact = fact_in_words(result.task, wanted.atom)
    text = f"{problem.name} has no plan. Which action makes it {truth} that {fact}?"
    actions = (action for action in result.domain.actions if action not in result.task.written)
    ranked = [each for action in actions for each in _achievers(result, problem, action, wanted)]
    choices = tuple(choice for _, choice in sorted(ranked, key=lambda each: -each[0]))
    remedies = remedies_in_words(result, problem.name)
    details = tuple(f"Or correct the problem: it has a plan if at the start {each}." for each in remedies)
    return Question(QuestionKind.CAUSE, text, details, choices, problem.name)


def _achievers(
    result: Result, problem: Problem, action: str, wanted: Literal
) -> Iterator[tuple[float, Choice]]:
    """The effects by which the action could do it, on objects that it has or on further ones."""
    belief, schema, domain = result.beliefs[action], result.domain.actions[action], result.domain
    types, new = object_types(domain, problem), dict[str, TypedName]()
    for name in dict.fromkeys(wanted.atom.args):
        taken = [*belief.types, *(each.name for each in new.values())]
        new[name] = TypedName(fresh_name(f"?{types[name]}", taken), types[name])
    terms, needed = [], {each.atom.predicate for each in belief.likely_literals if each.role is Role.NEEDS}
    for name in wanted.atom.args:
        own = [each.name for each in schema.parameters if is_subtype(domain, types[name], each.type)]
        # A second variable for the only object of its type would say the same again. But an action
        # that needs such a fact may have mistaken what it makes for what it uses.
        is_alone = any(objects_of(domain, problem, each.type) == [name] for each in schema.parameters)
        is_alone &= wanted.atom.predicate not in needed
        terms.append([name] * (name in domain.constants) + own + [new[name].name] * (not is_alone))
    # What a repair took out is what the user's answers speak against.
    refuted = [
        part.bind(belief.types)
        for part in belief.decisions
        if isinstance(part, Literal) and belief.reason(part) == REASON and not belief.includes(part)
    ]
    about = " ".join([fact_in_words(result.task, wanted.atom), *map(types.__getitem__, wanted.atom.args)])
    relevance = SHARED_WORD ** len(words_in(about) & words_in(action))
    effects = [Literal(wanted.role, atom) for atom in atoms_over(wanted.atom.predicate, terms, MAX_LIFTINGS)]
    # An action that has the effect already is held up by a condition, and a second such effect is no cure.
    if not {*parts_of(schema)}.isdisjoint(effects):
        return
    kinds = {each.name: each.type for each in new.values()}
    for effect in effects:
        args = effect.atom.args
        if (
            prior(belief, effect) > 0
            and not is_obvious(result, action, effect)
            and len(set(args)) == len(set(wanted.atom.args))
        ):
            words = rule_in_words(result.task, action, effect, schema, types=kinds)
            words += _which(result, schema, effect)
            answer = rule_answer(result, action, effect, tuple(new.values()), f"Is it right that {words}?")
            added = sum(each.name in args for each in new.values())
            odds = relevance * prior(belief, effect) * NEW_PARAMETER**added
            yield 0 if effect.bind({**belief.types, **kinds}) in refuted else odds, Choice(words, answer)


def telling_conditions(schema: Action, effect: Literal) -> list[Part]:
    """For each of the effect's objects that the action has several of, the conditions that say which."""
    types = [each.type for each in schema.parameters]
    unclear = {each.name for each in schema.parameters if types.count(each.type) > 1} & {*effect.atom.args}
    needed = (each for each in parts_of(schema) if isinstance(each, Literal) and each.role is Role.NEEDS)
    return [each for each in needed if not unclear.isdisjoint(each.atom.args)]


def _which(result: Result, schema: Action, effect: Literal) -> str:
    facts = [content_in_words(result.task, each, schema) for each in telling_conditions(schema, effect)]
    return f" (where {', and '.join(facts)})" if facts else ""
