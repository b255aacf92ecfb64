"""The probability that a plan works in the real world, and what that rests on.

It has to survive the doubts that we know of, and the rules that no reply has thought of. Samples of one
model make the same mistakes, so their number is no cue: only their differences and their flaws are.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import exp
from statistics import fmean

from planners.pddl.formulas import atoms, is_variable
from planners.pddl.literals import Literal, Role, literals_in
from planners.pddl.mistakes import counted
from planners.pddl.types import is_subtype
from planners.pddl.values import OBJECT, Atom, Domain, Plan, Problem
from schema_forge.inference.beliefs import EVEN_ODDS, LIKELY, Authority, Belief, Beliefs
from schema_forge.inference.weights import Cues, weighted_sum
from schema_forge.ranking.doubts import doubts_about, fatal_among, log_survival
from schema_forge.result.values import Doubt, RatedPlan

# A plan is never confident if its problem may be misread, or if a stated limit is not modelled.
MOST_WHEN_UNCHECKED = 0.75
# A description of this many words leaves half as much unsaid as none at all.
TERSE_WORDS = 5
# From this share of flawed schemas on, the replies are as careless as they get.
CARELESS = 1 / 3
# A hazard that costs less than this is not worth a mention.
SLIGHT = 0.05

HAZARDS = {
    "given up": "it breaks a rule that the replies favour",
    "shortcut": "it skips an action that seems meant for its goal",
    "ignored facts": "it takes no notice of some facts that the problem states",
    "split doubts": "it fails under rules on which the replies differ",
    "unwritten doubts": "it fails under rules that the replies may have left out",
    "novelty": "the replies differ on its actions",
    "flaws": "some of the replies' schemas were faulty",
    "terseness": "its actions are described in few words",
}


def rate_plan(
    domain: Domain, beliefs: Beliefs, problem: Problem, plan: Plan, weights: Mapping[str, float]
) -> RatedPlan:
    every = (
        doubt for action, schema in domain.actions.items() for doubt in doubts_about(schema, beliefs[action])
    )
    telling = (doubt for doubt in every if not _is_idle(doubt, beliefs[doubt.action]))
    doubts = fatal_among(telling, domain, beliefs, problem, plan)
    cues = plan_cues(beliefs, problem, plan, doubts)
    grounds = _grounds(_in_doubt(plan, beliefs), {name: weights[name] * cues[name] for name in HAZARDS})
    return RatedPlan(plan, confidence_of(cues, doubts, weights), tuple(doubts), grounds=grounds)


def confidence_of(cues: Cues, doubts: Sequence[Doubt], weights: Mapping[str, float]) -> float:
    """However the hazards are weighted, it is no more than the chance of surviving the riskiest doubt."""
    return min([exp(-weighted_sum(cues, weights)), *(1 - doubt.risk for doubt in doubts)])


def discounted(plan: RatedPlan) -> RatedPlan:
    if plan.verified:
        return plan
    grounds = f"{plan.grounds}; part of the task is unchecked or not modelled".removeprefix("; ")
    return replace(
        plan, confidence=plan.confidence * MOST_WHEN_UNCHECKED, in_users_domain=False, grounds=grounds
    )


def plan_cues(beliefs: Beliefs, problem: Problem, plan: Plan, doubts: Sequence[Doubt]) -> Cues:
    used = _in_doubt(plan, beliefs)
    unwritten = [doubt for doubt in doubts if not beliefs[doubt.action].support.get(doubt.part)]
    return {
        "base": bool(used),
        "given up": any(_is_given_up(doubt, beliefs[doubt.action]) for doubt in doubts),
        "shortcut": bool(used) and _takes_a_shortcut(beliefs, problem, plan),
        "ignored facts": _ignored_facts(beliefs, problem, plan) if used else 0.0,
        "split doubts": -log_survival(doubt for doubt in doubts if doubt not in unwritten),
        "unwritten doubts": -log_survival(unwritten),
        "novelty": fmean([belief.novelty for belief in used] or [0.0]),
        "flaws": min(1.0, max((belief.sources.flawed for belief in used), default=0.0) / CARELESS),
        "terseness": sum(TERSE_WORDS / (TERSE_WORDS + belief.sources.words) for belief in used),
    }


def _is_given_up(doubt: Doubt, belief: Belief) -> bool:
    """Whether the plan breaks a rule that is likely, or that is unlikely only as it leaves no plan."""
    is_refuted = belief.decided_by(doubt.part) is Authority.SOLVABILITY and not doubt.included
    return doubt.risk > EVEN_ODDS or (is_refuted and belief.support.get(doubt.part, 0.0) > EVEN_ODDS)


def _is_idle(doubt: Doubt, belief: Belief) -> bool:
    """Whether it only says that an action may not do what every reply says it does."""
    return doubt.included and belief.support.get(doubt.part) == 1 and doubt.risk < LIKELY


def _in_doubt(plan: Plan, beliefs: Beliefs) -> list[Belief]:
    used = (beliefs[action] for action in dict.fromkeys(step.action for step in plan))
    return [belief for belief in used if not belief.is_certain]


def _ignored_facts(beliefs: Beliefs, problem: Problem, plan: Plan) -> float:
    """The share of the start's predicates that no action of the plan mentions: each may have a rule."""
    stated = {fact.predicate for fact in problem.init}
    parts = (part for action in {step.action for step in plan} for part in beliefs[action].likely)
    mentioned = {atom.predicate for part in parts for atom in atoms(part.formula)}
    for rule in beliefs[plan[0].action].vocabulary.derived:
        mentioned.update(atom.predicate for atom in atoms(rule.condition))
    return len(stated - mentioned) / max(1, len(stated))


def _takes_a_shortcut(beliefs: Beliefs, problem: Problem, plan: Plan) -> bool:
    """Whether an unused action adds a goal for narrower types than any action of the plan does."""
    used = {step.action for step in plan}
    for goal in literals_in(problem.goal, Role.NEEDS):
        if goal.role is Role.NEEDS and goal.atom not in problem.init:
            ways = [(belief, add) for belief in beliefs.values() for add in _adds(belief, goal.atom, problem)]
            taken = [way for way in ways if way[0].action in used]
            others = (way for way in ways if way[0].action not in used)
            if taken and any(all(_is_narrower(*other, *way) for way in taken) for other in others):
                return True
    return False


def _adds(belief: Belief, fact: Atom, problem: Problem) -> Iterator[Atom]:
    """The action's adds, written by any reply, that could make the fact true."""

    def fits(term: str, name: str) -> bool:
        own = problem.objects.get(name) or belief.vocabulary.constants.get(name, OBJECT)
        return is_subtype(belief.vocabulary, own, belief.types[term]) if is_variable(term) else term == name

    for part, share in belief.support.items():
        is_kin = isinstance(part, Literal) and (part.role, part.atom.predicate) == (Role.ADDS, fact.predicate)
        if share and isinstance(part, Literal) and is_kin and all(map(fits, part.atom.args, fact.args)):
            yield part.atom


def _is_narrower(belief: Belief, add: Atom, other: Belief, other_add: Atom) -> bool:
    return any(
        is_variable(theirs)
        and (
            not is_variable(own) or not is_subtype(belief.vocabulary, other.types[theirs], belief.types[own])
        )
        for own, theirs in zip(add.args, other_add.args, strict=True)
    )


def _grounds(used: Sequence[Belief], hazards: Mapping[str, float]) -> str:
    """Where the plan's actions come from, and its two chief hazards."""
    if not used:
        return "your own rules"
    sources = min((belief.sources for belief in used), key=lambda each: each.replies)
    replies = counted(sources.replies, "reply", "replies")
    origin = (
        f"{replies} of {counted(sources.models, 'model')}" if sources.replies else "stored or learned rules"
    )
    chief = [HAZARDS[name] for name in sorted(hazards, key=lambda n: -hazards[n]) if hazards[name] >= SLIGHT]
    return f"{origin}; {', and '.join(chief[:2]) or 'no reply or cue speaks against it'}"
