"""The sentence encoder, run through onnxruntime."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from planners.errors import InputError
from planners.files import read_text
from planners.pddl.values import Action
from schema_forge.scoring.rendering import description_text, schema_text
from schema_forge.task.values import Task

SHIPPED = Path(__file__).with_name("model")
MODEL_FILE = "model.onnx"
TOKENIZER_FILE = "tokenizer.json"
FORMAT = 1
FORMAT_KEY = "schema_forge_format"
WINDOW_TOKENS = 256
MAX_CHARACTERS = 100_000

Vectors = NDArray[np.float32]


class Encoder:
    """Compares two texts token by token, so that one changed fact is not lost in an average."""

    def __init__(self, folder: Path) -> None:
        weights = (folder / MODEL_FILE).read_bytes()
        vocabulary = read_text(folder / TOKENIZER_FILE)
        self.folder = folder
        self.fingerprint = hashlib.sha256(weights + vocabulary.encode()).hexdigest()[:16]
        self._session = _open_session(weights, folder / MODEL_FILE)
        self._tokenizer = _open_tokenizer(vocabulary, folder / TOKENIZER_FILE)
        self._inputs = {each.name for each in self._session.get_inputs()}

    def score(self, task: Task, schemas: Sequence[Action]) -> list[float]:
        return self.compare([(description_text(task, each.name), schema_text(task, each)) for each in schemas])

    def compare(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """The similarity of each pair of texts, from -1 to 1."""
        tokens = self._encode_all(text for pair in pairs for text in pair)
        return [similarity(tokens[first], tokens[second]) for first, second in pairs]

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

    def _encode(self, text: str) -> Vectors:
        """A vector for each token. A long text is read in windows, and none is dropped."""
        first = self._tokenizer.encode(text)
        return np.concatenate([self._run(window.ids) for window in (first, *first.overflowing)])

    def _run(self, token_ids: list[int]) -> Vectors:
        ids = np.array([token_ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return np.asarray(output[0], dtype=np.float32)


def similarity(first: Vectors, second: Vectors) -> float:
    """Each token's cosine with its best match in the other text, averaged by the tokens' lengths, both ways."""
    weights = np.linalg.norm(first, axis=1), np.linalg.norm(second, axis=1)
    cosines = (first @ second.T) / np.outer(*weights)
    covered = np.average(cosines.max(axis=1), weights=weights[0])
    supported = np.average(cosines.max(axis=0), weights=weights[1])
    return float(covered + supported) / 2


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
    if int(session.get_modelmeta().custom_metadata_map.get(FORMAT_KEY, FORMAT)) > FORMAT:
        raise InputError("this encoder is from a later release; upgrade Schema Forge", source)
    inputs = {each.name for each in session.get_inputs()}
    if inputs - {"attention_mask", "token_type_ids"} != {"input_ids"} or len(session.get_outputs()[0].shape) != 3:
        raise InputError("this model does not turn input_ids into one vector for each token", source)
    return session


def _open_tokenizer(vocabulary: str, source: Path) -> Tokenizer:
    try:
        tokenizer = Tokenizer.from_str(vocabulary)
    except Exception as error:  # tokenizers raises nothing narrower
        raise InputError(f"cannot load this tokenizer: {error}", source) from None
    tokenizer.no_padding()
    tokenizer.enable_truncation(WINDOW_TOKENS)
    return tokenizer
