"""Rules in plain words."""

from collections.abc import Mapping
from typing import NamedTuple

from planners.pddl.formulas import free_variables, walk
from planners.pddl.literals import Literal, Role
from planners.pddl.types import is_subtype
from planners.pddl.values import OBJECT, Action, Domain, Exists, Imply, Not, Timed, TypedName
from planners.pddl.writer import write_formula
from schema_forge.inference.beliefs import Part, argument_types
from schema_forge.result.values import Doubt
from schema_forge.task.values import Task
from schema_forge.task.wording import NO_TERMS, Terms, formula_in_words, name_of, terms_of


class RoleWords(NamedTuple):
    """How to speak of a literal: after its action's name, in a question, and as the title of a list."""

    statement: str
    denial: str
    question: str
    heading: str


ROLE_WORDS = {
    Role.NEEDS: RoleWords(
        "is possible only when", "is possible even when", "Is {} possible only when", "Possible only when"
    ),
    Role.FORBIDS: RoleWords(
        "is impossible when", "is possible even when", "Is {} impossible when", "Impossible when"
    ),
    Role.ADDS: RoleWords(
        "makes it true that", "does not make it true that", "Does {} make it true that", "Afterwards"
    ),
    Role.DELETES: RoleWords(
        "makes it false that", "leaves it true that", "Does {} make it false that", "No longer true"
    ),
}


# The types of variables that the action lacks, where they are narrower than their predicates say.
Types = Mapping[str, str]
NO_TYPES: Types = {}


def types_in(doubt: Doubt) -> Types:
    """A condition on further variables fails as an `exists` over them."""
    missing = doubt.failure.missing if doubt.failure else ()
    somes = (each for formula in missing for each in walk(formula) if isinstance(each, Exists))
    return {variable.name: variable.type for each in somes for variable in each.variables}


def terms_for(task: Task, part: Part, schema: Action | None, known: Types = NO_TYPES) -> Terms:
    """The words for the part's variables, which depend on whether the action has them."""
    if schema is None:
        return NO_TERMS
    types = dict(argument_types(task.vocabulary, [part]))
    types |= {
        name: kind
        for name, kind in known.items()
        if is_subtype(task.vocabulary, kind, types.get(name, OBJECT))
    }
    free = (TypedName(name, types.get(name, OBJECT)) for name in sorted(free_variables(part.formula)))
    return terms_of(task, schema, free)


def content_in_words(task: Task, part: Part, schema: Action | None = None, types: Types = NO_TYPES) -> str:
    """The part without its role. A literal loses its negation, which the role's words express."""
    content = part.atom if isinstance(part, Literal) else part.formula
    return formula_in_words(task, content, terms_for(task, part, schema, types))


def part_in_words(
    task: Task, part: Part, schema: Action | None = None, denied: bool = False, types: Types = NO_TYPES
) -> str:
    """What the part says of its action, to follow the action's name."""
    words, content = ROLE_WORDS[part.role], content_in_words(task, part, schema, types)
    if not (isinstance(part, Literal) or part.role.is_condition):
        return f"{'does not have' if denied else 'has'} the effect that {content}"
    if isinstance(part.formula, Imply) and not denied:
        # "only when if" is hard to read.
        forbidden = formula_in_words(task, Not(part.formula), terms_for(task, part, schema, types))
        return f"{ROLE_WORDS[Role.FORBIDS].statement} {forbidden}"
    if denied and part.role is Role.NEEDS:
        content = formula_in_words(task, Not(part.formula), terms_for(task, part, schema, types))
    comma = "," * isinstance(part.formula, Timed)
    return f"{words.denial if denied else words.statement}{comma} {content}"


def rule_in_words(
    task: Task,
    action: str,
    part: Part,
    schema: Action | None = None,
    denied: bool = False,
    types: Types = NO_TYPES,
) -> str:
    return f'"{name_of(task, action)}" {part_in_words(task, part, schema, denied, types)}'


def part_in_pddl(part: Part) -> str:
    return f"{'precondition' if part.role.is_condition else 'effect'} {write_formula(part.formula)}"


def doubt_in_words(task: Task, doubt: Doubt, domain: Domain | None = None) -> str:
    """What is true if the domain is wrong about this part, as a clause to follow "if"."""
    schema = domain.actions.get(doubt.action) if domain else None
    return rule_in_words(task, doubt.action, doubt.part, schema, doubt.included, types_in(doubt))


def percent(probability: float) -> str:
    """Only certainty is shown as 0% or 100%."""
    return f"{probability if probability in (0, 1) else min(0.99, max(0.01, probability)):.0%}"
