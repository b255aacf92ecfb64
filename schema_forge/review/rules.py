"""Questions about one condition or effect of an action."""

from dataclasses import replace

from planners.pddl.formulas import conjoin, conjuncts, free_variables
from planners.pddl.literals import Literal, Role, is_literal
from planners.pddl.names import name_in_words
from planners.pddl.values import Action, Formula, TypedName
from schema_forge.inference.beliefs import Part, parts_of, variables_in
from schema_forge.result.values import Result
from schema_forge.result.wording import ROLE_WORDS, part_in_words
from schema_forge.review.values import Choice, Question, QuestionKind
from schema_forge.task.values import RuleAnswer
from schema_forge.task.wording import fact_in_words, term_in_words


def rule_question(result: Result, action: str, part: Part, problem: str | None = None) -> Question:
    name, is_inverted = f'"{name_in_words(action)}"', False
    if isinstance(part, Literal):
        fact = fact_in_words(result.task, part.atom)
        is_precondition = replace(part, role=Role.NEEDS) in parts_of(result.domain.actions[action])
        is_inverted = is_precondition and part.role is Role.DELETES
        plain = f"{ROLE_WORDS[part.role].question.format(name)} {fact}?"
        text = f"After {name}, is it still true that {fact}?" if is_inverted else plain
    else:
        text = plain = f"Is it right that {name} {part_in_words(result.task, part)}?"
    # Save the plain question, to which `holds: true` means yes.
    rule = rule_answer(result, action, part, result.beliefs[action].variables, plain)
    verdicts = {"yes": not is_inverted, "no": is_inverted, "don't know": None}
    choices = tuple(Choice(words, replace(rule, holds=holds)) for words, holds in verdicts.items())
    return Question(QuestionKind.RULE, text, _details(result, rule.shown[0], part), choices, problem)


def rule_answer(
    result: Result, action: str, part: Part, variables: tuple[TypedName, ...], text: str
) -> RuleAnswer:
    """The answer that the action has the part. `variables` types those that are not yet parameters."""
    schema = outline(result.domain.actions[action])
    missing = variables_in([part]) - {each.name for each in schema.parameters}
    extra = (each for each in variables if each.name in missing)
    shown = replace(schema, parameters=(*schema.parameters, *extra))
    return RuleAnswer(action, part.formula, part.role.is_condition, True, shown=(shown,), question=text)


def outline(schema: Action) -> Action:
    """The action with only its literals over variables, which suffice to match its parameters later."""

    def lifted_literals(formula: Formula) -> Formula:
        return conjoin(each for each in conjuncts(formula) if is_literal(each) and free_variables(each))

    return Action(
        schema.name, schema.parameters, lifted_literals(schema.precondition), lifted_literals(schema.effect)
    )


def _details(result: Result, shown: Action, part: Part) -> tuple[str, ...]:
    """The description, and what else is believed of the objects that the question is about."""
    names = variables_in([part])
    types = ", ".join(
        f"{term_in_words(each.name)} is some {name_in_words(each.type)}"
        for each in shown.parameters
        if each.name in names
    )
    related = [each for each in parts_of(shown) if each != part and names & variables_in([each])]
    return (
        *filter(None, [result.task.actions[shown.name], types and f"Here {types}."]),
        *(f"It {part_in_words(result.task, each)}" for each in related),
    )
