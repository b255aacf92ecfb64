"""The texts that the encoder reads. Trained weights depend on every word here.

A schema is one clause for each fact: a word for what the action does with the fact, then its meaning. So a
missing delete reads "if deck free" where the right schema reads "loses deck free". Variable names and order
leave no trace, and neither does the schema's name.
"""

from collections import defaultdict
from collections.abc import Mapping, Set

from planners.pddl.formulas import function_terms, is_variable, walk
from planners.pddl.literals import Role, literals_of
from planners.pddl.rearranging import canonical
from planners.pddl.values import (
    EQUALS,
    OBJECT,
    TOTAL_COST,
    Action,
    And,
    Atom,
    Comparison,
    Exists,
    Forall,
    NumericEffect,
)
from schema_forge.candidates.timing import without_times
from schema_forge.scoring.stems import stems_of, words_of
from schema_forge.task.sentences import sentences
from schema_forge.task.values import Task

_ROLE_WORDS = {
    frozenset([Role.NEEDS]): "if",
    frozenset([Role.FORBIDS]): "unless",
    frozenset([Role.ADDS]): "makes",
    frozenset([Role.DELETES]): "stops",
    frozenset([Role.NEEDS, Role.DELETES]): "loses",
    frozenset([Role.FORBIDS, Role.ADDS]): "starts",
    frozenset([Role.NEEDS, Role.ADDS]): "still",
    frozenset([Role.FORBIDS, Role.DELETES]): "never",
}
_FILLERS = {"a", "an", "the", "this", "that", "is", "are", "be", "been", "of", "its", "it"}
_FILLERS |= {"true", "if", "whether", "indicates", "represents", "means", "currently"}

WORLD_SENTENCES = 2
MAX_SENTENCE_CHARACTERS = 300

Clauses = tuple[str, ...]
Roles = Mapping[Atom, str]


def description_text(task: Task, action: str, with_world: bool = False) -> str:
    """`with_world`, it ends with what the task's own description and context say nearest to the action."""
    name = " ".join(words_of(action))
    description = task.actions[action].strip()
    text = f"{description} ({name})" if description else name
    return " | ".join([text, *(_nearest_sentences(task, text) if with_world else ())])


def _nearest_sentences(task: Task, text: str) -> list[str]:
    own = stems_of(text)
    nearness = {
        each: len(own & stems_of(each)) / (len(own) + len(stems_of(each)))
        for each in (*sentences(task.description), *sentences(task.context))
        if len(each) <= MAX_SENTENCE_CHARACTERS and own & stems_of(each) and each not in text
    }
    return sorted(nearness, key=lambda each: -nearness[each])[:WORLD_SENTENCES]


def schema_clauses(task: Task, schema: Action) -> Clauses:
    roles = _roles(schema)
    types = _variable_types(schema)
    numbers = _variable_numbers(roles, types)

    def clause(atom: Atom) -> str:
        words = _predicate_words(task, atom.predicate)
        for term in atom.args:
            noun = types.get(term, OBJECT) if is_variable(term) else term
            words += [word for word in words_of(noun) if word not in words and word != OBJECT]
            words += numbers.get(term, "").split()
        return " ".join([roles[atom], *words])

    return tuple(sorted([*map(clause, roles), *_number_clauses(task, schema)])) or ("nothing",)


def _number_clauses(task: Task, schema: Action) -> Set[str]:
    """A comparison reads as a condition, and a change as what is made or lost. Costs leave no trace."""
    clauses = set()
    for part in walk(canonical(And((schema.precondition, schema.effect)))):
        if isinstance(part, Comparison):
            lead, names = "if", sorted({term.predicate for term in function_terms(part)})
        elif isinstance(part, NumericEffect) and part.target != TOTAL_COST:
            lead, names = "loses" if part.operator == "decrease" else "makes", [part.target.predicate]
        else:
            continue
        words = (word for name in names for word in words_of(f"{task.meanings.get(name, '')} {name}"))
        clauses.add(" ".join([lead, *dict.fromkeys(word for word in words if word not in _FILLERS)]))
    return clauses


def unparsed_clauses(reply: str) -> Clauses:
    """Prefixed with a marker; without one, a reply that only repeats the description would score best."""
    return (f"malformed, {reply}",)


def _predicate_words(task: Task, predicate: str) -> list[str]:
    if predicate == EQUALS:
        return ["same"]
    known = task.vocabulary.predicates
    words = words_of(task.meanings.get(predicate, ""))
    words += [word for word in words_of(predicate) if word not in words]
    content = [word for word in words if word not in _FILLERS] or words
    return ["unknown", *content] if known and predicate not in known else content


def _roles(schema: Action) -> Roles:
    played = defaultdict(set)
    for literal in literals_of(without_times(schema)):
        played[literal.atom].add(literal.role)
    return {
        atom: _ROLE_WORDS.get(frozenset(roles)) or _contradiction(roles) for atom, roles in played.items()
    }


def _contradiction(roles: Set[Role]) -> str:
    return " ".join(["contradiction", *(_ROLE_WORDS[frozenset([role])] for role in Role if role in roles)])


def _variable_types(schema: Action) -> dict[str, str]:
    parts = walk(And((schema.precondition, schema.effect)))
    quantified = [each for part in parts if isinstance(part, Exists | Forall) for each in part.variables]
    return {variable.name: variable.type for variable in (*quantified, *schema.parameters)}


def _variable_numbers(roles: Roles, types: Mapping[str, str]) -> dict[str, str]:
    """Variables of one type are numbered by how they are used. Two that are used alike share a number."""
    uses = defaultdict(list)
    for atom, role in roles.items():
        for position, term in enumerate(atom.args):
            if is_variable(term):
                uses[term].append((role, atom.predicate, 0 if atom.predicate == EQUALS else position))
    numbers = {}
    for variable, own in uses.items():
        peers = [sorted(used) for other, used in uses.items() if types.get(other) == types.get(variable)]
        if len(peers) > 1:
            numbers[variable] = str(sorted(peers).index(sorted(own)) + 1)
    return numbers
