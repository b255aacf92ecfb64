"""Each mechanism of the inference, on replies where it alone makes the difference."""

import random
import re
from dataclasses import replace

import pytest

from planners.pddl.literals import Literal, Role
from planners.pddl.reader import parse_action
from planners.pddl.values import Atom, Step
from planners.pddl.writer import write_action
from schema_forge.candidates.values import Candidate, Vote
from schema_forge.evidence.plan_hints import learned_from
from schema_forge.evidence.traces import Trace, moves_of, parameter_names
from schema_forge.inference.alignment import align
from schema_forge.inference.invariant_repair import repair_invariants
from schema_forge.inference.invariants import guess_mutex_groups
from schema_forge.inference.priors import UNWRITTEN, prior
from schema_forge.llm.replies import Reply
from schema_forge.pipeline import forge, study
from schema_forge.ranking.caution import careful_plan
from schema_forge.ranking.confidence import rate_plan
from schema_forge.scoring.calibration import Calibration
from schema_forge.settings import Settings
from tests.core.test_method import LOAD, SAIL, SYMBOLIC, UNLOAD, replies, without

FREE = "needs (deck-free)"
ROOMY = without(LOAD, "(deck-free)")


class ByDeck:
    """Scores 1 for a schema that needs a free deck and 0 for any other, or the other way round."""

    def __init__(self, sign=1):
        self.sign = sign

    def score(self, task, schemas):
        return [float(("deck-free" in str(each.precondition)) == (self.sign > 0)) for each in schemas]


def scored(scorer, threshold, **others):
    calibration = Calibration("test", (threshold,) * 100)
    return Settings(
        top=1, scorer=scorer, calibration=calibration, without=frozenset({"invariants"}), **others
    )


def chances(belief):
    return {str(part): chance for part, chance in belief.probability.items()}


def shares(belief):
    return {str(part): share for part, share in belief.support.items()}


def test_the_filter_takes_the_vote_of_a_candidate_below_the_threshold(ferry):
    given = replies(SAIL, UNLOAD, LOAD, *[ROOMY] * 19)
    assert chances(study(ferry, given, scored(ByDeck(), 0.5)).beliefs["load"])[FREE] > 0.5
    assert chances(study(ferry, given, scored(ByDeck(), -1)).beliefs["load"])[FREE] < 0.35


def test_the_filter_is_widened_only_for_a_problem_that_is_known_to_have_a_plan(ferry):
    problem = ferry.problems[0]
    init = problem.init.changed(deletes=[fact for fact in problem.init if fact.predicate == "deck-free"])
    task, given = (
        replace(ferry, problems=(replace(problem, init=init),)),
        replies(SAIL, UNLOAD, LOAD, ROOMY, ROOMY),
    )
    assert not forge(task, given, scored(ByDeck(), 0.5)).plans
    assert forge(task, given, scored(ByDeck(), 0.5, assume_solvable=True)).plans


def test_the_encoder_weights_the_votes_that_pass(ferry):
    given = replies(*[LOAD, ROOMY] * 3)
    liked, disliked = (study(ferry, given, scored(ByDeck(sign), -1)).beliefs["load"] for sign in (1, -1))
    assert chances(liked)[FREE] > chances(disliked)[FREE] + 0.05


def test_a_model_that_strays_elsewhere_counts_for_less(ferry):
    astray = "(:action sail :parameters (?c - car) :precondition (aboard ?c) :effect (deck-free))"

    def chance(of_steady, of_stray):
        given = [Reply("sail", model, n, SAIL) for model in ("steady", "other") for n in range(3)]
        given += [Reply("sail", "stray", n, astray) for n in range(3)]
        given += [Reply("load", "steady", 0, of_steady), Reply("load", "stray", 0, of_stray)]
        return chances(
            study(ferry, given, replace(SYMBOLIC, without=SYMBOLIC.without | {"invariants"})).beliefs["load"]
        )[FREE]

    assert chance(LOAD, ROOMY) > chance(ROOMY, LOAD) + 0.1


def test_the_sound_parts_of_a_faulty_schema_get_half_a_vote_and_abstain_on_the_rest(ferry):
    faulty = LOAD.replace("(docked ?p)", "(docked ?c)").replace(
        "(parked ?c ?p) (docked", "(parked ?c ?p) (insured ?c) (docked"
    )
    support = shares(study(ferry, replies(ROOMY, faulty), SYMBOLIC).beliefs["load"])
    assert support[FREE] == pytest.approx(0.5 / 1.5)
    assert support["needs (docked ?p)"] == 1


def test_a_condition_and_its_opposite_are_never_both_taken(ferry):
    crowded = LOAD.replace("(docked ?p) (deck-free)", "(docked ?p) (not (deck-free))")
    likely = {*map(str, study(ferry, replies(*[LOAD] * 3, *[crowded] * 2), SYMBOLIC).beliefs["load"].likely)}
    assert {FREE, "forbids (deck-free)"} & likely == {FREE}


def aligned(ferry, *texts):
    candidates = [Candidate(parse_action(text), (Vote("m", n, n),)) for n, text in enumerate(texts)]
    return align(candidates, ferry.vocabulary)


@pytest.mark.parametrize("seed", range(10))
def test_variables_are_aligned_by_their_roles_whatever_their_names_and_order(ferry, seed):
    chance = random.Random(seed)

    def disguised():
        schema = parse_action(SAIL)
        text = write_action(replace(schema, parameters=tuple(chance.sample(schema.parameters, 2))))
        names = dict(zip(("?a", "?b"), chance.sample(["?a", "?b", "?x"], 2), strict=True))
        return re.sub(r"\?\w+", lambda name: names[name[0]], text)

    variables, readings = aligned(ferry, *(disguised() for _ in range(5)))
    assert len(variables) == 2
    assert len({frozenset(reading.parts) for reading in readings}) == 1


def test_alignment_keeps_types_apart_and_takes_an_exists_for_a_parameter(ferry):
    with_car = SAIL.replace("- port", "- port ?c - car").replace(
        "(docked ?a)\n", "(and (docked ?a) (aboard ?c))"
    )
    some_car = SAIL.replace("(docked ?a)\n", "(and (docked ?a) (exists (?x - car) (aboard ?x)))")
    variables, (first, second) = aligned(ferry, with_car, some_car)
    assert [each.type for each in variables] == ["port", "port", "car"]
    assert set(first.parts) == set(second.parts)


def belief_in(ferry, *texts, left_out=()):
    settings = replace(SYMBOLIC, without=SYMBOLIC.without | {*left_out})
    return study(ferry, replies(*texts), settings).beliefs[parse_action(texts[-1]).name]


def test_an_action_keeps_its_likeliest_effect_when_the_replies_agree_on_none(ferry):
    effects = ["(aboard ?c)", "(aboard ?c)", "(deck-free)", "(not (deck-free))", "(not (docked ?p))"]
    effects += ["(not (parked ?c ?p))", "(not (aboard ?c))"]
    loads = [LOAD[: LOAD.index(":effect")] + f":effect {effect})" for effect in effects]
    belief = belief_in(ferry, *loads * 3, left_out=["invariants"])
    assert [str(part) for part in belief.likely if not part.role.is_condition] == ["adds (aboard ?c)"]


def test_an_unwritten_delete_is_likelier_and_an_unwritten_add_less_so_for_a_precondition(ferry):
    belief, docked = belief_in(ferry, LOAD, left_out=["invariants"]), Atom("docked", ("?p",))
    assert (
        prior(belief, Literal(Role.ADDS, docked)) < UNWRITTEN < prior(belief, Literal(Role.DELETES, docked))
    )


def test_of_an_add_and_a_delete_of_one_atom_only_the_add_gets_a_vote(ferry):
    _, (reading,) = aligned(ferry, SAIL.replace("(docked ?b)", "(docked ?b) (not (docked ?b))"))
    assert {*map(str, reading.parts)} == {"needs (docked ?a)", "adds (docked ?b)", "deletes (docked ?a)"}


def repaired_unload(ferry, changes):
    """The literals of `unload` after invariant repair, if these had these probabilities before."""
    given = replies(*[SAIL, LOAD, UNLOAD] * 5, without(UNLOAD, "(docked ?p)"))
    beliefs = study(ferry, given, SYMBOLIC).beliefs
    unload = beliefs["unload"].revised(changes)
    repaired = repair_invariants(ferry, {"unload": unload}, guess_mutex_groups(beliefs, ferry.problems))
    return {*map(str, repaired["unload"].likely)}


@pytest.mark.parametrize(("chance", "is_repaired"), [(0.1, True), (0.001, False)])
def test_invariant_repair_supplies_an_add_unless_the_replies_are_firmly_against(ferry, chance, is_repaired):
    literals = repaired_unload(ferry, {Literal(Role.ADDS, Atom("deck-free", ())): chance})
    assert ("adds (deck-free)" in literals) == is_repaired


def test_invariant_repair_drops_the_less_likely_of_two_mutex_preconditions(ferry):
    literals = repaired_unload(ferry, {Literal(Role.NEEDS, Atom("parked", ("?c", "?p"))): 0.6})
    assert literals & {"needs (aboard ?c)", "needs (parked ?c ?p)"} == {"needs (aboard ?c)"}


def test_a_plan_avoids_one_object_in_two_parameters(ferry):
    result = forge(ferry, replies(*[SAIL, LOAD, UNLOAD] * 10), SYMBOLIC)
    problem, plan = ferry.problems[0], result.plans["two-cars"].steps
    (port,) = next(fact.args for fact in problem.init if fact.predicate == "docked")
    idle = (Step("sail", (port, port)), *plan)
    careful, _ = careful_plan(result.domain, result.beliefs, problem, idle, SYMBOLIC.weights.plans)
    assert all(len(set(step.args)) == len(step.args) for step in careful)


def test_confidence_is_capped_by_the_riskiest_doubt_whatever_the_weights(ferry):
    result = forge(ferry, replies(*[SAIL, LOAD, UNLOAD] * 10), SYMBOLIC)
    doubtful = result.beliefs["load"].revised({Literal(Role.ADDS, Atom("aboard", ("?c",))): 0.6})
    beliefs, plan = {**result.beliefs, "load": doubtful}, result.plans["two-cars"].steps
    rated = rate_plan(
        result.domain, beliefs, ferry.problems[0], plan, dict.fromkeys(SYMBOLIC.weights.plans, 0.0)
    )
    assert rated.confidence == pytest.approx(0.6)


def test_a_valid_plan_refutes_a_doubtful_precondition_that_it_does_not_meet(ferry):
    result = forge(ferry, replies(*[SAIL, LOAD, UNLOAD] * 10), SYMBOLIC)
    problem, free = ferry.problems[0], Literal(Role.NEEDS, Atom("deck-free", ()))
    moves = moves_of(result.plans["two-cars"].steps, parameter_names(result.domain.actions.values()))
    beliefs = {**result.beliefs, "sail": result.beliefs["sail"].revised({free: 0.3})}
    learned = learned_from(ferry, beliefs, [Trace(problem, moves, problem.goal, True, "a plan")], [])
    assert learned["sail"].probability[free] < 0.01
