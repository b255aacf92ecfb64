"""Merges the replies' schemas into candidates."""

from collections.abc import Sequence
from functools import cache

from planners.pddl.values import Action
from schema_forge.candidates.canonical import canonical_key
from schema_forge.candidates.notes import read_notes
from schema_forge.candidates.reading import MAX_REPLY_CHARACTERS, Unusable, read_reply
from schema_forge.candidates.values import Candidate, Library, Rejection, Vote
from schema_forge.llm.replies import Reply, named_apart
from schema_forge.task.values import Task


def build_library(task: Task, replies: Sequence[Reply], repair: bool = True) -> Library:
    """Each reply is one vote. An action that the user wrote has that schema as its only candidate."""
    key_of = cache(canonical_key)
    merged: dict[str, dict[str, tuple[Action, list[Vote]]]] = {action: {} for action in task.actions}
    rejections, notes = [], []
    for position, reply in enumerate(named_apart(replies)):
        notes.append(read_notes(reply.text[:MAX_REPLY_CHARACTERS], task))
        for action, found in read_reply(task, reply, repair).items():
            if action in task.kept:
                continue
            if isinstance(found, Unusable):
                rejections.append(
                    Rejection(action, reply.model, reply.sample, found.reason, found.remains, reply.text)
                )
            else:
                _, votes = merged[found.schema.name].setdefault(key_of(found.schema), (found.schema, []))
                suspicions = notes[-1].suspicions_of(found.schema, task)
                written = found.schema if suspicions else None
                votes.append(Vote(reply.model, reply.sample, position, found.repairs, suspicions, written))
    candidates = {
        action: tuple(Candidate(schema, tuple(votes)) for schema, votes in entries.values())
        for action, entries in merged.items()
    }
    kept = {action: (Candidate(schema, ()),) for action, schema in task.kept.items()}
    return Library(candidates | kept, tuple(rejections), tuple(notes))
