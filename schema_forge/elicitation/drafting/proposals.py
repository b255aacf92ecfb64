"""Predicates that many replies use, and that the vocabulary lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from planners.pddl.formulas import atoms
from planners.pddl.types import common_type
from planners.pddl.values import EQUALS, OBJECT, Action, And, Domain
from planners.pddl.writer import write_signature
from schema_forge.candidates.reading import written_schemas
from schema_forge.candidates.spelling import nearest_name
from schema_forge.elicitation.drafting.vocabulary import parameters_of
from schema_forge.llm.replies import SCHEMA, Reply
from schema_forge.task.values import Task

MIN_SHARE = 0.3  # of one action's replies
MIN_REPLIES = 2


@dataclass(frozen=True)
class MissingPredicate:
    """`replies` of the `out_of` replies for these `actions` use the predicate that `signature` declares."""

    signature: str
    actions: tuple[str, ...]
    replies: int
    out_of: int

    def __str__(self) -> str:
        users = f"{self.replies} of {self.out_of} replies for {', '.join(self.actions)}"
        return f"{users} need a predicate that the task lacks; consider adding {self.signature}"


def missing_predicates(task: Task, replies: Sequence[Reply]) -> list[MissingPredicate]:
    """Only first replies count, corrected or not: a correction was told to do without the predicate."""
    totals: Counter[str] = Counter()
    users: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    typings: dict[tuple[str, int], list[tuple[str, ...]]] = defaultdict(list)
    for reply in replies:
        for action, schema in written_schemas(task, reply).items() if reply.kind == SCHEMA else ():
            totals[action] += 1
            for name, types in dict(_unknown_uses(schema, task.vocabulary)).items():
                users[name, len(types)][action] += 1
                typings[name, len(types)].append(types)
    proposals = []
    for key, counts in users.items():
        actions = tuple(
            name for name, count in counts.items() if count >= max(MIN_REPLIES, MIN_SHARE * totals[name])
        )
        if actions:
            common = [common_type(task.vocabulary, *column) for column in zip(*typings[key], strict=True)]
            signature = write_signature(key[0], parameters_of(common))
            replies_for, out_of = (sum(tally[action] for action in actions) for tally in (counts, totals))
            proposals.append(MissingPredicate(signature, actions, replies_for, out_of))
    return sorted(proposals, key=lambda proposal: -proposal.replies)


def _unknown_uses(schema: Action, vocabulary: Domain) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each predicate that is no mere misspelling, with the types of its arguments."""
    scope = {
        **vocabulary.constants,
        **{p.name: p.type for p in schema.parameters if p.type in vocabulary.types},
    }
    for atom in atoms(And((schema.precondition, schema.effect))):
        if atom.predicate != EQUALS and not nearest_name(atom.predicate, vocabulary.predicates):
            yield atom.predicate, tuple(scope.get(term, OBJECT) for term in atom.args)
