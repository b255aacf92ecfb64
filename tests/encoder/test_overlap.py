import pytest

from encoder_training.corpus.loading import load_corpus
from tests.encoder.overlap import find_overlaps

COPIES = {
    "task.yaml": "actions:\n  sharpen: So, a few Strokes of\n    the stone give it an edge.",
    "commented.pddl": "; a few strokes of\n; the stone give it an edge\n(define (domain d))",
    "renamed.pddl": """(define (domain d) (:predicates (KEEN ?x) (staked ?x) (is_brambly ?x) (pleached ?x))
        (:action whet :parameters ()) (:action pull_brambles :parameters ()))""",
}


def test_the_corpus_overlaps_no_suite(suites):
    assert find_overlaps(load_corpus(), suites) == []


@pytest.mark.parametrize("name", COPIES)
def test_a_copied_phrase_or_vocabulary_is_found(name, tmp_path):
    (tmp_path / name).write_text(COPIES[name], encoding="utf-8")
    (tmp_path / "unrelated.txt").write_text("A few strokes of the oar.", encoding="utf-8")
    found = find_overlaps(load_corpus(), tmp_path)
    assert {(each.domain, each.source.name) for each in found} == {("hedge-laying", name)}
