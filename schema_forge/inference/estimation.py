"""Turns the votes on each action into a probability for each of its parts."""

from collections.abc import Mapping
from dataclasses import replace
from math import exp

from planners.pddl.values import Action, Domain
from schema_forge.inference.beliefs import (
    LIKELY,
    Authority,
    Belief,
    Decision,
    Part,
    Reading,
    from_log_odds,
    negation_of,
    part_of,
    parts_of,
)
from schema_forge.inference.votes import Poll, reliabilities
from schema_forge.inference.weights import Cues, weighted_sum
from schema_forge.task.values import StoredDoubts

OUTVOTED = LIKELY / 2
BARELY_LIKELY = LIKELY + 0.05


def gather_cues(polls: Mapping[str, Poll]) -> dict[str, dict[Part, Cues]]:
    """Each part's log odds by vote, and how they move when votes are weighted by model and by score."""
    reliability = reliabilities(polls)
    cues: dict[str, dict[Part, Cues]] = {}
    for action, poll in polls.items():
        plain = poll.smoothed_log_odds(lambda _: 1.0)
        reliable = poll.smoothed_log_odds(lambda ballot: reliability[ballot.model])
        fitting = poll.smoothed_log_odds(lambda ballot: exp(ballot.merit))
        cues[action] = {
            part: {
                "bias": 1.0,
                "votes": odds,
                "reliability": reliable[part] - odds,
                "encoder": fitting[part] - odds,
            }
            for part, odds in plain.items()
        }
    return cues


def estimate(
    vocabulary: Domain, polls: Mapping[str, Poll], weights: Mapping[str, float]
) -> dict[str, Belief]:
    beliefs = {}
    for action, cues in gather_cues(polls).items():
        poll = polls[action]
        probability = {part: from_log_odds(weighted_sum(each, weights)) for part, each in cues.items()}
        belief = Belief(action, vocabulary, poll.variables, poll.readings, poll.shares(), probability)
        beliefs[action] = _consistent(replace(belief, novelty=poll.novelty))
    return beliefs


def written_belief(vocabulary: Domain, schema: Action, stored: StoredDoubts | None = None) -> Belief:
    """The belief in a given schema. A part that differs from what a run `stored` is the user's decision."""
    parts = parts_of(schema)
    names = tuple(parameter.name for parameter in schema.parameters)
    readings = (Reading(0, schema.parameters, parts),)
    belief = Belief(schema.name, vocabulary, schema.parameters, readings, fixed=names)
    belief = replace(belief, support=dict.fromkeys(parts, 1.0)).stated(dict.fromkeys(parts, True))
    if stored is None:
        return belief
    decisions, support = dict(belief.decisions), dict.fromkeys(parts, 0.0)
    for rule in stored.rules:
        part = part_of(rule.formula, rule.is_condition)
        support[part] = rule.support
        if (part in parts) == rule.included:
            decisions[part] = Decision(Authority.STORED_DOMAIN, rule.included, rule.probability)
    variables = (*schema.parameters, *stored.other_variables)
    return replace(belief, variables=variables, support=support, decisions=decisions, novelty=stored.novelty)


def _consistent(belief: Belief) -> Belief:
    """Keep the likelier of two conflicting parts, and the likeliest effect if none is likely."""
    probability = dict(belief.probability)
    taken: list[Part] = []
    for part in sorted(belief.likely, key=lambda part: -probability[part]):
        if negation_of(part) in taken or not belief.fits([*taken, part]):
            probability[part] = OUTVOTED
        else:
            taken.append(part)
    effects = [part for part in probability if not part.role.is_condition and belief.fits([*taken, part])]
    if effects and all(part.role.is_condition for part in taken):
        probability[max(effects, key=probability.__getitem__)] = BARELY_LIKELY
    return belief.revised({part: new for part, new in probability.items() if new != belief.estimate[part]})
