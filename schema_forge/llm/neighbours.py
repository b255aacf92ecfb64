"""Finds the texts most like a query: worked examples for a prompt, or earlier questions for the router."""

from collections.abc import Sequence


class Neighbours:
    def __init__(self, texts: Sequence[str]) -> None:
        import faiss

        from schema_forge.scoring.encoder import load_encoder

        self._encoder = load_encoder()
        vectors = self._encoder.embed(texts)
        self._index = faiss.IndexFlatIP(vectors.shape[1])
        self._index.add(vectors)

    def nearest(self, query: str, count: int) -> list[int]:
        """Positions among the texts, the nearest first."""
        _, positions = self._index.search(self._encoder.embed([query]), min(count, self._index.ntotal))
        return [int(position) for position in positions[0]]
