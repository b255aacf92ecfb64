"""Facts, formulas and steps in plain words, from the user's own descriptions of the predicates."""

from collections.abc import Iterable, Mapping, Sequence

from planners.pddl.expressions import write_number
from planners.pddl.formulas import conjuncts, free_variables, is_variable
from planners.pddl.literals import Role, literals_in
from planners.pddl.names import name_in_words
from planners.pddl.types import members
from planners.pddl.values import (
    DURATION,
    EQUALS,
    OBJECT,
    TOTAL_TIME,
    Action,
    And,
    Arithmetic,
    Atom,
    Comparison,
    Exists,
    Expression,
    Forall,
    Formula,
    Imply,
    Not,
    Number,
    NumericEffect,
    Or,
    Step,
    Time,
    Timed,
    TypedName,
    When,
)
from schema_forge.task.phrases import (
    SCOPED,
    VARIABLE,
    amount_pattern,
    ends_of,
    fact_pattern,
    negated_pattern,
    place_word,
)
from schema_forge.task.values import Task

# The words for variables.
Terms = Mapping[str, str]

SHORT_VARIABLE = 3
DECIMALS = 3
NO_TERMS: Terms = {}

_COMPARISONS = {"<": "less than", "<=": "at most", "=": "equal to", ">=": "at least", ">": "more than"}
_OPPOSITES = {"<": "at least", "<=": "more than", "=": "not", ">=": "less than", ">": "at most"}
_OPERATORS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}
_CHANGES = {
    "increase": "goes up by",
    "decrease": "goes down by",
    "assign": "becomes",
    "scale-up": "is multiplied by",
    "scale-down": "is divided by",
}
_TIMES = {Time.START: "at its start", Time.THROUGHOUT: "all through it", Time.END: "at its end"}
_ENDS = {"from": "old", "to": "new"}


def fact_in_words(task: Task, atom: Atom, terms: Terms = NO_TERMS, holds: bool = True) -> str:
    """`(parked red north)` becomes "red stands at north", given "the car stands at the port"."""
    parameters = task.vocabulary.predicates.get(atom.predicate) or _unnamed(atom)
    pattern = (
        "?0 is the same as ?1" if atom.predicate == EQUALS else pattern_of(task, atom.predicate, parameters)
    )
    words = _filled(task, pattern, parameters, atom.args, terms)
    if holds:
        return words
    unknown = [arg for arg in atom.args if terms.get(arg, "").startswith("some ")]
    if len(unknown) == 1 and words.startswith(terms[unknown[0]]) and not SCOPED.search(pattern):
        return f"no {words.removeprefix('some ')}"
    if not unknown and (negated := negated_pattern(pattern)):
        return _filled(task, negated, parameters, atom.args, terms)
    return f"it is not true that {words}"


def pattern_of(task: Task, predicate: str, parameters: tuple[TypedName, ...]) -> str:
    return task.phrases.get(predicate) or fact_pattern(
        task.spellings.get(predicate, predicate), task.meanings.get(predicate, ""), parameters
    )


def formula_in_words(task: Task, formula: Formula, terms: Terms = NO_TERMS) -> str:
    def inner(part: Formula, own: Terms = terms) -> str:
        words = formula_in_words(task, part, own)
        return f"({words})" if isinstance(part, And | Or) and len(part.parts) > 1 else words

    def amount(expression: Expression) -> str:
        return amount_in_words(task, expression, terms)

    match formula:
        case Atom():
            return fact_in_words(task, formula, terms)
        case Not(Atom() as atom):
            return fact_in_words(task, atom, terms, holds=False)
        case Comparison(operator, left, right):
            return f"{amount(left)} is {_COMPARISONS[operator]} {amount(right)}"
        case Not(Comparison(operator, left, right)):
            return f"{amount(left)} is {_OPPOSITES[operator]} {amount(right)}"
        case NumericEffect(operator, target, change):
            return f"{amount(target)} {_CHANGES[operator]} {amount(change)}"
        case Timed(time, body):
            return f"{_TIMES[time]}, {inner(body)}"
        case Not(Not(body)):
            return inner(body)
        case Not(Timed(time, body)):
            return inner(Timed(time, Not(body)))
        case Not(Imply(condition, body)):
            return f"{inner(condition)}, and {inner(Not(body))}"
        case Not(Forall(variables, body)):
            return inner(Exists(variables, Not(body)))
        case Exists() if some := _about_some(task, formula, terms):
            return fact_in_words(task, *some)
        case Not(Exists() as body) if some := _about_some(task, body, terms):
            return fact_in_words(task, *some, holds=False)
        case Not(body):
            return f"it is not true that {inner(body)}"
        case And(parts):
            return ", and ".join(map(inner, parts)) or "nothing"
        case Or(parts):
            return ", or ".join(map(inner, parts)) or "the impossible"
        case Imply(condition, body) if not terms.keys() & free_variables(condition):
            return f"{inner(body)}, if {inner(condition)}"
        case Imply(condition, body) | When(condition, body):
            return f"if {inner(condition)}, then {inner(body)}"
        case Exists(variables, body) | Forall(variables, body):
            names = _quantified(task, variables, terms)
            kinds = " and ".join(name.removeprefix("that ") for name in names.values())
            scope = "some" if isinstance(formula, Exists) else "every"
            return f"for {scope} {kinds}, {inner(body, {**terms, **names})}"


def _about_some(task: Task, formula: Exists, terms: Terms) -> tuple[Atom, Terms] | None:
    """A single fact about a single object needs no "for some car, that car"."""
    match formula.variables, list(conjuncts(formula.body)):
        case [variable], [Atom() as atom] if atom.args.count(variable.name) == 1:
            return atom, {**terms, variable.name: f"some {_noun(task, variable)}"}
    return None


def amount_in_words(task: Task, expression: Expression, terms: Terms = NO_TERMS) -> str:
    if isinstance(expression, Arithmetic):
        operands = [
            f"({words})" if isinstance(each, Arithmetic) else words
            for each in expression.operands
            for words in [amount_in_words(task, each, terms)]
        ]
        operator = _OPERATORS[expression.operator]
        return f"{operator} {operands[0]}" if len(operands) == 1 else f" {operator} ".join(operands)
    if not isinstance(expression, Atom):
        return number_in_words(expression)
    if expression in (DURATION, TOTAL_TIME):
        return "its duration" if expression == DURATION else "the total time"
    name = expression.predicate
    parameters = task.vocabulary.functions.get(name) or _unnamed(expression)
    pattern = task.phrases.get(name) or amount_pattern(
        task.spellings.get(name, name), task.meanings.get(name, ""), parameters
    )
    return _filled(task, pattern, parameters, expression.args, terms)


def number_in_words(value: Number) -> str:
    return write_number(round(value, DECIMALS) or value)


def name_of(task: Task, name: str) -> str:
    """An action or a type as the user wrote it."""
    return task.spellings.get(name) or name_in_words(name)


def step_in_words(task: Task, schema: Action, step: Step, terms: Terms = NO_TERMS) -> str:
    """ "sail from north to south", or "load: red at north"."""
    pattern = task.phrases.get(f":{schema.name}", "")
    if {*VARIABLE.findall(pattern)} == {each.name for each in schema.parameters} and pattern:
        return _filled(task, pattern, schema.parameters, step.args, terms)
    links = _links(task, schema)
    words = {
        each.name: terms.get(arg) or term_in_words(task, arg, each.type)
        for each, arg in zip(schema.parameters, step.args, strict=True)
    }
    others = [
        (each, arg) for each, arg in zip(schema.parameters, step.args, strict=True) if each.name not in links
    ]
    placed = " ".join(f"{link} {words[name]}" for name, link in links.items())
    if len(others) <= 1:
        objects = "".join(f": {words[each.name]}" for each, _ in others)
        return f"{name_of(task, schema.name)}{objects} {placed}".strip()
    labelled = (_labelled(task, each, arg, words[each.name]) for each, arg in others)
    return f"{name_of(task, schema.name)}: {', '.join(filter(None, [*labelled, placed]))}"


def terms_of(task: Task, schema: Action, others: Iterable[TypedName] = ()) -> dict[str, str]:
    """A parameter is "the car" where that is clear. A variable that the action lacks is "some car"."""
    ends, own = ends_of(schema), schema.parameters
    nouns = {each.name: _noun(task, each) for each in own}
    nouns |= {name: f"{_ENDS[end]} {nouns[name]}" for name, end in ends.items()}
    terms = {
        each.name: f"the {nouns[each.name]}"
        if list(nouns.values()).count(nouns[each.name]) == 1
        else term_in_words(task, each.name, each.type)
        for each in own
    }
    return {each.name: f"some {_noun(task, each)}" for each in others} | terms


def term_in_words(task: Task, term: str, type_name: str = OBJECT) -> str:
    """An object as the user spelt it. A variable is in capitals, and a short one has its type: "car C"."""
    if not is_variable(term):
        return task.spellings.get(term, term)
    is_short = len(term) <= SHORT_VARIABLE and type_name != OBJECT
    return f"{_kind(task, type_name)} {term[1:].upper()}" if is_short else term[1:].upper()


def _labelled(task: Task, parameter: TypedName, arg: str, words: str) -> str:
    """Among several objects, each has its type before it, unless its name says as much."""
    kind = _kind(task, parameter.type)
    is_clear = is_variable(arg) or parameter.type == OBJECT or kind.lower() in name_in_words(words).lower()
    return words if is_clear else f"{kind} {words}"


def _kind(task: Task, type_name: str) -> str:
    return " or ".join(name_of(task, each) for each in members(type_name))


def _noun(task: Task, variable: TypedName) -> str:
    stem = name_in_words(variable.name[1:].rstrip("0123456789")).strip()
    is_telling = variable.type == OBJECT and len(stem) > SHORT_VARIABLE and stem != "from"
    return stem if is_telling else _kind(task, variable.type)


def _quantified(task: Task, variables: Sequence[TypedName], terms: Terms) -> dict[str, str]:
    names = {each.name: f"that {_kind(task, each.type)}" for each in variables}
    if len({*names.values()} - {*terms.values()}) == len(names):
        return names
    return {each.name: f"{_kind(task, each.type)} {each.name[1:].upper()}" for each in variables}


def _links(task: Task, schema: Action) -> dict[str, str]:
    """The preposition for each parameter that says where the action happens."""
    if ends := ends_of(schema):
        return ends
    places: dict[str, str] = {}
    for atom in (each.atom for each in literals_in(schema.precondition, Role.NEEDS) if each.role.is_positive):
        parameters = task.vocabulary.predicates.get(atom.predicate, ())
        for parameter, arg in zip(parameters, atom.args, strict=False):
            if word := place_word(pattern_of(task, atom.predicate, parameters), parameter.name):
                places.setdefault(arg, word)
    names = [each.name for each in schema.parameters]
    is_of_all = len(names) == 2 or {*places.values()} == {"at"}
    return places if len(places) == 1 and places.keys() <= {*names[1:]} and is_of_all else {}


def _unnamed(atom: Atom) -> tuple[TypedName, ...]:
    return tuple(TypedName(f"?{place}") for place in range(len(atom.args)))


def _filled(
    task: Task, pattern: str, parameters: Sequence[TypedName], args: Sequence[str], terms: Terms
) -> str:
    words = {
        each.name: terms.get(arg) or term_in_words(task, arg, each.type)
        for each, arg in zip(parameters, args, strict=False)
    }
    return VARIABLE.sub(lambda found: words.get(found[0], found[0][1:]), pattern)
