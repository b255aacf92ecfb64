"""The text of a result's domain, with the doubts that travel with it."""

from dataclasses import replace

from planners.pddl.in_place import written_in_place
from planners.pddl.values import Action, Domain
from planners.pddl.writer import write_domain
from schema_forge.inference.beliefs import Belief, parts_of
from schema_forge.result.values import Result
from schema_forge.task.stored_doubts import doubt_comments, without_doubt_comments
from schema_forge.task.values import StoredDoubts, StoredRule


def domain_text(result: Result, domain: Domain) -> str:
    doubts = {
        action: _stored(result.beliefs[action], schema)
        for action, schema in domain.actions.items()
        if action not in result.task.written
    }
    task = replace(result.task, gaps=tuple(each for each in result.sentences if each.missing))
    own = task.pddl_text and written_in_place(without_doubt_comments(task.pddl_text), domain, task.written)
    return (own or write_domain(domain)) + doubt_comments(task, domain.actions, doubts, ";")


def _stored(belief: Belief, schema: Action) -> StoredDoubts:
    included, names = set(parts_of(schema)), {each.name for each in schema.parameters}
    rules = (
        StoredRule(
            part.formula, part.role.is_condition, part in included, probability, belief.support.get(part, 0)
        )
        for part, probability in belief.probability.items()
        if not belief.is_stated(part)
    )
    others = (each for each in belief.variables if each.name not in names)
    return StoredDoubts(tuple(rules), tuple(others), belief.novelty, belief.sources)
