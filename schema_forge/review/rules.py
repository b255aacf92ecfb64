"""Questions about one condition or effect of an action."""

from dataclasses import replace

from planners.pddl.formulas import conjoin, conjuncts, free_variables
from planners.pddl.literals import Literal, Role, is_literal
from planners.pddl.values import Action, Formula, TypedName
from schema_forge.inference.beliefs import Part, parts_of, variables_in
from schema_forge.result.values import Result
from schema_forge.result.wording import ROLE_WORDS, content_in_words, part_in_words
from schema_forge.review.values import Choice, Question, QuestionKind
from schema_forge.task.values import RuleAnswer
from schema_forge.task.wording import name_of


def rule_question(result: Result, action: str, part: Part, problem: str | None = None) -> Question:
    task, schema = result.task, result.domain.actions[action]
    name, is_inverted = f'"{name_of(task, action)}"', False
    types = result.beliefs[action].types
    if isinstance(part, Literal):
        fact = content_in_words(task, part, schema, types)
        is_inverted = part.role is Role.DELETES and replace(part, role=Role.NEEDS) in parts_of(schema)
        plain = f"{ROLE_WORDS[part.role].question.format(name)} {fact}?"
        text = f"After {name}, is it still true that {fact}?" if is_inverted else plain
    else:
        text = plain = f"Is it right that {name} {part_in_words(task, part, schema, types=types)}?"
    # Save the plain question, to which `holds: true` means yes.
    rule = rule_answer(result, action, part, result.beliefs[action].variables, plain)
    verdicts = {"yes": not is_inverted, "no": is_inverted, "don't know": None}
    choices = tuple(Choice(words, replace(rule, holds=holds)) for words, holds in verdicts.items())
    context = (f"It {part_in_words(task, each, schema)}." for each in context_of(rule.shown[0], part))
    return Question(
        QuestionKind.RULE, text, (*filter(None, [task.actions[action]]), *context), choices, problem
    )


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


def context_of(shown: Action, part: Part) -> list[Part]:
    """What else is believed of the objects that the part is about. It tells the user which are meant."""
    return [each for each in parts_of(shown) if each != part and variables_in([part]) & variables_in([each])]
