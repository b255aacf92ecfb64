"""Tries the replies' other amounts against the user's examples. MaxSAT reads numbers only as believed."""

from schema_forge.evidence.editing import likeliest_domain
from schema_forge.evidence.schedules import BROUGHT_IN, REASON, TAKEN_OUT
from schema_forge.evidence.specification import Specification
from schema_forge.inference.beliefs import Beliefs
from schema_forge.inference.forms import ousted_by
from schema_forge.task.values import Task


def with_amounts_that_fit(task: Task, beliefs: Beliefs, spec: Specification) -> Beliefs:
    """A rival amount takes over, the likeliest first, if that leaves fewer counterexamples."""

    def wrong(held: Beliefs) -> int:
        return len(list(spec.counterexamples(likeliest_domain(task.vocabulary, held))))

    rivals = [
        (probability, action, part)
        for action, belief in beliefs.items()
        for part, probability in belief.probability.items()
        if not belief.includes(part) and not belief.is_stated(part) and ousted_by(belief, part)
    ]
    least = wrong(beliefs) if rivals else 0
    for _, action, part in sorted(rivals, key=lambda rival: -rival[0]):
        belief = beliefs[action]
        ousted = ousted_by(belief, part)
        if least and not any(map(belief.is_stated, ousted)):
            changes = {part: BROUGHT_IN, **dict.fromkeys(ousted, TAKEN_OUT)}
            changed = {**beliefs, action: belief.revised(changes, REASON)}
            if (left := wrong(changed)) < least:
                beliefs, least = changed, left
    return beliefs
