"""Which replies count as votes."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import filterfalse

from planners.pddl.writer import write_action, write_variables
from schema_forge.llm.replies import REPAIR, REVISION, SCHEMA, Reply, Tokens
from schema_forge.llm.thinking import without_thinking
from schema_forge.llm.unfinished import why_unfinished
from schema_forge.support.hashing import digest
from schema_forge.task.values import Task


def basis_of(task: Task, action: str) -> str:
    """A hash of all that a model is told about the action. Other actions and problems are no part of it."""
    vocabulary = task.vocabulary
    predicates = {name: [(p.name, p.type) for p in params] for name, params in vocabulary.predicates.items()}
    meanings = {name: meaning for name, meaning in task.meanings.items() if meaning}
    world = (task.description, task.context, dict(vocabulary.types), dict(vocabulary.constants))
    # A derived predicate is asked for like an action, and its words are among the meanings.
    words = task.describe(action) if action in task.actions else ""
    return digest(world, predicates, meanings, action, words)


def domain_basis(task: Task) -> str:
    """A hash of the task's words and vocabulary, which a reply about all its actions rests on."""
    task = replace(task, context=task.context.strip())
    signatures = {
        name: write_variables(own)
        for name, own in (*task.signatures.items(), *task.vocabulary.functions.items())
    }
    finished = sorted(map(write_action, task.kept.values()))
    bases = [basis_of(task, action) for action in task.actions]
    return digest(bases, signatures, finished, sorted(task.derived), task.durative, task.minimize)


def corrected(reply: Reply, correction: Reply) -> Reply:
    """What counts once a reply is corrected. A whole domain keeps what its correction leaves out."""
    if reply.action or reply.request == correction.request or why_unfinished(reply):
        return correction
    if why_unfinished(correction):
        return replace(reply, request=correction.request)
    text = "\n\n".join(without_thinking(each.text) for each in (reply, correction))
    spent = (reply.tokens or Tokens()) + (correction.tokens or Tokens())
    return replace(correction, text=text, tokens=spent, finish_reason=None)


def votes(replies: Sequence[Reply], task: Task | None = None) -> list[Reply]:
    """The replies that count: schemas and corrections that are neither copies, corrected nor outdated.

    Rows that a user brings have no hashes, so they are taken to be about the task as it is.
    """
    schemas = [reply for reply in replies if reply.kind in (SCHEMA, REPAIR, REVISION)]
    is_current = _is_current(task) if task else lambda _: True
    ours = {_content(reply) for reply in schemas if reply.request}
    first_of: dict[str | None, Hashable] = {}
    latest: dict[Hashable, Reply] = {}
    for reply in filter(is_current, schemas):
        if reply.request or _content(reply) not in ours:
            first = first_of.get(reply.corrects, reply.request or _content(reply))
            if reply.request:
                first_of[reply.request] = first
            latest[first] = corrected(latest[first], reply) if reply.corrects and first in latest else reply
    # Our rows are in the order of their arrival, on which no result should depend.
    return sorted(latest.values(), key=lambda r: (r.sample, r.model, r.action or "") if r.request else ())


def outdated(replies: Sequence[Reply], task: Task) -> Counter[str | None]:
    """By action, how many replies would count if the task were still worded as they saw it."""
    return Counter(reply.action for reply in filterfalse(_is_current(task), votes(replies)))


def _content(reply: Reply) -> Hashable:
    """What identifies a copy of a reply. Two samples with the same text differ in their number."""
    return reply.action, reply.model, reply.sample, " ".join(reply.text.split())


def _is_current(task: Task) -> Callable[[Reply], bool]:
    # A story's draft is saved with a line end after the context.
    wordings = (task, replace(task, context=task.context.strip()))
    names = (*task.actions, *task.derived)
    bases = {basis_of(each, name) for each in wordings for name in names} | {domain_basis(task)}
    return lambda reply: reply.basis is None or reply.basis in bases
