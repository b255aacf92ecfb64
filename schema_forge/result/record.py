"""`result.json`: a result as plain data, with what `review` needs to take the run up again."""

from planners.pddl.writer import write_action, write_derived, write_step
from schema_forge.inference.beliefs import Belief, parts_of
from schema_forge.result.amounts import definition_in_words
from schema_forge.result.domain_file import domain_text
from schema_forge.result.origin import FORMAT, Origin
from schema_forge.result.values import Doubt, RatedPlan, Result, Solution, Study
from schema_forge.result.votes import tally
from schema_forge.result.wording import doubt_in_words, part_in_pddl
from schema_forge.task.values import Definition, SentenceAccount

Record = dict[str, object]


def result_record(result: Result, origin: Origin | None = None) -> Record:
    task = result.task
    return {
        "format": FORMAT,
        "task": task.name,
        "solved": not result.unsolved,
        "complete": result.complete,
        "missing_actions": result.missing_actions,
        "not_modelled": result.not_modelled,
        "domain": domain_text(result, result.domain),
        "plans": [
            _plan(result, rank, solution, problem, plan)
            for rank, solution in enumerate(result.solutions, 1)
            for problem, plan in solution.plans.items()
        ],
        "unsolved": {
            problem: {
                "status": "unsolvable" if why.proved else "gave up",
                "explanation": why.explanation,
                "missing_at_start": [list(map(str, facts)) for facts in why.missing_at_start],
                "changes": [_doubt(result, change) for change in why.changes],
                "alternative": why.alternative,
            }
            for problem, why in result.unsolved.items()
        },
        "sentences": [
            {"text": each.text, "rules": _rules_behind(result, each), "missing": each.missing}
            for each in result.sentences
        ],
        "unexercised": result.unexercised,
        "checker_calls": result.checker_calls,
        "learned": [
            {
                "action": rule.action,
                "literal": part_in_pddl(rule.part),
                "included": rule.included,
                "probability": round(rule.probability, 4),
                "words": rule.words,
                "evidence": rule.evidence,
            }
            for rule in result.learned
        ],
        "notes": result.notes,
        "literals": {action: _literals(result, belief) for action, belief in result.beliefs.items()},
        "definitions": {
            name: [_definition(result, each) for each in own] for name, own in task.definitions.items()
        },
        "candidates": {action: _candidates(result.study, action) for action in task.actions},
        "rejections": [
            {"action": each.action, "model": each.model, "sample": each.sample, "reason": each.reason}
            for each in result.study.library.rejections
        ],
        "counts": result.counts,
        "timings": {stage: round(seconds, 3) for stage, seconds in result.seconds.items()},
        "tokens": result.tokens,
        "names": task.spellings,
        "origin": origin,
    }


def _rules_behind(result: Result, sentence: SentenceAccount) -> list[Record]:
    return [
        {"action": action, "literal": part_in_pddl(part)} for action, part in result.parts_behind(sentence)
    ]


def solution_folder(rank: int) -> str:
    """Where the files of the solution with this rank are, as a prefix for their paths."""
    return "" if rank == 1 else f"alternatives/{rank}/"


def _plan(result: Result, rank: int, solution: Solution, problem: str, plan: RatedPlan) -> Record:
    return {
        "rank": rank,
        "problem": problem,
        "steps": list(map(write_step, plan.steps)),
        "cost": plan.cost,
        "ending": plan.ending,
        "price_of_precautions": plan.price,
        "cost_doubts": [_doubt(result, doubt) for doubt in plan.cost_doubts],
        "definition_doubts": [_definition(result, each) for each in plan.definition_doubts],
        "mark": plan.mark,
        "rests_on": plan.rests_on,
        "confidence": round(plan.confidence, 4),
        "verified": plan.verified,
        "conditions": [_doubt(result, doubt) for doubt in plan.conditions],
        "set_cost": round(solution.cost, 4),
        "doubts": [_doubt(result, doubt) for doubt in plan.doubts],
        "precautions": [_doubt(result, doubt) for doubt in plan.precautions],
        "domain_file": f"{solution_folder(rank)}domain.pddl",
        "plan_file": f"{solution_folder(rank)}plans/{problem}.plan",
    }


def _doubt(result: Result, doubt: Doubt) -> Record:
    return {
        "action": doubt.action,
        "literal": part_in_pddl(doubt.part),
        "included": doubt.included,
        "probability": round(doubt.probability, 4),
        "words": doubt_in_words(result.task, doubt, result.domain),
    }


def _definition(result: Result, definition: Definition) -> Record:
    return {
        "rule": write_derived(definition.rule),
        "probability": round(definition.probability, 4),
        "words": definition_in_words(result.task, definition),
    }


def _literals(result: Result, belief: Belief) -> list[Record]:
    included = set(parts_of(result.domain.actions[belief.action]))
    votes = tally(result, belief.action)
    return [
        {
            "literal": part_in_pddl(part),
            "included": part in included,
            "probability": round(probability, 4),
            "support": round(belief.support.get(part, 0.0), 4),
            "votes": votes.of(part),
            "replies": votes.replies,
            "reason": belief.reason(part) or None,
        }
        for part, probability in belief.probability.items()
    ]


def _candidates(study: Study, action: str) -> list[Record]:
    scores = study.scores.get(action)
    return [
        {
            "schema": write_action(candidate.schema),
            "score": round(scores[position], 4) if scores else None,
            "kept": position in study.kept[action],
            "votes": [{"model": v.model, "sample": v.sample, "repairs": v.repairs} for v in candidate.votes],
        }
        for position, candidate in enumerate(study.library.candidates[action])
    ]
