"""The sentence encoder, run through onnxruntime."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.mistakes import quoted
from planners.pddl.values import Action
from schema_forge.scoring.calibration import SHIPPED
from schema_forge.scoring.rendering import Clauses, description_text, schema_clauses
from schema_forge.task.values import Task

MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"
# From format 2 on, an encoder is trained to read what the task says of its world too.
FORMAT = 2
FORMAT_KEY = "schema_forge_format"
WINDOW_TOKENS = 256
MAX_CHARACTERS = 100_000
CACHED_TEXTS = 2_000

# Pseudo-counts that shrink a schema's mean support toward a low prior. In a plain mean, dropping the least
# supported clause would always raise the score.
PRIOR_CLAUSES = 5
PRIOR_SUPPORT = 0.35

Vectors = NDArray[np.float32]


class Encoder:
    """Late interaction, as in BERTScore: a description is matched with each clause, token by token."""

    def __init__(self, folder: Path) -> None:
        weights = (folder / MODEL_FILE).read_bytes()
        vocabulary = read_text(folder / TOKENIZER_FILE)
        self.folder = folder
        self.fingerprint = hashlib.sha256(weights + vocabulary.encode()).hexdigest()[:16]
        self._session = _open_session(weights, folder / MODEL_FILE)
        self._tokenizer = _open_tokenizer(vocabulary, folder / TOKENIZER_FILE)
        self._inputs = {each.name for each in self._session.get_inputs()}
        self._reads_world = _format_of(self._session) > 1
        # A run scores the same clauses twice: as candidates, and literal by literal.
        self._encode = lru_cache(CACHED_TEXTS)(self._token_vectors)

    def score(self, task: Task, schemas: Sequence[Action], with_world: bool = False) -> list[float]:
        description = cache(partial(description_text, task, with_world=with_world and self._reads_world))
        return self.compare([(description(each.name), schema_clauses(task, each)) for each in schemas])

    def score_for_literals(self, task: Task, schemas: Sequence[Action]) -> list[float]:
        """What the task says of its world helps to judge a literal, but blurs one action into another."""
        return self.score(task, schemas, with_world=True)

    def compare(self, pairs: Sequence[tuple[str, Clauses]]) -> list[float]:
        """The similarity of each description and schema, from -1 to 1. A clause is encoded only once."""
        texts = [text for description, clauses in pairs for text in (description, *clauses)]
        if len(longest := max(texts, key=len, default="")) > MAX_CHARACTERS:
            raise InputError(f'"{quoted(longest)}" is longer than the limit of {MAX_CHARACTERS:,} characters')
        tokens = self._encode_all(texts)
        matched = cache(lambda description, clause: _match(tokens[description], tokens[clause]))
        return [_similarity([matched(text, clause) for clause in clauses]) for text, clauses in pairs]

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit vector for each text, for nearest-neighbour search."""
        tokens = self._encode_all(texts)
        means = np.stack([tokens[text].mean(axis=0) for text in texts])
        return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True), dtype=np.float32)

    def _encode_all(self, texts: Iterable[str]) -> dict[str, Vectors]:
        # One text a call: a quantised model scales its activations by the whole batch, so in a batch a score
        # would depend on its neighbours.
        distinct = list(dict.fromkeys(texts))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return dict(zip(distinct, pool.map(self._encode, distinct), strict=True))

    def _token_vectors(self, text: str) -> Vectors:
        """A vector for each token. A long text is read in windows, and none is dropped."""
        first = self._tokenizer.encode(text)
        return np.concatenate([self._run(window.ids) for window in (first, *first.overflowing)])

    def _run(self, token_ids: list[int]) -> Vectors:
        ids = np.array([token_ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return np.asarray(output[0], dtype=np.float32)


def _match(description: Vectors, clause: Vectors) -> tuple[Vectors, float]:
    """How much the clause covers of each token of the description, and how well the description supports it.

    A token scores its cosine with its best match on the other side, and weighs as much as its vector is long.
    """
    lengths, clause_lengths = np.linalg.norm(description, axis=1), np.linalg.norm(clause, axis=1)
    cosines = (description @ clause.T) / np.outer(lengths, clause_lengths)
    support = cosines.max(axis=0) @ clause_lengths / clause_lengths.sum()
    return cosines.max(axis=1) * lengths / lengths.sum(), float(support)


def _similarity(matches: Sequence[tuple[Vectors, float]]) -> float:
    coverages, supports = zip(*matches, strict=True)
    covered = float(np.max(coverages, axis=0).sum())
    supported = (sum(supports) + PRIOR_CLAUSES * PRIOR_SUPPORT) / (len(supports) + PRIOR_CLAUSES)
    return (covered + supported) / 2


@cache
def load_encoder(path: Path | str | None = None) -> Encoder:
    """The encoder in a folder that `schema-forge train` wrote, or else the shipped one."""
    folder = Path(path or SHIPPED)
    for name in (MODEL_FILE, TOKENIZER_FILE):
        if not (folder / name).is_file():
            raise InputError(f"this is not an encoder's folder: it has no {name}", folder)
    return Encoder(folder)


def _open_session(weights: bytes, source: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors have no narrower base
        raise InputError(f"cannot load this model: {error}", source) from None
    if _format_of(session) > FORMAT:
        raise InputError("this encoder is from a later release; upgrade Schema Forge", source)
    inputs = {each.name for each in session.get_inputs()}
    if (
        inputs - {"attention_mask", "token_type_ids"} != {"input_ids"}
        or len(session.get_outputs()[0].shape) != 3
    ):
        raise InputError("this model does not turn input_ids into one vector for each token", source)
    return session


def _format_of(session: onnxruntime.InferenceSession) -> int:
    return int(session.get_modelmeta().custom_metadata_map.get(FORMAT_KEY, 1))


def _open_tokenizer(vocabulary: str, source: Path) -> Tokenizer:
    try:
        tokenizer = Tokenizer.from_str(vocabulary)
    except Exception as error:  # tokenizers raises nothing narrower
        raise InputError(f"cannot load this tokenizer: {error}", source) from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(WINDOW_TOKENS)
    return tokenizer
