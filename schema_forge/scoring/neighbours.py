"""Finds the texts most like a query: worked examples for a prompt, or earlier questions for the router."""

from collections.abc import Sequence


class Neighbours:
    def __init__(self, texts: Sequence[str]) -> None:
        from schema_forge.scoring.encoder import load_encoder

        self._encoder = load_encoder()
        self._vectors = self._encoder.embed(texts)

    def nearest(self, query: str, count: int) -> list[int]:
        """Positions among the texts, the nearest first."""
        from schema_forge.scoring.nearest import nearest

        return nearest(self._vectors, self._encoder.embed([query]), count)[0]
