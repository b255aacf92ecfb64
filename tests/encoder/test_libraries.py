"""What our libraries may not do: report to their makers, or load two copies of libomp into a process."""

import ast
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil
import pytest

from planners.errors import ServiceError
from schema_forge.scoring import nearest as searching

ROOT = Path(__file__).parents[2]
SWITCHES = ("ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY")
# Ends the process before a library loads with its telemetry on, so that a failing test sends nothing.
GUARD = f"""
import os, sys
def guard(event, arguments):
    if event == "import" and arguments[0] in ("onnxruntime", "huggingface_hub"):
        if any(os.environ.get(name) != "1" for name in {SWITCHES}):
            os._exit(70)
sys.addaudithook(guard)
"""


def run_fresh(script, tmp_path):
    """Runs it, and its workers, with an empty home and no switch set. Returns the files left there."""
    home, site = tmp_path / "home", tmp_path / "site"
    home.mkdir(), site.mkdir()
    (site / "sitecustomize.py").write_text(GUARD)
    kept = {key: value for key, value in os.environ.items() if key not in SWITCHES and "XDG_" not in key}
    ours = {"HOME": str(home), "PYTHONPATH": os.pathsep.join([str(site), str(ROOT)]), "HF_HUB_OFFLINE": "1"}
    subprocess.run([sys.executable, "-c", script], env=kept | ours, cwd=home, check=True)
    return [path for path in home.rglob("*") if path.is_file()]


def test_scoring_and_its_workers_have_no_telemetry_and_keep_no_id(tmp_path):
    script = """
from schema_forge.support.parallel import Workers, spread
from schema_forge.scoring.encoder import load_encoder
import os
load_encoder().embed(["a text"])
workers = spread(lambda _: (load_encoder().embed(["a text"]), os.getpid()), [1, 2], Workers(2), 60)
assert all(pid != os.getpid() for _, pid in workers)
"""
    assert run_fresh(script, tmp_path) == []


def test_training_has_no_telemetry_and_torch_never_meets_faiss(tmp_path):
    script = """
import encoder_training.export
import sys, types, psutil, huggingface_hub.constants
import schema_forge.llm.local.engine
from encoder_training.batches import prepare_domain
from encoder_training.corpus.loading import load_corpus
from encoder_training.mining import mine_lookalikes
from schema_forge.reasoning.routing import Router
from schema_forge.elicitation.per_action.worked_examples import nearest_examples
from schema_forge.scoring.encoder import load_encoder

assert huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY
assert nearest_examples("Load a crate onto the lorry.")
router = Router([types.SimpleNamespace(question=text) for text in ("Add two numbers.", "Stack the blocks.")])
assert router._index.nearest("Put one block on another.", 5) == [1, 0]
model = types.SimpleNamespace(encode=lambda texts, **_: load_encoder().embed(texts))
assert any(mine_lookalikes([prepare_domain(load_corpus()[0])], model).values())
assert "torch" in sys.modules and "faiss" not in sys.modules
if sys.platform == "linux":
    def loaded(process):
        paths = " ".join(each.path for each in process.memory_maps())
        return "_swigfaiss" in paths, "libtorch" in paths
    both = [loaded(process) for process in (psutil.Process(), *psutil.Process().children())]
    assert both[0] == (False, True) and (True, False) in both and (True, True) not in both
"""
    assert run_fresh(script, tmp_path) == []


def test_only_its_worker_imports_faiss():
    def imports(path):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or each.name for each in node.names]
                yield from (name.partition(".")[0] for name in names)

    folders = ("schema_forge", "encoder_training", "planners", "benchmarks")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert [path.name for path in files if "faiss" in imports(path)] == [searching.WORKER.name]


def test_searches_are_exact_and_go_on_after_the_worker_dies():
    vectors, queries = np.random.default_rng(0).normal(size=(2, 30, 8)).astype(np.float32)
    expected = np.argsort(-queries @ vectors.T)
    assert searching.nearest(vectors, queries, 4) == expected[:, :4].tolist()
    searching._worker().kill()
    with pytest.raises(ServiceError, match="faiss"):
        searching.nearest(vectors, queries, 4)
    assert searching.nearest(vectors, queries, 99) == expected.tolist()


def test_the_worker_ends_with_a_parent_that_is_killed():
    script = "from schema_forge.scoring.nearest import _worker; print(_worker().pid, flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    deadline = time.monotonic() + 30
    with suppress(psutil.NoSuchProcess):
        while worker.status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)
