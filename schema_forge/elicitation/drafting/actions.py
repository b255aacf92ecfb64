"""The actions that a story describes."""

from planners.errors import InputError
from planners.pddl.names import pddl_name
from schema_forge.elicitation.drafting import worked_example
from schema_forge.elicitation.drafting.draft_sampler import DraftQuestion, DraftSource
from schema_forge.elicitation.drafting.prose import NAME, conversation, labelled_lines, one_of
from schema_forge.elicitation.drafting.voting import reconcile
from schema_forge.task.sentences import sentences

MAX_NAME_WORDS = 4
MAX_ACTIONS = 12  # from the embedded model, which may otherwise never stop

INSTRUCTIONS = """List the kinds of action that the story allows, for a planning model. Write one line each: \
a short name, a colon, and all that the story says about when the action is possible and what it changes. \
Leave out the starting situation and the goal. Write nothing else."""


def draft_actions(story: str, source: DraftSource) -> dict[str, str]:
    """Each action's description, by its name."""
    quoted = sentences(story)
    # The embedded model can only quote the story, which is quick and adds nothing to it.
    line = f"{NAME}: {one_of(quoted)}"
    pattern = f"{line}(?:\n{line}){{0,{min(len(quoted), MAX_ACTIONS)}}}"
    messages = conversation(INSTRUCTIONS, worked_example.STORY, worked_example.ACTIONS, " ".join(quoted))
    return reconcile(source.ask(DraftQuestion("the actions", messages, pattern, read_actions)))


def read_actions(reply: str) -> dict[str, str]:
    actions: dict[str, str] = {}
    for label, description in labelled_lines(reply):
        name = pddl_name(label.partition("(")[0])
        if name and description and len(label.partition("(")[0].split()) <= MAX_NAME_WORDS:
            actions.setdefault(name, description)
    if not actions:
        raise InputError("it has no line of the form `name: description`")
    return actions
