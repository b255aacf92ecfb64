"""The benchmark's batches change the speed, and not the replies."""

import pytest

from schema_forge.llm.local import EmbeddedModel
from schema_forge.llm.values import Request, user
from tests.servers import SMALL_MODEL

torch = pytest.importorskip("torch")


def test_replies_written_together_are_those_written_alone(monkeypatch):
    from benchmarks.reasoning_batches import Batched

    # Rounding in bfloat16 depends on the batch.
    monkeypatch.setattr("schema_forge.llm.local.loading._number_format", lambda _: torch.float32)
    prompts = ["Say what 2+2 is.", "Say something about the history of Rome, please.", "Say hi."]
    requests = [Request(user(prompt), "solution", temperature=0, max_tokens=12) for prompt in prompts]
    together = dict(Batched(SMALL_MODEL).complete_batch(requests))
    assert together == dict(EmbeddedModel(SMALL_MODEL).complete_batch(requests))
    assert {reply.finish_reason for reply in together.values()} == {"stop", "length"}
