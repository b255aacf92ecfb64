import json
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from encoder_training.corpus.loading import Split, load_corpus
from encoder_training.evaluation import count_errors
from planners.errors import InputError
from planners.pddl.reader import parse_action
from planners.pddl.writer import write_action
from schema_forge.scoring.calibration import SHIPPED
from schema_forge.scoring.encoder import load_encoder
from schema_forge.scoring.rendering import description_text, schema_clauses

LOAD = """(:action load :parameters (?c - car ?p - port)
  :precondition (and (parked ?c ?p) (docked ?p) (deck-free))
  :effect (and (aboard ?c) (not (parked ?c ?p)) (not (deck-free))))"""
FOREIGN = "(:action knit :parameters (?w - wool) :precondition (wound ?w) :effect (scarf ?w))"


def write_rows(path, *rows):
    lines = [json.dumps({"action": action, "text": text}) + "\n" for action, text in rows]
    path.write_text("".join(lines), encoding="utf-8")
    return path


def test_names_and_order_leave_no_trace(task):
    first = """(:action sail :parameters (?from ?to - port)
      :precondition (and (docked ?from) (deck-free)) :effect (and (docked ?to) (not (docked ?from))))"""
    second = """(:action go :parameters (?a ?b - port)
      :precondition (and (deck-free) (docked ?b)) :effect (and (not (docked ?b)) (docked ?a)))"""
    assert schema_clauses(task, parse_action(first)) == schema_clauses(task, parse_action(second))
    assert schema_clauses(task, parse_action(first)) == (
        "if ferry carries nothing deck free",
        "loses ferry at port docked 1",
        "makes ferry at port docked 2",
    )


def test_the_sentences_about_the_world_that_are_nearest_to_an_action_are_read_with_it(task):
    told = replace(
        task, actions={"load": "Drive on."}, description="Tickets are sold ashore. Never load in fog."
    )
    assert description_text(told, "load", with_world=True) == "Drive on. (load) | Never load in fog."
    encoder, schemas = load_encoder(), [parse_action(LOAD)]
    assert encoder.score(told, schemas) == encoder.score(replace(told, description=""), schemas)
    assert encoder.score(told, schemas) != encoder.score_for_literals(told, schemas)


def test_the_shipped_encoder_tells_right_from_wrong_on_held_out_domains():
    errors = count_errors(load_encoder(), load_corpus(Split.VALIDATION)[:3]).values()
    assert sum(each.errors for each in errors) < 0.1 * sum(each.pairs for each in errors)
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) <= 25_000_000


def test_the_description_counts_for_more_than_the_name(task, right):
    schemas = [replace(right.actions[name], name="load") for name in ("load", "unload")]
    as_load, as_unload = load_encoder().score(task, schemas)
    assert as_load > as_unload
    misnamed = replace(task, actions={"load": task.actions["unload"]})
    as_load, as_unload = load_encoder().score(misnamed, schemas)
    assert as_unload > as_load


def test_a_score_does_not_depend_on_its_neighbours(task, right):
    schemas = list(right.actions.values())
    assert load_encoder().score(task, schemas) == [load_encoder().score(task, [each])[0] for each in schemas]


def test_the_end_of_a_long_text_is_read():
    long = "The weather was fine all week. " * 200
    ends = [long + "The ferry sails.", long + "A car drives aboard."]
    assert len(set(load_encoder().compare([(text, ("makes car on ferry",)) for text in ends]))) == 2
    assert len(set(load_encoder().compare([("A car drives aboard.", (text,)) for text in ends]))) == 2


def test_embeddings_are_unit_vectors_that_follow_meaning():
    boat, ship, tax = load_encoder().embed(["the boat sails", "a ship leaves port", "pay the income tax"])
    assert np.linalg.norm(boat) == pytest.approx(1, abs=1e-5)
    assert boat @ ship > boat @ tax


def test_score_gives_every_row_a_number(forge, ferry, task, right, tmp_path):
    texts = [LOAD, f"Here it is:\n```pddl\n{LOAD}\n```", LOAD.replace("(not (deck-free))", "")]
    texts += [write_action(right.actions["unload"]), FOREIGN, task.actions["load"], "(((", ""]
    rows = write_rows(tmp_path / "rows.jsonl", *(("Load", text) for text in texts))
    plain, fenced, *wrong = json.loads(forge("score", ferry, rows, "--json").stdout)
    assert plain == fenced == pytest.approx(load_encoder().score(task, [right.actions["load"]])[0])
    assert len(wrong) == 6 and all(-1 <= score < plain for score in wrong)
    assert forge("score", ferry, rows).stdout.count("does not parse") == 3


@pytest.mark.parametrize(
    ("row", "cause"), [(("fly", LOAD), "no action fly"), (("load", "x " * 60_000), "longer than the limit")]
)
def test_score_names_the_line_that_it_refuses(forge, ferry, tmp_path, row, cause):
    done = forge("score", ferry, write_rows(tmp_path / "rows.jsonl", ("load", LOAD), row))
    assert done.returncode == 2
    assert "rows.jsonl:2" in done.stderr and cause in done.stderr


def test_scoring_imports_no_torch(ferry):
    script = (
        "import sys; from schema_forge.cli import main;"
        f"main(['score', {str(ferry)!r}, {str(ferry / 'responses.jsonl')!r}], standalone_mode=False);"
        "assert 'onnxruntime' in sys.modules and 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


@pytest.mark.parametrize("name", ["model.onnx", "tokenizer.json"])
def test_a_broken_encoder_is_named(tmp_path, name):
    folder = shutil.copytree(SHIPPED, tmp_path / "own")
    (folder / name).write_text("oops", encoding="utf-8")
    with pytest.raises(InputError, match=f"{name}: cannot load"):
        load_encoder(folder)
    (folder / name).unlink()
    with pytest.raises(InputError, match=f"it has no {name}"):
        load_encoder(folder)


def test_a_description_past_the_limit_is_refused(task, right):
    task = replace(task, actions={"load": "A car drives on. " * 10_000})
    with pytest.raises(InputError, match=r"A car drives on.*limit of 100,000 characters"):
        load_encoder().score(task, [right.actions["load"]])
