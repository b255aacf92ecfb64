"""The proposer, with evidence of our own in place of a language model's."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planners.pddl.lint import action_mistakes
from planners.pddl.literals import literals_of
from planners.pddl.reader import parse_action, parse_domain, read_domain
from planners.pddl.writer import write_action
from schema_forge.candidates.reading import MAX_PARAMETERS
from schema_forge.examples import FOLDER
from schema_forge.llm.local.features import ActionCues
from schema_forge.llm.local.proposer import proposer_from, shipped_weights
from schema_forge.llm.local.questions import ASPECTS
from schema_forge.measures import action_f1

PROPOSER = proposer_from(shipped_weights())
AWKWARD = parse_domain("""(define (domain awkward)
  (:types truck van - vehicle vehicle crate place)
  (:constants depot - place)
  (:predicates (idle) (seen ?x) (at ?x - (either vehicle crate) ?p - place) (tows ?t - truck ?v - vehicle)
               (between ?a ?b ?c - place) (convoy ?a ?b ?c ?d ?e - vehicle)))""")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 2**31), st.floats(-20, 20), st.floats(0, 5))
def test_no_evidence_makes_an_illegal_schema(seed, bias, temperature):
    logits = np.random.default_rng(seed).normal(bias, 5, (len(AWKWARD.predicates), len(ASPECTS)))
    schema = PROPOSER.propose(ActionCues(AWKWARD, "tow", "A truck tows.", logits, -logits), seed, temperature)
    literals = literals_of(schema)
    assert not action_mistakes(parse_action(write_action(schema)), AWKWARD)
    assert len(schema.parameters) <= MAX_PARAMETERS
    assert schema.effect.parts
    assert not any(replace(each, role=each.role.opposite) in literals for each in literals)


def evidence_for(domain, schema, strength):
    def row(predicate):
        roles = {each.role for each in literals_of(schema) if each.atom.predicate == predicate}
        patterns = {
            "involved": roles,
            "moves": {"adds", "deletes"} <= roles,
            "only needs": roles == {"needs"},
        }
        return [bool(patterns.get(aspect, aspect in roles)) for aspect in ASPECTS]

    logits = np.where([row(name) for name in domain.predicates], strength, -strength)
    return ActionCues(domain, schema.name, "", logits, np.zeros_like(logits))


@pytest.mark.parametrize("name", ["ferry", "greenhouse"])
def test_sure_roles_give_the_right_schemas(name):
    domain = read_domain(FOLDER / name / "reference" / "domain.pddl")
    for schema in domain.actions.values():
        assert action_f1(PROPOSER.propose(evidence_for(domain, schema, 6), 0, temperature=0), schema) == 1


def test_draws_vary_with_the_doubt_and_repeat_with_the_seed():
    domain = read_domain(FOLDER / "ferry" / "reference" / "domain.pddl")

    def draws(strength):
        evidence = evidence_for(domain, domain.actions["load"], strength)
        return Counter(PROPOSER.propose(evidence, seed) for seed in range(20))

    assert len(draws(0.5)) > 3 * len(draws(6))
    assert draws(0.5) == draws(0.5)
