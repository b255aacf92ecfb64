"""Turns the cues of each action's possible parts into probabilities."""

from collections.abc import Mapping
from dataclasses import replace

from planners.pddl.values import Action, Domain
from schema_forge.inference.beliefs import (
    AGREED,
    EVEN_ODDS,
    Authority,
    Belief,
    Decision,
    Reading,
    from_log_odds,
    part_of,
    parts_of,
)
from schema_forge.inference.coherence import consistent
from schema_forge.inference.cues import NEVER_HOLDS, SUSPECTED, CueTable
from schema_forge.inference.survey import Survey
from schema_forge.inference.weights import weighted_sum
from schema_forge.task.values import StoredDoubts

# A part that no reply wrote is kept in mind from this probability up.
WORTH_A_DOUBT = 0.04
# The share of the preconditions that replies suspected, and that the references had: 14 of 282.
LEAST_IF_SUSPECTED = 0.05
# The cues may cast doubt on replies that agree, but never overrule them.
MOST_IF_UNWRITTEN, LEAST_IF_AGREED = 0.3, 0.55


def estimate(survey: Survey, cues: CueTable, weights: Mapping[str, float]) -> dict[str, Belief]:
    beliefs = {}
    for action, own in cues.items():
        draft, probability = survey.drafts[action], {}
        unmet = frozenset(part for part, each in own.items() if each.get(NEVER_HOLDS))
        for part, each in own.items():
            chance, share = from_log_odds(weighted_sum(each, weights)), draft.support.get(part)
            if share is None:
                chance = (
                    max(chance, LEAST_IF_SUSPECTED) if SUSPECTED in each and SUSPECTED in weights else chance
                )
                if chance >= WORTH_A_DOUBT:
                    probability[part] = min(chance, MOST_IF_UNWRITTEN)
            # A fact may hold nowhere because the problems are impossible, so that overrules no majority.
            elif share >= AGREED or (share > EVEN_ODDS and part in unmet):
                probability[part] = max(chance, LEAST_IF_AGREED)
            else:
                probability[part] = chance
        belief = replace(draft, estimate=probability, decisions={}, novelty=survey.polls[action].novelty)
        beliefs[action] = consistent(replace(belief, unmet=unmet, sources=survey.polls[action].sources))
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
    return replace(
        belief,
        variables=variables,
        support=support,
        decisions=decisions,
        novelty=stored.novelty,
        sources=stored.sources,
    )
