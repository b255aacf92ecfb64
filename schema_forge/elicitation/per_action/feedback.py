"""What the analysis of the replies so far tells a live model."""

from collections.abc import Sequence

from schema_forge.elicitation.per_action.values import Finding
from schema_forge.inference.beliefs import AGREED, Belief
from schema_forge.llm.replies import Reply
from schema_forge.pipeline import study
from schema_forge.result.wording import part_in_pddl
from schema_forge.settings import Settings
from schema_forge.task.values import Task

# More replies are worth their cost while some part has a share in this range.
SPLIT = (0.25, 0.75)
ENOUGH_VOTES = 3


def findings(task: Task, replies: Sequence[Reply]) -> dict[str, Finding]:
    studied = study(task, replies, Settings(without=frozenset({"encoder"})))
    found = {}
    for action, candidates in studied.library.candidates.items():
        belief = studied.beliefs.get(action)
        few = sum(len(candidate.votes) for candidate in candidates) < ENOUGH_VOTES
        split = belief is not None and any(SPLIT[0] <= share <= SPLIT[1] for share in belief.support.values())
        found[action] = Finding(few or split, _notes(belief) if belief else ())
    for name in task.undefined:
        definitions = studied.task.definitions.get(name, ())
        found[name] = Finding(not definitions or definitions[0].probability <= SPLIT[1])
    return found


def _notes(belief: Belief) -> tuple[str, ...]:
    """A note costs a request for each reply, so it is sent only against what nearly all say."""
    return tuple(
        f"Should the action have the {part_in_pddl(part)}, in its own variables? Note that {reason}."
        for part in belief.decisions
        if (reason := belief.reason(part)) and not 1 - AGREED < belief.support.get(part, 0.0) < AGREED
    )
